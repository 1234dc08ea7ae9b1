#include "yixin.h"

#include "swap2.h"

/* A script sends its END ahead, and still wants each move thought through. */
bool yixin_wants_a_move_now(void *user)
{
    struct session *session = user;
    input_catch_up(&session->in);
    return is_line_waiting(&session->in, "YXSTOP") ||
           (!session->end_was_waiting && is_line_waiting(&session->in, "END"));
}

static const char *on_board(struct session *session, const char *text)
{
    (void)text;
    return replace_board(session, false);
}

/* The manager fits its settings to these. It counts a table in powers of two, from 1 KiB. */
static const char *on_showinfo(struct session *session, const char *text)
{
    (void)text;
    fprintf(session->out, "MESSAGE INFO MAX_THREAD_NUM 1\nMESSAGE INFO MAX_HASH_SIZE %d\n",
            MOST_TABLE_BITS - 10);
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

/* No search is running by now, no table outlasts one, and no space is ever blocked. */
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
    {"YXSWAP2STEP1", on_swap2_opening, NEEDS_BOARD | STANDS_ALONE},
    {"YXSWAP2STEP2", on_first_offer, NEEDS_BOARD | STANDS_ALONE},
    {"YXSWAP2STEP3", on_second_offer, NEEDS_BOARD | STANDS_ALONE},
    {"YXQUERYDATABASEALL", on_database_query, STANDS_ALONE | HAS_STONES},
    {"YXSTOP", on_what_holds_already, STANDS_ALONE},
    {"YXHASHCLEAR", on_what_holds_already, STANDS_ALONE},
    {"YXBLOCKRESET", on_what_holds_already, STANDS_ALONE},
    {"YXBLOCKPATHRESET", on_what_holds_already, STANDS_ALONE},
    {NULL, NULL, 0},
};
