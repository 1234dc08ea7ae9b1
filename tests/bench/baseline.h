/* What a programmer would write in an afternoon: a byte board, and a walk outward from each move.
 */
#ifndef TTT_BENCH_BASELINE_H
#define TTT_BENCH_BASELINE_H

#include <stdint.h>

struct board {
    int rows, cols, k, marked;
    uint8_t *marks;
    int *order; /* the spaces, shuffled by playouts */
    uint64_t random;
};

struct board board_new(int rows, int cols, int k);
void board_free(struct board *board);
void board_reset(struct board *board);

/* Returns the outcome, or -1 for an illegal move. */
int board_mark(struct board *board, int space);

/* Plays on at random, and returns the outcome. From the empty board, `order` gets the moves. */
int board_play_out(struct board *board);

/* Plain UCT from the empty board. Returns the visits of the root. */
int board_mcts(struct board *board, int simulations);

/* Plain alpha-beta: 1, 0 or -1 for the side to move. */
int board_solve(struct board *board, int alpha, int beta);

#endif
