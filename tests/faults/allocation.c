/* Fails each allocation in turn. The two functions here are linked in the place of alloc.c's. */
#include "support.h"

#include "base/memory.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct {
    int requests, live;
    int first_failure, last_failure; /* request numbers, from 1 */
    size_t largest;                  /* of the blocks that may be had; 0 for any */
    size_t last_bytes;
} heap;

void *ttt__allocate(size_t bytes)
{
    heap.requests++;
    if ((heap.requests >= heap.first_failure && heap.requests <= heap.last_failure) ||
        (heap.largest > 0 && bytes > heap.largest))
        return NULL;
    heap.live++;
    heap.last_bytes = bytes;
    return malloc(bytes);
}

void ttt__release(void *memory)
{
    heap.live -= memory != NULL;
    free(memory);
}

/* Says whether a call worked. If it did not, memory must be the reason. */
static int worked(int result)
{
    REQUIRE(result >= 0 || result == TTT_ERR_MEMORY);
    return result >= 0;
}

static int made(int status, void *const out)
{
    void *handle;
    memcpy(&handle, out, sizeof handle);
    REQUIRE(worked(status) == (handle != NULL));
    return handle != NULL;
}

static int first_empty(const ttt_game *game, void *user)
{
    int space;
    (void)user;
    ttt_legal_spaces(game, &space, 1);
    return space;
}

static void tour_text(ttt_game *game)
{
    char text[512], why[160] = "";
    uint64_t before = fingerprint(game);
    ttt_game *other = game;
    int length = ttt_save(game, text, sizeof text);
    if (made(ttt_load(text, (size_t)length, &other, why, sizeof why), &other))
        REQUIRE(fingerprint(other) == before);
    else
        REQUIRE(why[0] != '\0');
    ttt_game_free(other);

    if (!made(ttt_game_clone(game, &other), &other))
        return;
    for (int style = TTT_STYLE_COMPACT; style <= TTT_STYLE_GOMOKU; style++) {
        ttt_reset(other);
        play(other, 8);
        before = fingerprint(other);
        length = ttt_format_board(game, style, text, sizeof text);
        if (worked(ttt_parse_board(other, text, (size_t)length, why, sizeof why)))
            REQUIRE(ttt_mark_at(other, 1) == TTT_O && ttt_mark_at(other, 8) == TTT_EMPTY);
        else
            REQUIRE(fingerprint(other) == before);
    }
    ttt_game_free(other);
}

static void tour_records(ttt_game *game)
{
    char text[512], why[160] = "";
    ttt_game *other = game;
    int length = ttt_export(game, TTT_FORMAT_SGF, text, sizeof text);
    if (!made(ttt_import(text, (size_t)length, 3, 0, &other, why, sizeof why), &other)) {
        REQUIRE(why[0] != '\0');
        return;
    }
    REQUIRE(fingerprint(other) == fingerprint(game));
    if (worked(ttt_parse_moves(other, TTT_NOTATION_GOMOKU, "c1", 2, why, sizeof why)))
        REQUIRE(ttt_mark_at(other, 8) == TTT_X && ttt_mark_at(other, 4) == TTT_EMPTY);
    else
        REQUIRE(fingerprint(other) == fingerprint(game));
    ttt_game_free(other);
}

static void tour_players(ttt_game *game)
{
    uint64_t before = fingerprint(game);
    for (int kind = -1; kind <= TTT_PLAYER_MCTS; kind++) {
        ttt_player *player = (ttt_player *)game;
        if (!made(kind < 0 ? ttt_player_new_custom(first_empty, NULL, 1, &player)
                           : ttt_player_new(kind, 1, &player),
                  &player))
            continue;
        ttt_player_set(player, TTT_OPTION_NODES, 2000);
        /* The second turn shows that a failure leaves the player usable. */
        for (int turn = 0; turn < 2; turn++) {
            int space = ttt_play_turn(game, player);
            /* X wins with any space but the one opposite O's. */
            if (worked(space))
                REQUIRE(ttt_undo(game) == space && (kind != TTT_PLAYER_BEST || space != 7));
            REQUIRE(fingerprint(game) == before);
        }
        int scores[9];
        if (kind >= TTT_PLAYER_BEST && worked(ttt_player_scores(player, game, scores, 9)))
            REQUIRE(scores[4] == -1 && scores[0] > 500);
        if (kind >= TTT_PLAYER_BEST && worked(ttt_player_rank(player, game, scores, 2)))
            REQUIRE(scores[0] != 7 && ttt_player_rank_info(player, 1, TTT_INFO_SCORE) > 500);
        if (kind >= TTT_PLAYER_BEST &&
            worked(ttt_review(player, game, NULL, scores, NULL, NULL, 9)))
            REQUIRE(scores[1] < 500);
        ttt_player_free(player);
    }
}

