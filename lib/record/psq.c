/*
 * Piskvork's .psq:
 *
 *     Piskvorky 20x20, 11:11, 0    the width and the height, and the state of Piskvork's window
 *     10,10,453                    a column and a row from 1 at the top left, and perhaps a time
 *     pbrain-one.exe               the first line without two numbers starts the closing lines
 *     -1
 *     2,Renju                      a number, and Gomocup's league, which names the rule
 *     libttt k=5 rules=16          the library's own statement of the game
 *
 * What SGF has no name for is kept in private properties, so that it also survives as an SGF.
 */
#include "record/formats.h"
#include "record/replay.h"
#include "text/write_game.h"

#define PSQ_HEAD_KEY "PSQHEAD"       /* in the root: the first line, after the size */
#define PSQ_END_KEY "PSQEND"         /* in the root: a value for each closing line */
#define PSQ_TIME_KEY "PSQTIME"       /* with a move: its line, after the row */
#define PSQ_FORFEIT_KEY "PSQFORFEIT" /* with the last move: a line that marks a taken space */

/* What is written where there is no such property, as Piskvork would. */
#define USUAL_PSQ_HEAD "11:11, 0"
#define USUAL_PSQ_TIME "0"
#define USUAL_PSQ_END "-1"

#define BETWEEN_FIELDS ",; \t"

struct psq_move {
    struct ttt__span name, time;
    int col, row; /* -1 where the line has no such number */
    bool has_time;
};

bool ttt__is_psq(struct ttt__span text)
{
    ttt__skip(&text, TTT__WHITE);
    return ttt__take_string(&text, "Piskvorky");
}

