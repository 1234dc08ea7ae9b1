/* TTT_OPTION_REMEMBER: later calls gain by earlier ones, and are never misled by them. */
#include "../solver/minimax.h"
#include "player/handle.h"
#include "referee.h"

static ttt_solver *remembering_solver(int64_t memory)
{
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    REQUIRE(ttt_solver_set(solver, TTT_OPTION_REMEMBER, 1) == TTT_OK);
    REQUIRE(ttt_solver_set(solver, TTT_OPTION_MEMORY, memory) == TTT_OK);
    return solver;
}

static ttt_player *remembering_player(int64_t nodes)
{
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    REQUIRE(ttt_player_set(player, TTT_OPTION_REMEMBER, 1) == TTT_OK);
    REQUIRE(ttt_player_set(player, TTT_OPTION_NODES, nodes) == TTT_OK);
    return player;
}

/* Each game is stepped through backwards, so that its positions share most of their proofs. */
START_TEST(a_solver_that_remembers_agrees_with_minimax)
{
    ttt_game *game = new_variant(variants[_i]);
    ttt_solver *solver = remembering_solver(_i % 2 == 0 ? 0 : 2048);
    uint64_t seed = (uint64_t)_i;
    int compared = 0;
    for (int round = 0; round < 8; round++) {
        if (!fill_at_random(game, 3, &seed))
            continue;
        for (; ttt__empty_count(game) <= 8; compared++) {
            require_agreement_with_minimax(solver, game);
            if (ttt_undo(game) < 0)
                break;
        }
    }
    ck_assert_int_gt(compared, 0);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* One for each method of proof. */
static const struct {
    struct variant variant;
    int value;
} hard[] = {{{5, 5, 4, TTT_RULE_GRAVITY}, TTT_VALUE_DRAW},
            {{5, 5, 4, 0}, TTT_VALUE_DRAW},
            {{15, 15, 5, 0}, TTT_VALUE_WIN}};

static ttt_game *hard_game(int index)
{
    return hard[index].variant.k == 5 ? game_after(15, 15, 5, "146 158 68 174 116 49")
                                      : new_variant(hard[index].variant);
}

static int64_t nodes_to_prove(ttt_solver *solver, const ttt_game *game, int value)
{
    REQUIRE(ttt_solve(solver, game, NULL, NULL) == value);
    return ttt_solver_nodes(solver);
}

START_TEST(a_second_proof_is_free_until_the_solver_forgets)
{
    ttt_game *game = hard_game(_i), *other = new_game(3, 3, 3);
    ttt_solver *solver = remembering_solver(0);
    int value = hard[_i].value;
    int64_t first = nodes_to_prove(solver, game, value);
    ck_assert_int_lt(20 * nodes_to_prove(solver, game, value), first);
    ttt_solver_set(solver, TTT_OPTION_MEMORY, 0);
    ttt_solver_set(solver, TTT_OPTION_THREADS, 1);
    ck_assert_int_lt(20 * nodes_to_prove(solver, game, value), first);

    ttt_solver_set(solver, TTT_OPTION_REMEMBER, 1);
    ck_assert_int_eq(nodes_to_prove(solver, game, value), first);
    nodes_to_prove(solver, other, TTT_VALUE_DRAW);
    ck_assert_int_eq(nodes_to_prove(solver, game, value), first);
    ttt_solver_set(solver, TTT_OPTION_MEMORY, 32 << 20);
    ck_assert_int_eq(nodes_to_prove(solver, game, value), first);
    ttt_solver_set(solver, TTT_OPTION_REMEMBER, 0);
    for (int call = 0; call < 2; call++)
        ck_assert_int_eq(nodes_to_prove(solver, game, value), first);
    ttt_solver_free(solver);
    ttt_game_free(other);
    ttt_game_free(game);
}
END_TEST

START_TEST(short_calls_add_up_to_a_proof)
{
    ttt_game *game = hard_game(_i);
    ttt_solver *solver = remembering_solver(0);
    int64_t whole = nodes_to_prove(solver, game, hard[_i].value);
    ttt_solver_set(solver, TTT_OPTION_REMEMBER, 1);
    ttt_solver_set(solver, TTT_OPTION_NODES, whole / 10);
    int calls = 1, value;
    while ((value = ttt_solve(solver, game, NULL, NULL)) == TTT_VALUE_UNKNOWN && calls < 40)
        calls++;
    ck_assert_int_gt(calls, 1);
    ck_assert_int_eq(value, hard[_i].value);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* One round of one question would take all of such a call. */
START_TEST(calls_too_short_for_both_questions_add_up)
{
    ttt_game *game = game_after(7, 7, 4, "0 24");
    ttt_solver *solver = remembering_solver(0);
    ttt_solver_set(solver, TTT_OPTION_NODES, 100);
    int calls = 1, value;
    while ((value = ttt_solve(solver, game, NULL, NULL)) == TTT_VALUE_UNKNOWN && calls < 500)
        calls++;
    ck_assert_int_eq(value, TTT_VALUE_LOSS);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* The same marks are a win under one rule and a loss under the other. */
START_TEST(other_rules_on_the_same_board_are_not_confused)
{
    ttt_game *plain = variant_showing("X../.O./...", 2, 0);
    ttt_game *misere = variant_showing("X../.O./...", 2, TTT_RULE_MISERE);
    ttt_solver *solver = remembering_solver(0);
    for (int round = 0; round < 4; round++)
        require_agreement_with_minimax(solver, round % 2 == 0 ? plain : misere);
    ttt_solver_free(solver);
    ttt_game_free(misere);
    ttt_game_free(plain);
}
END_TEST

static ttt_game *quiet_gomoku(void)
{
    return game_after(15, 15, 5, "112 98 114 96 97 82");
}

static int64_t depth_of_choice(ttt_player *player, const ttt_game *game)
{
    REQUIRE(ttt_player_choose(player, game) >= 0);
    return ttt_player_info(player, TTT_INFO_DEPTH);
}

START_TEST(short_searches_add_up_to_a_long_one_and_repeat_exactly)
{
    enum { SLICES = 40, NODES = 2000 };
    ttt_game *game = quiet_gomoku();
    ttt_player *whole = remembering_player((int64_t)SLICES * NODES);
    ttt_player *sliced = remembering_player(NODES), *twin = remembering_player(NODES);
    int64_t depth = 0;
    for (int slice = 0; slice < SLICES; slice++) {
        REQUIRE(ttt_player_choose(sliced, game) == ttt_player_choose(twin, game));
        REQUIRE(ttt_player_info(sliced, TTT_INFO_DEPTH) >= depth - 1);
        depth = ttt_player_info(sliced, TTT_INFO_DEPTH);
    }
    ck_assert_int_ge(depth, depth_of_choice(whole, game) - 2);
    ttt_player_set(sliced, TTT_OPTION_REMEMBER, 1);
    ck_assert_int_lt(depth_of_choice(sliced, game), depth - 2);
    ttt_player_free(twin);
    ttt_player_free(sliced);
    ttt_player_free(whole);
    ttt_game_free(game);
}
END_TEST

START_TEST(short_calls_for_scores_add_up_too_and_never_go_back)
{
    enum { SLICES = 30, NODES = 4000 };
    ttt_game *game = quiet_gomoku();
    ttt_player *whole = remembering_player((int64_t)SLICES * NODES),
               *sliced = remembering_player(NODES);
    int scores[225];
    int64_t depth = 0;
    for (int slice = 0; slice < SLICES; slice++) {
        REQUIRE(ttt_player_scores(sliced, game, scores, COUNT_OF(scores)) > 0);
        ck_assert_int_ge(ttt_player_info(sliced, TTT_INFO_DEPTH), depth);
        depth = ttt_player_info(sliced, TTT_INFO_DEPTH);
    }
    ttt_player_scores(whole, game, scores, COUNT_OF(scores));
    ck_assert_int_ge(depth, ttt_player_info(whole, TTT_INFO_DEPTH) - 2);
    ttt_player_free(sliced);
    ttt_player_free(whole);
    ttt_game_free(game);
}
END_TEST

START_TEST(in_the_least_memory_a_proof_has_the_room_that_the_search_leaves_idle)
{
    static unsigned char memory[1 << 14];
    ttt_game *game = new_game(5, 5, 4);
    ttt_player *player;
    size_t bytes = (size_t)ttt_player_bytes(TTT_PLAYER_BEST, game);
    REQUIRE(bytes <= sizeof memory &&
            ttt_player_init(memory, bytes, TTT_PLAYER_BEST, 1, &player) == TTT_OK);
    REQUIRE(ttt_player_choose(player, game) >= 0);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_VALUE), TTT_VALUE_DRAW);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_search_of_the_opponents_position_is_pondering)
{
    ttt_game *game = quiet_gomoku();
    ttt_player *player = remembering_player(60000), *cold = remembering_player(500);
    play(game, ttt_player_choose(player, game));
    ttt_player_set(player, TTT_OPTION_NODES, 500);
    ck_assert_int_gt(depth_of_choice(player, game), depth_of_choice(cold, game) + 2);
    ttt_player_free(cold);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_level_neither_gains_by_what_is_remembered_nor_loses_it)
{
    ttt_game *game = quiet_gomoku();
    ttt_player *player = remembering_player(30000);
    int64_t depth = depth_of_choice(player, game);
    ttt_player_set(player, TTT_OPTION_LEVEL, 6);
    ck_assert_int_le(depth_of_choice(player, game), 3);
    ttt_player_set(player, TTT_OPTION_LEVEL, 10);
    ttt_player_set(player, TTT_OPTION_NODES, 100);
    ck_assert_int_ge(depth_of_choice(player, game), depth - 1);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static size_t bytes_held_by(const ttt_player *player)
{
    return player->workspace.bytes + player->resources->remembered.bytes +
           player->resources->team.workspace.bytes;
}

START_TEST(up_to_level_eight_a_player_reserves_under_a_megabyte)
{
    ttt_game *game = quiet_gomoku();
    ttt_player *player = remembering_player(0);
    ttt_player_set(player, TTT_OPTION_THREADS, 4);
    for (int level = 1; level <= 8; level++) {
        ttt_player_set(player, TTT_OPTION_LEVEL, level);
        depth_of_choice(player, game);
        ck_assert_uint_lt(bytes_held_by(player), 1000000);
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(what_is_remembered_stays_within_the_memory_option)
{
    ttt_game *game = quiet_gomoku();
    ttt_player *player = remembering_player(1000);
    for (int64_t memory = 1; memory < 100 << 20; memory *= 20) {
        ttt_player_set(player, TTT_OPTION_MEMORY, memory);
        depth_of_choice(player, game);
        ck_assert_uint_le(bytes_held_by(player), memory + ttt_player_bytes(TTT_PLAYER_BEST, game));
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_options_refuse_what_they_cannot_do)
{
    static unsigned char memory[TTT_PLAYER_BYTES_3X3];
    ttt_player *on_heap = new_player(TTT_PLAYER_RANDOM, 1), *in_place;
    REQUIRE(ttt_player_init(memory, sizeof memory, TTT_PLAYER_BEST, 1, &in_place) == TTT_OK);
    static const struct {
        int option;
        int64_t value;
        int on_heap, in_place;
    } cases[] = {{TTT_OPTION_REMEMBER, -1, TTT_ERR_ARGUMENT, TTT_ERR_ARGUMENT},
                 {TTT_OPTION_REMEMBER, 0, TTT_OK, TTT_OK},
                 {TTT_OPTION_REMEMBER, 1, TTT_OK, TTT_ERR_UNSUPPORTED},
                 {TTT_OPTION_REMEMBER, 2, TTT_ERR_ARGUMENT, TTT_ERR_ARGUMENT},
                 {TTT_OPTION_THREADS, 0, TTT_ERR_ARGUMENT, TTT_ERR_ARGUMENT},
                 {TTT_OPTION_THREADS, 1, TTT_OK, TTT_OK},
                 {TTT_OPTION_THREADS, 256, TTT_OK, TTT_ERR_UNSUPPORTED},
                 {TTT_OPTION_THREADS, 257, TTT_ERR_ARGUMENT, TTT_ERR_ARGUMENT},
                 {TTT_OPTION_CLOCK, -1, TTT_ERR_ARGUMENT, TTT_ERR_ARGUMENT},
                 {TTT_OPTION_CLOCK, INT32_MAX, TTT_OK, TTT_OK},
                 {TTT_OPTION_INCREMENT, 0, TTT_OK, TTT_OK},
                 {TTT_OPTION_INCREMENT, INT32_MAX + 1LL, TTT_ERR_ARGUMENT, TTT_ERR_ARGUMENT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_int_eq(ttt_player_set(on_heap, cases[i].option, cases[i].value),
                         cases[i].on_heap);
        ck_assert_int_eq(ttt_player_set(in_place, cases[i].option, cases[i].value),
                         cases[i].in_place);
    }
    ttt_solver *solver = remembering_solver(0);
    ck_assert_int_eq(ttt_solver_set(solver, TTT_OPTION_CLOCK, 1), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_solver_set(solver, TTT_OPTION_INCREMENT, 1), TTT_ERR_UNSUPPORTED);
    ttt_solver_free(solver);
    ttt_player_free(on_heap);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_solver_that_remembers_agrees_with_minimax, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, a_second_proof_is_free_until_the_solver_forgets, 0, COUNT_OF(hard));
    tcase_add_loop_test(tests, short_calls_add_up_to_a_proof, 0, COUNT_OF(hard));
    tcase_add_test(tests, calls_too_short_for_both_questions_add_up);
    tcase_add_test(tests, short_calls_for_scores_add_up_too_and_never_go_back);
    tcase_add_test(tests, in_the_least_memory_a_proof_has_the_room_that_the_search_leaves_idle);
    tcase_add_test(tests, other_rules_on_the_same_board_are_not_confused);
    tcase_add_test(tests, short_searches_add_up_to_a_long_one_and_repeat_exactly);
    tcase_add_test(tests, a_search_of_the_opponents_position_is_pondering);
    tcase_add_test(tests, a_level_neither_gains_by_what_is_remembered_nor_loses_it);
    tcase_add_test(tests, up_to_level_eight_a_player_reserves_under_a_megabyte);
    tcase_add_test(tests, what_is_remembered_stays_within_the_memory_option);
    tcase_add_test(tests, the_options_refuse_what_they_cannot_do);
}
