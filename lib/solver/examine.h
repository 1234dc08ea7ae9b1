/* Examines one position: settles it without search if it can, or else gives the moves to try. */
#ifndef TTT_LIB_EXAMINE_H
#define TTT_LIB_EXAMINE_H

#include "solver/ranking.h"

/*
 * All that the solver ever asks: can `attacker` force a win by the time the board holds `horizon`
 * marks? The other side is the defender, and succeeds by a win, a draw or holding out that long.
 */
struct ttt__question {
    int attacker;
    int horizon;
};

/* Whether the side to move gets what it wants. */
enum ttt__verdict { TTT__UNSETTLED, TTT__SUCCEEDS, TTT__FAILS };

/*
 * With TTT__SUCCEEDS, `moves` gets a move that does so, or none if any will do. With TTT__UNSETTLED
 * it gets at least one, and if some move succeeds then one that is ranked does. `zone` gets what a
 * defence here depends on, besides the zones of its answers to those moves.
 *
 * `is_known` skips the search for a pairing, which failed when the position was seen before. If the
 * budget ends, the results mean nothing.
 */
enum ttt__verdict ttt__examine(struct ttt__survey *survey, struct ttt__question question,
                               bool is_known, struct ttt__moves *moves, uint64_t *zone);

#endif
