/* ttt-solve --book, through pipes and files. */
#define _POSIX_C_SOURCE 200809L
#include "program.h"
#include "support.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The second side wins this game, in a proof of some 30,000 nodes. */
#define SMALL_GAME "--gravity --rows 4 --cols 6 --k 4"

static char path[] = "/tmp/ttt-book-XXXXXX", text[1 << 16];

static void make_file(void)
{
    memcpy(path + strlen(path) - 6, "XXXXXX", 6);
    REQUIRE(close(mkstemp(path)) == 0);
}

static void remove_file(void)
{
    remove(path);
}

static const char *file_text(void)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static void write_file(const char *contents)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL && fputs(contents, file) >= 0 && fclose(file) == 0);
}

static struct program start_growing(const char *flags)
{
    char arguments[256];
    snprintf(arguments, sizeof arguments, "--book %s %s", path, flags);
    return start_program("TTT_SOLVE", arguments);
}

static void grow(const char *flags, int status, const char *expected)
{
    struct program solve = start_growing(flags);
    finish_program(&solve);
    ck_assert_msg(solve.status == status && strstr(status == 0 ? solve.out : solve.err, expected),
                  "%s: %d, %s%s", flags, solve.status, solve.out, solve.err);
    free_program(&solve);
}

/* Plays the book's moves against every reply, and counts them. It stops where a proof is quick. */
static int check_book(ttt_player *reader, ttt_solver *solver, ttt_game *game);

static int check_replies(ttt_player *reader, ttt_solver *solver, ttt_game *game)
{
    int count = 0;
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (ttt_mark_space(game, space, ttt_current_turn(game)) < 0)
            continue;
        if (ttt_outcome(game) == TTT_IN_PROGRESS)
            count += check_book(reader, solver, game);
        ttt_undo(game);
    }
    return count;
}

static int check_book(ttt_player *reader, ttt_solver *solver, ttt_game *game)
{
    int value = ttt_solve(solver, game, NULL, NULL);
    if (ttt_solver_nodes(solver) <= 8000)
        return 0;
    ttt_play_turn(game, reader);
    REQUIRE(ttt_solve(solver, game, NULL, NULL) == TTT_VALUE_WIN + TTT_VALUE_LOSS - value);
    int count = 1 + check_replies(reader, solver, game);
    ttt_undo(game);
    return count;
}

/* With one node, a player keeps a hard position's value only by the book. */
static int moves_that_keep_the_value(void)
{
    ttt_record *record;
    ttt_solver *solver;
    ttt_game *game;
    file_text();
    REQUIRE(ttt_record_read(text, strlen(text), NULL, 0, &record, NULL, 0) == TTT_OK);
    REQUIRE(ttt_solver_new(&solver) == TTT_OK && ttt_record_game(record, 0, &game) == TTT_OK);
    ttt_player *reader = new_player(TTT_PLAYER_BEST, 1);
    ttt_player_set(reader, TTT_OPTION_NODES, 1);
    REQUIRE(ttt_player_set_book(reader, record) == TTT_OK);
    int count = check_book(reader, solver, game) + check_replies(reader, solver, game);
    ttt_player_free(reader);
    ttt_game_free(game);
    ttt_solver_free(solver);
    ttt_record_free(record);
    return count;
}

START_TEST(it_holds_a_right_move_wherever_a_proof_is_not_quick)
{
    grow(SMALL_GAME " --both-sides", 0, "Value: loss for X\nMoves in the book: ");
    ck_assert_ptr_null(strstr(file_text(), "TODO"));
    ck_assert_int_gt(moves_that_keep_the_value(), 8);
}
END_TEST

START_TEST(a_complete_book_is_left_as_it_is_without_a_proof)
{
    grow(SMALL_GAME " --moves 2", 0, "The book is complete.");
    char *first = strdup(file_text());
    grow(SMALL_GAME " --moves 2", 0, "Nodes: 0\nThe book is complete.");
    grow(SMALL_GAME " --moves 5", 0, "Nodes: 0\nThe book is complete.");
    ck_assert_str_eq(file_text(), first);
    free(first);
}
END_TEST

START_TEST(it_goes_on_from_separate_openings_and_from_too_small_a_budget)
{
    grow(SMALL_GAME " --moves 1", 0, "Value: win for O");
    grow(SMALL_GAME " --nodes 10", 0, "Positions not proved: 1.");
    grow(SMALL_GAME " --nodes 9000 --both-sides", 0, "Positions not proved: ");
    grow(SMALL_GAME " --both-sides", 0, "The book is complete.");
    ck_assert_int_gt(moves_that_keep_the_value(), 8);
    ck_assert_ptr_null(strstr(file_text(), "TODO"));
}
END_TEST

START_TEST(an_interruption_saves_a_book_that_can_be_resumed)
{
    struct program solve = start_growing("--game four-in-a-row");
    await_output(&solve, "to move");
    kill(solve.pid, SIGINT);
    finish_program(&solve);
    ck_assert(solve.status == 0 && strstr(solve.out, "interrupted") != NULL);
    free_program(&solve);
    grow("--game four-in-a-row --nodes 10", 0, "Positions not proved: 1.");
    ck_assert_ptr_null(strstr(strstr(file_text(), "BOOK") + 1, "BOOK"));
}
END_TEST

START_TEST(any_game_and_position_gets_at_least_its_own_move)
{
    grow("", 0, "Value: draw\nMoves in the book: 1\n");
    grow("--game renju --moves h8,a1,i8,a3,j8,a5", 0, "Value: win for X\nMoves in the book: 1\n");
    grow("--rows 3 --cols 4 --k 3 --misere", 0, "The book is complete.");
    ck_assert_ptr_nonnull(strstr(file_text(), "TE[1]PROVED[win]"));
}
END_TEST

START_TEST(what_cannot_be_a_book_is_refused_and_left_alone)
{
    write_file("(;SZ[3]KR[3:0];B[aa]C[mine])");
    grow("", 2, "is no book that --book has grown");
    ck_assert_str_eq(file_text(), "(;SZ[3]KR[3:0];B[aa]C[mine])");
    write_file("(;SZ[3]KR[3:0]BOOK[1];B[aa");
    grow("", 2, path);
    write_file("(;SZ[3]KR[3:0]BOOK[1](;B[aa])(;W[aa]PROVED[win]))");
    grow("", 2, "cannot be played through");
    write_file("");
    grow("--size 53 --k 3", 2, "at most 52");
    grow("--moves A1,B1,A2,B2,A3", 2, "needs a position with a move");
    grow("--analyze", 2, "does not go with");
    grow("--book -", 2, "needs a file");
    grow("--book /no/such/folder/book.sgf", 1, "cannot write");
    ck_assert_str_eq(file_text(), "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_file, remove_file);
    tcase_add_test(tests, it_holds_a_right_move_wherever_a_proof_is_not_quick);
    tcase_add_test(tests, a_complete_book_is_left_as_it_is_without_a_proof);
    tcase_add_test(tests, it_goes_on_from_separate_openings_and_from_too_small_a_budget);
    tcase_add_test(tests, an_interruption_saves_a_book_that_can_be_resumed);
    tcase_add_test(tests, any_game_and_position_gets_at_least_its_own_move);
    tcase_add_test(tests, what_cannot_be_a_book_is_refused_and_left_alone);
}
