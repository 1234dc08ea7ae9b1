/* BEST plays perfectly wherever it can prove a result. */
#include "minimax.h"

#include <stdlib.h>

enum { MOST_SPACES = 100, POSITION_CODES_3X3 = 19683 };

static void require_perfect_move(ttt_player *player, ttt_game *game)
{
    int scores[MOST_SPACES], best = score_moves(game, scores);
    int space = ttt_player_choose(player, game);
    REQUIRE(ttt_mark_at(game, space) == TTT_EMPTY && scores[space] == best);
}

START_TEST(every_3x3_position_is_played_perfectly_in_2048_bytes)
{
    static unsigned char memory[1 + TTT_PLAYER_BYTES_3X3];
    ttt_game *game = new_game(3, 3, 3);
    ttt_player *player;
    int bytes = ttt_player_bytes(TTT_PLAYER_BEST, game), positions = 0;
    ck_assert_int_le(bytes, TTT_PLAYER_BYTES_3X3);
    ck_assert_int_eq(ttt_player_init(memory + 1, (size_t)bytes, TTT_PLAYER_BEST, 1, &player), 0);
    for (int code = 0; code < POSITION_CODES_3X3; code++) {
        uint8_t marks[9];
        for (int space = 0, rest = code; space < 9; space++, rest /= 3)
            marks[space] = (uint8_t)(rest % 3);
        if (ttt_set_board(game, marks, 9) == TTT_OK && ttt_outcome(game) == TTT_IN_PROGRESS) {
            require_perfect_move(player, game);
            positions++;
        }
    }
    ck_assert_int_eq(positions, 4520);
    ttt_game_free(game);
}
END_TEST

static const struct shape shapes[] = {{3, 4, 3}, {2, 7, 3}, {4, 4, 4},
                                      {5, 5, 4}, {7, 7, 5}, {9, 9, 6}};

