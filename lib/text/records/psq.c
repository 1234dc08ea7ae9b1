/*
 * Piskvork's .psq:
 *
 *     Piskvorky 20x20, 11:11, 0    the width and the height; the rest does not matter
 *     10,10,453                    a column and a row from 1 at the top left, and perhaps a time
 *     pbrain-one.exe               the first line without two numbers ends the moves
 */
#include "text/records/records.h"

#define LINE_ENDS "\r\n"
#define BETWEEN_FIELDS ",; \t"

struct psq_move {
    struct ttt__span name;
    int col, row; /* -1 where the line has no such number */
    bool has_time;
};

bool ttt__is_psq(struct ttt__span text)
{
    ttt__skip(&text, TTT__WHITE);
    return ttt__take_string(&text, "Piskvorky");
}

static int read_psq_header(struct ttt__draft *draft, int k, int rules)
{
    struct ttt__span *rest = &draft->rest;
    ttt__skip(rest, TTT__WHITE);
    ttt__take_letters(rest);
    ttt__skip(rest, " \t");
    int cols = ttt__take_number(rest);
    ttt__skip(rest, " ");
    bool has_cross = ttt__take(rest, "xX");
    ttt__skip(rest, " ");
    int rows = ttt__take_number(rest);
    if (cols < 0 || !has_cross || rows < 0)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "the .psq needs a size, such as 20x20, after 'Piskvorky'");
    if (rest->at == rest->end)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the .psq is cut off in its first line");
    ttt__take_until(rest, LINE_ENDS);
    return ttt__new_or_explain(draft, rows, cols, k, rules);
}

static struct psq_move psq_move_in(struct ttt__span line)
{
    struct psq_move move = {.name = line};
    move.col = ttt__take_number(&line);
    ttt__skip(&line, BETWEEN_FIELDS);
    move.row = move.col >= 0 ? ttt__take_number(&line) : -1;
    move.name.end = line.at;
    ttt__skip(&line, BETWEEN_FIELDS);
    move.has_time = ttt__count(line, TTT__DIGITS) > 0;
    return move;
}

/*
 * A .psq has no closing sign, so a last line without a line end must show that it is whole: by its
 * time, by a move before it that has none either, or by a row that no further digit could follow.
 */
static bool is_cut_off(struct ttt__span line, const struct psq_move *previous, int rows)
{
    struct psq_move move = psq_move_in(line);
    if (move.col < 0 || move.has_time)
        return false;
    if (move.row < 0)
        return move.name.end == line.end;
    if (move.name.end < line.end)
        return true;
    return previous != NULL ? previous->has_time : 10 * move.row <= rows;
}

int ttt__read_psq(struct ttt__draft *draft, int k, int rules)
{
    struct ttt__span *rest = &draft->rest;
    struct psq_move move = {0};
    int status = read_psq_header(draft, k, rules);
    for (int count = 0; status == TTT_OK; count++) {
        ttt__skip(rest, TTT__WHITE);
        struct ttt__span line = ttt__take_until(rest, LINE_ENDS);
        ttt_game *game = draft->game;
        if (rest->at == rest->end && is_cut_off(line, count > 0 ? &move : NULL, ttt_rows(game)))
            return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the .psq is cut off inside move %d",
                               count + 1);
        move = psq_move_in(line);
        if (move.row < 0)
            break;
        status = ttt__play_or_explain(draft, ttt_space_at(game, move.row - 1, move.col - 1),
                                      ttt_current_turn(game), move.name);
    }
    return status;
}

int ttt__write_psq(struct ttt__writer *out, const ttt_game *game)
{
    if (ttt__was_set(game) || (ttt_rules(game) & TTT_RULE_O_STARTS))
        return TTT_ERR_UNSUPPORTED;
    int cols = ttt_cols(game);
    ttt__write(out, "Piskvorky %dx%d, 11:11, 0\n", cols, ttt_rows(game));
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++) {
        int space = ttt__history_at(game, move);
        ttt__write(out, "%d,%d,0\n", space % cols + 1, space / cols + 1);
    }
    ttt__write(out, "-1\n"); /* Piskvork ends its own files so */
    return out->length;
}
