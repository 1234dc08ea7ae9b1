/* TTT_OPTION_THREADS: a race may change the work, but never a proof. CI runs this under TSan too.
 */
#include "engine/team.h"

#include "../solver/minimax.h"
#include "referee.h"
#include "solver/value.h"

#include <limits.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { THREADS = 3, TINY_TABLE = 1024, NODES_OF_GRACE = 4096 };

/* A prover that calls for help at once, since minimax can check only proofs that are short. */
struct eager_solver {
    struct ttt__limits limits;
    struct ttt__budget budget;
    struct ttt__workspace workspace;
    struct ttt__resources resources;
    struct ttt__prover prover;
};

static struct ttt__finding solve_eagerly(struct eager_solver *solver, const ttt_game *game)
{
    ttt__budget_start(&solver->budget, &solver->limits, INT64_MAX);
    struct ttt__context context = {.game = game, .budget = &solver->budget};
    REQUIRE(ttt__equip(&context, ttt__prover_needs(&game->shape), &solver->workspace,
                       &solver->resources, &solver->resources.tables) == TTT_OK);
    ttt__prover_init(&solver->prover, context);
    solver->prover.nodes_to_share = 1;
    struct ttt__finding finding = ttt__find_value(&solver->prover, INT64_MAX);
    if (ttt__value_of(finding) != TTT_VALUE_DRAW)
        ttt__find_distance(&solver->prover, &finding, INT_MAX);
    finding.space = ttt__move_of(&solver->prover, finding);
    return finding;
}

START_TEST(several_threads_with_a_tiny_table_agree_with_minimax)
{
    struct eager_solver solver = {.workspace = ttt__workspace_on_heap()};
    ttt__resources_init(&solver.resources);
    ttt__resources_set(&solver.resources, TTT_OPTION_THREADS, THREADS);
    ttt__resources_set(&solver.resources, TTT_OPTION_MEMORY, TINY_TABLE);
    ttt__resources_set(&solver.resources, TTT_OPTION_REMEMBER, _i % 2);
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    int compared = 0, scores[100];
    for (int round = 0; round < 10; round++) {
        if (!fill_at_random(game, 8 + round % 3, &seed))
            continue;
        int best = score_moves(game, scores);
        struct ttt__finding finding = solve_eagerly(&solver, game);
        REQUIRE(ttt__value_of(finding) == value_of_score(best) && scores[finding.space] == best);
        compared++;
    }
    ck_assert_int_gt(compared, 0);
    ttt_game_free(game);
    ttt__resources_release(&solver.resources);
    ttt__release(solver.workspace.memory);
}
END_TEST

/* Each method of proof, with proofs long enough for the threads to meet. */
static const struct {
    struct variant variant;
    int marks, memory;
} long_proofs[] = {{{6, 7, 4, TTT_RULE_GRAVITY}, 14, 1 << 14},
                   {{6, 7, 4, TTT_RULE_GRAVITY}, 14, 0},
                   {{5, 5, 4, 0}, 2, 1 << 15},
                   {{4, 4, 4, TTT_RULE_MISERE}, 4, 1 << 15},
                   {{5, 5, 4, TTT_RULE_EXACT}, 4, 0},
                   {{11, 11, 5, 0}, 12, 1 << 19},
                   {{11, 11, 5, TTT_RULE_RENJU}, 16, 0}};

static ttt_solver *solver_with(int threads, int64_t memory, int64_t nodes)
{
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    REQUIRE(ttt_solver_set(solver, TTT_OPTION_THREADS, threads) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_MEMORY, memory);
    ttt_solver_set(solver, TTT_OPTION_NODES, nodes);
    return solver;
}

START_TEST(long_proofs_on_several_threads_agree_with_those_on_one)
{
    enum { NODES = 8000 };
    ttt_game *game = new_variant(long_proofs[_i].variant);
    ttt_solver *alone = solver_with(1, 0, NODES);
    ttt_solver *team = solver_with(THREADS, long_proofs[_i].memory, (int64_t)10 * NODES);
    uint64_t seed = (uint64_t)_i;
    int compared = 0;
    for (int round = 0; round < 100 && compared < 2; round++) {
        if (!fill_at_random(game, ttt_space_count(game) - long_proofs[_i].marks, &seed))
            continue;
        int value = ttt_solve(alone, game, NULL, NULL), space;
        if (value == TTT_VALUE_UNKNOWN || ttt_solver_nodes(alone) < 2000)
            continue;
        int found = ttt_solve(team, game, &space, NULL);
        if (found == TTT_VALUE_UNKNOWN)
            continue;
        REQUIRE(found == value);
        play(game, space);
        int reply = ttt_solve(alone, game, NULL, NULL);
        REQUIRE(reply == TTT_VALUE_UNKNOWN || reply == TTT_VALUE_WIN + TTT_VALUE_LOSS - value);
        compared++;
    }
    ck_assert_int_eq(compared, 2);
    ttt_solver_free(team);
    ttt_solver_free(alone);
    ttt_game_free(game);
}
END_TEST

START_TEST(an_analysis_on_several_threads_is_that_on_one)
{
    enum { SPACES = 42 };
    int most_plies = _i == 0 ? 0 : 17;
    ttt_game *game = _i == 0 ? variant_showing("......./......./...O.../...XX../..OOX../..XXOO.", 4,
                                               TTT_RULE_GRAVITY)
                             : game_after(5, 5, 4, "0 24");
    uint8_t values[2][SPACES] = {{0}};
    int plies[2][SPACES] = {{0}};
    for (int i = 0; i < 2; i++) {
        ttt_solver *solver = solver_with(i == 0 ? 1 : THREADS, 0, 0);
        REQUIRE(ttt_analyze_within(solver, game, most_plies, values[i], plies[i], SPACES) > 0);
        ck_assert_int_gt(ttt_solver_nodes(solver), 10000);
        ttt_solver_free(solver);
    }
    ck_assert_mem_eq(values[0], values[1], sizeof values[0]);
    ck_assert_mem_eq(plies[0], plies[1], sizeof plies[0]);
    ttt_game_free(game);
}
END_TEST

