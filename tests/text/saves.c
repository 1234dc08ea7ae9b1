/* The ttt1 format. The files in saves/ are a promise to users: add to them, and never edit one. */
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *save_of(const ttt_game *game)
{
    int length = ttt_save(game, NULL, 0);
    char *text = malloc((size_t)length + 1);
    REQUIRE(ttt_save(game, text, length + 1) == length);
    return text;
}

static ttt_game *loaded(const char *text)
{
    ttt_game *game;
    char why[160] = "stale";
    if (ttt_load(text, strlen(text), &game, why, sizeof why) != TTT_OK || *why != '\0')
        ck_abort_msg("%s: %.200s", why, text);
    return game;
}

static const struct {
    const char *name;
    struct shape shape;
    int rules, outcome, turn, move_count;
    int space, mark; /* one that it must hold */
} fixtures[] = {
    {"1x2-draw", {1, 2, 2}, 0, TTT_DRAW, TTT_EMPTY, 2, 0, TTT_O},
    {"3x3", {3, 3, 3}, 0, TTT_IN_PROGRESS, TTT_O, 3, 8, TTT_X},
    {"3x3-set-o-starts", {3, 3, 3}, TTT_RULE_O_STARTS, TTT_O_WON, TTT_EMPTY, 3, 4, TTT_X},
    {"4x6-set", {4, 6, 4}, 0, TTT_IN_PROGRESS, TTT_O, 0, 10, TTT_O},
    {"15x15-won", {15, 15, 5}, 0, TTT_X_WON, TTT_EMPTY, 9, 65, TTT_O},
    {"1024x1024", {1024, 1024, 1024}, TTT_RULE_O_STARTS, TTT_IN_PROGRESS, TTT_X, 3, 1048575, TTT_O},
};

START_TEST(saves_of_release_1_0_load_and_are_written_the_same)
{
    char path[4096], text[256];
    snprintf(path, sizeof path, "%s/%s.ttt", getenv("SAVES"), fixtures[_i].name);
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL && fgets(text, sizeof text, file) != NULL);
    fclose(file);

    ttt_game *game = loaded(text);
    ck_assert_int_eq(ttt_rows(game), fixtures[_i].shape.rows);
    ck_assert_int_eq(ttt_cols(game), fixtures[_i].shape.cols);
    ck_assert_int_eq(ttt_line_length(game), fixtures[_i].shape.k);
    ck_assert_int_eq(ttt_rules(game), fixtures[_i].rules);
    ck_assert_int_eq(ttt_outcome(game), fixtures[_i].outcome);
    ck_assert_int_eq(ttt_current_turn(game), fixtures[_i].turn);
    ck_assert_int_eq(ttt_history(game, NULL, 0), fixtures[_i].move_count);
    ck_assert_int_eq(ttt_mark_at(game, fixtures[_i].space), fixtures[_i].mark);
    char *again = save_of(game);
    text[strcspn(text, "\r\n")] = '\0';
    ck_assert_str_eq(again, text);
    free(again);
    ttt_game_free(game);
}
END_TEST

