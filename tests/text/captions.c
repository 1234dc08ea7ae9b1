/* Words around a board never become a row, never hide one, and must be true of the board. */
#include "support.h"

#include "text/board_reader/composed_board.h"
#include <stdio.h>
#include <string.h>

/* Checks how the board that three pieces of text make on 3x3 starts, or else the reason. */
static void check_joined(const char *first, const char *second, const char *third, int rules,
                         const char *expected)
{
    char text[256], result[160];
    ttt_game *game;
    snprintf(text, sizeof text, "%s%s%s", first, second, third);
    REQUIRE(ttt_game_new_mnk(3, 3, 3, rules, &game) == TTT_OK);
    play(game, 7);
    uint64_t before = fingerprint(game);
    int status = ttt_parse_board(game, text, strlen(text), result, sizeof result);
    if (status == TTT_OK)
        ttt_format_board(game, TTT_STYLE_COMPACT, result, sizeof result);
    else
        REQUIRE(status == TTT_ERR_SYNTAX && fingerprint(game) == before);
    if (expected == NULL ? status == TTT_OK : strstr(result, expected) == NULL)
        ck_abort_msg("%s:\n%s", result, text);
    ttt_game_free(game);
}

static const struct {
    const char *text, *board; /* NULL if it is refused */
} footed[] = {
    {". . . .\n. O . .\n. X X .\n1 2 3 4", "..../.O../.XX."},
    {"....\n.O..\n.XX.\n----\n0123", "..../.O../.XX."},
    {"| 0 0 0 0 |\n| 0 2 0 0 |\n| 0 1 1 0 |\n  0 1 2 3", "..../.O../.XX."},
    {"----\n-O--\n-XX-\n1234\nO to move", "..../.O../.XX."},
    {"⚫⚫⚫⚫\n⚫🟡⚫⚫\n⚫🔴🔴⚫\n1 2 3 4", "..../.O../.XX."},
    {"⚫⚫⚫⚫\n⚫⚫⚫⚫\n⚫⚫⚫⚫", "..../..../...."},
    {"⚫⚫⚫⚫\n⚫🟡⚪⚫\n⚫🔴🔴⚫", NULL},
    {".O..\n.XX.\n1234", NULL},
    {"....\n.O..\n1234\n.XX.", NULL},
    {"....\n.O..\n.XX.\n1243", NULL},
    {"....\n.O..\n.XX.\n12345", NULL},
};

START_TEST(four_in_a_row_is_read_as_chat_programs_draw_it)
{
    char board[16];
    const char *text = footed[_i].text;
    ttt_game *game = new_game(3, 4, 3);
    int status = ttt_parse_board(game, text, strlen(text), NULL, 0);
    ck_assert_int_eq(status, footed[_i].board != NULL ? TTT_OK : TTT_ERR_SYNTAX);
    ttt_format_board(game, TTT_STYLE_COMPACT, board, sizeof board);
    ck_assert_str_eq(board, status == TTT_OK ? footed[_i].board : "..../..../....");
    ttt_game_free(game);
}
END_TEST

START_TEST(numbers_below_a_board_are_labels_only_if_they_could_be_no_row)
{
    check_joined("1 0 0\n0 2 0\n0 0 0\n", "1 2 3", "", 0, "X../.O./...");
    check_joined("1 0 0\n0 2 0\n0 0 0\n", "0 1 2", "", 0, "is a row too many");
}
END_TEST

START_TEST(a_name_is_never_a_row)
{
    static const char *const titles[] = {"Fox", "Zoo", "Roy",  "Rob",
                                         "Bow", "Wow", "Try:", "100 puzzles"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        check_joined(titles[i], "\n", "XO.\n.X.\n..O", 0, "XO./.X./..O");
        check_joined(titles[i], "\n", "XO.\n.X.", 0, NULL);
    }
    check_joined("Bob", "\n", "XO.\n.X.", 0, "mixes two alphabets");
    check_joined("box", "\n", "xo-\n-x-", 0, "mixes two alphabets");
}
END_TEST

START_TEST(a_row_with_a_note_is_never_dropped)
{
    static const char *const notes[] = {"  <- last move", " # last", " // last", " (last move)",
                                        " X played",      ", last",  " = last",  " ⬅⬅⬅⬅"};
    static const char *const texts[] = {"0 1 2\n1 0 0\n0 2 0\n0 0 1", "012\n100\n020\n001",
                                        "0,1,2\n1,0,0\n0,2,0\n0,0,1", "XO.\n.X.\n...\n..O",
                                        "12.\n...\n...\n..1"};
    for (int note = 0; note < COUNT_OF(notes); note++) {
        for (int i = 0; i < COUNT_OF(texts); i++)
            check_joined(texts[i], notes[note], "\n", 0, NULL);
        check_joined("X O .", notes[note], "\n. X .\n. . .\n. . .", 0, NULL);
    }
    check_joined("0 1 2\n1 0 0\n0 2 0\n", "last: ", "0 0 1", 0, "line 4 has words beside");
}
END_TEST

