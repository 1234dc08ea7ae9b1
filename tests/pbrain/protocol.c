/* pbrain-ttt, as a manager sees it. */
#define _POSIX_C_SOURCE 200809L

#include "protocol.h"

#include "brain.h"
#include "support.h"
#include <string.h>

enum { MOST_TEXT = 4096, QUICKLY = 5 };

/* Four in a row for the brain, which only 7,3 completes, and four scattered for its opponent. */
#define WON_AT_7_3 "BOARD\n3,3,1\n2,3,2\n4,3,1\n0,0,2\n5,3,1\n0,2,2\n6,3,1\n0,4,2\nDONE\n"
/* The brain has a check at 5,1 to block, and the opponent's 4,3 then gives another, at 5,3. */
#define FORCED                                                                                     \
    "BOARD\n1,1,2\n2,1,2\n3,1,2\n4,1,2\n1,3,2\n2,3,2\n3,3,2\n"                                     \
    "0,1,1\n0,3,1\n9,9,1\n7,9,1\n9,6,1\n0,9,1\nDONE\n"
/* Five stones each. The brain has six in a row at 3,0, and its opponent five at 4,5. */
#define SIX_OR_BLOCK "BOARD\n0,0,1\n0,5,2\n1,0,1\n1,5,2\n2,0,1\n2,5,2\n4,0,1\n3,5,2\n5,0,1\n9,9,2\n"

static void converse_within(int64_t milliseconds, const char *input, size_t length, char *replies)
{
    char commands[MOST_TEXT] = "\n"; /* a stream in memory cannot be empty everywhere */
    memcpy(commands + 1, input, length);
    memset(replies, 0, MOST_TEXT);
    FILE *in = fmemopen(commands, length + 1, "r"), *out = fmemopen(replies, MOST_TEXT - 1, "w");
    REQUIRE(in != NULL && out != NULL);
    REQUIRE(pbrain_serve(in, out, 1, milliseconds));
    fclose(in);
    fclose(out);
}

static void converse(const char *input, size_t length, char *replies)
{
    converse_within(QUICKLY, input, length, replies);
}

static const char *past_message(const char *reply)
{
    return strncmp(reply, "MESSAGE ", strlen("MESSAGE ")) == 0 ? strchr(reply, '\n') + 1 : reply;
}

/* Each expected word starts one reply, in order, and # stands for any move. */
static void check_replies(const char *input, size_t length, const char *expected)
{
    char replies[MOST_TEXT];
    converse(input, length, replies);
    const char *reply = replies;
    while (*expected != '\0') {
        reply = past_message(reply);
        size_t word = strcspn(expected, " "), first = strcspn(reply, " \n");
        bool fits = *expected == '#' ? first >= 3 && strspn(reply, "0123456789,") == first
                                     : word == first && strncmp(reply, expected, word) == 0;
        ck_assert_msg(fits, "expected %s\ngot %s\nin %s", expected, reply, replies);
        reply = strchr(reply, '\n') + 1;
        expected += word + (expected[word] == ' ');
    }
    ck_assert_str_eq(reply, "");
}

