/* Records, written as SGF and .psq: nothing is lost, or else the format is refused. */
#include "records.h"

#include "small_stack.h"
#include <stdlib.h>

enum { SGF = TTT_FORMAT_SGF, PSQ = TTT_FORMAT_PSQ };

#define PSQ_HEADER "Piskvorky 15x15, 11:11, 0\n"
#define FREESTYLE_LINE "libttt k=5 rules=0\n"

static const char *const rewritten[][2] = {
    {"(;GM[1]RU[Japanese]AP[a\\:b:1]5A[gi][ii]LB[aa:1]C[x\\\ny]LB[bb:2];B[hh]\n(;W[tt];)(W[]"
     "AddBlack[aa]))",
     "(;FF[4]SZ[15]KR[5:0]GM[1]RU[Japanese]AP[a\\:b:1]5A[gi][ii]LB[aa:1]C[x\\\ny]LB[bb:2]\n"
     ";B[hh]\n(;W[tt];)\n(;W[]AB[aa]))\n"},
    {"(;W[hh])", "(;FF[4]GM[4]SZ[15]RU[Freestyle]KR[5:1]W[hh])\n"},
    /* What is illegal or unknown stays, for a program that can make sense of it. */
    {"(;(;B[hh])(;B[h8]B[h8])(;B[zz]))(;SZ[x])(;KR[5:128];B[aa])(;;W[aa];W[aa])",
     "(;\n(;B[hh])\n(;B[h8];B[h8])\n(;B[zz]))\n(;SZ[x])\n(;KR[5:128]\n;B[aa])\n"
     "(;\n;W[aa];W[aa])\n"},
    /* Guessed rules give no result, and the untouched games of a collection do not gain them. */
    {"(;SZ[5:1]RU[0]AB[aa:ea]PL[W])", "(;FF[4]GM[4]KR[5:0]SZ[5:1]RU[0]AB[aa:ea]PL[W]RE[?])\n"},
    {"(;AB[aa:ea]PL[W])(;RU[0]AB[aa:ea]PL[W])",
     "(;AB[aa:ea]PL[W])\n(;FF[4]GM[4]SZ[15]KR[5:0]RU[0]AB[aa:ea]PL[W]RE[B+])\n"},
    /* Text outside the games joins the nearest root before it, or the first. */
    {"Round 1\n(;PB[a])\nsee [1]\n(;C[b])\xef\xbb\xbf(;C[c])) bye\n",
     "(;PB[a]TEXTBEFORE[Round 1]TEXTAFTER[see \\[1\\]])\n(;C[b])\n(;C[c]TEXTAFTER[bye])\n"},
    /* A game that has ended gets its result, unless it has one. */
    {"(;SZ[2]KR[2:2];B[aa];W[ab];B[ba])(;SZ[2:1]KR[2:0];B[aa];W[ba])(;SZ[2]KR[2:0]AB[aa:ba]PL[W];"
     "RE[?])",
     "(;FF[4]GM[4]RU[Freestyle]SZ[2]KR[2:2]RE[W+]\n;B[aa];W[ab];B[ba])\n"
     "(;FF[4]GM[4]RU[Freestyle]SZ[2:1]KR[2:0]RE[0]\n;B[aa];W[ba])\n"
     "(;FF[4]GM[4]RU[Freestyle]SZ[2]KR[2:0]AB[aa:ba]PL[W]\n;RE[?])\n"},
    {"(;RU[\x95\\]PB[\x83]]CA[x-sjis])",
     "(;FF[4]GM[4]SZ[15]KR[5:0]CA[x-sjis]RU[\x95\\]PB[\x83]])\n"},
    {"(;RU[(;]CA[UTF-8])", "(;FF[4]GM[4]SZ[15]KR[5:0]CA[UTF-8]RU[(;])\n"},
    {"\ufeff(;CA[GBK]PB[名];B[hh])", FREESTYLE_ROOT "CA[UTF-8]PB[名]\n;B[hh])\n"},
    {"(;CA[gb2312]PW[名名]PB[名];B[hh])", FREESTYLE_ROOT "CA[UTF-8]PW[名名]PB[名]\n;B[hh])\n"},
    {"\ufeff(;CA[GBK])", FREESTYLE_ROOT "CA[GBK])\n"},
};

