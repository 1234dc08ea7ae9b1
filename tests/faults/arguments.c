/* Every function, given NULL, negative, zero and extreme arguments. */
#include "support.h"

#include <limits.h>
#include <string.h>

#define REFUSED(call) REQUIRE((call) == TTT_ERR_ARGUMENT)

/* A failed constructor also clears its result, which starts as a stray pointer here. */
#define UNMADE(out, call, status)                                                                  \
    do {                                                                                           \
        memset(&(out), 0xA5, sizeof(void *));                                                      \
        REQUIRE((call) == (status) && (out) == NULL);                                              \
    } while (0)

static const char save[] = "ttt1 rows=3 cols=3 k=3 rules=0 moves=4;";
static ttt_game *game, *made_game;
static ttt_player *player, *made_player;
static ttt_solver *solver;
static ttt_batch *batch, *made_batch;
static ttt_trees *trees, *made_trees;
static const float zeros[9];
static uint64_t at_first;
static int ints[9];
static uint8_t bytes[TTT_PLAYER_BYTES_3X3];
static char text[256];

static void set_up(void)
{
    game = game_after(3, 3, 3, "4");
    at_first = fingerprint(game);
    player = new_player(TTT_PLAYER_MCTS, 1);
    REQUIRE(ttt_solver_new(&solver) == TTT_OK && ttt_batch_new(game, 1, &batch) == TTT_OK);
    REQUIRE(ttt_trees_new(batch, 1, 1, &trees) == TTT_OK);
}

static void check_and_tear_down(void)
{
    REQUIRE(fingerprint(game) == at_first);
    REQUIRE(ttt_batch_boards(batch, bytes, 9) == 9 && memcmp(bytes, "\0\0\0\0\1\0\0\0", 9) == 0);
    ttt_trees_free(trees);
    ttt_batch_free(batch);
    ttt_solver_free(solver);
    ttt_player_free(player);
    ttt_game_free(game);
}

static int choose_nothing(const ttt_game *position, void *user)
{
    (void)position;
    (void)user;
    return -1;
}

START_TEST(a_null_game_is_refused)
{
    int (*const readers[])(const ttt_game *) = {ttt_current_turn, ttt_winner,      ttt_outcome,
                                                ttt_rows,         ttt_cols,        ttt_line_length,
                                                ttt_rules,        ttt_space_count, ttt_line_count};
    for (int i = 0; i < COUNT_OF(readers); i++)
        REFUSED(readers[i](NULL));
    UNMADE(made_game, ttt_game_clone(NULL, &made_game), TTT_ERR_ARGUMENT);
    UNMADE(made_batch, ttt_batch_new(NULL, 1, &made_batch), TTT_ERR_ARGUMENT);
    REFUSED(ttt_game_copy(NULL, game));
    REFUSED(ttt_game_copy(game, NULL));
    REFUSED(ttt_mark_space(NULL, 0, TTT_X));
    REFUSED(ttt_undo(NULL));
    REFUSED(ttt_reset(NULL));
    REFUSED(ttt_space_at(NULL, 0, 0));
    REFUSED(ttt_mark_at(NULL, 0));
    REFUSED(ttt_drop_space(NULL, 0));
    REFUSED(ttt_open_lines(NULL, TTT_X));
    REFUSED(ttt_symmetry_count(NULL));
    REFUSED(ttt_hash(NULL, 0, &at_first));
    REFUSED(ttt_player_scores(player, NULL, ints, 9));
    REFUSED(ttt_set_board(NULL, bytes, 9));
    REFUSED(ttt_line_factors(NULL, 0, TTT_X));
    REFUSED(ttt_parse_space(NULL, TTT_NOTATION_INDEX, "0"));
    REFUSED(ttt_parse_board(NULL, ".../.../...", 11, text, sizeof text));
    REFUSED(ttt_parse_moves(NULL, TTT_NOTATION_INDEX, "0", 1, text, sizeof text));
    REFUSED(ttt_player_bytes(TTT_PLAYER_BEST, NULL));
    REFUSED(ttt_player_choose(player, NULL));
    REFUSED(ttt_play_turn(NULL, player));
    REFUSED(ttt_solve(solver, NULL, ints, ints + 1));
    REFUSED(ttt_analyze(solver, NULL, bytes, 9));
    REFUSED(ttt_batch_get(batch, 0, NULL));
    REFUSED(ttt_batch_set(batch, 0, NULL));
    ttt_game_free(NULL);
}
END_TEST

