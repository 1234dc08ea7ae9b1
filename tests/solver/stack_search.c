/* The search over masks, against the proof-number search in whose place it answers. */
#include "minimax.h"
#include "referee.h"
#include "rig.h"

enum { GRAVITY = TTT_RULE_GRAVITY, ROOMY_TABLE = 1 << 20 };

/* Odd and even sides, boards that fill the word, and directions in which no line fits. */
static const struct variant stacked[] = {
    {6, 7, 4, GRAVITY},  {5, 5, 4, GRAVITY},  {7, 6, 4, GRAVITY | TTT_RULE_O_STARTS},
    {8, 8, 4, GRAVITY},  {7, 9, 5, GRAVITY},  {8, 8, 7, GRAVITY},
    {4, 4, 4, GRAVITY},  {4, 4, 3, GRAVITY},  {3, 5, 3, GRAVITY},
    {2, 32, 4, GRAVITY}, {21, 3, 4, GRAVITY}, {64, 1, 2, GRAVITY},
    {3, 3, 2, GRAVITY},
};

/* Stopping and starting again must lose nothing, so the nodes come in doubling rounds. */
static void require_same_answer(struct ttt__prover *fast, struct ttt__prover *plain,
                                struct ttt__question question)
{
    int space = -1;
    enum ttt__verdict verdict = TTT__UNSETTLED;
    for (int64_t nodes = 1; verdict == TTT__UNSETTLED; nodes *= 2)
        verdict = ttt__prove(fast, question, nodes, &space);
    REQUIRE(verdict == prove_plainly(plain, question, INT64_MAX));
    if (space >= 0) {
        REQUIRE(ttt__is_legal(plain->scanner.shape, plain->scanner.position, space));
        const struct ttt__position *position = plain->scanner.position;
        bool attacks = position->turn == question.attacker;
        ttt__prover_play(plain, space);
        REQUIRE(position->outcome == TTT_IN_PROGRESS
                    ? prove_plainly(plain, question, INT64_MAX) == TTT__FAILS
                    : (position->outcome == question.attacker) == attacks);
        ttt__prover_take_back(plain, space);
    }
}

START_TEST(every_question_gets_the_answer_of_the_plain_search)
{
    static const size_t tables[] = {ROOMY_TABLE, ROOMY_TABLE, 256, 0};
    ttt_game *game = new_variant(stacked[_i]);
    uint64_t seed = (uint64_t)_i;
    int space_count = ttt_space_count(game), compared = 0;
    for (int round = 0; round < 40; round++) {
        int empty_count = 8 + round % 11;
        if (!fill_at_random(game, empty_count, &seed))
            continue;
        struct rig fast, plain;
        set_up(&fast, game, tables[round % COUNT_OF(tables)]);
        set_up(&plain, game, ROOMY_TABLE);
        REQUIRE(ttt__stack_search().bytes(&game->shape) > 0);
        /* In either order, each question meets the bounds that the others left in the table. */
        for (int i = 0; i < empty_count && i < space_count - game->position->mark_count; i++) {
            int horizon = round % 8 < 4 ? space_count - i : game->position->mark_count + 1 + i;
            for (int attacker = TTT_X; attacker <= TTT_O; attacker++)
                require_same_answer(&fast.prover, &plain.prover,
                                    (struct ttt__question){attacker, horizon});
        }
        free(fast.call.memory);
        free(plain.call.memory);
        compared++;
    }
    ck_assert_int_gt(compared, 20);
    ttt_game_free(game);
}
END_TEST

START_TEST(it_agrees_with_minimax)
{
    ttt_game *game = new_variant(stacked[_i]);
    ttt_solver *solver;
    uint64_t seed = 7;
    int compared = 0;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    for (int round = 0; round < 40; round++) {
        if (!fill_at_random(game, 2 + round % 10, &seed))
            continue;
        require_agreement_with_minimax(solver, game);
        compared++;
    }
    ck_assert_int_gt(compared, 20);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(other_rules_and_larger_boards_are_left_to_the_plain_search)
{
    static const struct variant others[] = {{6, 7, 4, 0},
                                            {5, 13, 4, GRAVITY},
                                            {6, 7, 4, GRAVITY | TTT_RULE_MISERE},
                                            {6, 7, 4, GRAVITY | TTT_RULE_EXACT}};
    ttt_game *game = new_variant(others[_i]);
    REQUIRE(ttt__stack_search().bytes(&game->shape) == 0);
    ttt_game_free(game);
}
END_TEST

/* The values are Tromp's. The nodes are pinned, and the same on every platform. */
static const struct {
    struct variant variant;
    int value, nodes;
} empty_boards[] = {{{5, 6, 4, GRAVITY}, TTT_VALUE_DRAW, 295416},
                    {{4, 7, 4, GRAVITY}, TTT_VALUE_DRAW, 248755},
                    {{4, 6, 4, GRAVITY}, TTT_VALUE_LOSS, 29988}};

START_TEST(a_proof_takes_just_its_nodes_and_fewer_give_no_guess)
{
    ttt_game *game = new_variant(empty_boards[_i].variant);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    for (int nodes = 1; nodes < empty_boards[_i].nodes; nodes *= 5) {
        ttt_solver_set(solver, TTT_OPTION_NODES, nodes);
        ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_UNKNOWN);
        ck_assert_int_eq(ttt_solver_nodes(solver), nodes);
    }
    ttt_solver_set(solver, TTT_OPTION_NODES, empty_boards[_i].nodes);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), empty_boards[_i].value);
    ck_assert_int_eq(ttt_solver_nodes(solver), empty_boards[_i].nodes);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_question_gets_the_answer_of_the_plain_search, 0,
                        COUNT_OF(stacked));
    tcase_add_loop_test(tests, it_agrees_with_minimax, 0, COUNT_OF(stacked));
    tcase_add_loop_test(tests, other_rules_and_larger_boards_are_left_to_the_plain_search, 0, 4);
    tcase_add_loop_test(tests, a_proof_takes_just_its_nodes_and_fewer_give_no_guess, 0,
                        COUNT_OF(empty_boards));
}
