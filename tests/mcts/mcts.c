/* Monte Carlo tree search: strength, proofs, visits, budgets and the evaluator. */
#include "support.h"

#include "mcts/node.h"
#include <float.h>
#include <math.h>

enum { MOST_SPACES = 225 };

static ttt_player *new_mcts(uint64_t seed, int64_t nodes)
{
    ttt_player *player = new_player(TTT_PLAYER_MCTS, seed);
    REQUIRE(ttt_player_set(player, TTT_OPTION_NODES, nodes) == TTT_OK);
    return player;
}

static int total_visits(const ttt_player *player, int *visits)
{
    int total = 0, count = ttt_player_visits(player, visits, MOST_SPACES);
    for (int space = 0; space < count; space++)
        total += visits[space];
    return total;
}

START_TEST(it_never_loses_3x3_and_beats_rules_on_a_larger_board)
{
    ttt_game *small = new_game(3, 3, 3), *large = new_game(6, 6, 4);
    ttt_player *mcts = new_mcts(1, 3000), *rules = new_player(TTT_PLAYER_RULES, 1);
    ttt_player *random = new_player(TTT_PLAYER_RANDOM, 1);
    for (int round = 0; round < 30; round++) {
        ttt_player *other = round % 2 ? rules : random;
        REQUIRE(ttt_reset(small) == TTT_OK && play_out(small, mcts, other) != TTT_O_WON);
        REQUIRE(ttt_reset(small) == TTT_OK && play_out(small, other, mcts) != TTT_X_WON);
    }
    int wins = 0;
    for (int round = 0; round < 20; round++, ttt_reset(large))
        wins += play_out(large, rules, mcts) == TTT_O_WON;
    ck_assert_int_ge(wins, 12);
    ttt_player_free(mcts);
    ttt_player_free(rules);
    ttt_player_free(random);
    ttt_game_free(small);
    ttt_game_free(large);
}
END_TEST