START_TEST(any_other_null_handle_is_refused)
{
    REFUSED(ttt_player_set(NULL, TTT_OPTION_NODES, 1));
    REFUSED(ttt_player_set_progress(NULL, NULL, NULL));
    REFUSED(ttt_player_set_evaluator(NULL, NULL, NULL));
    REFUSED(ttt_player_choose(NULL, game));
    REFUSED(ttt_play_turn(game, NULL));
    REFUSED(ttt_solver_set(NULL, TTT_OPTION_NODES, 1));
    REFUSED(ttt_solver_set_progress(NULL, NULL, NULL));
    REFUSED(ttt_solve(NULL, game, NULL, NULL));
    REFUSED(ttt_solver_nodes(NULL));
    REFUSED(ttt_player_info(NULL, TTT_INFO_SCORE));
    REFUSED(ttt_batch_step(NULL, ints, ints, 1));
    REFUSED(ttt_batch_choose(NULL, player, ints, 1));
    REFUSED(ttt_batch_choose(batch, NULL, ints, 1));
    REFUSED(ttt_batch_get(NULL, 0, game));
    REFUSED(ttt_batch_restart(NULL));
    REFUSED(ttt_batch_set(NULL, 0, game));
    UNMADE(made_trees, ttt_trees_new(NULL, 1, 1, &made_trees), TTT_ERR_ARGUMENT);
    REFUSED(ttt_trees_set(NULL, TTT_OPTION_EXPLORATION, 1));
    REFUSED(ttt_trees_start(NULL, batch));
    REFUSED(ttt_trees_start(trees, NULL));
    REFUSED(ttt_trees_ask(NULL, bytes, 27, ints));
    REFUSED(ttt_trees_tell(NULL, zeros, zeros, 1));
    ttt_trees_free(NULL);
    ttt_player_free(NULL);
    ttt_solver_free(NULL);
    ttt_batch_free(NULL);
}
END_TEST

START_TEST(a_null_input_or_result_is_refused)
{
    REFUSED(ttt_game_new(3, NULL));
    REFUSED(ttt_game_new_mnk(3, 3, 3, 0, NULL));
    REFUSED(ttt_game_init(bytes, sizeof bytes, 3, 3, 3, 0, NULL));
    REFUSED(ttt_game_clone(game, NULL));
    REFUSED(ttt_load(save, sizeof save - 1, NULL, text, sizeof text));
    REFUSED(ttt_import("(;)", 3, 0, 0, NULL, text, sizeof text));
    REFUSED(ttt_player_new(TTT_PLAYER_BEST, 1, NULL));
    REFUSED(ttt_player_new_custom(choose_nothing, NULL, 1, NULL));
    REFUSED(ttt_player_init(bytes, sizeof bytes, TTT_PLAYER_BEST, 1, NULL));
    REFUSED(ttt_solver_new(NULL));
    REFUSED(ttt_batch_new(game, 1, NULL));

    UNMADE(made_game, ttt_game_init(NULL, 512, 3, 3, 3, 0, &made_game), TTT_ERR_ARGUMENT);
    UNMADE(made_game, ttt_load(NULL, 5, &made_game, text, sizeof text), TTT_ERR_ARGUMENT);
    UNMADE(made_player, ttt_player_new_custom(NULL, NULL, 1, &made_player), TTT_ERR_ARGUMENT);
    UNMADE(made_player, ttt_player_init(NULL, 2048, 0, 1, &made_player), TTT_ERR_ARGUMENT);
    REFUSED(ttt_set_board(game, NULL, 9));
    REFUSED(ttt_hash(game, 0, NULL));
    REFUSED(ttt_parse_space(game, TTT_NOTATION_INDEX, NULL));
    REFUSED(ttt_parse_board(game, NULL, 9, text, sizeof text));
    REFUSED(ttt_parse_moves(game, TTT_NOTATION_INDEX, NULL, 1, text, sizeof text));
    REFUSED(ttt_parse_moves(game, TTT_NOTATION_INDEX, "0", 1, text, -1));
    UNMADE(made_game, ttt_import(NULL, 3, 0, 0, &made_game, NULL, 0), TTT_ERR_ARGUMENT);
    UNMADE(made_game, ttt_import("(;)", 3, 0, 0, &made_game, text, -1), TTT_ERR_ARGUMENT);
    REFUSED(ttt_batch_step(batch, NULL, ints, 1));
    REFUSED(ttt_batch_step(batch, ints, NULL, 1));
    REFUSED(ttt_batch_choose(batch, player, NULL, 1));
    REFUSED(ttt_trees_new(batch, 1, 1, NULL));
    REFUSED(ttt_trees_ask(trees, NULL, 27, ints));
    REFUSED(ttt_trees_tell(trees, NULL, zeros, 1));
    REFUSED(ttt_trees_tell(trees, zeros, NULL, 1));
}
END_TEST

