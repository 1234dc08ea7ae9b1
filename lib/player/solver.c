/* The solver handle: its options, and the calls that use it. */
#include "search/search.h"
#include "solver/value.h"
#include <limits.h>

/* The built-in budget: some seconds on a desktop. */
#define DEFAULT_STEPS INT64_C(4000000000)

struct ttt_solver {
    struct ttt__limits limits;
    struct ttt__workspace workspace;
    struct ttt__resources resources;
    struct ttt__budget budget; /* of the last call */
    ttt_game metered;          /* that call's game */
};

int ttt_solver_new(ttt_solver **out)
{
    if (out == NULL)
        return TTT_ERR_ARGUMENT;
    *out = ttt__allocate(sizeof **out);
    if (*out == NULL)
        return TTT_ERR_MEMORY;
    **out = (ttt_solver){.workspace = ttt__workspace_on_heap()};
    ttt__resources_init(&(*out)->resources);
    return TTT_OK;
}

void ttt_solver_free(ttt_solver *solver)
{
    if (solver != NULL) {
        ttt__resources_release(&solver->resources);
        ttt__release(solver->workspace.memory);
        ttt__release(solver);
    }
}

int ttt_solver_set(ttt_solver *solver, int option, int64_t value)
{
    if (solver == NULL)
        return TTT_ERR_ARGUMENT;
    return ttt__is_resource_option(option) ? ttt__resources_set(&solver->resources, option, value)
                                           : ttt__limits_set(&solver->limits, option, value);
}

int ttt_solver_set_progress(ttt_solver *solver, ttt_progress_fn progress, void *user)
{
    if (solver == NULL)
        return TTT_ERR_ARGUMENT;
    solver->limits.progress = progress;
    solver->limits.user = user;
    return TTT_OK;
}

int64_t ttt_solver_nodes(const ttt_solver *solver)
{
    return solver != NULL ? ttt__budget_nodes(&solver->budget) : TTT_ERR_ARGUMENT;
}

static int begin(ttt_solver *solver, const ttt_game *game, struct ttt__prover *prover)
{
    if (solver == NULL || game == NULL)
        return TTT_ERR_ARGUMENT;
    ttt__budget_start(&solver->budget, &solver->limits, DEFAULT_STEPS);
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;

    solver->metered = ttt__metered_game(game, &solver->budget);
    struct ttt__context context = {
        .game = &solver->metered, .budget = &solver->budget, .adviser = ttt__adviser_if_any()};
    int status = ttt__equip(&context, ttt__prover_needs(&game->shape), &solver->workspace,
                            &solver->resources, &solver->resources.tables);
    if (status == TTT_OK)
        ttt__prover_init(prover, context);
    return status;
}

int ttt_solve(ttt_solver *solver, const ttt_game *game, int *space, int *plies)
{
    struct ttt__prover prover;
    struct ttt__finding finding = {0};
    int value = begin(solver, game, &prover);
    if (value == TTT_OK) {
        finding = ttt__find_value(&prover, INT64_MAX);
        value = ttt__value_of(finding);
    }
    if (value == TTT_VALUE_DRAW)
        finding.plies = ttt__empty_count(game);
    else if (value > TTT_VALUE_UNKNOWN && plies != NULL)
        ttt__find_distance(&prover, &finding, INT_MAX);

    if (space != NULL)
        *space = value > TTT_VALUE_UNKNOWN ? ttt__move_of(&prover, finding) : -1;
    if (plies != NULL)
        *plies = finding.plies > 0 ? finding.plies : -1;
    return value;
}

static int get_byte(const void *values, int space)
{
    return ((const uint8_t *)values)[space];
}

static void set_byte(void *values, int space, int value)
{
    ((uint8_t *)values)[space] = (uint8_t)value;
}

int ttt_analyze_within(ttt_solver *solver, const ttt_game *game, int most_plies, uint8_t *values,
                       int *plies, int capacity)
{
    struct ttt__prover prover;
    int status = ttt__is_buffer(values, capacity) && most_plies >= 0 ? begin(solver, game, &prover)
                                                                     : TTT_ERR_ARGUMENT;
    if (status != TTT_OK)
        return status;

    int space_count = game->shape.lines.space_count, count = ttt__min(capacity, space_count);
    for (int space = 0; space < count; space++) {
        values[space] = ttt__is_legal(&game->shape, game->position, space) ? TTT_VALUE_UNKNOWN
                                                                           : TTT_VALUE_OCCUPIED;
        if (plies != NULL)
            plies[space] = -1;
    }
    ttt__analyze(&prover,
                 (struct ttt__analysis){values, count, get_byte, set_byte, plies, most_plies});
    return space_count;
}

int ttt_analyze(ttt_solver *solver, const ttt_game *game, uint8_t *values, int capacity)
{
    return ttt_analyze_within(solver, game, 0, values, NULL, capacity);
}
