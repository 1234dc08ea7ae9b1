/* Whatever the solver says is true under every rule. */
#include "minimax.h"
#include "referee.h"

enum { TINY_TABLE = 256 };

START_TEST(it_agrees_with_minimax)
{
    ttt_game *game = new_variant(variants[_i]);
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_minimax, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, it_agrees_with_minimax_from_the_start, 0, COUNT_OF(tiny));
    tcase_add_loop_test(tests, empty_boards_have_their_published_values, 0, COUNT_OF(empty_boards));
    tcase_add_test(tests, only_the_centre_holds_misere_tic_tac_toe);
}
