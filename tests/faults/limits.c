/* The largest shapes, empty and nearly full: budgets and hooks hold, on a small stack. */
#define _POSIX_C_SOURCE 200809L

#include "referee.h"
#include "small_stack.h"

#include <stdlib.h>
#include <string.h>

enum { NODES_BETWEEN_HOOKS = 4096 };

static const struct trial {
    struct variant shape;
    int empty_one_in; /* of the pairs of spaces */
} trials[] = {
    {{1024, 1024, 5, 0}, 1},
    {{1024, 1024, 5, 0}, 50},
    {{1024, 1024, 300, 0}, 1},
    {{1024, 1024, 1024, 0}, 1},
    {{1024, 1024, 1024, 0}, 1000},
    {{1024, 1024, 300, 0}, 1000},
    {{1, 1024, 4, 0}, 1},
    {{1024, 4, 4, 0}, 1},
    {{40, 40, 9, 0}, 1},
    {{15, 16, 5, 0}, 1},
    {{1024, 1024, 5, TTT_RULE_RENJU}, 50},
    {{1024, 1024, 4, TTT_RULE_GRAVITY}, 1},
    {{1024, 1024, 300, TTT_RULE_MISERE | TTT_RULE_EXACT}, 1000},
    {{1024, 32, 4, TTT_RULE_CUBE}, 1},
};

/* Pairs of marks that shift by a pair on each row make no line longer than two. */
static ttt_game *game_for(const struct trial *trial)
{
    ttt_game *game = new_variant(trial->shape);
    int count = ttt_space_count(game), cols = ttt_cols(game);
    uint8_t *marks = calloc((size_t)count, 1);
    uint64_t seed = 1;
    for (int space = 0; space < count; space++) {
        /* Of every four spaces, the first two pair up with the last two. */
        if (space % 4 < 2 && seeded_below(&seed, trial->empty_one_in) != 0) {
            marks[space] = (uint8_t)(TTT_X + space / cols % 2);
            marks[space + 2] = (uint8_t)(TTT_X + TTT_O - marks[space]);
        }
    }
    REQUIRE(ttt_set_board(game, marks, count) == TTT_OK && ttt_outcome(game) == TTT_IN_PROGRESS);
    free(marks);
    return game;
}

struct watch {
    int calls, calls_allowed;
    int64_t nodes;
};

static int watch_progress(int64_t nodes, void *user)
{
    struct watch *watch = user;
    REQUIRE(nodes >= watch->nodes && nodes - watch->nodes <= NODES_BETWEEN_HOOKS);
    REQUIRE(watch->calls < watch->calls_allowed); /* never again after it has said stop */
    watch->nodes = nodes;
    return ++watch->calls == watch->calls_allowed;
}

static void choose_within_budgets(const ttt_game *game)
{
    for (int kind = 0; kind <= TTT_PLAYER_MCTS; kind++) {
        struct watch watch = {.calls_allowed = 30};
        ttt_player *player = new_player(kind, 1);
        ttt_player_set(player, TTT_OPTION_NODES, INT64_MAX);
        ttt_player_set_progress(player, watch_progress, &watch);
        REQUIRE(ttt_mark_at(game, ttt_player_choose(player, game)) == TTT_EMPTY);

        /* Only the clock can end this one. */
        ttt_player_set_progress(player, NULL, NULL);
        ttt_player_set(player, TTT_OPTION_MILLISECONDS, 5);
        REQUIRE(ttt_mark_at(game, ttt_player_choose(player, game)) == TTT_EMPTY);
        ttt_player_free(player);
    }
}

static void score_within_budgets(const ttt_game *game)
{
    int count = ttt_space_count(game), *scores = malloc((size_t)count * sizeof *scores);
    for (int kind = TTT_PLAYER_BEST; kind <= TTT_PLAYER_MCTS; kind++) {
        struct watch watch = {.calls_allowed = 30};
        ttt_player *player = new_player(kind, 1);
        ttt_player_set(player, TTT_OPTION_NODES, INT64_MAX);
        ttt_player_set_progress(player, watch_progress, &watch);
        REQUIRE(ttt_player_scores(player, game, scores, count) == count);
        int scored = 0;
        for (int space = 0; space < count; space++)
            scored += scores[space] >= 0 && scores[space] <= 1000;
        REQUIRE(scored == ttt_legal_spaces(game, NULL, 0));

        ttt_player_set_progress(player, NULL, NULL);
        ttt_player_set(player, TTT_OPTION_MILLISECONDS, 5);
        REQUIRE(ttt_player_scores(player, game, scores, count) == count);
        REQUIRE(ttt_player_rank(player, game, scores, 1) == ttt_legal_spaces(game, NULL, 0));
        REQUIRE(ttt_mark_at(game, scores[0]) == TTT_EMPTY);
        ttt_player_free(player);
    }
    free(scores);
}