enum { FILLER_COUNT = 22 };

/* Calls one of the functions that fill a buffer, on its handle or on NULL. */
static int fill(int which, int has_handle, void *buffer, int capacity)
{
    const ttt_game *source = has_handle ? game : NULL;
    switch (which) {
    case 0:
        return ttt_get_board(source, buffer, capacity);
    case 1:
        return ttt_legal_spaces(source, buffer, capacity);
    case 2:
        return ttt_history(source, buffer, capacity);
    case 3:
        return ttt_line_spaces(source, 0, buffer, capacity);
    case 4:
        return ttt_winning_spaces(source, buffer, capacity);
    case 5:
        return ttt_format_space(source, TTT_NOTATION_ROW_LETTER, 0, buffer, capacity);
    case 6:
        return ttt_format_board(source, TTT_STYLE_GRID, buffer, capacity);
    case 7:
        return ttt_save(source, buffer, capacity);
    case 8:
        return ttt_playouts(source, 1, 1, buffer, capacity);
    case 9:
        return ttt_player_visits(has_handle ? player : NULL, buffer, capacity);
    case 10:
        return ttt_analyze(has_handle ? solver : NULL, game, buffer, capacity);
    case 11:
        return ttt_batch_boards(has_handle ? batch : NULL, buffer, capacity);
    case 12:
        return ttt_format_moves(source, TTT_NOTATION_GOMOKU, buffer, capacity);
    case 13:
        return ttt_export(source, TTT_FORMAT_SGF, buffer, capacity);
    case 14:
        return ttt_threats(source, TTT_X, buffer, capacity);
    case 15:
        return ttt_symmetry_spaces(source, 1, buffer, capacity);
    case 16:
        return ttt_player_scores(has_handle ? player : NULL, game, buffer, capacity);
    case 17:
        return ttt_player_line(has_handle ? player : NULL, buffer, capacity);
    case 18:
        return ttt_batch_observe(has_handle ? batch : NULL, buffer, capacity);
    case 19:
        return ttt_trees_policies(has_handle ? trees : NULL, buffer, capacity);
    case 20:
        return ttt_trees_values(has_handle ? trees : NULL, buffer, capacity);
    default:
        return ttt_batch_turns(has_handle ? batch : NULL, buffer, capacity);
    }
}

START_TEST(every_buffer_follows_the_same_rules)
{
    int buffer[256];
    ttt_player_set(player, TTT_OPTION_NODES, 10);
    ttt_player_choose(player, game);
    int count = fill(_i, 1, NULL, 0);
    ck_assert_int_ge(count, 0);
    memset(buffer, -1, sizeof buffer);
    REFUSED(fill(_i, 0, buffer, 1));
    REFUSED(fill(_i, 1, NULL, 1));
    REFUSED(fill(_i, 1, buffer, -1));
    REFUSED(fill(_i, 1, buffer, INT_MIN));
    ck_assert_int_eq(fill(_i, 1, buffer, 0), count);
    memset(buffer, -1, sizeof buffer);
    ck_assert_int_eq(fill(_i, 1, buffer, 1), count);
    ck_assert_int_eq(buffer[1], -1);
    ck_assert_int_eq(fill(_i, 1, buffer, INT_MAX), count);
    ck_assert_int_eq(buffer[count + 1], -1);
}
END_TEST

static const int extremes[] = {INT_MIN, INT_MIN + 1, -65536, -2, -1, 1025, 65536, 1 << 30, INT_MAX};

