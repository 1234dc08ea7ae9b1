/* Long text. Work that grew with the square of these lengths would run into the suite's timeout. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20 };

/* `start`, then `filler` again and again, then `end`. */
static char *padded(const char *start, const char *filler, const char *end, size_t length)
{
    char *text = malloc(length + 1);
    size_t period = strlen(filler), head = strlen(start), tail = strlen(end);
    for (size_t i = 0; i < length; i++)
        text[i] = *(i < head ? start + i : filler + i % period);
    memcpy(text + length - tail, end, tail + 1);
    return text;
}

START_TEST(a_flood_of_one_thing_is_refused)
{
    static const char *const fillers[] = {" ",  "\n",  "\t",    ",",    "|",  "/",
                                          "1",  "1 ",  "1\n",   ",,\n", "[",  "[]",
                                          "\"", "'\n", "word ", "#\n",  "> ", "7\n"};
    ttt_game *game = new_game(3, 3, 3), *loaded;
    for (int i = 0; i < COUNT_OF(fillers); i++) {
        char *text = padded("", fillers[i], "", MIB / 2);
        ck_assert_int_eq(ttt_parse_board(game, text, MIB / 2, NULL, 0), TTT_ERR_SYNTAX);
        free(text);
        text = padded("4 ", fillers[i], " ?", MIB / 2);
        ck_assert_int_lt(ttt_parse_moves(game, TTT_NOTATION_INDEX, text, MIB / 2, NULL, 0), 0);
        free(text);
        text = padded("(;", fillers[i], "", MIB / 2);
        ck_assert_int_eq(ttt_import(text, MIB / 2, 0, 0, &loaded, NULL, 0), TTT_ERR_SYNTAX);
        free(text);
        text = padded("ttt1 rows=3 cols=3 k=3 rules=0 moves=4,", fillers[i], ";", MIB / 2);
        ck_assert_int_lt(ttt_load(text, MIB / 2, &loaded, NULL, 0), 0);
        free(text);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(sixteen_mib_of_white_space_hide_nothing)
{
    ttt_game *game = new_game(3, 3, 3), *loaded;
    size_t length = 16 * (size_t)MIB;
    char *text = padded("XO./.X./..O", " \t\r\n", "", length);
    ck_assert_int_eq(ttt_parse_board(game, text, length, NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_mark_at(game, 8), TTT_O);
    free(text);
    text = padded("ttt1 rows=3 cols=3 k=3 rules=0 moves=4,", " \t\r\n", "8;", length);
    ck_assert_int_eq(ttt_load(text, length, &loaded, NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_mark_at(loaded, 8), TTT_O);
    free(text);
    ttt_game_free(game);
    ttt_game_free(loaded);
}
END_TEST

START_TEST(white_space_before_a_board_counts_for_line_numbers)
{
    char why[160], *text = padded("", "\n", "XO.\n.X.\n..OO", MIB + 12);
    ttt_game *game = new_game(3, 3, 3);
    ck_assert_int_eq(ttt_parse_board(game, text, MIB + 11, NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_parse_board(game, text, MIB + 12, why, sizeof why), TTT_ERR_SYNTAX);
    ck_assert_str_eq(why, "line 1048579 has 4 spaces, and this board has 3 columns");
    free(text);
    ttt_game_free(game);
}
END_TEST

static const struct {
    const char *start, *filler, *end;
    int status;
} captioned[] = {
    {"", "word ", "\nXO./.X./..O", TTT_OK},
    {"", "title\n", "title\nXO./.X./..O", TTT_OK},
    {"", "title\n \t\n", "title\nXO./.X./..O", TTT_OK},
    {"XO./.X./..O\n", "word ", "end", TTT_OK},
    {"", "word ", ": XO./.X./..O", TTT_OK},
    {"", "**word** ", "\nXO*\n*X*\n**O X to move", TTT_OK},
    {"Title X ", "- ", " to move\nXO./.X./..O", TTT_OK},
    {"Title O ", "- ", " to move\nXO./.X./..O", TTT_ERR_SYNTAX},
    {"Title ", "player ", "\nXO./.X./..O", TTT_OK},
    {"Title ", "-is", "\nXO./.X./..O", TTT_OK},
    {"", "word ", ". O to move\nXO./.X./..O", TTT_ERR_SYNTAX},
};

START_TEST(a_caption_of_megabytes_is_read_to_its_end)
{
    enum { LENGTH = 2 * MIB };
    char board[16], why[160];
    char *text = padded(captioned[_i].start, captioned[_i].filler, captioned[_i].end, LENGTH);
    ttt_game *game = new_game(3, 3, 3);
    int status = ttt_parse_board(game, text, LENGTH, why, sizeof why);
    ck_assert_int_eq(status, captioned[_i].status);
    ck_assert_str_eq(
        why, status == TTT_OK ? "" : "line 1 gives the move to one side, and it is the other's");
    ttt_format_board(game, TTT_STYLE_COMPACT, board, sizeof board);
    ck_assert_str_eq(board, status == TTT_OK ? "XO./.X./..O" : ".../.../...");
    free(text);
    ttt_game_free(game);
}
END_TEST

START_TEST(text_over_32_mib_is_refused_unread)
{
    ttt_game *game = new_game(3, 3, 3), *loaded;
    size_t most = 32 * (size_t)MIB;
    char why[160], *zeros = calloc(most, 1);
    ck_assert_int_eq(ttt_parse_board(game, zeros, most, NULL, 0), TTT_ERR_SYNTAX);
    ck_assert_int_eq(ttt_parse_board(game, "", most + 1, why, sizeof why), TTT_ERR_SIZE);
    ck_assert_str_eq(why, "the text is longer than 32 MiB");
    ck_assert_int_eq(ttt_parse_moves(game, 0, "", most + 1, NULL, 0), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_import("", most + 1, 0, 0, &loaded, NULL, 0), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_load("", SIZE_MAX, &loaded, NULL, 0), TTT_ERR_SIZE);
    free(zeros);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_full_game_on_the_largest_board_comes_back)
{
    enum { SIDE = TTT_MAX_SIDE };
    ttt_game *game = new_game(SIDE, SIDE, SIDE), *loaded;
    /* Rows start with X and O in turn, two by two, so that no line is one side's. */
    for (int space = 0; space < SIDE * SIDE; space++)
        play(game, space ^ (space / SIDE / 2 % 2));
    ck_assert_int_eq(ttt_outcome(game), TTT_DRAW);

    int length = ttt_save(game, NULL, 0);
    char *text = malloc((size_t)length + 1);
    ttt_save(game, text, length + 1);
    ck_assert_int_eq(ttt_load(text, (size_t)length, &loaded, NULL, 0), TTT_OK);
    ck_assert(fingerprint(loaded) == fingerprint(game));

    length = ttt_format_board(game, TTT_STYLE_COMPACT, text, length + 1);
    ttt_reset(loaded);
    ck_assert_int_eq(ttt_parse_board(loaded, text, (size_t)length, NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_outcome(loaded), TTT_DRAW);
    /* The widest style must stay within what the reader takes. */
    ck_assert_int_le(ttt_format_board(game, TTT_STYLE_INDEXED, NULL, 0), 32L * MIB);
    free(text);
    ttt_game_free(game);
    ttt_game_free(loaded);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_flood_of_one_thing_is_refused);
    tcase_add_test(tests, sixteen_mib_of_white_space_hide_nothing);
    tcase_add_test(tests, white_space_before_a_board_counts_for_line_numbers);
    tcase_add_loop_test(tests, a_caption_of_megabytes_is_read_to_its_end, 0, COUNT_OF(captioned));
    tcase_add_test(tests, text_over_32_mib_is_refused_unread);
    tcase_add_test(tests, a_full_game_on_the_largest_board_comes_back);
}
