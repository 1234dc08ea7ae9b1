/* What ttt_review() says of a game, for people: a table of the moves, and a chart. */
#ifndef EXAMPLES_REVIEW_TEXT_H
#define EXAMPLES_REVIEW_TEXT_H

#include "names.h"

/* The game's moves, and the library's arrays for them. */
struct review {
    int count;
    int *spaces, *scores, *best_spaces, *best_scores;
    uint8_t *verdicts;
};

/* Calls ttt_review(). A failure ends the program. */
struct review review_of(const ttt_game *game, ttt_player *judge);
void free_review(struct review *review);

/* Says whether a move, counted from 0, is a mistake or the turning point. */
bool is_error(const struct review *review, int move);

/* Leaves out the moves that are pending, and then the chart too. */
void print_review(struct view view, const struct review *review);

#endif
