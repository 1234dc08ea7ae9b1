/* TTT_OPTION_CLOCK: the plan for a move's time, and how a budget keeps to it. Nothing is timed. */
#include "player/engines.h"

#include "support.h"

static struct ttt__time_plan plan_for(const ttt_game *game, int64_t clock, int64_t increment)
{
    struct ttt__limits limits = {.clock = (int32_t)clock, .increment = (int32_t)increment};
    return ttt__plan_time(&limits, game);
}

START_TEST(a_move_never_takes_half_of_the_clock)
{
    ttt_game *game = _i == 0 ? new_game(15, 15, 5) : game_showing("XOX/XOO/OX.", 3);
    for (int64_t clock = 1; clock <= INT32_MAX; clock = 2 * clock + 1) {
        for (int64_t increment = 0; increment <= INT32_MAX; increment = 2 * increment + 1) {
            struct ttt__time_plan plan = plan_for(game, clock, increment);
            REQUIRE(plan.usual > 0 && plan.most >= 1000 * clock / 500 &&
                    plan.most < 1000 * clock / 2);
            REQUIRE(plan.usual >= plan_for(game, clock, 0).usual);
        }
    }
    ttt_game_free(game);
}
END_TEST

/* Every move takes the most that it may, and the caller loses a millisecond on each. */
START_TEST(the_clock_lasts_until_the_board_is_full)
{
    ttt_game *game = new_game(20, 20, 20);
    int64_t left = 10000000;
    for (int space = 0; space < 400; space += 2) {
        left -= plan_for(game, left / 1000, 0).most + 1000;
        REQUIRE(left > 0);
        game->position->mark_count += 2;
    }
    ttt_game_free(game);
}
END_TEST

#define HOUR INT64_C(3600000000)

/* To the nearest. */
static int64_t hours_left(struct ttt__budget budget)
{
    struct ttt__limits limits = {.milliseconds = 1};
    struct ttt__budget now;
    ttt__budget_start(&now, &limits, 0);
    int64_t deadline =
        budget.bounds.microseconds + budget.extension * budget.bounds.percent_of_extension / 100;
    return (deadline - now.bounds.microseconds + HOUR / 2) / HOUR;
}

START_TEST(pacing_moves_the_deadline_within_the_plan_and_the_time_limit)
{
    int latest = _i == 0 ? 300 : 200;
    struct ttt__limits limits = {.milliseconds = (_i == 0 ? 1000 : 200) * HOUR / 1000};
    struct ttt__budget budget;
    ttt__budget_start(&budget, &limits, 1);
    ttt__budget_pace(&budget, 50);
    ck_assert_int_eq(hours_left(budget), limits.milliseconds * 1000 / HOUR);

    ttt__budget_plan(&budget, (struct ttt__time_plan){100 * HOUR, 300 * HOUR});
    ck_assert(ttt__budget_spend(&budget, 1000000, 1000000));
    ck_assert_int_eq(hours_left(budget), 100);
    ttt__budget_pace(&budget, 1000);
    ck_assert_int_eq(hours_left(budget), latest);
    ttt__budget_pace(&budget, 50);
    ck_assert_int_eq(hours_left(budget), 50);
    ck_assert_int_eq(hours_left(ttt__budget_of_helper(&budget)), latest);

    struct ttt__bounds wider = ttt__budget_narrow(&budget, 10, INT64_MAX);
    ck_assert_int_eq(hours_left(budget), 5);
    ttt__budget_pace(&budget, 150);
    ck_assert_int_eq(hours_left(budget), 15);
    ttt__budget_widen(&budget, wider);
    ck_assert_int_eq(hours_left(budget), 150);
}
END_TEST

static int count_nodes(int64_t nodes, void *user)
{
    return nodes >= *(const int64_t *)user;
}

static int64_t nodes_of_call(ttt_player *player, const ttt_game *game, bool scores_all)
{
    int scores[225];
    REQUIRE((scores_all ? ttt_player_scores(player, game, scores, COUNT_OF(scores))
                        : ttt_player_choose(player, game)) >= 0);
    return ttt_player_info(player, TTT_INFO_NODES);
}

START_TEST(a_clock_replaces_the_built_in_budget_of_a_choice_alone)
{
    ttt_game *game = game_after(15, 15, 5, "112 98 114 96 97 82");
    ttt_player *player = new_player(_i == 0 ? TTT_PLAYER_BEST : TTT_PLAYER_MCTS, 1);
    int64_t enough = nodes_of_call(player, game, false) * 5 / 4;
    ttt_player_set_progress(player, count_nodes, &enough);
    ttt_player_set(player, TTT_OPTION_CLOCK, INT32_MAX);
    ck_assert_int_ge(nodes_of_call(player, game, false), enough);
    ttt_player_set(player, TTT_OPTION_NODES, 3000);
    ck_assert_int_le(nodes_of_call(player, game, false), 3004);
    ttt_player_set(player, TTT_OPTION_CLOCK, 1);
    ck_assert_int_ge(nodes_of_call(player, game, true), 2000);
    /* Only the clock can end this one. */
    ttt_player_set_progress(player, NULL, NULL);
    ttt_player_set(player, TTT_OPTION_NODES, INT64_MAX);
    ck_assert_int_lt(nodes_of_call(player, game, false), enough);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_forced_move_takes_little_of_a_long_clock)
{
    ttt_game *game = game_after(15, 15, 5, "112 111 113 0 114 14 115");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    ttt_player_set(player, TTT_OPTION_CLOCK, INT32_MAX);
    ck_assert_int_eq(ttt_player_choose(player, game), 116);
    ck_assert_int_lt(ttt_player_info(player, TTT_INFO_NODES), 20000);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_move_never_takes_half_of_the_clock, 0, 2);
    tcase_add_test(tests, the_clock_lasts_until_the_board_is_full);
    tcase_add_loop_test(tests, pacing_moves_the_deadline_within_the_plan_and_the_time_limit, 0, 2);
    tcase_add_loop_test(tests, a_clock_replaces_the_built_in_budget_of_a_choice_alone, 0, 2);
    tcase_add_test(tests, a_forced_move_takes_little_of_a_long_clock);
}
