/* Trees: what they ask, and the policies and values that they teach. */
#include "../solver/minimax.h"
#include "referee.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MOST_GAMES = 8, MOST = MOST_GAMES * REFEREE_SPACES };

static ttt_batch *batch;
static ttt_trees *trees;
static int space_count, game_count, owners[MOST_GAMES];
static uint8_t planes[3 * MOST];
static float priors[MOST], values[MOST_GAMES], policies[MOST], root_values[MOST_GAMES];

static void free_trees(void)
{
    ttt_trees_free(trees);
    ttt_batch_free(batch);
    trees = NULL;
    batch = NULL;
}

/* Starts trees on `count` copies of a game, with a model that has no opinion. */
static void plant(const ttt_game *game, int count, int simulations, uint64_t seed)
{
    free_trees();
    REQUIRE(ttt_batch_new(game, count, &batch) == TTT_OK);
    REQUIRE(ttt_trees_new(batch, simulations, seed, &trees) == TTT_OK);
    space_count = ttt_space_count(game);
    game_count = count;
    memset(priors, 0, sizeof priors);
    memset(values, 0, sizeof values);
}

static int ask(void)
{
    return ttt_trees_ask(trees, planes, 3 * space_count * game_count, owners);
}

static void read_results(void)
{
    REQUIRE(ttt_trees_policies(trees, policies, MOST) == game_count * space_count);
    REQUIRE(ttt_trees_values(trees, root_values, MOST_GAMES) == game_count);
}

/* Gives the same priors and values in every round, and counts the rounds. */
static int finish(void)
{
    int rounds = 0;
    for (int count; (count = ask()) != 0; rounds++)
        REQUIRE(ttt_trees_tell(trees, priors, values, count) == TTT_OK);
    read_results();
    return rounds;
}

static bool is_near(float number, double wanted)
{
    return fabs(number - wanted) < 1e-4;
}

static const struct {
    const char *board;
    const char *shares; /* equal ones, on each # */
    int rules, simulations, value;
} lessons[] = {
    {"O../.../.X.", "......#..", 0, 500, 1},             /* the only win */
    {"XX./XOO/.O.", "..#...#..", 0, 1, 1},               /* two wins in one */
    {".O./.X./...", "#.##.##.#", 0, 3000, 1},            /* six longer ones */
    {"XX./OO./X..", ".....#...", 0, 1, 1},               /* a win before a block */
    {"XX./.O./...", "..#......", 0, 3000, 0},            /* a block */
    {"XO./.X./...", "........#", 0, 3000, -1},           /* a block that only delays the loss */
    {"XXO/OOX/X..", ".......##", TTT_RULE_MISERE, 9, 0}, /* two draws */
};

