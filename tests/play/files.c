/* ttt-play's --load and --save. Each test works in a folder of its own, on a file named "game". */
#define _XOPEN_SOURCE 700
#include "program.h"
#include "support.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define SHAPE "ttt1 rows=3 cols=3 k=3 rules=0 "

static char folder[32];

static void enter_folder(void)
{
    snprintf(folder, sizeof folder, "ttt-play-XXXXXX");
    REQUIRE(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

/* This fails if a temporary file was left behind. */
static void leave_folder(void)
{
    remove("game");
    REQUIRE(chdir("..") == 0 && rmdir(folder) == 0);
}

static void write_game(const char *text)
{
    FILE *file = fopen("game", "wb");
    REQUIRE(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void check_game(const char *expected)
{
    char text[512];
    FILE *file = fopen("game", "rb");
    REQUIRE(file != NULL);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    ck_assert_str_eq(text, expected);
}

static const struct {
    const char *flags, *text, *input, *last;
} good_files[] = {
    {"", SHAPE "moves=0,3,1,4;\r\n", "2\n", "X wins\n"},
    {"--size 3 --k 3", SHAPE "moves=0,3,1,4,2;", "", "X wins\n"},
    {"", "ttt1 rows=1 cols=4 k=2 rules=1 moves=0,3;", "", "O wins\n"},
    {"", "\ufeffTTT 3x3\r\nX;X;\r\nO;O;\r\nX;;\r\n", "", "O wins\n"},
    {"", "TTT3\nXX.\nOO.\nX..\n", "", "O wins\n"},
    {"", "TTT3\n110\n220\n100\n", "", "O wins\n"},
    {"--game qubic --size 2 --k 2", "ttt1 rows=4 cols=2 k=2 rules=32 moves=0,1;", "d2\n",
     "X wins\n"},
    {"", "\ufeff(;GM[4]SZ[9];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db])", "e9\n", "X wins\n"},
    {"--game gomoku", "(;SZ[9];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db])", "e9\n",
     "X wins\n"},
    /* The moves of this .psq would pass for a board, and the title of the next for a header. */
    {"--k 2", "Piskvorky 3x3, 11:11, 0\r\n1,1,0\r\n2,2,0\r\n1,2,0\r\n", "", "X wins\n"},
    {"", "Piskvorky 3x3\nXX.\nOO.\nX..\n", "", "O wins\n"},
    {"", "1. A1 B1\n2. A2 B2\n", "a3\n", "X wins\n"},
    {"--game four-in-a-row", "121212\n", "1\n", "X wins\n"},
    {"--rows 2 --cols 4 --k 4 --o-starts", "XXX.\nOOO.\n", "", "O wins\n"},
};

START_TEST(a_save_or_a_board_loads)
{
    char flags[128];
    snprintf(flags, sizeof flags, "--load game %s", good_files[_i].flags);
    write_game(good_files[_i].text);
    struct program run = run_program("TTT_PLAY", flags, good_files[_i].input);
    ck_assert_msg(run.status == 0, "%s", run.err);
    ck_assert_str_eq(last_line(run.out), good_files[_i].last);
    check_game(good_files[_i].text);
    free_program(&run);
}
END_TEST

START_TEST(standard_input_loads)
{
    struct program run = run_program("TTT_PLAY", "--load - --x best", "XX./OO./...");
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(last_line(run.out), "X wins\n");
    free_program(&run);
}
END_TEST

static const struct {
    const char *flags, *text, *why;
} bad_files[] = {
    {"--load game", "XO.\n.X\n..O\n", "as a board, line 2 has 2 spaces"},
    {"--load game", "XX./.../...", "no game reaches"},
    {"--load game", "", "no board"},
    {"--load game", "\xff\xfeX", "UTF-16"},
    {"--load game", SHAPE "moves=4,0", "cut off"},
    {"--load game", "ttt1 ro", "cut off"},
    {"--load game", "My game\n" SHAPE "moves=4,0;", "does not start with ttt1"},
    {"--load game", SHAPE "moves=4,4;", "move 2"},
    {"--load game", "ttt2 anything", "another format"},
    {"--load game", "ttt2 rows=3 cols=3 k=3 rules=0\nboard=X../.O./...\nmoves=;", "another format"},
    {"--load game", SHAPE "board=X../.O./...", "cut off"},
    {"--load game", "TTT3\nXO.\n.X\n..O\n", "line 3 has 2 spaces"},
    {"--load game --size 4", SHAPE "moves=;", "flags do not fit this save, which is 3x3"},
    {"--load game --o-starts", SHAPE "moves=;", "X first"},
    {"--load game --misere", SHAPE "moves=;", "flags do not fit"},
    {"--load game --game gomoku", "(;RU[Renju];B[hh])",
     "this record, which is 15x15, k = 5 (renju)"},
    {"--load game --size 9", "(;SZ[15];B[hh])", "flags do not fit this record"},
    {"--load game", "(;SZ[15];B[hh];W[h", "cut off"},
    {"--load game", "Piskvorky 3x3, 11:11, 0\n1,1,0\n2,2,0\n1,2,0\n", "--k or --game"},
    {"--load game --game gomoku", "h8 i9 h8", "move 3"},
    {"--load game --game gomoku", "h8 i9 j", "move 3"},
    {"--load game --game four-in-a-row", "4450", "count from 1"},
    {"--load game --notation index --rows 1 --cols 4 --k 4", "0 1 2 3\n", "a board or moves"},
    {"--load game", "[Black \"north\"]\n1. b2\n", "would lose the names"},
    {"--load game", "Puzzle 4\nX..\n.O.\n...\n", "would lose the text"},
    {"--load game", "X..\n.O.\n...\nSolution: c3\n", "would lose the text"},
    {"--load game", "\u8a70\nX..\n.O.\n...\n", "would lose the text"},
    {"--load game", "X..\n.O.\n...\n\n3\n", "would lose the text"},
    {"--load game", "X..\n.O.\n...\n\n9, 3\n", "would lose the text"},
    {"--load missing", "", "cannot read missing"},
    {"--load .", "", "cannot read ."},
};

START_TEST(what_cannot_be_read_gets_its_reason_and_stays_untouched)
{
    char flags[128];
    snprintf(flags, sizeof flags, "%s --save game --x best", bad_files[_i].flags);
    write_game(bad_files[_i].text);
    struct program run = run_program("TTT_PLAY", flags, "");
    ck_assert_int_eq(run.status, 2);
    ck_assert_msg(last_line(run.err) == run.err && strstr(run.err, bad_files[_i].why), "%s",
                  run.err);
    check_game(bad_files[_i].text);
    free_program(&run);
}
END_TEST

START_TEST(a_file_over_32_mib_is_refused)
{
    write_game("");
    REQUIRE(truncate("game", 1L << 30) == 0);
    struct program run = run_program("TTT_PLAY", "--load game", "");
    ck_assert_int_eq(run.status, 2);
    ck_assert_ptr_nonnull(strstr(run.err, "32 MiB"));
    free_program(&run);
}
END_TEST

static void type(struct program *run, const char *line)
{
    send_to_program(run, line, strlen(line));
    await_output(run, " to move: ");
}

START_TEST(every_move_and_undo_is_saved_so_a_kill_loses_nothing)
{
    write_game("X../.O./...");
    struct program run = start_program("TTT_PLAY", "--o human --load game --save game");
    await_output(&run, " to move: ");
    check_game("X../.O./...");
    type(&run, "8\n");
    type(&run, "1\n");
    check_game(SHAPE "board=X../.O./... moves=8,1;\n");
    type(&run, "undo\n");
    type(&run, "undo\n");
    type(&run, "redo\n");
    type(&run, "new\n");
    kill(run.pid, SIGKILL);
    finish_program(&run);
    check_game(SHAPE "board=X../.O./... moves=8;\n");
    free_program(&run);
}
END_TEST

static const struct {
    const char *name, *flags, *starts;
} formats[] = {
    {"game.sgf", "--game renju", "(;"},
    {"game.PSQ", "--game freestyle", "Piskvorky 15x15"},
    {"game.psq", "--game renju", "Piskvorky 15x15"},
    {"game.sgf.old", "--game gomoku", "ttt1 "},
};

START_TEST(the_extension_picks_the_format_and_the_game_loads_again)
{
    char flags[128], start[32] = "";
    snprintf(flags, sizeof flags, "--o human --save %s %s", formats[_i].name, formats[_i].flags);
    struct program saving = run_program("TTT_PLAY", flags, "h8\nc2\n");
    FILE *file = fopen(formats[_i].name, "rb");
    REQUIRE(file != NULL && fread(start, 1, strlen(formats[_i].starts), file) > 0);
    fclose(file);
    ck_assert_str_eq(start, formats[_i].starts);

    snprintf(flags, sizeof flags, "--o human --load %s", formats[_i].name);
    struct program loading = run_program("TTT_PLAY", flags, "undo\nundo\nh8\nc2\n");
    remove(formats[_i].name);
    ck_assert_ptr_nonnull(strstr(loading.out, " 2 . . O ."));
    ck_assert_ptr_nonnull(strstr(loading.out, strstr(saving.out, "X to move: h8")));
    free_program(&saving);
    free_program(&loading);
}
END_TEST

#define ROOT "(;FF[4]GM[4]SZ[3]RU[Freestyle]KR[3:0]"
#define PSQ "Piskvorky 3x3, 11:11, 0\n2,2,5\n"
#define PSQ_END "ONE.zip\nlibttt k=3 rules=0\n"

/* The file's name has no extension, so its format is the one that it was loaded in. */
static const struct {
    const char *flags, *before, *input, *after;
} overwritten[] = {
    {"", ROOT "PB[North];B[bb]C[good](;W[aa])(;W[ba]))(;SZ[9]RU[0]KR[5:0]XY[z])", "c1\n",
     ROOT "PB[North]\n;B[bb]C[good]\n(;W[aa];B[cc])\n(;W[ba]))\n"
          "(;FF[4]GM[4]SZ[9]RU[0]KR[5:0]XY[z])\n"},
    {"", ROOT ";B[bb];C[note];W[aa])", "undo\nundo\nredo\nredo\nundo\nb3\n",
     ROOT "\n;B[bb];C[note]\n(;W[ba])\n(;W[aa]))\n"},
    {"", ROOT "RE[W+R];B[bb];W[aa])", "undo\nb3\n", ROOT "RE[W+R]\n;B[bb]\n(;W[aa])\n(;W[ba]))\n"},
    {"--pick 2", ROOT "C[one])" ROOT "C[two])", "b2\n", ROOT "C[one])\n" ROOT "C[two]\n;B[bb])\n"},
    {"", ROOT ";B[bb])", "new\na3\n", ROOT "\n;B[bb])\n" ROOT "CA[UTF-8]\n;B[aa])\n"},
    {"", ROOT "B[bb])", "undo\na3\n", ROOT "B[bb])\n" ROOT "CA[UTF-8]\n;B[aa])\n"},
    {"", ROOT "AB[aa][cc]PL[B];B[ba])", "undo\nc3\n",
     ROOT "AB[aa][cc]PL[B]\n(;B[ca])\n(;B[ba]))\n"},
    {"", ROOT ")\nA note.\n", "b2\n", ROOT "TEXTAFTER[A note.]\n;B[bb])\n"},
    {"", "X to move\n  1 2 3\nA X . .\nB . O .\nC . . .\n", "c3\n",
     SHAPE "board=X../.O./... moves=8;\n"},
    /* Without a new move nothing is written, and other games keep their rules open. */
    {"", "(;SZ[7:6]RU[Freestyle];B[df];W[af])", "undo\nredo\nundo\n",
     "(;SZ[7:6]RU[Freestyle];B[df];W[af])"},
    {"", "b2 a1", "undo\n", "b2 a1"},
    {"--pick 2 --k 3", "(;SZ[7:6])(;SZ[3])", "b2\n",
     "(;SZ[7:6])\n(;FF[4]GM[4]RU[Freestyle]KR[3:0]SZ[3]\n;B[bb])\n"},
    /* A result stays true of its main line, and "?" and "Void" are none. */
    {"", ROOT "RE[W+T];B[bb])", "a3\nb3\n",
     ROOT "RE[W+T]\n;B[bb])\n" ROOT "CA[UTF-8]\n;B[bb];W[aa];B[ba])\n"},
    {"", ROOT "RE[?];B[bb])", "undo\na3\n", ROOT "\n(;B[aa])\n(;B[bb]))\n"},
    {"", ROOT "RE[Void];B[aa];W[ab];B[ba];W[bb])", "c3\n",
     ROOT "RE[B+]\n;B[aa];W[ab];B[ba];W[bb];B[ca])\n"},
    {"", PSQ PSQ_END, "a3\nundo\nb3\n", PSQ "2,1,0\n" PSQ_END},
    {"", PSQ PSQ_END, "undo\na3\nundo\nb2\nundo\n", PSQ PSQ_END},
};

START_TEST(saving_over_a_loaded_record_keeps_all_that_it_held)
{
    char flags[128];
    snprintf(flags, sizeof flags, "--o human --load game --save ./game %s", overwritten[_i].flags);
    write_game(overwritten[_i].before);
    struct program run = run_program("TTT_PLAY", flags, overwritten[_i].input);
    ck_assert_msg(run.status == 0, "%s", run.err);
    check_game(overwritten[_i].after);
    free_program(&run);
}
END_TEST

START_TEST(a_psq_that_cannot_hold_a_variation_is_left_alone_and_the_game_kept_elsewhere)
{
    write_game(PSQ PSQ_END);
    struct program run = run_program("TTT_PLAY", "--o human --load game --save game",
                                     "undo\na3\nsave\nsave .\nsave both.sgf\nb3\n");
    ck_assert_ptr_nonnull(strstr(run.err, "left as it was. Type 'save game.sgf'"));
    ck_assert_ptr_nonnull(strstr(run.out, "Type save and a short name"));
    ck_assert_ptr_nonnull(strstr(run.out, "a file has that name already"));
    ck_assert_int_eq(run.status, 0);
    check_game(PSQ PSQ_END);
    REQUIRE(rename("both.sgf", "game") == 0);
    check_game(ROOT "CA[UTF-8]PSQEND[ONE.zip]\n(;B[aa];W[ba])\n(;B[bb]PSQTIME[5]))\n");
    free_program(&run);
}
END_TEST

START_TEST(another_file_gets_what_its_format_can_hold)
{
    write_game(ROOT "PB[North];B[bb])");
    struct program run = run_program("TTT_PLAY", "--o human --load game --save copy.psq", "a3\n");
    ck_assert_ptr_nonnull(strstr(run.out, "Players: North (X) and unnamed (O)\n"));
    REQUIRE(run.status == 0 && rename("copy.psq", "game") == 0);
    check_game("Piskvorky 3x3, 11:11, 0\n2,2,0\n1,1,0\n-1\nlibttt k=3 rules=0\n");
    free_program(&run);
}
END_TEST

#define LOSES "would lose its names"
#define WITH_NORTH "--load game"
#define NO_RULES "(;SZ[3]"

/* The file "game" has a game with North's name. */
static const struct {
    const char *flags, *name, *text, *why;
} unloaded_files[] = {
    {"", "other", ROOT "PW[South];B[bb])", LOSES},
    {"", "other.sgf", ROOT ";B[bb](;W[aa])(;W[ba];B[cc]C[Wins.]))", LOSES},
    {"", "other.sgf", ROOT ";B[bb]LB[aa:A])", LOSES},
    {"", "other.sgf", ROOT ";B[bb])" ROOT ";B[aa])", LOSES},
    {"", "other.psq", PSQ PSQ_END, LOSES},
    {"", "other", NO_RULES "PW[South];B[bb])", LOSES},
    {"--size 15 --k 2", "other", "(;SZ[15]PW[South];B[aa];W[ab];B[ba];W[bb])", LOSES},
    {"--size 4", "other.sgf", NO_RULES "PW[South];B[bb])", "cannot be read"},
    {"", "other.sgf", ROOT "PW[South];B[bb])" ROOT ";B[a", "cannot be read"},
    {WITH_NORTH, "other.sgf", ROOT "PB[South];B[bb])", LOSES},
    {WITH_NORTH, "other.sgf", ROOT "PB[North];B[bb]C[Mine.])", LOSES},
    {WITH_NORTH, "other.sgf", ROOT "PB[North];B[bb])" ROOT ";B[aa])", LOSES},
    {WITH_NORTH, "other", ROOT "PB[North];B[bb])", LOSES},
};

/* Plays a move, and saves over a file with this text. That file is then moved to "game". */
static struct program save_over(const char *more_flags, const char *name, const char *text)
{
    char flags[128];
    snprintf(flags, sizeof flags, "--o human --save %s %s", name, more_flags);
    write_game(text);
    REQUIRE(rename("game", name) == 0);
    write_game(ROOT "PB[North];B[bb])");
    struct program run = run_program("TTT_PLAY", flags, "a3\n");
    REQUIRE(rename(name, "game") == 0);
    return run;
}

START_TEST(a_file_that_was_not_loaded_loses_no_annotation)
{
    struct program run =
        save_over(unloaded_files[_i].flags, unloaded_files[_i].name, unloaded_files[_i].text);
    ck_assert_int_eq(run.status, 2);
    ck_assert_msg(strstr(run.err, unloaded_files[_i].why) != NULL, "%s", run.err);
    check_game(unloaded_files[_i].text);
    free_program(&run);
}
END_TEST

#define ONE_MOVE ROOT "CA[UTF-8]\n;B[ca])\n"

static const struct {
    const char *flags, *name, *before, *after;
} replaced_files[] = {
    {WITH_NORTH, "other.sgf", ROOT "PB[North];B[bb];W[cc])", ROOT "PB[North]\n;B[bb];W[aa])\n"},
    {"", "other.sgf", ROOT "CA[UTF-8]RE[?]C[];B[bb](;W[aa])(;W[ba]))", ONE_MOVE},
    {"", "other.sgf", NO_RULES ";B[bb])", ONE_MOVE},
    {"", "other.sgf", "", ONE_MOVE},
    {"", "other", ROOT "C[];B[bb](;W[aa])(;W[ba]))", SHAPE "moves=2;\n"},
    {"", "other", SHAPE "moves=4;\n", SHAPE "moves=2;\n"},
};

START_TEST(a_file_with_no_annotation_of_its_own_is_replaced)
{
    struct program run =
        save_over(replaced_files[_i].flags, replaced_files[_i].name, replaced_files[_i].before);
    ck_assert_int_eq(run.status, 0);
    ck_assert_str_eq(run.err, "");
    check_game(replaced_files[_i].after);
    free_program(&run);
}
END_TEST

static const struct {
    const char *flags, *text, *copy;
} copies[] = {
    {"--load game", ROOT "PB[North];B[bb]C[Good.](;W[cc])(;W[ba]C[Bad.]))\nA note.", "copy.sgf"},
    {"--load game", ROOT "PB[North];B[bb])", "copy.psq"},
    {"--load game", PSQ PSQ_END, "copy.psq"},
    {"--load game", PSQ PSQ_END, "copy.sgf"},
    {"--load game", "[Black \"north\"]\n1. b2\n", "copy.sgf"},
    {"--load game", "...\n.X.\n...\n", "copy.sgf"},
    {"--game renju", "", "copy.psq"},
    {"--game caro", "", "copy.sgf"},
};

START_TEST(a_command_that_saves_works_when_it_is_run_again)
{
    char flags[128];
    snprintf(flags, sizeof flags, "--o human %s --save %s", copies[_i].flags, copies[_i].copy);
    write_game(copies[_i].text);
    for (int i = 0; i < 2; i++) {
        struct program run = run_program("TTT_PLAY", flags, "a3\n");
        ck_assert_msg(run.status == 0, "%s", run.err);
        free_program(&run);
    }
    REQUIRE(remove(copies[_i].copy) == 0);
}
END_TEST

START_TEST(saving_keeps_a_link_and_the_files_mode)
{
    write_game("");
    REQUIRE(chmod("game", 0640) == 0 && symlink("game", "link") == 0);
    struct program run = run_program("TTT_PLAY", "--save link", "0\n");
    check_game(SHAPE "moves=0,4;\n");
    struct stat file;
    REQUIRE(stat("game", &file) == 0 && remove("link") == 0);
    ck_assert_int_eq(file.st_mode & 0777, 0640);
    free_program(&run);
}
END_TEST

START_TEST(saving_through_links_to_nothing_makes_the_file_that_they_name)
{
    REQUIRE(mkdir("inner", 0700) == 0);
    REQUIRE(symlink("inner/link", "link") == 0 && symlink("../game", "inner/link") == 0);
    struct program run = run_program("TTT_PLAY", "--save link", "0\n");
    ck_assert_int_eq(run.status, 0);
    check_game(SHAPE "moves=0,4;\n");
    REQUIRE(remove("link") == 0 && remove("inner/link") == 0 && remove("inner") == 0);
    free_program(&run);
}
END_TEST

START_TEST(a_link_that_leads_to_no_folder_is_reported_and_stays)
{
    static const char *const targets[] = {"game", "missing/game"};
    REQUIRE(symlink(targets[_i], "game") == 0);
    struct program run = run_program("TTT_PLAY", "--save game", "0\n");
    ck_assert_int_eq(run.status, 1);
    ck_assert_ptr_nonnull(strstr(run.err, "cannot save"));
    struct stat file;
    ck_assert(lstat("game", &file) == 0 && S_ISLNK(file.st_mode));
    free_program(&run);
}
END_TEST

START_TEST(a_failed_write_is_told_once_and_the_game_goes_on)
{
    static const char *const flags[] = {"--x best --save missing/game", "--x best --save game"};
    REQUIRE(mkfifo("game", 0600) == 0);
    struct program run = run_program("TTT_PLAY", flags[_i], "");
    ck_assert_int_eq(run.status, 1);
    ck_assert_msg(last_line(run.err) == run.err && strstr(run.err, "cannot save"), "%s", run.err);
    ck_assert_str_eq(last_line(run.out), "Draw\n");
    free_program(&run);
}
END_TEST

static void survive(int signal_number)
{
    (void)signal_number;
}

/* The limit's signal is ignored, or else it ends the program from the very middle of a save. */
START_TEST(a_write_that_ends_half_way_leaves_the_old_file_and_no_other)
{
    bool is_fatal = _i == 1;
    write_game(SHAPE "moves=;");
    struct rlimit usual;
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    /* A handler saves this process, and is not passed on to the program. */
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = is_fatal ? survive : SIG_IGN}, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
    struct program run = run_program("TTT_PLAY", "--load game --save game", "0\n");
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(run.status, is_fatal ? 128 + SIGXFSZ : 1);
    ck_assert(is_fatal || strstr(run.err, "cannot save") != NULL);
    check_game(SHAPE "moves=;");
    free_program(&run);
}
END_TEST

static const struct {
    const char *flags;
    int status;
    const char *expected;
} book_runs[] = {
    {"--x best --o human", 0, "X plays A2\n"},
    {"--x best --o mcts --nodes 9", 0, "X plays A2\n"},
    {"--x best --level 9", 2, "--book is for level 10"},
    {"--o rules", 2, "--book is for best"},
    {"--size 4", 2, "game has no game of this size and these rules"},
    {"--misere", 2, "game has no game of this size and these rules"},
    {"--save game", 2, "would replace the book"},
    {"--book missing", 2, "cannot read missing"},
};

START_TEST(a_book_gives_best_its_moves_or_is_refused_with_a_reason)
{
    static const char book[] = "(;SZ[3]KR[3:0]AB[aa]AW[cb];B[ba])";
    char flags[128];
    snprintf(flags, sizeof flags, "--book game --moves A1,B3 %s", book_runs[_i].flags);
    write_game(book);
    struct program run = run_program("TTT_PLAY", flags, "quit\n");
    ck_assert_int_eq(run.status, book_runs[_i].status);
    ck_assert_ptr_nonnull(strstr(run.status == 0 ? run.out : run.err, book_runs[_i].expected));
    check_game(book);
    free_program(&run);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_loop_test(tests, a_save_or_a_board_loads, 0, COUNT_OF(good_files));
    tcase_add_test(tests, standard_input_loads);
    tcase_add_loop_test(tests, a_book_gives_best_its_moves_or_is_refused_with_a_reason, 0,
                        COUNT_OF(book_runs));
    tcase_add_loop_test(tests, what_cannot_be_read_gets_its_reason_and_stays_untouched, 0,
                        COUNT_OF(bad_files));
    tcase_add_test(tests, a_file_over_32_mib_is_refused);
    tcase_add_test(tests, every_move_and_undo_is_saved_so_a_kill_loses_nothing);
    tcase_add_loop_test(tests, the_extension_picks_the_format_and_the_game_loads_again, 0,
                        COUNT_OF(formats));
    tcase_add_loop_test(tests, saving_over_a_loaded_record_keeps_all_that_it_held, 0,
                        COUNT_OF(overwritten));
    tcase_add_test(tests,
                   a_psq_that_cannot_hold_a_variation_is_left_alone_and_the_game_kept_elsewhere);
    tcase_add_test(tests, another_file_gets_what_its_format_can_hold);
    tcase_add_loop_test(tests, a_file_that_was_not_loaded_loses_no_annotation, 0,
                        COUNT_OF(unloaded_files));
    tcase_add_loop_test(tests, a_file_with_no_annotation_of_its_own_is_replaced, 0,
                        COUNT_OF(replaced_files));
    tcase_add_loop_test(tests, a_command_that_saves_works_when_it_is_run_again, 0,
                        COUNT_OF(copies));
    tcase_add_test(tests, saving_keeps_a_link_and_the_files_mode);
    tcase_add_test(tests, saving_through_links_to_nothing_makes_the_file_that_they_name);
    tcase_add_loop_test(tests, a_link_that_leads_to_no_folder_is_reported_and_stays, 0, 2);
    tcase_add_loop_test(tests, a_failed_write_is_told_once_and_the_game_goes_on, 0, 2);
    tcase_add_loop_test(tests, a_write_that_ends_half_way_leaves_the_old_file_and_no_other, 0, 2);
}
