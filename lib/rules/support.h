/*
 * Legality as arithmetic, for loops that would otherwise call a rule's hook for every space.
 *
 * An empty space is legal if its support is marked or off the board. The support lies the same
 * distance further on from every space: a row under gravity, and a whole board where every empty
 * space is legal. That distance is also the most legal spaces that a position can have.
 */
#ifndef TTT_LIB_SUPPORT_H
#define TTT_LIB_SUPPORT_H

#include "rules/rules.h"

static inline int ttt__support_distance(const struct ttt__shape *shape)
{
    int last = shape->lines.space_count - 1;
    return last - ttt__unlocked_by(shape, last);
}

/* A space without a support reads itself, so that no branch depends on the board. */
static inline bool ttt__is_supported(const uint8_t *marks, int space_count, int distance, int space)
{
    bool needs_none = space + distance >= space_count;
    return needs_none | (marks[needs_none ? space : space + distance] != TTT_EMPTY);
}

/* Lists the legal spaces of an unfinished game, in any order. `spaces` holds `distance` of them. */
static inline int ttt__list_supported(const uint8_t *marks, int space_count, int distance,
                                      int *spaces)
{
    int count = 0;
    for (int bottom = space_count - distance; bottom < space_count; bottom++) {
        int space = bottom;
        while (space >= 0 && marks[space] != TTT_EMPTY)
            space -= distance;
        spaces[count] = space;
        count += space >= 0;
    }
    return count;
}

#endif
