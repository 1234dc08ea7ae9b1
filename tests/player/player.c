/* The player handle, and the players that do not search. */
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { KIND_COUNT = TTT_PLAYER_MCTS + 1 };

/* A bit for each space that some seed chooses. */
static uint64_t choices(int kind, const ttt_game *game)
{
    uint64_t spaces = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        ttt_player *player = new_player(kind, seed);
        ttt_player_set(player, TTT_OPTION_NODES, 1);
        int space = ttt_player_choose(player, game);
        REQUIRE(space >= 0);
        spaces |= UINT64_C(1) << space;
        ttt_player_free(player);
    }
    return spaces;
}

/* A star is an empty space that the player may choose. */
static void require_choices(int kind, const char *board, int k)
{
    ttt_game *game = game_showing(board, k);
    uint64_t wanted = 0;
    for (int space = 0; *board != '\0'; space += *board++ != '/')
        wanted |= (uint64_t)(*board == '*') << space;
    ck_assert_uint_eq(choices(kind, game), wanted);
    ttt_game_free(game);
}

static const char *const urgent_boards[] = {
    "XX*/OO./...",         "XO./XO./*..",
    "XO./OX./..*",         ".OX/OX./*..", /* wins, in each direction */
    "XX./OO*/X..",                        /* a win before a block */
    "XX*/.O./...",         "X../XO./*..",
    "XO./.X./..*",         ".OX/.X./*..", /* blocks */
    "O.../*XX*/..../...O",
};

START_TEST(every_thinking_player_wins_or_else_blocks)
{
    for (int kind = TTT_PLAYER_RULES; kind < KIND_COUNT; kind++)
        require_choices(kind, urgent_boards[_i], 3);
}
END_TEST

START_TEST(rules_takes_the_centre_then_a_neighbour_then_any_space)
{
    require_choices(TTT_PLAYER_RULES, "X../.*./...", 3);
    require_choices(TTT_PLAYER_RULES, "....../....../...*../......", 4);
    require_choices(TTT_PLAYER_RULES, "...*O/...**/..X../...../X....", 4);
    require_choices(TTT_PLAYER_RULES, "...../**.../O*X../**.../....X", 4);
    require_choices(TTT_PLAYER_RULES, "***/*X*/***", 3);
}
END_TEST

