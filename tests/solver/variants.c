/* Whatever the solver says is true under every rule. */
#include "minimax.h"
#include "referee.h"

enum { TINY_TABLE = 256 };

/* Gravity on boards that the search over masks leaves to the proof-number search. */
static const struct variant unmasked[] = {{8, 9, 4, TTT_RULE_GRAVITY},
                                          {6, 7, 4, TTT_RULE_GRAVITY | TTT_RULE_EXACT}};

START_TEST(it_agrees_with_minimax)
{
    ttt_game *game = new_variant(_i < VARIANT_COUNT ? variants[_i] : unmasked[_i - VARIANT_COUNT]);
    ttt_solver *solver;
    uint64_t seed = (uint64_t)_i;
    int compared = 0;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    for (int round = 0; round < 150; round++) {
        if (!fill_at_random(game, round % 50 == 0 ? 11 : 1 + round % 9, &seed))
            continue;
        ttt_solver_set(solver, TTT_OPTION_MEMORY, round % 4 == 3 ? TINY_TABLE : 0);
        require_agreement_with_minimax(solver, game);
        compared++;
    }
    ck_assert_int_gt(compared, 50);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* Symmetry and strategy stealing apply only near the start. */
static const struct variant tiny[] = {
    {3, 3, 3, TTT_RULE_GRAVITY}, {3, 4, 3, TTT_RULE_GRAVITY},
    {3, 3, 2, TTT_RULE_MISERE},  {3, 3, 3, TTT_RULE_MISERE | TTT_RULE_GRAVITY},
    {3, 3, 3, TTT_RULE_MISERE},  {2, 5, 2, TTT_RULE_EXACT},
    {1, 11, 3, TTT_RULE_EXACT},  {4, 2, 2, TTT_RULE_CUBE | TTT_RULE_MISERE},
};

START_TEST(it_agrees_with_minimax_from_the_start)
{
    ttt_game *game = new_variant(tiny[_i]);
    ttt_solver *solver;
    uint64_t seed = 1;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    for (int round = 0; round < 4; round++)
        for (ttt_reset(game); ttt_outcome(game) == TTT_IN_PROGRESS; play_at_random(game, &seed))
            require_agreement_with_minimax(solver, game);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

static const struct {
    struct variant variant;
    int value;
} empty_boards[] = {
    {{3, 3, 3, TTT_RULE_MISERE}, TTT_VALUE_DRAW},  {{9, 3, 3, TTT_RULE_CUBE}, TTT_VALUE_WIN},
    {{4, 4, 4, TTT_RULE_GRAVITY}, TTT_VALUE_DRAW}, {{5, 5, 4, TTT_RULE_GRAVITY}, TTT_VALUE_DRAW},
    {{4, 6, 4, TTT_RULE_GRAVITY}, TTT_VALUE_LOSS},
};

START_TEST(empty_boards_have_their_published_values)
{
    ttt_game *game = new_variant(empty_boards[_i].variant);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), empty_boards[_i].value);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(only_the_centre_holds_misere_tic_tac_toe)
{
    ttt_game *game = new_variant((struct variant){3, 3, 3, TTT_RULE_MISERE});
    ttt_solver *solver;
    uint8_t values[9];
    REQUIRE(ttt_solver_new(&solver) == TTT_OK && ttt_analyze(solver, game, values, 9) == 9);
    for (int space = 0; space < 9; space++)
        ck_assert_int_eq(values[space], space == 4 ? TTT_VALUE_DRAW : TTT_VALUE_LOSS);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* These boards have more lines than the solver lists. O's open four is on a diagonal, among the
 * last. */
START_TEST(a_threat_is_seen_among_more_lines_than_are_listed)
{
    static const int moves[] = {355, 2840, 356, 2909, 357, 2978, 1400, 3047};
    ttt_game *game =
        new_variant((struct variant){70, 70, 5, _i == 0 ? TTT_RULE_EXACT : TTT_RULE_RENJU});
    ttt_solver *solver;
    int plies;
    for (int i = 0; i < COUNT_OF(moves); i++)
        play(game, moves[i]);
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, &plies), TTT_VALUE_LOSS);
    ck_assert_int_eq(plies, 2);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* Random play on these often leads to a loss that only some moves put off. */
static const struct variant with_slow_losses[] = {
    {5, 5, 4, 0},
    {3, 3, 3, TTT_RULE_MISERE},
    {5, 5, 4, TTT_RULE_EXACT},
    {4, 7, 3, TTT_RULE_EXACT | TTT_RULE_MISERE},
    {6, 7, 4, TTT_RULE_GRAVITY},
    {8, 9, 4, TTT_RULE_GRAVITY},
    {5, 4, 3, TTT_RULE_GRAVITY | TTT_RULE_MISERE},
    {8, 9, 5, TTT_RULE_RENJU},
    {16, 4, 4, TTT_RULE_CUBE},
    {9, 3, 3, TTT_RULE_CUBE | TTT_RULE_MISERE},
};

START_TEST(wherever_the_budget_ends_a_lost_game_is_not_given_up_at_once)
{
    enum { LOSS_IN_TWO = 2 - MINIMAX_WIN };
    ttt_game *game = new_variant(with_slow_losses[_i]);
    ttt_solver *solver;
    uint64_t seed = 1;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    int checked = 0;
    for (int round = 0; round < 300; round++) {
        if (!fill_at_random(game, 4 + round % 5, &seed))
            continue;
        int scores[100], best = score_moves(game, scores), space, plies;
        bool can_give_up = false;
        for (space = 0; space < ttt_space_count(game); space++)
            can_give_up |= scores[space] != UNPLAYABLE && scores[space] <= LOSS_IN_TWO;
        for (int nodes = 1; can_give_up && best < 0 && best > LOSS_IN_TWO && nodes < 40; nodes++) {
            ttt_solver_set(solver, TTT_OPTION_NODES, nodes);
            if (ttt_solve(solver, game, &space, &plies) == TTT_VALUE_UNKNOWN)
                continue;
            REQUIRE(scores[space] > LOSS_IN_TWO);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 30);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_minimax, 0, VARIANT_COUNT + COUNT_OF(unmasked));
    tcase_add_loop_test(tests, it_agrees_with_minimax_from_the_start, 0, COUNT_OF(tiny));
    tcase_add_loop_test(tests, empty_boards_have_their_published_values, 0, COUNT_OF(empty_boards));
    tcase_add_loop_test(tests, a_threat_is_seen_among_more_lines_than_are_listed, 0, 2);
    tcase_add_loop_test(tests, wherever_the_budget_ends_a_lost_game_is_not_given_up_at_once, 0,
                        COUNT_OF(with_slow_losses));
    tcase_add_test(tests, only_the_centre_holds_misere_tic_tac_toe);
}
