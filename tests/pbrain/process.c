/* pbrain-ttt as a process, which a manager can write to while it thinks. */
#include "program.h"
#include "support.h"

#include <string.h>

static void send_text(struct program *brain, const char *text)
{
    send_to_program(brain, text, strlen(text));
}

START_TEST(yixin_board_can_stop_a_search_that_has_no_end)
{
    static const char *const stops[] = {"yxstop\n", "INFO caution_factor 1\r\nend\r\n"};
    struct program brain = start_program("PBRAIN", "");
    send_text(&brain, "start 15 15\nINFO max_node 99999999999\nturn 7,7\n");
    await_output(&brain, "OK\n");
    send_text(&brain, stops[_i]);
    await_output(&brain, "MESSAGE depth ");
    finish_program(&brain);
    ck_assert_int_eq(brain.status, 0);
    ck_assert_int_eq(strspn(last_line(brain.out), "0123456789,\n"), strlen(last_line(brain.out)));
    free_program(&brain);
}
END_TEST

START_TEST(a_managers_arguments_are_ignored)
{
    struct program brain = run_program("PBRAIN", "--threads=2 -q folder", "START 15\n");
    ck_assert_int_eq(brain.status, 0);
    ck_assert_str_eq(brain.out, "OK\n");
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, yixin_board_can_stop_a_search_that_has_no_end, 0, 2);
    tcase_add_test(tests, a_managers_arguments_are_ignored);
    tcase_add_test(tests, lines_stay_whole_however_much_arrives_at_once);
}
