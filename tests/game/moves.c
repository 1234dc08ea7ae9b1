/* Turns, refusals, wins, draws and undo. */
#include "support.h"

#include <stdlib.h>

START_TEST(sides_alternate_from_the_one_that_starts)
{
    int first = _i == 0 ? TTT_X : TTT_O;
    ttt_game *game;
    ck_assert_int_eq(ttt_game_new_mnk(3, 3, 3, _i * TTT_RULE_O_STARTS, &game), TTT_OK);
    for (int round = 0; round < 2; round++) {
        for (int space = 0, mark = first; space < 5; space++, mark = TTT_X + TTT_O - mark) {
            ck_assert_int_eq(ttt_current_turn(game), mark);
            ck_assert_int_eq(ttt_mark_space(game, space, mark), TTT_OK);
            ck_assert_int_eq(ttt_mark_at(game, space), mark);
        }
        ck_assert_int_eq(ttt_reset(game), TTT_OK);
    }
    ttt_game_free(game);
}
END_TEST

/* Each move is wrong in every later way too, which pins the order of the checks. */
static const struct {
    const char *moves;
    int space, mark, status;
} refusals[] = {
    {"0 3 1 4 2", -1, 7, TTT_ERR_GAME_OVER},
    {"0 3 1 4 2", 5, TTT_O, TTT_ERR_GAME_OVER},
    {"0 1 2 4 3 5 7 6 8", 0, TTT_O, TTT_ERR_GAME_OVER},
    {"4", 9, TTT_EMPTY, TTT_ERR_MARK},
    {"4", 4, 3, TTT_ERR_MARK},
    {"4", 0, -1, TTT_ERR_MARK},
    {"4", 0, 256 + TTT_O, TTT_ERR_MARK},
    {"4", 9, TTT_X, TTT_ERR_TURN},
    {"", 0, TTT_O, TTT_ERR_TURN},
    {"4", 9, TTT_O, TTT_ERR_SPACE},
    {"4", -1, TTT_O, TTT_ERR_SPACE},
    {"4", 4, TTT_O, TTT_ERR_OCCUPIED},
};

START_TEST(a_refused_move_names_its_first_fault_and_changes_nothing)
{
    ttt_game *game = game_after(3, 3, 3, refusals[_i].moves);
    uint64_t before = fingerprint(game);
    ck_assert_int_eq(ttt_mark_space(game, refusals[_i].space, refusals[_i].mark),
                     refusals[_i].status);
    ck_assert_uint_eq(fingerprint(game), before);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_full_board_without_a_line_is_a_draw)
{
    ttt_game *game = game_after(3, 3, 3, "0 1 2 4 3 5 7 6 8");
    ck_assert_int_eq(ttt_outcome(game), TTT_DRAW);
    ck_assert_int_eq(ttt_winner(game), TTT_EMPTY);
    ck_assert_int_eq(ttt_current_turn(game), TTT_EMPTY);
    ck_assert_int_eq(ttt_winning_spaces(game, NULL, 0), 0);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_line_on_the_last_space_is_a_win)
{
    ttt_game *game = game_after(3, 3, 3, "0 1 2 3 4 5 7 6 8");
    ck_assert_int_eq(ttt_outcome(game), TTT_X_WON);
    ck_assert_int_eq(ttt_winner(game), TTT_X);
    ck_assert_int_eq(ttt_undo(game), 8);
    ck_assert_int_eq(ttt_outcome(game), TTT_IN_PROGRESS);
    ck_assert_int_eq(ttt_current_turn(game), TTT_X);
    ttt_game_free(game);
}
END_TEST

/* The other side fills spaces off the line. It has one mark too few to win, as `side` starts. */
static void require_win_on(struct shape shape, int line, int side)
{
    ttt_game *game;
    int rules = side == TTT_O ? TTT_RULE_O_STARTS : 0, spaces[TTT_MAX_SIDE], won[TTT_MAX_SIDE];
    REQUIRE(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, rules, &game) == TTT_OK);
    REQUIRE(ttt_line_spaces(game, line, spaces, TTT_MAX_SIDE) == shape.k);
    for (int i = 0, spare = 0, skipped = 0; i < shape.k; i++) {
        play(game, spaces[i]);
        for (; skipped < shape.k && spare == spaces[skipped]; skipped++)
            spare++;
        if (i < shape.k - 1)
            play(game, spare++);
    }
    REQUIRE(ttt_winner(game) == side && ttt_outcome(game) == side);
    REQUIRE(ttt_line_factors(game, line, side) == shape.k);
    REQUIRE(ttt_winning_spaces(game, won, TTT_MAX_SIDE) == shape.k);
    for (int i = 0; i < shape.k; i++)
        REQUIRE(won[i] == spaces[i]);
    ttt_game_free(game);
}

