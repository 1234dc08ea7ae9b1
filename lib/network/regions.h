/* How the network cuts a board into square regions, one side of it at a time. */
#ifndef TTT_LIB_REGIONS_H
#define TTT_LIB_REGIONS_H

#include "base/common.h"

/* The tiles at the two ends overhang the board as evenly as they can. */
struct ttt__tiling {
    int length, side, count, overhang;
};

static inline struct ttt__tiling ttt__tiling_of(int length, int k)
{
    int side = k >= 5 ? 5 : 3, count = (length + side - 1) / side;
    return (struct ttt__tiling){length, side, count, (count * side - length) / 2};
}

/* An index off the board gives the nearest tile. */
static inline int ttt__tile_at(struct ttt__tiling tiling, int index)
{
    return (ttt__max(0, ttt__min(index, tiling.length - 1)) + tiling.overhang) / tiling.side;
}

static inline int ttt__start_of_tile(struct ttt__tiling tiling, int tile)
{
    return ttt__max(0, ttt__min(tile * tiling.side - tiling.overhang, tiling.length));
}

#endif
