/* The names of spaces. */
#include "support.h"

#include <string.h>

enum {
    INDEX = TTT_NOTATION_INDEX,
    NUMBER = TTT_NOTATION_NUMBER,
    ROW = TTT_NOTATION_ROW_LETTER,
    COL = TTT_NOTATION_COL_LETTER,
    GOMOKU = TTT_NOTATION_GOMOKU
};

START_TEST(names_are_read_or_refused_on_3x5)
{
    static const struct {
        const char *text;
        int notation, result;
    } names[] = {
        {"0", INDEX, 0},
        {" 014\r\n", INDEX, 14},
        {"1", NUMBER, 0},
        {"15", NUMBER, 14},
        {"A2", ROW, 1},
        {"\tc5 ", ROW, 14},
        {"b1", COL, 1},
        {"E3", COL, 14},
        {"b1", GOMOKU, 11},
        {"E3", GOMOKU, 4},
        {"a0", GOMOKU, TTT_ERR_SPACE},
        {"a4", GOMOKU, TTT_ERR_SPACE},
        {"15", INDEX, TTT_ERR_SPACE},
        {"4294967300", INDEX, TTT_ERR_SPACE},
        {"0", NUMBER, TTT_ERR_SPACE},
        {"16", NUMBER, TTT_ERR_SPACE},
        {"D1", ROW, TTT_ERR_SPACE},
        {"B0", ROW, TTT_ERR_SPACE},
        {"A6", ROW, TTT_ERR_SPACE},
        {"a4", COL, TTT_ERR_SPACE},
        {"ZZZZZZZZZZZZZZZZ1", ROW, TTT_ERR_SPACE},
        {"a18446744073709551617", COL, TTT_ERR_SPACE},
        {"", INDEX, TTT_ERR_SYNTAX},
        {"-1", INDEX, TTT_ERR_SYNTAX},
        {"4x", INDEX, TTT_ERR_SYNTAX},
        {"1 2", NUMBER, TTT_ERR_SYNTAX},
        {"A1", NUMBER, TTT_ERR_SYNTAX},
        {"A", ROW, TTT_ERR_SYNTAX},
        {"2", ROW, TTT_ERR_SYNTAX},
        {"A 2", ROW, TTT_ERR_SYNTAX},
        {"{1", COL, TTT_ERR_SYNTAX},
        {"1", -1, TTT_ERR_UNSUPPORTED},
        {"1", TTT_NOTATION_COLUMN + 1, TTT_ERR_UNSUPPORTED},
        {NULL, INDEX, TTT_ERR_ARGUMENT},
    };
    ttt_game *game = new_game(3, 5, 3);
    for (int i = 0; i < COUNT_OF(names); i++)
        ck_assert_msg(ttt_parse_space(game, names[i].notation, names[i].text) == names[i].result,
                      "case %d", i);
    ck_assert_int_eq(ttt_parse_space(NULL, INDEX, "0"), TTT_ERR_ARGUMENT);
    ttt_game_free(game);
}
END_TEST

START_TEST(letters_go_on_past_z)
{
    static const struct {
        int notation, row, col;
        const char *name;
    } names[] = {{ROW, 25, 0, "Z1"},
                 {ROW, 26, 1, "AA2"},
                 {ROW, 701, 0, "ZZ1"},
                 {ROW, 702, 0, "AAA1"},
                 {ROW, 1023, 1023, "AMJ1024"},
                 {COL, 0, 52, "ba1"},
                 {GOMOKU, 0, 8, "i1024"},
                 {INDEX, 1023, 1023, "1048575"},
                 {NUMBER, 1023, 1023, "1048576"}};
    ttt_game *game = new_game(1024, 1024, 1024);
    for (int i = 0; i < COUNT_OF(names); i++) {
        char name[8];
        int space = ttt_space_at(game, names[i].row, names[i].col);
        ck_assert_int_eq(ttt_format_space(game, names[i].notation, space, name, sizeof name),
                         (int)strlen(names[i].name));
        ck_assert_str_eq(name, names[i].name);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(every_name_reads_back)
{
    static const struct shape shapes[] = {
        {1, 2, 2}, {3, 3, 3}, {28, 27, 5}, {1024, 2, 5}, {2, 1024, 5}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        ttt_game *game = new_game(shapes[i].rows, shapes[i].cols, shapes[i].k);
        for (int notation = INDEX; notation <= GOMOKU; notation++)
            for (int space = 0; space < ttt_space_count(game); space++) {
                char name[8];
                REQUIRE(ttt_format_space(game, notation, space, name, sizeof name) > 0);
                REQUIRE(ttt_parse_space(game, notation, name) == space);
            }
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(writing_checks_its_arguments_and_keeps_to_the_buffer)
{
    ttt_game *game = new_game(3, 3, 3);
    char name[2];
    ck_assert_int_eq(ttt_format_space(game, ROW, 4, NULL, 0), 2);
    ck_assert_int_eq(ttt_format_space(game, ROW, 4, name, 2), 2);
    ck_assert_str_eq(name, "B");
    ck_assert_int_eq(ttt_format_space(game, ROW, 9, name, 2), TTT_ERR_SPACE);
    ck_assert_str_eq(name, "");
    ck_assert_int_eq(ttt_format_space(game, ROW, -1, name, 2), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_format_space(game, TTT_NOTATION_COLUMN + 1, 0, name, 2),
                     TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_format_space(game, ROW, 0, NULL, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_format_space(game, ROW, 0, name, -1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_format_space(NULL, ROW, 0, name, 2), TTT_ERR_ARGUMENT);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, names_are_read_or_refused_on_3x5);
    tcase_add_test(tests, letters_go_on_past_z);
    tcase_add_test(tests, every_name_reads_back);
    tcase_add_test(tests, writing_checks_its_arguments_and_keeps_to_the_buffer);
}
