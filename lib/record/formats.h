/* The reader and the writers of each format. */
#ifndef TTT_LIB_RECORD_FORMATS_H
#define TTT_LIB_RECORD_FORMATS_H

#include "record/stated_rules.h"

/* The longest text that a writer makes, which keeps its count far from overflow. */
enum { TTT__LONGEST_WRITTEN = 1 << 30 };

/*
 * A text that is being read into a record. A reader that succeeds has added the games, and leaves
 * the end of the first one's main line in draft.game.
 */
struct ttt__record_reading {
    struct ttt__draft draft; /* has the bytes as they came, less any byte-order mark */
    bool has_byte_order_mark;
    struct ttt__unstated unstated;
    bool stops_at_first_game;
    ttt_record *record;
};

int ttt__read_sgf(struct ttt__record_reading *reading);
int ttt__write_sgf(struct ttt__writer *out, const ttt_record *record);

bool ttt__is_psq(struct ttt__span text);
int ttt__read_psq(struct ttt__record_reading *reading);
int ttt__write_psq(struct ttt__writer *out, const ttt_record *record);

/* These write what a new record of the game would, without the heap that a record needs. */
int ttt__write_game_as_sgf(struct ttt__writer *out, const ttt_game *game);
int ttt__write_game_as_psq(struct ttt__writer *out, const ttt_game *game);

/* headless.c. Reads a typed board or a list of moves, neither of which has a header to go by. */
int ttt__read_board_or_list(struct ttt__record_reading *reading, int notation);

/* server_games.c. Reads one list of moves, or several that each have a game server's tags. */
int ttt__read_lists(struct ttt__record_reading *reading, int notation);

/* Takes a tag such as [Black "north"], if one comes next after any white space. */
bool ttt__take_server_tag(struct ttt__span *rest, struct ttt__span *name, struct ttt__span *value);

/* What a list says beside its moves. A server's tags and scores go by the players' seats. */
struct ttt__list_notes {
    int score;        /* as ttt__take_score() gives it */
    bool has_swapped; /* the player who placed the first mark went on with the other side */

    /* With a record, an illegal move does not refuse the list: the game is added, and goes on
     * there. */
    ttt_record *record;
    int root, last_node; /* of that game; 0 until it is added, since it is never the first */
};

/* server_games.c. Keeps an illegal move or one after it. `space` is negative if it has none. */
int ttt__keep_unplayed_move(struct ttt__draft *draft, struct ttt__list_notes *notes, int space,
                            struct ttt__span name);

/*
 * move_list.c. Takes a score such as 1-0. Gives the outcome that it means if the player in the
 * first seat had X, or TTT_IN_PROGRESS if no score comes next.
 */
int ttt__take_score(struct ttt__span *rest);

/* Replaces a game by the moves of a list. After a failure it has the moves before the fault. */
int ttt__play_move_list(struct ttt__draft *draft, int notation, struct ttt__list_notes *notes);

/* An outcome as an SGF's RE has it. */
static inline const char *ttt__sgf_result(int outcome)
{
    if (outcome == TTT_DRAW)
        return "0";
    return outcome == TTT_X_WON ? "B+" : "W+";
}

/* Adds the draft's game to the record, and gives its root. */
static inline int ttt__add_drafted_game(struct ttt__record_reading *reading)
{
    int root = ttt_record_add_game(reading->record, reading->draft.game);
    return root < 0 ? ttt__refuse_plainly(&reading->draft.why, root) : root;
}

/* The number, from 1, of the line that starts at `at` or holds it. */
static inline int ttt__number_of_line(const char *start, const char *at)
{
    int line = 1;
    for (const char *c = start; c < at; c++)
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return line;
}

/* Takes a line and its line end, and gives it without white space around it. */
static inline struct ttt__span ttt__take_raw_line(struct ttt__span *rest)
{
    struct ttt__span line = ttt__take_until(rest, "\r\n");
    ttt__take_any(rest, "\r\n|\r|\n");
    return ttt__trimmed(line, TTT__WHITE);
}

#endif
