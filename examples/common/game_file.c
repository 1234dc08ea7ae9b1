#include "game_file.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One byte more than the library takes, so that it refuses a longer file, even an endless one. */
enum { MOST_BYTES = (32 << 20) + 1 };

/* Gives the bytes for free(), or NULL with errno set. */
static char *read_all(FILE *file, size_t *length)
{
    char *text = NULL;
    size_t capacity = 0;
    for (*length = 0; *length == capacity && capacity < MOST_BYTES;) {
        capacity = capacity < MOST_BYTES / 2 ? 2 * capacity + 4096 : MOST_BYTES;
        char *grown = realloc(text, capacity);
        if (grown != NULL) {
            text = grown;
            *length += fread(text + *length, 1, capacity - *length, file);
        }
        if (grown == NULL || ferror(file)) {
            free(text);
            return NULL;
        }
    }
    return text;
}

/* Says whether the text's letters and numbers hold `start`, where a 1 stands for any number. */
static bool holds(const char *text, size_t length, const char *start)
{
    size_t matched = 0;
    for (size_t i = 0; i < length && start[matched] != '\0'; i++) {
        int c = isdigit((unsigned char)text[i]) ? '1' : tolower((unsigned char)text[i]);
        if (isalnum(c) && (c != '1' || matched == 0 || start[matched - 1] != '1'))
            matched = c == start[matched] ? matched + 1 : c == start[0];
    }
    return start[matched] == '\0';
}

static bool agrees(const struct shape_flags *shape, const ttt_game *game)
{
    return (shape->rows == 0 || shape->rows == ttt_rows(game)) &&
           (shape->cols == 0 || shape->cols == ttt_cols(game)) &&
           (shape->k == 0 || shape->k == ttt_line_length(game)) &&
           (shape->rules == 0 || shape->rules == ttt_rules(game));
}

ttt_game *read_game_file(const char *program, const char *path, const struct shape_flags *shape)
{
    bool is_input = strcmp(path, "-") == 0;
    const char *name = is_input ? "standard input" : path;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    size_t length = 0;
    char *text = file != NULL ? read_all(file, &length) : NULL;
    if (text == NULL)
        refuse(program, "cannot read %s: %s", name, strerror(errno));
    if (!is_input)
        fclose(file);

    /* A damaged save must not pass for a board, yet a board's title may start as a save does. */
    char why[256];
    ttt_game *game;
    int status = ttt_load(text, length, &game, why, sizeof why);
    if (status < 0 && !holds(text, length, "ttt1rows")) {
        /* Failing both, one line with a version is more likely a save, and keeps that reason. */
        bool is_save = holds(text, length, "ttt1") && memchr(text, '\n', length - 1) == NULL;
        game = shape_new_game(program, shape);
        status = ttt_parse_board(game, text, length, is_save ? NULL : why, sizeof why);
    }
    free(text);
    if (status == TTT_OK && !agrees(shape, game)) {
        snprintf(why, sizeof why,
                 "the flags do not fit this save, which is %dx%d, k = %d, %s first", ttt_rows(game),
                 ttt_cols(game), ttt_line_length(game),
                 ttt_rules(game) & TTT_RULE_O_STARTS ? "O" : "X");
        status = TTT_ERR_SIZE;
    }
    if (status < 0) {
        ttt_game_free(game);
        refuse(program, "%s: %s", name, why);
    }
    return game;
}
