/* SGF and .psq files, imported and exported. */
#include "support.h"

#include <stdbool.h>
#include <string.h>

#define PSQ "Piskvorky 15x15, 11:11, 0\r\n"
#define GOMOKU "ttt1 rows=15 cols=15 k=5 rules=0 "

static void check_import(const char *text, int rules, const char *save)
{
    char result[160];
    ttt_game *game;
    int status = ttt_import(text, strlen(text), 0, rules, &game, result, sizeof result);
    ck_assert_msg(status == TTT_OK && *result == '\0', "%s: %s", text, result);
    ttt_save(game, result, sizeof result);
    ck_assert_msg(strstr(result, save), "%s: %s", text, result);
    ttt_game_free(game);
}

START_TEST(files_are_read_as_programs_and_editors_write_them)
{
    static const char *const files[][2] = {
        {PSQ "8,8,0\r\n9,7,453\r\nONE.zip\r\n\xe9.zip\r\n-1\r\n2,Freestyle1\r\n",
         GOMOKU "moves=112,98;"},
        {"\ufeff\n" PSQ "8, 8\r\r\n\r\n9, 7\r1,Final", GOMOKU "moves=112,98;"},
        {PSQ "8,8\n9,1", "moves=112,8;"},
        {PSQ "8,8", "moves=112;"},
        {"Piskvorky 19x19, 0\n1,2", "moves=19;"}, /* there is no row 20 */
        {PSQ "8,8,0\n-1", "moves=112;"},
        {PSQ, "moves=;"},
        {"Piskvorky 7x5, 0:0, 0\n7,5,0\n", "rows=5 cols=7 k=5 rules=0 moves=34;"},
        {"(;B[hh];W[ig];)", GOMOKU "moves=112,98;"},
        {"From: a friend (by mail)\n( ; SZ [7:5]\n; B [ge] ) (;B[aa]) bye",
         "cols=7 k=5 rules=0 moves=34;"},
        {"(;C[\\] (;B[aa\\]) \x01\xff\\\\];B[hh](;W[ig](;B[aa])(;B[bb]))(;W[oo]))",
         "moves=112,98,0;"},
        {"(;C[é\\] [a\\]]PB[\xe9\\]];B[hh])", "moves=112;"},
        {"(;GM[1]SZ[19];B[hh]B[hh];W[tt];B[])", "moves=140;"},
        {"(;SZ[20];B[tt])", "moves=399;"},
        {"(;SZ[52];B[Za];W[aA])", "moves=51,1352;"},
        {"(;SiZe[5]AddBlack[aa:ba]AB[aa]AW[ee][de]PL[B];B[cc])",
         "board=XX.../...../...../...../...OO moves=12;"},
        {"(;;W[hh];B[ig])", "rules=1 moves=112,98;"},
        {"(;SZ[7:6]SZ[7:6]PL[?])", "rows=6 cols=7 k=5 rules=0 moves=;"},
        {"(;MULTIGOGM[1]ABCD[aa];BL[30]B[hh])", GOMOKU "moves=112;"},
        {"(;PL[W])", "rules=1 moves=;"},
        {PSQ "8,8,0\n8,8,0\n", "moves=112;"},
        {"(;B[hh])(;B[aa", "moves=112;"},
        {"(;SZ[5];B[aa];W[];B[ba])", "board=X..../...../...../...../..... turn=X moves=1;"},
        {"(;SZ[3]KR[3:2]AB[aa][bb])", "k=3 rules=2 board=X../.X./... turn=X moves=;"},
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        check_import(files[i][0], 0, files[i][1]);
}
END_TEST

START_TEST(an_sgfs_rule_replaces_the_callers)
{
    check_import("(;RU[Renju])", TTT_RULE_EXACT, "rules=16 ");
    check_import("(;RU[4];W[aa])", 0, "rules=17 ");
    check_import("(;RU[standard])", TTT_RULE_RENJU, "rules=4 ");
    check_import("(;RU[1])", TTT_RULE_MISERE, "rules=6 ");
    check_import("(;RU[0])", TTT_RULE_RENJU, "rules=0 ");
    check_import("(;RU[Japanese])", TTT_RULE_EXACT, "rules=4 ");
    check_import(PSQ, TTT_RULE_RENJU, "rules=16 ");
}
END_TEST

START_TEST(a_bad_file_gets_its_status_and_reason)
{
    static const struct {
        const char *text, *why;
        int status;
    } files[] = {
        {"\r\n", "the text is empty", TTT_ERR_SYNTAX},
        {"h8 (the centre)", "neither a .psq", TTT_ERR_SYNTAX},
        {"\xff\xfe(", "UTF-16", TTT_ERR_SYNTAX},
        {"Piskvorky 15, 0:0, 0\n", "needs a size", TTT_ERR_SYNTAX},
        {"Piskvorky 15x1", "cut off in its first line", TTT_ERR_SYNTAX},
        {"Piskvorky 2000x9, 0\n", "which 9 by 2000 with k = 5 does not fit", TTT_ERR_SIZE},
        {PSQ "8,1", "cut off inside move 1", TTT_ERR_SYNTAX},
        {"Piskvorky 20x20, 0\n1,2", "cut off inside move 1", TTT_ERR_SYNTAX}, /* may be row 20 */
        {PSQ "8,8,0\n9,9", "cut off inside move 2", TTT_ERR_SYNTAX},
        {PSQ "8,8,0\n0,1,0\n", "move 2, '0,1', is illegal", TTT_ERR_SPACE},
        {PSQ "8,8,0\n8,8,0\n9,9,0\n", "move 2", TTT_ERR_OCCUPIED},
        {"(;B[hh]C[(a[1]) b];W[ii])", "outside any game", TTT_ERR_SYNTAX},
        {"(;B[hh];B[hh]", "cut off", TTT_ERR_SYNTAX},
        {"(;B[hh]\r\n\r;w[ii])", "line 3 of the SGF has 'w'", TTT_ERR_SYNTAX},
        {"(;PB[\x95\\];B[hh];W[ig])", "save it as UTF-8", TTT_ERR_SYNTAX}, /* Shift JIS */
        {"(;B;W[ii])", "where a value in brackets should be", TTT_ERR_SYNTAX},
        {"(;[hh])", "where a property's name", TTT_ERR_SYNTAX},
        {"(;SZ[15x15])", "SZ has '15x15'", TTT_ERR_SYNTAX},
        {"(;SZ[15]SZ[19])", "contradicts", TTT_ERR_SYNTAX},
        {"(;SZ[7:6]SZ[8:6])", "contradicts", TTT_ERR_SYNTAX},
        {"(;SZ[])", "no size", TTT_ERR_SYNTAX},
        {"(;SZ[7:])", "no size", TTT_ERR_SYNTAX},
        {"(;SZ[0:9])", "which 9 by 0 with k = 5 does not fit", TTT_ERR_SIZE},
        {"(;SZ[3])", "k from 2 to the longer side", TTT_ERR_SIZE},
        {"(;B[hh];W[h8])", "at move 2, the SGF's W has 'h8'", TTT_ERR_SYNTAX},
        {"(;B[hhh])", "no point", TTT_ERR_SYNTAX},
        {"(;B[hp])", "move 1, 'hp'", TTT_ERR_SPACE},
        {"(;B[hh];B[ii])", "move 2", TTT_ERR_TURN},
        {"(;B[hh];W[hh])", "move 2", TTT_ERR_OCCUPIED},
        {"(;B[hh]W[hh])", "move 2", TTT_ERR_OCCUPIED},
        {"(;AB[aa:ea]AW[ac:ec])", "both sides have a line", TTT_ERR_UNREACHABLE},
        {"(;AB[aa]AW[aa])", "set up for both sides", TTT_ERR_OCCUPIED},
        {"(;AB[aa:zz])", "off the board", TTT_ERR_SPACE},
        {"(;AB[zz:aa])", "off the board", TTT_ERR_SPACE},
        {"(;AB[a1])", "no point", TTT_ERR_SYNTAX},
        {"(;AB[aab])", "no point", TTT_ERR_SYNTAX},
        {"(;AB[ab:ba])", "no point", TTT_ERR_SYNTAX},
        {"(;AB[ba:ab])", "no point", TTT_ERR_SYNTAX},
        {"(;AB[aa]AW[bb]PL[W];B[cc])", "move 1, 'cc'", TTT_ERR_TURN},
    };
    ttt_game *stale = new_game(3, 3, 3);
    for (int i = 0; i < COUNT_OF(files); i++) {
        char why[160];
        ttt_game *game = stale;
        int status = ttt_import(files[i].text, strlen(files[i].text), 0, 0, &game, why, sizeof why);
        ck_assert_msg(status == files[i].status && game == NULL && strstr(why, files[i].why),
                      "%s: %d, %s", files[i].text, status, why);
    }
    ttt_game_free(stale);
}
END_TEST

START_TEST(each_format_looks_as_documented)
{
    char text[128];
    ttt_game *game = game_showing("X..../...../....O", 4);
    ck_assert_int_eq(ttt_export(game, TTT_FORMAT_PSQ, NULL, 0), TTT_ERR_UNSUPPORTED);
    play(game, 7);
    ttt_export(game, TTT_FORMAT_SGF, text, sizeof text);
    ck_assert_str_eq(
        text, "(;FF[4]GM[4]SZ[5:3]RU[Freestyle]KR[4:0]CA[UTF-8]AB[aa]AW[ec]PL[B]\n;B[cb])\n");
    ttt_reset(game);
    play(game, 7);
    ttt_export(game, TTT_FORMAT_PSQ, text, sizeof text);
    ck_assert_str_eq(text, "Piskvorky 5x3, 11:11, 0\n3,2,0\n-1\nlibttt k=4 rules=0\n");
    ttt_game_free(game);

    game = game_showing("X....", 4);
    ttt_export(game, TTT_FORMAT_SGF, text, sizeof text);
    ck_assert_str_eq(text, "(;FF[4]GM[4]SZ[5:1]RU[Freestyle]KR[4:0]CA[UTF-8]AB[aa]PL[W])\n");
    ttt_game_free(game);
}
END_TEST

START_TEST(a_game_that_a_format_cannot_hold_is_refused)
{
    static const struct {
        int rows, cols, rules, format;
    } games[] = {{9, 3, TTT_RULE_CUBE, TTT_FORMAT_SGF},
                 {9, 3, TTT_RULE_CUBE, TTT_FORMAT_PSQ},
                 {3, 53, 0, TTT_FORMAT_SGF},
                 {53, 3, 0, TTT_FORMAT_SGF},
                 {3, 3, TTT_RULE_O_STARTS, TTT_FORMAT_PSQ},
                 {3, 3, 0, TTT_FORMAT_PSQ + 1}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        ttt_game *game;
        REQUIRE(ttt_game_new_mnk(games[i].rows, games[i].cols, 3, games[i].rules, &game) == TTT_OK);
        ck_assert_int_eq(ttt_export(game, games[i].format, NULL, 0), TTT_ERR_UNSUPPORTED);
        ttt_game_free(game);
    }
}
END_TEST

/* A cut SGF is always refused. A .psq has no closing sign, so it may only lose whole moves. */
static void check_cuts(const ttt_game *game, int format, const char *text)
{
    char moves[1024], kept[1024];
    ttt_format_moves(game, TTT_NOTATION_INDEX, moves, sizeof moves);
    for (size_t length = 0; length + 1 < strlen(text); length++) {
        ttt_game *cut;
        if (ttt_import(text, length, 0, ttt_rules(game), &cut, NULL, 0) != TTT_OK)
            continue;
        size_t end = (size_t)ttt_format_moves(cut, TTT_NOTATION_INDEX, kept, sizeof kept);
        bool is_prefix = strncmp(kept, moves, end) == 0 && (end == 0 || moves[end] <= ' ');
        REQUIRE(format == TTT_FORMAT_PSQ && is_prefix);
        ttt_game_free(cut);
    }
}

START_TEST(random_games_come_back_and_no_cut_changes_a_move)
{
    static const int rules[] = {0, TTT_RULE_EXACT, TTT_RULE_RENJU, TTT_RULE_MISERE,
                                TTT_RULE_GRAVITY};
    uint64_t seed = 52;
    for (int round = 0; round < 30; round++) {
        ttt_game *game, *copy;
        int rows = 1 + seeded_below(&seed, 52), cols = 5 + seeded_below(&seed, 48);
        int flags = rules[round % COUNT_OF(rules)];
        REQUIRE(ttt_game_new_mnk(rows, cols, 5, flags | (_i == TTT_FORMAT_SGF && round % 2),
                                 &game) == TTT_OK);
        for (int move = 0; move < 2 * round && ttt_outcome(game) == TTT_IN_PROGRESS; move++)
            play_at_random(game, &seed);
        char text[1024];
        int length = ttt_export(game, _i, text, sizeof text);
        REQUIRE(ttt_import(text, (size_t)length, 4, TTT_RULE_MISERE, &copy, NULL, 0) == TTT_OK);
        REQUIRE(fingerprint(copy) == fingerprint(game) && ttt_rules(copy) == ttt_rules(game));
        check_cuts(game, _i, text);
        ttt_game_free(game);
        ttt_game_free(copy);
    }
}
END_TEST

/* Release 1.1 missed this foul, and wrote such files. */
START_TEST(a_game_that_goes_on_after_a_longer_overline_opens_whole)
{
#define RENJU "ttt1 rows=5 cols=8 k=5 rules=16 board="
    static const char *const saves[] = {
        RENJU "XXXXXX.O/......../O.O.O.O./......../O....... moves=6,39;",
        RENJU "O.XXXXXX/......../O.O.O.O./......../O....... moves=1,39,9;"};
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        char text[256];
        ttt_game *game;
        REQUIRE(ttt_load(saves[i], strlen(saves[i]), &game, NULL, 0) == TTT_OK);
        ck_assert_int_eq(ttt_outcome(game), TTT_IN_PROGRESS);
        REQUIRE(ttt_export(game, TTT_FORMAT_SGF, text, sizeof text) > 0);
        check_import(text, 0, saves[i]);
        ttt_game_free(game);
    }
    static const char after_another_foul[] =
        RENJU "XXX.XXO./......../O.O.O.../......../O....... moves=3,39;";
    ttt_game *game;
    ck_assert_int_eq(ttt_load(after_another_foul, strlen(after_another_foul), &game, NULL, 0),
                     TTT_ERR_GAME_OVER);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, files_are_read_as_programs_and_editors_write_them);
    tcase_add_test(tests, an_sgfs_rule_replaces_the_callers);
    tcase_add_test(tests, a_bad_file_gets_its_status_and_reason);
    tcase_add_test(tests, each_format_looks_as_documented);
    tcase_add_test(tests, a_game_that_a_format_cannot_hold_is_refused);
    tcase_add_test(tests, a_game_that_goes_on_after_a_longer_overline_opens_whole);
    tcase_add_loop_test(tests, random_games_come_back_and_no_cut_changes_a_move, 0, 2);
}