static const struct {
    const char *input, *replies;
} conversations[] = {
    {"", ""},
    {"START 20\r\nBEGIN\r\nTURN 0,0\r\nEND\r\nABOUT\r\n", "OK # #"},
    {"\n\n  start\t15 \rturn 0 , 14\rabout", "OK # name=\"pbrain-ttt\","},
    {"START 15\n" WON_AT_7_3 "TURN 9,9\n", "OK 7,3 ERROR"},
    {"START 10\n" FORCED "TURN 4,3\n", "OK 5,1 5,3"},
    {"RECTSTART 8,5\n" WON_AT_7_3 "RECTSTART 5,8\n" WON_AT_7_3 "TURN 4,7\n", "OK 7,3 OK ERROR #"},
    {"START 15\nTURN 7,7\nBEGIN\nRESTART\nTURN 7,7\n", "OK # ERROR OK #"},
    {"START 15\nTURN 7,7\nBOARD\nDONE\nTURN 0,0\n", "OK # # #"},
    {"START 10\n" FORCED "TURN 4,3\nTAKEBACK 5,3\nTAKEBACK 4,3\nTAKEBACK 4,3\nTURN 4,3\n",
     "OK 5,1 5,3 OK OK ERROR 5,3"},

    /* Six in a row wins under freestyle, and under renju for the side that moves second. */
    {"START 15\n" SIX_OR_BLOCK "DONE\nINFO rule 1\n" SIX_OR_BLOCK "DONE\nINFO rule 0\n" SIX_OR_BLOCK
     "DONE\n",
     "OK 3,0 4,5 3,0"},
    {"INFO rule 4\nSTART 15\n" SIX_OR_BLOCK "DONE\n" SIX_OR_BLOCK "14,14,2\nDONE\n", "OK 4,5 3,0"},

    /* Yixin-Board has another number for renju, and sets a board without asking for a move. */
    {"info rule 2\nstart 15 15\n" SIX_OR_BLOCK "done\nstart 15 16\nstart 15\nbegin\n",
     "OK 4,5 ERROR OK ERROR"},
    {"start 10 10\nyx" FORCED "turn 5,5\nyxboard\n1,1,2\n1,1,1\ndone\ntakeback 9,9\n",
     "OK ERROR ERROR OK"},

    /* Limits get no reply, before START or after it. One that cannot be met fails the move. */
    {"INFO timeout_turn 0\nINFO folder /a b\nINFO\nSTART 15\nINFO time_left x\nBEGIN\n", "OK #"},
    {"INFO rule 8\nSTART 15\nBEGIN\nTURN 7,7\nBOARD\nDONE\nINFO rule 0\nTURN 7,7\n",
     "OK ERROR ERROR ERROR #"},
    {"START 15\nINFO rule 2\nBEGIN\nINFO rule 0\nINFO rule renju\nBEGIN\n", "OK ERROR ERROR"},
    {"START 15\nINFO max_memory 1000000\nBEGIN\nINFO max_memory 5000000\nBEGIN\n"
     "INFO max_memory 99999999999999999999\nINFO timeout_match 99999999999999999999\nTURN 0,0\n",
     "OK ERROR # #"},

    /* A bad line is refused, and the game goes on as it was. */
    {"BEGIN\nTURN 1,1\nRESTART\nTAKEBACK 1,1\nBOARD\n1,1,1\nDONE\n",
     "ERROR ERROR ERROR ERROR ERROR"},
    {"SWAP2BOARD\n7,7\nDONE\nPLAY 1,1\nSTARTS 15\nEND now\n", "ERROR UNKNOWN UNKNOWN ERROR"},
    {"START 10\n" FORCED
     "SWAP2BOARD\n7,7\nDONE\nSWAP2BOARD\n1,1\n1,1\n2,2\nDONE\nSWAP2BOARD\n1,1\n2,2\n10,0\nDONE\n"
     "SWAP2BOARD\n0,0\n1,1\n2,2\n3,3\n4,4\n5,5\nDONE\nSWAP2BOARD 0\nDONE\nTURN 4,3\n",
     "OK 5,1 ERROR ERROR ERROR ERROR ERROR 5,3"},
    {"START 15\nSWAP2BOARD\n7,7\nEND\nABOUT\n", "OK"},
    {"START 10\n" FORCED "START\nSTART 4\nSTART -15\nSTART 1025\nSTART 4294967311\nSTART 15x\n"
     "RECTSTART 15\nRECTSTART 0,15\nTURN 4,3\n",
     "OK 5,1 ERROR ERROR ERROR ERROR ERROR ERROR ERROR ERROR 5,3"},
    {"START 10\n" FORCED "TURN\nTURN 4\nTURN 4,3,2\nTURN 10,0\nTURN 0,-1\nTURN 5,1\n"
     "TURN 4294967300,3\nTAKEBACK x\nTURN 4,3\n",
     "OK 5,1 ERROR ERROR ERROR ERROR ERROR ERROR ERROR ERROR 5,3"},
    {"START 10\n" FORCED "BOARD\n1,1,3\nDONE\nBOARD\nx\n1,1,2\nDONE\nBOARD\n1,1,1\n1,1,2\nDONE\n"
     "BOARD\n1,1,1\nDONE\nBOARD 1\nDONE\nTURN 4,3\n",
     "OK 5,1 ERROR ERROR ERROR ERROR ERROR 5,3"},
    {"START 15\nBOARD\n1,1,2\nEND\nABOUT\n", "OK"},
    {"START 15\nBOARD\n1,1,2\n", "OK"},
};

START_TEST(each_command_gets_its_reply)
{
    const char *input = conversations[_i].input;
    check_replies(input, strlen(input), conversations[_i].replies);
}
END_TEST

START_TEST(a_nul_or_a_long_line_is_not_cut_into_a_good_one)
{
    static const char with_nul[] = "START 15\0 x\nSTART 15\n";
    check_replies(with_nul, sizeof with_nul - 1, "ERROR OK");

    char input[MOST_TEXT];
    int length = snprintf(input, sizeof input, "START 15\nTURN 1,%0999d\nTURN 1,0\n", 1);
    check_replies(input, (size_t)length, "OK ERROR #");
}
END_TEST

