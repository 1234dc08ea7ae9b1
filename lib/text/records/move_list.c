/*
 * Lists of moves:
 *
 *     list = { gap | [ number dots ] names }
 *
 * Names may touch where the notation shows where each one ends.
 */
#include "text/draft.h"
#include "text/space.h"
#include "text/write_game.h"

#define GAPS TTT__WHITE ",;_"

/* Skips a move number, such as "12." or "12...", if one comes next. */
static void skip_move_number(struct ttt__span *rest)
{
    struct ttt__span after = *rest;
    if (ttt__take_number(&after) < 0 || !ttt__take(&after, "."))
        return;
    ttt__skip(&after, ".");
    ttt__skip(&after, GAPS);
    *rest = after;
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

/* Plays the names up to the next gap. */
static int play_names(struct ttt__draft *draft, int notation)
{
    struct ttt__span names = ttt__take_until(&draft->rest, GAPS);
    bool is_column = notation == TTT_NOTATION_COLUMN;
    bool is_one_digit = is_column && ttt_cols(draft->game) <= 9;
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
        status = ttt__play_or_explain(draft, space, ttt_current_turn(draft->game), name);
        if (status == TTT_ERR_SPACE && is_column && ttt__take_number(&name) == 0)
            ttt__write(&draft->why, "; columns count from 1, not from 0");
    } while (status == TTT_OK && names.at < names.end);
    return status;
}

static int read_move_list(struct ttt__draft *draft, int notation)
{
    if (!ttt__has_notation(draft->game, notation))
        return TTT__REFUSE(&draft->why, TTT_ERR_UNSUPPORTED,
                           notation == TTT_NOTATION_COLUMN
                               ? "a column names a move only under gravity"
                               : "this release knows no such notation");
    int status = ttt_reset(draft->game);
    draft->rest = ttt__trimmed(draft->rest, GAPS);
    while (status == TTT_OK && draft->rest.at < draft->rest.end) {
        ttt__skip(&draft->rest, GAPS);
        skip_move_number(&draft->rest);
        status = play_names(draft, notation);
    }
    return status;
}

int ttt_parse_moves(ttt_game *game, int notation, const char *text, size_t length, char *why,
                    int capacity)
{
    struct ttt__draft draft = {.original = game};
    int status = ttt__start_draft(&draft, text, length, why, capacity);
    return ttt__finish_draft(&draft, status == TTT_OK ? read_move_list(&draft, notation) : status);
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
