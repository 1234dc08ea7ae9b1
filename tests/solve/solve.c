/* ttt-solve, through pipes. */
#define _POSIX_C_SOURCE 200809L
#include "program.h"
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *arguments, *input, *expected;
} answers[] = {
    {"", "", "3x3, 3 in a row, X to move\nValue: draw\nBest move: B2\nNodes: "},
    {"--size 4 --k 3 --o-starts", "", "O to move\nValue: win for O\n"},
    {"--rows 3 --cols 4 --plies --memory 1 --ms 0", "", "\nPlies: 7\nNodes: "},
    {"-", "XX.\nOO.\n...\n", "Value: win for X\nBest move: A3\n"},
    {"--plies -", "ttt1 rows=3 cols=3 k=3 rules=0 moves=4,1,0;",
     "O to move\nValue: loss for O\nBest move: C3\nPlies: 4\n"},
    {"--analyze -", "X../.../...",
     "    1 2 3\n  A X l l\n  B l d l\n  C l l l\n\n"
     "For O: w wins, d draws, l loses, ? is not proved.\nValue: draw\nBest move: B2\n"},
    {"--size 15 --k 5 --ms 1", "", "Value: unknown (not proved in time; try a larger --ms)\nNodes"},
    {"--size 15 --k 5 --ms 1 --analyze", "", "? ?\n\nFor X"},
    {"-", "XXX/OO./...", "The game is over: X wins\n"},
    {"-", "XOX/XOO/OXX", "The game is over: a draw\n"},
    /* Each rule. */
    {"--game misere", "", "3x3, 3 in a row (misere), X to move\nValue: draw\nBest move: B2\n"},
    {"--cube --analyze", "", "  B l l l     E l w l     H l l l\n"},
    {"--game four-in-a-row --moves 121212", "", "Value: win for X\nBest move: 1\n"},
    {"--gravity --moves 11 --analyze", "", "    1 2 3\n    d . .\n    O . .\n    X w w\n"},
    {"--renju --moves g8,a1,i8,a3,h7,a5,h9,a7,h8", "",
     "Foul: h8 makes two threes\nThe game is over: O wins\n"},
    /* A board is drawn as it was read, and the answer goes by the labels. */
    {"-", "XX./OO./...", "X to move\n\n    1 2 3\n  A X X .\n  B O O .\n  C . . .\n\nValue: win"},
    {"--notation gomoku -", "XX./OO./...",
     "    a b c\n  3 X X .\n  2 O O .\n  1 . . .\n\nValue: win for X\nBest move: c3\nNodes"},
    {"-", "  A B C\n3 . . .\n2 O O .\n1 X X .\n",
     "Best move: C3\nBy your board's own labels C3 is c1; --notation gomoku"},
    {"-", "  a b c\n1 X X .\n2 O O .\n3 . . .\n",
     "Best move: A3\nBy your board's own labels A3 is c1; --notation col-letter"},
    {"-", "  1 2 3\nA X X .\nB O O .\nC . . .\n", "Best move: A3\nNodes"},
    {"-", "(;SZ[9];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db])", "Best move: e9\n"},
    {"--game gomoku -", "e5a1f5a3g5a5i5a7", "Best move: h5\n"},
    /* What a record says of its game comes first. */
    {"--ms 1 -",
     "(;PB[North]PW[Süd]RE[W+R];B[hh]C[a\nb\033[0m \xc2\x9b\xff\xe2\x80\xae\xe2\x80\xac ])",
     "The file names no rules, so these are assumed: 15x15, 5 in a row (freestyle).\n"
     "Players: North (X) and Süd (O)\nResult: O won by resignation\nComment: a b?[0m ????\n15x15"},
    {"--ms 1 --renju -", "Piskvorky 15x15, 0:0, 0\n8,8,0\n8,8,0\n",
     "assumed: 15x15, 5 in a row (renju).\nResult: X won by forfeit\n"},
    {"--pick 2 -", "(;B[hh])(;SZ[3]KR[3:0];PW[South]RE[Draw])",
     "Game 2 of 2, read as 3x3, 3 in a row (tic-tac-toe). --pick N chooses another.\n"
     "Players: unnamed (X) and South (O)\nResult: a draw\n"},
    {"-", "(;SZ[3]KR[3:0]RE[B+2.5])", "Result: B+2.5\n"},
    {"-", "(;RU[Renju]AB[eh][fh][gh][hh][he]AW[dh]PL[B])", "Value: win for X\nBest move: i8\n"},
    {"-", "O to move\nXX.\n...\nX.O\n", "Value: loss for O\n"},
    {"-", "(;SZ[7:6]KR[4:8];B[df];W[af];B[de];W[ae];B[dd];W[ad];B[dc])", "is over: X wins\n"},
    {"--k 4 --gravity -", "(;SZ[7:6]RU[Freestyle];B[df];W[af];B[de];W[ae];B[dd];W[ad];B[dc])",
     "is over: X wins\n"},
    {"--ms 1 -", "(;SZ[7:6]RU[Freestyle];B[df];W[af];B[de];W[ae];B[dd];W[ad];B[dc])",
     "does not say how many in a row win, so 5 is assumed"},
    {"--pick 2 --game four-in-a-row -",
     "(;B[hh])(;SZ[7:6];B[df];W[af];B[de];W[ae];B[dd];W[ad];B[dc])", "is over: X wins\n"},
    {"--size 5 --k 4 --nodes 10", "",
     "unknown (not proved within the nodes; try a larger --nodes)"},
    /* Without a proof there is an estimate. */
    {"--game gomoku --ms 1", "", "% for X (not proved)\nLikely moves: "},
    {"--game four-in-a-row --cols 8 --ms 1 --analyze", "", "%)\nExpected line: "},
    /* Distances, horizons and ranks. */
    {"--analyze --plies -", "XOX/XOO/...", "  C w1  d l2\n"},
    {"--analyze --plies --moves b2,a2,a1", "", "Value: loss for O\nBest move: C3\nPlies: 4\n"},
    {"--within 3 --moves b2", "",
     "  C - - -\n\nFor O: w wins, - does neither in time, l loses, ? is not proved.\n"},
    {"--within 3 --moves b2", "",
     "Moves that win within 3: 0\nValue: undecided (neither side can force a win within 3)\nNodes"},
    {"--game gomoku --moves h8,a1,i8,a3,j8,a5 --within 3", "",
     "Moves that win within 3: 2\n   1. g8   win in 3    g8 f8 k8\n"
     "   2. k8   win in 3    k8 g8 l8\nValue: win for X\nBest move: g8\nPlies: 3\n"},
    {"--game gomoku --moves h8,i9,g9,j8,g7 --within 15 --nodes 10", "",
     "at least 0\nValue: unknown"},
    {"--best 9 -", "XOX/XOO/...",
     "   1. C1   win in 1    C1\n   2. C2   draw        C2 C1 C3\n"
     "   3. C3   loss in 2   C3 C2\nNodes: "},
    {"--game gomoku --moves h8,a1,i8,a3,j8,a5,k8,a7 --best 3 --nodes 20000", "",
     " win in 1    g8\n"},
    {"--best 3 -", "XXX/OO./...", "The game is over: X wins\n"},
    {"--review --moves b2,a2,a1,c3,b1,c1,b3", "",
     "(draw)   the turning point\n   3. X A1    win\n"},
    {"--review --moves b2,a2,a1,c3,b3,b1,a3,c1,c2", "",
     "   4. O C3   loss\n   5. X B3   draw   better: B1 (win)\n"},
    {"--review --moves a1,b1,a2,b2,c3,b3", "",
     "X wins |   XXXXXXXXX\n       |   XXXXXXXXX\n       |   XXXXXXXXX\n       |   XXXXXXXXX\n"
     "  even |------------------\n       |            OOOOOO\n       |            OOOOOO\n       | "
     "           OOOOOO\n"
     "O wins |            OOOOOO\n  move  1  2  3  4  5  6\n"},
    {"--review --ms 1 --renju --moves g8,a1,i8,a3,h7,a5,h9,a7,h8", "",
     "   9. X h8   loss   better: "},
    {"--help", "", "Usage: ttt-solve"},
};

