/* Times what a training loop does: steps, observations, and searches with a model. */
#include "race.h"
#include <stdlib.h>

enum { STEPPED_GAMES = 4096, STEPS = 48, SEARCHED_GAMES = 1024, SIMULATIONS = 100, PLANES = 3 };

static const struct setup {
    struct shape shape;
    int rules;
} setups[] = {{{3, 3, 3}, 0}, {{6, 7, 4}, TTT_RULE_GRAVITY}};

struct job {
    ttt_game *game; /* empty between runs */
    ttt_batch *batch;
    ttt_trees *trees;
    ttt_player *player;
    int count, space_count;
    bool observes;
    int *by_step, *by_game; /* random moves for games that restart as they end, in two orders */
    int *results;
    uint8_t *planes;
    float *priors, *values, *policies;
};

static struct job job_of(struct setup setup, int count, int kind)
{
    struct shape shape = setup.shape;
    struct job job = {.count = count, .space_count = shape.rows * shape.cols};
    require(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, setup.rules, &job.game) == TTT_OK &&
                ttt_batch_new(job.game, count, &job.batch) == TTT_OK &&
                ttt_player_new(kind, 1, &job.player) == TTT_OK,
            "a new batch");
    job.planes = zeroed(count * job.space_count, PLANES);
    return job;
}

static void free_job(struct job *job)
{
    void *arrays[] = {job->by_step, job->by_game, job->results, job->planes,
                      job->priors,  job->values,  job->policies};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    ttt_trees_free(job->trees);
    ttt_player_free(job->player);
    ttt_batch_free(job->batch);
    ttt_game_free(job->game);
}

static void record_moves(struct job *job)
{
    job->by_step = zeroed(STEPS * job->count, sizeof *job->by_step);
    job->by_game = zeroed(STEPS * job->count, sizeof *job->by_game);
    job->results = zeroed(job->count, sizeof *job->results);
    int *spaces = job->by_step;
    for (int step = 0; step < STEPS; step++, spaces += job->count) {
        ttt_batch_choose(job->batch, job->player, spaces, job->count);
        ttt_batch_step(job->batch, spaces, job->results, job->count);
        ttt_batch_restart(job->batch);
        /* A move that ends its game is complemented, so that a replay need not ask. */
        for (int i = 0; i < job->count; i++)
            job->by_game[i * STEPS + step] = job->results[i] != 0 ? ~spaces[i] : spaces[i];
    }
}

static double single_moves(void *argument)
{
    struct job *job = argument;
    const int *move = job->by_game;
    int failures = 0;
    for (int i = 0; i < job->count; i++, ttt_reset(job->game)) {
        for (int step = 0, mark = TTT_X; step < STEPS; step++, move++) {
            failures |= ttt_mark_space(job->game, *move < 0 ? ~*move : *move, mark);
            mark ^= TTT_X ^ TTT_O;
            if (*move < 0) {
                ttt_reset(job->game);
                mark = TTT_X;
            }
        }
    }
    require(failures == 0, "a move");
    return (double)job->count * STEPS;
}

static double batch_steps(void *argument)
{
    struct job *job = argument;
    int bytes = job->count * job->space_count * PLANES;
    for (int i = 0; i < job->count; i++)
        ttt_batch_set(job->batch, i, job->game);
    const int *spaces = job->by_step;
    for (int step = 0; step < STEPS; step++, spaces += job->count) {
        require(ttt_batch_step(job->batch, spaces, job->results, job->count) == 0, "a step");
        ttt_batch_restart(job->batch);
        if (job->observes)
            require(ttt_batch_observe(job->batch, job->planes, bytes) == bytes, "an observation");
    }
    return (double)job->count * STEPS;
}

static int evaluate_flatly(const ttt_game *game, float *priors, int count, float *value, void *user)
{
    (void)game;
    (void)user;
    for (int space = 0; space < count; space++)
        priors[space] = 1;
    *value = 0;
    return 0;
}

static double search_by_hook(void *argument)
{
    struct job *job = argument;
    double simulations = 0;
    for (int i = 0; i < job->count; i++) {
        require(ttt_player_choose(job->player, job->game) >= 0, "a choice");
        simulations += (double)ttt_player_info(job->player, TTT_INFO_NODES);
    }
    return simulations;
}

static double search_by_trees(void *argument)
{
    struct job *job = argument;
    int spaces = job->count * job->space_count;
    ttt_trees_start(job->trees, job->batch);
    for (int asked; (asked = ttt_trees_ask(job->trees, job->planes, PLANES * spaces, NULL)) > 0;)
        require(ttt_trees_tell(job->trees, job->priors, job->values, asked) == TTT_OK, "a tell");
    require(ttt_trees_policies(job->trees, job->policies, spaces) == spaces, "the policies");
    return (double)job->count * SIMULATIONS;
}

static void race_steps(struct settings settings, struct setup setup)
{
    struct job job = job_of(setup, STEPPED_GAMES, TTT_PLAYER_RANDOM);
    struct runner singly = {single_moves, &job}, together = {batch_steps, &job};
    record_moves(&job);
    race(settings, "step and restart", setup.shape, singly, together);
    job.observes = true;
    race(settings, "and observation", setup.shape, singly, together);
    free_job(&job);
}

static void race_searches(struct settings settings, struct setup setup)
{
    struct job job = job_of(setup, SEARCHED_GAMES, TTT_PLAYER_MCTS);
    job.priors = zeroed(job.count * job.space_count, sizeof *job.priors);
    job.policies = zeroed(job.count * job.space_count, sizeof *job.policies);
    job.values = zeroed(job.count, sizeof *job.values);
    for (int i = 0; i < job.count * job.space_count; i++)
        job.priors[i] = 1;
    require(ttt_trees_new(job.batch, SIMULATIONS, 1, &job.trees) == TTT_OK, "new trees");
    ttt_player_set(job.player, TTT_OPTION_NODES, SIMULATIONS);
    ttt_player_set_evaluator(job.player, evaluate_flatly, NULL);
    race(settings, "simulation", setup.shape, (struct runner){search_by_hook, &job},
         (struct runner){search_by_trees, &job});
    free_job(&job);
}

void time_training(struct settings settings)
{
    print_heading("ns for each", "checked move", "batch");
    for (size_t i = 0; i < sizeof setups / sizeof *setups; i++)
        race_steps(settings, setups[i]);
    print_heading("ns for each", "hook", "trees");
    for (size_t i = 0; i < sizeof setups / sizeof *setups; i++)
        race_searches(settings, setups[i]);
}
