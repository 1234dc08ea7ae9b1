/* A batch is one block: the handle, a game that holds the start, and a position for each game. */
#ifndef TTT_LIB_BATCH_HANDLE_H
#define TTT_LIB_BATCH_HANDLE_H

#include "game/handle.h"
#include <ttt/batch.h>

enum { TTT__NO_SPACE = -1 /* skips a game */ };

/* An array of positions. A loop takes a copy, which no store to a position can change. */
struct ttt__positions {
    unsigned char *first;
    size_t bytes_each;
};

static inline struct ttt__positions ttt__positions_carve(const struct ttt__shape *shape, int count,
                                                         struct ttt__arena *arena)
{
    size_t bytes_each = (size_t)shape->position_bytes;
    return (struct ttt__positions){ttt__carve(arena, (uint64_t)count * bytes_each), bytes_each};
}

static inline struct ttt__position *ttt__position_at(struct ttt__positions positions, int index)
{
    return (void *)(positions.first + (size_t)index * positions.bytes_each);
}

struct ttt_batch {
    ttt_game *start;
    int32_t *last_moves; /* only where there are fouls, which a board cannot show */
    struct ttt__positions positions;
    int count;
    void *allocation;
};

#endif
