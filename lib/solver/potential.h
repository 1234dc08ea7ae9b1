/*
 * The Erdős–Selfridge bound. A side's potential is the sum of 2^-need over its open lines, so a
 * complete line is worth 1. An opponent who always takes the space that carries the most potential
 * removes at least as much as the next move adds. So a side never wins if its potential is below 1
 * with the opponent to move, or below a half with itself to move.
 *
 * It saves no node on small boards, where a pairing is stronger. But it settles boards with too
 * many lines to pair, such as 300x300 k150, in one node.
 */
#ifndef TTT_LIB_POTENTIAL_H
#define TTT_LIB_POTENTIAL_H

#include "game/handle.h"

enum { TTT__POTENTIAL_BITS = 30, TTT__POTENTIAL_ONE = 1 << TTT__POTENTIAL_BITS };

/* It is rounded up, which keeps the argument whole: a mark still at most doubles it. */
static inline int64_t ttt__line_potential(int need)
{
    return TTT__POTENTIAL_ONE >> ttt__min(need, TTT__POTENTIAL_BITS);
}

/*
 * Says whether the bound keeps the side to move from losing. So that it needs no budget, it looks
 * only at boards with a few thousand lines, as every N x N board with N in a row is.
 */
bool ttt__is_safe_by_potential(const ttt_game *game);

/* Gives `space`, unless the bound holds and only another move is sure to keep it. */
int ttt__keep_safe_by_potential(const ttt_game *game, int space);

#endif