START_TEST(random_is_uniform_over_the_legal_spaces)
{
    ttt_game *game = game_after(3, 3, 3, "4");
    ttt_player *player = new_player(TTT_PLAYER_RANDOM, 1);
    int counts[9] = {0};
    for (int i = 0; i < 80000; i++)
        counts[ttt_player_choose(player, game)]++;
    for (int space = 0; space < 9; space++)
        ck_assert(space == 4 ? counts[space] == 0 : abs(counts[space] - 10000) <= 400);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

struct hook {
    int answer, calls;
};

static int answer(const ttt_game *game, void *user)
{
    struct hook *hook = user;
    REQUIRE(ttt_current_turn(game) == TTT_O);
    hook->calls++;
    return hook->answer;
}

START_TEST(a_hook_plays_only_a_legal_space)
{
    static const int answers[] = {8, 0, 9, -1, TTT_ERR_GAME_OVER};
    struct hook hook = {answers[_i], 0};
    ttt_game *game = game_after(3, 3, 3, "0");
    ttt_player *player;
    ck_assert_int_eq(ttt_player_new_custom(answer, &hook, 1, &player), TTT_OK);
    ck_assert_int_eq(ttt_play_turn(game, player), _i == 0 ? 8 : TTT_ERR_HOOK);
    ck_assert_int_eq(ttt_history(game, NULL, 0), _i == 0 ? 2 : 1);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(skill_is_the_share_of_moves_that_are_thought_about)
{
    static const int skills[] = {0, 1, 50, 99, 100};
    struct hook hook = {8, 0};
    ttt_game *game = game_after(3, 3, 3, "0");
    ttt_player *player;
    ttt_player_new_custom(answer, &hook, 1, &player);
    ck_assert_int_eq(ttt_player_set(player, TTT_OPTION_SKILL, skills[_i]), TTT_OK);
    ck_assert_int_eq(ttt_player_set(player, TTT_OPTION_SKILL, 101), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_set(player, TTT_OPTION_SKILL, -1), TTT_ERR_ARGUMENT);
    for (int i = 0; i < 100000; i++)
        REQUIRE(ttt_player_choose(player, game) > 0);
    ck_assert_int_le(abs(hook.calls - 1000 * skills[_i]), skills[_i] % 100 == 0 ? 0 : 600);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(options_are_refused_and_never_clamped)
{
    ttt_player *player = new_player(_i, 1);
    for (int option = TTT_OPTION_NODES; option <= TTT_OPTION_MEMORY; option++) {
        ck_assert_int_eq(ttt_player_set(player, option, -1), TTT_ERR_ARGUMENT);
        ck_assert_int_eq(ttt_player_set(player, option, INT64_MAX), TTT_OK);
        ck_assert_int_eq(ttt_player_set(player, option, 0), TTT_OK);
    }
    ck_assert_int_eq(ttt_player_set(player, 0, 1), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_player_set(player, 100, 1), TTT_ERR_UNSUPPORTED);
    int only_mcts = _i == TTT_PLAYER_MCTS ? TTT_OK : TTT_ERR_UNSUPPORTED;
    ck_assert_int_eq(ttt_player_set_evaluator(player, NULL, NULL), only_mcts);
    ck_assert_int_eq(ttt_player_visits(player, NULL, 0), only_mcts);
    ttt_player_free(player);
}
END_TEST

static uint64_t game_with_seed(int kind, uint64_t seed)
{
    ttt_game *game = new_game(7, 7, 4);
    ttt_player *player = new_player(kind, seed);
    ttt_player_set(player, TTT_OPTION_NODES, 200);
    play_out(game, player, player);
    REQUIRE(ttt_player_choose(player, game) == TTT_ERR_GAME_OVER);
    uint64_t result = fingerprint(game);
    ttt_player_free(player);
    ttt_game_free(game);
    return result;
}

START_TEST(a_seed_repeats_its_game_and_others_vary_it)
{
    uint64_t first = game_with_seed(_i, 1), seed = 2;
    ck_assert_uint_eq(game_with_seed(_i, 1), first);
    while (seed < 10 && game_with_seed(_i, seed) == first)
        seed++;
    ck_assert_uint_lt(seed, 10);
}
END_TEST

static uint64_t game_in_memory(int kind, struct shape shape, size_t offset)
{
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    size_t bytes = (size_t)ttt_player_bytes(kind, game);
    /* Whatever the memory holds at first must not matter. */
    unsigned char *block = memset(malloc(offset + bytes), (int)offset * 37, offset + bytes);
    ttt_player *player;
    int status = ttt_player_init(block + offset, bytes - 1, kind, 1, &player);
    REQUIRE((status < 0 ? status : ttt_player_choose(player, game)) == TTT_ERR_MEMORY);

    REQUIRE(ttt_player_init(block + offset, bytes, kind, 1, &player) == TTT_OK);
    REQUIRE(ttt_player_set(player, TTT_OPTION_MEMORY, 4096) == TTT_ERR_UNSUPPORTED);
    ttt_player_set(player, TTT_OPTION_NODES, 100);
    play_out(game, player, player);
    uint64_t result = fingerprint(game);
    ttt_player_free(player);
    ttt_game_free(game);
    free(block);
    return result;
}

START_TEST(the_least_memory_plays_the_same_game_at_any_alignment)
{
    static const struct shape shapes[] = {{1, 2, 2}, {3, 3, 3}, {6, 7, 4}};
    for (int i = 0; i < COUNT_OF(shapes); i++)
        for (size_t offset = 1; offset < 16; offset += 2)
            REQUIRE(game_in_memory(_i, shapes[i], offset) == game_in_memory(_i, shapes[i], 0));

    ttt_game *game = new_game(3, 3, 3);
    ck_assert_int_le(ttt_player_bytes(_i, game), TTT_PLAYER_BYTES_3X3);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_thinking_player_wins_or_else_blocks, 0,
                        COUNT_OF(urgent_boards));
    tcase_add_test(tests, rules_takes_the_centre_then_a_neighbour_then_any_space);
    tcase_add_test(tests, random_is_uniform_over_the_legal_spaces);
    tcase_add_loop_test(tests, a_hook_plays_only_a_legal_space, 0, 5);
    tcase_add_loop_test(tests, skill_is_the_share_of_moves_that_are_thought_about, 0, 5);
    tcase_add_loop_test(tests, options_are_refused_and_never_clamped, 0, KIND_COUNT);
    tcase_add_loop_test(tests, a_seed_repeats_its_game_and_others_vary_it, 0, KIND_COUNT);
    tcase_add_loop_test(tests, the_least_memory_plays_the_same_game_at_any_alignment, 0,
                        KIND_COUNT);
}