START_TEST(a_proved_win_ends_a_search_without_bounds_and_has_the_most_visits)
{
    /* X can make an open three. */
    ttt_game *game = game_showing("O......O/......../...XX.../O......X", 4);
    int visits[MOST_SPACES];
    for (uint64_t seed = 0; seed < 20; seed++) {
        ttt_player *player = new_mcts(seed, INT64_MAX), *rules = new_player(TTT_PLAYER_RULES, seed);
        int space = ttt_player_choose(player, game);
        total_visits(player, visits);
        for (int other = 0; other < ttt_space_count(game); other++)
            REQUIRE(visits[other] <= visits[space]);
        ttt_game *rest;
        ttt_game_clone(game, &rest);
        REQUIRE(play_out(rest, player, rules) == TTT_X_WON);
        ttt_game_free(rest);
        ttt_player_free(player);
        ttt_player_free(rules);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(a_proved_loss_ends_a_search_without_bounds)
{
    ttt_game *game = game_after(3, 4, 3, "5");
    ttt_player *player = new_mcts(1, INT64_MAX);
    ck_assert_int_eq(play_out(game, player, player), TTT_X_WON);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(visits_add_up_to_the_budget_in_any_memory)
{
    static const int64_t memories[] = {0, 1, 20000};
    ttt_game *game = game_after(9, 9, 5, "40");
    ttt_player *player = new_mcts(1, 5000);
    int visits[MOST_SPACES];
    ttt_player_set(player, TTT_OPTION_MEMORY, memories[_i]);
    int space = ttt_player_choose(player, game);
    ck_assert_int_eq(ttt_player_visits(player, NULL, 0), 81);
    ck_assert_int_eq(total_visits(player, visits), 5000);
    for (int other = 0; other < 81; other++)
        REQUIRE(visits[other] <= visits[space] && (visits[other] == 0) == (other == 40));

    ttt_player_set(player, TTT_OPTION_SKILL, 0);
    ttt_player_choose(player, game);
    ck_assert_int_eq(total_visits(player, visits), 0);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(on_a_big_board_it_stays_near_the_marks_and_beats_rules)
{
    static const int rules[] = {0, TTT_RULE_EXACT, TTT_RULE_RENJU};
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(40, 40, 5, rules[_i], &game) == TTT_OK);
    ttt_player *mcts = new_mcts(1, 10000), *simple = new_player(TTT_PLAYER_RULES, 1);
    play(game, 41);
    int space = ttt_player_choose(mcts, game);
    ck_assert(space / 40 <= 5 && space % 40 <= 5);
    int wins = 0;
    for (int round = 0; round < 3 && ttt_reset(game) == TTT_OK; round++)
        wins += play_out(game, mcts, simple) == TTT_X_WON;
    ck_assert_int_ge(wins, 2);
    ttt_player_free(mcts);
    ttt_player_free(simple);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_line_starts_with_the_choice_even_after_a_proved_draw)
{
    ttt_game *game = game_after(3, 3, 3, "4 0");
    for (uint64_t seed = 0; seed < 10; seed++) {
        ttt_player *player = new_mcts(seed, 5000);
        int first, space = ttt_player_choose(player, game);
        REQUIRE(ttt_player_info(player, TTT_INFO_VALUE) == TTT_VALUE_DRAW);
        REQUIRE(ttt_player_line(player, &first, 1) == 7 && first == space);
        ttt_player_free(player);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(every_space_is_scored_beside_a_win_a_block_or_a_spent_budget)
{
    int scores[MOST_SPACES];
    ttt_player *player = new_mcts(1, 5000);
    ttt_game *game = game_showing("XX./OO./...", 3);
    ttt_player_scores(player, game, scores, 9);
    ck_assert(scores[2] == 1000 && scores[5] == 500 && scores[6] == 0);
    ttt_game_free(game);

    game = game_after(15, 15, 5, "112 111 113 0 114 30 115");
    ttt_player_scores(player, game, scores, MOST_SPACES);
    ck_assert(scores[116] > 0 && scores[116] < 1000 && scores[224] == 0);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_NODES), 5000);

    ttt_undo(game);
    ttt_undo(game);
    ttt_player_set(player, TTT_OPTION_NODES, 3);
    ttt_player_scores(player, game, scores, MOST_SPACES);
    int least = 1000, at_least = 0;
    for (int space = 0; space < MOST_SPACES; space++)
        least = scores[space] >= 0 && scores[space] < least ? scores[space] : least;
    for (int space = 0; space < MOST_SPACES; space++)
        at_least += scores[space] == least;
    ck_assert(least > 0 && at_least == 220 - 3);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(rollouts_score_a_clear_lead_well_short_of_a_proof)
{
    /* X has two in the middle, and then three. O has two corners. */
    ttt_game *game = game_after(9, 9, 5, "40 0 41 8");
    ttt_player *player = new_mcts(1, 3000);
    REQUIRE(ttt_player_choose(player, game) >= 0);
    ck_assert_double_eq_tol((double)ttt_player_info(player, TTT_INFO_SCORE), 780, 120);
    play(game, 31);
    REQUIRE(ttt_player_choose(player, game) >= 0);
    ck_assert_double_eq_tol((double)ttt_player_info(player, TTT_INFO_SCORE), 220, 120);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* The count moves with the price of any step, and a seed's games move with it. */
START_TEST(the_built_in_budget_buys_a_pinned_count_of_simulations_near_the_marks)
{
    ttt_game *game = game_after(100, 100, 5, "5050 5051");
    ttt_player *player = new_mcts(1, 0);
    REQUIRE(ttt_player_choose(player, game) >= 0);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_NODES), 33743);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* A move in a big cube takes ten times as long as one on a flat board, and is priced so. */
START_TEST(the_built_in_budget_buys_fewer_simulations_in_a_big_cube)
{
    ttt_game *game;
    ttt_player *player = new_mcts(1, 0);
    uint64_t seed = 1;
    REQUIRE(ttt_game_new_cube(16, 5, 0, &game) == TTT_OK);
    for (int move = 0; move < 20; move++)
        play_at_random(game, &seed);
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_NODES), 980);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(less_exploration_gathers_the_rollouts_on_fewer_moves)
{
    ttt_game *game = new_game(7, 7, 5);
    int visits[MOST_SPACES], most[2];
    for (int i = 0; i < 2; i++) {
        ttt_player *player = new_mcts(1, 3000);
        REQUIRE(ttt_player_set(player, TTT_OPTION_EXPLORATION, i == 0 ? 200 : 20000) == TTT_OK);
        int space = ttt_player_choose(player, game);
        total_visits(player, visits);
        most[i] = visits[space];
        ttt_player_free(player);
    }
    ck_assert_int_gt(most[0] / 4, most[1]);
    ttt_game_free(game);
}
END_TEST

struct model {
    int favoured;
    float prior, value;
    int status, healthy_calls, calls;
};

static int evaluate(const ttt_game *game, float *priors, int count, float *value, void *user)
{
    struct model *model = user;
    int history[MOST_SPACES], moves = ttt_history(game, history, MOST_SPACES);
    REQUIRE(ttt_outcome(game) == TTT_IN_PROGRESS && count == ttt_space_count(game) &&
            isnan(*value));
    REQUIRE(moves + ttt_legal_spaces(game, NULL, 0) == count);
    for (int i = 0; i < moves; i++)
        REQUIRE(ttt_mark_at(game, history[i]) == TTT_X + i % 2);
    for (int space = 0; space < count; space++)
        REQUIRE(priors[space] == 0);

    bool is_healthy = model->calls++ < model->healthy_calls;
    priors[model->favoured] = is_healthy ? 1 : model->prior;
    *value = is_healthy ? 0 : model->value;
    return is_healthy ? 0 : model->status;
}

START_TEST(priors_of_any_scale_steer_the_search)
{
    static const float priors[] = {1, FLT_MAX, FLT_TRUE_MIN};
    struct model model = {.favoured = 7, .prior = priors[_i]};
    ttt_game *game = game_after(9, 9, 5, "40 41");
    ttt_player *player = new_mcts(1, 200);
    int visits[MOST_SPACES];
    ttt_player_set_evaluator(player, evaluate, &model);
    ck_assert_int_eq(ttt_player_choose(player, game), 7);
    ck_assert_int_eq(total_visits(player, visits), 200);
    ck_assert_int_eq(visits[7], 200);
    ck_assert_int_le(model.calls, 201);

    /* A prior on a taken space counts for nothing, which leaves them all equal. */
    model.favoured = 40;
    ttt_player_choose(player, game);
    total_visits(player, visits);
    for (int space = 0; space < 81; space++)
        REQUIRE(space == 40 || space == 41 || visits[space] == 2 || visits[space] == 3);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static int stop_at_once(int64_t nodes, void *user)
{
    (void)nodes;
    (void)user;
    return 1;
}

START_TEST(with_no_time_for_a_simulation_the_highest_prior_is_chosen)
{
    struct model model = {.favoured = 77, .prior = 1};
    ttt_game *game = new_game(100, 100, 5);
    for (uint64_t seed = 0; seed < 10; seed++) {
        ttt_player *player = new_mcts(seed, 0);
        ttt_player_set_evaluator(player, evaluate, &model);
        ttt_player_set_progress(player, stop_at_once, NULL);
        ck_assert_int_eq(ttt_player_choose(player, game), 77);
        ttt_player_free(player);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(an_evaluator_steers_a_tree_that_has_no_room_to_grow)
{
    struct model model = {.favoured = 7, .prior = 1};
    ttt_game *game = game_after(9, 9, 5, "40 41");
    ttt_player *player = new_mcts(1, 200);
    ttt_player_set(player, TTT_OPTION_MEMORY, 1);
    ttt_player_set_evaluator(player, evaluate, &model);
    ck_assert_int_eq(ttt_player_choose(player, game), 7);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_DEPTH), 1);
    ck_assert_int_eq(model.calls, 201);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* Boards of this side take long enough to score that a hook can stop that before any simulation. */
enum { WIDE = 64, WIDE_SPACES = WIDE * WIDE };

static void score_in_no_time(const ttt_game *game, uint64_t seed, int *scores, int best)
{
    int first;
    ttt_player *player = new_mcts(seed, 0);
    ttt_player_set_progress(player, stop_at_once, NULL);
    REQUIRE(ttt_player_scores(player, game, scores, WIDE_SPACES) == WIDE_SPACES);
    REQUIRE(ttt_player_info(player, TTT_INFO_NODES) == 0);
    REQUIRE(ttt_player_line(player, &first, 1) == 1 && first == best);
    ttt_player_free(player);
}

START_TEST(with_no_time_for_a_simulation_a_block_still_scores_highest)
{
    static int scores[WIDE_SPACES];
    ttt_game *game = game_after(WIDE, WIDE, 5, "0 70 1 90 2 110 3");
    score_in_no_time(game, 1, scores, 4);
    ck_assert_int_gt(scores[4], 400);
    for (int space = 0; space < WIDE_SPACES; space++)
        REQUIRE(space == 4 || scores[space] <= 1);
    ttt_game_free(game);
}
END_TEST

START_TEST(with_no_time_for_a_simulation_a_win_among_fouls_is_still_scored)
{
    static int scores[WIDE_SPACES];
    static uint8_t marks[WIDE_SPACES];
    /* The sides take every other row in turn. Each gap makes an overline, but for the first. */
    for (int row = 0; row < WIDE; row += 2)
        for (int col = 0; col < WIDE; col++)
            if ((row < 4 && col < 7 ? "####..." : "###.##.")[col % 7] == '#')
                marks[row * WIDE + col] = row % 4 == 0 ? TTT_X : TTT_O;
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(WIDE, WIDE, 5, TTT_RULE_RENJU, &game) == TTT_OK);
    REQUIRE(ttt_set_board(game, marks, WIDE_SPACES) == TTT_OK);
    for (uint64_t seed = 0; seed < 40; seed++) {
        score_in_no_time(game, seed, scores, 4);
        REQUIRE(scores[4] == 1000 && scores[10] == 0);
    }
    ttt_game_free(game);
}
END_TEST

static int value_one_space(const ttt_game *game, float *priors, int count, float *value, void *user)
{
    int owner = ttt_mark_at(game, *(int *)user);
    for (int space = 0; space < count; space++)
        priors[space] = FLT_MAX;
    *value = (float)((owner == ttt_current_turn(game)) - (owner == 3 - ttt_current_turn(game)));
    return 0;
}

START_TEST(values_are_for_the_side_to_move)
{
    int prize = 17;
    ttt_game *game = game_after(6, 6, 5, _i == 0 ? "" : "0");
    ttt_player *player = new_mcts(1, 0);
    ttt_player_set_evaluator(player, value_one_space, &prize);
    ck_assert_int_eq(ttt_player_choose(player, game), prize);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static const struct model bad_models[] = {
    {.status = 1},     {.status = -1},      {.value = NAN},
    {.value = 1.001F}, {.value = -1.001F},  {.value = INFINITY},
    {.prior = NAN},    {.prior = INFINITY}, {.prior = -FLT_MIN},
};

START_TEST(a_bad_evaluator_is_an_error_that_leaves_the_player_usable)
{
    ttt_game *game = new_game(5, 5, 4);
    ttt_player *player = new_mcts(1, 50);
    int visits[MOST_SPACES];
    for (int healthy_calls = 0; healthy_calls <= 20; healthy_calls += 20) {
        struct model model = bad_models[_i];
        model.healthy_calls = healthy_calls;
        ttt_player_set_evaluator(player, evaluate, &model);
        ck_assert_int_eq(ttt_play_turn(game, player), TTT_ERR_HOOK);
        ck_assert_int_eq(model.calls, healthy_calls + 1);
        ck_assert_int_eq(ttt_history(game, NULL, 0) + total_visits(player, visits), 0);
        model.calls = 0;
        ck_assert_int_eq(ttt_player_scores(player, game, visits, MOST_SPACES), TTT_ERR_HOOK);

        ttt_player_set_evaluator(player, NULL, NULL);
        ck_assert_int_ge(ttt_player_choose(player, game), 0);
        ck_assert_int_eq(total_visits(player, visits), 50);
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(fixed_point_exploration_follows_the_formulas)
{
    struct ttt__mcts_node node = {0};
    for (int visits = 1; visits < 1000000; visits++) {
        int32_t last_uncertainty = visits == 1 ? INT32_MAX : node.uncertainty;
        ttt__node_record(&node, visits % 4 == 0 ? -TTT__VALUE_OF_WIN : TTT__VALUE_OF_WIN, false);
        double uncertainty = (double)node.uncertainty / (1 << TTT__UNCERTAINTY_BITS);
        double exploration =
            (double)ttt__node_exploration(&node, 3 << (TTT__CONSTANT_BITS - 1), true) /
            (1 << TTT__EXPLORATION_BITS);
        REQUIRE(node.uncertainty <= last_uncertainty &&
                fabs(uncertainty * uncertainty * visits - 1) < 0.2);
        REQUIRE(fabs(exploration * exploration / (2.25 * visits) - 1) < 0.2);
    }
    ck_assert_double_eq_tol((double)node.mean / TTT__VALUE_OF_WIN, 0.5, 0.001);
    /* The square root of the natural logarithm of a million. */
    ck_assert_double_eq_tol((double)ttt__node_exploration(&node, 1 << TTT__CONSTANT_BITS, false) /
                                (1 << TTT__EXPLORATION_BITS),
                            3.72, 0.2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_never_loses_3x3_and_beats_rules_on_a_larger_board);
    tcase_add_test(tests, a_proved_win_ends_a_search_without_bounds_and_has_the_most_visits);
    tcase_add_test(tests, a_proved_loss_ends_a_search_without_bounds);
    tcase_add_loop_test(tests, visits_add_up_to_the_budget_in_any_memory, 0, 3);
    tcase_add_loop_test(tests, on_a_big_board_it_stays_near_the_marks_and_beats_rules, 0, 3);
    tcase_add_test(tests, the_line_starts_with_the_choice_even_after_a_proved_draw);
    tcase_add_test(tests, every_space_is_scored_beside_a_win_a_block_or_a_spent_budget);
    tcase_add_test(tests, rollouts_score_a_clear_lead_well_short_of_a_proof);
    tcase_add_test(tests, the_built_in_budget_buys_a_pinned_count_of_simulations_near_the_marks);
    tcase_add_test(tests, the_built_in_budget_buys_fewer_simulations_in_a_big_cube);
    tcase_add_test(tests, less_exploration_gathers_the_rollouts_on_fewer_moves);
    tcase_add_loop_test(tests, priors_of_any_scale_steer_the_search, 0, 3);
    tcase_add_test(tests, with_no_time_for_a_simulation_the_highest_prior_is_chosen);
    tcase_add_test(tests, an_evaluator_steers_a_tree_that_has_no_room_to_grow);
    tcase_add_test(tests, with_no_time_for_a_simulation_a_block_still_scores_highest);
    tcase_add_test(tests, with_no_time_for_a_simulation_a_win_among_fouls_is_still_scored);
    tcase_add_loop_test(tests, values_are_for_the_side_to_move, 0, 2);
    tcase_add_loop_test(tests, a_bad_evaluator_is_an_error_that_leaves_the_player_usable, 0,
                        COUNT_OF(bad_models));
    tcase_add_test(tests, fixed_point_exploration_follows_the_formulas);
}
