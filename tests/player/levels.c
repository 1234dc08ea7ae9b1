/* What each level promises. tests/bench/selfplay.c measures how strong they are. */
#include "support.h"

#include <stdbool.h>
#include <stdlib.h>

static ttt_player *player_at(int level, uint64_t seed)
{
    ttt_player *player = new_player(TTT_PLAYER_BEST, seed);
    REQUIRE(ttt_player_set(player, TTT_OPTION_LEVEL, level) == TTT_OK);
    return player;
}

START_TEST(every_level_takes_a_win_and_from_the_third_it_blocks)
{
    ttt_game *to_win = game_showing("XX./OO./...", 3), *to_block = game_showing("XX./O../...", 3);
    ttt_player *player = player_at(_i, 1);
    int blocks = 0;
    for (int round = 0; round < 200; round++) {
        REQUIRE(ttt_player_choose(player, to_win) == 2);
        blocks += ttt_player_choose(player, to_block) == 2;
    }
    ck_assert(_i >= 3 ? blocks == 200 : blocks > 80 && blocks < 200);
    ttt_player_free(player);
    ttt_game_free(to_block);
    ttt_game_free(to_win);
}
END_TEST

START_TEST(each_level_loses_less_at_tic_tac_toe_and_only_the_top_never_does)
{
    ttt_game *game = new_game(3, 3, 3);
    ttt_player *best = player_at(10, 1);
    for (int level = 1, most = 1000; level <= 10; level++) {
        ttt_player *player = player_at(level, 2);
        int losses = 0;
        /* Both sides count: as O alone, the first three levels all lose nearly every game. */
        for (int round = 0; round < 500; round++) {
            ttt_reset(game);
            losses += play_out(game, best, player) == TTT_X_WON;
            ttt_reset(game);
            losses += play_out(game, player, best) == TTT_O_WON;
        }
        ck_assert_msg(losses < most && (losses == 0) == (level == 10), "level %d lost %d", level,
                      losses);
        most = losses;
        ttt_player_free(player);
    }
    ttt_player_free(best);
    ttt_game_free(game);
}
END_TEST

static bool is_near_a_mark(const ttt_game *game, int space)
{
    for (int other = 0; other < 225; other++)
        if (ttt_mark_at(game, other) != TTT_EMPTY && abs(other / 15 - space / 15) <= 4 &&
            abs(other % 15 - space % 15) <= 4)
            return true;
    return false;
}

START_TEST(no_level_strays_from_the_marks)
{
    ttt_player *player = player_at(_i, 1);
    ttt_player_set(player, TTT_OPTION_NODES, 300);
    for (int round = 0; round < 5; round++) {
        ttt_game *game = game_after(15, 15, 5, round == 0 ? "0" : "112");
        while (ttt_outcome(game) == TTT_IN_PROGRESS) {
            int space = ttt_player_choose(player, game);
            REQUIRE(is_near_a_mark(game, space));
            play(game, space);
        }
        ttt_game_free(game);
    }
    ttt_player_free(player);
}
END_TEST

START_TEST(the_first_level_reads_the_largest_cube)
{
    ttt_game *game;
    ttt_player *player = player_at(1, 1);
    REQUIRE(ttt_game_new_cube(32, 4, 0, &game) == TTT_OK);
    play(game, 16912);
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ck_assert_int_ne(ttt_player_info(player, TTT_INFO_SCORE), 501); /* that of a blind move */
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_level_is_from_one_to_ten_for_every_kind)
{
    ttt_player *player = new_player(_i, 1);
    ck_assert_int_eq(ttt_player_set(player, TTT_OPTION_LEVEL, 0), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_set(player, TTT_OPTION_LEVEL, 11), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_set(player, TTT_OPTION_LEVEL, 1), TTT_OK);
    ttt_player_free(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_level_takes_a_win_and_from_the_third_it_blocks, 1, 11);
    tcase_add_test(tests, each_level_loses_less_at_tic_tac_toe_and_only_the_top_never_does);
    tcase_add_loop_test(tests, no_level_strays_from_the_marks, 1, 11);
    tcase_add_test(tests, the_first_level_reads_the_largest_cube);
    tcase_add_loop_test(tests, a_level_is_from_one_to_ten_for_every_kind, 0, TTT_PLAYER_MCTS + 1);
}
