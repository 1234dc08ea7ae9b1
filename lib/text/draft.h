/* The game that a reader is making. The caller gets it only once the whole text has been read. */
#ifndef TTT_LIB_DRAFT_H
#define TTT_LIB_DRAFT_H

#include "text/decode.h"
#include <ttt/text.h>

struct ttt__draft {
    /* A reader sets one of these: the caller's game to replace, or the place for a new one. */
    ttt_game *original, **out;
    bool keeps_bytes; /* the text is read as it came, and `plain` stays empty */

    ttt_game *game; /* a copy of the original, or else NULL until ttt__new_or_explain() */
    struct ttt__plain plain;
    struct ttt__span rest; /* what is still to be read */
    struct ttt__writer why;
};

/* Checks the caller's arguments and decodes the text. Whatever the status, finish the draft. */
int ttt__start_draft(struct ttt__draft *draft, const char *text, size_t length, char *why,
                     int capacity);

/* Gives the caller the game if the status is TTT_OK, frees the rest, and returns the status. */
int ttt__finish_draft(struct ttt__draft *draft, int status);

/* explain.c. As ttt_game_new_mnk(), ttt_set_board() and ttt_mark_space(), with a reason. */
int ttt__new_or_explain(struct ttt__draft *draft, int rows, int cols, int k, int rules);
int ttt__set_or_explain(struct ttt__draft *draft, const uint8_t *marks);
/* `space` may be a status, which says why the move's name gives no space. */
int ttt__play_or_explain(struct ttt__draft *draft, int space, int mark, struct ttt__span name);

#endif
