/* Reads the best moves off what ttt_analyze_within() gives, and follows the wins to their end. */
#ifndef SOLVE_SOLUTIONS_H
#define SOLVE_SOLUTIONS_H

#include "ranking.h"

/* The fastest win, else a move that holds, else the slowest loss. `distances` may be NULL. */
int best_analyzed_space(const uint8_t *values, const int *distances, int count);

/* Lists the fastest few wins whose distance is proved, each with the best play of both sides. */
struct ranking find_solutions(ttt_solver *solver, const ttt_game *game, const uint8_t *values,
                              const int *distances);

#endif
