/* The styles look as documented, and read back on every shape. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

START_TEST(each_style_looks_as_documented)
{
    static const char *const drawings[] = {"X.O/.X.",
                                           "    1   2   3\n"
                                           "  +---+---+---+\n"
                                           "A | X |   | O |\n"
                                           "  +---+---+---+\n"
                                           "B |   | X |   |\n"
                                           "  +---+---+---+\n",
                                           "+---+---+---+\n"
                                           "| X | 1 | O |\n"
                                           "+---+---+---+\n"
                                           "| 3 | X | 5 |\n"
                                           "+---+---+---+\n",
                                           "  a b c\n"
                                           "2 X . O\n"
                                           "1 . X .\n"};
    ttt_game *game = game_after(2, 3, 3, "0 2 4");
    int length = (int)strlen(drawings[_i]);
    ck_assert_int_eq(ttt_format_board(game, _i, NULL, 0), length);
    for (int capacity = 1; capacity <= length + 1; capacity++) {
        char *text = malloc((size_t)capacity);
        REQUIRE(ttt_format_board(game, _i, text, capacity) == length);
        REQUIRE((int)strlen(text) == capacity - 1);
        REQUIRE(strncmp(text, drawings[_i], (size_t)capacity - 1) == 0);
        free(text);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(writing_checks_its_arguments)
{
    ttt_game *game = new_game(3, 3, 3);
    char text[4];
    ck_assert_int_eq(ttt_format_board(NULL, 0, text, 4), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_format_board(game, 0, NULL, 4), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_format_board(game, -1, text, 4), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_format_board(game, 4, text, 4), TTT_ERR_UNSUPPORTED);
    ttt_game_free(game);
}
END_TEST

static void check_reads_back(const ttt_game *game, ttt_game *other)
{
    for (int style = TTT_STYLE_COMPACT; style <= TTT_STYLE_GOMOKU; style++) {
        int length = ttt_format_board(game, style, NULL, 0);
        char *text = malloc((size_t)length + 1), why[160];
        ttt_format_board(game, style, text, length + 1);
        ttt_reset(other);
        if (ttt_parse_board(other, text, (size_t)length, why, sizeof why) != TTT_OK)
            ck_abort_msg("%s:\n%.500s", why, text);
        for (int space = 0; space < ttt_space_count(game); space++)
            REQUIRE(ttt_mark_at(other, space) == ttt_mark_at(game, space));
        free(text);
    }
}

/* Tiny boards are where labels, indices and marks are easiest to mistake for each other. */
START_TEST(every_tiny_board_reads_back)
{
    for (int rows = 1; rows <= 6; rows++)
        for (int cols = 1 + (rows == 1); rows * cols <= 6; cols++)
            for (int rules = 0; rules <= TTT_RULE_O_STARTS; rules++) {
                ttt_game *game, *other;
                int k = rows > cols ? rows : cols;
                REQUIRE(ttt_game_new_mnk(rows, cols, k, rules, &game) == TTT_OK);
                REQUIRE(ttt_game_clone(game, &other) == TTT_OK);
                for (int code = 0, rest = 0; rest == 0; code++) {
                    uint8_t marks[6];
                    rest = code;
                    for (int space = 0; space < rows * cols; space++, rest /= 3)
                        marks[space] = (uint8_t)(rest % 3);
                    if (ttt_set_board(game, marks, rows * cols) == TTT_OK)
                        check_reads_back(game, other);
                }
                ttt_game_free(game);
                ttt_game_free(other);
            }
}
END_TEST

START_TEST(random_boards_read_back_on_many_shapes)
{
    /* These have rows labelled O, X, AA and AMJ, and the widest column numbers. */
    static const int sides[][2] = {{1024, 1}, {1, 1024}, {1024, 3}, {3, 1024}, {100, 101}, {27, 2}};
    uint64_t seed = 3;
    for (int round = 0; round < 80; round++) {
        int rows = round < COUNT_OF(sides) ? sides[round][0] : 1 + seeded_below(&seed, 30);
        int cols = round < COUNT_OF(sides) ? sides[round][1] : 2 + seeded_below(&seed, 30);
        int k = rows > cols ? rows : cols;
        ttt_game *game = new_game(rows, cols, k), *other = new_game(rows, cols, k);
        int moves = seeded_below(&seed, round % 4 == 3 ? 3 : rows * cols + 1);
        while (moves-- > 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
            play_at_random(game, &seed);
        check_reads_back(game, other);
        ttt_game_free(game);
        ttt_game_free(other);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_style_looks_as_documented, 0, TTT_STYLE_GOMOKU + 1);
    tcase_add_test(tests, writing_checks_its_arguments);
    tcase_add_test(tests, every_tiny_board_reads_back);
    tcase_add_test(tests, random_boards_read_back_on_many_shapes);
}