/* MCTS keeps its visits, so scores for a larger shape may need a second block. */
static void tour_rules(const ttt_game *small)
{
    ttt_game *game = (ttt_game *)&game;
    ttt_player *player;
    if (made(ttt_game_new_cube(3, 3, TTT_RULE_MISERE, &game), &game) &&
        made(ttt_player_new(TTT_PLAYER_MCTS, 1, &player), &player)) {
        int scores[27];
        ttt_player_set(player, TTT_OPTION_NODES, 50);
        ttt_player_set(player, TTT_OPTION_MEMORY, 1);
        worked(ttt_player_choose(player, small));
        worked(ttt_player_scores(player, game, scores, 27));
        ttt_player_free(player);
    }
    ttt_game_free(game);
    if (made(ttt_game_new_mnk(7, 7, 5, TTT_RULE_RENJU, &game), &game)) {
        int tally[4];
        ttt_batch *batch;
        worked(ttt_playouts(game, 10, 1, tally, 4));
        made(ttt_batch_new(game, 2, &batch), &batch);
        ttt_batch_free(batch);
    }
    ttt_game_free(game);
}

static void tour_solver(const ttt_game *game)
{
    ttt_solver *solver = (ttt_solver *)&solver;
    if (!made(ttt_solver_new(&solver), &solver))
        return;
    int space, plies, value = ttt_solve(solver, game, &space, &plies);
    if (worked(value))
        REQUIRE(value == TTT_VALUE_WIN && plies == 5);
    uint8_t values[9];
    ttt_solver_set(solver, TTT_OPTION_MEMORY, 256);
    if (worked(ttt_analyze(solver, game, values, 9)))
        REQUIRE(values[0] == TTT_VALUE_WIN && values[7] == TTT_VALUE_DRAW);
    ttt_solver_free(solver);
}

/* Gives the share that a flat model's search has for space 7. */
static float search_flatly(ttt_trees *trees, const ttt_batch *batch)
{
    static const float zeros[2 * 9];
    uint8_t planes[2 * 27];
    float policies[2 * 9];
    REQUIRE(ttt_trees_start(trees, batch) == TTT_OK);
    for (int count; (count = ttt_trees_ask(trees, planes, sizeof planes, NULL)) != 0;)
        REQUIRE(ttt_trees_tell(trees, zeros, zeros, count) == TTT_OK);
    REQUIRE(ttt_trees_values(trees, policies, 2) == 2);
    REQUIRE(ttt_trees_policies(trees, policies, 2 * 9) == 2 * 9);
    return policies[7];
}

static void tour_batch(const ttt_game *game)
{
    int tally[4];
    if (worked(ttt_playouts(game, 10, 1, tally, 4)))
        REQUIRE(tally[1] + tally[2] + tally[3] == 10);

    ttt_batch *batch = (ttt_batch *)tally;
    ttt_player *player;
    made(ttt_batch_new(game, 2, &batch), &batch);
    ttt_trees *trees = (ttt_trees *)tally;
    if (batch != NULL && made(ttt_trees_new(batch, 200, 1, &trees), &trees)) {
        REQUIRE(search_flatly(trees, batch) == 0);
        ttt_trees_free(trees);
    }
    int spaces[2], results[2];
    if (made(ttt_player_new(TTT_PLAYER_BEST, 1, &player), &player) && batch != NULL &&
        worked(ttt_batch_choose(batch, player, spaces, 2)))
        REQUIRE(ttt_batch_step(batch, spaces, results, 2) == 0);
    ttt_player_free(player);
    ttt_batch_free(batch);
}

