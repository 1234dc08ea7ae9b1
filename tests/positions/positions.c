/* Composed positions, with their hashes, saves and observations, and games by name. */
#include "referee.h"

#include <stdio.h>
#include <string.h>

/* Composes a board in the compact style, and gives the status. */
static int compose(ttt_game *game, const char *board, int turn)
{
    uint8_t marks[REFEREE_SPACES];
    int count = 0;
    for (; *board != '\0'; board++)
        if (*board != '/')
            marks[count++] = (uint8_t)((*board == 'X') * TTT_X + (*board == 'O') * TTT_O);
    return ttt_set_position(game, marks, count, turn);
}

static uint64_t hash_of(const ttt_game *game, int symmetry)
{
    uint64_t hash;
    REQUIRE(ttt_hash(game, symmetry, &hash) >= 0);
    return hash;
}

static const struct {
    const char *board;
    int rules, turn, status, outcome;
} compositions[] = {
    {"XX./X../...", 0, TTT_X, TTT_OK, TTT_IN_PROGRESS},
    {"OO./.../...", 0, TTT_O, TTT_OK, TTT_IN_PROGRESS},
    {".../.../...", 0, TTT_O, TTT_OK, TTT_IN_PROGRESS},
    {"XXX/.../...", 0, TTT_O, TTT_OK, TTT_X_WON},
    {"XXX/.../...", TTT_RULE_MISERE, TTT_O, TTT_OK, TTT_O_WON},
    {"XXO/OXX/XOO", 0, TTT_X, TTT_OK, TTT_DRAW},
    {"XXX/.../...", 0, TTT_X, TTT_ERR_UNREACHABLE, 0},
    {"XXX/OOO/...", 0, TTT_O, TTT_ERR_UNREACHABLE, 0},
    {"XXX/.../XXX", 0, TTT_O, TTT_ERR_UNREACHABLE, 0},
    {".../OO./...", TTT_RULE_GRAVITY, TTT_O, TTT_ERR_UNREACHABLE, 0},
    {".../.../...", 0, TTT_EMPTY, TTT_ERR_MARK, 0},
    {".../.../...", 0, 3, TTT_ERR_MARK, 0},
    {".../.../..", 0, TTT_X, TTT_ERR_SIZE, 0},
};

