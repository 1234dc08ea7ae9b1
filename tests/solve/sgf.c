/* ttt-solve --review --sgf. Each test works in a folder of its own. */
#define _XOPEN_SOURCE 700
#include "program.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TEXT = 2048 };

static char folder[32];

static void enter_folder(void)
{
    snprintf(folder, sizeof folder, "ttt-solve-XXXXXX");
    REQUIRE(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static void leave_folder(void)
{
    remove("first");
    remove("second");
    REQUIRE(chdir("..") == 0 && rmdir(folder) == 0);
}

static void read_file(const char *path, char text[MOST_TEXT])
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    text[fread(text, 1, MOST_TEXT - 1, file)] = '\0';
    fclose(file);
}

static int status_of(const char *arguments, const char *input)
{
    struct program run = run_program("TTT_SOLVE", arguments, input);
    int status = run.status;
    free_program(&run);
    return status;
}

/* O's edge loses, X then lets the win go, and O's last move loses after all. */
#define MOVES ";B[bb];W[ba]C[An edge]TE[1];B[aa];W[cc];B[cb];W[ab];B[ca];W[bc];B[ac]"

static const struct {
    const char *arguments, *input, *holds;
} reviews[] = {
    {"-", "(;SZ[3]KR[3:0]" MOVES ")",
     "(;W[bc]C[The turning point: loss for O. Better: a1 (draw).]BM[2];B[ac])\n(;W[ac];B[bc])"},
    {"-", "(;SZ[3]KR[3:0]" MOVES ")", "(;B[cb]C[A mistake: draw for X. Better: a"},
    /* What the source held stays. */
    {"-", "(;SZ[3]KR[3:0]" MOVES ")", "(;W[ba]C[An edge\nA mistake: loss for O. Better: "},
    {"-", "(;SZ[3]KR[3:0]" MOVES ")", " (draw).]TE[1];B[aa]"},
    {"--pick 2 -", "(;PB[North];B[hh])(;SZ[3]KR[3:0]" MOVES ")", "PB[North]"},
    {"--pick 2 -", "(;PB[North];B[hh])(;SZ[3]KR[3:0]" MOVES ")", "BM[2]"},
    /* The game need not come from an SGF, or start on the empty board. */
    {"--moves b2,a2", "", ";B[bb]\n(;W[ba]C[The turning point: loss for O."},
    {"-", "ttt1 rows=3 cols=3 k=3 rules=0 moves=4,1;", "BM[2])\n(;W["},
    {"-", "(;SZ[3]KR[3:0]AB[aa][ba]AW[ab][bb];B[ac];C[Oh];W[cb])", "W[cb])\n(;B[ca])"},
    {"-", "(;SZ[3]KR[3:0]AB[aa][ba]AW[ab][bb]B[ac];W[cb])", "Better: c3 (win).]BM[2]"},
};

START_TEST(the_file_has_the_verdicts_and_the_better_lines)
{
    char arguments[128], first[MOST_TEXT], second[MOST_TEXT];
    snprintf(arguments, sizeof arguments, "--review --sgf first %s", reviews[_i].arguments);
    ck_assert_int_eq(status_of(arguments, reviews[_i].input), 0);
    read_file("first", first);
    ck_assert_msg(strstr(first, reviews[_i].holds) != NULL, "It wrote:\n%s", first);

    /* Its main line is still the game, and a second review has nothing to add. */
    if (reviews[_i].input[0] == '(' && reviews[_i].arguments[1] == '\0') {
        ck_assert_int_eq(status_of("--review --sgf second first", ""), 0);
        read_file("second", second);
        ck_assert_str_eq(first, second);
    }
}
END_TEST

START_TEST(it_writes_over_no_file_but_an_empty_one)
{
    char before[MOST_TEXT], after[MOST_TEXT];
    FILE *empty = fopen("first", "wb");
    REQUIRE(empty != NULL && fclose(empty) == 0);
    ck_assert_int_eq(status_of("--review --moves b2 --sgf first", ""), 0);
    read_file("first", before);
    ck_assert_int_eq(status_of("--review --sgf ./first first", ""), 2);
    ck_assert_int_eq(status_of("--review --moves a1 --sgf first", ""), 2);
    read_file("first", after);
    ck_assert_str_eq(before, after);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, enter_folder, leave_folder);
    tcase_add_loop_test(tests, the_file_has_the_verdicts_and_the_better_lines, 0,
                        COUNT_OF(reviews));
    tcase_add_test(tests, it_writes_over_no_file_but_an_empty_one);
}
