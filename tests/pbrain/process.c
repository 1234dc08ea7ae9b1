/* pbrain-ttt as a process, which a manager can write to while it thinks. */
#include "program.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void send_text(struct program *brain, const char *text)
{
    send_to_program(brain, text, strlen(text));
}

START_TEST(yixin_board_can_stop_a_search_that_has_no_end)
{
    static const char *const stops[] = {"yxstop\n", "INFO caution_factor 1\r\nend\r\n",
                                        "start 15\n"};
    static const char *const starts[] = {"start 15 15\n", "yxshowinfo\nSTART 15\n"};
    struct program brain = start_program("PBRAIN", "");
    char text[100];
    snprintf(text, sizeof text, "%sINFO max_node 99999999999\nturn 7,7\n", starts[_i % 2]);
    send_text(&brain, text);
    await_output(&brain, "OK\n");
    send_text(&brain, stops[_i / 2]);
    await_output(&brain, "MESSAGE depth ");
    finish_program(&brain);
    ck_assert_int_eq(brain.status, 0);
    const char *move = strchr(strstr(brain.out, "MESSAGE depth "), '\n') + 1;
    ck_assert_int_ge(strspn(move, "0123456789,"), strlen("0,0"));
    free_program(&brain);
}
END_TEST

START_TEST(a_managers_arguments_are_ignored)
{
    struct program brain = run_program("PBRAIN", "--force-utf8 -q folder", "START 15\n");
    ck_assert_int_eq(brain.status, 0);
    ck_assert_str_eq(brain.out, "OK\n");
    free_program(&brain);
}
END_TEST

START_TEST(its_flags_bound_a_search_and_a_bad_one_is_refused)
{
    struct program brain =
        run_program("PBRAIN", "--nodes 500", "START 15\nINFO max_node -1\nTURN 7,7\n");
    REQUIRE(strstr(brain.out, " nodes ") != NULL);
    long nodes = strtol(strstr(brain.out, " nodes ") + strlen(" nodes "), NULL, 10);
    ck_assert(nodes > 250 && nodes <= 504);
    free_program(&brain);

    brain = run_program("PBRAIN", "--threads 257", "");
    ck_assert_int_eq(brain.status, 2);
    free_program(&brain);
}
END_TEST

/* Pondering has no end of its own here, so each reply shows that the input has stopped it. */
START_TEST(a_pondering_brain_answers_and_ends_with_its_input)
{
    struct program brain = start_program("PBRAIN", "--nodes 2000 --threads 2");
    send_text(&brain, "START 15\r\nINFO pondering 1\r\nTURN 7,7\r\n");
    await_output(&brain, "MESSAGE depth ");
    send_text(&brain, "ABOUT\r\n");
    await_output(&brain, "name=");
    send_text(&brain, "TURN 0,0\r\n");
    await_output(&brain, "\"\nMESSAGE depth ");
    finish_program(&brain);
    ck_assert_int_eq(brain.status, 0);
    free_program(&brain);
}
END_TEST

START_TEST(lines_stay_whole_however_much_arrives_at_once)
{
    enum { LINES = 5000 };
    static const char line[] = "RESTART\r\n";
    struct program brain = start_program("PBRAIN", "");
    static char text[LINES * sizeof line];
    for (size_t i = 0; i < LINES; i++)
        memcpy(text + i * strlen(line), line, sizeof line);
    send_text(&brain, "start 15 15\n");
    send_text(&brain, text);
    finish_program(&brain);
    ck_assert_int_eq(strlen(brain.out), (LINES + 1) * strlen("OK\n"));
    free_program(&brain);
}
END_TEST

START_TEST(a_book_serves_every_game_and_one_that_cannot_be_read_is_refused)
{
    FILE *file = fopen("pbrain-book.sgf", "wb");
    REQUIRE(file != NULL && fputs("(;SZ[15];B[gf];W[oa])", file) >= 0 && fclose(file) == 0);
    struct program brain = run_program("PBRAIN", "--nodes 100 --book pbrain-book.sgf",
                                       "START 15\nTURN 6,5\nSTART 15\nTURN 8,5\n");
    remove("pbrain-book.sgf");
    ck_assert(strstr(brain.out, "\n14,0\nOK\n") != NULL && strstr(brain.out, "\n0,0\n") != NULL);
    free_program(&brain);

    brain = run_program("PBRAIN", "--book pbrain-book.sgf", "");
    ck_assert(brain.status == 2 && strstr(brain.err, "cannot read pbrain-book.sgf") != NULL);
    free_program(&brain);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_book_serves_every_game_and_one_that_cannot_be_read_is_refused);
    tcase_add_loop_test(tests, yixin_board_can_stop_a_search_that_has_no_end, 0, 6);
    tcase_add_test(tests, a_managers_arguments_are_ignored);
    tcase_add_test(tests, its_flags_bound_a_search_and_a_bad_one_is_refused);
    tcase_add_test(tests, a_pondering_brain_answers_and_ends_with_its_input);
    tcase_add_test(tests, lines_stay_whole_however_much_arrives_at_once);
}
