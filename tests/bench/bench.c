/* Times the library beside the baseline. docs/performance.md gives the method and the figures. */
#include "baseline.h"
#include "race.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_GAMES = 4096, SIMULATIONS = 10000, MOST_MCTS_SPACES = 225 };

/* One shape for both contestants, with random games recorded ahead of the timing. */
struct job {
    struct board board;
    ttt_game *game;
    int *script; /* moves, with each game closed by its outcome, negated */
    int length, games;
    int value; /* as the baseline solved it */
};

static double moves_in(const struct job *job)
{
    return job->length - job->games;
}

static void race_on(struct settings settings, const char *unit, struct shape shape,
                    double (*baseline)(void *), double (*library)(void *))
{
    struct job job = {board_new(shape.rows, shape.cols, shape.k), .game = game_of(shape)};
    job.script = zeroed(settings.work + shape.rows * shape.cols + 1, sizeof *job.script);
    for (; job.length < settings.work; job.games++) {
        int outcome = board_play_out(&job.board);
        for (int i = 0; i < job.board.marked; i++)
            job.script[job.length++] = job.board.order[i];
        job.script[job.length++] = -outcome;
        board_reset(&job.board);
    }
    race(settings, unit, shape, (struct runner){baseline, &job}, (struct runner){library, &job});
    free(job.script);
    ttt_game_free(job.game);
    board_free(&job.board);
}

static double baseline_moves(void *argument)
{
    struct job *job = argument;
    for (const int *move = job->script; move < job->script + job->length; move++) {
        int outcome = TTT_IN_PROGRESS;
        for (board_reset(&job->board); *move >= 0; move++)
            outcome = board_mark(&job->board, *move);
        require(outcome == -*move, "the baseline's outcome");
    }
    return moves_in(job);
}

static double library_moves(void *argument)
{
    struct job *job = argument;
    for (const int *move = job->script; move < job->script + job->length; move++) {
        ttt_reset(job->game);
        for (int mark = TTT_X; *move >= 0; mark ^= TTT_X ^ TTT_O)
            ttt_mark_space(job->game, *move++, mark);
        require(ttt_outcome(job->game) == -*move, "an outcome");
    }
    return moves_in(job);
}

static void time_moves(struct settings settings)
{
    static const struct shape shapes[] = {{3, 3, 3},       {15, 15, 5},   {19, 19, 5},
                                          {300, 300, 300}, {300, 300, 5}, {1000, 1000, 500}};
    print_heading("ns for each", "baseline", "libttt");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        race_on(settings, "checked move", shapes[i], baseline_moves, library_moves);
}

/* Both play as many games as the script has, which come to about as many moves. */
static double baseline_playouts(void *argument)
{
    struct job *job = argument;
    for (int i = 0; i < job->games; i++) {
        board_reset(&job->board);
        board_play_out(&job->board);
    }
    return moves_in(job);
}

static double library_playouts(void *argument)
{
    struct job *job = argument;
    int tally[4] = {0};
    ttt_playouts(job->game, job->games, job->board.random, tally, 4);
    require(tally[TTT_X_WON] + tally[TTT_O_WON] + tally[TTT_DRAW] == job->games, "a tally");
    return moves_in(job);
}

static void time_playouts(struct settings settings)
{
    static const struct shape shapes[] = {{3, 3, 3}, {15, 15, 5}, {19, 19, 5}};
    print_heading("ns for each", "baseline", "libttt");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        race_on(settings, "playout move", shapes[i], baseline_playouts, library_playouts);
}

/* The same recorded steps for an array of boards and for a batch, until every game is over. */
struct batch_job {
    struct board boards[BATCH_GAMES];
    ttt_batch *batch;
    int (*steps)[BATCH_GAMES];
    int results[BATCH_GAMES];
    int step_count;
    double moves;
};

static double baseline_steps(void *argument)
{
    struct batch_job *job = argument;
    for (int step = 0; step < job->step_count; step++)
        for (int i = 0; i < BATCH_GAMES; i++)
            if (job->steps[step][i] >= 0 && board_mark(&job->boards[i], job->steps[step][i]) != 0)
                board_reset(&job->boards[i]);
    return job->moves;
}

static double library_steps(void *argument)
{
    struct batch_job *job = argument;
    for (int step = 0; step < job->step_count; step++)
        require(ttt_batch_step(job->batch, job->steps[step], job->results, BATCH_GAMES) == 0,
                "a step");
    require(ttt_batch_restart(job->batch) == BATCH_GAMES, "a restart");
    return job->moves;
}

