/* Goes through a game, move by move: what each was worth, and where there was a better one. */
#ifndef EXAMPLES_REVIEW_H
#define EXAMPLES_REVIEW_H

#include "names.h"

/* Scores are the library's, for the side that moved. */
struct verdict {
    int mark, space, score;
    int better_space, better_score; /* -1 unless another move was clearly better */
};

struct review {
    struct verdict *verdicts;
    int count; /* of the moves judged so far */

    /* The rest is private. */
    int move_count;
    ttt_game *game; /* after the moves judged so far */
    ttt_player *judge;
    int *scores, *spare_scores; /* of that position, and of another */
};

/* The judge's budget is spent once on each position, and again on a move that seems better. */
struct review start_review(const ttt_game *game, ttt_player *judge);

/* Adds the verdict on the next move, if there is one. */
bool review_next(struct review *review);

void end_review(struct review *review);

#endif
