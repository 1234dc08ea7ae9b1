/* Making, copying, setting and reading games. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    int rows, cols, k, rules, status;
} requests[] = {
    {1, 2, 2, 0, TTT_OK},
    {2, 1, 2, TTT_RULE_O_STARTS, TTT_OK},
    {1024, 1, 1024, 0, TTT_OK},
    {1, 1024, 2, 0, TTT_OK},
    {1, 1, 1, 0, TTT_ERR_SIZE},
    {0, 3, 3, 0, TTT_ERR_SIZE},
    {3, 0, 3, 0, TTT_ERR_SIZE},
    {3, 4, 5, 0, TTT_ERR_SIZE},
    {3, 3, 1, 0, TTT_ERR_SIZE},
    {1025, 3, 3, 0, TTT_ERR_SIZE},
    {3, 1025, 3, 0, TTT_ERR_SIZE},
    {-3, -3, 3, 0, TTT_ERR_SIZE},
    {65536, 65536, 5, 0, TTT_ERR_SIZE},
    {3, 3, 3, 128, TTT_ERR_UNSUPPORTED},
    {3, 3, 2, TTT_RULE_CARO | TTT_RULE_EXACT | TTT_RULE_O_STARTS, TTT_OK},
    {6, 7, 4, TTT_RULE_CARO | TTT_RULE_GRAVITY, TTT_ERR_UNSUPPORTED},
    {6, 7, 4, TTT_RULE_CARO | TTT_RULE_MISERE, TTT_ERR_UNSUPPORTED},
    {15, 15, 5, TTT_RULE_CARO | TTT_RULE_RENJU, TTT_ERR_UNSUPPORTED},
    {1, 5, 5, TTT_RULE_RENJU | TTT_RULE_O_STARTS, TTT_OK},
    {15, 15, 4, TTT_RULE_RENJU, TTT_ERR_SIZE},
    {15, 15, 5, TTT_RULE_RENJU | TTT_RULE_EXACT, TTT_ERR_UNSUPPORTED},
    {15, 15, 5, TTT_RULE_RENJU | TTT_RULE_MISERE, TTT_ERR_UNSUPPORTED},
    {25, 5, 5, TTT_RULE_RENJU | TTT_RULE_CUBE, TTT_ERR_UNSUPPORTED},
    {6, 7, 4, TTT_RULE_MISERE | TTT_RULE_EXACT | TTT_RULE_GRAVITY | TTT_RULE_O_STARTS, TTT_OK},
    {1024, 32, 32, TTT_RULE_CUBE | TTT_RULE_MISERE, TTT_OK},
    {16, 4, 4, TTT_RULE_CUBE | TTT_RULE_GRAVITY, TTT_ERR_UNSUPPORTED},
    {16, 4, 4, TTT_RULE_CUBE | TTT_RULE_EXACT, TTT_ERR_UNSUPPORTED},
    {12, 4, 4, TTT_RULE_CUBE, TTT_ERR_SIZE},
    {9, 3, 4, TTT_RULE_CUBE, TTT_ERR_SIZE},
    {3, 3, 3, -1, TTT_ERR_UNSUPPORTED},
};

START_TEST(a_shape_is_taken_only_within_the_limits)
{
    int rows = requests[_i].rows, cols = requests[_i].cols, k = requests[_i].k;
    ttt_game *game = (ttt_game *)&rows;
    ck_assert_int_eq(ttt_game_new_mnk(rows, cols, k, requests[_i].rules, &game),
                     requests[_i].status);
    if (requests[_i].status != TTT_OK) {
        ck_assert_ptr_null(game);
        ck_assert_int_eq(ttt_game_bytes(rows, cols, k, requests[_i].rules), requests[_i].status);
        return;
    }
    ck_assert_int_eq(ttt_rows(game), rows);
    ck_assert_int_eq(ttt_cols(game), cols);
    ck_assert_int_eq(ttt_line_length(game), k);
    ck_assert_int_eq(ttt_rules(game), requests[_i].rules);
    ck_assert_int_eq(ttt_space_at(game, rows - 1, cols - 1), ttt_space_count(game) - 1);
    ck_assert_int_eq(ttt_space_at(game, rows, 0), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_space_at(game, 0, cols), TTT_ERR_SPACE);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_game_stays_within_its_promised_size)
{
    ck_assert_int_le(ttt_game_bytes(3, 3, 3, 0), TTT_GAME_BYTES_3X3);
    for (int k = 2; k <= 15; k++)
        ck_assert_int_le(ttt_game_bytes(15, 15, k, 0), 8192);
    for (int side = 300; side <= TTT_MAX_SIDE; side += TTT_MAX_SIDE - 300)
        for (int k = 2; k <= side; k++)
            REQUIRE(ttt_game_bytes(side, side, k, 0) <= 32 * side * side);
}
END_TEST

START_TEST(a_game_keeps_to_the_callers_memory_at_any_alignment)
{
    static const struct shape shapes[] = {{3, 3, 3}, {4, 5, 3}, {2, 40, 17}, {2, 140, 129}};
    struct shape shape = shapes[_i];
    size_t bytes = (size_t)ttt_game_bytes(shape.rows, shape.cols, shape.k, 0);
    for (uint64_t offset = 1, seed = 1; offset <= 32; offset++) {
        unsigned char *block = memset(malloc(bytes + 64), 0xA5, bytes + 64), *at = block + offset;
        ttt_game *game;
        REQUIRE(ttt_game_init(at, bytes - 1, shape.rows, shape.cols, shape.k, 0, &game) ==
                TTT_ERR_MEMORY);
        REQUIRE(game == NULL);
        REQUIRE(ttt_game_init(at, bytes, shape.rows, shape.cols, shape.k, 0, &game) == TTT_OK);
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            play_at_random(game, &seed);
        ttt_game_free(game);
        REQUIRE(at[-1] == 0xA5 && at[bytes] == 0xA5);
        free(block);
    }
}
END_TEST

START_TEST(a_clone_and_a_copy_are_whole_and_apart)
{
    ttt_game *game = game_showing("X../.O./...", 3), *clone,
             *copy = game_after(3, 3, 3, "8 7 6 5 4");
    play(game, 1);
    play(game, 5);
    uint64_t original = fingerprint(game);
    ck_assert_int_eq(ttt_game_clone(game, &clone), TTT_OK);
    ck_assert_int_eq(ttt_game_copy(copy, game), TTT_OK);
    ck_assert_int_eq(ttt_game_copy(game, game), TTT_OK);
    ck_assert_uint_eq(fingerprint(game), original);
    ttt_game_free(game);

    ck_assert_uint_eq(fingerprint(clone), original);
    ck_assert_int_eq(ttt_undo(clone), 5);
    ck_assert_int_eq(ttt_undo(clone), 1);
    ck_assert_int_eq(ttt_undo(clone), TTT_ERR_NO_HISTORY);
    ck_assert_uint_eq(fingerprint(copy), original);
    ck_assert_int_eq(ttt_reset(copy), TTT_OK);
    play(copy, 4);
    ck_assert_int_eq(ttt_undo(copy), 4);
    ttt_game_free(clone);
    ttt_game_free(copy);
}
END_TEST

START_TEST(a_copy_needs_the_same_shape_and_rules)
{
    ttt_game *game = game_after(3, 4, 3, "5"), *other;
    ttt_game_new_mnk(3 + (_i == 0), 4 + (_i == 1), 3 + (_i == 2), _i == 3, &other);
    uint64_t before = fingerprint(other);
    ck_assert_int_eq(ttt_game_copy(other, game), TTT_ERR_SIZE);
    ck_assert_uint_eq(fingerprint(other), before);
    ttt_game_free(game);
    ttt_game_free(other);
}
END_TEST

/* One row, as digits, with k = 3. */
static const struct {
    const char *marks;
    int rules, status, turn, outcome;
} boards[] = {
    {"12000000000", 0, TTT_OK, TTT_X, TTT_IN_PROGRESS},
    {"12000000000", TTT_RULE_O_STARTS, TTT_OK, TTT_O, TTT_IN_PROGRESS},
    {"20000000000", TTT_RULE_O_STARTS, TTT_OK, TTT_X, TTT_IN_PROGRESS},
    {"12121212121", 0, TTT_OK, TTT_EMPTY, TTT_DRAW},
    {"11111022022", 0, TTT_OK, TTT_EMPTY, TTT_X_WON},
    {"22201101000", 0, TTT_OK, TTT_EMPTY, TTT_O_WON},
    {"20000000000", 0, TTT_ERR_UNREACHABLE, 0, 0},
    {"11000000000", 0, TTT_ERR_UNREACHABLE, 0, 0},
    {"11102220000", 0, TTT_ERR_UNREACHABLE, 0, 0},
    {"11102202000", 0, TTT_ERR_UNREACHABLE, 0, 0},
    {"11122111202202", 0, TTT_ERR_UNREACHABLE, 0, 0},
    {"11111122022020", 0, TTT_ERR_UNREACHABLE, 0, 0},
    {"12300000000", 0, TTT_ERR_MARK, 0, 0},
};

