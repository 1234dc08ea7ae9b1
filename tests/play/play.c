/* ttt-play through a pipe, and on a terminal. */
#define _XOPEN_SOURCE 700
#include "program.h"
#include "support.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const struct {
    const char *flags, *input;
    const char *shows; /* somewhere in the output */
    const char *last;  /* the last line */
} games[] = {
    {"--o human", "a1\nB1\n1\n 4 \r\nA3", "In a row: A1, A2, A3\n", "X wins\n"},
    {"--o human --o-starts", "\ufeff0\n3\n1\n4\n2\n", "O to move: 0\n", "O wins\n"},
    {"--o=human", "0\n1\n2\n4\n3\n5\n7\n6\n8\n", "C | O | X | X |\n", "Draw\n"},
    {"--x best --o best", "", "X plays ", "Draw\n"},
    {"--x rules --o mcts --rows 1 --cols 2 --k 2 --ms 5", "", "X plays A2\nO plays A1\n", "Draw\n"},
    {"--x random --o random --size 2", "", "2x2, 2 in a row", "X wins\n"},
    {"--rows 4 --cols 6", "", "4x6, 4 in a row. X: human, O: best.", "X to move: \n"},
    {"--indexed", "0\nQUIT\n1\n", "O plays B2 (4)\n\n+---+---+---+\n| X | 1 | 2 |",
     "X to move: QUIT\n"},
    {"", "help\nexit\n", "  undo ", "X to move: exit\n"},
    /* A bad line costs no turn. */
    {"--o human", "4\nb2\n", "B2 is taken by X.\n", "O to move: \n"},
    {"", "d1\n", "d1 is not on the board. Type A1 to C3, 0 to 8", "X to move: \n"},
    {"", "4294967300\n", "is not on the board", "X to move: \n"},
    {"", "\n\033[2J\n", "'?[2J' is not a space or a command", "X to move: \n"},
    {"", "undo it\n", "'undo it' is not", "X to move: \n"},
    {"", "000000000000000000000000000000000000000000000000000000009\n", "0...' is not",
     "X to move: \n"},
    /* Undo goes back to a person's turn. */
    {"--o human", "0\n1\nundo\n3\n", "A | X |   |   |\n  +---+---+---+\nB | O |", "X to move: \n"},
    {"", "0\nUndo\n4\n", "X to move: 4\nO plays", "X to move: \n"},
    {"", "undo\n", "no move of yours", "X to move: \n"},
    {"--x rules --o human", "undo\n4\n", "no move of yours to undo.\nO to move: 4\nB2 is taken",
     "O to move: \n"},
    {"--o human --skill 0", "0\n3\n1\n4\nhint\n", "Hint: A3\n", "X to move: \n"},
    /* Redo plays again what undo took back, until another move is made. */
    {"", "0\nundo\nredo\n4\n", "X to move: 4\nB2 is taken by O.", "X to move: \n"},
    {"--o human --moves a1,a2", "undo\nundo\nredo\nredo\nredo\n",
     "C |   |   |   |\n  +---+---+---+\n\nX to move: redo\nThere is no move to redo.",
     "X to move: \n"},
    {"--o human", "0\n1\nundo\nundo\n4\nredo\n", "There is no move to redo.", "O to move: \n"},
    {"--o human", "0\nnew\n0\nQ\n1\n", "O to move: new\n", "O to move: Q\n"},
    /* A hint has its reason. */
    {"--moves a1,b1,a2,b2", "hint\n", "Hint: A3\nIt wins.\n", "X to move: \n"},
    {"--moves b2,c3,a2,c2", "hint\n", "Hint: C1\nIt blocks C1, where O would win.\n",
     "X to move: \n"},
    {"--moves b2,a2,a1,c3", "hint\n", "\nIt makes two threats.\n", "X to move: \n"},
    {"--moves b2,a2", "hint\n", "\nIt leads to a forced win.\n", "X to move: \n"},
    {"--o human --moves a1", "hint\n", "Hint: B2\nIt holds the draw.\n", "O to move: \n"},
    {"--o human --game misere --moves a1,b2,a2,b1,b3,c3,c1,c2", "hint\n",
     "Hint: A3\nEvery move loses if O plays well.\n", "X to move: \n"},
    {"--game gomoku --ms 5", "hint\n", "% for X, as an estimate.\n", "X to move: \n"},
    {"--o human", "review\nb2\na2\nreview\n",
     "   1. X B2   draw\n   2. O A2   loss   better: ", "X to move: \n"},
    {"", "review\n", "There is no move to review.\n", "X to move: \n"},
    {"--o human", "0\n1\n2\n4\n3\n5\n7\n6\n8\n",
     "Nobody can win any more. Play on to the draw, or type new or quit.\nX to move: 8\n",
     "Draw\n"},
    {"--size 15 --o rules", "",
     "rules.\nA line takes all 15 spaces here. For five in a row, add --k 5.\nType",
     "X to move: \n"},
    {"--size 15 --k 5 --o rules", "", "a space such as h8", "X to move: \n"},
    {"--size 14 --k 5 --o rules", "", "a space such as A1", "X to move: \n"},
    {"--size 15 --k 5 --o rules --notation row-letter", "", "a space such as A1", "X to move: \n"},
    {"--gravity --o human --notation column-from-0", "0\n1\n0\n1\n0\n", "from 0 to 2", "X wins\n"},
    {"--x best --nodes 100000 --threads 1", "", "X plays", "Draw\n"},
    {"--size 15 --k 15 --o rules", "", "rules.\nType", "X to move: \n"},
    {"--level 1 --moves a1,b1,a2,b2,c3", "", "O: best at level 1.\n", "O wins\n"},
    /* --stay keeps the prompt. */
    {"--stay --moves a1,b1,a2,b2", "a3\nc3\nhint\nundo\na3\nnew\n",
     "X wins\nType review, undo, new or quit: c3\nThe game is over.\n", "X to move: \n"},
    {"--stay --x best", "undo\n",
     "Draw\nType review, undo, new or quit: undo\nThere is no move of yours",
     "Type review, undo, new or quit: \n"},
    /* Each rule. */
    {"--game misere --o human", "0\n3\n1\n4\n2\n", "In a row: A1, A2, A3, which loses\n",
     "O wins\n"},
    {"--game gomoku --o human --moves a1,a9,b1,c9,c1,e9,e1,g9,f1,i9", "d1\n",
     "15x15, 5 in a row (exact). X", "O to move: \n"},
    {"--game freestyle --o human --moves a1,a9,b1,c9,c1,e9,e1,g9,f1,i9", "D1\n",
     "In a row: a1, b1, c1, d1, e1, f1\n", "X wins\n"},
    {"--game four-in-a-row --o human", "1\n2\n1\n2\n1\n2\n1\n",
     " X O . . . . .\n\nIn a row: 1 (4 up), 1 (3 up), 1 (2 up), 1 (1 up)\n", "X wins\n"},
    {"--gravity --misere --exact --o human", "2\n2\n2\n2\n0\n",
     "That column is full.\nO to move: 0\n0 is not on the board. Type 1 to 3, or help.",
     "O to move: \n"},
    {"--gravity --notation gomoku --o human", "b\n2\na3\n",
     "2 . O .\n1 . X .\n\nX to move: a3\na3 has nothing under it. A mark in that column lands on "
     "a1.",
     "X to move: \n"},
    {"--gravity --indexed --o human", "7\n", "| 6 | X | 8 |", "O to move: \n"},
    {"--cube --o human", "a1\nd1\ne2\nd2\ni3\n",
     "  Layer 1   Layer 2   Layer 3\n  1 2 3     1 2 3     1 2 3\nA X . .   D O O .   G . . .\n",
     "X wins\n"},
    {"--caro --x human --o human --moves b1,a1,c1,g1,d1,a9,e1,b9,f1", "",
     "15x15, 5 in a row (caro)", "O to move: \n"},
    {"--game qubic --o-starts --x human --o human", "", "4x4x4, 4 in a row. X", "O to move: \n"},
    {"--cube --size 32 --o human", "amj32\n", "Layer 32\n", "O to move: \n"},
    /* A foul is named, and played only after a yes. */
    {"--renju --moves g8,a1,i8,a3,h7,a5,h9,a7", "h8\nn\n", "h8 makes two threes, which is a foul",
     "X to move: \n"},
    {"--game renju --moves g8,a1,i8,a3,h7,a5,h9,a7", "h8\nYes\n", "Foul: h8 makes two threes\n",
     "O wins\n"},
    {"--renju --moves e8,a1,g8,a3,i8,a5,k8,a7", "h8\n", "h8 makes two fours,", "X to move: \n"},
    {"--renju --moves e8,a1,f8,a3,g8,a5,h9,a7,h10,a9,h11,a11", "h8\n", "h8 makes two fours,",
     "X to move: \n"},
    {"--renju --moves e8,a1,f8,a3,g8,a5,i8,a7,j8,a9", "h8\n", "h8 makes an overline,",
     "X to move: \n"},
    {"--renju --moves g8,a1,i8,a3,h7,a5,h9,a7,g7,a9,i9,a11,j10,a13", "h8\n", "h8 makes two threes,",
     "X to move: \n"},
    /* The labels are those of the notation. */
    {"--notation gomoku --o human", "a1\n4\n",
     "  a b c\n3 . . .\n2 . . .\n1 X . .\n\nO to move: 4\n'4' is not a space or a command. Type a1 "
     "to c3, or",
     "O to move: \n"},
    {"--notation col-letter --o human", "b1\nhelp\n", "  a b c\n1 . X .\n", "O to move: \n"},
    {"--notation number --o human", "1\n", "1  X  2  3\n", "O to move: \n"},
    /* A big board is shown in part. */
    {"--size 1024 --k 5 --o rules --notation row-letter", "amj1024\nshow amj1024\n",
     "    .    X\nPart of the 1024x1024", "X to move: \n"},
    {"--size 30 --indexed --o human", "1\nshow zz1\nshow\n", " A   0   X   2", "O to move: \n"},
};

