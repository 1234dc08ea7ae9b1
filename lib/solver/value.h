/* Turns the prover's answers into values, moves and distances. */
#ifndef TTT_LIB_VALUE_H
#define TTT_LIB_VALUE_H

#include "solver/prover.h"
#include <ttt/solver.h>

/* What is proved of a position, for the side to move. */
struct ttt__finding {
    enum ttt__verdict wins;  /* can it force a win? */
    enum ttt__verdict holds; /* can it avoid a loss? */
    int space; /* a move that wins, else that holds, else that lasts longest; -1 for any move */
    int plies; /* of the fastest win or the slowest loss; 0 if that is not proved */
};

int ttt__value_of(struct ttt__finding finding);

/* Settles what it can in about `most_nodes`. The position is unfinished. */
struct ttt__finding ttt__find_value(struct ttt__prover *prover, int64_t most_nodes);

/* Unless the loser can end the game itself, the last move is the winner's. */
static inline int ttt__plies_between_wins(const struct ttt__prover *prover, int winner)
{
    return ttt__holds(prover->scanner.shape, ttt__opponent(winner), TTT__NO_MOVE_LOSES) ? 2 : 1;
}

/*
 * Adds the plies to a win or a loss, if they are at most `most_plies` and the budget lasts, and
 * makes `space` the first of them.
 */
void ttt__find_distance(struct ttt__prover *prover, struct ttt__finding *finding, int most_plies);

/* The finding's move; or, where any will do, the best-looking that does not lose at once. */
int ttt__move_of(struct ttt__prover *prover, struct ttt__finding finding);

/* Says whether the side to move is proved to get what it wants by playing on a legal space. */
bool ttt__move_succeeds(struct ttt__prover *prover, struct ttt__question question, int space);

/*
 * The value, to the side to move, of playing on a legal space. It is TTT_VALUE_UNDECIDED if neither
 * side can force a win by the time the board holds `horizon` marks, and that leaves empty spaces.
 */
int ttt__value_of_move_by(struct ttt__prover *prover, int space, int horizon, int64_t most_nodes);

static inline int ttt__value_of_move(struct ttt__prover *prover, int space, int64_t most_nodes)
{
    return ttt__value_of_move_by(prover, space, prover->scanner.shape->lines.space_count,
                                 most_nodes);
}

/*
 * The distance of a move that is proved to win or to lose, counting the move itself. It is -1 if
 * the budget ends first, or if one length takes more than about `most_nodes`.
 */
int ttt__plies_of_move(struct ttt__prover *prover, int space, bool wins, int64_t most_nodes);

/*
 * Of the moves that keep a proved value and its distance, gives the one that leaves the opponent
 * the most ways to go wrong, and then the best-looking. It stops looking when the budget ends.
 */
int ttt__break_tie(struct ttt__prover *prover, struct ttt__finding finding,
                   struct ttt__random *random);

/* An array with a value for each of the first `count` spaces, in whatever form. */
struct ttt__analysis {
    void *values;
    int count;
    int (*get)(const void *values, int space); /* TTT_VALUE_OCCUPIED leaves a space out */
    void (*set)(void *values, int space, int value);
    int *plies;     /* by space, and -1 until it is proved; NULL if no distances are wanted */
    int most_plies; /* the horizon, or 0 for none */
};

/* Proves the values and the distances that are unknown, the easy ones first. */
void ttt__analyze(struct ttt__prover *prover, struct ttt__analysis analysis);

/* Reports a proved value and its move, and a perfect line as far as the budget goes. */
void ttt__report_proof(struct ttt__prover *prover, struct ttt__finding finding,
                       struct ttt__report *report);

#endif
