/* The solver, the players, trees and playouts on composed positions, against minimax. */
#include "../solver/minimax.h"
#include "compose.h"

#include <math.h>

enum { MOST_SPACES = 100, ROUNDS = 25, PROVED_WIN = 1000, PROVED_DRAW = 500 };

/* These are small enough to start empty, where strategy stealing and symmetry apply. */
static const struct variant tiny[] = {
    {3, 3, 3, 0},
    {3, 3, 3, TTT_RULE_O_STARTS},
    {2, 5, 3, 0},
    {3, 3, 3, TTT_RULE_GRAVITY},
    {2, 5, 3, TTT_RULE_GRAVITY | TTT_RULE_O_STARTS},
    {1, 10, 5, TTT_RULE_RENJU},
};

/* The search over masks leaves these to the proof-number search, and its claimeven. */
static const struct variant unmasked[] = {{8, 9, 4, TTT_RULE_GRAVITY},
                                          {6, 7, 4, TTT_RULE_GRAVITY | TTT_RULE_EXACT}};

enum { CASE_COUNT = VARIANT_COUNT + COUNT_OF(tiny) + COUNT_OF(unmasked) };

static struct variant variant_of_case(int index)
{
    if (index < VARIANT_COUNT)
        return variants[index];
    index -= VARIANT_COUNT;
    return index < COUNT_OF(tiny) ? tiny[index] : unmasked[index - COUNT_OF(tiny)];
}

/* Checks random boards that have up to `most_empty` empty spaces, with each side to move. */
static void check_compositions(int index, int most_empty, void (*check)(ttt_game *, void *),
                               void *engine)
{
    ttt_game *game = new_variant(variant_of_case(index));
    uint64_t seed = (uint64_t)index;
    int checked = 0;
    for (int tries = 0; checked < ROUNDS && tries < 50 * ROUNDS; tries++) {
        if (!compose_at_random(game, most_empty - tries % (most_empty - 1), most_empty, &seed))
            continue;
        check(game, engine);
        pass_turn(game);
        check(game, engine);
        checked++;
    }
    ck_assert_int_eq(checked, ROUNDS);
    ttt_game_free(game);
}

static void check_solver(ttt_game *game, void *solver)
{
    require_agreement_with_minimax(solver, game);
}

START_TEST(the_solver_agrees_with_minimax)
{
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    /* The same marks come with either side to move, and must not be taken for one position. */
    ttt_solver_set(solver, TTT_OPTION_REMEMBER, 1);
    check_compositions(_i, 10, check_solver, solver);
    ttt_solver_free(solver);
}
END_TEST

/* An estimate may say anything, but a proof must be true. */
static bool is_true_score(int score, int value)
{
    if (score == PROVED_WIN || score == 0)
        return value == (score == 0 ? TTT_VALUE_LOSS : TTT_VALUE_WIN);
    return score > 0 && (score != PROVED_DRAW || value == TTT_VALUE_DRAW);
}

static void check_player(ttt_game *game, void *player)
{
    int truth[MOST_SPACES], scores[MOST_SPACES], value = value_of_score(score_moves(game, truth));
    int space = ttt_player_choose(player, game);
    REQUIRE(space >= 0 && truth[space] != UNPLAYABLE && value_of_score(truth[space]) == value);
    int64_t claimed = ttt_player_info(player, TTT_INFO_VALUE);
    REQUIRE(claimed == value || claimed == TTT_VALUE_UNKNOWN);

    REQUIRE(ttt_player_scores(player, game, scores, MOST_SPACES) == ttt_space_count(game));
    for (space = 0; space < ttt_space_count(game); space++)
        REQUIRE(truth[space] == UNPLAYABLE
                    ? scores[space] < 0
                    : is_true_score(scores[space], value_of_score(truth[space])));
}

