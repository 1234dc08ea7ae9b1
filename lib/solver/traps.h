/* Chooses among moves that are equally good against perfect play. */
#ifndef TTT_LIB_TRAPS_H
#define TTT_LIB_TRAPS_H

#include "solver/value.h"

/*
 * Of the moves that keep a proved value and its distance, gives the one that leaves the opponent
 * the most ways to go wrong, and then the most promising. It stops looking when the budget ends.
 */
int ttt__most_testing_move(struct ttt__prover *prover, struct ttt__finding finding,
                           struct ttt__random *random);

#endif