START_TEST(an_sgf_is_written_as_it_came)
{
    ttt_record *record = record_of(rewritten[_i][0]), *again = record_of(rewritten[_i][1]);
    SAME_TEXT(file_of(record, SGF), rewritten[_i][1]);
    SAME_TEXT(file_of(again, SGF), rewritten[_i][1]);
    ttt_record_free(record);
    ttt_record_free(again);
}
END_TEST

static const char *const comments[][2] = {
    {"(;C[a\\]b\\\\c\\:d\\\r\ne\\\nf\r\n ])", "a]b\\c:def\r\n "},
    {"(;C[\x95\\\xe0\\\xb1\\]\x95 ]CA[Shift_JIS])", "\x95\\\xe0\\\xb1]\x95 "},
    {"(;C[\xb1]\x81\\\\\\\xff]CA[big5])", "\xb1]\x81\\\\\xff"},
    {"(;C[\x81\x81]CA[windows-936])", "\x81\x81"},
    {"(;C[\xe9\\] [x\\]]CA[ISO-8859-1])", "\xe9] [x]"},
    {"(;C[\xe9\\] \\[x\\]])", "\xe9] [x]"},
};

START_TEST(a_value_is_given_without_its_escapes)
{
    ttt_record *record = record_of(comments[_i][0]);
    SAME_TEXT(value_of(record, 0, "C", 0), comments[_i][1]);
    ttt_record_free(record);
}
END_TEST

START_TEST(any_bytes_stay_one_value_in_any_charset)
{
    static const char *const charsets[] = {"UTF-8", "Shift_JIS", "GB18030", NULL};
    static const char bytes[] = "\\][(;)\n\r a@\x81\xb1\xe3\xfd\xff";
    uint64_t seed = 25;
    ttt_record *record = record_of("(;CA[UTF-8];B[hh])");
    for (int round = 0; round < 20000; round++) {
        char value[8] = "";
        for (int i = seeded_below(&seed, sizeof value); i-- > 0;)
            value[i] = bytes[seeded_below(&seed, sizeof bytes - 1)];
        REQUIRE(ttt_record_set(record, 0, "C", 0, value) == TTT_OK);
        /* The second time, the value has the escapes of another charset. */
        for (int time = 0; time < 2; time++) {
            ttt_record_set(record, 0, "CA", 0, charsets[seeded_below(&seed, COUNT_OF(charsets))]);
            struct text file = file_of(record, SGF);
            ttt_record_free(record);
            REQUIRE(ttt_record_read(file.is, strlen(file.is), NULL, 0, &record, NULL, 0) == TTT_OK);
            struct text found = value_of(record, 0, "C", 0);
            REQUIRE(strcmp(found.is, value) == 0 && ttt_record_space(record, 1) == 112);
        }
    }
    ttt_record_free(record);
}
END_TEST

static const char *const psq_files[][2] = {
    {"Piskvorky 15x15, 0:7, 1\r\n8,8,12\r\n9, "
     "7\r\n\r\n1,1,3,4\r\nC:\\a].exe\r\n-1\r\n2,Renju",
     "Piskvorky 15x15, 0:7, 1\n8,8,12\n9,7,0\n1,1,3,4\nC:\\a].exe\n-1\n2,Renju\n"
     "libttt k=5 rules=16\n"},
    {PSQ_HEADER "8,8,1\n9,7,2\n8,8,3\n-1\n", PSQ_HEADER "8,8,1\n9,7,2\n8,8,3\n-1\n" FREESTYLE_LINE},
    {PSQ_HEADER FREESTYLE_LINE "x\n", PSQ_HEADER "x\n" FREESTYLE_LINE},
};