static int tour(int first_failure, int last_failure)
{
    static const uint8_t centre[9] = {[4] = TTT_X};
    heap.requests = 0;
    heap.first_failure = first_failure;
    heap.last_failure = last_failure;
    ttt_game *game = (ttt_game *)&game;
    if (made(ttt_game_new(3, &game), &game)) {
        ttt_set_board(game, centre, 9);
        play(game, 1);
        tour_text(game);
        tour_records(game);
        tour_players(game);
        tour_rules(game);
        tour_solver(game);
        tour_batch(game);
    }
    ttt_game_free(game);
    REQUIRE(heap.live == 0);
    return heap.requests;
}

START_TEST(each_allocation_can_fail_alone_or_with_all_that_follow)
{
    int count = tour(0, 0);
    ck_assert_int_ge(count, 15);
    for (int request = 1; request <= count; request++) {
        tour(request, request);
        tour(request, request + 1);
        tour(request, INT32_MAX);
    }
    printf("Failed each of %d allocations in turn.\n", count);
}
END_TEST

static int sgf_without_failures(const ttt_record *record, char *text, int capacity)
{
    int requests = heap.requests, first_failure = heap.first_failure;
    heap.first_failure = INT32_MAX;
    int length = ttt_record_write(record, TTT_FORMAT_SGF, text, capacity);
    heap.requests = requests;
    heap.first_failure = first_failure;
    return length;
}

static int edit_record(ttt_record *record, const ttt_game *game, int step)
{
    if (step == 0)
        return ttt_record_write(record, TTT_FORMAT_PSQ, NULL, 0) == TTT_ERR_MEMORY ? TTT_ERR_MEMORY
                                                                                   : 0;
    if (step == 1)
        return ttt_record_write(record, TTT_FORMAT_SGF, NULL, 0);
    if (step == 2)
        return ttt_record_promote(record, 0);
    if (step < 9)
        return ttt_record_add(record, 0, step);
    if (step < 20)
        return ttt_record_set(record, 0, (char[]){'Z', (char)('A' + step), '\0'}, 0, "text");
    if (step < 26)
        return ttt_record_add_game(record, game);
    int first;
    return ttt_record_children(record, 0, &first, 1) > 0 ? ttt_record_remove(record, first) : 0;
}

static void tour_one_record(const char *text, const ttt_game *game)
{
    char why[256], before[2048], after[2048];
    ttt_record *record = (ttt_record *)why;
    int status = text != NULL ? ttt_record_read(text, strlen(text), game, TTT_NOTATION_GOMOKU,
                                                &record, why, sizeof why)
                              : ttt_record_new(game, &record);
    if (!made(status, &record)) {
        REQUIRE(text == NULL || strncmp(why, "not enough memory", 17) == 0);
        return;
    }
    for (int step = 0; step < 27; step++) {
        REQUIRE(sgf_without_failures(record, before, sizeof before) < (int)sizeof before);
        if (!worked(edit_record(record, game, step)))
            REQUIRE(sgf_without_failures(record, after, sizeof after) > 0 &&
                    strcmp(before, after) == 0);
    }
    ttt_record_free(record);
}

START_TEST(a_failed_allocation_leaves_a_record_as_it_was)
{
    static const char *const texts[] = {
        NULL,
        "\ufeff(;SZ[3]PB[é]AB[aa];W[ba]B[ca]W[ab]B[bb](;W[cb];;;;;)(;W[?]W[?]))",
        "Piskvorky 3x3, 0:0, 0\n1,1,5\n2,1,6\n1,1,7\nONE.zip\n-1\n",
        "[Black \"north\"]\n[Time \"1\"]\n1. a3 b3 1-0\n",
        "[A \"\"]\na3\n[A \"\"]\na3 a3 z9 b3 c3 a1 b1 c1 a2 b2 c2\n",
        "One (;SZ[3]) two (;SZ[3]) three",
        "X../.../...",
        "ttt1 rows=3 cols=3 k=3 rules=0 board=X../.../... moves=1;"};
    ttt_game *game = game_showing("X../.../...", 3);
    heap.requests = 0;
    tour_one_record(texts[_i], game);
    int count = heap.requests;
    for (int request = 1; request <= count; request++)
        for (int is_alone = 0; is_alone <= 1; is_alone++) {
            heap.requests = 0;
            heap.first_failure = request;
            heap.last_failure = is_alone ? request : INT32_MAX;
            tour_one_record(texts[_i], game);
            REQUIRE(heap.live == 1);
        }
    ttt_game_free(game);
}
END_TEST

