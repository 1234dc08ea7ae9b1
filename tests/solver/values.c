/* Whatever the solver says is true. */
#include "minimax.h"

#include <stdlib.h>

enum { MOST_SPACES = 100, NO_TABLE = 1, TINY_TABLE = 256 };

static const int table_sizes[] = {0, TINY_TABLE, NO_TABLE};

static ttt_solver *new_solver(int memory)
{
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    REQUIRE(ttt_solver_set(solver, TTT_OPTION_MEMORY, memory) == TTT_OK);
    return solver;
}

static const struct shape small_shapes[] = {
    {1, 2, 2}, {2, 2, 2}, {1, 9, 2}, {12, 1, 3}, {2, 7, 3}, {7, 2, 3}, {3, 3, 3}, {3, 4, 3},
    {4, 4, 3}, {4, 4, 4}, {3, 6, 4}, {4, 5, 4},  {5, 5, 4}, {6, 6, 4}, {7, 7, 5}, {9, 9, 6},
};

START_TEST(it_agrees_with_minimax_whatever_its_table)
{
    struct shape shape = small_shapes[_i];
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 40; round++) {
        ttt_game *game;
        int rules = round % 3 == 0 ? TTT_RULE_O_STARTS : 0;
        REQUIRE(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, rules, &game) == TTT_OK);
        fill_at_random(game, round == 0 ? 12 : 1 + round % 10, &seed);
        for (int size = 0; size < COUNT_OF(table_sizes); size++) {
            ttt_solver *solver = new_solver(table_sizes[size]);
            require_agreement_with_minimax(solver, game);
            ttt_solver_free(solver);
        }
        ttt_game_free(game);
    }
}
END_TEST

/*
 * Pairings and zones prune most where there is more room than minimax can search. But a false proof
 * shows there too: a position and its moves must agree, and so must a position and its mirror.
 */
START_TEST(a_roomy_position_is_worth_its_best_move)
{
    static const struct {
        struct shape shape;
        int empty_count;
    } cases[] = {{{5, 5, 4}, 20}, {{4, 7, 4}, 20}, {{6, 6, 5}, 30}, {{9, 9, 6}, 45}};
    struct shape shape = cases[_i].shape;
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k), *mirror;
    ttt_solver *solver = new_solver(0);
    uint64_t seed = 7;
    ttt_game_clone(game, &mirror);
    for (int round = 0; round < 12; round++) {
        uint8_t values[MOST_SPACES], mirrored[MOST_SPACES], marks[MOST_SPACES], best = 0;
        int count = ttt_space_count(game), space;
        fill_at_random(game, cases[_i].empty_count, &seed);
        for (space = 0; space < count; space++)
            marks[space] = (uint8_t)ttt_mark_at(game, count - 1 - space);
        REQUIRE(ttt_set_board(mirror, marks, count) == TTT_OK);
        ttt_analyze(solver, game, values, count);
        ttt_analyze(solver, mirror, mirrored, count);
        for (space = 0; space < count; space++) {
            REQUIRE(values[space] != TTT_VALUE_UNKNOWN);
            REQUIRE(values[space] == mirrored[count - 1 - space]);
            best = values[space] > best ? values[space] : best;
        }
        REQUIRE(ttt_solve(solver, game, &space, NULL) == best && values[space] == best);
    }
    ttt_solver_free(solver);
    ttt_game_free(mirror);
    ttt_game_free(game);
}
END_TEST

/* A change that moves a node count has changed the search, and its commit says why. */
static const struct {
    struct shape shape;
    int memory, value, nodes;
} empty_boards[] = {
    {{3, 3, 3}, 0, TTT_VALUE_DRAW, 66},       {{3, 3, 3}, NO_TABLE, TTT_VALUE_DRAW, 117},
    {{4, 4, 4}, 0, TTT_VALUE_DRAW, 8},        {{5, 5, 4}, 0, TTT_VALUE_DRAW, 2369},
    {{5, 5, 4}, 16384, TTT_VALUE_DRAW, 2739}, {{6, 5, 4}, 0, TTT_VALUE_WIN, 421},
    {{8, 8, 4}, 0, TTT_VALUE_WIN, 225},       {{7, 6, 5}, 0, TTT_VALUE_DRAW, 825},
    {{7, 7, 5}, 0, TTT_VALUE_DRAW, 9568},     {{10, 10, 4}, 0, TTT_VALUE_WIN, 235},
    {{15, 15, 4}, 0, TTT_VALUE_WIN, 133},     {{15, 15, 11}, 0, TTT_VALUE_DRAW, 1},
    {{1, 1024, 3}, 0, TTT_VALUE_DRAW, 256},   {{300, 300, 300}, 0, TTT_VALUE_DRAW, 1},
    {{300, 300, 150}, 0, TTT_VALUE_DRAW, 1},
};

START_TEST(empty_boards_have_their_known_values_and_node_counts)
{
    struct shape shape = empty_boards[_i].shape;
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    ttt_solver *solver = new_solver(empty_boards[_i].memory);
    /* Unless it is told to remember, a solver keeps nothing from one call to the next. */
    for (int call = 0; call < (empty_boards[_i].nodes < 10000 ? 2 : 1); call++) {
        ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), empty_boards[_i].value);
        ck_assert_int_eq(ttt_solver_nodes(solver), empty_boards[_i].nodes);
    }
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* Here one question is settled at once, in a round that gives the other only a small share. */
START_TEST(a_question_with_a_small_share_gets_another_round)
{
    static const int moves[] = {58, 42, 2, 53, 22, 3, 55, 60, 27, 63, 46, 37, 56, 59, 40, 33};
    ttt_game *game;
    REQUIRE(ttt_game_new_cube(4, 4, 0, &game) == TTT_OK);
    for (int i = 0; i < COUNT_OF(moves); i++)
        play(game, moves[i]);
    ttt_solver *solver = new_solver(0);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_WIN);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* The same tactics on a board whose lines are all listed, and on one with too many for that. */
START_TEST(short_wins_are_proved_on_big_boards)
{
    int side = _i == 0 ? 15 : 100, centre = side * (side / 2) + side / 2, space, plies;
    ttt_game *game = new_game(side, side, 5);
    ttt_solver *solver = new_solver(0);
    /* X makes two open twos that cross in the centre, while O plays along the top edge. */
    const int moves[] = {centre - 1, 0, centre + 1, 3, centre - side, 7, centre + side, 11};
    for (int i = 0; i < COUNT_OF(moves); i++)
        play(game, moves[i]);
    play(game, centre);
    ck_assert_int_eq(ttt_solve(solver, game, &space, &plies), TTT_VALUE_LOSS);
    ck_assert_int_eq(plies, 4);

    ttt_undo(game);
    ck_assert_int_eq(ttt_solve(solver, game, &space, &plies), TTT_VALUE_WIN);
    ck_assert_int_eq(space, centre);
    ck_assert_int_eq(plies, 5);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_agrees_with_minimax_whatever_its_table, 0,
                        COUNT_OF(small_shapes));
    tcase_add_loop_test(tests, a_roomy_position_is_worth_its_best_move, 0, 4);
    tcase_add_loop_test(tests, empty_boards_have_their_known_values_and_node_counts, 0,
                        COUNT_OF(empty_boards));
    tcase_add_test(tests, a_question_with_a_small_share_gets_another_round);
    tcase_add_loop_test(tests, short_wins_are_proved_on_big_boards, 0, 2);
}