START_TEST(it_prints_what_it_proves)
{
    struct program run = run_program("TTT_SOLVE", answers[_i].arguments, answers[_i].input);
    ck_assert_msg(strstr(run.out, answers[_i].expected) != NULL, "It printed:\n%s", run.out);
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
    free_program(&run);
}
END_TEST

static const struct {
    const char *arguments, *input, *reason;
} refusals[] = {
    {"--fast", "", "--fast"},
    {"--ms soon", "", "--ms"},
    {"--memory 0", "", "--memory"},
    {"--within 0", "", "--within"},
    {"--best 0", "", "--best"},
    {"--best 2 --within 3", "", "does not go with"},
    {"--review --best 2", "", "--best"},
    {"--sgf game", "", "needs --review"},
    {"--review --moves a1 --sgf -", "", "the name of a file"},
    {"--review --moves a1 --sgf .", "", "exists already"},
    {"--size 53 --k 5 --moves a1 --review --sgf game", "", "at most 52 spaces a side"},
    {"--review -", "XO./.../...", "--review needs moves"},
    {"--review --plies", "", "--plies"},
    {"--size 3 --k 4", "", "k"},
    {"one two", "", "two"},
    {"no-such-file", "", "no-such-file"},
    {"-", "XXX/X../...", "standard input"},
    {"--pick 3 -", "(;B[hh])(;B[aa])", "there is no game 3, for the file has 2"},
    {"--pick 2 -", "(;B[hh])(;B[aa];W[aa])",
     "game 2 cannot be played through: that space is taken"},
    {"-", "(;KR[5:128];B[hh])", "does not know"},
    {"-", "one.exe\ntwo.exe\n7,7,0\n", "no format that libttt reads"},
    {"-", "h8 i9", "read as 3x3 in row-letter notation"},
    {"--k 4 -", "h8 i9", "a 3x3 board needs a --k from 2 to 3"},
    {"--k 4 -", "XO./.../...", "a 3x3 board needs a --k from 2 to 3"},
};

