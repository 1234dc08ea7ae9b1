#include "review.h"

#include "complaint.h"
#include "score.h"
#include <stdlib.h>

/* A smaller difference, in thousandths of a win, is within the noise of two searches. */
enum { CLEARLY_BETTER = 100 };

struct review start_review(const ttt_game *game, ttt_player *judge)
{
    int move_count = ttt_history(game, NULL, 0), spaces = ttt_space_count(game);
    struct review review = {.verdicts = allocate(move_count, sizeof *review.verdicts),
                            .move_count = move_count,
                            .judge = judge,
                            .scores = allocate(spaces, sizeof *review.scores),
                            .spare_scores = allocate(spaces, sizeof *review.scores)};
    checked(ttt_game_clone(game, &review.game));
    for (int move = move_count - 1; move >= 0; move--)
        review.verdicts[move].space = ttt_undo(review.game);
    return review;
}

void end_review(struct review *review)
{
    ttt_game_free(review->game);
    free(review->verdicts);
    free(review->scores);
    free(review->spare_scores);
}

static int score_each_move(const struct review *review, int *scores)
{
    return checked(
        ttt_player_scores(review->judge, review->game, scores, ttt_space_count(review->game)));
}

/*
 * A search spends little on a move that it dislikes, so a move's own score comes from a search of
 * the position after it. That search's scores are left in `replies`, and the game as it was.
 */
static int score_by_replies(const struct review *review, int space, int *replies)
{
    ttt_game *game = review->game;
    int mark = ttt_current_turn(game), score;
    checked(ttt_mark_space(game, space, mark));
    if (ttt_outcome(game) == TTT_IN_PROGRESS)
        score = SCORE_WIN - replies[best_scored(replies, score_each_move(review, replies))];
    else if (ttt_outcome(game) == TTT_DRAW)
        score = SCORE_DRAW;
    else
        score = ttt_winner(game) == mark ? SCORE_WIN : SCORE_LOSS;
    ttt_undo(game);
    return is_proved(review->scores[space]) ? review->scores[space] : score;
}

/* This uses up the position's scores. */
static void look_for_better(const struct review *review, struct verdict *verdict)
{
    int *scores = review->scores;
    scores[verdict->space] = -1;
    int rival = best_scored(scores, ttt_space_count(review->game)), score = scores[rival];
    if (score >= verdict->score + CLEARLY_BETTER && !is_proved(score)) {
        int *replies = allocate(ttt_space_count(review->game), sizeof *replies);
        score = score_by_replies(review, rival, replies);
        free(replies);
    }
    bool is_better = score >= verdict->score + CLEARLY_BETTER;
    verdict->better_space = is_better ? rival : -1;
    verdict->better_score = is_better ? score : -1;
}

bool review_next(struct review *review)
{
    if (review->count == review->move_count)
        return false;
    if (review->count == 0)
        score_each_move(review, review->scores);

    struct verdict *verdict = &review->verdicts[review->count++];
    int *next_scores = review->spare_scores;
    verdict->mark = ttt_current_turn(review->game);
    verdict->score = score_by_replies(review, verdict->space, next_scores);
    look_for_better(review, verdict);

    ttt_mark_space(review->game, verdict->space, verdict->mark);
    review->spare_scores = review->scores;
    review->scores = next_scores;
    return true;
}
