/* Reads a text into a copy of the caller's game, so that a failure changes nothing. */
#ifndef TTT_LIB_DRAFT_H
#define TTT_LIB_DRAFT_H

#include "text/decode.h"
#include <ttt/game.h>

struct ttt__draft {
    ttt_game *game; /* the copy */
    struct ttt__plain plain;
    const void *options; /* the reader's own */
    struct ttt__writer why;
};

/* Checks the arguments, decodes the text, and keeps the draft if `read` gives TTT_OK. */
int ttt__read_into(ttt_game *game, int (*read)(struct ttt__draft *), const void *options,
                   const char *text, size_t length, char *why, int capacity);

#endif
