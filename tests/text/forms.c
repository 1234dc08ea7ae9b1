/* Boards as people, spreadsheets, forums and other programs write them. */
#include "support.h"

#include <stdio.h>
#include <string.h>

/* Each of these is XO./.X./..O. */
static const char *const one_board[] = {
    /* Line ends, blanks and encodings. */
    "XO./.X./..O",
    "Col XX\nXO.\n.X.\n..O", /* a title, and no column label */
    "XO.\n.X.\n..O\n",
    "xo.\r.x.\r..o\r",
    "\ufeffXO.\r\n.X.\r\n..O\r\n",
    "XO.\r\r\n.X.\r\r\n..O\r\n\032",
    "\n\nXO.\n\n.X.\n \t \n..O\n\n",
    "    XO.  \n  .X.\n\t..O\t\n",
    "   \nXO.\n.X.\n..O\n   ",
    "XO.\u2028.X.\302\205..O\f",
    "X\u00a0O\u00a0.\n.\u2009X\u3000.\n.\u200b . O",
    "X\240O\240\267\n\267 X .\n. . O",
    "\uff38\uff2f\uff0e/\u00b7\u00d7\u00b7/\u2022\u2022\u25cb",
    "\u274c\u2b55\ufe0f\u2b1c\n\u2b1c\u274c\u2b1c\n\u2b1c\u2b1c\u2b55",
    "\033[1;31mX\033[0mO.\n.X.\n..\033[36mO\033[m\033[K",
    /* Rows on one line. */
    "XO..X...O",
    "X O . . X . . . O",
    "XO  X   O",
    "x,o,b,b,x,b,b,b,o",
    "x,o,,,x,,,,o,",
    "X|O| | |X| | | |O",
    "|X|O|.|.|X|.|.|.|O|",
    "XO. / .X. / ..O",
    "XO./\n.X./\n..O/",
    "XO / X /  O",
    "X,O,/,X,/,,O",
    "XO. .X. ..O",
    "XO.,.X.,..O",
    "XO.|.X.|..O",
    "X O .; . X .; . . O",
    "X,O,;,X,;,,O",
    "120010002",
    "XO23X567O",
    /* Separators. */
    "X O .\n. X .\n. . O",
    "X,O,\n,X,\n,,O\n",
    "X, O, .\n., X, .\n., ., O",
    "X;O;\r\n;X;\r\n;;O\r\n",
    "X\tO\t\n\tX\t\n\t\tO\n",
    "\tX\tO\t.\n\t.\tX\t.\n\t.\t.\tO\n",
    "X,O,.,\n.,X,.,\n.,.,O,\n",
    "X|O| |\n |X| |\n | |O|",
    "|X|O|.\n|.|X|.\n|.|.|O",
    "XO.,\n.X.,\n..O",
    "\"X\",\"O\",\"\"\n\"\",\"X\",\"\"\n\"\",\"\",\"O\"\n",
    "\u201cX\u201d;\u201cO\u201d;\n;'X';' '\n;;O",
    "\"X,O,\"\n\",X,\"\n\",,O\"",
    /* Empty spaces and numbers. */
    "XO_\n_X_\n__O",
    "XO-\n-X-\n--O",
    "XOb\nBXb\nbbO",
    "XO \n X \n  O",
    "XO_\n.X-\n_.O",
    "X O \u2013\n\u2014 X \u2212\n- - O",
    "X O 2 \n3 X 5 \n6 7 O \n",
    "X | O | 3\n4 | X | 6\n7 | 8 | O",
    "1 2 0\n0 1 0\n0 0 2\n",
    "120/010/002",
    "1,2,\n,1,\n,,2",
    "1.0,2.0,0.0\n0.0,1.0,0.0\n0.0,0.0,2.0",
    /* Dividers and boxes. */
    "X | O |  \n----------\n  | X |  \n----------\n  |   | O\n",
    "X | O |\n--+---+--\n  | X |\n--+---+--\n  |   | O\n",
    "X|O|\n-|-|-\n|X|\n-|-|-\n||O",
    "X|O|-\n-|-|-\n-|X|-\n-|-|-\n-|-|O",
    "XO.\n---\n.X.\n---\n..O",
    "---\nXO.\n.X.\n..O\n---",
    "XO-\n---\n-X-\n---\n--O",
    "XO \n---\n X \n---\n  O",
    "1 2 0\n- - -\n0 1 0\n- - -\n0 0 2",
    ("+---+---+---+\n"
     "| X | O |   |\n"
     "+===+===+===+\n"
     "|   | X |   |\n"
     "+---+---+---+\n"
     "|   |   | O |\n"
     "+---+---+---+\n"),
    "+---+\n|XO |\n| X |\n|  O|\n+---+",
    "---------\n| X O _ |\n| _ X _ |\n| _ _ O |\n---------",
    ".-------.\n| X O . |\n| . X . |\n| . . O |\n'-------'",
    "┌─┬─┬─┐\n│X│O│ │\n├─┼─┼─┤\n│ │X│ │\n╞═╪═╪═╡\n║ ║ ║O║\n└─┴─┴─┘",
    "_X_|_O_|___\n___|_X_|___\n   |   | O ",
    ("   |   |\n"
     " X | O | -\n"
     "___|___|___\n"
     "   |   |\n"
     " - | X | -\n"
     "___|___|___\n"
     "   |   |\n"
     " - | - | O\n"
     "   |   |\n"),
    "#######\n X O .\n . X .\n . . O\n#######",
    "/-----\\\n|X|O| |\n| |X| |\n| | |O|\n\\-----/",
    "---------\n| X O   |\n|   X   |\n|     O |\n---------",
    /* Labels. */
    " 123\nAXO.\nB.X.\nC..O",
    "col0,col1,col2\n1,2,0\n0,1,0\n0,0,2",
    "2 X O .\n1 . X .\n0 . . O\n-----",
    "1: ,X,O,.\n2: ,.,X,.\n3: ,.,.,O",
    "1: X,O,.,\n2: .,X,.,\n3: .,.,O,",
    "Colour 1: XO.\nColour 2: .X.\nColour 3: ..O", /* and no "Col" */
    "R1 X O .\nR2 . X .\nR3 . . O",
    "   C1 C2 C3\nR1 X O .\nR2 . X .\nR3 . . O",
    "row1,X,O,\nrow2,,X,\nrow3,,,O",
    "Puzzle 7\nTop: XO.\nMiddle: .X.\nBottom: ..O",
    "Row A: XO.\nRow B: .X.\nRow C: ..O",
    "row0 = [1, 2, 0]\nrow1 = [0, 1, 0]\nrow2 = [0, 0, 2]",
    "  1 2 3\nA X O .\nB . X .\nC . . O\n",
    "  0 1 2\n0 1 2 0\n1 0 1 0\n2 0 0 2",
    "0,1,2\n1,2,0\n0,1,0\n0,0,2",
    ",a,b,c\r\n1,X,O,\r\n2,,X,\r\n3,,,O\r\n",
    ",1,2,3\n1,X,O,\n2,,X,\n3,,,O",
    "\tA\tB\tC\n1\tX\tO\t\n2\t\tX\t\n3\t\t\tO",
    ("\"\",\"a\",\"b\",\"c\"\n"
     "\"1\",\"X\",\"O\",\"\"\n"
     "\"2\",\"\",\"X\",\"\"\n"
     "\"3\",\"\",\"\",\"O\""),
    "a b c\nX O .\n. X .\n. . O",
    "1 2 3\nX O .\n. X .\n. . O",
    " 123\n1XO.\n2.X.\n3..O",
    "  abc\n1 XO \n2  X \n3   O",
    "1. XO.\n2. .X.\n3. ..O",
    "A: X,O,\nB: ,X,\nC: ,,O",
    "1) X O .\n2) . X .\n3) . . O",
    "   1   2   3\nA  X | O |\n  ---+---+---\nB    | X |\n  ---+---+---\nC    |   | O",
    "A | X | O |\nB |   | X |\nC |   |   | O",
    "A  | X | O |\nB  |   | X |\nC  |   |   | O",
    "  +-------+\n1 | X O . |\n2 | . X . |\n3 | . . O |\n  +-------+\n    a b c",
    "  A B C\n3 X O . 3\n2 . X . 2\n1 . . O 1\n  A B C",
    "  1 2 3\nA X O .\nB . X .\nC . . O\n  1 2 3",
    "Row 1: X O .\nRow 2: . X .\nRow 3: . . O",
    "row,left,middle,right\n0,X,O,\n1,,X,\n2,,,O",
    /* Titles and captions. */
    "Puzzle 7: X to move\nXO.\n.X.\n..O\n",
    "X vs O\n======\n\nXO.\n.X.\n..O\nX to move",
    "Game 3/5 (Bob's)\nXO./.X./..O",
    "#7\nXO..X...O",
    "No. 7\nX O .\n. X .\n. . O",
    "3 3\nXO.\n.X.\n..O",
    "2024-01-05\nXO.\n.X.\n..O",
    "Date: 12/25/2024\nScore: 1-0\nNext: X\n120\n010\n002",
    "\u4e95\u5b57\u68cb\nXO.\n.X.\n..O",
    "X to go\nNo. 1\nXO.\n.X.\n..O",
    "TTT 3\nXO.\n.X.\n..O",
    "Caf\351 \340\200\200 \U0001f642\nXO.\n.X.\n..O\nFin \351",
    "Board: XO./.X./..O",
    "board = [\"XO \", \" X \", \"  O\"]",
    "Board: XO./.X./..O\nDate: 2026-12-25",
    "Board: 120010002\nKey: X O .",
    "Cells: \"XO  X   O\"",
    "Players: X, O\nPuzzle [1]\nXO.\n.X.\n..O",
    "sep=;\nX;O;\n;X;\n;;O",
    "Puzzle,,\n,,\nX,O,\n,X,\n,,O\n,,\n,,\n",
    ",,,,\n,X,O,,\n,,X,,\n,,,O,",
    "#1\nA X|O|.\nB .|X|.\nC .|.|O",
    "XO.\n.X.\n..O\n3x3",
    "XO./.X./..O\n1. X to move",
    "Notes: [see page\nXO./.X./..O",
    "XO.\n.X.\n..O\n-> good",
    "1.\nXO.\n.X.\n..O",
    /* Markdown and forums. */
    "```text\nXO.\n.X.\n..O\n```",
    "~~~\nXO \n X \n  O\n~~~",
    "> XO \n>  X \n>   O",
    ">> X O .\n>> . X .\n>> . . O",
    "# XO.\n# .X.\n# ..O",
    "// XO.\n// .X.\n// ..O",
    "- X O .\n- . X .\n- . . O",
    "* XO.\n* .X.\n* ..O",
    "`XO `\n` X `\n`  O`",
    "`XO./.X./..O`",
    "[code]XO.\n.X.\n..O[/code]",
    "<pre>XO.<br>.X.<br>..O</pre>",
    "| **X** | O | |\n|:-:|:-:|:-:|\n| | X | |\n| | | O |",
    "| | | |\n|-|-|-|\n|X|O| |\n| |X| |\n| | |O|",
    ("|   | a | b | c |\n"
     "|---|---|---|---|\n"
     "| 1 | X | O |   |\n"
     "| 2 |   | X |   |\n"
     "| 3 |   |   | O |"),
    /* Lists. */
    "[[1,2,0],[0,1,0],[0,0,2]]",
    "[1, 2, 0, 0, 1, 0, 0, 0, 2]",
    "[1, 2, 0, 0, 1,\n 0, 0, 0, 2]",
    "[['X', 'O', ' '], [' ', 'X', ' '], [' ', ' ', 'O']]",
    "['X', 'O', None]\n[None, 'X', None]\n[None, None, 'O']",
    "{\"board\": [[\"X\",\"O\",null],[\"\",\"X\",\"\"],[\"\",\"\",\"O\"]]}",
    "[\n [\n  1,\n  2,\n  0\n ],\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  2\n ]\n]",
    "[\"XO \", \" X \", \"  O\"]",
    "board = [\n   \"XO \",\n   \" X \",\n   \"  O\",\n]",
    "array([[1, 2, 0],\n       [0, 1, 0],\n       [0, 0, 2]], dtype=int8)",
    "[[1. 2. 0.]\n [0. 1. 0.]\n [0. 0. 2.]]",
    "[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]",
    "{{'X','O','.'},\n {'.','X','.'},\n {'.','.','O'}};",
    "((1, 2, 0), (0, 1, 0), (0, 0, 2))",
    "[1 2 0; 0 1 0; 0 0 2]",
    "[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]",
    "[ X | O |   ]\n[   | X |   ]\n[   |   | O ]",
    "X O .\n.(X).\n. . O",
    "- [X, O, .]\n- [., X, .]\n- [., ., O]",
};

