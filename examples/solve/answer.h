/* What the solver finds out about a position. */
#ifndef SOLVE_ANSWER_H
#define SOLVE_ANSWER_H

#include "estimate.h"

struct answer {
    int value;
    int space, plies; /* -1 where not proved */
    uint8_t *values;  /* with --analyze, of each space, for free() */
    int64_t nodes;
    bool was_interrupted;
    struct estimate estimate; /* if the value is unknown */
};

struct answer find_answer(const ttt_game *game, const struct options *options);

#endif
