/* pbrain-ttt, as a manager sees it. */
#define _POSIX_C_SOURCE 200809L

#include "protocol.h"

#include "brain.h"
#include "support.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_TEXT = 4096, UNTIMED = 0, QUICKLY = 5 };

/* Four in a row for the brain, which only 7,3 completes, and four scattered for its opponent. */
#define WON_AT_7_3 "BOARD\n3,3,1\n2,3,2\n4,3,1\n0,0,2\n5,3,1\n0,2,2\n6,3,1\n0,4,2\nDONE\n"
/* The brain has a check at 5,1 to block, and the opponent's 4,3 then gives another, at 5,3. */
#define FORCED                                                                                     \
    "BOARD\n1,1,2\n2,1,2\n3,1,2\n4,1,2\n1,3,2\n2,3,2\n3,3,2\n"                                     \
    "0,1,1\n0,3,1\n9,9,1\n7,9,1\n9,6,1\n0,9,1\nDONE\n"
/* The brain's five would lie between two opposing stones. */
#define SHUT_OR_BLOCK                                                                              \
    "BOARD\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n9,9,1\n12,14,1\n"                                          \
    "0,0,2\n6,0,2\n0,5,2\n1,5,2\n2,5,2\n3,5,2\n"
/* Five stones each. The brain has six in a row at 3,0, and its opponent five at 4,5. */
#define SIX_OR_BLOCK "BOARD\n0,0,1\n0,5,2\n1,0,1\n1,5,2\n2,0,1\n2,5,2\n4,0,1\n3,5,2\n5,0,1\n9,9,2\n"

static void converse_within(int64_t milliseconds, const char *input, size_t length, char *replies)
{
    char commands[MOST_TEXT] = "\n"; /* a stream in memory cannot be empty everywhere */
    memcpy(commands + 1, input, length);
    memset(replies, 0, MOST_TEXT);
    FILE *in = fmemopen(commands, length + 1, "r"), *out = fmemopen(replies, MOST_TEXT - 1, "w");
    REQUIRE(in != NULL && out != NULL);
    REQUIRE(pbrain_serve(in, out, (struct settings){.seed = 1, .most_milliseconds = milliseconds}));
    fclose(in);
    fclose(out);
}

static void converse(const char *input, size_t length, char *replies)
{
    converse_within(QUICKLY, input, length, replies);
}

static const char *past_messages(const char *reply)
{
    while (strncmp(reply, "MESSAGE ", strlen("MESSAGE ")) == 0)
        reply = strchr(reply, '\n') + 1;
    return reply;
}

