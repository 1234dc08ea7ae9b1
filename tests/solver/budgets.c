/* The solver's options, and what it says when it runs short. */
#include "support.h"

static ttt_solver *solver;

static void make_solver(void)
{
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
}

static void free_solver(void)
{
    ttt_solver_free(solver);
}

START_TEST(bad_calls_are_refused)
{
    ttt_game *game = new_game(3, 3, 3), *over = game_after(3, 3, 3, "0 3 1 4 2");
    uint8_t values[9];
    int space = 0, plies = 0;
    ck_assert_int_eq(ttt_solver_new(NULL), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solver_set(NULL, TTT_OPTION_NODES, 1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solver_set(solver, TTT_OPTION_NODES, -1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solver_set(solver, TTT_OPTION_SKILL, 50), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_solver_set_progress(NULL, NULL, NULL), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solver_nodes(NULL), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solve(NULL, game, NULL, NULL), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solve(solver, NULL, NULL, NULL), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_solve(solver, over, &space, &plies), TTT_ERR_GAME_OVER);
    ck_assert(space == -1 && plies == -1);
    ck_assert_int_eq(ttt_analyze(solver, game, NULL, 9), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_analyze(solver, game, values, -1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_analyze(solver, over, values, 9), TTT_ERR_GAME_OVER);
    ttt_solver_free(NULL);
    ttt_game_free(over);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_short_buffer_gets_a_prefix_of_the_analysis)
{
    ttt_game *game = game_showing("X../.../...", 3);
    uint8_t values[3] = {9, 9, 9};
    ck_assert_int_eq(ttt_analyze(solver, game, NULL, 0), 9);
    ck_assert_int_eq(ttt_solver_nodes(solver), 0);
    ck_assert_int_eq(ttt_analyze(solver, game, values, 2), 9);
    ck_assert(values[0] == TTT_VALUE_OCCUPIED && values[1] == TTT_VALUE_LOSS && values[2] == 9);
    ttt_game_free(game);
}
END_TEST

/* Wherever the budget ends, each answer is the true one or is missing. */
START_TEST(a_spent_budget_never_gives_a_guess)
{
    static const char *const boards[] = {"..../..../....", ".X../..../....", "X../.../..."};
    ttt_game *game = game_showing(boards[_i], 3);
    uint8_t true_values[12], values[12];
    int true_plies, space, plies, unknown = 0, without_plies = 0;
    int count = ttt_analyze(solver, game, true_values, 12);
    int true_value = ttt_solve(solver, game, NULL, &true_plies);
    for (int nodes = 1; nodes < 300; nodes++) {
        ttt_solver_set(solver, TTT_OPTION_NODES, nodes);
        int value = ttt_solve(solver, game, &space, &plies);
        REQUIRE(ttt_solver_nodes(solver) <= nodes);
        if (value == TTT_VALUE_UNKNOWN)
            REQUIRE(space == -1 && plies == -1);
        else
            REQUIRE(value == true_value && true_values[space] == value);
        REQUIRE(plies == -1 || plies == true_plies);
        unknown += value == TTT_VALUE_UNKNOWN;
        without_plies += plies == -1;

        ttt_analyze(solver, game, values, count);
        REQUIRE(ttt_solver_nodes(solver) <= nodes);
        for (space = 0; space < count; space++)
            REQUIRE(values[space] == TTT_VALUE_UNKNOWN || values[space] == true_values[space]);
    }
    ck_assert(unknown > 0 && without_plies < 299);
    ck_assert(true_value == TTT_VALUE_DRAW || without_plies > unknown);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_budget_of_just_the_nodes_needed_is_enough)
{
    ttt_game *game = game_showing(_i == 0 ? "XX./OO./..." : "X../.../...", 3);
    int value = ttt_solve(solver, game, NULL, NULL);
    ttt_solver_set(solver, TTT_OPTION_NODES, ttt_solver_nodes(solver));
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), value);
    ttt_game_free(game);
}
END_TEST

struct watch {
    int calls_left;
    int64_t nodes;
};

static int watch_progress(int64_t nodes, void *user)
{
    struct watch *watch = user;
    REQUIRE(watch->calls_left > 0 && nodes >= watch->nodes && nodes - watch->nodes <= 4096);
    watch->nodes = nodes;
    return --watch->calls_left == 0;
}

/* On the big boards the stop falls inside a node, or before the position is even copied. */
START_TEST(the_hook_stops_the_work_and_the_solver_is_fit_again)
{
    static const struct shape shapes[] = {{8, 8, 5}, {60, 60, 7}, {300, 300, 5}, {200, 200, 12}};
    ttt_game *hard = new_game(shapes[_i].rows, shapes[_i].cols, shapes[_i].k);
    ttt_game *easy = new_game(4, 4, 3);
    ttt_solver_set(solver, TTT_OPTION_NODES, INT64_MAX);
    for (int calls = 1; calls < 40; calls += 1 + calls / 8) {
        struct watch watch = {.calls_left = calls};
        ttt_solver_set_progress(solver, watch_progress, &watch);
        REQUIRE(ttt_solve(solver, hard, NULL, NULL) == TTT_VALUE_UNKNOWN && watch.calls_left == 0);
        REQUIRE(ttt_solver_nodes(solver) - watch.nodes <= 1);
        ttt_solver_set_progress(solver, NULL, NULL);
        REQUIRE(ttt_solve(solver, easy, NULL, NULL) == TTT_VALUE_WIN);
    }
    ttt_game_free(easy);
    ttt_game_free(hard);
}
END_TEST

START_TEST(a_time_limit_ends_a_hopeless_proof)
{
    ttt_game *game = new_game(19, 19, 5);
    ttt_solver_set(solver, TTT_OPTION_MILLISECONDS, 5);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_UNKNOWN);
    ttt_game_free(game);
}
END_TEST

START_TEST(analysis_settles_the_easy_spaces_before_a_hard_one_takes_the_budget)
{
    /* X has an open three on row 7. Filling either end wins at once, and the corner is unclear. */
    ttt_game *game = game_after(9, 9, 5, "66 30 67 31 68 40");
    uint8_t values[81];
    ttt_solver_set(solver, TTT_OPTION_NODES, 45000);
    ttt_analyze(solver, game, values, 81);
    ck_assert(values[65] == TTT_VALUE_WIN && values[69] == TTT_VALUE_WIN);
    ck_assert_int_eq(values[0], TTT_VALUE_UNKNOWN);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_solver, free_solver);
    tcase_add_test(tests, bad_calls_are_refused);
    tcase_add_test(tests, a_short_buffer_gets_a_prefix_of_the_analysis);
    tcase_add_loop_test(tests, a_spent_budget_never_gives_a_guess, 0, 3);
    tcase_add_loop_test(tests, a_budget_of_just_the_nodes_needed_is_enough, 0, 2);
    tcase_add_loop_test(tests, the_hook_stops_the_work_and_the_solver_is_fit_again, 0, 4);
    tcase_add_test(tests, a_time_limit_ends_a_hopeless_proof);
    tcase_add_test(tests, analysis_settles_the_easy_spaces_before_a_hard_one_takes_the_budget);
}