START_TEST(a_game_goes_through_a_pipe)
{
    struct program run = run_program("TTT_PLAY", games[_i].flags, games[_i].input);
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.err, "");
    ck_assert_msg(strstr(run.out, games[_i].shows) != NULL, "%.2000s", run.out);
    ck_assert_str_eq(last_line(run.out), games[_i].last);
    ck_assert_ptr_null(strchr(run.out, '\033'));
    ck_assert_uint_lt(strlen(run.out), 50000);
    free_program(&run);
}
END_TEST

static const char *const bad_flags[][2] = {
    {"--frobnicate", "unknown flag '--frobnicate'"},
    {"--x\033\n", "'--x?\?'"},
    {"board.txt", "unexpected argument"},
    {"--size", "--size needs a value"},
    {"--save --indexed", "--save needs a value"},
    {"--load=", "--load needs a value"},
    {"--save -", "name of a file"},
    {"--size 1", "from 2 to 1024"},
    {"--rows 1025", "from 1 to 1024"},
    {"--size 3x", "not '3x'"},
    {"--seed -1", "not '-1'"},
    {"--seed 18446744073709551616", "whole number"},
    {"--skill 101", "from 0 to 100"},
    {"--k 4", "--k from 2 to 3"},
    {"--rows 1 --cols 5", "--k from 2 to 5"},
    {"--rows 1 --cols 1", "no room"},
    {"--o genius", "not 'genius'"},
    {"--level 11", "from 1 to 10"},
    {"--level 3 --o mcts", "--level is for best"},
    {"--game chess", "renju, four-in-a-row, qubic or caro, not 'chess'"},
    {"--game renju --gravity", "renju goes with no other rule"},
    {"--cube --exact", "a cube goes with no other rule"},
    {"--caro --misere", "caro goes with no other rule"},
    {"--renju --size 4", "4 by 4 with k = 5 does not fit"},
    {"--renju --k 4", "renju needs a k of 5"},
    {"--cube --size 33", "from 2 to 32"},
    {"--cube --rows 4", "one --size"},
    {"--notation column", "needs --gravity"},
    {"--notation number --indexed", "--indexed"},
    {"--moves h8", "read as 3x3 in row-letter notation"},
    {"--game gomoku --moves h8,h8", "move 2"},
    {"--moves a1 --load game", "does not go with a file"},
    {"--size 53 --save game.sgf", "at most 52 spaces a side"},
    {"--notation column-from-0", "needs --gravity"},
    {"--pick 2", "needs a file"},
    {"--threads 257", "from 1 to 256"},
    {"--nodes 0", "--nodes"},
    {"--indexed=no", "takes no value"},
};