/* Rows that could be drawing, cells that could be labels, and other shapes. */
static const struct {
    const char *text, *board;
} other_boards[] = {
    {"X-O\n---\n-X-", "X.O/.../.X."},
    {"|A|B|C|\n|-|-|-|\n|-|-|-|\n|X|-|-|\n|-|-|-|", ".../X../..."},
    {"|-|X|-|\n|-|-|-|\n|-|-|-|\n|O|-|-|", ".X./.../O.."},
    {"XXO\n___\nOOX\n* * *", "XXO/.../OOX"},
    {"---\n---\n-X-", ".../.../.X."},
    {"---/---/---", ".../.../..."},
    {"---------", ".../.../..."},
    {"---\n---\nX--\n---\n---", ".../X../..."},
    {"---\n---\n---\nX--\n---\n---\n---", ".../X../..."},
    {"___\nX__\n___", ".../X../..."},
    {"XOX\n---\n---", "XOX/.../..."},
    {"Title\n-----\nX--\n---\n---", "X../.../..."},
    {"X.O\n\u2026\n.X.", "X.O/.../.X."},
    {"   \nX  \n   ", ".../X../..."},
    {"   \n   \n   ", ".../.../..."},
    {",,\nX,,\n,,", ".../X../..."},
    {"\t\t\n\t\t\n\t\tX", ".../.../..X"},
    {"  |   |\n--+---+--\n  | X |\n--+---+--\n  |   |", ".../.X./..."},
    {" | | \n-----\n | | \n-----\n | | ", ".../.../..."},
    {"| | | |\n|-|-|-|\n| | | |\n|X| | |\n| | | |", ".../X../..."},
    {" | |\n | |\n | |\n-+-+-\n | |\n | |\n | |\n-+-+-\n | |\n |X|\n | |", ".../.../.X."},
    {"A    | X |\nB    |   |\nC    |   |", ".X./.../..."},
    {"1,,,\n2,X,,", ".../X.."},
    {"0 1 2\n3 4 5\n6 7 8", ".../.../..."},
    {"1 2 3\n4 5 6\n7 8 9", ".../.../..."},
    {"0 1 2\n0 0 0\n0 0 0", ".XO/.../..."},
    {"0|1|2\n1|1|2\n2|2|1", ".XO/XXO/OOX"},
    {"0,1,2\n1,1,2\n2,2,1", ".XO/XXO/OOX"},
    {"0XO/XXO/OOX", ".XO/XXO/OOX"},
    {"b x o\nb b b\nb b b", ".XO/.../..."},
    {"---------\n| X     |\n|       |\n|     O |\n---------", "X../.../..O"},
    {"---------\n|       |\n|       |\n|       |\n---------", ".../.../..."},
    {"-----\n |X| \n-----\n |O| \n-----\n | | \n-----", ".X./.O./..."},
    {"0 1 2\n3 X 5\n6 7 8", ".../.X./..."}, /* "3 X 5" is no size */
    {"4x3\nX.../..../....", "X.../..../...."},
    {"|-|-|-|\n|X|-|-|\n|-|-|-|\n|-|-|-|", ".../X../..."},
    {"A|-|-|-\nB|-|X|-\nC|-|-|-", ".../.X./..."},
    {" |X|\n-+-+\n |O|\n-+-+\n | |", ".X./.O./..."}, /* one corner is no frame */
    {"1X3", ".X."},
    {"12/25/2026\nX...\n....", "X.../...."},
    {"1 2", "XO"},
    {"| 0 | X | O |", ".XO"},
    {"1,2,1", "XOX"},
    {"+---+---+---+\r\n| 0 | 1 | 2 |\r\n+---+---+---+", "..."},
    {"X\n.\nO", "X/./O"},
    {"X\n \nO", "X/./O"},
    {"  A B C D E F G H J K\n1 X . . . . . . . . O", "X........O"},
    {"  1 2 3 4 5 6 7 8 9 0 1\nA X . . . . . . . . . O", "X.........O"},
    {"[\n    \"XO  \",\n    \"    \",\n    \"    \",\n    \"    \"\n]", "XO../..../..../...."},
    {"Title\n+---+---+---+\n| 0 | 1 | 2 |\n+---+---+---+", "..."},
    {"   0  1  2\n0  X  O  .\n1  .  .  .", "XO./..."},
    {"X|_|_\n_|_|_\n | | ", "X../.../..."},
    {"___|___|___\n___|___|___\n   | X |", ".../.../.X."},
    {"X...O/..X../.....", "X...O/..X../....."},
    {"\n   ,  ,\r   ,  ,\r  x,  ,\r", ".../.../X.."},
    {"  X  X  O\n  3  4  O\n  6  X  8", "XXO/..O/.X."},
    {"\"-\",\"-\",\"-\",\"-\",\"-\",\"X\",\"-\",\"X\",\"O\"", ".../..X/.XO"},
};

