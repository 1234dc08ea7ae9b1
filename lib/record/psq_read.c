/* Builds a record from the lines of a .psq. */
#include "record/formats.h"
#include "record/psq_syntax.h"

bool ttt__is_psq(struct ttt__span text)
{
    ttt__skip(&text, TTT__WHITE);
    return ttt__take_string(&text, "Piskvorky");
}

static int read_psq_size(struct ttt__draft *draft, struct ttt__stated *stated)
{
    struct ttt__span *rest = &draft->rest;
    ttt__skip(rest, TTT__WHITE);
    ttt__take_letters(rest);
    ttt__skip(rest, " \t");
    stated->cols = ttt__take_number(rest);
    ttt__skip(rest, " ");
    bool has_cross = ttt__take(rest, "xX");
    ttt__skip(rest, " ");
    stated->rows = ttt__take_number(rest);
    if (stated->cols < 0 || !has_cross || stated->rows < 0)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "the .psq needs a size, such as 20x20, after 'Piskvorky'");
    if (rest->at == rest->end)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the .psq is cut off in its first line");
    return TTT_OK;
}

/* Takes the next line that is not blank. It is empty at the end of the text. */
static struct ttt__span take_psq_line(struct ttt__span *rest)
{
    ttt__skip(rest, TTT__WHITE);
    return ttt__take_raw_line(rest);
}

/*
 * A .psq has no closing sign, so a last line without a line end must show that it is whole: by its
 * time, by a move before it that has none either, or by a row that no further digit could follow.
 */
static bool is_cut_off(struct ttt__span line, const struct ttt__psq_move *previous, int rows)
{
    struct ttt__psq_move move = ttt__psq_move_in(line);
    if (move.col < 0 || move.has_time)
        return false;
    if (move.row < 0)
        return move.name.end == line.end;
    if (move.name.end < line.end)
        return true;
    return previous != NULL ? previous->has_time : 10 * move.row <= rows;
}

/* Parts the lines of the moves from the closing lines, which stay in the draft. */
static int take_psq_moves(struct ttt__draft *draft, int rows, struct ttt__span *moves)
{
    struct ttt__psq_move move = {0};
    *moves = draft->rest;
    for (int count = 0;; count++) {
        struct ttt__span after = draft->rest, line = take_psq_line(&after);
        if (line.end == after.end && is_cut_off(line, count > 0 ? &move : NULL, rows))
            return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the .psq is cut off inside move %d",
                               count + 1);
        move = ttt__psq_move_in(line);
        if (move.row < 0)
            break;
        draft->rest = after;
    }
    moves->end = draft->rest.at;
    return TTT_OK;
}

/* A move among the closing lines shows that the moves ended too early, at the first of them. */
static int read_closing_lines(struct ttt__draft *draft, const char *start,
                              struct ttt__stated *stated)
{
    struct ttt__span rest = draft->rest, first = take_psq_line(&rest);
    for (struct ttt__span line = first; line.at < line.end; line = take_psq_line(&rest)) {
        if (!ttt__note_closing_line(stated, line))
            return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                               "the .psq has a damaged line that should be like "
                               "'libttt k=5 rules=0'");
        if (!ttt__is_like_psq_move(line))
            continue;
        if (ttt__is_own_psq_line(first))
            return TTT__REFUSE(
                &draft->why, TTT_ERR_SYNTAX,
                "the .psq has a move after its line 'libttt k=...', which goes last");
        ttt__write(&draft->why, "line %d of the .psq has ", ttt__number_of_line(start, first.at));
        if (ttt__has(first, '"'))
            ttt__write(&draft->why, "quotes");
        else
            ttt__quote(&draft->why, first);
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, " where a move such as 8,8,0 should be");
    }
    return TTT_OK;
}

