/* A chase is a run of checks, each with one answer, that ends in a fork. */
#ifndef TTT_LIB_CHASE_H
#define TTT_LIB_CHASE_H

#include "search/walk.h"

/* Gives the score of a winning chase by the side to move, or 0. Nobody can win at once, and the
 * side to move has no fork. */
int ttt__chase(struct ttt__walk *walk);

/* Says whether a check crosses next to nothing of its own side, and so leads nowhere. */
static inline bool ttt__is_idle_check(const struct ttt__map *map, int space)
{
    struct ttt__trait sum = map->spots[map->position->turn][space].sum;
    return sum.threat == TTT__CHECK && sum.pull <= TTT__CHECK_PULL + 1;
}

#endif
