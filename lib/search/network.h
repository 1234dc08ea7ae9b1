/*
 * The search's learned judgement of positions and moves: the network of weights.h, kept in step
 * with a threat map.
 *
 * Each space has an accumulator, its features before the rectifier, so a changed pattern costs one
 * row taken off and one added. Most moves of a forced sequence lead to no judgement, so a move is
 * only noted, and its changes are read from the map's saved cells when a judgement is asked for.
 */
#ifndef TTT_LIB_NETWORK_H
#define TTT_LIB_NETWORK_H

#include "search/move_picker.h"
#include "search/weights.h"

/* Values and policies are natural logarithms, in these parts. */
enum { TTT__NAT = TTT__UNIT };

struct ttt__network_state;

struct ttt__network {
    const struct ttt__weights *weights; /* NULL if the network is not in use */
    const struct ttt__threat_map *map;
    struct ttt__network_state *state;
    int plies, applied_plies;
};

/* What it takes from the room for tables; 0 on a shape that it has not learnt to judge. */
size_t ttt__network_bytes(const struct ttt__shape *shape);

/* Starts on a map that has just been filled, if the shape, the position and the room allow. */
void ttt__network_init(struct ttt__network *network, const struct ttt__threat_map *map,
                       struct ttt__arena *arena, struct ttt__budget *budget);

/* The rest is for a network in use. These two follow ttt__map_play() and ttt__map_take_back(). */
void ttt__network_play(struct ttt__network *network, int space);
void ttt__network_take_back(struct ttt__network *network);

/* The log-odds that the side to move wins. */
int ttt__network_value(struct ttt__network *network);

/* Makes each move's priority its policy, plus a constant. */
void ttt__network_rank(struct ttt__network *network, struct ttt__move_picker *picker);

/* How much less likely than the first the move that was picked last is; 0 without the network. */
static inline int ttt__surprise(const struct ttt__move_picker *picker)
{
    return ttt__max(0, picker->best_policy - picker->priority);
}

#endif
