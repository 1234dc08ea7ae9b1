/* Every alphabet reads with every empty space, and no two of them mix. */
#include "support.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static const struct sides {
    const char *x, *o;
} sides[] = {{"X", "O"}, {"B", "W"},    {"R", "Y"}, {"●", "○"},
             {"⚫", "⚪"}, {"🔴", "🟡"}, {"1", "2"}, {"1", "-1"}};

static const char *const empties[] = {".", "_", "-", "+", "➕", "*", "⬛", "⬜", "┼"};

/* Gives the board that a text reads as on 3x3, or else the reason. */
static const char *reading_of(const char *text, int rules)
{
    static char result[160];
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(3, 3, 3, rules, &game) == TTT_OK);
    if (ttt_parse_board(game, text, strlen(text), result, sizeof result) == TTT_OK)
        ttt_format_board(game, TTT_STYLE_COMPACT, result, sizeof result);
    ttt_game_free(game);
    return result;
}

static void check_spelling(const char *board, struct sides marks, const char *empty,
                           const char *gap)
{
    char text[256];
    size_t length = 0;
    for (const char *c = board; *c != '\0'; c++) {
        const char *cell = *c == 'X' ? marks.x : marks.o;
        cell = *c == '.' ? empty : cell;
        bool ends_row = *c == '/' || c[1] == '/' || c[1] == '\0';
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s",
                                   *c == '/' ? "\n" : cell, ends_row ? "" : gap);
    }
    const char *reading = reading_of(text, 0);
    if (strcmp(reading, board) != 0)
        ck_abort_msg("%s:\n%s", reading, text);
}

START_TEST(each_alphabet_reads_with_each_empty_space)
{
    static const char *const boards[] = {"X../.O./...", "XOX/.../...", ".../.../..X", ".XO/.OX/.X.",
                                         ".../.../..."};
    static const char *const gaps[] = {" ", ",", " | ", "\t", ""};
    int gap_count = COUNT_OF(gaps) - (strcmp(sides[_i].o, "-1") == 0); /* a sign needs a gap */
    for (int board = 0; board < COUNT_OF(boards); board++)
        for (int gap = 0; gap < gap_count; gap++) {
            for (int empty = 0; empty < COUNT_OF(empties); empty++)
                check_spelling(boards[board], sides[_i], empties[empty], gaps[gap]);
            if (strcmp(sides[_i].x, "1") == 0)
                check_spelling(boards[board], sides[_i], "0", gaps[gap]);
        }
}
END_TEST

START_TEST(no_two_alphabets_mix)
{
    for (int other = 0; other < COUNT_OF(sides); other++) {
        char text[64];
        snprintf(text, sizeof text, "%s %s .\n%s %s .\n. . .", sides[_i].x, sides[_i].o,
                 sides[other].o, sides[other].x);
        bool is_refused = strstr(reading_of(text, 0), "mixes two alphabets") != NULL;
        ck_assert_msg(is_refused == (other != _i), "%s", text);
    }
}
END_TEST

START_TEST(the_symbols_together_choose_the_alphabet)
{
    static const struct {
        const char *text, *reading;
    } boards[] = {
        {"⚪⚪⚪\n⚪🟡⚪\n🔴⚪⚪", ".../.O./X.."},
        {"⚪⚪⚪\n⚪⚪⚪\n⚪⚪⚪", ".../.../..."},
        {"⚪➕➕\n➕⚫➕\n➕➕➕", "O../.X./..."},
        {"...\n.B.\n...", ".../.X./..."},
        {"b,,\n,,\n,,", "X../.../..."},
        {"bbb\nbbb\nbbb", ".../.../..."},
        {"bbb\nbxb\nbbb", ".../.X./..."},
        {"×○.\n...\n...", "XO./.../..."},
        {"[[ 1. -1. -0.]\n [ 0.  0.  0.]\n [ 0.  0. +1.]]", "XO./.../..X"},
        {"1.00e+00 -1.00e+00 0.00e+00\n0 0 0\n0 0 0", "XO./.../..."},
        {"X . +\n. O .\n+ . .", "X../.O./..."},
        {"  a b c\n3 ┌─○─┐\n2 ├─●─┤\n1 └─┴─┘", ".O./.X./..."},
        {"+-+-+\n| | |\n+-X-+\n| | |\n+-+-O", ".../.X./..O"},
        {"* X O\n* O X\n* X O", ".XO/.OX/.XO"},
        {"X . .\n. B .\n. . .", "line 2 mixes two alphabets"},
        {"* . .\n. . .\n. . .", "line 1 mixes two alphabets"},
        {"⬛⬜⬜\n⬜⬜⬜\n⬜⬜⬜", "line 1 mixes two alphabets"},
        {"●O.\n...\n...", "line 1 mixes two alphabets"},
        {"X★.\n...\n...", "line 1 has U+2605"},
        {"...\n🔵🔵.\n...", "line 2 has U+1F535"},
        {"X,,\n,\351,\n,,", "line 2 has U+00E9"},
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        const char *reading = reading_of(boards[i].text, 0);
        ck_assert_msg(strstr(reading, boards[i].reading) == reading, "%s:\n%s", reading,
                      boards[i].text);
    }
    ck_assert_str_eq(reading_of("⚪➕➕\n➕➕➕\n➕➕➕", TTT_RULE_O_STARTS), "O../.../...");
}
END_TEST

START_TEST(a_mark_in_brackets_is_that_mark)
{
    static const char *const marks[] = {"(X)", "[X]", "{X}", "<X>", "X)", "(X", "X]", "X>"};
    static const char *const gaps[] = {"", " ", ",", "|"};
    static const char *const boards[] = {"X../.O./...", "O../.X./...", "O../.../..X"};
    for (int mark = 0; mark < COUNT_OF(marks); mark++)
        for (int gap = 0; gap < COUNT_OF(gaps); gap++)
            for (int board = 0; board < COUNT_OF(boards); board++)
                check_spelling(boards[board], (struct sides){marks[mark], "O"}, ".", gaps[gap]);
    ck_assert_str_eq(reading_of("3 . . .\n2 X O).\n1 . . .", 0), ".../XO./...");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_alphabet_reads_with_each_empty_space, 0, COUNT_OF(sides));
    tcase_add_loop_test(tests, no_two_alphabets_mix, 0, COUNT_OF(sides));
    tcase_add_test(tests, the_symbols_together_choose_the_alphabet);
    tcase_add_test(tests, a_mark_in_brackets_is_that_mark);
}
