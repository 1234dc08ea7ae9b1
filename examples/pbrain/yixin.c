#include "yixin.h"

#include "swap2.h"
#include <stdlib.h>
#include <string.h>

bool yixin_has_moved_on(const struct session *session)
{
    return is_line_waiting(&session->in, "START") || is_line_waiting(&session->in, "END");
}

/*
 * When a person starts a new game during a search, the manager sends no YXSTOP, and waits for a
 * move to throw away. A script sends its commands ahead, and still wants each move thought through.
 */
static bool wants_a_move_now(void *user)
{
    struct session *session = user;
    input_catch_up(&session->in);
    return is_line_waiting(&session->in, "YXSTOP") ||
           (!session->is_scripted && yixin_has_moved_on(session));
}

void yixin_recognise(struct session *session)
{
    session->brain.serves_yixin = true;
    session->brain.interruption = (struct interruption){wants_a_move_now, session};
}

static const char *on_board(struct session *session, const char *text)
{
    (void)text;
    return replace_board(session, false);
}

/*
 * The maintained Yixin-Board opens with this command, and gives no other sign that it is the
 * manager. It fits its settings to the answers, and counts a table in powers of two from 1 KiB.
 */
static const char *on_showinfo(struct session *session, const char *text)
{
    (void)text;
    yixin_recognise(session);
    fprintf(session->out, "MESSAGE INFO MAX_THREAD_NUM %d\nMESSAGE INFO MAX_HASH_SIZE %d\n",
            MOST_THREADS, MOST_TABLE_BITS - 10);
    return NULL;
}

/* The manager marks these spaces, and keeps a person from playing on them. */
static const char *on_showforbid(struct session *session, const char *text)
{
    (void)text;
    enum { LONGEST_SIDE = 100 }; /* a coordinate has two digits */
    struct brain *brain = &session->brain;
    int width = ttt_cols(brain->game), spaces = ttt_space_count(brain->game);
    if (width > LONGEST_SIDE || ttt_rows(brain->game) > LONGEST_SIDE)
        return "FORBID has no room for a side over 100";

    uint8_t threats[LONGEST_SIDE * LONGEST_SIDE];
    const char *why = brain_threats_of_black(brain, threats);
    if (why != NULL)
        return why;
    fputs("FORBID ", session->out);
    for (int space = 0; space < spaces; space++)
        if (threats[space] == TTT_THREAT_LOSES)
            fprintf(session->out, "%02d%02d", space % width, space / width);
    fputs(".\n", session->out);
    return NULL;
}

/* Lists the best moves in messages. The manager then waits for a move, and plays it. */
static const char *on_nbest(struct session *session, const char *text)
{
    enum { MOST_LISTED = 1024 };
    int64_t wanted;
    if (!read_numbers(text, ' ', &wanted, 1) || wanted < 1)
        return "expected YXNBEST and a number of moves";
    struct brain *brain = &session->brain;
    int spaces[MOST_LISTED], count = wanted < MOST_LISTED ? (int)wanted : MOST_LISTED;
    const char *why = brain_rank(brain, spaces, &count);
    if (why != NULL)
        return why;
    for (int rank = 0; rank < count; rank++) {
        fprintf(session->out, "MESSAGE rank %d score %d", rank + 1,
                (int)ttt_player_rank_info(brain->player, rank, TTT_INFO_SCORE));
        say_space(session, " move ", spaces[rank]);
        fputc('\n', session->out);
    }
    brain->owners[spaces[0]] = BRAIN;
    brain->moved_last = true;
    say_moves(session, spaces, 1);
    return NULL;
}

static const char *on_swap2_opening(struct session *session, const char *text)
{
    (void)text;
    int stones[OPENING_STONES], width = ttt_cols(session->brain.game);
    const char *why = swap2_open(&session->brain, stones);
    for (int i = 0; i < OPENING_STONES && why == NULL; i++)
        fprintf(session->out, "MESSAGE SWAP2 MOVE%d %d %d\n", i + 1, stones[i] % width,
                stones[i] / width);
    return why;
}

/* YXBOARD has set the stones. If the brain stays white, a BOARD then asks for its move. */
static const char *offer_swap(struct session *session, int offer)
{
    bool takes_black = false;
    const char *why = swap2_prefers_black(&session->brain, &takes_black);
    if (why == NULL) {
        say_thoughts(session);
        fprintf(session->out, "MESSAGE SWAP2 SWAP%d %s\n", offer, takes_black ? "YES" : "NO");
    }
    return why;
}

