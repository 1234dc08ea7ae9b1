/* What the solver finds out about a position. */
#ifndef SOLVE_ANSWER_H
#define SOLVE_ANSWER_H

#include "ranking.h"

struct answer {
    int value;
    int space, plies; /* -1 where not proved */
    uint8_t *values;  /* with --analyze or --within, of each space; otherwise NULL */
    int *distances;   /* the same, with --plies or --within; -1 where not proved */
    int64_t nodes;
    bool was_interrupted;
    struct ranking estimate;  /* has moves if the value is unknown, but not with --within */
    struct ranking solutions; /* with --within, the fastest few wins */
};

struct answer find_answer(const ttt_game *game, const struct options *options);
void free_answer(struct answer *answer);

#endif