START_TEST(bad_input_gets_one_line_and_status_2)
{
    struct program run = run_program("TTT_SOLVE", refusals[_i].arguments, refusals[_i].input);
    ck_assert_msg(strstr(run.err, refusals[_i].reason) != NULL, "It said:\n%s", run.err);
    ck_assert_ptr_eq(last_line(run.err), run.err);
    ck_assert_str_eq(run.out, "");
    ck_assert_int_eq(run.status, 2);
    free_program(&run);
}
END_TEST

START_TEST(an_interruption_gives_unknown)
{
    struct program run = start_program("TTT_SOLVE", _i == 0 ? "--size 15 --k 5 --ms 0"
                                                            : "--size 15 --k 5 --ms 0 --analyze");
    await_output(&run, "X to move\n");
    ck_assert_int_eq(kill(run.pid, SIGINT), 0);
    finish_program(&run);
    ck_assert_ptr_nonnull(strstr(run.out, "Value: unknown (interrupted)\nNodes: "));
    ck_assert_int_eq(run.status, 0);
    free_program(&run);
}
END_TEST

/* Whatever the budget, an estimate that proves the position becomes the answer. */
START_TEST(it_never_says_unknown_beside_a_proved_win)
{
    char arguments[128];
    snprintf(arguments, sizeof arguments,
             "--game gomoku --moves h8,a1,i8,a3,j8,a5,k8,a7 %s --nodes %d",
             _i % 2 ? "--analyze" : "--plies", 1 << _i / 2 * 2);
    struct program run = run_program("TTT_SOLVE", arguments, "");
    ck_assert_msg(strstr(run.out, "Value: win for X\n") != NULL, "It printed:\n%s", run.out);
    ck_assert_ptr_null(strstr(run.out, "Estimate"));
    free_program(&run);
}
END_TEST

START_TEST(an_interrupted_ranking_lists_what_it_has)
{
    struct program run = start_program("TTT_SOLVE", "--game gomoku --moves h8 --best 2 --ms 0");
    await_output(&run, "O to move\n");
    ck_assert_int_eq(kill(run.pid, SIGINT), 0);
    finish_program(&run);
    ck_assert_str_eq(last_line(run.out), "The search was interrupted.\n");
    ck_assert_ptr_nonnull(strstr(run.out, "\n   2. "));
    free_program(&run);
}
END_TEST

START_TEST(an_interrupted_review_ends_with_what_it_has)
{
    struct program run = start_program("TTT_SOLVE", "--game gomoku --moves h8 --review --ms 0");
    await_output(&run, "O to move\n");
    ck_assert_int_eq(kill(run.pid, SIGINT), 0);
    finish_program(&run);
    ck_assert_str_eq(last_line(run.out), "The review was interrupted.\n");
    ck_assert_ptr_null(strstr(run.out, "h8"));
    free_program(&run);
}
END_TEST

START_TEST(the_chart_of_a_long_game_fits_80_columns)
{
    char moves[1024] = "";
    for (int space = 0; space < 150; space++)
        snprintf(moves + strlen(moves), sizeof moves - strlen(moves), "%d ", space);
    struct program run = run_program(
        "TTT_SOLVE", "--rows 1 --cols 151 --k 3 --notation index --review --ms 1 -", moves);
    const char *chart = strstr(run.out, " 150. O 149 ");
    ck_assert_ptr_nonnull(chart);
    ck_assert_ptr_nonnull(strstr(last_line(chart), " 150\n"));
    for (const char *line = chart; *line != '\0'; line += strcspn(line, "\n") + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 80);
    free_program(&run);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_prints_what_it_proves, 0, COUNT_OF(answers));
    tcase_add_loop_test(tests, bad_input_gets_one_line_and_status_2, 0, COUNT_OF(refusals));
    tcase_add_loop_test(tests, an_interruption_gives_unknown, 0, 2);
    tcase_add_loop_test(tests, it_never_says_unknown_beside_a_proved_win, 0, 8);
    tcase_add_test(tests, an_interrupted_ranking_lists_what_it_has);
    tcase_add_test(tests, an_interrupted_review_ends_with_what_it_has);
    tcase_add_test(tests, the_chart_of_a_long_game_fits_80_columns);
}