START_TEST(an_extreme_number_gets_its_status)
{
    int n = extremes[_i], as_count = n < 0 ? TTT_ERR_ARGUMENT : TTT_ERR_SIZE;
    UNMADE(made_game, ttt_game_new(n, &made_game), TTT_ERR_SIZE);
    UNMADE(made_game, ttt_game_new_mnk(n, 3, 3, 0, &made_game), TTT_ERR_SIZE);
    UNMADE(made_game, ttt_game_new_mnk(3, n, 3, 0, &made_game), TTT_ERR_SIZE);
    UNMADE(made_game, ttt_game_init(bytes, sizeof bytes, 3, 3, n, 0, &made_game), TTT_ERR_SIZE);
    UNMADE(made_game, ttt_game_new_mnk(3, 3, 3, n, &made_game), TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_game_bytes(n, n, n, n) == TTT_ERR_SIZE);
    REQUIRE(ttt_mark_space(game, n, TTT_O) == TTT_ERR_SPACE);
    REQUIRE(ttt_mark_space(game, 0, n) == TTT_ERR_MARK);
    REQUIRE(ttt_space_at(game, n, 0) == TTT_ERR_SPACE && ttt_space_at(game, 0, n) == TTT_ERR_SPACE);
    REQUIRE(ttt_mark_at(game, n) == TTT_ERR_SPACE);
    REQUIRE(ttt_set_board(game, bytes, n) == as_count);
    REFUSED(ttt_line_spaces(game, n, ints, 9));
    REFUSED(ttt_line_factors(game, n, TTT_X));
    REQUIRE(ttt_line_factors(game, 0, n) == TTT_ERR_MARK);
    REQUIRE(ttt_threats(game, n, bytes, 9) == TTT_ERR_MARK &&
            ttt_open_lines(game, n) == TTT_ERR_MARK);
    REFUSED(ttt_symmetry_spaces(game, n, ints, 9));
    if (n != TTT_SYMMETRY_CANONICAL)
        REFUSED(ttt_hash(game, n, &at_first));
    REQUIRE(strlen(ttt_strerror(n)) > 0);

    REQUIRE(ttt_parse_space(game, n, "0") == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_format_space(game, n, 0, text, sizeof text) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_format_space(game, TTT_NOTATION_INDEX, n, text, sizeof text) == TTT_ERR_SPACE);
    REQUIRE(ttt_format_board(game, n, text, sizeof text) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_parse_moves(game, n, "0", 1, text, sizeof text) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_format_moves(game, n, text, sizeof text) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_export(game, n, text, sizeof text) == TTT_ERR_UNSUPPORTED);
    UNMADE(made_game, ttt_import("(;)", 3, n, 0, &made_game, text, sizeof text), TTT_ERR_SIZE);
    UNMADE(made_game, ttt_import("(;)", 3, 0, n, &made_game, NULL, 0), TTT_ERR_UNSUPPORTED);

    UNMADE(made_player, ttt_player_new(n, 1, &made_player), TTT_ERR_UNSUPPORTED);
    UNMADE(made_player, ttt_player_init(bytes, sizeof bytes, n, 1, &made_player),
           TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_player_bytes(n, game) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_player_set(player, n, 1) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_solver_set(solver, n, 1) == TTT_ERR_UNSUPPORTED);
    REFUSED(ttt_player_set(player, TTT_OPTION_SKILL, n));

    REQUIRE(ttt_batch_step(batch, ints, ints, n) == as_count);
    REQUIRE(ttt_batch_choose(batch, player, ints, n) == as_count);
    REQUIRE(ttt_batch_step(batch, &n, ints, 1) == (n != -1));
    REFUSED(ttt_batch_get(batch, n, game));
    if (n < 0)
        REFUSED(ttt_playouts(game, n, 1, ints, 4));
    if (n < 0 || n > INT_MAX / 9)
        UNMADE(made_batch, ttt_batch_new(game, n, &made_batch), as_count);
}
END_TEST