START_TEST(a_search_makes_do_with_the_memory_there_is)
{
    ttt_game *game = new_game(5, 5, 4);
    ttt_player *player = new_player(TTT_PLAYER_BEST + _i, 1);
    ttt_solver *solver;
    ttt_solver_new(&solver);
    heap.largest = 1 << 20;
    ttt_player_set(player, TTT_OPTION_NODES, 1000);
    ttt_player_set(player, TTT_OPTION_MEMORY, INT64_MAX);
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_DRAW);
    ttt_solver_free(solver);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_memory_option_caps_what_a_player_takes)
{
    int kind = TTT_PLAYER_BEST + _i;
    ttt_game *game = game_after(15, 15, 5, "112");
    ttt_player *player = new_player(kind, 1);
    ttt_player_set(player, TTT_OPTION_NODES, 100);
    ttt_player_choose(player, game);
    ck_assert_uint_le(heap.last_bytes, (size_t)ttt_player_bytes(kind, game) + (64 << 20));
    ttt_player_set(player, TTT_OPTION_MEMORY, 5000);
    ttt_player_choose(player, game);
    ck_assert_uint_le(heap.last_bytes, (size_t)ttt_player_bytes(kind, game) + 5000);
    ck_assert_int_eq(heap.live, 3);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(play_in_the_callers_memory_never_allocates)
{
    unsigned char game_memory[TTT_GAME_BYTES_3X3], player_memory[TTT_PLAYER_BYTES_3X3];
    ttt_game *game;
    ttt_player *player;
    ttt_game_init(game_memory, sizeof game_memory, 3, 3, 3, 0, &game);
    ttt_player_init(player_memory, sizeof player_memory, _i, 1, &player);
    ttt_player_set(player, TTT_OPTION_NODES, 1000);
    ck_assert_int_ne(play_out(game, player, player), TTT_IN_PROGRESS);
    while (ttt_undo(game) >= 0) {
        uint8_t threats[9];
        int spaces[9];
        uint64_t hash;
        ck_assert_int_gt(ttt_export(game, TTT_FORMAT_SGF, NULL, 0), 0);
        ck_assert_int_gt(ttt_export(game, TTT_FORMAT_PSQ, NULL, 0), 0);
        ck_assert_int_eq(ttt_threats(game, TTT_X, threats, 9), 9);
        ck_assert_int_ge(ttt_hash(game, TTT_SYMMETRY_CANONICAL, &hash), 0);
        ck_assert_int_eq(ttt_player_scores(player, game, spaces, 9),
                         _i >= TTT_PLAYER_BEST ? 9 : TTT_ERR_UNSUPPORTED);
    }
    ttt_player_free(player);
    ttt_game_free(game);
    ck_assert_int_eq(heap.requests, 0);
    ck_assert_int_eq(heap.live, 0);
}
END_TEST

START_TEST(a_batch_is_one_allocation_however_it_is_used)
{
    ttt_game *game = new_game(3, 3, 3);
    ttt_player *player = new_player(TTT_PLAYER_RANDOM, 1);
    ttt_batch *batch;
    uint8_t planes[8 * 27];
    int spaces[8], results[8], before = heap.requests;
    ttt_batch_new(game, 8, &batch);
    for (int step = 0; step < 20; step++) {
        ttt_batch_choose(batch, player, spaces, 8);
        ttt_batch_step(batch, spaces, results, 8);
        ttt_batch_get(batch, 0, game);
        ttt_batch_set(batch, 1, game);
        ttt_batch_observe(batch, planes, sizeof planes);
        ttt_batch_restart(batch);
    }
    ck_assert_int_eq(heap.requests, before + 1);
    ttt_batch_free(batch);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(trees_are_one_allocation_of_at_most_32_bytes_for_each_move_of_each_simulation)
{
    enum { SIMULATIONS = 100 };
    ttt_game *game = new_game(3, 3, 3), *drops;
    ttt_batch *batch, *many;
    ttt_trees *trees;
    REQUIRE(ttt_game_new_mnk(6, 7, 4, TTT_RULE_GRAVITY, &drops) == TTT_OK);
    REQUIRE(ttt_batch_new(game, 2, &batch) == TTT_OK && ttt_batch_new(drops, 64, &many) == TTT_OK);
    ck_assert_int_eq(ttt_trees_new(many, SIMULATIONS, 1, &trees), TTT_OK);
    ck_assert_uint_le(heap.last_bytes, (size_t)64 * SIMULATIONS * 7 * 32);
    ttt_trees_free(trees);

    int before = heap.requests;
    ck_assert_int_eq(ttt_trees_new(batch, SIMULATIONS, 1, &trees), TTT_OK);
    ck_assert_uint_le(heap.last_bytes, (size_t)2 * SIMULATIONS * 9 * 32);
    ck_assert_float_gt(search_flatly(trees, batch), 0);
    ck_assert_int_eq(heap.requests, before + 1);
    ttt_trees_free(trees);
    ttt_batch_free(many);
    ttt_batch_free(batch);
    ttt_game_free(drops);
    ttt_game_free(game);
}
END_TEST

static void clear_heap(void)
{
    memset(&heap, 0, sizeof heap);
}

/* Without tables a call fails, and without room for helpers it goes on alone. */
START_TEST(a_solver_that_remembers_and_has_threads_survives_each_failure)
{
    ttt_game *game = new_game(5, 5, 4);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    int live = heap.live;
    ttt_solver_set(solver, TTT_OPTION_REMEMBER, 1);
    ttt_solver_set(solver, TTT_OPTION_THREADS, 2);
    /* The workspace, the tables and the helpers each take a block. */
    for (int blocks = 0; blocks < 3; blocks++) {
        heap.first_failure = heap.requests + (blocks == 0 ? 1 : 2);
        heap.last_failure = INT32_MAX;
        ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL),
                         blocks < 2 ? TTT_ERR_MEMORY : TTT_VALUE_DRAW);
        ck_assert_int_eq(heap.live, live + blocks);
    }
    heap.first_failure = heap.last_failure = 0;
    ttt_solver_free(solver);
    ttt_game_free(game);
    ck_assert_int_eq(heap.live, live - 2);
}
END_TEST

