/* The table that the search and the solver both use, and its keys. */
#include "engine/table.h"

#include "game/handle.h"
#include "referee.h"

enum { CAPACITY = 1000, SPARE_BYTE = 0xA5 };

static unsigned char memory[(CAPACITY + 2) * TTT__BUCKET_BYTES];

static void start_table(struct ttt__hash_table *table, int capacity)
{
    struct ttt__arena arena =
        ttt__arena_over(memset(memory, SPARE_BYTE, sizeof memory), sizeof memory);
    ttt__table_init(table, &arena, (size_t)(capacity + 1) * TTT__BUCKET_BYTES);
}

static struct ttt__key key_number(int number)
{
    return ttt__toggled((struct ttt__key){0}, number);
}

static void store(struct ttt__hash_table *table, int number, int worth)
{
    ttt__table_store(table, key_number(number),
                     (struct ttt__entry){(uint64_t)number, 1 + number % 3, (uint8_t)worth});
}

static bool holds(struct ttt__hash_table *table, int number)
{
    struct ttt__entry entry = ttt__table_find(table, key_number(number));
    REQUIRE(entry.kind == 0 ||
            (entry.kind == 1 + number % 3 && entry.contents == (uint64_t)number));
    return entry.kind != 0;
}

START_TEST(it_grows_with_its_entries_and_keeps_nearly_all)
{
    enum { ENTRIES = CAPACITY / 2 };
    struct ttt__hash_table table;
    start_table(&table, CAPACITY);
    ck_assert_uint_le(table.count, 32);
    int kept = 0;
    for (int i = 0; i < ENTRIES; i++)
        store(&table, i, 1);
    for (int i = 0; i < ENTRIES; i++)
        kept += holds(&table, i);
    ck_assert_int_gt(kept, ENTRIES * 9 / 10);
    ck_assert_uint_lt(table.count, ENTRIES * 3 / 2);
}
END_TEST

START_TEST(a_full_table_keeps_the_dearest_entry_and_the_newest)
{
    struct ttt__hash_table table;
    start_table(&table, CAPACITY);
    store(&table, 0, 2);
    for (int i = 1; i < 20 * CAPACITY; i++) {
        store(&table, i, 1);
        REQUIRE(holds(&table, i) && holds(&table, 0));
    }
    ck_assert_uint_eq(table.count, CAPACITY);
    ck_assert_int_eq(memory[sizeof memory - 1], SPARE_BYTE);
}
END_TEST

START_TEST(an_old_entry_gives_way_unless_it_is_still_used)
{
    struct ttt__hash_table table;
    start_table(&table, 1);
    store(&table, 0, 10);
    store(&table, 1, 10);
    for (int generation = 1; generation <= 8; generation++) {
        ttt__table_age(&table);
        REQUIRE(holds(&table, 0));
        store(&table, 2 * generation, 1);
        store(&table, 2 * generation + 1, 1);
    }
    ck_assert(holds(&table, 0) && !holds(&table, 1));
}
END_TEST

START_TEST(a_table_without_room_holds_nothing)
{
    struct ttt__hash_table table;
    start_table(&table, 0);
    store(&table, 1, 1);
    ck_assert(!holds(&table, 1));
}
END_TEST

static struct ttt__key key_of(const ttt_game *game)
{
    struct ttt__limits limits = {0};
    struct ttt__budget budget;
    ttt__budget_start(&budget, &limits, INT64_MAX);
    return ttt__key_of(&game->shape, game->position, &budget);
}

static bool are_equal(struct ttt__key a, struct ttt__key b)
{
    return a.signature == b.signature && a.home == b.home;
}

START_TEST(a_key_follows_the_moves_and_tells_whose_turn_it_is)
{
    ttt_game *game = new_variant((struct variant){70, 70, 9, _i == 0 ? 0 : TTT_RULE_O_STARTS});
    ttt_game *passed = new_variant((struct variant){70, 70, 9, 0});
    uint64_t seed = 1;
    struct ttt__key key = key_of(game);
    for (int moves = 0; moves < 40; moves++) {
        int mark = ttt_current_turn(game);
        key = ttt__key_with_move(key, play_at_random(game, &seed), mark);
        REQUIRE(are_equal(key, key_of(game)));
        REQUIRE(ttt_set_position(passed, game->position->marks, 70 * 70, mark) == TTT_OK);
        REQUIRE(!are_equal(key, key_of(passed)));
        REQUIRE(are_equal(ttt__key_with_turn_passed(key), key_of(passed)));
    }
    ttt_game_free(passed);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_grows_with_its_entries_and_keeps_nearly_all);
    tcase_add_test(tests, a_full_table_keeps_the_dearest_entry_and_the_newest);
    tcase_add_test(tests, an_old_entry_gives_way_unless_it_is_still_used);
    tcase_add_test(tests, a_table_without_room_holds_nothing);
    tcase_add_loop_test(tests, a_key_follows_the_moves_and_tells_whose_turn_it_is, 0, 2);
}
