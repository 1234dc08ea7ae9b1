#include "answer.h"

#include <string.h>

enum { HURRIED_MILLISECONDS = 100, MOST_ESTIMATE_MILLISECONDS = 2000 };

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

/* A position is worth its best move, which is certain if that wins or no move is unknown. */
static void take_best_value(struct answer *answer, int count)
{
    const uint8_t *values = answer->values;
    int best = 0;
    for (int space = 0; space < count; space++)
        if (values[space] > values[best])
            best = space;
    if (values[best] == TTT_VALUE_WIN || memchr(values, TTT_VALUE_UNKNOWN, (size_t)count) == NULL) {
        answer->value = values[best];
        answer->space = best;
    }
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
        status = ttt_analyze(solver, game, answer.values, count);
    } else {
        status =
            ttt_solve(solver, game, &answer.space, options->wants_plies ? &answer.plies : NULL);
    }
    answer.was_interrupted = end_watch(&watch);
    answer.nodes = ttt_solver_nodes(solver);
    ttt_solver_free(solver);
    checked(status);

    if (options->analyzes)
        take_best_value(&answer, count);
    else
        answer.value = status;
    if (answer.value == TTT_VALUE_UNKNOWN) {
        struct options brief = *options;
        brief.milliseconds = time_for_estimate(options->milliseconds, answer.was_interrupted);
        brief.effort.nodes = quarter_of(options->effort.nodes);
        answer.estimate = find_estimate(game, answer.values, &brief);
    }
    return answer;
}