START_TEST(a_message_with_its_thoughts_comes_before_a_move)
{
    static const char input[] = "START 15\n" WON_AT_7_3;
    char replies[MOST_TEXT];
    converse(input, strlen(input), replies);
    ck_assert_ptr_eq(strstr(replies, "OK\nMESSAGE depth "), replies);
    ck_assert_ptr_nonnull(strstr(replies, " score 1000 nodes "));
    ck_assert_str_eq(strstr(replies, " line "), " line 7,3\n7,3\n");
}
END_TEST

/* With no time limit, so that a slow machine judges alike. The game goes on after either answer. */
START_TEST(in_swap2_it_takes_the_side_whose_stones_are_not_in_corners)
{
    static const char *const inputs[] = {
        "START 15\nSWAP2BOARD\n7,7\n0,0\n8,8\n14,0\n6,6\nDONE\nINFO timeout_turn 0\nTURN 0,14\n",
        "START 15\nSWAP2BOARD\n0,0\n7,7\n14,0\n8,8\n0,14\nDONE\nINFO timeout_turn 0\nTURN 14,14\n"};
    char replies[MOST_TEXT];
    converse_within(INT64_MAX, inputs[_i], strlen(inputs[_i]), replies);
    ck_assert_int_eq(strstr(replies, "\nSWAP\n") != NULL, _i == 0);
    ck_assert_msg(strstr(replies, "ERROR") == NULL, "%s", replies);
}
END_TEST

START_TEST(its_swap2_opening_is_three_stones_that_it_would_accept)
{
    static const char *const starts[] = {"START 15", "RECTSTART 5,1",
                                         "INFO rule 4\nRECTSTART 2,20"};
    char input[MOST_TEXT], opening[MOST_TEXT], replies[MOST_TEXT];
    int length = snprintf(input, sizeof input, "%s\nSWAP2BOARD\nDONE\n", starts[_i]);
    converse(input, (size_t)length, opening);
    int blanks = 0;
    for (char *blank; (blank = strchr(opening, ' ')) != NULL; blanks++)
        *blank = '\n';
    ck_assert_int_eq(blanks, 2);

    length = snprintf(input, sizeof input, "%s\nSWAP2BOARD\n%.99sDONE\n", starts[_i],
                      opening + strlen("OK\n"));
    converse(input, (size_t)length, replies);
    ck_assert_msg(strstr(replies, "OK\nMESSAGE ") == replies, "%s", replies);
}
END_TEST

START_TEST(a_move_keeps_within_each_time_limit)
{
    struct brain brain = brain_make(1, INT64_MAX);
    ck_assert_ptr_null(brain_start(&brain, 15, 15));
    ck_assert_int_eq(brain_milliseconds(&brain), 0);

    brain.limits.timeout_turn = 100;
    brain.limits.timeout_match = 0;
    ck_assert(brain_milliseconds(&brain) >= 90 && brain_milliseconds(&brain) < 100);
    brain.limits.time_left = 1000;
    ck_assert(brain_milliseconds(&brain) >= 10 && brain_milliseconds(&brain) <= 50);
    brain.limits.time_left = -5;
    ck_assert_int_eq(brain_milliseconds(&brain), 1);
    /* An unlimited game without a turn limit gets the default budget, not hours for a move. */
    brain.limits.time_left = INT32_MAX;
    brain.limits.timeout_turn = UNSET;
    ck_assert_int_eq(brain_milliseconds(&brain), 0);
    brain.limits.timeout_match = INT32_MAX;
    ck_assert_int_eq(brain_milliseconds(&brain), 0);
    brain.limits.timeout_turn = 0;
    ck_assert_int_eq(brain_milliseconds(&brain), 1);
    brain_free(&brain);
}
END_TEST

START_TEST(without_time_left_the_brain_keeps_the_match_clock)
{
    struct brain brain = brain_make(1, INT64_MAX);
    ck_assert_ptr_null(brain_start(&brain, 15, 15));
    brain.limits.timeout_match = 400;
    int64_t first = brain_milliseconds(&brain);
    int space;
    ck_assert_ptr_null(brain_move(&brain, brain.owners, &space));
    ck_assert_int_lt(brain_milliseconds(&brain), first);
    brain_restart(&brain);
    ck_assert_int_eq(brain_milliseconds(&brain), first);
    brain_free(&brain);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_command_gets_its_reply, 0, COUNT_OF(conversations));
    tcase_add_test(tests, a_nul_or_a_long_line_is_not_cut_into_a_good_one);
    tcase_add_test(tests, a_message_with_its_thoughts_comes_before_a_move);
    tcase_add_loop_test(tests, in_swap2_it_takes_the_side_whose_stones_are_not_in_corners, 0, 2);
    tcase_add_loop_test(tests, its_swap2_opening_is_three_stones_that_it_would_accept, 0, 3);
    tcase_add_test(tests, a_move_keeps_within_each_time_limit);
    tcase_add_test(tests, without_time_left_the_brain_keeps_the_match_clock);
}
