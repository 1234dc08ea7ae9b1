/* Which moves are worth trying in a position, and in what order. */
#ifndef TTT_LIB_MOVE_PICKER_H
#define TTT_LIB_MOVE_PICKER_H

#include "engine/engine.h"
#include "threats/map_threats.h"

enum { TTT__MOST_PRIORITY = (1 << (32 - TTT__SPACE_BITS)) - 1 };

/*
 * The moves still to try. They are added as bare spaces, which an evaluator then turns into move
 * keys. The one with the greatest key is next.
 */
struct ttt__move_picker {
    const struct ttt__threat_map *map;
    uint32_t salt; /* breaks ties */
    uint32_t *keys;
    int count;
    int priority;    /* of the move that was picked last */
    int best_policy; /* the greatest priority if they are policies, or else 0 */
};

/* Each of these two fills an empty picker for the side to move, and returns the steps it took. */

/* The fours, from entry `since` of the map's list on. */
int ttt__add_fours(struct ttt__move_picker *picker, int since);

/* Every move that the opponent's greatest threat leaves, when that is less than a win. */
int ttt__add_moves(struct ttt__move_picker *picker, struct ttt__top_threat danger);

static inline void ttt__set_priority(struct ttt__move_picker *picker, int index, int priority)
{
    picker->keys[index] =
        (uint32_t)ttt__move_key((uint32_t)priority, (int)picker->keys[index], picker->salt);
}

/* Removes the best move and gives its space, or -1 if none is left. */
int ttt__pick_move(struct ttt__move_picker *picker);

/* How much less likely than the first the move that was picked last is; 0 without policies. */
static inline int ttt__surprise(const struct ttt__move_picker *picker)
{
    return ttt__max(0, picker->best_policy - picker->priority);
}

#endif