static void race_batch(struct settings settings, struct shape shape)
{
    struct batch_job *job = zeroed(1, sizeof *job);
    ttt_game *start = game_of(shape);
    require(ttt_batch_new(start, BATCH_GAMES, &job->batch) == TTT_OK, "a new batch");
    job->steps = zeroed(shape.rows * shape.cols, sizeof *job->steps);
    for (int i = 0; i < BATCH_GAMES; i++) {
        struct board *board = &job->boards[i];
        *board = board_new(shape.rows, shape.cols, shape.k);
        board->random = UINT64_C(0x9E3779B97F4A7C15) * (uint64_t)(i + 1);
        board_play_out(board);
        for (int step = 0; step < shape.rows * shape.cols; step++)
            job->steps[step][i] = step < board->marked ? board->order[step] : -1;
        job->step_count = board->marked > job->step_count ? board->marked : job->step_count;
        job->moves += board->marked;
        board_reset(board);
    }
    race(settings, "move in a batch", shape, (struct runner){baseline_steps, job},
         (struct runner){library_steps, job});
    for (int i = 0; i < BATCH_GAMES; i++)
        board_free(&job->boards[i]);
    ttt_batch_free(job->batch);
    ttt_game_free(start);
    free(job->steps);
    free(job);
}

static void time_batches(struct settings settings)
{
    print_heading("ns for each", "baseline", "libttt");
    race_batch(settings, (struct shape){3, 3, 3});
    race_batch(settings, (struct shape){9, 9, 5});
}

static double baseline_mcts(void *argument)
{
    return board_mcts(&((struct job *)argument)->board, SIMULATIONS);
}

static double library_mcts(void *argument)
{
    struct job *job = argument;
    ttt_player *player;
    int visits[MOST_MCTS_SPACES], total = 0;
    require(ttt_player_new(TTT_PLAYER_MCTS, job->board.random, &player) == TTT_OK, "a new player");
    ttt_player_set(player, TTT_OPTION_NODES, SIMULATIONS);
    require(ttt_player_choose(player, job->game) >= 0, "a choice");
    for (int space = ttt_player_visits(player, visits, MOST_MCTS_SPACES); space-- > 0;)
        total += visits[space];
    ttt_player_free(player);
    return total;
}

static void time_mcts(struct settings settings)
{
    print_heading("ns for each", "baseline", "libttt");
    race_on(settings, "MCTS simulation", (struct shape){3, 3, 3}, baseline_mcts, library_mcts);
    race_on(settings, "MCTS simulation", (struct shape){15, 15, 5}, baseline_mcts, library_mcts);
}

static double baseline_solve(void *argument)
{
    struct job *job = argument;
    job->value = TTT_VALUE_DRAW + board_solve(&job->board, -1, 1);
    return 1;
}

static double library_solve(void *argument)
{
    struct job *job = argument;
    ttt_solver *solver;
    require(ttt_solver_new(&solver) == TTT_OK, "a new solver");
    require(ttt_solve(solver, job->game, NULL, NULL) == job->value, "a value");
    ttt_solver_free(solver);
    return 1;
}

/* The baseline needs minutes for anything harder. */
static void time_solving(struct settings settings)
{
    print_heading("ns for each", "baseline", "libttt");
    race_on(settings, "solution", (struct shape){3, 3, 3}, baseline_solve, library_solve);
    race_on(settings, "solution", (struct shape){4, 4, 3}, baseline_solve, library_solve);
}

static const struct {
    const char *name;
    void (*run)(struct settings settings);
} sections[] = {
    {"moves", time_moves},        {"playouts", time_playouts},       {"batch", time_batches},
    {"mcts", time_mcts},          {"solve", time_solving},           {"growth", time_growth},
    {"threads", time_threads},    {"budgets", time_budgets},         {"memory", show_memory},
    {"rules", time_rules},        {"training", time_training},       {"rollouts", play_rollouts},
    {"openings", solve_openings}, {"remember", solve_games_in_turn}, {"cores", time_cores},
    {"records", time_records},    {"within", analyze_within},
};
enum { SECTION_COUNT = sizeof sections / sizeof *sections };

int main(int argc, char **argv)
{
    struct settings settings = {.rounds = 15, .work = 400000};
    unsigned chosen = 0;
    for (int i = 1; i < argc; i++) {
        int section = 0;
        while (section < SECTION_COUNT && strcmp(argv[i], sections[section].name) != 0)
            section++;
        if (section < SECTION_COUNT) {
            chosen |= 1U << section;
        } else if (strcmp(argv[i], "--quick") == 0) {
            settings = (struct settings){.rounds = 1, .work = 20000};
        } else {
            fputs("usage: ttt-bench [--quick] [SECTION]...\nsections:", stderr);
            for (section = 0; section < SECTION_COUNT; section++)
                fprintf(stderr, " %s", sections[section].name);
            fputs("\n", stderr);
            return 2;
        }
    }
    for (int section = 0; section < SECTION_COUNT; section++)
        if (chosen == 0 || (chosen >> section & 1) != 0)
            sections[section].run(settings);
    return 0;
}
