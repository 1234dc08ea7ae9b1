/* Text that is no board, or two, gets its reason and changes nothing. */
#include "support.h"

#include <string.h>

struct refusal {
    int rows, cols;
    const char *text, *why; /* how the reason starts */
};

static const struct refusal unreadable[] = {
    {3, 3, "", "the text holds no board"},
    {3, 3, "\n \n", "the text holds no board"},
    {3, 3, "Just words", "the text holds no board, as each line with words"},
    {3, 3, "XO.\n.X\n..O\n", "line 2 has 2 spaces"},
    {3, 3, "XO.\n.X..\n..O", "line 2 has 4 spaces, and this board has 3 columns"},
    {3, 3, "XO./.X/..O", "row 2 on line 1 has 2 spaces"},
    {3, 3, "X O\n. X .\n. . O", "line 1 has 2 spaces"},
    {3, 3, "X,O,\n,X\n,,O", "line 2 has 2 spaces"},
    {3, 3, "X,O,\n,X,,\n,,O", "line 2 has 4 spaces"},
    {3, 3, "XO.\n.X \n..O", "line 2 has 2 spaces"},
    {3, 3, "XO\n X\n  O", "line 1 has 2 spaces"},
    {3, 3, "  X \n    \n    ", "line 1 has 4 spaces"},
    {3, 3, "X O  \n  X  \n    O", "line 1 has 5 spaces"},
    {3, 3, "3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\n3\nXO./.X./..O", "line 16 has 1 space"},
    {3, 3, "[[X,O,\nwords\n],[.,X,.],[.,.,O]]", "row 1 on line 1 has something, which is not"},
    {3, 1, " (1,\nwords\n  ,\n (1,\n", "line 2 has words"}, /* an indent is no row */
    {3, 3, "XO..X...", "line 1 has 8 spaces"},
    {3, 3, "XO..X...O.", "line 1 has 10 spaces"},
    {3, 3, "XO.\n.X.", "the text has 2 rows"},
    {3, 3, "XO.\n.X.\n..O\n...\n", "line 4 is a row too many"},
    {3, 3, "XO\nXO.\n.X.\n..O", "line 1 has 2 spaces"},
    {3, 3, "XO.\n.X.\n..O\n.", "line 4 has 1 space"},
    {3, 3, "1 2 0\n0 1 0\n0 0 2\n0 1 2", "line 4 is a row too many"},
    {3, 3, "X-O\n---\n-X-\n---", "the text has 4 rows"},
    {3, 3, "X-O\n---\n-X-\n--O", "the text has 4 rows"},
    {3, 3, "XO.\n---\n.X.", "the text has 2 rows"},
    {3, 3, "X,O,\n,,\n,X,\n,,O", "the text has 4 rows"},
    {3, 3, ",,\nX,,\n,,\n,,", "the text has 4 rows"},
    {3, 3, "X|O|\n|X|\n||O\n||", "the text has 4 rows"},
    {3, 3, "X| |\n-+-+-\n | |\n-+-+-\n | |\n-+-+-\n | |\n-+-+-\n | |", "the text has 5 rows"},
    {3, 3, "|X|-|-|\n|O|-|-|\n|-|-|-|\n|-|-|X|", "the text has 4 rows"},
    {3, 4, "2x5\nX.../..../....", "line 1 has 3 spaces"},
    {3, 3, "X,O,,,\n,X,,,\n,,,,", "line 1 has 5 spaces"},
    {3, 3, "XO.\n.Z.\n..O\n", "line 2 has 'Z'"},
    {3, 3, "XZ.\n.X.\n..O\n", "line 1 has 'Z'"},
    {3, 3, "XZ.\nXO.\n.X.\n..O", "line 1 has 'Z'"},
    {3, 3, ",Z,\nX,,\n,,\n,,", "line 1 has 'Z'"},
    {3, 3, "X,O,\n,?,\n,,O", "line 2 has '?'"},
    {3, 3, "1 -2 0\n0 0 0\n0 0 0", "line 1 has '-2'"},
    {3, 3, "XO.\n.\u00e9.\n..O", "line 2 has U+00E9, which is not X, O or an empty space"},
    {3, 3, "X0.\n.X.\n..0\n", "line 1 mixes two alphabets"},
    {3, 3, "0X./.../...", "row 1 on line 1 mixes two alphabets"},
    {3, 3, "1 0 .\n. . .\n. . .", "line 1 mixes two alphabets"},
    {3, 3, "X O 2\n3 X 6\n6 7 O", "line 2 mixes two alphabets"},
    {3, 3, "1 2 0\n0 3 0\n0 0 2", "line 2 mixes two alphabets"},
    {3, 3, "1 2\n2 1\n1 2", "line 1 labels 2 columns"},
    {3, 3, "XO.\nand then\n.X.\n..O", "line 2 has words where a row should be"},
    {3, 3, "XO.\n.X.\nnothing", "line 3 has words where a row should be"},
    {3, 3, "Title\n---------\nQRS\nTUV", "the text holds no board"},
    {3, 3, "A X O .\nC . X .\nB . . O", "line 2 lacks the next row label"},
    {3, 3, "A X O .\n. X .\nC . . O", "line 2 lacks the next row label"},
    {3, 3, ",c,b,a\n1,X,O,\n2,,X,\n3,,,O", "line 1 has column labels out of order"},
    {3, 3, "  C B A\n1 X . .\n2 . O .\n3 . . .", "line 1 has column labels out of order"},
    {3, 3, "A C B\nX . .\n. O .\n. . .", "line 1 has column labels out of order"},
    {3, 3, " cba\n1X..\n2.O.\n3...", "line 1 has column labels out of order"},
    {3, 3, "A X . .\nB . O .\nC . . .\n  3 2 1", "line 4 has column labels out of order"},
    {3, 3, "Row 3: X..\nRow 1: .O.\nRow 2: ...", "line 2 lacks the next row label"},
    {3, 3, "Row A: X..\nRow C: .O.\nRow B: ...", "line 2 lacks the next row label"},
    {3, 3, "row1,X,,\nrow2,,O,\nrow1,,,", "line 3 lacks the next row label"},
    {3, 3, "2 XO.\n1 .X.\n0 ..O\n...", "line 4 lacks the next row label"},
    {3, 3, "R1 X . .\nR3 . O .\nR2 . . .", "line 2 lacks the next row label"},
    {3, 3, "Score: X-O\n---\n---", "the text holds no board"},
    {3, 3, "Col 3,Col 2,Col 1\nX,,\n,O,\n,,", "line 1 has column labels out of order"},
    {2, 4, "+---+---+\n| X | O |\n+---+---+\n|   | X |\n+---+---+", "line 4 has too few spaces in"},
    {2, 4, "+-+-+\n| | |\n+-+-+\n| | |\n+-+-+", "the text holds no board"},
    {2, 4, "┌─┬─┐\n│X│O│\n│ │X│\n└─┴─┘", "line 3 has too few spaces in its frame"},
    {2, 4, "| X | O |\n|-|-|\n|   | X |", "line 3 has too few spaces in its frame"},
    {3, 5, "+---+---+---+\n| X | O | X |\n| X | O | O |\n| O | X | X |", "line 4 has too few"},
    {3, 3, ",a,b,c,d\n1,X,O,,\n2,,X,,\n3,,,O,", "line 1 labels 4 columns"},
    {3, 3, "    1   2\nA | X | O |\nB |   | X |\nC |   |   |", "line 1 labels 2 columns"},
    {3, 3, "1,X,O\n2,,X\n3,,", "line 2 mixes two alphabets"},
    {3, 3, "| X | O |\n|   | X |\n|   |   |",
     "the text reads as two boards that differ in row 1, column 1"},
    {3, 3, "| X | O |   |\n|   | X |\n|   |   | O |", "line 2 has 2 spaces"},
    {3, 3, "| X | O |   |   |\n|   | X |   |   |\n|   |   | O |   |", "line 1 has 4 spaces"},
    {3, 3, "[[1,2,0],\n [0,1],\n [0,0,2]]", "row 2 on line 2 labels 2 columns"},
    {3, 3, "[\n[1,\n2,\n0],\n[0,1,0],\n[0,0,Z]]", "row 3 on line 6 has 'Z'"},
    {3, 3, "XO.\n.X\007\n..O", "line 2 has a control character, code 7"},
    {3, 3, "XO.\n.X\177\n..O", "line 2 has a control character, code 127"},
    {3, 3, "XO.\n\033]0;\n", "line 2 has a control character, code 27"},
    {3, 3, "XO./.X./..O\n\nXO./.X./..O", "row 4 on line 3 is a row too many"},
    {3, 5, "X../.../.X./.../O..", "row 1 on line 1 has 3 spaces"},
    {3, 5, "X..,...,.X.,...,O..", "row 1 on line 1 has 3 spaces"},
    {3, 5, "[1 0 0\n0 0 0\n0 1 0\n0 0 0\n2 0 0]", "row 1 on line 1 has 3 spaces"},
    {1, 3, "0 1 2", "the text reads as two boards that differ in row 1, column 2"},
    {3, 1, "0\n1\n2", "the text reads as two boards that differ in row 2, column 1"},
    {3, 1, "X\n.X\n.", "line 2 has 2 spaces"},
    {3, 3, "X--/---/---/---/--O", "the text has 5 rows"},
    {3, 3, "A |X|.|\nB |.|O|\nC |.|.|", "line 1 has a separator"},
    {3, 3, "XO \n X \n  O\n   ", "the text has 4 rows"},
    {3, 2, "-,-,-\n-,-,-\n-,-,-", "the text holds no board"},
    {3, 3, "X,O,.\n.,X,.\n.,.,O,", "line 3 has 4 spaces"},
    {3, 3, "a b c\nX O .\na b c\n. X .\n. . O", "line 3 has column labels where a row should be"},
    {3, 3, "X,O,\n123456789X,X,\n,,O", "line 2 has something, which is not X, O or an empty space"},
};