struct watch {
    pthread_t caller;
    const ttt_player *player;
    int64_t last_nodes, stop_at;
};

static int watch_search(int64_t nodes, void *user)
{
    struct watch *watch = user;
    REQUIRE(pthread_equal(pthread_self(), watch->caller) && nodes >= watch->last_nodes);
    REQUIRE(ttt_player_info(watch->player, TTT_INFO_NODES) == nodes);
    watch->last_nodes = nodes;
    return nodes >= watch->stop_at;
}

START_TEST(the_node_limit_and_the_hook_hold_for_all_threads_together)
{
    enum { NODES = 30000 };
    ttt_game *game = game_after(15, 15, 5, "112 98 114 96 97 82");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    bool stops_by_hook = _i % 2 == 1;
    struct watch watch = {pthread_self(), player, 0, stops_by_hook ? NODES : INT64_MAX};
    ttt_player_set(player, TTT_OPTION_THREADS, THREADS);
    ttt_player_set(player, TTT_OPTION_NODES, stops_by_hook ? INT64_MAX : NODES);
    ttt_player_set_progress(player, watch_search, &watch);
    int scores[225], line[64];
    ck_assert_int_ge(_i < 2 ? ttt_player_choose(player, game)
                            : ttt_player_scores(player, game, scores, COUNT_OF(scores)),
                     0);
    int64_t nodes = ttt_player_info(player, TTT_INFO_NODES);
    ck_assert_int_ge(nodes, NODES / 2);
    ck_assert(stops_by_hook || nodes <= NODES + THREADS * NODES_OF_GRACE);
    int length = ttt_player_line(player, line, COUNT_OF(line));
    ck_assert_int_gt(length, 0);
    for (int i = 0; i < length; i++)
        play(game, line[i]);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_proof_out_of_nodes_is_unknown_on_any_number_of_threads)
{
    enum { NODES = 10000, MANY = 20 };
    ttt_game *game =
        new_variant((struct variant){6, 7, 4, _i == 0 ? TTT_RULE_GRAVITY : TTT_RULE_MISERE});
    ttt_solver *solver = solver_with(MANY, 0, NODES);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_UNKNOWN);
    ck_assert_int_ge(ttt_solver_nodes(solver), NODES);
    ck_assert_int_le(ttt_solver_nodes(solver), NODES + MANY * NODES_OF_GRACE);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* Too few for a helper to poll its budget, so they reach the tally only when the helper ends. */
enum { NODES_OF_A_SHORT_JOB = 7 };

static void do_short_job(struct ttt__context context, void *finished)
{
    ttt__budget_spend(context.budget, NODES_OF_A_SHORT_JOB, 0);
    atomic_fetch_add((atomic_int *)finished, 1);
}

/* A real search's count varies from run to run, so only a job of a known size shows a lost node. */
START_TEST(the_last_nodes_of_every_helper_are_counted)
{
    ttt_game *game = new_game(3, 3, 3);
    struct ttt__limits limits = {0};
    struct ttt__budget budget;
    struct ttt__tables tables = {0};
    struct ttt__team team = {.workspace = ttt__workspace_on_heap(),
                             .most_helpers = THREADS - 1,
                             .game = game,
                             .budget = &budget,
                             .tables = &tables,
                             .helper_bytes = TTT__ALIGNMENT};
    atomic_int finished = 0;
    ttt__budget_start(&budget, &limits, INT64_MAX);
    ttt__team_start(&team, game->position, (struct ttt__key){0}, do_short_job, &finished);
    ttt__budget_spend(&budget, NODES_OF_A_SHORT_JOB, 0);
    /* A helper that is dismissed before it has begun does no work. */
    while (atomic_load(&finished) < team.helper_count)
        sched_yield();
    ttt__team_dismiss(&team);
    ck_assert_int_eq(ttt__budget_nodes(&budget), (int64_t)THREADS * NODES_OF_A_SHORT_JOB);
    ttt__release(team.workspace.memory);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_team_that_remembers_plays_a_won_position_out)
{
    ttt_game *game = game_after(15, 15, 5, "146 158 68 174 116 49");
    ttt_player *players[2];
    for (int i = 0; i < 2; i++) {
        players[i] = new_player(TTT_PLAYER_BEST, 1);
        ttt_player_set(players[i], TTT_OPTION_THREADS, THREADS);
        ttt_player_set(players[i], TTT_OPTION_REMEMBER, 1);
        ttt_player_set(players[i], TTT_OPTION_NODES, i == 0 ? 30000 : 1000);
    }
    ck_assert_int_eq(play_out(game, players[0], players[1]), TTT_X);
    ttt_player_free(players[0]);
    ttt_player_free(players[1]);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_analysis_on_several_threads_is_that_on_one, 0, 2);
    tcase_add_loop_test(tests, several_threads_with_a_tiny_table_agree_with_minimax, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, long_proofs_on_several_threads_agree_with_those_on_one, 0,
                        COUNT_OF(long_proofs));
    tcase_add_loop_test(tests, the_node_limit_and_the_hook_hold_for_all_threads_together, 0, 4);
    tcase_add_loop_test(tests, a_proof_out_of_nodes_is_unknown_on_any_number_of_threads, 0, 2);
    tcase_add_test(tests, the_last_nodes_of_every_helper_are_counted);
    tcase_add_test(tests, a_team_that_remembers_plays_a_won_position_out);
}