START_TEST(a_bad_flag_gets_one_line_and_status_2)
{
    struct program run = run_program("TTT_PLAY", bad_flags[_i][0], "");
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run.out, "");
    ck_assert_msg(last_line(run.err) == run.err && strstr(run.err, bad_flags[_i][1]), "%s",
                  run.err);
    free_program(&run);
}
END_TEST

START_TEST(help_and_version_answer_and_leave)
{
    struct program help = run_program("TTT_PLAY", "--help", "");
    struct program version = run_program("TTT_PLAY", "--version", "");
    ck_assert(help.status == 0 && version.status == 0);
    ck_assert_ptr_eq(strstr(help.out, "Usage: ttt-play"), help.out);
    ck_assert_ptr_eq(strstr(version.out, ttt_version_string()), version.out + strlen("ttt-play "));
    free_program(&help);
    free_program(&version);
}
END_TEST

START_TEST(the_seed_and_the_skill_decide_the_game)
{
    static const char *const flags[] = {"--seed 1 --skill 50", "--seed 1 --skill 50",
                                        "--seed 2 --skill 50", "--seed 1"};
    struct program runs[COUNT_OF(flags)];
    for (int i = 0; i < COUNT_OF(flags); i++) {
        char line[80];
        snprintf(line, sizeof line, "--size 7 --x rules --o rules %s", flags[i]);
        runs[i] = run_program("TTT_PLAY", line, "");
    }
    ck_assert_str_eq(runs[0].out, runs[1].out);
    ck_assert_str_ne(runs[0].out, runs[2].out);
    ck_assert_str_ne(runs[0].out, runs[3].out);
    for (int i = 0; i < COUNT_OF(flags); i++)
        free_program(&runs[i]);
}
END_TEST