static const struct refusal impossible[] = {
    {3, 3, "XX./.../...",
     ("no game reaches this board: it has 2 X and 0 O, and the sides take turns with X first")},
    {3, 3, "O../.../...",
     ("no game reaches this board: it has 0 X and 1 O, and the sides take turns with X first")},
    {3, 3, "XXX/OOO/...", "no game reaches this board: both sides have a line"},
    {3, 3, "X.O/XO./X.O", "no game reaches this board: the loser moved after the game was won"},
    {4, 4, "XXX./OO.O/XXX./O.O.",
     ("no game reaches this board: the winner's lines share no space, so no one move made them "
      "all")},
};

static void check_refusal(struct refusal refusal, size_t length, int status)
{
    ttt_game *game = game_after(refusal.rows, refusal.cols, 3, "0 1");
    uint64_t before = fingerprint(game);
    char why[160];
    int got = ttt_parse_board(game, refusal.text, length, why, sizeof why);
    ck_assert_msg(got == status && strncmp(why, refusal.why, strlen(refusal.why)) == 0,
                  "%d, %s:\n%s", got, why, refusal.text);
    REQUIRE(ttt_parse_board(game, refusal.text, length, NULL, 0) == status);
    REQUIRE(fingerprint(game) == before);
    ttt_game_free(game);
}

