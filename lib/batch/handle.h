/* A batch is one block: the handle, a game that holds the start, and a position for each game. */
#ifndef TTT_LIB_BATCH_HANDLE_H
#define TTT_LIB_BATCH_HANDLE_H

#include "game/handle.h"
#include <ttt/batch.h>

struct ttt_batch {
    ttt_game *start;
    int32_t *last_moves; /* only where there are fouls, which a board cannot show */
    unsigned char *positions;
    int count;
};

static inline struct ttt__position *ttt__batch_position(const ttt_batch *batch, int index)
{
    return (void *)(batch->positions + (size_t)index * (size_t)batch->start->shape.position_bytes);
}

#endif