static void check_reads_as(const char *text, const char *board)
{
    int cols = (int)strcspn(board, "/"), rows = ((int)strlen(board) + 1) / (cols + 1);
    ttt_game *game = game_after(rows, cols, rows * cols > 2 ? 3 : 2, "0");
    char why[160] = "stale", compact[64];
    int status = ttt_parse_board(game, text, strlen(text), why, sizeof why);
    ck_assert_msg(status == TTT_OK && *why == '\0', "%s:\n%s", why, text);
    ttt_format_board(game, TTT_STYLE_COMPACT, compact, sizeof compact);
    ck_assert_msg(strcmp(compact, board) == 0, "read as %s:\n%s", compact, text);
    REQUIRE(ttt_history(game, NULL, 0) == 0);
    ttt_game_free(game);
}

START_TEST(every_form_of_a_board_gives_the_same_position)
{
    for (int i = 0; i < COUNT_OF(one_board); i++)
        check_reads_as(one_board[i], "XO./.X./..O");
}
END_TEST

START_TEST(rows_are_told_from_drawing_and_from_labels)
{
    for (int i = 0; i < COUNT_OF(other_boards); i++)
        check_reads_as(other_boards[i].text, other_boards[i].board);
}
END_TEST

START_TEST(a_title_is_passed_over_and_never_makes_up_for_a_row)
{
    static const char *const titles[] = {"Score: X-O",
                                         "Key: X O .",
                                         "Players: X | O",
                                         "Round 2: X - O",
                                         "Result: X 1-0 O",
                                         "Last move: [1, 1]",
                                         "Puzzle [1, 2]",
                                         "Moves: [1, 2, 0]",
                                         "3x3",
                                         "3 x 3",

                                         "12/25/2026",
                                         "01/02/2020",
                                         "X=1, O=2",
                                         "1 = X, 2 = O",
                                         "(b)",
                                         "v1.0",
                                         "1.0.2"};
    static const char *const boards[] = {"X--\n-O-\n---", "X . .\n. O .\n. . .", "X,,\n,O,\n,,",
                                         "1, 0, 0\n0, 2, 0\n0, 0, 0"};
    ttt_game *game = new_game(3, 3, 3);
    for (int i = 0; i < COUNT_OF(titles) * COUNT_OF(boards); i++) {
        char text[64];
        const char *title = titles[i / COUNT_OF(boards)];
        snprintf(text, sizeof text, "%s\n%s", title, boards[i % COUNT_OF(boards)]);
        check_reads_as(text, "X../.O./...");
        size_t two_rows = (size_t)(strrchr(text, '\n') - text);
        ck_assert_msg(ttt_parse_board(game, text, two_rows, NULL, 0) == TTT_ERR_SYNTAX, "%s", text);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(a_board_may_have_its_size_for_a_title)
{
    for (int side = 2; side <= 20; side++) {
        char text[512];
        ttt_game *game = new_game(side, side, side);
        int length = snprintf(text, sizeof text, "%dx%d\n", side, side);
        length += ttt_format_board(game, TTT_STYLE_COMPACT, text + length, 500);
        ck_assert_int_eq(ttt_parse_board(game, text, (size_t)length, NULL, 0), TTT_OK);
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(a_title_does_not_make_a_row_of_the_indent_below_it)
{
    static const char text[] = "Puzzle\n\n [code]X,\n,\nO,";
    ttt_game *game = new_game(3, 1, 3);
    ck_assert_int_eq(ttt_parse_board(game, text, sizeof text - 1, NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_mark_at(game, 0), TTT_X);
    ck_assert_int_eq(ttt_mark_at(game, 2), TTT_O);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_title_does_not_make_a_row_of_the_indent_below_it);
    tcase_add_test(tests, a_title_is_passed_over_and_never_makes_up_for_a_row);
    tcase_add_test(tests, a_board_may_have_its_size_for_a_title);
    tcase_add_test(tests, every_form_of_a_board_gives_the_same_position);
    tcase_add_test(tests, rows_are_told_from_drawing_and_from_labels);
}