static void solve_within_budgets(const ttt_game *game)
{
    struct watch watch = {.calls_allowed = 30};
    uint8_t values[64];
    int space, plies;
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_NODES, INT64_MAX);
    ttt_solver_set_progress(solver, watch_progress, &watch);
    REQUIRE(ttt_solve(solver, game, &space, &plies) >= 0);
    REQUIRE(ttt_solver_nodes(solver) - watch.nodes <= NODES_BETWEEN_HOOKS);

    ttt_solver_set_progress(solver, NULL, NULL);
    ttt_solver_set(solver, TTT_OPTION_NODES, 2);
    REQUIRE(ttt_analyze(solver, game, values, COUNT_OF(values)) == ttt_space_count(game));
    REQUIRE(ttt_solver_nodes(solver) <= 3);
    ttt_solver_free(solver);
}

static void copy_through_text_and_batches(const ttt_game *game)
{
    int length = ttt_save(game, NULL, 0), tally[4];
    char *text = malloc((size_t)length + 1);
    ttt_game *copy;
    ttt_batch *batch;
    ttt_save(game, text, length + 1);
    REQUIRE(ttt_load(text, (size_t)length, &copy, NULL, 0) == TTT_OK);
    free(text);

    length = ttt_format_board(game, TTT_STYLE_GRID, NULL, 0);
    text = malloc((size_t)length + 1);
    ttt_format_board(game, TTT_STYLE_GRID, text, length + 1);
    REQUIRE(ttt_parse_board(copy, text, (size_t)length, NULL, 0) == TTT_OK);
    free(text);

    REQUIRE(ttt_batch_new(copy, 2, &batch) == TTT_OK && ttt_batch_get(batch, 1, copy) == TTT_OK);
    REQUIRE(ttt_legal_spaces(copy, NULL, 0) == ttt_legal_spaces(game, NULL, 0));
    REQUIRE(ttt_playouts(copy, 1, 1, tally, 4) == 4);
    ttt_batch_free(batch);
    ttt_game_free(copy);
}

static void *run_trial(void *index)
{
    ttt_game *game = game_for(&trials[*(int *)index]);
    choose_within_budgets(game);
    score_within_budgets(game);
    solve_within_budgets(game);
    copy_through_text_and_batches(game);
    ttt_game_free(game);
    return index;
}

START_TEST(every_call_keeps_its_budget_on_a_small_stack)
{
    run_on_small_stack(run_trial, &_i);
}
END_TEST

static void *import_deep_sgf(void *out)
{
    enum { DEPTH = 1000 * 1000 };
    static const char last[] = "B[hh]";
    size_t length = 3 * (size_t)DEPTH + sizeof last - 1;
    char *text = malloc(length);
    memset(text, ')', length);
    for (size_t i = 0; i < 2 * (size_t)DEPTH; i++)
        text[i] = "(;"[i % 2];
    memcpy(text + 2 * (size_t)DEPTH, last, sizeof last - 1);
    REQUIRE(ttt_import(text, length - 1, 0, 0, out, NULL, 0) == TTT_ERR_SYNTAX);
    REQUIRE(ttt_import(text, length, 0, 0, out, NULL, 0) == TTT_OK);
    free(text);
    return out;
}

START_TEST(an_sgf_nested_a_million_deep_is_read_on_a_small_stack)
{
    ttt_game *game = NULL;
    run_on_small_stack(import_deep_sgf, &game);
    ck_assert_int_eq(ttt_mark_at(game, 112), TTT_X);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, an_sgf_nested_a_million_deep_is_read_on_a_small_stack);
    tcase_add_loop_test(tests, every_call_keeps_its_budget_on_a_small_stack, 0, COUNT_OF(trials));
}