START_TEST(columns_are_never_taken_for_rows)
{
    static const char *const names[] = {"Column ", "Col ", "col", "C", "File "};
    static const char *const signs[] = {": ", " = ", " "};
    for (int name = 0; name < COUNT_OF(names); name++)
        for (int sign = 0; sign < COUNT_OF(signs); sign++) {
            char text[128];
            snprintf(text, sizeof text, "%s1%sXO.\n%s2%s...\n%s3%s...", names[name], signs[sign],
                     names[name], signs[sign], names[name], signs[sign]);
            check_joined(text, "", "", 0, "a board is read row by row");
        }
    check_joined("Left: XO.\n", "Middle: ...\n", "Right: ...", 0, "a board is read row by row");
    check_joined("By columns", "\n", "XO./.../...", 0, "line 1 gives the board by columns");
    check_joined("columns = ", "[[1,2,0],[0,0,0],[0,0,0]]", "", 0, "by columns");
    check_joined("Columns: ", "XO./.../...", "", 0, "by columns");
    check_joined("Columns: 3", "\n", "XO./.../...", 0, "XO./.../...");
    check_joined("3 rows by 3 columns", "\n", "XO./.../...", 0, "XO./.../...");
}
END_TEST

START_TEST(the_side_to_move_must_be_the_boards)
{
    static const char *const claims[][2] = {
        {"X to move", "O to move"},         {"Black to play", "White to play"},
        {"(X's turn)", "(O's turn)"},       {"Next player: X", "Next player: O"},
        {"It is red's turn", "Turn: O"},    {"Player X, your move", "Side to move: O"},
        {"X to move and win", "O is next"}, {"X to move, O wins", "O moves next"}};
    for (int i = 0; i < COUNT_OF(claims); i++)
        for (int rules = 0; rules <= TTT_RULE_O_STARTS; rules++)
            for (int side = 0; side < 2; side++) {
                const char *expected = side == rules ? "X../.../..O" : "gives the move to one side";
                check_joined(claims[i][side], "\n", "X..\n...\n..O", rules, expected);
                check_joined("X..\n...\n..O", "\n", claims[i][side], rules, expected);
                check_joined("X..\n...\n..O", "  ", claims[i][side], rules, expected);
                check_joined("X../.../..O", " ", claims[i][side], rules, expected);
            }
    check_joined("Player 2 to move", "\n", "100\n020\n000", 0, "gives the move to one side");
    check_joined("XO./.X./...", " <- ", "O to move", 0, "XO./.X./...");
    check_joined("XO./.X./...", " - ", "X to move", 0, "gives the move to one side");
    check_joined("XOX/OXO/-XO", " ", "X to move", 0, "XOX/OXO/.XO");
    check_joined("Blank to move", "\n", "XO./.../...", 0, "XO./.../...");
    check_joined("Turn 2", "\n", "100\n020\n000", 0, "X../.O./...");
    check_joined("O starts", "\n", "X../.O./...", 0, "gives the move to one side");
    check_joined("X starts", "\n", "X../.../...", 0, "X../.../...");
}
END_TEST

START_TEST(a_result_is_judged_by_the_games_rules)
{
    static const char *const results[][2] = {{"X wins", "O wins"},
                                             {"Winner: X", "Winner: O"},
                                             {"Game over: black has won!", "White won"},
                                             {"O loses", "X loses"},
                                             {"X wins with a row", "O wins by a row"}};
    for (int i = 0; i < COUNT_OF(results); i++)
        for (int side = 0; side < 2; side++) {
            const char *result = results[i][side], *board = "XXX/OO./...";
            check_joined(board, " ", result, 0, side == 0 ? board : "another result");
            check_joined(board, "\n", result, TTT_RULE_MISERE,
                         side == 1 ? board : "another result");
        }
    check_joined("XOX/XOO/OXX", " ", "draw", 0, "XOX/XOO/OXX");
    check_joined("XXX/OO./...", "\n", "It's a draw", 0, "another result");
    check_joined("XO./.../...", "\n", "X wins", 0, "the game is not over");
    check_joined("XO./.../...", "\n", "O loses", 0, "the game is not over");
    check_joined("XXX/OO./...", "\n", "X starts", TTT_RULE_MISERE, "XXX/OO./...");
    check_joined("XO./.../...", "\n", "X wins in 3", 0, "XO./.../...");
    check_joined("XXX/OO./...", "\n", "X wins: 3, O wins: 2", 0, "XXX/OO./...");
}
END_TEST