static const char *on_first_offer(struct session *session, const char *text)
{
    (void)text;
    return offer_swap(session, 1);
}

static const char *on_second_offer(struct session *session, const char *text)
{
    (void)text;
    return offer_swap(session, 2);
}

/* The manager asks after every move. With no database, there is nothing to say. */
static const char *on_database_query(struct session *session, const char *text)
{
    (void)text;
    return skip_stones(session, NULL);
}

/* A search has stopped by now, and the brain is not to take up pondering again. */
static const char *on_stop(struct session *session, const char *text)
{
    (void)text;
    session->may_ponder = false;
    return NULL;
}

static const char *on_hashclear(struct session *session, const char *text)
{
    (void)text;
    brain_forget(&session->brain);
    return NULL;
}

/* No space is ever blocked. */
static const char *on_what_holds_already(struct session *session, const char *text)
{
    (void)session;
    (void)text;
    return NULL;
}

const struct command yixin_commands[] = {
    {"YXBOARD", on_board, NEEDS_BOARD | STANDS_ALONE | HAS_STONES},
    {"YXSHOWINFO", on_showinfo, STANDS_ALONE},
    {"YXSHOWFORBID", on_showforbid, NEEDS_BOARD | STANDS_ALONE},
    {"YXNBEST", on_nbest, NEEDS_BOARD},
    {"YXSWAP2STEP1", on_swap2_opening, NEEDS_BOARD | STANDS_ALONE},
    {"YXSWAP2STEP2", on_first_offer, NEEDS_BOARD | STANDS_ALONE},
    {"YXSWAP2STEP3", on_second_offer, NEEDS_BOARD | STANDS_ALONE},
    {"YXQUERYDATABASEALL", on_database_query, STANDS_ALONE | HAS_STONES},
    {"YXQUERYDATABASEALLT", on_database_query, STANDS_ALONE | HAS_STONES},
    {"YXSTOP", on_stop, STANDS_ALONE},
    {"YXHASHCLEAR", on_hashclear, STANDS_ALONE},
    {"YXBLOCKRESET", on_what_holds_already, STANDS_ALONE},
    {"YXBLOCKPATHRESET", on_what_holds_already, STANDS_ALONE},
    {NULL, NULL, 0},
};

static bool is_any_of(const char *line, const char *const *names)
{
    while (*names != NULL && after_word(line, *names) == NULL)
        names++;
    return *names != NULL;
}

bool yixin_decline(struct session *session)
{
    static const char *const with_spaces[] = {
        "YXQUERYDATABASEONE",  "YXQUERYDATABASETEXT",   "YXEDITLABELDATABASE",
        "YXEDITTVDDATABASE",   "YXSETBESTMOVEDATABASE", "YXCLEARBESTMOVEDATABASE",
        "YXDELETEDATABASEONE", "YXDELETEDATABASEALL",   "YXBLOCK",
        "YXBLOCKUNDO",         "YXBLOCKPATH",           "YXBLOCKPATHUNDO",
        "YXSOOSORVSTEP2",      "YXSOOSORVSTEP3",        "YXSOOSORVSTEP4",
        "YXSOOSORVSTEP5",      "YXSOOSORVSTEP6",        NULL};
    static const char *const with_a_file_name[] = {
        "YXSETDATABASE", "YXDBTOPOS", "YXDBTOTXT",  "YXDBTOTXTALL", "YXTXTTODB", "YXLIBTODB",
        "YXDBMERGE",     "YXDBSPLIT", "YXHASHDUMP", "YXHASHLOAD",   NULL};

    if (is_any_of(session->line, with_spaces)) {
        skip_stones(session, NULL);
    } else if (is_any_of(session->line, with_a_file_name)) {
        read_line(&session->in, session->line);
    } else if (after_word(session->line, "YXEDITTEXTDATABASE") != NULL) {
        /* A person's comment comes before the spaces, and a line of it may start with "end". */
        while (read_line(&session->in, session->line) && strcmp(session->line, "DONE") != 0)
            continue;
    } else {
        return false;
    }
    if (!session->has_ended)
        fputs("UNKNOWN the brain has no database, files, blocked spaces or Soosorv opening\n",
              session->out);
    return true;
}
