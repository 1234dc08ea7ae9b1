/*
 * Orders moves by their promise: how many open lines they lie on, and how full those are. That
 * gains over 230 times in nodes on 5x5 k4 and on 7x6 k5.
 */
#ifndef TTT_LIB_RANKING_H
#define TTT_LIB_RANKING_H

#include "solver/survey.h"

enum { TTT__BATCH = 64, TTT__SPACE_BITS = 20, TTT__UNWANTED = -1 /* as a promise */ };

/*
 * Moves come a batch at a time, highest rank first, so that a node's memory is small on any board.
 * No two ranks are equal:
 *
 *     | promise: 32 bits | tie-break: 12 | space: 20 |
 */
struct ttt__moves {
    uint64_t below; /* only ranks below this are wanted */
    uint32_t salt;  /* breaks ties */
    int count;
    int later; /* how many more moves rank below this batch */
    uint64_t ranks[TTT__BATCH];
};

static inline void ttt__moves_init(struct ttt__moves *moves, uint64_t below, uint32_t salt)
{
    moves->below = below;
    moves->salt = salt;
    moves->count = moves->later = 0;
}

static inline int ttt__move_at(const struct ttt__moves *moves, int index)
{
    return (int)(moves->ranks[index] & ((1U << TTT__SPACE_BITS) - 1));
}

/* Fills the tally with each space's promise, from the lines that were last listed. */
void ttt__weigh_spaces(struct ttt__survey *survey, int attacker);

void ttt__offer_move(struct ttt__moves *moves, int space, int promise);

/* Offers each empty space whose tally is at least `least_promise`. */
void ttt__offer_spaces(struct ttt__survey *survey, int least_promise, struct ttt__moves *moves);

/* Ranks every empty space for a side that means to attack. A spent budget may leave none. */
void ttt__rank_all(struct ttt__survey *survey, uint32_t salt, struct ttt__moves *moves);

#endif