START_TEST(a_key_must_be_the_alphabets)
{
    static const char *const wrong[] = {"O=1 X=2",    "1 = O, 2 = X", "X=-1", "Key: X: 2, O: 1",
                                        "1 is white", "empty=1",      "X=0"};
    static const char *const right[] = {"X=1 O=2", "0 = empty, 1 = X", "Black is 1",
                                        "Game 2: O to move", "Last move: x=0, y=0"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        check_joined(wrong[i], "\n", "1 0 0\n0 0 0\n0 0 0", 0, "line 1 has a key");
        check_joined(wrong[i], "\n", "X . .\n. . .\n. . .", 0, "X../.../...");
    }
    for (int i = 0; i < COUNT_OF(right); i++)
        check_joined(right[i], "\n", "1 0 0\n0 0 0\n0 0 0", 0, "X../.../...");
    check_joined("●○.\n...\n...", "\n", "● = O", 0, "line 4 has a key");
    check_joined("XO./.../...", "\n", "X = B", 0, "XO./.../...");
    check_joined("B..\n...\n...", "\n", "B = blank", 0, "line 4 has a key");
    /* White discs alone could be marks, but are more likely empty spaces. */
    check_joined("⚪ = empty", "\n", "⚪⚪⚪\n⚪⚪⚪\n⚪⚪⚪", 0, ".../.../...");
    check_joined("⚪ = white", "\n", "⚪⚪⚪\n⚪⚪⚪\n⚪⚪⚪", 0, "line 1 has a key");
}
END_TEST

/* The side to move where X starts, or the status of a refusal. */
static const struct {
    const char *text;
    int turn;
} puzzles[] = {
    {"XO./.X./...", TTT_O},
    {"XO./.X./... X to move", TTT_X},
    {"White to play\nXX./.../X.O", TTT_O},
    {"XX./.../X.O\nX to move and win", TTT_X},
    {"O to move\n.../.../...", TTT_O},
    {"OX./.O./...", TTT_X},
    {"OX./.O./...\nO to move", TTT_O},
    {"O starts\nOX./.O./...", TTT_X},
    {"O starts\nOX./.../...", TTT_O},
    {"X starts\nXO./.X./...", TTT_O},
    {"X moves first\nXX./.../X.O", TTT_X},
    {"X starts, O to move\nXX./.../X.O", TTT_O},
    {"XX./.../X.O", TTT_ERR_UNREACHABLE},
    {"Blank to move\nOO./.../...", TTT_ERR_UNREACHABLE},
    {"Blank starts\nOO./.../...", TTT_ERR_UNREACHABLE},
    {"XXX/.../... X to move", TTT_ERR_UNREACHABLE},
    {"X to move\nXX./.../X.O\nO to move", TTT_ERR_SYNTAX},
};

START_TEST(a_record_composes_a_board_as_its_caption_says)
{
    ttt_game *game = new_game(3, 3, 3);
    const char *text = puzzles[_i].text;
    int status = ttt__parse_composed_board(game, text, strlen(text), NULL, 0);
    ck_assert_int_eq(status < 0 ? status : ttt_current_turn(game), puzzles[_i].turn);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_second_side_is_x_where_o_starts)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(3, 3, 3, TTT_RULE_O_STARTS, &game) == TTT_OK);
    const char *text = "X starts\nXO./.X./...";
    ck_assert_int_eq(ttt_parse_board(game, text, strlen(text), NULL, 0), TTT_ERR_UNREACHABLE);
    ck_assert_int_eq(ttt__parse_composed_board(game, text, strlen(text), NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_current_turn(game), TTT_O);
    ck_assert_int_eq(ttt__parse_composed_board(game, NULL, 0, NULL, 0), TTT_ERR_ARGUMENT);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_record_composes_a_board_as_its_caption_says, 0, COUNT_OF(puzzles));
    tcase_add_test(tests, the_second_side_is_x_where_o_starts);
    tcase_add_loop_test(tests, four_in_a_row_is_read_as_chat_programs_draw_it, 0, COUNT_OF(footed));
    tcase_add_test(tests, numbers_below_a_board_are_labels_only_if_they_could_be_no_row);
    tcase_add_test(tests, a_name_is_never_a_row);
    tcase_add_test(tests, a_row_with_a_note_is_never_dropped);
    tcase_add_test(tests, columns_are_never_taken_for_rows);
    tcase_add_test(tests, the_side_to_move_must_be_the_boards);
    tcase_add_test(tests, a_result_is_judged_by_the_games_rules);
    tcase_add_test(tests, a_key_must_be_the_alphabets);
}