START_TEST(a_position_is_composed_or_the_game_stays_as_it_was)
{
    ttt_game *game = new_variant((struct variant){3, 3, 3, compositions[_i].rules});
    play(game, 7);
    uint64_t before = fingerprint(game);
    int status = compose(game, compositions[_i].board, compositions[_i].turn);
    ck_assert_int_eq(status, compositions[_i].status);
    if (status < 0) {
        ck_assert(fingerprint(game) == before);
    } else {
        bool goes_on = compositions[_i].outcome == TTT_IN_PROGRESS;
        ck_assert_int_eq(ttt_outcome(game), compositions[_i].outcome);
        ck_assert_int_eq(ttt_current_turn(game), goes_on ? compositions[_i].turn : TTT_EMPTY);
        ck_assert_int_eq(ttt_undo(game), TTT_ERR_NO_HISTORY);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(counts_that_give_the_turn_make_an_ordinary_board)
{
    char text[80];
    ttt_game *game = new_game(3, 3, 3), *twin = game_showing("X../.../...", 3);
    ck_assert_int_eq(compose(game, "X../.../...", TTT_O), TTT_OK);
    ck_assert(fingerprint(game) == fingerprint(twin) && hash_of(game, 0) == hash_of(twin, 0));
    ttt_save(game, text, sizeof text);
    ck_assert_str_eq(text, "ttt1 rows=3 cols=3 k=3 rules=0 board=X../.../... moves=;");
    ttt_game_free(twin);
    ttt_game_free(game);
}
END_TEST

/* People store hashes, so these numbers never change. */
START_TEST(the_hash_of_a_composed_position_is_pinned)
{
    ttt_game *game = new_game(3, 3, 3);
    compose(game, "XX./.O./..X", TTT_X);
    ck_assert_uint_eq(hash_of(game, 0), UINT64_C(0x4870F09214229870));
    compose(game, "XX./.O./..X", TTT_O);
    ck_assert_uint_eq(hash_of(game, 0), UINT64_C(0x2E4B2EEDDFB78779));
    compose(game, ".../.../...", TTT_O);
    ck_assert_uint_eq(hash_of(game, 0), UINT64_C(0x26FC0E63C9F11DB8));
    ttt_game_free(game);
}
END_TEST

/* People store saves too, so every later release reads these. */
static const struct {
    const char *save;
    int turn;
} saves[] = {
    {"ttt1 rows=3 cols=3 k=3 rules=0 board=XX./.../..X turn=O moves=;", TTT_O},
    {"ttt1 rows=3 cols=3 k=3 rules=0 board=X../.../... turn=X moves=4;", TTT_O},
    {"ttt1 rows=3 cols=3 k=3 rules=0 board=.../.../... turn=O moves=4,0;", TTT_O},
    {"ttt1 rows=3 cols=3 k=3 rules=1 board=.../.../... turn=X moves=;", TTT_X},
    {"ttt1 rows=3 cols=3 k=3 rules=0 board=XX./.../... turn=X moves=2;", TTT_EMPTY},
};

START_TEST(a_save_keeps_the_turn_of_the_board_that_was_set)
{
    char text[80];
    ttt_game *game;
    ck_assert_int_eq(ttt_load(saves[_i].save, strlen(saves[_i].save), &game, NULL, 0), TTT_OK);
    ck_assert_int_eq(ttt_current_turn(game), saves[_i].turn);
    ttt_save(game, text, sizeof text);
    ck_assert_str_eq(text, saves[_i].save);
    ttt_game_free(game);
}
END_TEST

static const struct {
    const char *fields, *reason;
    int status;
} bad_saves[] = {
    {"board=XX./.../... turn=. moves=;", "needs X or O for the side to move", TTT_ERR_SYNTAX},
    {"board=XX./.../... turn X moves=;", "needs turn=", TTT_ERR_SYNTAX},
    {"board=XX./.../... turn=XO moves=;", "then moves", TTT_ERR_SYNTAX},
    {"turn=O moves=;", "needs moves=", TTT_ERR_SYNTAX},
    {"board=XX./.../... moves=;", "it has 2 X and 0 O", TTT_ERR_UNREACHABLE},
    {"board=XXX/.../... turn=X moves=;", "X is to move, and has a line", TTT_ERR_UNREACHABLE},
    {"board=OOO/.../... turn=O moves=;", "O is to move, and has a line", TTT_ERR_UNREACHABLE},
};

START_TEST(a_save_with_a_wrong_turn_is_refused_with_the_cause)
{
    char text[80], why[120];
    ttt_game *game;
    snprintf(text, sizeof text, "ttt1 rows=3 cols=3 k=3 rules=0 %s", bad_saves[_i].fields);
    ck_assert_int_eq(ttt_load(text, strlen(text), &game, why, sizeof why), bad_saves[_i].status);
    ck_assert_msg(strstr(why, bad_saves[_i].reason) != NULL, "%s", why);
}
END_TEST

START_TEST(an_observation_is_the_movers_and_stops_at_the_capacity)
{
    static const uint8_t expected[] = {0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0, 0};
    ttt_game *game = new_variant((struct variant){2, 3, 3, TTT_RULE_GRAVITY});
    ck_assert_int_eq(compose(game, "X../OXX", TTT_O), TTT_OK);
    for (int capacity = 0; capacity <= COUNT_OF(expected) + 1; capacity++) {
        uint8_t planes[COUNT_OF(expected) + 2];
        memset(planes, 9, sizeof planes);
        ck_assert_int_eq(ttt_observe(game, planes, capacity), COUNT_OF(expected));
        for (int i = 0; i < COUNT_OF(planes); i++)
            REQUIRE(planes[i] == (i < capacity && i < COUNT_OF(expected) ? expected[i] : 9));
    }
    ttt_game_free(game);
}
END_TEST

static const struct {
    const char *name, *typed;
    struct variant variant;
} names[] = {
    {"tic-tac-toe", "Tic-Tac-Toe", {3, 3, 3, 0}},
    {"misere", "MISERE", {3, 3, 3, TTT_RULE_MISERE}},
    {"gomoku", "gomoku", {15, 15, 5, TTT_RULE_EXACT}},
    {"freestyle", "freeStyle", {15, 15, 5, 0}},
    {"renju", "Renju", {15, 15, 5, TTT_RULE_RENJU}},
    {"four-in-a-row", "FOUR-IN-A-ROW", {6, 7, 4, TTT_RULE_GRAVITY}},
    {"qubic", "qubiC", {16, 4, 4, TTT_RULE_CUBE}},
    {"caro", "Caro", {15, 15, 5, TTT_RULE_CARO}},
};

START_TEST(a_name_gives_its_game_and_the_game_its_name)
{
    struct variant variant = names[_i].variant;
    ttt_game *named, *made = new_variant(variant);
    ck_assert_str_eq(ttt_known_game(_i), names[_i].name);
    ck_assert_int_eq(ttt_game_new_named(names[_i].typed, &named), TTT_OK);
    ck_assert_int_eq(ttt_game_copy(made, named), TTT_OK);
    ck_assert_str_eq(ttt_game_name(named), names[_i].name);
    ttt_game_free(made);
    variant.rules |= TTT_RULE_O_STARTS;
    made = new_variant(variant);
    ck_assert_str_eq(ttt_game_name(made), names[_i].name);
    ttt_game_free(made);
    ttt_game_free(named);
}
END_TEST

START_TEST(other_names_and_games_are_unknown)
{
    static const char *const unknown[] = {"", "renj", "renjuu", "renju ", "tic\rtac\rtoe"};
    static const struct variant nameless[] = {
        {4, 3, 3, 0}, {3, 4, 3, 0}, {3, 3, 2, 0}, {3, 3, 3, TTT_RULE_GRAVITY}};
    for (int i = 0; i < COUNT_OF(nameless); i++) {
        ttt_game *game = new_variant(nameless[i]), *out = game;
        ck_assert_ptr_null(ttt_game_name(game));
        for (int j = 0; j < COUNT_OF(unknown); j++)
            ck_assert_int_eq(ttt_game_new_named(unknown[j], &out), TTT_ERR_UNSUPPORTED);
        ck_assert_ptr_null(out);
        ttt_game_free(game);
    }
    ck_assert_ptr_null(ttt_known_game(-1));
    ck_assert_ptr_null(ttt_known_game(COUNT_OF(names)));
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    uint8_t bytes[27] = {0};
    ttt_game *game = new_game(3, 3, 3), *out = game;
    ck_assert_int_eq(ttt_set_position(NULL, bytes, 9, TTT_X), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_set_position(game, NULL, 9, TTT_X), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_set_position(game, bytes, -1, TTT_X), TTT_ERR_ARGUMENT);
    bytes[8] = 3;
    ck_assert_int_eq(ttt_set_position(game, bytes, 9, TTT_X), TTT_ERR_MARK);
    ck_assert_int_eq(ttt_foul(NULL, 0), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_foul(game, -1), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_foul(game, 9), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_foul(game, 8), TTT_FOUL_NONE);
    ck_assert_int_eq(ttt_observe(NULL, bytes, 27), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_observe(game, NULL, 27), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_observe(game, bytes, -1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_observe(game, NULL, 0), 27);
    ck_assert_int_eq(ttt_game_new_named("renju", NULL), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_game_new_named(NULL, &out), TTT_ERR_ARGUMENT);
    ck_assert_ptr_null(out);
    ck_assert_ptr_null(ttt_game_name(NULL));
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_position_is_composed_or_the_game_stays_as_it_was, 0,
                        COUNT_OF(compositions));
    tcase_add_test(tests, counts_that_give_the_turn_make_an_ordinary_board);
    tcase_add_test(tests, the_hash_of_a_composed_position_is_pinned);
    tcase_add_loop_test(tests, a_save_keeps_the_turn_of_the_board_that_was_set, 0, COUNT_OF(saves));
    tcase_add_loop_test(tests, a_save_with_a_wrong_turn_is_refused_with_the_cause, 0,
                        COUNT_OF(bad_saves));
    tcase_add_test(tests, an_observation_is_the_movers_and_stops_at_the_capacity);
    tcase_add_loop_test(tests, a_name_gives_its_game_and_the_game_its_name, 0, COUNT_OF(names));
    tcase_add_test(tests, other_names_and_games_are_unknown);
    tcase_add_test(tests, bad_arguments_are_refused);
}
