#include "answer.h"

#include "../common/score.h"
#include "solutions.h"
#include <stdlib.h>

enum {
    HURRIED_MILLISECONDS = 100,
    MOST_ESTIMATE_MILLISECONDS = 2000,
    LIKELY_MOVES = 3,
    RANKED_MOVES = 5 /* some may be among those that the solver has proved to lose */
};

static int64_t quarter_of(int64_t budget)
{
    return budget / 4 + (budget % 4 > 0);
}

/* The proof has had the whole budget, so the estimate takes little more. 0 is the built-in one. */
static int64_t time_for_estimate(int64_t for_proof, bool was_interrupted)
{
    if (was_interrupted)
        return HURRIED_MILLISECONDS;
    int64_t quarter = quarter_of(for_proof);
    return quarter < MOST_ESTIMATE_MILLISECONDS ? quarter : MOST_ESTIMATE_MILLISECONDS;
}

static int empty_count(const ttt_game *game)
{
    int count = 0;
    for (int space = 0; space < ttt_space_count(game); space++)
        count += ttt_mark_at(game, space) == TTT_EMPTY;
    return count;
}

/* A position is worth its best move, which is certain if that wins or no move is unknown. */
static void take_best_value(struct answer *answer, int count)
{
    int best = best_analyzed_space(answer->values, answer->distances, count);
    int value = answer->values[best];
    bool has_unknown = false, lacks_distance = answer->distances == NULL;
    for (int space = 0; space < count; space++) {
        has_unknown |= answer->values[space] == TTT_VALUE_UNKNOWN;
        lacks_distance |=
            !lacks_distance && answer->values[space] == value && answer->distances[space] < 0;
    }
    if (value != TTT_VALUE_WIN && has_unknown)
        return;
    answer->value = value;
    answer->space = value != TTT_VALUE_UNDECIDED ? best : -1;
    /* No move that is still unknown could be faster than a win at once. */
    if (answer->distances != NULL && ((!has_unknown && !lacks_distance) ||
                                      (value == TTT_VALUE_WIN && answer->distances[best] == 1)))
        answer->plies = answer->distances[best];
}

/* Gives each of the solver and the search what the other has proved of the listed moves. */
static void share_proofs(struct answer *answer)
{
    struct ranked_move *moves = answer->estimate.moves;
    for (int i = 0; i < answer->estimate.count; i++) {
        struct ranked_move move = moves[i];
        uint8_t *value = &answer->values[move.space];
        if (*value != TTT_VALUE_UNKNOWN)
            move.score = SCORE_DRAW * (*value - TTT_VALUE_LOSS);
        else if (is_proved(move.score))
            *value = (uint8_t)(TTT_VALUE_LOSS + move.score / SCORE_DRAW);
        if (answer->distances != NULL && move.plies > 0)
            answer->distances[move.space] = move.plies;
        int place = i;
        for (; place > 0 && moves[place - 1].score < move.score; place--)
            moves[place] = moves[place - 1];
        moves[place] = move;
    }
    /* Beside an unknown move, a proved draw or loss leaves the position's own score an estimate. */
    answer->estimate.score = moves[0].score + (is_proved(moves[0].score) ? 1 : 0);
}

/* The search sometimes leads to a proof that the solver had missed, and that is then the answer. */
static void add_estimate(struct answer *answer, const ttt_game *game, const struct options *options)
{
    struct options brief = *options;
    brief.milliseconds = time_for_estimate(options->milliseconds, answer->was_interrupted);
    brief.effort.nodes = quarter_of(options->effort.nodes);
    struct ranking *estimate = &answer->estimate;
    *estimate = find_ranking(game, RANKED_MOVES, &brief);
    if (estimate->value != TTT_VALUE_UNKNOWN) {
        answer->value = estimate->value;
        answer->space = estimate->moves[0].space;
        if (options->wants_plies)
            answer->plies = answer->value == TTT_VALUE_DRAW ? empty_count(game) : estimate->plies;
    }
    if (answer->values != NULL) {
        share_proofs(answer);
        for (int space = 0; answer->value == TTT_VALUE_LOSS && space < ttt_space_count(game);
             space++)
            if (answer->values[space] == TTT_VALUE_UNKNOWN)
                answer->values[space] = TTT_VALUE_LOSS;
        if (answer->value == TTT_VALUE_UNKNOWN)
            take_best_value(answer, ttt_space_count(game));
    }
    estimate->count = estimate->count < LIKELY_MOVES ? estimate->count : LIKELY_MOVES;
}

struct answer find_answer(const ttt_game *game, const struct options *options)
{
    ttt_solver *solver;
    checked(ttt_solver_new(&solver));
    checked(ttt_solver_set(solver, TTT_OPTION_MILLISECONDS, options->milliseconds));
    checked(ttt_solver_set(solver, TTT_OPTION_MEMORY, options->memory));
    set_solver_effort(solver, options->effort);
    struct watch watch = start_watch();
    ttt_solver_set_progress(solver, show_progress, &watch);

    struct answer answer = {.value = TTT_VALUE_UNKNOWN, .space = -1, .plies = -1};
    int status, count = ttt_space_count(game);
    if (options->analyzes) {
        answer.values = allocate(count, sizeof *answer.values);
        if (options->wants_plies)
            answer.distances = allocate(count, sizeof *answer.distances);
        status = ttt_analyze_within(solver, game, options->most_plies, answer.values,
                                    answer.distances, count);
    } else {
        status =
            ttt_solve(solver, game, &answer.space, options->wants_plies ? &answer.plies : NULL);
    }
    answer.nodes = ttt_solver_nodes(solver);
    if (status >= 0 && options->most_plies > 0)
        answer.solutions = find_solutions(solver, game, answer.values, answer.distances);
    answer.was_interrupted = end_watch(&watch);
    ttt_solver_free(solver);
    checked(status);

    if (options->analyzes)
        take_best_value(&answer, count);
    else
        answer.value = status;
    if (answer.value == TTT_VALUE_UNKNOWN && options->most_plies == 0)
        add_estimate(&answer, game, options);
    return answer;
}

void free_answer(struct answer *answer)
{
    free(answer->values);
    free(answer->distances);
    free(answer->estimate.moves);
    free(answer->solutions.moves);
}
