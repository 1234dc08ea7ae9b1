/* Examines one position: settles it without search if it can, or else ranks the moves to try. */
#ifndef TTT_LIB_SOLVER_MOVES_H
#define TTT_LIB_SOLVER_MOVES_H

#include "solver/survey.h"

/*
 * All that the solver ever asks: can `attacker` force a win by the time the board holds `horizon`
 * marks? The other side is the defender, and succeeds by a draw, by a win or by holding out.
 */
struct ttt__question {
    int attacker;
    int horizon;
};

/* Whether the side to move gets what it wants. */
enum ttt__verdict { TTT__UNSETTLED, TTT__SUCCEEDS, TTT__FAILS };

enum { TTT__BATCH = 64, TTT__SPACE_BITS = 20 };

/*
 * A rank orders moves, the most promising highest. No two are equal.
 *
 *     | promise: 32 bits | tie-break: 12 | space: 20 |
 */
static inline int ttt__ranked_space(uint64_t rank)
{
    return (int)(rank & ((1U << TTT__SPACE_BITS) - 1));
}

/* A huge board's moves come a batch at a time, so that a node's memory stays small. */
struct ttt__moves {
    uint64_t below; /* in: only ranks below this are wanted */
    uint32_t salt;  /* in: breaks ties */
    int count;
    int later; /* how many more rank below this batch */
    uint64_t ranks[TTT__BATCH];
};

/*
 * With TTT__SUCCEEDS, `moves` holds a move that does so, or none if any will do. With
 * TTT__UNSETTLED it holds at least one, and if some move succeeds then one that is ranked does.
 * The result means nothing if the budget is spent.
 */
enum ttt__verdict ttt__examine(struct ttt__survey *survey, struct ttt__question question,
                               struct ttt__moves *moves);

/* Ranks every empty space, whatever the question. */
void ttt__rank_all(struct ttt__survey *survey, struct ttt__moves *moves);

#endif