START_TEST(level_1_loses_a_game_that_level_10_would_not)
{
    int losses = 0;
    for (int seed = 0; seed < 40 && losses == 0; seed++) {
        char flags[64];
        snprintf(flags, sizeof flags, "--x rules --level 1 --seed %d", seed);
        struct program run = run_program("TTT_PLAY", flags, "");
        losses += strcmp(last_line(run.out), "X wins\n") == 0;
        free_program(&run);
    }
    ck_assert_int_gt(losses, 0);
}
END_TEST

START_TEST(the_prompt_arrives_before_its_answer_is_needed)
{
    struct program run = start_program("TTT_PLAY", "");
    await_output(&run, "X to move: ");
    send_to_program(&run, "a1\n", 3);
    await_output(&run, "O plays B2\n");
    await_output(&run, "X to move: ");
    finish_program(&run);
    ck_assert_int_eq(run.status, 0);
    free_program(&run);
}
END_TEST

/* Two people play `keys` in an 80x24 terminal. */
static void play_on_terminal(const char *flag, const char *keys, char *screen, size_t capacity)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    int line = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    REQUIRE(ioctl(line, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80}) == 0);
    const char *path = getenv("TTT_PLAY");
    pid_t pid = fork();
    if (pid == 0 && path != NULL) {
        dup2(line, STDIN_FILENO);
        dup2(line, STDOUT_FILENO);
        execl(path, path, "--o", "human", "--k", "3", flag, (char *)NULL);
    }
    REQUIRE(pid > 0);
    close(line);
    REQUIRE(write(terminal, keys, strlen(keys)) > 0);
    size_t length = 0;
    for (ssize_t count; (count = read(terminal, screen + length, capacity - length - 1)) > 0;)
        length += (size_t)count;
    screen[length] = '\0';
    close(terminal);
    int status;
    REQUIRE(waitpid(pid, &status, 0) == pid && status == 0);
}

START_TEST(a_terminal_gets_colour_unless_it_is_declined)
{
    static char screen[1 << 16];
    setenv("TERM", "xterm", 1);
    unsetenv("NO_COLOR");
    play_on_terminal("--size=3", "0\n3\n1\n4\n2\n", screen, sizeof screen);
    ck_assert_ptr_nonnull(strstr(screen, "B | \033[1;36mO\033[0m | \033[1;36;7mO\033[0m |"));
    ck_assert_ptr_nonnull(strstr(screen, "A | \033[1;32;7mX\033[0m | \033[1;32;7mX\033[0m |"));
    play_on_terminal("--size=15", "o1\nquit\n", screen, sizeof screen);
    ck_assert_ptr_nonnull(strstr(screen, "\nO  \033[1;31;7mX\033[0m  .  ."));

    setenv("NO_COLOR", "1", 1);
    play_on_terminal("--size=3", "0\n3\n1\n4\n2\n", screen, sizeof screen);
    ck_assert_ptr_nonnull(strstr(screen, "A | X | X | X |"));
    ck_assert_ptr_null(strchr(screen, '\033'));
}
END_TEST

START_TEST(a_named_game_on_a_terminal_keeps_its_prompt)
{
    static char screen[1 << 16];
    play_on_terminal("--game=tic-tac-toe", "0\n3\n1\n4\n2\nreview\nq\n", screen, sizeof screen);
    ck_assert_ptr_nonnull(strstr(screen, "X wins\r\nType review, undo, new or quit: "));
    ck_assert_ptr_nonnull(strstr(screen, "   5. X A3    win\r\n"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_game_goes_through_a_pipe, 0, COUNT_OF(games));
    tcase_add_loop_test(tests, a_bad_flag_gets_one_line_and_status_2, 0, COUNT_OF(bad_flags));
    tcase_add_test(tests, help_and_version_answer_and_leave);
    tcase_add_test(tests, the_seed_and_the_skill_decide_the_game);
    tcase_add_test(tests, level_1_loses_a_game_that_level_10_would_not);
    tcase_add_test(tests, the_prompt_arrives_before_its_answer_is_needed);
    tcase_add_test(tests, a_terminal_gets_colour_unless_it_is_declined);
    tcase_add_test(tests, a_named_game_on_a_terminal_keeps_its_prompt);
}