static void play_some(ttt_game *game, uint64_t *seed)
{
    int moves = seeded_below(seed, ttt_space_count(game));
    while (moves-- > 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
        play_at_random(game, seed);
}

START_TEST(random_games_come_back_whole_and_no_prefix_loads)
{
    uint64_t seed = 5;
    for (int round = 0; round < 120; round++) {
        int rows = 1 + seeded_below(&seed, 12), cols = 2 + seeded_below(&seed, 12);
        ttt_game *game, *cut;
        REQUIRE(ttt_game_new_mnk(rows, cols, 2 + seeded_below(&seed, cols - 1), round % 2, &game) ==
                TTT_OK);
        play_some(game, &seed);
        if (round % 3 == 0) {
            uint8_t marks[12 * 13];
            REQUIRE(ttt_set_board(game, marks, ttt_get_board(game, marks, sizeof marks)) == TTT_OK);
            play_some(game, &seed);
        }

        char *text = save_of(game);
        ttt_game *copy = loaded(text);
        REQUIRE(fingerprint(copy) == fingerprint(game) && ttt_rules(copy) == ttt_rules(game));
        for (size_t length = 0; length < strlen(text); length++) {
            char *prefix = malloc(length + 1);
            REQUIRE(ttt_save(game, prefix, (int)length + 1) == (int)strlen(text));
            REQUIRE(strlen(prefix) == length && strncmp(prefix, text, length) == 0);
            REQUIRE(ttt_load(prefix, length, &cut, NULL, 0) == TTT_ERR_SYNTAX && cut == NULL);
            free(prefix);
        }
        free(text);
        ttt_game_free(copy);
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(a_save_keeps_every_rule)
{
    static const int rule_sets[] = {TTT_RULE_MISERE, TTT_RULE_EXACT | TTT_RULE_O_STARTS,
                                    TTT_RULE_GRAVITY, TTT_RULE_RENJU,
                                    TTT_RULE_CUBE | TTT_RULE_MISERE};
    uint64_t seed = 11;
    for (int round = 0; round < 50; round++) {
        int rules = rule_sets[round % COUNT_OF(rule_sets)];
        ttt_game *game;
        REQUIRE(ttt_game_new_mnk(25, 5, 5, rules, &game) == TTT_OK);
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            play_at_random(game, &seed);
        char *text = save_of(game);
        ttt_game *copy = loaded(text);
        REQUIRE(fingerprint(copy) == fingerprint(game) && ttt_rules(copy) == rules);
        free(text);
        ttt_game_free(copy);
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(a_save_survives_editors_and_mail)
{
    ttt_game *game = loaded("\ufeff\r\n TTT1\r\nRows = 3\tCOLS=3\u00a0k=3 rules=0\r\n"
                            "board=x../\r\n.o./...\rmoves=\n8 ,\r\n 2 ;\r\n\r\n");
    char *text = save_of(game);
    ck_assert_str_eq(text, "ttt1 rows=3 cols=3 k=3 rules=0 board=X../.O./... moves=8,2;");
    free(text);
    ttt_game_free(game);
}
END_TEST

/* Release 1.0.0 loads these too. */
START_TEST(a_save_may_have_look_alikes_for_its_marks)
{
    ttt_game *game = loaded("ttt1 rows=2 cols=2 k=2 rules=0 board=\u00d7\u25cb/\u00b7. moves=;");
    ck_assert_int_eq(ttt_mark_at(game, 0), TTT_X);
    ck_assert_int_eq(ttt_mark_at(game, 1), TTT_O);
    ttt_game_free(game);
}
END_TEST

#define SHAPE "ttt1 rows=3 cols=3 k=3 rules=0 "

START_TEST(a_bad_save_gets_its_status_and_reason)
{
    static const struct {
        const char *text, *why;
        int status;
    } saves[] = {
        {"", "line 1 does not start with ttt1", TTT_ERR_SYNTAX},
        {"\nXO./.X./..O", "line 2 does not start with ttt1", TTT_ERR_SYNTAX},
        {"\xff\xfet", "UTF-16", TTT_ERR_SYNTAX},
        {"ttt2 anything", "another format", TTT_ERR_UNSUPPORTED},
        {"ttt10 rows=3;", "another format", TTT_ERR_UNSUPPORTED},
        {"ttt001 rows=3 cols=3 k=3 rules=0 moves=;", "another format", TTT_ERR_UNSUPPORTED},
        {"ttt1rows=3 cols=3 k=3 rules=0 moves=;", "white space, then rows", TTT_ERR_SYNTAX},
        {"ttt1 rows=3cols=3k=3rules=0moves=;", "white space, then cols", TTT_ERR_SYNTAX},
        {"ttt1 rows=3 cols=3 k=3 rules=0board=X../.../... moves=;", "then board", TTT_ERR_SYNTAX},
        {SHAPE "board=X../.../...moves=;", "white space, then moves", TTT_ERR_SYNTAX},
        {SHAPE "moves=4,4", "cut off", TTT_ERR_SYNTAX},
        {"ttt1 cols=3 rows=3;", "line 1 needs rows= at character 6", TTT_ERR_SYNTAX},
        {"ttt1\nrows 3;", "line 2 needs rows= at character 6", TTT_ERR_SYNTAX},
        {"ttt1 rows=-3;", "a number for rows", TTT_ERR_SYNTAX},
        {"ttt1 rows=4294967299 cols=3 k=3 rules=0 moves=;", "from 1 to 1024", TTT_ERR_SIZE},
        {"ttt1 rows=3 cols=3 k=4 rules=0 moves=;", "the longer side", TTT_ERR_SIZE},
        {"ttt1 rows=3 cols=3 k=3 rules=4294967296 moves=;", "rule", TTT_ERR_UNSUPPORTED},
        {"ttt1 rows=3 cols=3 k=3 rules=128 moves=;", "does not know", TTT_ERR_UNSUPPORTED},
        {"ttt1 rows=9 cols=9 k=5 rules=18 moves=;", "renju goes with no", TTT_ERR_UNSUPPORTED},
        {"ttt1 rows=9 cols=3 k=3 rules=40 moves=;", "a cube goes with no", TTT_ERR_UNSUPPORTED},
        {"ttt1 rows=9 cols=9 k=4 rules=16 moves=;", "renju needs a k of 5", TTT_ERR_SIZE},
        {"ttt1 rows=8 cols=3 k=3 rules=32 moves=;", "cols times cols rows", TTT_ERR_SIZE},
        {"ttt1 rows=9 cols=3 k=4 rules=32 moves=;", "a k of at most cols", TTT_ERR_SIZE},
        {"ttt1 rows=3 cols=3 k=3 rules=8 moves=7,0;", "move 2", TTT_ERR_ILLEGAL},
        {SHAPE ";", "moves=", TTT_ERR_SYNTAX},
        {SHAPE "moves 4;", "moves=", TTT_ERR_SYNTAX},
        {SHAPE "board X../.../... moves=;", "board=", TTT_ERR_SYNTAX},
        {SHAPE "board=X........ moves=;", "a slash", TTT_ERR_SYNTAX},
        {SHAPE "board=X../../... moves=;", "X, O or a dot", TTT_ERR_SYNTAX},
        {SHAPE "board=XX./.../.... moves=;", "then moves", TTT_ERR_SYNTAX},
        {SHAPE "board=XX./.../... moves=;", "2 X and 0 O", TTT_ERR_UNREACHABLE},
        {SHAPE "moves=4 0;", "a comma", TTT_ERR_SYNTAX},
        {SHAPE "moves=4,;", "a number for a move", TTT_ERR_SYNTAX},
        {SHAPE "moves=4,\n4;", "move 2, on line 2", TTT_ERR_OCCUPIED},
        {SHAPE "moves=4294967296;", "move 1", TTT_ERR_SPACE},
        {SHAPE "moves=0,3,1,4,2,5;", "move 6", TTT_ERR_GAME_OVER},
        {SHAPE "moves=4;\n" SHAPE "moves=;", "line 2 has more text", TTT_ERR_SYNTAX},
    };
    ttt_game *stale = new_game(3, 3, 3);
    for (int i = 0; i < COUNT_OF(saves); i++) {
        char why[160];
        ttt_game *game = stale;
        int status = ttt_load(saves[i].text, strlen(saves[i].text), &game, why, sizeof why);
        ck_assert_msg(status == saves[i].status && game == NULL && strstr(why, saves[i].why),
                      "%s: %d, %s", saves[i].text, status, why);
    }
    ttt_game_free(stale);
}
END_TEST

START_TEST(arguments_are_checked)
{
    ttt_game *game = new_game(3, 3, 3), *out = game;
    char text[4];
    ck_assert_int_eq(ttt_save(NULL, text, 4), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_save(game, NULL, 4), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_load(NULL, 0, &out, NULL, 0), TTT_ERR_ARGUMENT);
    ck_assert_ptr_null(out);
    ck_assert_int_eq(ttt_load("", 0, NULL, NULL, 0), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_load("", 0, &out, text, -1), TTT_ERR_ARGUMENT);
    ttt_game_free(game);
}
END_TEST

START_TEST(every_refused_set_of_rules_is_explained_by_a_rule)
{
    int refused = 0;
    for (int rules = 0; rules < 256; rules++) {
        char text[64], why[160];
        ttt_game *game;
        snprintf(text, sizeof text, "ttt1 rows=9 cols=4 k=4 rules=%d moves=;", rules);
        if (ttt_load(text, strlen(text), &game, why, sizeof why) == TTT_OK) {
            ttt_game_free(game);
            continue;
        }
        REQUIRE(strstr(why, "rule") || strstr(why, "renju") || strstr(why, "cube"));
        REQUIRE(strcmp(why, ttt_strerror(TTT_ERR_UNSUPPORTED)) != 0);
        refused++;
    }
    ck_assert_int_gt(refused, 128);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_refused_set_of_rules_is_explained_by_a_rule);
    tcase_add_loop_test(tests, saves_of_release_1_0_load_and_are_written_the_same, 0,
                        COUNT_OF(fixtures));
    tcase_add_test(tests, random_games_come_back_whole_and_no_prefix_loads);
    tcase_add_test(tests, a_save_keeps_every_rule);
    tcase_add_test(tests, a_save_survives_editors_and_mail);
    tcase_add_test(tests, a_save_may_have_look_alikes_for_its_marks);
    tcase_add_test(tests, a_bad_save_gets_its_status_and_reason);
    tcase_add_test(tests, arguments_are_checked);
}