START_TEST(a_failed_allocation_leaves_a_player_its_old_book)
{
    static const char *const texts[] = {"(;SZ[9];B[cd];W[aa])", "(;SZ[9];B[cd];W[ia])"};
    ttt_game *game = game_after(9, 9, 5, "29");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    ttt_player_set(player, TTT_OPTION_NODES, 50);
    int status = TTT_OK, failures = -1;
    for (int i = 0; i < 2; i += status == TTT_OK) {
        ttt_record *book;
        REQUIRE(ttt_record_read(texts[i], strlen(texts[i]), NULL, 0, &book, NULL, 0) == TTT_OK);
        heap.first_failure = heap.last_failure = heap.requests + ++failures;
        status = ttt_player_set_book(player, book);
        heap.first_failure = heap.last_failure = 0;
        ck_assert_int_eq(ttt_player_choose(player, game), worked(status) && i == 1 ? 8 : 0);
        ttt_record_free(book);
    }
    ck_assert_int_gt(failures, 3);
    ttt_player_free(player);
    ttt_game_free(game);
    ck_assert_int_eq(heap.live, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_solver_that_remembers_and_has_threads_survives_each_failure);
    tcase_add_checked_fixture(tests, clear_heap, NULL);
    tcase_add_test(tests, each_allocation_can_fail_alone_or_with_all_that_follow);
    tcase_add_loop_test(tests, a_failed_allocation_leaves_a_record_as_it_was, 0, 8);
    tcase_add_loop_test(tests, a_search_makes_do_with_the_memory_there_is, 0, 2);
    tcase_add_loop_test(tests, the_memory_option_caps_what_a_player_takes, 0, 2);
    tcase_add_loop_test(tests, play_in_the_callers_memory_never_allocates, 0, TTT_PLAYER_MCTS + 1);
    tcase_add_test(tests, a_failed_allocation_leaves_a_player_its_old_book);
    tcase_add_test(tests, a_batch_is_one_allocation_however_it_is_used);
    tcase_add_test(tests,
                   trees_are_one_allocation_of_at_most_32_bytes_for_each_move_of_each_simulation);
}
