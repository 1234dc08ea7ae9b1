/* Observations, and games that are set in a batch, under every rule. */
#include "referee.h"

#include "batch/handle.h"
#include <limits.h>
#include <string.h>

enum { GAMES = 5, MOST_BYTES = GAMES * 3 * REFEREE_SPACES, UNTOUCHED = 9 };

static void observe_singly(const ttt_game *game, uint8_t *planes)
{
    struct referee referee = referee_of(game);
    int count = ttt_space_count(game), first = referee_first(&referee);
    int mover = ttt_history(game, NULL, 0) % 2 == 0 ? first : TTT_X + TTT_O - first;
    for (int space = 0; space < count; space++) {
        planes[space] = referee.marks[space] == mover;
        planes[count + space] = referee.marks[space] == TTT_X + TTT_O - mover;
        planes[2 * count + space] = ttt_outcome(game) == TTT_IN_PROGRESS &&
                                    referee.marks[space] == TTT_EMPTY &&
                                    referee_allows(&referee, space);
    }
}

/* Gravity on one row, one column, and rows around the length of a vector. */
static const struct variant odd_shapes[] = {
    {1, 40, 9, TTT_RULE_GRAVITY}, {20, 1, 3, TTT_RULE_GRAVITY}, {2, 3, 2, TTT_RULE_GRAVITY},
    {2, 16, 4, TTT_RULE_GRAVITY}, {3, 17, 4, TTT_RULE_GRAVITY}, {1, 2, 2, 0}};

START_TEST(a_batch_that_is_set_or_stepped_is_observed_as_its_games_are)
{
    static uint8_t wanted[MOST_BYTES], seen[MOST_BYTES + 1];
    struct variant variant = _i < VARIANT_COUNT ? variants[_i] : odd_shapes[_i - VARIANT_COUNT];
    ttt_game *games[GAMES];
    ttt_batch *set, *stepped;
    for (int i = 0; i < GAMES; i++)
        games[i] = new_variant(variant);
    REQUIRE(ttt_batch_new(games[0], GAMES, &set) == TTT_OK);
    REQUIRE(ttt_batch_new(games[0], GAMES, &stepped) == TTT_OK);

    uint64_t seed = 1;
    int count = ttt_space_count(games[0]), total = GAMES * 3 * count;
    for (int step = 0; step < 200; step++) {
        int spaces[GAMES], results[GAMES];
        for (int i = 0; i < GAMES; i++)
            spaces[i] = seeded_below(&seed, count);
        ttt_batch_step(stepped, spaces, results, GAMES);
        for (int i = 0; i < GAMES; i++) {
            int status = ttt_mark_space(games[i], spaces[i], ttt_current_turn(games[i]));
            REQUIRE(results[i] == (status < 0 ? status : ttt_outcome(games[i])));
            REQUIRE(ttt_batch_set(set, i, games[i]) == TTT_OK);
            observe_singly(games[i], &wanted[(ptrdiff_t)i * 3 * count]);
        }
        int room = step % 4 < 2 ? total : seeded_below(&seed, total);
        memset(seen, UNTOUCHED, sizeof seen);
        REQUIRE(ttt_batch_observe(step % 2 ? set : stepped, seen, room == total ? INT_MAX : room) ==
                total);
        REQUIRE(memcmp(seen, wanted, (size_t)room) == 0 && seen[room] == UNTOUCHED);
    }
    for (int i = 0; i < GAMES; i++)
        ttt_game_free(games[i]);
    ttt_batch_free(set);
    ttt_batch_free(stepped);
}
END_TEST

START_TEST(a_game_that_is_set_keeps_its_loss_by_a_foul)
{
    static const char moves[] = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
    const struct variant renju = {15, 15, 5, TTT_RULE_RENJU};
    ttt_game *game = new_variant(renju), *copy = new_variant(renju), *plain = new_game(15, 15, 5);
    ttt_batch *batch;
    REQUIRE(ttt_batch_new(game, 2, &batch) == TTT_OK);
    REQUIRE(ttt_parse_moves(game, TTT_NOTATION_GOMOKU, moves, strlen(moves), NULL, 0) >= 0);
    ck_assert_int_eq(ttt_batch_set(batch, 1, game), TTT_OK);
    ck_assert_int_eq(ttt_batch_set(batch, 1, plain), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_batch_get(batch, 1, copy), TTT_OK);
    ck_assert_int_eq(ttt_outcome(copy), TTT_O_WON);
    ck_assert_int_eq(ttt_undo(copy), 112);
    ck_assert_int_eq(ttt_batch_restart(batch), 1);
    ttt_batch_free(batch);
    ttt_game_free(game);
    ttt_game_free(copy);
    ttt_game_free(plain);
}
END_TEST

START_TEST(a_restart_finds_every_finished_game_of_a_large_batch)
{
    enum { MANY = 1000 };
    ttt_game *start = game_after(3, 3, 3, "4"), *over = game_after(3, 3, 3, "0 3 1 4 2");
    ttt_batch *batch;
    uint8_t turns[MANY];
    REQUIRE(ttt_batch_new(start, MANY, &batch) == TTT_OK);
    for (int i = 0; i < MANY; i += 1 + _i)
        ttt_batch_set(batch, i, over);
    ck_assert_int_eq(ttt_batch_restart(batch), MANY / (1 + _i));
    ttt_batch_turns(batch, turns, MANY);
    for (int i = 0; i < MANY; i++)
        REQUIRE(turns[i] == TTT_O);
    ttt_batch_free(batch);
    ttt_game_free(start);
    ttt_game_free(over);
}
END_TEST

START_TEST(observations_that_an_int_cannot_count_are_refused)
{
    ttt_game *game = new_game(3, 3, 3);
    ttt_batch *batch;
    ttt_trees *trees;
    REQUIRE(ttt_batch_new(game, 1, &batch) == TTT_OK);
    /* A true batch of this size takes gigabytes, and none of these calls reads a game. */
    batch->count = INT_MAX / 27;
    ck_assert_int_eq(ttt_batch_observe(batch, NULL, 0), INT_MAX - INT_MAX % 27);
    batch->count++;
    ck_assert_int_eq(ttt_batch_observe(batch, NULL, 0), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_trees_new(batch, 1, 1, &trees), TTT_ERR_SIZE);
    ttt_batch_free(batch);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_batch_that_is_set_or_stepped_is_observed_as_its_games_are, 0,
                        VARIANT_COUNT + COUNT_OF(odd_shapes));
    tcase_add_test(tests, a_game_that_is_set_keeps_its_loss_by_a_foul);
    tcase_add_test(tests, observations_that_an_int_cannot_count_are_refused);
    tcase_add_loop_test(tests, a_restart_finds_every_finished_game_of_a_large_batch, 0, 2);
}
