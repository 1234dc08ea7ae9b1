/* Writes a .psq, if it can hold the whole record. */
#include "record/formats.h"
#include "record/psq_syntax.h"
#include "record/replay.h"
#include "text/write_game.h"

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

/*
 * Says whether a .psq has a place for each value of a node, and would read it back as the same.
 * Anyone may have set a private property, and its text must not pass for a move or a rule.
 */
static bool psq_holds_values(const ttt_record *record, int node, const ttt_game *end)
{
    const struct ttt__record_node *at = &record->nodes[node];
    int heads = 0, times = 0, forfeits = 0;
    bool holds = true;
    for (int i = at->first_value; holds && i != TTT__NO_LINK; i = record->values[i].next) {
        const struct ttt__record_value *value = &record->values[i];
        struct ttt__span text = ttt__text_of(value);
        if (ttt__has_key(value, "RU") && !ttt__is_bare_rule_name(text))
            return false;
        if (ttt__is_own_key(value->key) || ttt__has_key(value, "CA") || ttt__has_key(value, "RE"))
            continue;
        if (ttt__has_key(value, TTT__PSQ_END_KEY))
            holds = node == 0 && !ttt__is_own_psq_line(text) && !ttt__is_like_psq_move(text);
        else if (ttt__has_key(value, TTT__PSQ_HEAD_KEY))
            holds = node == 0 && heads++ == 0;
        else if (ttt__has_key(value, TTT__PSQ_TIME_KEY))
            holds = at->mover != TTT_EMPTY && times++ == 0;
        else
            holds = ttt__has_key(value, TTT__PSQ_FORFEIT_KEY) && forfeits++ == 0 &&
                    at->first_child == TTT__NO_LINK && ttt__is_forfeit(end, ttt__psq_move_in(text));
        holds = holds && is_plain_line(value);
    }
    return holds;
}

static bool psq_holds_line(const ttt_record *record, const ttt_game *end)
{
    for (int node = 0; node != TTT__NO_LINK; node = record->nodes[node].first_child) {
        const struct ttt__record_node *at = &record->nodes[node];
        bool is_pass = at->mover != TTT_EMPTY && ttt_record_space(record, node) < 0;
        if (is_pass || at->first_child != at->last_child || ttt__has_set_up(record, node) ||
            !psq_holds_values(record, node, end))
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
    write_psq_values(out, record, 0, TTT__PSQ_HEAD_KEY, TTT__USUAL_PSQ_HEAD);
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++) {
        int space = ttt__history_at(game, move);
        while (record != NULL && ttt_record_space(record, node) != space)
            node = record->nodes[node].first_child;
        ttt__write(out, "%d,%d,", space % cols + 1, space / cols + 1);
        write_psq_values(out, record, node, TTT__PSQ_TIME_KEY, TTT__USUAL_PSQ_TIME);
    }
    if (record != NULL)
        write_psq_values(out, record, ttt__end_of_line(record, node), TTT__PSQ_FORFEIT_KEY, NULL);
    write_psq_values(out, record, 0, TTT__PSQ_END_KEY, TTT__USUAL_PSQ_END);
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