START_TEST(a_psq_keeps_its_times_and_closing_lines_even_through_an_sgf)
{
    ttt_record *record = record_of(psq_files[_i][0]);
    SAME_TEXT(file_of(record, PSQ), psq_files[_i][1]);
    SAME_TEXT(value_of(record, 0, "RE", 0), _i == 1 ? "W+F" : "-15");
    struct text sgf = file_of(record, SGF);
    ttt_record *converted = record_of(sgf.is);
    SAME_TEXT(file_of(converted, PSQ), psq_files[_i][1]);
    ttt_record_free(record);
    ttt_record_free(converted);
}
END_TEST

START_TEST(a_psq_refuses_what_it_would_lose_or_misread)
{
    static const char *const records[] = {"(;)(;)",
                                          "(;(;B[aa])(;B[bb]))",
                                          "(;PB[North])",
                                          "(;RU[Taraguchi])",
                                          "(;PSQEND[a][1O,7,4])",
                                          "(;;B[aa]C[good])",
                                          "(;AB[aa])",
                                          "(;;B[aa];W[])",
                                          "(;KR[5:0]PL[W])",
                                          "(;PSQEND[8,8,0])",
                                          "(;PSQEND[8\\,8])",
                                          "(;PSQEND[a\n8,8])",
                                          "(;PSQEND[])",
                                          "(;PSQEND[ a])",
                                          "(;PSQEND[libttt k=3 rules=0])",
                                          "(;;PSQEND[a])",
                                          "(;;PSQHEAD[a])",
                                          "(;PSQHEAD[a][b])",
                                          "(;PSQTIME[1])",
                                          "(;B[aa]PSQTIME[1][2])",
                                          "(;B[aa]PSQFORFEIT[2,2])",
                                          "(;B[aa]PSQFORFEIT[1,1];W[bb])",
                                          "(;B[aa]PSQFORFEIT[1,1][1,1])"};
    for (int i = 0; i < COUNT_OF(records); i++) {
        ttt_record *record = record_of(records[i]);
        ck_assert_msg(ttt_record_write(record, PSQ, NULL, 0) == TTT_ERR_UNSUPPORTED, "%s",
                      records[i]);
        ttt_record_free(record);
    }
    ttt_record *record = record_of("(;CA[UTF-8]GM[1]RU[0]RE[B+R]PL[B];;B[aa];)");
    SAME_TEXT(file_of(record, PSQ), PSQ_HEADER "1,1,0\n-1\n" FREESTYLE_LINE);
    SAME_TEXT(file_of(record, TTT_FORMAT_SAVE), "-13");
    ttt_record_free(record);
}
END_TEST

/* Gives any game of any rules, perhaps from a composed position. */
static ttt_game *random_game(uint64_t *seed)
{
    ttt_game *game = NULL;
    while (game == NULL) {
        int rules = seeded_below(seed, 128),
            cols = 2 + seeded_below(seed, rules & TTT_RULE_CUBE ? 3 : 6);
        int rows = rules & TTT_RULE_CUBE ? cols * cols : 1 + seeded_below(seed, 7);
        ttt_game_new_mnk(rows, cols, 2 + seeded_below(seed, 4), rules, &game);
    }
    for (int stage = seeded_below(seed, 2); stage < 2; stage++) {
        for (int moves = seeded_below(seed, 12); moves > 0 && ttt_outcome(game) == TTT_IN_PROGRESS;
             moves--)
            play_at_random(game, seed);
        uint8_t marks[64];
        int count = ttt_get_board(game, marks, sizeof marks);
        if (stage == 0)
            ttt_set_position(game, marks, count, TTT_X + seeded_below(seed, 2));
    }
    return game;
}