/* A last move onto a taken space forfeits the game, and is not played. */
static int play_psq_moves(struct ttt__draft *draft, struct ttt__span moves)
{
    ttt_game *game = draft->game;
    int status = TTT_OK;
    while (status == TTT_OK && moves.at < moves.end) {
        struct ttt__psq_move move = ttt__psq_move_in(take_psq_line(&moves));
        if (moves.at < moves.end || !ttt__is_forfeit(game, move))
            status = ttt__play_or_explain(draft, ttt_space_at(game, move.row - 1, move.col - 1),
                                          ttt_current_turn(game), move.name);
    }
    return status;
}

/* Adds a property to a node, unless the writer would write the same without it. */
static bool keep_unless_usual(ttt_record *record, int node, const char *key, struct ttt__span text,
                              const char *usual)
{
    return text.at == text.end || ttt__is_string(text, usual) ||
           ttt__insert_text(record, node, record->nodes[node].first_value, key, text) >= 0;
}

/* The record is new, so node number n has move n. */
static bool keep_times(ttt_record *record, const ttt_game *game, struct ttt__span moves)
{
    int move_count = ttt_history(game, NULL, 0);
    for (int node = 1; node <= move_count; node++)
        if (!keep_unless_usual(record, node, TTT__PSQ_TIME_KEY,
                               ttt__psq_move_in(take_psq_line(&moves)).time, TTT__USUAL_PSQ_TIME))
            return false;
    if (moves.at == moves.end)
        return true;
    const char *result = ttt_current_turn(game) == TTT_X ? "W+F" : "B+F";
    return keep_unless_usual(record, move_count, TTT__PSQ_FORFEIT_KEY, take_psq_line(&moves), "") &&
           ttt_record_set(record, 0, "RE", 0, result) == TTT_OK;
}

static bool keep_closing_lines(ttt_record *record, struct ttt__span rest)
{
    int charset = record->nodes[0].first_value, last = charset, count = 0;
    for (struct ttt__span line; last >= 0 && ttt__length(line = take_psq_line(&rest)) > 0;) {
        if (ttt__is_own_psq_line(line))
            continue;
        last = ttt__insert_text(record, 0, last, TTT__PSQ_END_KEY, line);
        count++;
    }
    if (last >= 0 && count == 1 &&
        ttt__is_string(ttt__text_of(&record->values[last]), TTT__USUAL_PSQ_END))
        ttt__remove_value(record, 0, charset);
    return last >= 0;
}

int ttt__read_psq(struct ttt__record_reading *reading)
{
    struct ttt__draft *draft = &reading->draft;
    struct ttt__stated stated = {0};
    struct ttt__span moves;
    const char *start = draft->rest.at;
    ttt__skip_back(&draft->rest, "\x1a"); /* DOS ends a file with Ctrl-Z */
    if (read_psq_size(draft, &stated) < 0)
        return TTT_ERR_SYNTAX;
    struct ttt__span head = ttt__psq_fields(ttt__take_raw_line(&draft->rest));
    if (take_psq_moves(draft, stated.rows, &moves) < 0 ||
        read_closing_lines(draft, start, &stated) < 0)
        return TTT_ERR_SYNTAX;
    int status = ttt__start_kind_or_explain(draft, ttt__decide_kind(&stated, &reading->unstated));
    if (status == TTT_OK)
        status = play_psq_moves(draft, moves);
    if (status == TTT_OK)
        status = ttt__add_drafted_game(reading);
    if (status < 0)
        return status;
    ttt_record *record = reading->record;
    record->format = TTT_FORMAT_PSQ;
    record->is_assumed = !ttt__states_rules(&stated);
    record->games[0].is_guessed = ttt__is_guess(&stated, record->games[0].kind);
    bool has_memory = keep_closing_lines(record, draft->rest) &&
                      keep_unless_usual(record, 0, TTT__PSQ_HEAD_KEY, head, TTT__USUAL_PSQ_HEAD) &&
                      keep_times(record, draft->game, moves);
    return has_memory ? TTT_OK : ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
}