/* Each expected word starts one reply, in order, and # stands for any move. */
static void check_replies(const char *input, size_t length, const char *expected)
{
    char replies[MOST_TEXT];
    converse(input, length, replies);
    const char *reply = replies;
    while (*expected != '\0') {
        reply = past_messages(reply);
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
    {"INFO rule 8\nSTART 15\n" SHUT_OR_BLOCK "DONE\nINFO rule 0\n" SHUT_OR_BLOCK "DONE\n",
     "OK 4,5 3,0"},
    {"INFO rule 8\nSTART 15\n" SIX_OR_BLOCK "DONE\nINFO rule 9\n" SIX_OR_BLOCK
     "DONE\n" SHUT_OR_BLOCK "DONE\n",
     "OK 3,0 4,5 4,5"},
    {"INFO rule 4\nSTART 15\n" SIX_OR_BLOCK "DONE\n" SIX_OR_BLOCK "14,14,2\nDONE\n", "OK 4,5 3,0"},

    /* Yixin-Board has another number for renju, and sets a board without asking for a move. */
    {"info rule 2\nstart 15 15\n" SIX_OR_BLOCK "done\nstart 15 x\n", "OK 4,5 ERROR"},
    /* The maintained one opens with a question instead, and starts anew before each board. */
    {"yxshowinfo\nSTART 15\nINFO rule 2\nstart 15\n" SIX_OR_BLOCK "done\n"
     "yxquerydatabaseallt\n7,7\n8,8\ndone\n",
     "OK OK 4,5"},
    /* A command that the brain does not have gets one reply, however many lines it takes. */
    {"start 15 15\nyxdeletedatabaseall wl\n7,7\ndone\nyxblock\n1,1\ndone\nyxsetdatabase\nend.db\n"
     "yxedittextdatabase \"The\nend is near\"\n7,7\ndone\nbegin\nyxblock\nend\nabout\n",
     "OK UNKNOWN UNKNOWN UNKNOWN UNKNOWN #"},
    {"yxnbest 2\nstart 10 10\nyxnbest\nyxnbest 0\nyx" FORCED "yxnbest 999\nturn 4,3\n",
     "ERROR OK ERROR ERROR 5,1 5,3"},
    {"start 10 10\nyx" FORCED "turn 5,5\nyxboard\n1,1,2\n1,1,1\ndone\ntakeback 9,9\n",
     "OK ERROR ERROR OK"},
    /* It names a space by row and column, on a board of a width and a height. */
    {"start 5 8\n" WON_AT_7_3 "start 8 5\n" WON_AT_7_3 "start 8 5 5\nstart 8,5\n",
     "OK 7,3 OK ERROR ERROR ERROR"},
    /* What it sends unasked gets no complaint. */
    {"START 15 15\nINFO max_node -1\nINFO hash_size 524288\nyxquerydatabaseall\n7,7\ndone\n"
     "yxhashclear\nyxblockreset\nyxblockpathreset\nyxstop\nturn 7,7\nend\n",
     "OK #"},
    {"yxshowforbid\nstart 101 15\nyxshowforbid\nstart 15 15\nyxboard\n1,1,1\n2,2,1\ndone\n"
     "yxshowforbid\nyxswap2step2\n",
     "ERROR OK ERROR OK ERROR ERROR"},

    /* Limits get no reply, before START or after it. One that cannot be met fails the move. */
    {"INFO timeout_turn 0\nINFO folder /a b\nINFO\nSTART 15\nINFO time_left x\nBEGIN\n", "OK #"},
    {"INFO rule 12\nSTART 15\nBEGIN\nTURN 7,7\nBOARD\nDONE\nINFO rule 0\nTURN 7,7\n",
     "OK ERROR ERROR ERROR #"},
    {"START 15\nINFO thread_num 2\nINFO pondering 1\nBEGIN\nINFO thread_num -1\nTURN 0,0\n",
     "OK # #"},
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
    converse_within(UNTIMED, inputs[_i], strlen(inputs[_i]), replies);
    ck_assert_int_eq(strstr(replies, "\nSWAP\n") != NULL, _i == 0);
    ck_assert_msg(strstr(replies, "ERROR") == NULL, "%s", replies);
}
END_TEST

START_TEST(it_takes_the_same_side_when_yixin_board_asks)
{
    static const char *const inputs[] = {
        "start 15 15\nyxboard\n7,7,2\n0,0,1\n8,8,2\ndone\nyxswap2step2\n",
        "start 15 15\nyxboard\n0,0,2\n7,7,1\n14,0,2\n8,8,1\n0,14,2\ndone\nyxswap2step3\n"};
    static const char *const answers[] = {"MESSAGE SWAP2 SWAP1 YES\n", "MESSAGE SWAP2 SWAP2 NO\n"};
    char replies[MOST_TEXT];
    converse_within(UNTIMED, inputs[_i], strlen(inputs[_i]), replies);
    ck_assert_pstr_eq(strstr(replies, "MESSAGE SWAP2"), answers[_i]);
}
END_TEST

/* Two threes of black's cross at 7,12. White has no foul, though the same holds for it at 2,3. */
#define THREES(black, white)                                                                       \
    "5,12," black "\n6,12," black "\n7,10," black "\n7,11," black "\n3,3," white "\n4,3," white    \
    "\n2,4," white "\n2,5," white "\n"

static const struct {
    const char *input, *ending;
} yixin_questions[] = {
    {"yxshowinfo\n", "MESSAGE INFO MAX_THREAD_NUM 256\nMESSAGE INFO MAX_HASH_SIZE 19\n"},
    {"start 15 15\ninfo rule 2\nyxboard\n" THREES("1", "2") "done\nyxshowforbid\n",
     "FORBID 0712.\n"},
    {"start 15 15\nyx" WON_AT_7_3 "yxnbest 1\n", "OK\nMESSAGE rank 1 score 1000 move 7,3\n7,3\n"},
    {"start 15 15\ninfo rule 0\nyxboard\n" THREES("1", "2") "done\nyxshowforbid\n", "FORBID .\n"},
    /* After the brain's move as white, which blocks a four, it is the opponent who is black. */
    {"start 15 15\ninfo rule 2\nboard\n" THREES("2",
                                                "1") "14,0,2\n14,1,2\n14,2,2\n14,3,2\n"
                                                     "0,14,1\n14,14,1\n9,0,1\ndone\nyxshowforbid\n",
     "14,4\nFORBID 0712.\n"},
};

START_TEST(yixin_board_learns_the_limits_and_the_fouls)
{
    const char *input = yixin_questions[_i].input, *ending = yixin_questions[_i].ending;
    char replies[MOST_TEXT];
    converse(input, strlen(input), replies);
    ck_assert_pstr_eq(strstr(replies, ending), ending);
}
END_TEST

START_TEST(yxnbest_lists_both_wins_at_once_before_the_slower_wins)
{
    static const char input[] =
        "start 15 15\ninfo max_depth 2\nyxboard\n7,5,1\n0,0,2\n7,6,1\n2,0,2\n"
        "7,7,1\n4,0,2\n7,8,1\n6,0,2\ndone\nyxnbest 2\n";
    char replies[MOST_TEXT];
    converse(input, strlen(input), replies);
    ck_assert_ptr_nonnull(strstr(replies, " score 1000 move 7,4\n"));
    ck_assert_ptr_nonnull(strstr(replies, " score 1000 move 7,9\n"));
    ck_assert_ptr_null(strstr(replies, "rank 3"));
}
END_TEST

START_TEST(its_swap2_opening_for_yixin_board_is_three_messages_of_row_and_column)
{
    static const char input[] = "start 1 9\nyxswap2step1\n";
    char replies[MOST_TEXT];
    converse(input, strlen(input), replies);
    for (int stone = 1; stone <= 3; stone++) {
        char start[32], *end;
        int length = snprintf(start, sizeof start, "\nMESSAGE SWAP2 MOVE%d ", stone);
        const char *line = strstr(replies, start);
        REQUIRE(line != NULL);
        ck_assert_int_lt(strtol(line + length, &end, 10), 9);
        ck_assert_ptr_eq(strstr(end, " 0\n"), end);
    }
}
END_TEST

/* A figure from the message about one move, with no time limit. */
static long figure_under(const char *settings, const char *figure)
{
    char input[MOST_TEXT], replies[MOST_TEXT];
    int length = snprintf(input, sizeof input, "%s\nTURN 7,7\nEND\n", settings);
    converse_within(UNTIMED, input, (size_t)length, replies);
    const char *found = strstr(replies, figure);
    REQUIRE(found != NULL);
    return strtol(found + strlen(figure), NULL, 10);
}

START_TEST(max_node_bounds_a_search_until_it_is_lifted)
{
    long few = figure_under("INFO max_node 500\nSTART 15", " nodes ");
    long many = figure_under("start 15 15\ninfo max_node 20000", " nodes ");
    ck_assert(few > 250 && few <= 504);
    ck_assert(many > 10000 && many <= 20004);
    ck_assert_int_eq(figure_under("START 15\nINFO max_node 500\nINFO max_node -1", " nodes "),
                     figure_under("START 15", " nodes "));
}
END_TEST

START_TEST(max_depth_ends_a_search_that_has_no_other_end)
{
    ck_assert_int_ge(
        figure_under("START 15\nINFO max_node 99999999999\nINFO max_depth 6", " depth "), 6);
}
END_TEST

START_TEST(hash_size_bounds_the_table)
{
    static const char *const sizes[] = {"65536", "65536", "1"};
    char input[MOST_TEXT], replies[3][MOST_TEXT];
    for (int i = 0; i < 3; i++) {
        int length =
            snprintf(input, sizeof input,
                     "START 15\nINFO max_node 100000\nINFO hash_size %s\nTURN 7,7\n", sizes[i]);
        converse_within(UNTIMED, input, (size_t)length, replies[i]);
    }
    /* The search repeats itself, unless its table is too small to remember it. */
    ck_assert_str_eq(replies[0], replies[1]);
    ck_assert_str_ne(replies[0], replies[2]);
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

static const struct {
    const char *start, *interlude;
    bool remembers;
} interludes[] = {
    {"START 15", "RESTART", true},
    {"INFO hash_size 9000\nSTART 15", "INFO hash_size 9000\nRESTART", true},
    {"START 15", "START 15", false},
    {"yxshowinfo\nSTART 15", "start 15", true},
    {"yxshowinfo\nSTART 15", "yxhashclear\nstart 15", false},
};

/* A brain that remembers goes deeper in twenty searches of one position than in one. */
START_TEST(it_remembers_until_a_new_game_or_until_it_is_told_to_forget)
{
    char input[MOST_TEXT], replies[MOST_TEXT];
    int length = snprintf(input, sizeof input, "INFO max_node 4000\n%s\n", interludes[_i].start);
    for (int i = 0; i < 20; i++)
        length +=
            snprintf(input + length, sizeof input - (size_t)length,
                     "BOARD\n7,7,1\n0,0,2\n14,14,1\n8,8,2\nDONE\n%s\n", interludes[_i].interlude);
    converse_within(UNTIMED, input, (size_t)length, replies);

    long first = 0, last = 0;
    for (const char *at = replies; (at = strstr(at, " depth ")) != NULL; at++) {
        last = strtol(at + strlen(" depth "), NULL, 10);
        first = first > 0 ? first : last;
    }
    ck_assert_msg(first > 0 && (last >= first + 2) == interludes[_i].remembers, "%s", replies);
}
END_TEST

START_TEST(the_limits_become_the_librarys_options)
{
    struct limits limits = limits_unset();
    struct settings settings = {0};
    struct allowance allowed = allowance_for_move(&limits, &settings, 0, 225);
    ck_assert(!allowed.nodes && !allowed.milliseconds && !allowed.clock && !allowed.increment);
    ck_assert_int_eq(threads_allowed(&limits, &settings), 1);

    limits = (struct limits){
        .timeout_turn = 100, .time_left = 1000, .time_increment = 50, .max_node = 900};
    settings = (struct settings){.threads = 3, .most_nodes = 700};
    allowed = allowance_for_move(&limits, &settings, 0, 225);
    ck_assert(allowed.milliseconds >= 90 && allowed.milliseconds < 100);
    ck_assert(allowed.clock == 1000 && allowed.increment == 50 && allowed.nodes == 700);
    ck_assert_int_eq(threads_allowed(&limits, &settings), 3);

    limits = (struct limits){.timeout_turn = 0, .time_left = -5, .max_node = 9, .thread_num = 999};
    allowed = allowance_for_move(&limits, &settings, 0, 225);
    ck_assert(allowed.milliseconds == 1 && allowed.clock == 1 && allowed.nodes == 9);
    ck_assert_int_eq(threads_allowed(&limits, &settings), 256);

    /* An unlimited game without a turn limit gets the default budget, not hours for a move. */
    limits = limits_unset();
    limits.time_left = limits.timeout_match = INT32_MAX;
    ck_assert_int_eq(allowance_for_move(&limits, &settings, 0, 225).clock, 0);
}
END_TEST

START_TEST(without_time_left_the_brain_keeps_the_match_clock)
{
    struct brain brain = brain_make((struct settings){.seed = 1});
    ck_assert_ptr_null(brain_start(&brain, 15, 15));
    brain.limits.timeout_match = 400;
    ck_assert_int_eq(brain_allowance(&brain).clock, 400);
    int space;
    ck_assert_ptr_null(brain_move(&brain, brain.owners, &space));
    ck_assert_int_lt(brain_allowance(&brain).clock, 400);
    brain_restart(&brain);
    ck_assert_int_eq(brain_allowance(&brain).clock, 400);
    brain_free(&brain);
}
END_TEST

static int stop_after_many_nodes(int64_t nodes, void *user)
{
    (void)user;
    return nodes > 60000;
}

/* Gives the depth of a short search, after the opponent has made the move that was expected. */
static int64_t depth_of_second_move(int first_stone, bool ponders)
{
    struct brain brain = brain_make((struct settings){.seed = 1, .most_nodes = 5000});
    ck_assert_ptr_null(brain_start(&brain, 15, 15));
    brain.owners[first_stone] = OPPONENT;
    int space, line[2];
    ck_assert_ptr_null(brain_move(&brain, brain.owners, &space));
    if (ponders)
        brain_ponder(&brain, stop_after_many_nodes, NULL);
    REQUIRE(ttt_player_line(brain.player, line, 2) >= 2);
    brain.owners[line[ponders ? 0 : 1]] = OPPONENT;
    ck_assert_ptr_null(brain_move(&brain, brain.owners, &space));
    int64_t depth = ttt_player_info(brain.player, TTT_INFO_DEPTH);
    brain_free(&brain);
    return depth;
}

START_TEST(pondering_deepens_the_next_search)
{
    static const int first_stones[] = {0, 16, 48, 80, 112};
    int64_t gain = 0;
    for (int i = 0; i < COUNT_OF(first_stones); i++)
        gain += depth_of_second_move(first_stones[i], true) -
                depth_of_second_move(first_stones[i], false);
    ck_assert_int_ge(gain, 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_command_gets_its_reply, 0, COUNT_OF(conversations));
    tcase_add_test(tests, a_nul_or_a_long_line_is_not_cut_into_a_good_one);
    tcase_add_test(tests, a_message_with_its_thoughts_comes_before_a_move);
    tcase_add_loop_test(tests, in_swap2_it_takes_the_side_whose_stones_are_not_in_corners, 0, 2);
    tcase_add_loop_test(tests, it_takes_the_same_side_when_yixin_board_asks, 0, 2);
    tcase_add_loop_test(tests, yixin_board_learns_the_limits_and_the_fouls, 0,
                        COUNT_OF(yixin_questions));
    tcase_add_test(tests, yxnbest_lists_both_wins_at_once_before_the_slower_wins);
    tcase_add_test(tests, its_swap2_opening_for_yixin_board_is_three_messages_of_row_and_column);
    tcase_add_test(tests, max_node_bounds_a_search_until_it_is_lifted);
    tcase_add_test(tests, max_depth_ends_a_search_that_has_no_other_end);
    tcase_add_test(tests, hash_size_bounds_the_table);
    tcase_add_loop_test(tests, its_swap2_opening_is_three_stones_that_it_would_accept, 0, 3);
    tcase_add_loop_test(tests, it_remembers_until_a_new_game_or_until_it_is_told_to_forget, 0,
                        COUNT_OF(interludes));
    tcase_add_test(tests, the_limits_become_the_librarys_options);
    tcase_add_test(tests, pondering_deepens_the_next_search);
    tcase_add_test(tests, without_time_left_the_brain_keeps_the_match_clock);
}