START_TEST(a_player_keeps_the_value_and_proves_only_what_is_true)
{
    ttt_player *player = new_player(_i % 2 == 0 ? TTT_PLAYER_BEST : TTT_PLAYER_MCTS, 1);
    ttt_player_set(player, TTT_OPTION_NODES, 50000);
    check_compositions(_i / 2, 8, check_player, player);
    ttt_player_free(player);
}
END_TEST

/* With enough simulations a tree proves its root, whatever the model says. */
static void check_trees(ttt_game *game, void *unused)
{
    (void)unused;
    static const float no_opinion[MOST_SPACES];
    uint8_t planes[3 * MOST_SPACES];
    float policy[MOST_SPACES], value;
    int truth[MOST_SPACES], best = score_moves(game, truth);
    ttt_batch *batch;
    ttt_trees *trees;
    REQUIRE(ttt_batch_new(game, 1, &batch) == TTT_OK);
    REQUIRE(ttt_trees_new(batch, 20000, 1, &trees) == TTT_OK);
    while (ttt_trees_ask(trees, planes, 3 * ttt_space_count(game), NULL) != 0)
        REQUIRE(ttt_trees_tell(trees, no_opinion, no_opinion, 1) == TTT_OK);
    REQUIRE(ttt_trees_values(trees, &value, 1) == 1 && value == (float)((best > 0) - (best < 0)));
    REQUIRE(ttt_trees_policies(trees, policy, MOST_SPACES) == ttt_space_count(game));
    for (int space = 0; space < ttt_space_count(game); space++)
        REQUIRE(policy[space] == 0 || (truth[space] != UNPLAYABLE &&
                                       value_of_score(truth[space]) == value_of_score(best)));
    ttt_trees_free(trees);
    ttt_batch_free(batch);
}

START_TEST(trees_teach_the_true_value)
{
    check_compositions(_i, 6, check_trees, NULL);
}
END_TEST

/* Adds to the chance of each outcome under random play, by the referee alone. */
static void add_chances(struct referee *board, int turn, double chance, double *chances)
{
    int legal[MOST_SPACES], count = 0;
    for (int space = 0; space < board->rows * board->cols; space++)
        if (referee_allows(board, space))
            legal[count++] = space;
    chances[TTT_DRAW] += count == 0 ? chance : 0;
    for (int i = 0; i < count; i++) {
        int winner = referee_winner_after(board, legal[i], turn);
        board->marks[legal[i]] = (uint8_t)turn;
        if (winner != TTT_EMPTY)
            chances[winner] += chance / count;
        else
            add_chances(board, TTT_X + TTT_O - turn, chance / count, chances);
        board->marks[legal[i]] = TTT_EMPTY;
    }
}

static void check_playouts(ttt_game *game, void *unused)
{
    (void)unused;
    enum { GAMES = 2000 };
    struct referee board = referee_of(game);
    double chances[TTT_DRAW + 1] = {0};
    int tally[TTT_DRAW + 1];
    add_chances(&board, ttt_current_turn(game), 1, chances);
    REQUIRE(ttt_playouts(game, GAMES, 1, tally, COUNT_OF(tally)) == COUNT_OF(tally));
    for (int outcome = 0; outcome <= TTT_DRAW; outcome++)
        REQUIRE(fabs(tally[outcome] - GAMES * chances[outcome]) <=
                (chances[outcome] > 0 ? GAMES / 20.0 : 0));
}

START_TEST(playouts_end_as_often_as_the_referee_expects)
{
    check_compositions(_i, 6, check_playouts, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_solver_agrees_with_minimax, 0, CASE_COUNT);
    tcase_add_loop_test(tests, a_player_keeps_the_value_and_proves_only_what_is_true, 0,
                        2 * CASE_COUNT);
    tcase_add_loop_test(tests, trees_teach_the_true_value, 0, CASE_COUNT);
    tcase_add_loop_test(tests, playouts_end_as_often_as_the_referee_expects, 0, CASE_COUNT);
}