START_TEST(only_a_reachable_board_can_be_set)
{
    uint8_t marks[16];
    int count = (int)strlen(boards[_i].marks);
    for (int space = 0; space < count; space++)
        marks[space] = (uint8_t)(boards[_i].marks[space] - '0');
    ttt_game *game;
    ttt_game_new_mnk(1, count, 3, boards[_i].rules, &game);
    play(game, 5);
    uint64_t before = fingerprint(game);

    ck_assert_int_eq(ttt_set_board(game, marks, count - 1), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_set_board(game, marks, count), boards[_i].status);
    if (boards[_i].status == TTT_OK) {
        ck_assert_int_eq(ttt_current_turn(game), boards[_i].turn);
        ck_assert_int_eq(ttt_outcome(game), boards[_i].outcome);
        ck_assert_int_eq(ttt_history(game, NULL, 0), 0);
    } else {
        ck_assert_uint_eq(fingerprint(game), before);
    }
    ttt_game_free(game);
}
END_TEST

static void require_prefix(int count, int whole, int *items, int first, int second)
{
    REQUIRE(count == whole && items[0] == first && items[1] == second && items[2] == -1);
    items[0] = items[1] = -1;
}

START_TEST(a_short_array_gets_a_prefix_and_the_whole_count)
{
    ttt_game *game = game_after(3, 3, 3, "0 2 4 5");
    int items[3] = {-1, -1, -1};
    uint8_t marks[3] = {9, 9, 9};
    require_prefix(ttt_legal_spaces(game, items, 2), 5, items, 1, 3);
    require_prefix(ttt_history(game, items, 2), 4, items, 0, 2);
    require_prefix(ttt_line_spaces(game, 7, items, 2), 3, items, 2, 4);
    play(game, 8);
    require_prefix(ttt_winning_spaces(game, items, 2), 3, items, 0, 4);
    ck_assert_int_eq(ttt_get_board(game, marks, 2), 9);
    ck_assert_mem_eq(marks, "\1\0\11", 3);
    ck_assert_int_eq(ttt_line_spaces(game, 8, items, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_line_factors(game, 8, TTT_X), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_line_factors(game, 7, 3), TTT_ERR_MARK);
    ck_assert_int_eq(ttt_mark_at(game, 9), TTT_ERR_SPACE);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_shape_is_taken_only_within_the_limits, 0, COUNT_OF(requests));
    tcase_add_test(tests, a_game_stays_within_its_promised_size);
    tcase_add_loop_test(tests, a_game_keeps_to_the_callers_memory_at_any_alignment, 0, 4);
    tcase_add_test(tests, a_clone_and_a_copy_are_whole_and_apart);
    tcase_add_loop_test(tests, a_copy_needs_the_same_shape_and_rules, 0, 4);
    tcase_add_loop_test(tests, only_a_reachable_board_can_be_set, 0, COUNT_OF(boards));
    tcase_add_test(tests, a_short_array_gets_a_prefix_and_the_whole_count);
}
