/* The small example programs do what they say. */
#include "program.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

START_TEST(the_first_program_punishes_an_edge)
{
    struct program program = run_program("FIRST", "", "");
    ck_assert_int_eq(program.status, 0);
    ck_assert_str_eq(program.out, "X wins\n");
    free_program(&program);
}
END_TEST

START_TEST(the_hook_beats_the_random_player)
{
    struct program program = run_program("HOOK", "", "");
    ck_assert_int_eq(program.status, 0);
    ck_assert_int_ge(strtol(program.out + strlen("The hook won "), NULL, 10), 95);
    free_program(&program);
}
END_TEST

START_TEST(the_evaluator_leads_to_the_middle_of_the_board)
{
    struct program program = run_program("EVALUATOR", "", "");
    long space = strtol(last_line(program.out) + strlen("It chooses space "), NULL, 10);
    ck_assert_int_eq(program.status, 0);
    ck_assert(labs(space / 7 - 3) <= 1 && labs(space % 7 - 3) <= 1);
    free_program(&program);
}
END_TEST

START_TEST(any_number_of_threads_gets_the_same_totals)
{
    struct program one = run_program("THREADS", "1", ""), many = run_program("THREADS", "7", "");
    struct program none = run_program("THREADS", "0", "");
    ck_assert_int_eq(one.status | many.status, 0);
    ck_assert_ptr_nonnull(strstr(one.out, "X won 13"));
    ck_assert_str_eq(one.out, many.out);
    ck_assert_int_eq(none.status, 2);
    free_program(&one);
    free_program(&many);
    free_program(&none);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_first_program_punishes_an_edge);
    tcase_add_test(tests, the_hook_beats_the_random_player);
    tcase_add_test(tests, the_evaluator_leads_to_the_middle_of_the_board);
    tcase_add_test(tests, any_number_of_threads_gets_the_same_totals);
}
