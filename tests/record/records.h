/* What the suites of records share. */
#ifndef TTT_TESTS_RECORDS_H
#define TTT_TESTS_RECORDS_H

#include "support.h"

#include <stdio.h>
#include <string.h>

enum { TEXT_BYTES = 1024 };

/* Text that is returned by value, so that a call can stand in an assertion. */
struct text {
    char is[TEXT_BYTES];
};

#define SAME_TEXT(got, wanted)                                                                     \
    do {                                                                                           \
        struct text text_got = (got);                                                              \
        ck_assert_str_eq(text_got.is, (wanted));                                                   \
    } while (0)

/* The start of the root that is written for 15x15 freestyle. */
#define FREESTYLE_ROOT "(;FF[4]GM[4]SZ[15]RU[Freestyle]KR[5:0]"

static inline ttt_record *record_like(const char *text, const ttt_game *like, int notation)
{
    char why[256] = "stale";
    ttt_record *record;
    int status = ttt_record_read(text, strlen(text), like, notation, &record, why, sizeof why);
    ck_assert_msg(status == TTT_OK && *why == '\0', "%s: %d, %s", text, status, why);
    return record;
}

static inline ttt_record *record_of(const char *text)
{
    return record_like(text, NULL, TTT_NOTATION_GOMOKU);
}

static inline int child_of(const ttt_record *record, int node, int index)
{
    int children[8];
    REQUIRE(ttt_record_children(record, node, children, COUNT_OF(children)) > index);
    return children[index];
}

static inline int end_of_line(const ttt_record *record, int node)
{
    while (ttt_record_children(record, node, &node, 1) > 0)
        continue;
    return node;
}

/* Each of these gives a status as its number. */

static inline struct text or_status(struct text text, int status)
{
    if (status < 0)
        snprintf(text.is, sizeof text.is, "%d", status);
    return text;
}

static inline struct text save_at(const ttt_record *record, int node)
{
    struct text text = {""};
    ttt_game *game;
    int status = ttt_record_game(record, node, &game);
    if (status == TTT_OK)
        ttt_save(game, text.is, sizeof text.is);
    ttt_game_free(game);
    return or_status(text, status);
}

static inline struct text file_of(const ttt_record *record, int format)
{
    struct text text;
    int length = ttt_record_write(record, format, text.is, sizeof text.is);
    REQUIRE(length < 0 ? *text.is == '\0' : (size_t)length == strlen(text.is));
    return or_status(text, length);
}

static inline struct text value_of(const ttt_record *record, int node, const char *key, int index)
{
    struct text text;
    int length = ttt_record_get(record, node, key, index, text.is, sizeof text.is);
    return or_status(text, length);
}

#endif
