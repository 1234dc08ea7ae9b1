/* Turns a caller's bytes into plain text, so that the readers meet one spelling of each thing. */
#ifndef TTT_LIB_DECODE_H
#define TTT_LIB_DECODE_H

#include "text/scan.h"
#include "text/writer.h"

/* Decoding puts one byte for each of these, so that a board's cells are all as wide. */
#define TTT__BLACK_CIRCLE "\x10"
#define TTT__RING "\x11"
#define TTT__BLACK_EMOJI "\x12"
#define TTT__WHITE_EMOJI "\x13"
#define TTT__RED_EMOJI "\x14"
#define TTT__YELLOW_EMOJI "\x15"
#define TTT__STONES "\x10\x11\x12\x13\x14\x15" /* the six above */
#define TTT__BLACK_SQUARE "\x16"
#define TTT__STROKE "\x17" /* any level piece of box drawing */

/* A line end that parts nothing, and still counts for line numbers. Only markup.c makes one. */
#define TTT__SOFT_BREAK '\v'

/*
 * Printable ASCII with capital letters, tabs, LF for every line end, the bytes that stand for
 * strokes and stones, and any other character as it came.
 */
struct ttt__plain {
    char *start, *end;
};

static inline struct ttt__span ttt__all_of(struct ttt__plain text)
{
    return (struct ttt__span){text.start, text.end};
}

static inline void ttt__overwrite(struct ttt__plain text, const char *from, const char *to, char c)
{
    memset(text.start + (from - text.start), c, (size_t)(to - from));
}

/* Whatever the status, the caller releases plain->start. */
int ttt__decode(struct ttt__span rest, struct ttt__plain *plain, struct ttt__writer *why);

/* Takes a character of UTF-8. A byte that starts none is Latin-1, as older editors save text. */
static inline int ttt__take_character(struct ttt__span *rest)
{
    int lead = (unsigned char)*rest->at++;
    if (lead < 0xc2)
        return lead;
    int more = 1 + (lead >= 0xe0) + (lead >= 0xf0); /* bytes that must follow it */
    if (more > ttt__length(*rest))
        return lead;
    int code = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if ((rest->at[i] & 0xc0) != 0x80)
            return lead;
        code = code << 6 | (rest->at[i] & 0x3f);
    }
    rest->at += more;
    return code < 0x800 && more > 1 ? lead : code; /* an overlong form hides no ASCII */
}

/* Takes a letter of any script, if one comes next. */
static inline bool ttt__take_unicode_letter(struct ttt__span *rest)
{
    struct ttt__span after = *rest;
    int code = after.at < after.end ? ttt__take_character(&after) : 0;
    bool is_picture = (code >= 0x2190 && code <= 0x2bff) || code >= 0x1f000;
    bool found = code < 0x80 ? ttt__is_letter((char)code) : !is_picture;
    rest->at = found ? after.at : rest->at;
    return found;
}

/* Names a piece of text in a reason: in quotes, or by its first code point that is not ASCII. */
void ttt__quote(struct ttt__writer *why, struct ttt__span text);

/* Counts from 1. */
int ttt__line_number(struct ttt__plain plain, const char *at);

/* Replaces the reason by "line 3" and a predicate, and gives TTT_ERR_SYNTAX. */
int ttt__refuse_line(struct ttt__writer *why, struct ttt__plain plain, const char *at,
                     const char *predicate);

#endif