static struct ttt__span without_separators(struct ttt__span text)
{
    return ttt__trimmed(text, ",;" TTT__WHITE);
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

static struct psq_move psq_move_in(struct ttt__span line)
{
    struct psq_move move = {.name = line};
    move.col = ttt__take_number(&line);
    ttt__skip(&line, BETWEEN_FIELDS);
    move.row = move.col >= 0 ? ttt__take_number(&line) : -1;
    move.name.end = line.at;
    move.time = without_separators(line);
    move.has_time = ttt__count(line, TTT__DIGITS) > 0;
    return move;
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

/* Parts the lines of the moves from the closing lines, which stay in the draft. */
static int take_psq_moves(struct ttt__draft *draft, int rows, struct ttt__span *moves)
{
    struct psq_move move = {0};
    *moves = draft->rest;
    for (int count = 0;; count++) {
        struct ttt__span after = draft->rest, line = take_psq_line(&after);
        if (line.end == after.end && is_cut_off(line, count > 0 ? &move : NULL, rows))
            return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the .psq is cut off inside move %d",
                               count + 1);
        move = psq_move_in(line);
        if (move.row < 0)
            break;
        draft->rest = after;
    }
    moves->end = draft->rest.at;
    return TTT_OK;
}

static bool is_own_psq_line(struct ttt__span line)
{
    return ttt__take_string(&line, "libttt k");
}

/* Takes note of what a closing line states. Gives false for a damaged line of the library's own. */
static bool note_closing_line(struct ttt__stated *stated, struct ttt__span line)
{
    if (is_own_psq_line(line)) {
        stated->has_k_and_rules = true;
        stated->k = ttt__take_string(&line, "libttt k=") ? ttt__take_number(&line) : -1;
        ttt__skip(&line, " \t");
        stated->rules = ttt__take_string(&line, "rules=") ? ttt__take_number(&line) : -1;
        return stated->k >= 0 && stated->rules >= 0 && ttt__length(without_separators(line)) == 0;
    }
    ttt__take(&line, "-");
    if (ttt__take_number(&line) >= 0 && ttt__next_is(line, BETWEEN_FIELDS)) {
        struct ttt__span league = without_separators(line);
        if (league.at < league.end && !ttt__is_digit(*league.at))
            ttt__note_rule_name(stated, league);
    }
    return true;
}

static bool is_forfeit(const ttt_game *game, struct psq_move move)
{
    return ttt_outcome(game) == TTT_IN_PROGRESS &&
           ttt_mark_at(game, ttt_space_at(game, move.row - 1, move.col - 1)) > TTT_EMPTY;
}

/* A last move onto a taken space forfeits the game, and is not played. */
static int play_psq_moves(struct ttt__draft *draft, struct ttt__span moves)
{
    ttt_game *game = draft->game;
    int status = TTT_OK;
    while (status == TTT_OK && moves.at < moves.end) {
        struct psq_move move = psq_move_in(take_psq_line(&moves));
        if (moves.at < moves.end || !is_forfeit(game, move))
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
        if (!keep_unless_usual(record, node, PSQ_TIME_KEY, psq_move_in(take_psq_line(&moves)).time,
                               USUAL_PSQ_TIME))
            return false;
    if (moves.at == moves.end)
        return true;
    const char *result = ttt_current_turn(game) == TTT_X ? "W+F" : "B+F";
    return keep_unless_usual(record, move_count, PSQ_FORFEIT_KEY, take_psq_line(&moves), "") &&
           ttt_record_set(record, 0, "RE", 0, result) == TTT_OK;
}

static bool keep_closing_lines(ttt_record *record, struct ttt__span rest)
{
    int charset = record->nodes[0].first_value, last = charset, count = 0;
    for (struct ttt__span line; last >= 0 && ttt__length(line = take_psq_line(&rest)) > 0;) {
        if (is_own_psq_line(line))
            continue;
        last = ttt__insert_text(record, 0, last, PSQ_END_KEY, line);
        count++;
    }
    if (last >= 0 && count == 1 &&
        ttt__is_string(ttt__text_of(&record->values[last]), USUAL_PSQ_END))
        ttt__remove_value(record, 0, charset);
    return last >= 0;
}

int ttt__read_psq(struct ttt__record_reading *reading)
{
    struct ttt__draft *draft = &reading->draft;
    struct ttt__stated stated = {0};
    struct ttt__span moves;
    ttt__skip_back(&draft->rest, "\x1a"); /* DOS ends a file with Ctrl-Z */
    if (read_psq_size(draft, &stated) < 0)
        return TTT_ERR_SYNTAX;
    struct ttt__span head = without_separators(ttt__take_raw_line(&draft->rest));
    if (take_psq_moves(draft, stated.rows, &moves) < 0)
        return TTT_ERR_SYNTAX;
    bool has_ended = false;
    for (struct ttt__span rest = draft->rest; rest.at < rest.end;) {
        struct ttt__span line = take_psq_line(&rest);
        if (!note_closing_line(&stated, line))
            return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                               "the .psq has a damaged line that should be like "
                               "'libttt k=5 rules=0'");
        if (!has_ended && psq_move_in(line).row >= 0)
            return TTT__REFUSE(
                &draft->why, TTT_ERR_SYNTAX,
                "the .psq has a move after its line 'libttt k=...', which goes last");
        has_ended |= !is_own_psq_line(line);
    }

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
    bool has_memory = keep_closing_lines(record, draft->rest) &&
                      keep_unless_usual(record, 0, PSQ_HEAD_KEY, head, USUAL_PSQ_HEAD) &&
                      keep_times(record, draft->game, moves);
    return has_memory ? TTT_OK : ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
}

/* Says whether a value is one line, in which no escape could hide what the line starts with. */
static bool is_plain_line(const struct ttt__record_value *value)
{
    struct ttt__span text = ttt__text_of(value);
    if (text.at == text.end || ttt__length(ttt__trimmed(text, TTT__WHITE)) < ttt__length(text) ||
        ttt__count(text, "\r\n") > 0)
        return false;
    while (value->escaping != TTT__UNESCAPED && ttt__skip_to(&text, "\\")) {
        text.at++;
        if (!ttt__take(&text, "\\[]"))
            return false;
    }
    return true;
}

static bool psq_holds_closing_line(struct ttt__span line, bool is_first, const ttt_game *end)
{
    struct ttt__game_kind kind = ttt__kind_of(end);
    struct ttt__stated stated = {kind.rows, kind.cols, NULL, true, kind.k, kind.rules};
    note_closing_line(&stated, line);
    return !is_own_psq_line(line) && !(is_first && psq_move_in(line).row >= 0) &&
           ttt__decide_kind(&stated, NULL).rules == kind.rules;
}

/*
 * Says whether a .psq has a place for a value, and would read it back as the same. Anyone may have
 * set a private property, and its text must not pass for a move or a rule.
 */
static bool psq_holds_value(const ttt_record *record, int node,
                            const struct ttt__record_value *value, const ttt_game *end)
{
    if (ttt__is_own_key(value->key) || ttt__has_key(value, "CA") || ttt__has_key(value, "RE"))
        return true;
    if (!is_plain_line(value))
        return false;
    struct ttt__span text = ttt__text_of(value);
    bool is_first = ttt__first_value_of(record, node, value->key) == value;
    if (ttt__has_key(value, PSQ_END_KEY))
        return node == 0 && psq_holds_closing_line(text, is_first, end);
    if (ttt__has_key(value, PSQ_HEAD_KEY))
        return is_first && node == 0;
    if (ttt__has_key(value, PSQ_TIME_KEY))
        return is_first && record->nodes[node].mover != TTT_EMPTY;
    return is_first && ttt__has_key(value, PSQ_FORFEIT_KEY) &&
           record->nodes[node].first_child == TTT__NO_LINK && is_forfeit(end, psq_move_in(text));
}

static bool psq_holds_line(const ttt_record *record, const ttt_game *end)
{
    for (int node = 0; node != TTT__NO_LINK; node = record->nodes[node].first_child) {
        const struct ttt__record_node *at = &record->nodes[node];
        bool is_pass = at->mover != TTT_EMPTY && ttt_record_space(record, node) < 0;
        if (is_pass || at->first_child != at->last_child || ttt__has_set_up(record, node))
            return false;
        for (int i = at->first_value; i != TTT__NO_LINK; i = record->values[i].next)
            if (!psq_holds_value(record, node, &record->values[i], end))
                return false;
    }
    return !ttt__was_set(end);
}

/* Ends a line with each value of a node's property, or else with the usual text if there is one. */
static void write_psq_values(struct ttt__writer *out, const ttt_record *record, int node,
                             const char *key, const char *usual)
{
    for (int i = record != NULL ? record->nodes[node].first_value : TTT__NO_LINK;
         i != TTT__NO_LINK && out->length <= TTT__LONGEST_WRITTEN; i = record->values[i].next) {
        const struct ttt__record_value *value = &record->values[i];
        if (ttt__has_key(value, key)) {
            ttt__write_with_escaping(out, ttt__text_of(value), value->escaping, TTT__UNESCAPED);
            ttt__write_char(out, '\n');
            usual = NULL;
        }
    }
    if (usual != NULL)
        ttt__write(out, "%s\n", usual);
}

/* Writes a game from the empty board, with the private properties of its record if it has one. */
static int write_psq_lines(struct ttt__writer *out, const ttt_game *game, const ttt_record *record)
{
    int cols = ttt_cols(game), node = 0;
    ttt__write(out, "Piskvorky %dx%d, ", cols, ttt_rows(game));
    write_psq_values(out, record, 0, PSQ_HEAD_KEY, USUAL_PSQ_HEAD);
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++) {
        int space = ttt__history_at(game, move);
        while (record != NULL && ttt_record_space(record, node) != space)
            node = record->nodes[node].first_child;
        ttt__write(out, "%d,%d,", space % cols + 1, space / cols + 1);
        write_psq_values(out, record, node, PSQ_TIME_KEY, USUAL_PSQ_TIME);
    }
    if (record != NULL)
        write_psq_values(out, record, ttt__end_of_line(record, node), PSQ_FORFEIT_KEY, NULL);
    write_psq_values(out, record, 0, PSQ_END_KEY, USUAL_PSQ_END);
    ttt__write(out, "libttt k=%d rules=%d\n", ttt_line_length(game), ttt_rules(game));
    return out->length <= TTT__LONGEST_WRITTEN ? out->length : TTT_ERR_SIZE;
}

int ttt__write_game_as_psq(struct ttt__writer *out, const ttt_game *game)
{
    return ttt__was_set(game) ? TTT_ERR_UNSUPPORTED : write_psq_lines(out, game, NULL);
}

int ttt__write_psq(struct ttt__writer *out, const ttt_record *record)
{
    if (record->game_count > 1)
        return TTT_ERR_UNSUPPORTED;
    ttt_game *end;
    int status = ttt_record_game(record, ttt__end_of_line(record, 0), &end);
    if (status == TTT_OK)
        status =
            psq_holds_line(record, end) ? write_psq_lines(out, end, record) : TTT_ERR_UNSUPPORTED;
    ttt_game_free(end);
    return status;
}
