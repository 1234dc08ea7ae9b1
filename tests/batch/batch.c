/* Batches, against single games. */
#include "support.h"

#include <limits.h>
#include <string.h>

enum { GAMES = 37, MOST_SPACES = 64 };

static void require_same_games(const ttt_batch *batch, ttt_game *const *singles, ttt_game *scratch)
{
    uint8_t boards[GAMES * MOST_SPACES], turns[GAMES], board[MOST_SPACES];
    int each = ttt_space_count(scratch);
    REQUIRE(ttt_batch_boards(batch, boards, (int)sizeof boards) == GAMES * each);
    REQUIRE(ttt_batch_turns(batch, turns, GAMES) == GAMES);
    for (int i = 0; i < GAMES; i++) {
        ttt_get_board(singles[i], board, MOST_SPACES);
        REQUIRE(memcmp(board, boards + (ptrdiff_t)i * each, (size_t)each) == 0);
        REQUIRE(turns[i] == ttt_current_turn(singles[i]));
        REQUIRE(ttt_set_board(scratch, board, each) == TTT_OK);
        uint64_t as_if_set = fingerprint(scratch);
        ttt_reset(scratch);
        REQUIRE(ttt_batch_get(batch, i, scratch) == TTT_OK && fingerprint(scratch) == as_if_set);
    }
}

START_TEST(a_batch_steps_as_single_games_do_even_with_bad_moves)
{
    static const struct shape shapes[] = {{3, 3, 3}, {4, 5, 3}, {1, 40, 17}};
    struct shape shape = shapes[_i];
    ttt_game *start, *scratch, *singles[GAMES];
    ttt_batch *batch;
    ttt_game_new_mnk(shape.rows, shape.cols, shape.k, _i % 2 * TTT_RULE_O_STARTS, &start);
    play(start, 1);
    ttt_game_clone(start, &scratch);
    ck_assert_int_eq(ttt_batch_new(scratch, GAMES, &batch), TTT_OK);
    for (int i = 0; i < GAMES; i++)
        ttt_game_clone(start, &singles[i]);

    uint64_t seed = 1;
    for (int step = 1; step <= 250; step++) {
        int spaces[GAMES], results[GAMES], refused = 0, finished = 0;
        for (int i = 0; i < GAMES; i++)
            spaces[i] = seeded_below(&seed, ttt_space_count(start) + 3) - 2;
        int reported = ttt_batch_step(batch, spaces, results, GAMES);
        for (int i = 0; i < GAMES; i++) {
            int turn = ttt_current_turn(singles[i]);
            int status = spaces[i] == -1 ? TTT_OK : ttt_mark_space(singles[i], spaces[i], turn);
            REQUIRE(results[i] == (status < 0 ? status : ttt_outcome(singles[i])));
            refused += status < 0;
        }
        REQUIRE(reported == refused);
        require_same_games(batch, singles, scratch);
        if (step % 10 != 0)
            continue;
        for (int i = 0; i < GAMES; i++)
            if (ttt_outcome(singles[i]) != TTT_IN_PROGRESS)
                finished += ttt_game_copy(singles[i], start) == TTT_OK;
        REQUIRE(ttt_batch_restart(batch) == finished);
    }
    for (int i = 0; i < GAMES; i++)
        ttt_game_free(singles[i]);
    ttt_game_free(start);
    ttt_game_free(scratch);
    ttt_batch_free(batch);
}
END_TEST

START_TEST(a_player_chooses_in_a_batch_as_in_single_games)
{
    ttt_game *game = new_game(4, 4, 3);
    ttt_player *player = new_player(_i, 1), *twin = new_player(_i, 1);
    ttt_player_set(player, TTT_OPTION_NODES, 50);
    ttt_player_set(twin, TTT_OPTION_NODES, 50);
    ttt_batch *batch;
    ttt_batch_new(game, GAMES, &batch);
    for (int step = 0; step <= 16; step++) {
        int spaces[GAMES], results[GAMES];
        REQUIRE(ttt_batch_choose(batch, player, spaces, GAMES) == TTT_OK);
        for (int i = 0; i < GAMES; i++) {
            ttt_batch_get(batch, i, game);
            REQUIRE(spaces[i] == (ttt_outcome(game) ? -1 : ttt_player_choose(twin, game)));
        }
        REQUIRE(ttt_batch_step(batch, spaces, results, GAMES) == 0);
    }
    ck_assert_int_eq(ttt_batch_restart(batch), GAMES);
    ttt_batch_free(batch);
    ttt_player_free(player);
    ttt_player_free(twin);
    ttt_game_free(game);
}
END_TEST

static int give_up(const ttt_game *game, void *user)
{
    (void)game;
    (void)user;
    return -1;
}

START_TEST(counts_shapes_and_hooks_are_checked)
{
    ttt_game *game = game_after(3, 3, 3, "0"), *over = game_after(1, 3, 2, "0 2 1");
    ttt_player *quitter;
    ttt_batch *batch;
    int spaces[3] = {4, 4, 4}, results[3];
    uint8_t bytes[11];
    ttt_player_new_custom(give_up, NULL, 1, &quitter);
    ck_assert_int_eq(ttt_batch_new(over, 2, &batch), TTT_ERR_GAME_OVER);
    ck_assert_int_eq(ttt_batch_new(game, INT_MAX / 9 + 1, &batch), TTT_ERR_SIZE);
    ck_assert_ptr_null(batch);

    ck_assert_int_eq(ttt_batch_new(game, 2, &batch), TTT_OK);
    for (int count = 1; count <= 3; count += 2) {
        ck_assert_int_eq(ttt_batch_step(batch, spaces, results, count), TTT_ERR_SIZE);
        ck_assert_int_eq(ttt_batch_choose(batch, quitter, spaces, count), TTT_ERR_SIZE);
    }
    ck_assert_int_eq(ttt_batch_choose(batch, quitter, spaces, 2), TTT_ERR_HOOK);
    ck_assert_int_eq(ttt_batch_get(batch, 2, game), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_batch_get(batch, 0, over), TTT_ERR_SIZE);
    memset(bytes, 7, sizeof bytes);
    ck_assert_int_eq(ttt_batch_turns(batch, bytes, 1), 2);
    ck_assert_mem_eq(bytes, "\2\7", 2);
    ck_assert_int_eq(ttt_batch_boards(batch, bytes, 10), 18);
    ck_assert_mem_eq(bytes, "\1\0\0\0\0\0\0\0\0\1\7", 11);
    ttt_batch_free(batch);
    ttt_player_free(quitter);
    ttt_game_free(game);
    ttt_game_free(over);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_batch_steps_as_single_games_do_even_with_bad_moves, 0, 3);
    tcase_add_loop_test(tests, a_player_chooses_in_a_batch_as_in_single_games, 0,
                        TTT_PLAYER_MCTS + 1);
    tcase_add_test(tests, counts_shapes_and_hooks_are_checked);
}