static const struct shape small_shapes[] = {{3, 3, 3}, {1, 5, 3},   {5, 1, 2},   {2, 2, 2},
                                            {4, 7, 4}, {15, 15, 5}, {18, 19, 17}};

START_TEST(each_side_wins_on_every_line)
{
    struct shape shape = small_shapes[_i];
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    for (int line = 0; line < ttt_line_count(game); line++)
        for (int side = TTT_X; side <= TTT_O; side++)
            require_win_on(shape, line, side);
    ttt_game_free(game);
}
END_TEST

/* Around the sides where 2^k outgrows a word, and where k outgrows a counter. */
static const int long_sides[] = {63, 64, 65, 127, 128, 129, 255, 256, 257, 300, 1024};

START_TEST(long_lines_win_in_every_direction)
{
    int n = long_sides[_i], lines[] = {0, n - 1, n, 2 * n - 1, 2 * n, 2 * n + 1};
    for (int i = 0; i < COUNT_OF(lines); i++)
        for (int side = TTT_X; side <= TTT_O; side++)
            require_win_on((struct shape){n, n, n}, lines[i], side);
}
END_TEST

struct census {
    int games[TTT_DRAW + 1];
    int positions;
    char seen[19683];
};

static void walk(ttt_game *game, struct census *census)
{
    int code = 0, spaces[9], count = ttt_legal_spaces(game, spaces, 9);
    for (int space = 0; space < 9; space++)
        code = 3 * code + ttt_mark_at(game, space);
    census->positions += !census->seen[code];
    census->seen[code] = 1;
    census->games[ttt_outcome(game)]++;
    for (int i = 0; i < count; i++) {
        play(game, spaces[i]);
        walk(game, census);
        REQUIRE(ttt_undo(game) == spaces[i]);
    }
}

START_TEST(play_and_set_board_agree_on_all_of_3x3)
{
    struct census *census = calloc(1, sizeof *census);
    ttt_game *game = new_game(3, 3, 3);
    walk(game, census);
    ck_assert_int_eq(ttt_undo(game), TTT_ERR_NO_HISTORY);
    ck_assert_int_eq(census->games[TTT_X_WON], 131184);
    ck_assert_int_eq(census->games[TTT_O_WON], 77904);
    ck_assert_int_eq(census->games[TTT_DRAW], 46080); /* 255,168 in all */
    ck_assert_int_eq(census->positions, 5478);

    for (int code = 0; code < COUNT_OF(census->seen); code++) {
        uint8_t marks[9];
        for (int space = 8, rest = code; space >= 0; space--, rest /= 3)
            marks[space] = (uint8_t)(rest % 3);
        uint64_t before = fingerprint(game);
        REQUIRE(ttt_set_board(game, marks, 9) ==
                (census->seen[code] ? TTT_OK : TTT_ERR_UNREACHABLE));
        REQUIRE(census->seen[code] || fingerprint(game) == before);
    }
    ttt_game_free(game);
    free(census);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, sides_alternate_from_the_one_that_starts, 0, 2);
    tcase_add_loop_test(tests, a_refused_move_names_its_first_fault_and_changes_nothing, 0,
                        COUNT_OF(refusals));
    tcase_add_test(tests, a_full_board_without_a_line_is_a_draw);
    tcase_add_test(tests, a_line_on_the_last_space_is_a_win);
    tcase_add_loop_test(tests, each_side_wins_on_every_line, 0, COUNT_OF(small_shapes));
    tcase_add_loop_test(tests, long_lines_win_in_every_direction, 0, COUNT_OF(long_sides));
    tcase_add_test(tests, play_and_set_board_agree_on_all_of_3x3);
}
