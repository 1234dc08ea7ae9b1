/* Which moves are worth trying in a position, and in what order. */
#ifndef TTT_LIB_CHOICES_H
#define TTT_LIB_CHOICES_H

#include "search/map.h"

/* A side's greatest threat, or 0 if it has not even a check. */
struct ttt__peak {
    int threat;
    int space;
    bool has_twin; /* a second space would win too */
};

enum { TTT__HISTORY_SIZE = 1024 };

/* What orders moves, besides the map. */
struct ttt__taste {
    int16_t history[TTT_O][TTT__HISTORY_SIZE]; /* how well a side's move has done elsewhere */
    uint32_t salt;                             /* breaks ties */
};

/* The moves still to try. A key is a priority above a salted space, so the greatest is next. */
struct ttt__choices {
    const struct ttt__map *map;
    const struct ttt__taste *taste;
    uint32_t *keys;
    int count;
};

struct ttt__peak ttt__peak_of(const struct ttt__map *map, int mark);

/* Each of these three adds moves of the side to move, and returns the steps that it took. */

int ttt__choose_space(struct ttt__choices *choices, int space);

/* The checks, from entry `since` of the map's list on. */
int ttt__choose_checks(struct ttt__choices *choices, int since);

/* Every move that the opponent's greatest threat leaves, when that is less than a win. */
int ttt__choose_moves(struct ttt__choices *choices, struct ttt__peak danger);

/* Removes the best choice and gives its space, or -1 if none is left. */
int ttt__next_choice(struct ttt__choices *choices);

/* Records that a move refuted the opponent's, or that it failed to. */
void ttt__taste_learn(struct ttt__taste *taste, int mark, int space, int depth, bool refuted);

#endif