START_TEST(a_proof_counts_for_more_than_visits)
{
    ttt_game *game = variant_showing(lessons[_i].board, 3, lessons[_i].rules);
    const char *shares = lessons[_i].shares;
    int sharers = 0;
    for (int space = 0; space < 9; space++)
        sharers += shares[space] == '#';
    for (uint64_t seed = 0; seed < 8; seed++) {
        plant(game, 1, lessons[_i].simulations, seed);
        finish();
        for (int space = 0; space < 9; space++)
            REQUIRE(is_near(policies[space], shares[space] == '#' ? 1.0 / sharers : 0));
        REQUIRE(root_values[0] == (float)lessons[_i].value);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(with_enough_simulations_every_rule_agrees_with_minimax)
{
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = 1;
    for (int round = 0; round < 12; round++) {
        int scores[REFEREE_SPACES];
        ttt_reset(game);
        if (!fill_at_random(game, 1 + round % 6, &seed))
            continue;
        int best = value_of_score(score_moves(game, scores)), empty_count = 0;
        for (int space = 0; space < ttt_space_count(game); space++)
            empty_count += ttt_mark_at(game, space) == TTT_EMPTY;
        if (empty_count > 6)
            continue;
        plant(game, 1, 4000, seed);
        ttt_trees_set(trees, TTT_OPTION_EXPLORATION, 100000);
        finish();
        REQUIRE(root_values[0] == (float)(best - TTT_VALUE_DRAW));
        for (int space = 0; space < space_count; space++)
            REQUIRE(policies[space] == 0 ||
                    (scores[space] != UNPLAYABLE && value_of_score(scores[space]) == best));
    }
    ttt_game_free(game);
}
END_TEST

/* A row sums to 1 over the legal spaces, and shuns a loss at once while it can. */
static void require_sound_policy(const ttt_game *game, const float *policy)
{
    uint8_t threats[REFEREE_SPACES];
    int legal[REFEREE_SPACES], count = ttt_legal_spaces(game, legal, REFEREE_SPACES), losing = 0;
    double total = 0, on_legal = 0, on_losing = 0;
    ttt_threats(game, ttt_current_turn(game) == TTT_O ? TTT_O : TTT_X, threats, REFEREE_SPACES);
    for (int space = 0; space < space_count; space++)
        total += fabsf(policy[space]);
    for (int i = 0; i < count; i++) {
        on_legal += policy[legal[i]];
        losing += threats[legal[i]] == TTT_THREAT_LOSES;
        on_losing += threats[legal[i]] == TTT_THREAT_LOSES ? policy[legal[i]] : 0;
    }
    REQUIRE(total == on_legal && is_near((float)total, count > 0));
    REQUIRE(on_losing == 0 || losing == count);
}

static void require_sound_results(ttt_game *scratch)
{
    read_results();
    for (int i = 0; i < game_count; i++) {
        ttt_batch_get(batch, i, scratch);
        require_sound_policy(scratch, &policies[(ptrdiff_t)i * space_count]);
        REQUIRE(fabsf(root_values[i]) <= (float)(ttt_outcome(scratch) == TTT_IN_PROGRESS));
    }
}

/* An observation that is asked about holds its root's marks, and more that leave a move. */
static void require_descendant(const uint8_t *seen, ttt_game *scratch, int owner)
{
    uint8_t marks[REFEREE_SPACES], threats[REFEREE_SPACES] = {0};
    int legal[REFEREE_SPACES], count = 0;
    for (int space = 0; space < space_count; space++)
        count += seen[space] + seen[space_count + space];
    int first = ttt_rules(scratch) & TTT_RULE_O_STARTS ? TTT_O : TTT_X;
    int mover = count % 2 == 0 ? first : TTT_X + TTT_O - first;
    ttt_batch_get(batch, owner, scratch);
    for (int space = 0; space < space_count; space++) {
        marks[space] =
            (uint8_t)(seen[space] * mover + seen[space_count + space] * (TTT_X + TTT_O - mover));
        REQUIRE(ttt_mark_at(scratch, space) == TTT_EMPTY ||
                ttt_mark_at(scratch, space) == marks[space]);
    }
    REQUIRE(ttt_set_board(scratch, marks, space_count) == TTT_OK);
    REQUIRE(ttt_current_turn(scratch) == mover);
    for (int i = ttt_legal_spaces(scratch, legal, REFEREE_SPACES); i > 0; i--)
        threats[legal[i - 1]] = 1;
    REQUIRE(memcmp(threats, seen + space_count + space_count, (size_t)space_count) == 0);
}

START_TEST(every_round_is_sound_under_every_rule_and_any_model)
{
    enum { SIMULATIONS = 12 };
    static uint8_t again[3 * MOST];
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = 7;
    plant(game, MOST_GAMES, SIMULATIONS, 1);
    for (int i = 0; i < MOST_GAMES; i++) {
        int moves = i == 3 ? space_count : seeded_below(&seed, space_count / 2 + 1);
        for (ttt_reset(game); moves-- > 0 && ttt_outcome(game) == TTT_IN_PROGRESS;)
            play_at_random(game, &seed);
        ttt_batch_set(batch, i, game);
    }
    REQUIRE(ttt_trees_start(trees, batch) == TTT_OK);

    int rounds = 0, each = 3 * space_count;
    for (int count; memset(planes, 9, sizeof planes), (count = ask()) > 0; rounds++) {
        REQUIRE(count < MOST_GAMES && planes[(ptrdiff_t)count * each] == 9);
        REQUIRE(ttt_trees_ask(trees, again, INT_MAX, NULL) == count);
        REQUIRE(memcmp(planes, again, (size_t)count * (size_t)each) == 0);
        for (int i = 0; i < count; i++) {
            REQUIRE(i == 0 || owners[i] > owners[i - 1]);
            require_descendant(&planes[(ptrdiff_t)i * each], game, owners[i]);
            values[i] = (float)(seeded_below(&seed, 5) - 2) / 2;
        }
        for (int i = 0; i < count * space_count; i++)
            priors[i] = seeded_below(&seed, 2) ? 0 : (float)seeded_below(&seed, 1000);
        require_sound_results(game);
        REQUIRE(ttt_trees_tell(trees, priors, values, count) == TTT_OK);
    }
    require_sound_results(game);
    ck_assert(rounds >= 1 && rounds <= 1 + SIMULATIONS);
    ttt_game_free(game);
}
END_TEST

START_TEST(before_any_visit_the_policy_is_the_priors_and_the_value_the_models)
{
    ttt_game *game = game_after(3, 3, 3, "4");
    plant(game, 1, 10, 1);
    for (int space = 0; space < 9; space++)
        priors[space] = (float)space;
    values[0] = -0.25F;
    REQUIRE(ask() == 1 && ttt_trees_tell(trees, priors, values, 1) == TTT_OK);
    read_results();
    for (int space = 0; space < 9; space++)
        REQUIRE(is_near(policies[space], space == 4 ? 0 : space / 32.0));
    REQUIRE(root_values[0] == -0.25F);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_bad_answer_changes_nothing)
{
    static const float bad_priors[] = {NAN, INFINITY, -1e-30F}, bad_values[] = {NAN, 1.01F, -2};
    ttt_game *game = new_game(4, 4, 4);
    float wanted[32];
    plant(game, 2, 50, 1);
    finish();
    memcpy(wanted, policies, sizeof wanted);

    plant(game, 2, 50, 1);
    REQUIRE(ttt_trees_tell(trees, priors, values, 2) == TTT_ERR_SIZE); /* nothing was asked */
    for (int round = 0; ask() == 2; round++) {
        REQUIRE(ttt_trees_ask(trees, planes, 2 * 48 - 1, NULL) == TTT_ERR_SIZE);
        REQUIRE(ttt_trees_tell(trees, priors, values, round % 2) == TTT_ERR_SIZE);
        priors[31] = bad_priors[round % 3];
        REQUIRE(ttt_trees_tell(trees, priors, values, 2) == TTT_ERR_ARGUMENT);
        priors[31] = 0;
        values[1] = bad_values[round % 3];
        REQUIRE(ttt_trees_tell(trees, priors, values, 2) == TTT_ERR_ARGUMENT);
        values[1] = 0;
        REQUIRE(ttt_trees_tell(trees, priors, values, 2) == TTT_OK);
        REQUIRE(ttt_trees_tell(trees, priors, values, 2) == TTT_ERR_SIZE);
    }
    finish();
    for (int i = 0; i < 32; i++)
        REQUIRE(policies[i] == wanted[i]);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_start_drops_the_search_and_needs_a_matching_batch)
{
    ttt_game *game = new_game(3, 3, 3), *other = new_game(3, 3, 2);
    ttt_batch *fewer, *unlike;
    REQUIRE(ttt_batch_new(game, 1, &fewer) == TTT_OK && ttt_batch_new(other, 2, &unlike) == TTT_OK);
    plant(game, 2, 20, 1);
    for (int round = 0; round < 100; round++) {
        REQUIRE(ttt_trees_start(trees, batch) == TTT_OK);
        REQUIRE(ask() == 2 && memchr(planes, 1, 18) == NULL);
        if (round % 2 == 0)
            REQUIRE(finish() == 21);
    }
    ck_assert_int_eq(ttt_trees_start(trees, fewer), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_trees_start(trees, unlike), TTT_ERR_SIZE);
    ttt_batch_free(fewer);
    ttt_batch_free(unlike);
    ttt_game_free(game);
    ttt_game_free(other);
}
END_TEST

static int prize_space_7(const ttt_game *game, float *weights, int count, float *value, void *user)
{
    (void)user;
    for (int space = 0; space < count; space++)
        weights[space] = 1;
    int owner = ttt_mark_at(game, 7);
    *value = owner == TTT_EMPTY ? 0 : owner == ttt_current_turn(game) ? 0.5F : -0.5F;
    return 0;
}

START_TEST(trees_visit_as_the_player_does_and_more_widely_with_more_exploration)
{
    enum { SIMULATIONS = 200 };
    static const int constants[] = {100, 0, 5000, 100000};
    ttt_game *game = new_game(5, 5, 5);
    ttt_player *player = new_player(TTT_PLAYER_MCTS, 3);
    ttt_player_set(player, TTT_OPTION_NODES, SIMULATIONS);
    ttt_player_set_evaluator(player, prize_space_7, NULL);
    float last_share = 2;
    for (int i = 0; i < COUNT_OF(constants); i++) {
        plant(game, 1, SIMULATIONS, 3);
        REQUIRE(ttt_trees_set(trees, TTT_OPTION_EXPLORATION, constants[i]) == TTT_OK);
        while (ask() > 0) {
            values[0] = (float)(planes[7] - planes[25 + 7]) / 2;
            ttt_trees_tell(trees, priors, values, 1);
        }
        read_results();
        int visits[25];
        REQUIRE(ttt_player_set(player, TTT_OPTION_EXPLORATION, constants[i]) == TTT_OK);
        REQUIRE(ttt_player_choose(player, game) >= 0);
        ttt_player_visits(player, visits, 25);
        ck_assert_double_eq_tol(policies[7], (double)visits[7] / SIMULATIONS, 0.15);
        ck_assert_float_lt(policies[7], last_share);
        last_share = policies[7];
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(ties_fall_evenly_across_games)
{
    int firsts[9] = {0};
    ttt_game *game = new_game(3, 3, 3);
    plant(game, MOST_GAMES, 1, 1);
    for (int round = 0; round < 900 / MOST_GAMES; round++) {
        ttt_trees_start(trees, batch);
        finish();
        for (int i = 0; i < MOST_GAMES * 9; i++)
            firsts[i % 9] += policies[i] == 1;
    }
    for (int space = 0; space < 9; space++)
        ck_assert(firsts[space] > 65 && firsts[space] < 135);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, free_trees);
    tcase_add_loop_test(tests, a_proof_counts_for_more_than_visits, 0, COUNT_OF(lessons));
    tcase_add_loop_test(tests, with_enough_simulations_every_rule_agrees_with_minimax, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, every_round_is_sound_under_every_rule_and_any_model, 0,
                        VARIANT_COUNT);
    tcase_add_test(tests, before_any_visit_the_policy_is_the_priors_and_the_value_the_models);
    tcase_add_test(tests, a_bad_answer_changes_nothing);
    tcase_add_test(tests, a_start_drops_the_search_and_needs_a_matching_batch);
    tcase_add_test(tests, trees_visit_as_the_player_does_and_more_widely_with_more_exploration);
    tcase_add_test(tests, ties_fall_evenly_across_games);
}