START_TEST(any_game_comes_back_whatever_it_is_read_beside_and_is_exported_alike)
{
    uint64_t seed = 7;
    for (int round = 0; round < 600; round++) {
        ttt_game *game = random_game(&seed), *like = random_game(&seed);
        ttt_record *record, *again;
        struct text save, exported;
        ttt_save(game, save.is, sizeof save.is);
        REQUIRE(ttt_record_new(game, &record) == TTT_OK);
        struct text file = file_of(record, _i);
        if (ttt_export(game, _i, exported.is, sizeof exported.is) > 0)
            REQUIRE(strcmp(exported.is, file.is) == 0);
        if (_i == PSQ && strstr(save.is, "board=") != NULL) {
            REQUIRE(strcmp(file.is, "-13") == 0);
        } else {
            REQUIRE(ttt_record_read(file.is, strlen(file.is), like, 0, &again, NULL, 0) == TTT_OK);
            struct text found = save_at(again, end_of_line(again, 0));
            REQUIRE(strcmp(found.is, save.is) == 0);
            ttt_record_free(again);
        }
        ttt_record_free(record);
        ttt_game_free(game);
        ttt_game_free(like);
    }
}
END_TEST

START_TEST(a_board_too_large_for_sgf_is_still_a_record)
{
    ttt_game *game = new_game(1, 60, 3);
    uint8_t marks[60] = {[59] = TTT_O};
    ttt_record *record = record_of("(;)");
    struct text save;
    REQUIRE(ttt_set_position(game, marks, 60, TTT_O) == TTT_OK);
    play(game, 58);
    ttt_save(game, save.is, sizeof save.is);
    SAME_TEXT(save_at(record, end_of_line(record, ttt_record_add_game(record, game))), save.is);
    SAME_TEXT(file_of(record, SGF), "-13");
    ttt_record_free(record);
    ttt_game_free(game);
}
END_TEST

static void *use_deep_tree(void *unused)
{
    enum { DEPTH = 100 * 1000 };
    static const char level[] = "(;C[]", end[] = "(;))";
    size_t length = 0;
    char *text = malloc(DEPTH * (sizeof level + sizeof end));
    for (int i = 0; i < 2 * DEPTH; i++)
        for (const char *c = i < DEPTH ? level : end; *c != '\0'; c++)
            text[length++] = *c;
    ttt_record *record;
    REQUIRE(ttt_record_read(text, length, NULL, 0, &record, NULL, 0) == TTT_OK);
    REQUIRE(ttt_record_write(record, SGF, NULL, 0) > (int)length);
    int leaf = ttt_record_add(record, end_of_line(record, 0), 0);
    REQUIRE(ttt_record_promote(record, leaf) == TTT_OK && ttt_record_remove(record, 1) == TTT_OK);
    REQUIRE(ttt_record_parent(record, leaf) == TTT_ERR_ARGUMENT);
    ttt_record_free(record);
    free(text);
    return unused;
}

START_TEST(no_call_recurses_on_the_depth_of_a_tree)
{
    run_on_small_stack(use_deep_tree, NULL);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_sgf_is_written_as_it_came, 0, COUNT_OF(rewritten));
    tcase_add_loop_test(tests, a_value_is_given_without_its_escapes, 0, COUNT_OF(comments));
    tcase_add_test(tests, any_bytes_stay_one_value_in_any_charset);
    tcase_add_loop_test(tests, a_psq_keeps_its_times_and_closing_lines_even_through_an_sgf, 0,
                        COUNT_OF(psq_files));
    tcase_add_test(tests, a_psq_refuses_what_it_would_lose_or_misread);
    tcase_add_loop_test(tests, any_game_comes_back_whatever_it_is_read_beside_and_is_exported_alike,
                        SGF, PSQ + 1);
    tcase_add_test(tests, a_board_too_large_for_sgf_is_still_a_record);
    tcase_add_test(tests, no_call_recurses_on_the_depth_of_a_tree);
}
