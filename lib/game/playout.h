/* Uniformly random play. */
#ifndef TTT_LIB_PLAYOUT_H
#define TTT_LIB_PLAYOUT_H

#include "base/random.h"
#include "game/handle.h"

/* Drawing until a space is empty costs no more than a scan, even for the last one. */
static inline int ttt__random_space(const ttt_game *game, struct ttt__random *random)
{
    for (;;) {
        int space = ttt__random_below(random, game->shape.lines.space_count);
        if (game->position->marks[space] == TTT_EMPTY)
            return space;
    }
}

#endif
