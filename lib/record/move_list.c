/*
 * Lists of moves:
 *
 *     text = { tag } ( list | "[" list "]" | link "?pos=" list )
 *     list = { gap | [ number dots ] ( names | swap ) } [ score | "*" ]
 *
 * Names may touch where the notation shows where each one ends. Tags, swaps and scores are what
 * game servers add, and a list in brackets is code, which may quote its names.
 */
#include "record/formats.h"
#include "text/space.h"
#include "text/write_game.h"

#define GAPS TTT__WHITE ",;_"
#define GAPS_IN_CODE GAPS "\"'"

/* An opening's first three moves come before any choice of sides. */
enum { MOVES_BEFORE_A_SWAP = 3 };

/* Skips a move number, such as "12." or "12...", and says whether one came next. */
static bool skip_move_number(struct ttt__span *rest, const char *gaps)
{
    struct ttt__span after = *rest;
    if (ttt__take_number(&after) < 0 || !ttt__take(&after, "."))
        return false;
    ttt__skip(&after, ".");
    ttt__skip(&after, gaps);
    *rest = after;
    return true;
}

static int refuse_name(struct ttt__draft *draft, int notation, struct ttt__span name)
{
    ttt__write(&draft->why, "move %d ", ttt_history(draft->game, NULL, 0) + 1);
    if (name.at == name.end)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "is missing after its number and dot");
    char example[8];
    ttt_format_space(draft->game, notation, 0, example, sizeof example);
    ttt__write(&draft->why, "has ");
    ttt__quote(&draft->why, name);
    return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, " where a name such as '%s' should be",
                       example);
}

/* Plays names that have no gap between them. */
static int play_names(struct ttt__draft *draft, int notation, struct ttt__span names,
                      struct ttt__list_notes *notes)
{
    bool is_column = notation == TTT_NOTATION_COLUMN;
    bool is_one_digit = (is_column && ttt_cols(draft->game) <= 9) ||
                        (notation == TTT_NOTATION_COLUMN_FROM_0 && ttt_cols(draft->game) <= 10);
    int status;
    do {
        struct ttt__span name = names;
        if (is_one_digit && name.at < name.end)
            name.end = name.at + 1;
        struct ttt__span after = name;
        int space = ttt__take_space(draft->game, notation, &after);
        name.end = after.at;
        if (space == TTT_ERR_SYNTAX || ttt__next_is((struct ttt__span){name.end, names.end}, "."))
            return refuse_name(draft, notation, names);
        names.at = name.end;
        if (notes->root > 0) {
            /* Where a drop lands is not known once the game has left the rules. */
            space = ttt__is_column_notation(notation) ? TTT_ERR_SPACE : space;
            status = ttt__keep_unplayed_move(draft, notes, space, name);
            continue;
        }
        status = ttt__play_or_explain(draft, space, ttt_current_turn(draft->game), name);
        if (status < 0 && notes->record != NULL)
            status = ttt__keep_unplayed_move(draft, notes, space, name);
        if (status == TTT_ERR_SPACE && is_column && ttt__take_number(&name) == 0)
            ttt__write(&draft->why, "; columns count from 1, not from 0");
    } while (status == TTT_OK && names.at < names.end);
    return status;
}

int ttt__take_score(struct ttt__span *rest)
{
    if (ttt__take_any_word(rest, "1-0"))
        return TTT_X_WON;
    if (ttt__take_any_word(rest, "0-1"))
        return TTT_O_WON;
    return ttt__take_any_word(rest, "1/2-1/2") ? TTT_DRAW : TTT_IN_PROGRESS;
}

/* Leaves only the list of a link such as "https://example.org/?pos=4453". */
static void unwrap_link(struct ttt__span *text)
{
    struct ttt__span rest = *text;
    if (!ttt__skip_to(&rest, "?") || ttt__count(*text, TTT__WHITE) > 0)
        return;
    while (ttt__take(&rest, "?&")) {
        bool is_list = ttt__take_string(&rest, "pos=");
        struct ttt__span value = ttt__take_until(&rest, "&#");
        if (is_list)
            *text = value;
    }
}

static int play_bare_list(struct ttt__draft *draft, int notation, const char *gaps,
                          struct ttt__list_notes *notes)
{
    struct ttt__span *rest = &draft->rest;
    bool is_numbered = false, follows_swap = false;
    for (ttt__skip(rest, gaps); rest->at < rest->end; ttt__skip(rest, gaps)) {
        is_numbered |= skip_move_number(rest, gaps);
        struct ttt__span word = ttt__take_until(rest, gaps), after = word;
        int score = ttt__take_score(&after);
        bool is_unfinished = ttt__is_string(word, "*");
        if (is_unfinished || (score != TTT_IN_PROGRESS && after.at == after.end)) {
            notes->score = score;
            ttt__skip(rest, gaps);
            if (rest->at == rest->end)
                return TTT_OK;
            return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the list goes on after its result");
        }
        /* A choice of sides takes a turn and marks nothing, as does a "--" after it. */
        bool is_swap = is_numbered && ttt_history(draft->game, NULL, 0) >= MOVES_BEFORE_A_SWAP &&
                       (ttt__is_string(word, "white") || ttt__is_string(word, "black"));
        bool marks_nothing = is_swap || (follows_swap && ttt__is_string(word, "--"));
        int status = marks_nothing ? TTT_OK : play_names(draft, notation, word, notes);
        if (status < 0)
            return status;
        follows_swap = is_swap;
        notes->has_swapped ^= marks_nothing;
    }
    return TTT_OK;
}

int ttt__play_move_list(struct ttt__draft *draft, int notation, struct ttt__list_notes *notes)
{
    if (!ttt__has_notation(draft->game, notation))
        return TTT__REFUSE(&draft->why, TTT_ERR_UNSUPPORTED,
                           ttt__is_column_notation(notation)
                               ? "a column names a move only under gravity"
                               : "this release knows no such notation");
    ttt_reset(draft->game);
    struct ttt__span *rest = &draft->rest, name, value;
    while (ttt__take_server_tag(rest, &name, &value))
        continue;
    *rest = ttt__trimmed(*rest, GAPS);
    unwrap_link(rest);
    if (!ttt__take(rest, "["))
        return play_bare_list(draft, notation, GAPS, notes);
    if (rest->at == rest->end || rest->end[-1] != ']')
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "the list starts with '[', and does not end with ']'");
    rest->end--;
    return play_bare_list(draft, notation, GAPS_IN_CODE, notes);
}

int ttt_parse_moves(ttt_game *game, int notation, const char *text, size_t length, char *why,
                    int capacity)
{
    struct ttt__draft draft = {.original = game};
    int status = ttt__start_draft(&draft, text, length, why, capacity);
    if (status == TTT_OK)
        status = ttt__play_move_list(&draft, notation, &(struct ttt__list_notes){0});
    return ttt__finish_draft(&draft, status);
}

int ttt_format_moves(const ttt_game *game, int notation, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    if (!ttt__has_notation(game, notation))
        return TTT_ERR_UNSUPPORTED;
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++) {
        if (move > 0)
            ttt__write_char(&out, ' ');
        ttt__write_space(&out, game, notation, ttt__history_at(game, move));
    }
    return out.length;
}
