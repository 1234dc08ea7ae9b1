/* Which moves are worth trying in a position, and in what order. */
#ifndef TTT_LIB_CHOICES_H
#define TTT_LIB_CHOICES_H

#include "search/map.h"

/* Spaces that can spoil one fork. */
enum { TTT__MOST_BLOCKS = 1 + 2 * TTT__DIRECTIONS };

/* A side's greatest threat, or 0 if it has not even a check. */
struct ttt__peak {
    int threat;
    int space;
    bool has_twin; /* a second space would win too */
};

/* The moves still to try. A key is a priority above a salted space, so the greatest is next. */
struct ttt__choices {
    const struct ttt__map *map;
    uint32_t salt; /* breaks ties */
    uint32_t *keys;
    int count;
};

struct ttt__peak ttt__peak_of(const struct ttt__map *map, int mark);

/* Each of these two fills empty choices for the side to move, and returns the steps it took. */

/* The checks, from entry `since` of the map's list on. */
int ttt__choose_checks(struct ttt__choices *choices, int since);

/* Every move that the opponent's greatest threat leaves, when that is less than a win. */
int ttt__choose_moves(struct ttt__choices *choices, struct ttt__peak danger);

/* Removes the best choice and gives its space, or -1 if none is left. */
int ttt__next_choice(struct ttt__choices *choices);

#endif