START_TEST(what_cannot_be_read_gets_its_cause_and_line)
{
    for (int i = 0; i < COUNT_OF(unreadable); i++)
        check_refusal(unreadable[i], strlen(unreadable[i].text), TTT_ERR_SYNTAX);
}
END_TEST

START_TEST(a_board_that_no_game_reaches_gets_the_reason)
{
    for (int i = 0; i < COUNT_OF(impossible); i++)
        check_refusal(impossible[i], strlen(impossible[i].text), TTT_ERR_UNREACHABLE);
}
END_TEST

START_TEST(the_reason_follows_the_rules)
{
    static const struct {
        int side, rules;
        const char *text, *why;
    } boards[] = {{3, TTT_RULE_GRAVITY, "X../.../...", "a mark floats above an empty space"},
                  {3, TTT_RULE_MISERE, "X.O/XO./X.O", "the winner moved after the game was won"},
                  {4, TTT_RULE_MISERE, "XXX./OO.O/XXX./O.O.", "the loser's lines share no space"}};
    for (int i = 0; i < COUNT_OF(boards); i++) {
        char why[160];
        ttt_game *game;
        int side = boards[i].side;
        REQUIRE(ttt_game_new_mnk(side, side, 3, boards[i].rules, &game) == TTT_OK);
        int status = ttt_parse_board(game, boards[i].text, strlen(boards[i].text), why, sizeof why);
        ck_assert_msg(status == TTT_ERR_UNREACHABLE && strstr(why, boards[i].why), "%s", why);
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(wide_encodings_and_zero_bytes_are_named)
{
    const char *wide = "the text looks like UTF-16";
    check_refusal((struct refusal){3, 3, "\xff\xfeX\0O\0", wide}, 6, TTT_ERR_SYNTAX);
    check_refusal((struct refusal){3, 3, "\xfe\xff\0X\0O", wide}, 6, TTT_ERR_SYNTAX);
    check_refusal((struct refusal){3, 3, "X\0O\0", wide}, 4, TTT_ERR_SYNTAX);
    check_refusal((struct refusal){3, 3, "\0X\0O", wide}, 4, TTT_ERR_SYNTAX);
    check_refusal((struct refusal){3, 3, "XO./.X./..O", "line 1 has a control character"}, 12,
                  TTT_ERR_SYNTAX);
}
END_TEST

START_TEST(the_counts_follow_the_side_that_starts)
{
    ttt_game *game;
    char why[160];
    ck_assert_int_eq(ttt_game_new_mnk(3, 3, 3, TTT_RULE_O_STARTS, &game), TTT_OK);
    ck_assert_int_eq(ttt_parse_board(game, "X........", 9, why, sizeof why), TTT_ERR_UNREACHABLE);
    ck_assert_ptr_nonnull(strstr(why, "with O first"));
    ck_assert_int_eq(ttt_parse_board(game, "O........", 9, why, sizeof why), TTT_OK);
    ck_assert_int_eq(ttt_current_turn(game), TTT_X);
    ttt_game_free(game);
}
END_TEST

START_TEST(arguments_are_checked_and_a_short_reason_is_a_prefix)
{
    ttt_game *game = new_game(3, 3, 3);
    char why[7];
    ck_assert_int_eq(ttt_parse_board(NULL, "", 0, NULL, 0), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_parse_board(game, NULL, 0, NULL, 0), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_parse_board(game, "X........", 9, why, -1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_parse_board(game, "X........", 9, NULL, 99), TTT_OK);
    ck_assert_int_eq(ttt_parse_board(game, "X........", 8, why, sizeof why), TTT_ERR_SYNTAX);
    ck_assert_str_eq(why, "line 1");
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, what_cannot_be_read_gets_its_cause_and_line);
    tcase_add_test(tests, a_board_that_no_game_reaches_gets_the_reason);
    tcase_add_test(tests, the_reason_follows_the_rules);
    tcase_add_test(tests, wide_encodings_and_zero_bytes_are_named);
    tcase_add_test(tests, the_counts_follow_the_side_that_starts);
    tcase_add_test(tests, arguments_are_checked_and_a_short_reason_is_a_prefix);
}
