/*
 * Judges the moves of a game, from the last to the first.
 *
 * A search spends little on a move that it dislikes, so a played move's score comes from the
 * position after it, which has had a whole budget. Its own position's analysis then only has to say
 * whether another move is better. Going backwards, a proof also finds the later ones in the tables.
 */
#include "player/analysis.h"

enum {
    /* A smaller difference, in thousandths of a win, is within the noise of two searches. */
    LEAST_MISTAKE = 100,
    NOT_SCORED = -1
};

/* Scores are for the side that moved. */
struct move_judgement {
    int verdict, score, best_space, best_score;
};

struct game_review {
    struct ttt__analyst analyst;
    ttt_game *game; /* a copy, which goes back one move at a time */
    struct ttt__scores scores;
    int loser;         /* the side that is proved to have lost in the end, or TTT_EMPTY */
    int turning_point; /* the number of that move, or -1 until it is found */

    /* The caller's, for the first `count` moves. Any may be NULL. */
    uint8_t *verdicts;
    int *move_scores, *best_spaces, *best_scores;
    int count;
};

static void write_judgement(const struct game_review *review, int move,
                            struct move_judgement judgement)
{
    if (move >= review->count)
        return;
    if (review->verdicts != NULL)
        review->verdicts[move] = (uint8_t)judgement.verdict;
    if (review->move_scores != NULL)
        review->move_scores[move] = judgement.score;
    if (review->best_spaces != NULL)
        review->best_spaces[move] = judgement.best_space;
    if (review->best_scores != NULL)
        review->best_scores[move] = judgement.best_score;
}

/* `played` is a move whose `score` is known, or -1. A hook that stops it gives TTT_OK. */
static int analyze_for_review(struct game_review *review, int played, int score)
{
    ttt__turn_to_position(&review->analyst);
    return ttt__analyze_position(
        &review->analyst,
        (struct ttt__request){.scores = review->scores,
                              .is_for_review = true,
                              .played = played,
                              .played_value =
                                  played >= 0 ? ttt__value_of_score(score) : TTT_VALUE_UNKNOWN});
}

/* Gives the score of the game's present position for the side that is not to move, or a status. */
static int score_last_move(struct game_review *review, int mover)
{
    int outcome = review->game->position->outcome;
    if (outcome == TTT_DRAW)
        return TTT__PROVED_DRAW;
    if (outcome != TTT_IN_PROGRESS)
        return outcome == mover ? TTT__PROVED_WIN : TTT__PROVED_LOSS;
    int status = analyze_for_review(review, -1, NOT_SCORED);
    return status < 0 ? status : TTT__PROVED_WIN - review->analyst.player->report.score;
}

/* Compares a move with the others of its position, which has been analysed. */
static struct move_judgement judge(const struct game_review *review, int played, int score)
{
    const int *scores = review->scores.by_space;
    if (!ttt__is_estimate(scores[played]))
        score = scores[played];
    else if (review->analyst.player->report.value == TTT_VALUE_DRAW)
        score = ttt__min(score, ttt__estimate_below(TTT__PROVED_DRAW));

    struct move_judgement judgement = {TTT_VERDICT_FINE, score, played, score};
    int favourite = review->analyst.player->report.line[0];
    for (int space = 0; space < review->scores.count; space++) {
        bool is_better =
            scores[space] > judgement.best_score ||
            (space == favourite && scores[space] == judgement.best_score && scores[space] > score);
        if (space != played && is_better) {
            judgement.best_space = space;
            judgement.best_score = scores[space];
        }
    }
    if (judgement.best_score - score >= LEAST_MISTAKE)
        judgement.verdict = TTT_VERDICT_MISTAKE;
    return judgement;
}

/* A position is proved only if its best move wins, or if no better move can be among the rest. */
static int score_of_position(const struct game_review *review, struct move_judgement judgement)
{
    return review->analyst.player->report.value != TTT_VALUE_UNKNOWN
               ? judgement.best_score
               : ttt__as_estimate(judgement.best_score);
}

/*
 * A move is proved to win, although the position after it had not been proved lost. So the reply to
 * it was no error, whatever it had seemed.
 */
