/* Turns the prover's answers into values, moves and distances. */
#ifndef TTT_LIB_VALUE_H
#define TTT_LIB_VALUE_H

#include "solver/prover.h"
#include <ttt/solver.h>

/* What is proved of a position, for the side to move. All zeros but `space` is nothing. */
struct ttt__finding {
    enum ttt__verdict wins;  /* can it force a win? */
    enum ttt__verdict holds; /* can it avoid a loss? */
    int space;               /* a move that does the better of those, else the longest defence */
    int plies;               /* of the fastest win or the slowest loss; 0 if not proved */
};

int ttt__value_of(struct ttt__finding finding);

/* Settles what it can in about `most_nodes`. The position is unfinished. */
struct ttt__finding ttt__find_value(struct ttt__prover *prover, int64_t most_nodes);

/* Adds the plies to a win or a loss, if the budget lasts, and makes `space` the first of them. */
void ttt__find_distance(struct ttt__prover *prover, struct ttt__finding *finding);

/* The value, to the side to move, of playing on an empty space. */
int ttt__value_of_move(struct ttt__prover *prover, int space, int64_t most_nodes);

#endif
