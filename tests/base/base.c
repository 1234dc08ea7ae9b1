/* Statuses, the version, the random generator, budgets and workspaces. */
#include "support.h"

#include "base/budget.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/workspace.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

START_TEST(each_status_has_its_own_text)
{
    for (int status = TTT_OK; status >= TTT_ERR_MISSING - 1; status--)
        for (int other = TTT_OK; other > status; other--)
            ck_assert_str_ne(ttt_strerror(status), ttt_strerror(other));
}
END_TEST

START_TEST(the_version_is_the_same_everywhere)
{
    char text[32];
    int version = ttt_version();
    (void)snprintf(text, sizeof text, "%d.%d.%d", version / 10000, version / 100 % 100,
                   version % 100);
    ck_assert_int_eq(version, TTT_VERSION);
    ck_assert_str_eq(ttt_version_string(), text);
    ck_assert_pstr_eq(getenv("PROJECT_VERSION"), text);
}
END_TEST

START_TEST(a_bound_that_does_not_divide_32_bits_is_still_fair)
{
    /* 2^32 / bound is 8/3. Without redraws, remainders modulo 3 would come up as 3 to 3 to 2. */
    struct ttt__random random = ttt__random_from(1);
    int counts[3] = {0};
    for (int i = 0; i < 30000; i++)
        counts[ttt__random_below(&random, 3 << 29) % 3]++;
    for (int i = 0; i < 3; i++)
        ck_assert_int_le(abs(counts[i] - 10000), 400);
}
END_TEST

static int64_t spend_all(struct ttt__budget *budget, int nodes, int steps)
{
    int64_t calls = 1;
    while (ttt__budget_spend(budget, nodes, steps))
        calls++;
    REQUIRE(!ttt__budget_spend(budget, 0, 0));
    return calls;
}

START_TEST(the_built_in_budget_applies_only_when_nothing_is_set)
{
    struct ttt__budget budget;
    struct ttt__limits limits = {0};
    ttt__budget_start(&budget, &limits, 1000);
    ck_assert_int_eq(spend_all(&budget, 1, 10), 100);
    limits.nodes = 5000;
    ttt__budget_start(&budget, &limits, 1000);
    ck_assert_int_eq(spend_all(&budget, 1, 10), 5000);
    limits = (struct ttt__limits){.milliseconds = INT64_MAX - _i * (INT64_MAX - INT64_MAX / 1001)};
    ttt__budget_start(&budget, &limits, 1000);
    ck_assert(ttt__budget_spend(&budget, 1000000, 1000000));
}
END_TEST

START_TEST(a_time_limit_ends_work_that_has_no_other_bound)
{
    struct ttt__budget budget;
    struct ttt__limits limits = {.milliseconds = 20};
    ttt__budget_start(&budget, &limits, INT64_MAX);
    struct ttt__bounds whole = ttt__budget_narrow(&budget, 25, INT64_MAX);
    spend_all(&budget, 0, 1);
    ttt__budget_widen(&budget, whole);
    spend_all(&budget, 0, 1);
    ck_assert(budget.spent && !budget.stopped_by_hook);
}
END_TEST

START_TEST(a_share_of_the_time_moves_the_deadline_forward)
{
    /* The limit is so long that the time which the test itself takes is lost in it. */
    const int64_t day = INT64_C(86400000000);
    struct ttt__budget budget;
    struct ttt__limits limits = {.milliseconds = 100 * day / 1000};
    ttt__budget_start(&budget, &limits, INT64_MAX);
    struct ttt__bounds whole = ttt__budget_narrow(&budget, 25, INT64_MAX);
    ck_assert_int_eq((whole.microseconds - budget.bounds.microseconds + day / 2) / day, 75);
    ttt__budget_widen(&budget, whole);
    ck_assert_int_eq(budget.bounds.microseconds, whole.microseconds);
}
END_TEST

static int stop_at(int64_t nodes, void *limit)
{
    return nodes >= *(int64_t *)limit;
}

START_TEST(a_share_of_a_budget_leaves_the_rest_unless_the_hook_stops)
{
    int64_t stop = INT64_MAX;
    struct ttt__budget budget;
    struct ttt__limits limits = {.nodes = 10050, .progress = stop_at, .user = &stop};
    ttt__budget_start(&budget, &limits, 0);
    struct ttt__bounds whole = ttt__budget_narrow(&budget, 10, INT64_MAX);
    ck_assert_int_eq(spend_all(&budget, 1, 1), 1005);
    ttt__budget_widen(&budget, whole);
    ttt__budget_narrow(&budget, 50, 45);
    ck_assert_int_eq(spend_all(&budget, 1, 1), 45);
    ttt__budget_widen(&budget, whole);

    stop = 2000;
    ttt__budget_narrow(&budget, 90, INT64_MAX);
    ck_assert_int_le(spend_all(&budget, 1, 1), 4096);
    stop = INT64_MAX;
    ttt__budget_widen(&budget, whole);
    ck_assert(!ttt__budget_spend(&budget, 1, 1));
}
END_TEST

START_TEST(tables_keep_to_the_cap_and_to_what_is_of_use)
{
    static const struct {
        uint64_t of_use;
        int64_t cap;
        size_t given;
    } cases[] = {{4096, 0, 4096},         {1 << 30, 0, 64 << 20},  {1 << 30, 1600, 1600},
                 {4096, INT64_MAX, 4096}, {4096, INT64_MAX, 4096}, {4096, 1, 0}};
    struct ttt__workspace workspace = ttt__workspace_on_heap();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct ttt__arena arena;
        struct ttt__needs needs = {160, cases[i].of_use};
        ck_assert_int_eq(ttt__workspace_open(&workspace, needs, cases[i].cap, &arena), TTT_OK);
        ck_assert_uint_eq(arena.size, 160 + cases[i].given);
        ck_assert_uint_le(workspace.bytes, arena.size + TTT__ALIGNMENT);
    }
    ttt__release(workspace.memory);
}
END_TEST

START_TEST(a_measure_past_what_can_be_addressed_gets_no_block)
{
    struct ttt__arena arena = {0};
    for (int i = 0; i < 3; i++)
        ttt__carve(&arena, SIZE_MAX / 4 + 1);
    ttt__carve(&arena, UINT64_C(1) << 32);
    ck_assert_ptr_null(ttt__arena_allocate(&arena));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_status_has_its_own_text);
    tcase_add_test(tests, the_version_is_the_same_everywhere);
    tcase_add_test(tests, a_bound_that_does_not_divide_32_bits_is_still_fair);
    tcase_add_loop_test(tests, the_built_in_budget_applies_only_when_nothing_is_set, 0, 2);
    tcase_add_test(tests, a_share_of_the_time_moves_the_deadline_forward);
    tcase_add_test(tests, a_time_limit_ends_work_that_has_no_other_bound);
    tcase_add_test(tests, a_share_of_a_budget_leaves_the_rest_unless_the_hook_stops);
    tcase_add_test(tests, tables_keep_to_the_cap_and_to_what_is_of_use);
    tcase_add_test(tests, a_measure_past_what_can_be_addressed_gets_no_block);
}
