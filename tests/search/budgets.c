/* How the threat search keeps to its budget, its hook and its memory. */
#include "engine.h"

/* The budget is consulted between nodes, and between pieces of the set-up. */
enum { STEPS_OF_GRACE = 100000 };

static ttt_game *quiet_opening(void)
{
    return game_after(15, 15, 5, "112 113 98 126 96");
}

START_TEST(a_spent_budget_still_wins_and_blocks)
{
    ttt_game *game = game_after(15, 15, 5, "0 15 1 16 2 17 3");
    struct trial trial = {.steps = 0};
    ck_assert_int_eq(run_trial(game, &trial), 4);
    ck_assert(trial.budget.spent);
    play(game, 18);
    ck_assert_int_eq(run_trial(game, &trial), 4);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_spent_budget_plays_near_the_last_move_or_the_middle)
{
    struct trial trial = {.steps = 0};
    ttt_game *game = game_after(15, 15, 5, "30");
    ck_assert_int_eq(run_trial(game, &trial), 31);
    play(game, 224);
    ck_assert_int_eq(run_trial(game, &trial), 0);
    ttt_game_free(game);

    game = game_showing("X..../...../.....", 4);
    ck_assert_int_eq(run_trial(game, &trial), 7);
    ttt_game_free(game);

    /* Halfway down a cube's rows is the edge of a layer, and not its middle. */
    ck_assert_int_eq(ttt_game_new_named("qubic", &game), TTT_OK);
    ck_assert_int_eq(run_trial(game, &trial), 2 * 16 + 2 * 4 + 2);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_node_limit_holds)
{
    ttt_game *game = quiet_opening();
    for (int64_t nodes = 1; nodes < 10000; nodes = nodes * 3 + 1) {
        struct trial trial = {.limits.nodes = nodes, .table_bytes = 1000};
        run_trial(game, &trial);
        ck_assert_int_ge(trial.budget.nodes, nodes);
        ck_assert_int_le(trial.budget.nodes, nodes + 4);
    }
    ttt_game_free(game);
}
END_TEST

/* A refactoring keeps this count. A change that moves it changes the play, and needs a match. */
START_TEST(a_fixed_amount_of_work_visits_a_fixed_number_of_nodes)
{
    ttt_game *game = game_after(15, 15, 5, "112 113 97 127 98 99 83 69");
    int64_t nodes = 0;
    for (int ply = 0; ply < 8; ply++) {
        struct trial trial = {.steps = 20000000, .table_bytes = 1 << 20, .seed = 1};
        play(game, run_trial(game, &trial));
        nodes += trial.budget.nodes;
    }
    ck_assert_int_eq(nodes, 164690);
    ttt_game_free(game);
}
END_TEST

static const struct shape wide[] = {{15, 15, 5}, {200, 200, 5}, {200, 200, 100}, {300, 300, 300}};

/* These budgets end in each stage in turn: the fill, the potential and the tree. */
START_TEST(the_step_limit_holds_at_every_stage)
{
    struct shape shape = wide[_i];
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    play(game, shape.rows / 2 * shape.cols + shape.cols / 2);
    for (int64_t steps = 0; steps < 3000000; steps += steps / 4 + 300) {
        struct trial trial = {.steps = steps};
        run_trial(game, &trial);
        ck_assert_int_le(trial.budget.steps, steps + STEPS_OF_GRACE);
    }
    ttt_game_free(game);
}
END_TEST

struct watch {
    int64_t calls, nodes, longest_gap;
};

static int stop_at_the_tenth_call(int64_t nodes, void *user)
{
    struct watch *watch = user;
    if (nodes - watch->nodes > watch->longest_gap)
        watch->longest_gap = nodes - watch->nodes;
    watch->nodes = nodes;
    return ++watch->calls == 10;
}

START_TEST(the_hook_stops_a_search_without_bounds)
{
    ttt_game *game = _i == 0 ? quiet_opening() : game_after(1024, 1024, 5, "524800");
    struct watch watch = {0};
    struct trial trial = {
        .limits = {.nodes = INT64_MAX, .progress = stop_at_the_tenth_call, .user = &watch}};
    run_trial(game, &trial);
    ck_assert_int_eq(watch.calls, 10);
    ck_assert_int_le(watch.longest_gap, 4096);
    ck_assert_int_le(trial.budget.nodes, watch.nodes + 4);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_clock_stops_a_search)
{
    ttt_game *game = quiet_opening();
    struct trial trial = {.limits.milliseconds = 5};
    run_trial(game, &trial);
    ck_assert(trial.budget.spent);
    ttt_game_free(game);
}
END_TEST

static const struct {
    const char *board;
    int k;
} endings[] = {
    {".../.X./...", 3},                        /* the tree runs out */
    {"X..O/.OX./.XO./....", 4},                /* likewise */
    {"XXOO/OOXX/XXOO/O..X", 4},                /* no line is open */
    {"O...../....../..XX../....../......", 4}, /* O can only put the loss off */
};

START_TEST(a_search_without_bounds_ends_when_there_is_no_more_to_learn)
{
    ttt_game *game = game_showing(endings[_i].board, endings[_i].k);
    struct trial trial = {.steps = 100000000, .table_bytes = 1 << 20};
    run_trial(game, &trial);
    ck_assert(!trial.budget.spent);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_working_bytes_are_modest)
{
    ttt_game *small = new_game(3, 3, 3), *large = new_game(1024, 1024, 5);
    ck_assert_uint_le(ttt__search_needs(&small->shape).working_bytes, 1800);
    ck_assert_uint_le(ttt__search_needs(&large->shape).working_bytes, 32 << 20);
    ttt_game_free(small);
    ttt_game_free(large);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_spent_budget_still_wins_and_blocks);
    tcase_add_test(tests, a_spent_budget_plays_near_the_last_move_or_the_middle);
    tcase_add_test(tests, the_node_limit_holds);
    tcase_add_test(tests, a_fixed_amount_of_work_visits_a_fixed_number_of_nodes);
    tcase_add_loop_test(tests, the_step_limit_holds_at_every_stage, 0, COUNT_OF(wide));
    tcase_add_loop_test(tests, the_hook_stops_a_search_without_bounds, 0, 2);
    tcase_add_test(tests, the_clock_stops_a_search);
    tcase_add_loop_test(tests, a_search_without_bounds_ends_when_there_is_no_more_to_learn, 0,
                        COUNT_OF(endings));
    tcase_add_test(tests, the_working_bytes_are_modest);
}
