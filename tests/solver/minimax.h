/* A plain minimax over the public interface, against which the solver is checked. */
#ifndef TTT_TESTS_MINIMAX_H
#define TTT_TESTS_MINIMAX_H

#include "support.h"

#include <stdbool.h>

enum { MOST_EMPTY_SPACES = 13, MINIMAX_WIN = 100, UNPLAYABLE = -MINIMAX_WIN };

/*
 * Scores a move for the side that makes it: MINIMAX_WIN less the plies of the fastest win, the
 * negative of that for the slowest loss, or 0 for a draw. Returns the best score.
 */
int score_moves(ttt_game *game, int *scores);

int value_of_score(int score);

/* Checks the solver's value, move, distance and analysis, and that within each horizon. */
void require_agreement_with_minimax(ttt_solver *solver, ttt_game *game);

/*
 * Plays at random, without an end, until `empty_count` spaces are left; or more if that is hard. It
 * gives false if every game that it tries ends long before.
 */
bool fill_at_random(ttt_game *game, int empty_count, uint64_t *seed);

#endif