START_TEST(an_extreme_number_for_training_gets_its_status)
{
    int n = extremes[_i], as_constant = n < 0 || n > 100000 ? TTT_ERR_ARGUMENT : TTT_OK;
    REFUSED(ttt_batch_set(batch, n, game));
    REQUIRE(ttt_player_set(player, TTT_OPTION_EXPLORATION, n) == as_constant);
    REQUIRE(ttt_trees_set(trees, TTT_OPTION_EXPLORATION, n) == as_constant);
    REQUIRE(ttt_trees_set(trees, n, 1) == TTT_ERR_UNSUPPORTED);
    REQUIRE(ttt_trees_ask(trees, bytes, n, ints) == (n < 0 ? TTT_ERR_ARGUMENT : 1));
    REQUIRE(ttt_trees_tell(trees, zeros, zeros, n) == (n < 0 ? TTT_ERR_ARGUMENT : TTT_ERR_SIZE));
    if (n < 0 || n > INT_MAX / 9)
        UNMADE(made_trees, ttt_trees_new(batch, n, 1, &made_trees),
               n < 0 ? TTT_ERR_ARGUMENT : TTT_ERR_MEMORY);
}
END_TEST

START_TEST(extreme_sizes_seeds_and_budgets_are_safe)
{
    UNMADE(made_game, ttt_game_init(bytes, 0, 3, 3, 3, 0, &made_game), TTT_ERR_MEMORY);
    UNMADE(made_player, ttt_player_init(bytes, 0, 0, 1, &made_player), TTT_ERR_MEMORY);
    UNMADE(made_game, ttt_load(save, SIZE_MAX, &made_game, NULL, 0), TTT_ERR_SIZE);
    UNMADE(made_game, ttt_load(save, 0, &made_game, NULL, 0), TTT_ERR_SYNTAX);
    REQUIRE(ttt_parse_board(game, save, SIZE_MAX, NULL, 0) == TTT_ERR_SIZE);
    REQUIRE(ttt_parse_board(game, save, 0, NULL, 0) == TTT_ERR_SYNTAX);
    REQUIRE(ttt_playouts(game, 1, UINT64_MAX, ints, 4) == 4);
    REQUIRE(ttt_batch_new(game, 0, &made_batch) == TTT_OK);
    REQUIRE(ttt_batch_step(made_batch, NULL, NULL, 0) == 0);
    REQUIRE(ttt_batch_observe(made_batch, NULL, 0) == 0);
    UNMADE(made_trees, ttt_trees_new(batch, 0, 1, &made_trees), TTT_ERR_ARGUMENT);
    REQUIRE(ttt_trees_new(made_batch, INT_MAX, UINT64_MAX, &made_trees) == TTT_OK);
    REQUIRE(ttt_trees_ask(made_trees, NULL, 0, NULL) == 0);
    REQUIRE(ttt_trees_tell(made_trees, NULL, NULL, 0) == TTT_OK);
    ttt_trees_free(made_trees);
    ttt_batch_free(made_batch);

    static const int64_t huge[] = {INT64_MAX, INT64_MAX - 1, INT64_MAX / 1000,
                                   INT64_MAX / 1000 - 1};
    ttt_player *best = new_player(TTT_PLAYER_BEST, UINT64_MAX);
    for (int option = TTT_OPTION_NODES; option <= TTT_OPTION_MEMORY; option++) {
        REFUSED(ttt_solver_set(solver, option, INT64_MIN));
        for (int i = 0; i < COUNT_OF(huge); i++) {
            REQUIRE(ttt_solver_set(solver, option, huge[i]) == TTT_OK);
            REQUIRE(ttt_solve(solver, game, NULL, NULL) == TTT_VALUE_DRAW);
            REQUIRE(ttt_player_set(best, option, huge[i]) == TTT_OK);
            REQUIRE(ttt_player_choose(best, game) % 2 == 0); /* only a corner holds the draw */
        }
    }
    ttt_player_free(best);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, check_and_tear_down);
    tcase_add_test(tests, a_null_game_is_refused);
    tcase_add_test(tests, any_other_null_handle_is_refused);
    tcase_add_test(tests, a_null_input_or_result_is_refused);
    tcase_add_loop_test(tests, every_buffer_follows_the_same_rules, 0, FILLER_COUNT);
    tcase_add_loop_test(tests, an_extreme_number_gets_its_status, 0, COUNT_OF(extremes));
    tcase_add_loop_test(tests, an_extreme_number_for_training_gets_its_status, 0,
                        COUNT_OF(extremes));
    tcase_add_test(tests, extreme_sizes_seeds_and_budgets_are_safe);
}
