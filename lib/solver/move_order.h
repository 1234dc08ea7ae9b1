/* Orders moves by their priority: how many open lines they lie on, and how full those are. */
#ifndef TTT_LIB_MOVE_ORDER_H
#define TTT_LIB_MOVE_ORDER_H

#include "solver/open_lines.h"

enum { TTT__PAGE_MOVES = 64, TTT__UNWANTED = -1 /* as a priority */ };

/*
 * Moves come a page at a time, highest rank first, so that a node's memory is small on any board.
 * A rank is a move key, so no two are equal:
 *
 *     | priority: 32 bits | tie-break: 12 | space: 20 |
 */
struct ttt__move_page {
    uint64_t below; /* only ranks below this are wanted */
    uint32_t salt;  /* breaks ties */
    int count;
    int later; /* how many more moves rank below this page */
    uint64_t ranks[TTT__PAGE_MOVES];
};

static inline void ttt__move_page_init(struct ttt__move_page *moves, uint64_t below, uint32_t salt)
{
    moves->below = below;
    moves->salt = salt;
    moves->count = moves->later = 0;
}

static inline int ttt__move_at(const struct ttt__move_page *moves, int index)
{
    return ttt__space_of_key(moves->ranks[index], 0);
}

struct ttt__priorities {
    int32_t *by_space;
    int32_t *scratch; /* what is left of the scanner's while these are in use */
};

/* Gives each space's priority, from the lines that were last listed. */
struct ttt__priorities ttt__weigh_spaces(struct ttt__scanner *scanner, int attacker);

void ttt__offer_move(struct ttt__move_page *moves, int space, int priority);

/* Offers a space if it is safe and wanted, and makes it unwanted from then on. */
void ttt__offer_once(const struct ttt__scanner *scanner, int32_t *priority, int space,
                     struct ttt__move_page *moves);

/* Offers each safe space whose priority is at least `least_priority`. */
void ttt__offer_spaces(struct ttt__scanner *scanner, const int32_t *priority, int least_priority,
                       struct ttt__move_page *moves);

/* Ranks every safe space for a side that means to attack. A spent budget may leave none. */
void ttt__rank_all(struct ttt__scanner *scanner, uint32_t salt, struct ttt__move_page *moves);

#endif
