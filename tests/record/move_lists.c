/* Lists of moves, read and written. */
#include "support.h"

#include <string.h>

enum { INDEX = TTT_NOTATION_INDEX, GOMOKU = TTT_NOTATION_GOMOKU, COLUMN = TTT_NOTATION_COLUMN };
enum { FROM_0 = TTT_NOTATION_COLUMN_FROM_0 };

/* Four in a row for a list of columns, and otherwise 15x15. One move has been played. */
static ttt_game *game_for(int notation)
{
    ttt_game *game;
    if (notation >= COLUMN)
        REQUIRE(ttt_game_new_mnk(6, 7, 4, TTT_RULE_GRAVITY, &game) == TTT_OK);
    else
        game = new_game(15, 15, 5);
    play(game, ttt_space_count(game) - 1);
    return game;
}

START_TEST(lists_are_read_as_people_write_them)
{
    static const struct {
        int notation;
        const char *text, *indices;
    } lists[] = {
        {GOMOKU, "h8 i9 a15 o1", "112 98 0 224"},
        {GOMOKU, "h8i9j10", "112 98 84"},
        {GOMOKU, "\ufeffH8,I9;\r\nJ10_a1\u00a0\r\n", "112 98 84 210"},
        {GOMOKU, "1. h8 i9\n2.j10 2... a1", "112 98 84 210"},
        {GOMOKU, " \n", ""},
        {TTT_NOTATION_COL_LETTER, "b1a2", "1 15"},
        {TTT_NOTATION_ROW_LETTER, "B1A2", "15 1"},
        {TTT_NOTATION_NUMBER, "1. 12 2. 1", "11 0"},
        {INDEX, "12, 0", "12 0"},
        {COLUMN, "4453", "38 31 39 37"},
        {COLUMN, "1. 44 2. 5,3", "38 31 39 37"},
        {FROM_0, "3342", "38 31 39 37"},
        {FROM_0, "[3, 3, 4, 0]\n", "38 31 39 35"},
        {GOMOKU, "[\"h8\", 'i9'];", "112 98"},
        {GOMOKU, "[]", ""},
        {COLUMN, "https://example.org/?pos=4453\n", "38 31 39 37"},
        {COLUMN, "example.org/en?a=1&pos=44&b=2#top", "38 31"},
        {GOMOKU, "[Black \"a]\"]\r\n[White \u201cb\u201d]\n\n1. h8 i9 2. j10 0-1\n", "112 98 84"},
        {GOMOKU, "1. h8 i9 2. j10 white 3. -- a1 1/2-1/2", "112 98 84 210"},
        {GOMOKU, "1. h8 i9 2. j10 black 3. a1", "112 98 84 210"},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        char text[160] = "stale";
        ttt_game *game = game_for(lists[i].notation);
        int status = ttt_parse_moves(game, lists[i].notation, lists[i].text, strlen(lists[i].text),
                                     text, sizeof text);
        ck_assert_msg(status == TTT_OK && *text == '\0', "%s: %s", lists[i].text, text);
        ttt_format_moves(game, INDEX, text, sizeof text);
        ck_assert_str_eq(text, lists[i].indices);
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(a_bad_list_names_its_move_and_changes_nothing)
{
    static const struct {
        int notation, status;
        const char *text, *why;
    } lists[] = {
        {GOMOKU, TTT_ERR_OCCUPIED, "h8 i9 h8", "move 3, 'H8', is illegal"},
        {GOMOKU, TTT_ERR_SPACE, "h8p3", "move 2, 'P3', is illegal"},
        {GOMOKU, TTT_ERR_SPACE, "h0", "move 1"},
        {GOMOKU, TTT_ERR_GAME_OVER, "a1b1a2b2a3b3a4b4a5z99", "move 10"},
        {GOMOKU, TTT_ERR_SYNTAX, "h8i", "move 2 has 'I' where a name such as 'a15' should be"},
        {GOMOKU, TTT_ERR_SYNTAX, "h8 \u2605", "move 2 has U+2605"},
        {GOMOKU, TTT_ERR_SYNTAX, "h8 9", "move 2 has '9'"},
        {GOMOKU, TTT_ERR_SYNTAX, "\xff\xfeh", "UTF-16"},
        {INDEX, TTT_ERR_SYNTAX, "4 0 8.", "move 3 is missing"},
        {INDEX, TTT_ERR_SYNTAX, "4.0.8", "move 1 has '0.8'"},
        {INDEX, TTT_ERR_SYNTAX, "4 -1", "move 2 has '-1'"},
        {COLUMN, TTT_ERR_OCCUPIED, "4444444", "move 7"},
        {COLUMN, TTT_ERR_SYNTAX, "1. 44 2.", "move 3 is missing"},
        {COLUMN, TTT_ERR_SPACE, "18", "move 2, '8'"},
        {COLUMN, TTT_ERR_GAME_OVER, "12121212", "move 8"},
        {FROM_0, TTT_ERR_SPACE, "07", "move 2, '7'"},
        {FROM_0, TTT_ERR_SYNTAX, "[3, 3", "does not end with ']'"},
        {FROM_0, TTT_ERR_SYNTAX, "[", "does not end with ']'"},
        {INDEX, TTT_ERR_SYNTAX, "[[7, 7], [8, 8]]", "move 1 has '[7'"},
        {COLUMN, TTT_ERR_SYNTAX, "what? pos=44", "move 1"},
        {GOMOKU, TTT_ERR_SYNTAX, "1. h8 -- 2. i9", "move 2 has '--'"},
        {GOMOKU, TTT_ERR_SYNTAX, "h8 h9 h10 white a1 a2", "move 4 has 'WHITE'"},
        {GOMOKU, TTT_ERR_SYNTAX, "1. h8 white a1", "move 2 has 'WHITE'"},
        {GOMOKU, TTT_ERR_SYNTAX, "h8 1-0 i9", "after its result"},
        {GOMOKU, TTT_ERR_SYNTAX, "h8 1-0!", "move 2"},
        {GOMOKU, TTT_ERR_SYNTAX, "[Black \"north\nh8", "does not end"},
        {FROM_0 + 1, TTT_ERR_UNSUPPORTED, "", "no such notation"},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        char why[160];
        ttt_game *game = game_for(lists[i].notation);
        uint64_t before = fingerprint(game);
        int status = ttt_parse_moves(game, lists[i].notation, lists[i].text, strlen(lists[i].text),
                                     why, sizeof why);
        ck_assert_msg(status == lists[i].status && strstr(why, lists[i].why), "%s: %d, %s",
                      lists[i].text, status, why);
        REQUIRE(fingerprint(game) == before);
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(a_column_is_a_drop_and_so_needs_gravity)
{
    char text[160];
    ttt_game *game = game_for(COLUMN), *flat = game_for(GOMOKU);
    ck_assert_int_eq(ttt_parse_space(game, COLUMN, " 7\n"), 34);
    ck_assert_int_eq(ttt_parse_space(game, COLUMN, "0"), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_format_space(game, COLUMN, 8, text, sizeof text), 1);
    ck_assert_str_eq(text, "2");
    ck_assert_int_eq(ttt_parse_moves(game, GOMOKU, "a2", 2, NULL, 0), TTT_ERR_ILLEGAL);
    ck_assert_int_eq(ttt_parse_space(flat, COLUMN, "1"), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_format_moves(flat, COLUMN, NULL, 0), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_parse_moves(flat, COLUMN, "1", 1, text, sizeof text), TTT_ERR_UNSUPPORTED);
    ck_assert_ptr_nonnull(strstr(text, "gravity"));
    ttt_game_free(game);
    ttt_game_free(flat);
}
END_TEST

START_TEST(only_a_column_0_is_told_that_columns_count_from_1)
{
    char why[160];
    ttt_game *game = game_for(COLUMN);
    ck_assert_int_eq(ttt_parse_moves(game, COLUMN, "3302", 4, why, sizeof why), TTT_ERR_SPACE);
    ck_assert_ptr_nonnull(strstr(why, "columns count from 1"));
    ck_assert_int_eq(ttt_parse_moves(game, COLUMN, "3380", 4, why, sizeof why), TTT_ERR_SPACE);
    ck_assert_ptr_null(strstr(why, "columns count from 1"));
    ttt_game_free(game);
}
END_TEST

START_TEST(random_games_come_back_in_every_notation)
{
    uint64_t seed = 14;
    for (int round = 0; round < 60; round++) {
        ttt_game *game, *copy;
        int rows = 1 + seeded_below(&seed, 12), cols = 4 + seeded_below(&seed, 26);
        REQUIRE(ttt_game_new_mnk(rows, cols, 4, TTT_RULE_GRAVITY | round % 2, &game) == TTT_OK);
        REQUIRE(ttt_game_clone(game, &copy) == TTT_OK);
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            play_at_random(game, &seed);
        for (int notation = INDEX; notation <= FROM_0; notation++) {
            char text[2048];
            int length = ttt_format_moves(game, notation, text, sizeof text);
            ttt_reset(copy);
            REQUIRE(ttt_parse_moves(copy, notation, text, (size_t)length, NULL, 0) == TTT_OK);
            REQUIRE(fingerprint(copy) == fingerprint(game));
        }
        ttt_game_free(game);
        ttt_game_free(copy);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, lists_are_read_as_people_write_them);
    tcase_add_test(tests, a_bad_list_names_its_move_and_changes_nothing);
    tcase_add_test(tests, a_column_is_a_drop_and_so_needs_gravity);
    tcase_add_test(tests, only_a_column_0_is_told_that_columns_count_from_1);
    tcase_add_test(tests, random_games_come_back_in_every_notation);
}