static void excuse_reply(struct game_review *review, int move, int space)
{
    write_judgement(
        review, move,
        (struct move_judgement){TTT_VERDICT_FINE, TTT__PROVED_LOSS, space, TTT__PROVED_LOSS});
    if (review->turning_point == move)
        review->turning_point = -1;
}

/* The last move's score says who has lost in the end, and so does a win just before it. */
static void note_loser(struct game_review *review, int later_moves, int mover, int score)
{
    if (score == TTT__PROVED_LOSS && later_moves == 0)
        review->loser = mover;
    else if (score == TTT__PROVED_WIN && later_moves <= 1)
        review->loser = ttt__opponent(mover);
}

static bool is_stopped(const struct game_review *review)
{
    return review->analyst.budget.stopped_by_hook;
}

/* Gives TTT_OK or TTT_ERR_HOOK. */
static int review_backwards(struct game_review *review, int move_count)
{
    const struct ttt__position *position = review->game->position;
    int reply = -1, score = NOT_SCORED;
    for (int move = move_count - 1; move >= 0; move--) {
        /* A move past the caller's capacity matters only as long as the turning point may be it. */
        bool is_last = move == move_count - 1;
        bool seeks_turning_point = review->loser != TTT_EMPTY && review->turning_point < 0;
        if (move >= review->count && !is_last && !seeks_turning_point) {
            reply = ttt_undo(review->game);
            score = NOT_SCORED;
            continue;
        }
        int mover = position->marks[review->game->moves[position->mark_count - 1]];
        if (score == NOT_SCORED)
            score = score_last_move(review, mover);
        int played = ttt_undo(review->game);
        int status = score < 0 ? score : analyze_for_review(review, played, score);
        if (status < 0 || is_stopped(review))
            return status;

        struct move_judgement judgement = judge(review, played, score);
        note_loser(review, move_count - 1 - move, mover, judgement.score);
        if (!is_last && judgement.score == TTT__PROVED_WIN && score != TTT__PROVED_WIN)
            excuse_reply(review, move + 1, reply);
        if (mover == review->loser && review->turning_point < 0 &&
            judgement.score == TTT__PROVED_LOSS && judgement.best_score > TTT__PROVED_LOSS) {
            judgement.verdict = TTT_VERDICT_TURNING_POINT;
            review->turning_point = move;
        }
        write_judgement(review, move, judgement);
        score = TTT__PROVED_WIN - score_of_position(review, judgement);
        reply = played;
    }
    return TTT_OK;
}

static void carve_review(struct game_review *review, const ttt_game *game, struct ttt__arena *arena)
{
    review->game = ttt__game_clone_into(game, arena);
    review->scores.count = game->shape.lines.space_count;
    review->scores.by_space =
        ttt__carve(arena, (size_t)review->scores.count * sizeof *review->scores.by_space);
}

int ttt_review(ttt_player *player, const ttt_game *game, uint8_t *verdicts, int *scores,
               int *best_spaces, int *best_scores, int capacity)
{
    int status = ttt__check_analysis(player, game, capacity >= 0);
    if (status < 0)
        return status;
    int move_count = ttt_history(game, NULL, 0);
    struct game_review review = {
        .loser = TTT_EMPTY, .turning_point = -1, .count = ttt__min(capacity, move_count)};
    review.verdicts = verdicts;
    review.move_scores = scores;
    review.best_spaces = best_spaces;
    review.best_scores = best_scores;
    if (review.count == 0)
        return move_count;
    for (int move = 0; move < review.count; move++)
        write_judgement(&review, move, (struct move_judgement){TTT_VERDICT_PENDING, -1, -1, -1});

    struct ttt__arena notes = {0};
    carve_review(&review, game, &notes);
    status = ttt__open_notes(player, &notes);
    if (status < 0)
        return status;
    carve_review(&review, game, &notes);
    status = ttt__begin_analyses(&review.analyst, player, review.game, notes.size);
    if (status == TTT_OK)
        status = review_backwards(&review, move_count);
    return ttt__end_analyses(&review.analyst, status < 0 ? status : move_count);
}
