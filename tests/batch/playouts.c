/* Playouts, against odds that the test works out from every way a game can go. */
#include "support.h"

#include "game/packed_playout.h"
#include "game/playout.h"

/* Counts the orders in which the empty spaces can be filled, by the outcome that each leads to. */
static void count_orders(ttt_game *game, int empty_count, int *orders)
{
    int spaces[16], count = ttt_legal_spaces(game, spaces, 16), ways = 1;
    for (int i = 0; i < count; i++) {
        play(game, spaces[i]);
        count_orders(game, empty_count - 1, orders);
        ttt_undo(game);
    }
    for (int n = 2; count == 0 && n <= empty_count; n++)
        ways *= n;
    if (count == 0)
        orders[ttt_outcome(game)] += ways;
}

/* Those that can be packed come first. */
enum { PACKED_COUNT = 6 };
static const struct {
    const char *board;
    int k;
} starts[] = {
    {".../.../...", 3},
    {".../.X./...", 3},
    {"X.../.O../..X.", 3},
    {"XXXXX..OOOO.", 8},
    {"../..", 2},
    {"XOX/XOO/OX.", 3},
    {"XXXXX..OOOO.", 9},
    {"XO.X/.OX./O..X/.O..", 3},
    {"XXO./.OX./O..X/.O.X", 4},
    {"XXX../.O.../OO..X", 5},
};

START_TEST(odds_are_the_exact_ones)
{
    enum { GAMES = 400000 };
    ttt_game *game = game_showing(starts[_i].board, starts[_i].k);
    uint64_t before = fingerprint(game);
    int tally[4], orders[4] = {0};
    ck_assert_int_eq(ttt__can_pack(&game->shape), _i < PACKED_COUNT);
    ck_assert_int_eq(ttt_playouts(game, GAMES, 7, tally, 4), 4);
    ck_assert_uint_eq(fingerprint(game), before);
    ck_assert_int_eq(tally[1] + tally[2] + tally[3], GAMES);

    count_orders(game, ttt__empty_count(game), orders);
    for (int outcome = 0; outcome < 4; outcome++) {
        double odds = (double)orders[outcome] / (orders[1] + orders[2] + orders[3]);
        double error = tally[outcome] - GAMES * odds, variance = GAMES * odds * (1 - odds);
        ck_assert_double_le(error * error, 16 * variance); /* four standard deviations */
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(packed_play_agrees_with_the_products_on_every_order)
{
    ttt_game *game = game_showing(starts[_i].board, starts[_i].k);
    uint64_t lines_through[TTT__PACKED_SPACES] = {0};
    for (int space = 0; space < ttt_space_count(game); space++)
        lines_through[space] = ttt__packed_lines_through(&game->shape.lines, space);
    struct ttt__packed packed = ttt__pack(&game->shape.lines, game->position, lines_through);

    int tally[4] = {0}, orders[4] = {0};
    for (uint64_t order = 0; order < packed.order_count; order++)
        tally[ttt__packed_play(packed, (uint32_t)((order << 32) / packed.order_count + 1))]++;
    count_orders(game, ttt__empty_count(game), orders);
    ck_assert_mem_eq(tally, orders, sizeof tally);
    ttt_game_free(game);
}
END_TEST

START_TEST(long_playouts_end_as_single_games_do)
{
    /* A game here is longer than the stretch after which a playout pauses to pay its budget. */
    enum { GAMES = 1500 };
    ttt_game *game = game_after(36, 36, 9, "0");
    int tally[4], singles[4] = {0};
    uint64_t seed = 1;
    ttt_playouts(game, GAMES, 1, tally, 4);
    for (int i = 0; i < GAMES; i++) {
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            play_at_random(game, &seed);
        singles[ttt_outcome(game)]++;
        ttt_reset(game);
        play(game, 0);
    }
    for (int outcome = 1; outcome < 4; outcome++)
        ck_assert_double_eq_tol(tally[outcome], singles[outcome], 100);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_seed_repeats_its_tally)
{
    ttt_game *game = new_game(5, 5, 4);
    int first[4], again[4] = {9, 9, 9, 9};
    ttt_playouts(game, 10000, 1, first, 4);
    ck_assert_int_eq(ttt_playouts(game, 10000, 1, again, 3), 4);
    ck_assert_mem_eq(first, again, 3 * sizeof(int));
    ck_assert_int_eq(again[3], 9);
    ttt_playouts(game, 10000, 2, again, 4);
    ck_assert_mem_ne(first, again, sizeof first);
    ck_assert_int_eq(ttt_playouts(game, 0, 1, again, 4), 4);
    ck_assert_int_eq(again[0] | again[1] | again[2] | again[3], 0);
    ck_assert_int_eq(ttt_playouts(game, 1, 1, NULL, 0), 4);
    ttt_game_free(game);

    game = game_after(3, 3, 3, "0 3 1 4 2");
    ck_assert_int_eq(ttt_playouts(game, 1, 1, first, 4), TTT_ERR_GAME_OVER);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, odds_are_the_exact_ones, 0, COUNT_OF(starts));
    tcase_add_loop_test(tests, packed_play_agrees_with_the_products_on_every_order, 0,
                        PACKED_COUNT);
    tcase_add_test(tests, long_playouts_end_as_single_games_do);
    tcase_add_test(tests, a_seed_repeats_its_tally);
}