START_TEST(endings_on_other_shapes_are_played_perfectly)
{
    ttt_game *game = new_game(shapes[_i].rows, shapes[_i].cols, shapes[_i].k);
    ttt_player *player = new_player(TTT_PLAYER_BEST, 2);
    uint64_t seed = 3;
    for (int round = 0; round < 30; round++) {
        fill_at_random(game, 1 + round % 10, &seed);
        require_perfect_move(player, game);
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* On 3x3 a corner leaves one safe reply, where the centre and an edge leave four. */
START_TEST(a_drawn_game_gets_the_most_testing_move_and_the_seed_picks_which)
{
    ttt_game *game = new_game(3, 3, 3);
    int seen = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        ttt_player *player = new_player(TTT_PLAYER_BEST, seed);
        seen |= 1 << ttt_player_choose(player, game);
        ttt_player_free(player);
    }
    ck_assert_int_eq(seen, 1 << 0 | 1 << 2 | 1 << 6 | 1 << 8);
    ttt_game_free(game);
}
END_TEST

/* Plays where its open lines are fullest, which is what a defence must keep up with. */
static int attack(const ttt_game *game, void *seed)
{
    int mark = ttt_current_turn(game), k = ttt_line_length(game), best = -1;
    int64_t weights[MOST_SPACES] = {0};
    for (int line = 0; line < ttt_line_count(game); line++) {
        int spaces[MOST_SPACES], own = ttt_line_factors(game, line, mark);
        int64_t weight = (int64_t)(2 + seeded_below(seed, 3)) << own;
        ttt_line_spaces(game, line, spaces, k);
        for (int i = 0; i < k && own + ttt_line_factors(game, line, TTT_EMPTY) == k; i++)
            weights[spaces[i]] += own == k - 1 ? INT32_MAX : weight;
    }
    for (int space = 0; space < ttt_space_count(game); space++)
        if (ttt_mark_at(game, space) == TTT_EMPTY && (best < 0 || weights[space] > weights[best]))
            best = space;
    return best;
}

START_TEST(n_in_a_row_on_n_by_n_is_never_lost_on_any_budget)
{
    static const int sides[] = {4, 5, 6, 10}, budgets[] = {1, 10, 30, 100, 0};
    int side = sides[_i];
    uint64_t seed = 5;
    ttt_game *game = new_game(side, side, side);
    size_t bytes = (size_t)ttt_player_bytes(TTT_PLAYER_BEST, game);
    void *memory = malloc(bytes);
    ttt_player *best, *attacker;
    REQUIRE(ttt_player_init(memory, bytes, TTT_PLAYER_BEST, 1, &best) == TTT_OK);
    REQUIRE(ttt_player_new_custom(attack, &seed, 0, &attacker) == TTT_OK);
    for (int i = 0; i < COUNT_OF(budgets); i++) {
        ttt_player_set(best, TTT_OPTION_NODES, budgets[i]);
        for (int round = 0; round < (budgets[i] > 0 ? 10 : 1); round++) {
            ttt_reset(game);
            REQUIRE(play_out(game, best, attacker) != TTT_O_WON);
            ttt_reset(game);
            REQUIRE(play_out(game, attacker, best) != TTT_X_WON);
        }
    }
    ttt_player_free(attacker);
    free(memory);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_proved_win_is_converted_though_its_length_is_out_of_reach)
{
    ttt_game *game = new_game(8, 8, 4);
    ttt_player *winner = new_player(TTT_PLAYER_BEST, 1), *loser = new_player(TTT_PLAYER_BEST, 2);
    ttt_player_set(winner, TTT_OPTION_NODES, 4000);
    ttt_player_set(loser, TTT_OPTION_NODES, 3000);
    ck_assert_int_eq(play_out(game, winner, loser), TTT_X_WON);
    ttt_player_free(loser);
    ttt_player_free(winner);
    ttt_game_free(game);
}
END_TEST

/* The budgets run from one in which only part of the value is proved to one that proves it all. */
START_TEST(a_move_that_is_proved_safe_beats_one_that_is_not)
{
    ttt_game *game = game_after(5, 5, 4, _i == 0 ? "12" : "12 6");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    ttt_solver *solver;
    uint8_t values[25];
    REQUIRE(ttt_solver_new(&solver) == TTT_OK && ttt_analyze(solver, game, values, 25) == 25);
    for (int nodes = _i == 0 ? 4000 : 500; nodes < 12000; nodes += nodes / 4) {
        ttt_player_set(player, TTT_OPTION_NODES, nodes);
        REQUIRE(values[ttt_player_choose(player, game)] == TTT_VALUE_DRAW);
    }
    ttt_solver_free(solver);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static int stop_after(int64_t nodes, void *most_nodes)
{
    return nodes >= *(const int *)most_nodes;
}

/* X has an open three, which O must stop now, on a board that is too open to prove. */
START_TEST(work_that_only_the_hook_ends_still_gives_a_good_move)
{
    int side = _i == 0 ? 8 : 15, left = 3 * side + 2, most_nodes = 20000;
    ttt_game *game = new_game(side, side, 5);
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    const int moves[] = {left + 1, left + side + 1, left + 2, left + side + 2, left + 3};
    for (int i = 0; i < COUNT_OF(moves); i++)
        play(game, moves[i]);
    ttt_player_set(player, TTT_OPTION_NODES, INT64_MAX);
    ttt_player_set_progress(player, stop_after, &most_nodes);
    int space = ttt_player_choose(player, game);
    ck_assert(space == left || space == left + 4);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_3x3_position_is_played_perfectly_in_2048_bytes);
    tcase_add_loop_test(tests, endings_on_other_shapes_are_played_perfectly, 0, COUNT_OF(shapes));
    tcase_add_test(tests, a_drawn_game_gets_the_most_testing_move_and_the_seed_picks_which);
    tcase_add_loop_test(tests, n_in_a_row_on_n_by_n_is_never_lost_on_any_budget, 0, 4);
    tcase_add_test(tests, a_proved_win_is_converted_though_its_length_is_out_of_reach);
    tcase_add_loop_test(tests, a_move_that_is_proved_safe_beats_one_that_is_not, 0, 2);
    tcase_add_loop_test(tests, work_that_only_the_hook_ends_still_gives_a_good_move, 0, 2);
}
