/* Writes SGF. What a file had is written as it came, and a root gains what it did not state. */
#include "record/formats.h"
#include "record/replay.h"
#include "record/sgf_syntax.h"
#include "text/write_game.h"

enum { NODES_ON_A_LINE = 10 };

static bool fits_in_sgf(struct ttt__game_kind kind)
{
    return ttt__max(kind.rows, kind.cols) <= TTT__LONGEST_SGF_SIDE;
}

static bool root_lacks(const ttt_record *record, int root, const char *key)
{
    return record == NULL || ttt__first_value_of(record, root, key) == NULL;
}

/* Writes the library's own properties that the root lacks, or all of them if there is no record. */
static void write_sgf_kind(struct ttt__writer *out, struct ttt__game_kind kind,
                           const ttt_record *record, int root)
{
    if (root_lacks(record, root, "FF"))
        ttt__write(out, "FF[4]");
    if (root_lacks(record, root, "GM"))
        ttt__write(out, "GM[4]");
    if (root_lacks(record, root, "SZ"))
        ttt__write(out, kind.rows == kind.cols ? "SZ[%d]" : "SZ[%d:%d]", kind.cols, kind.rows);
    if (root_lacks(record, root, "RU"))
        ttt__write(out, "RU[%s]", ttt__name_of_rules(kind.rules));
    if (root_lacks(record, root, "KR"))
        ttt__write(out, "KR[%d:%d]", kind.k, kind.rules);
}

static void write_point_value(struct ttt__writer *out, int col, int row)
{
    ttt__write_char(out, '[');
    if (col != TTT__PASS)
        ttt__write_sgf_point(out, col, row);
    ttt__write_char(out, ']');
}

static void write_sgf_move(struct ttt__writer *out, int mover, int col, int row)
{
    ttt__write_char(out, mover == TTT_X ? 'B' : 'W');
    write_point_value(out, col, row);
}

static void write_sgf_set_board(struct ttt__writer *out, struct ttt__game_kind kind,
                                const uint8_t *marks, int turn)
{
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        const char *name = mark == TTT_X ? "AB" : "AW";
        for (int space = 0; space < kind.rows * kind.cols; space++)
            if (marks[space] == mark) {
                ttt__write(out, "%s", name);
                write_point_value(out, space % kind.cols, space / kind.cols);
                name = "";
            }
    }
    ttt__write(out, "PL[%s]", turn == TTT_X ? "B" : "W");
}

static void write_sgf_outcome(struct ttt__writer *out, int outcome)
{
    if (outcome != TTT_IN_PROGRESS)
        ttt__write(out, "RE[%s]", ttt__sgf_result(outcome));
}

/* `number` counts the nodes since the root or the start of a variation, from 0. */
static void start_written_node(struct ttt__writer *out, int number)
{
    if (number % NODES_ON_A_LINE == 0)
        ttt__write_char(out, '\n');
    ttt__write_char(out, ';');
}

int ttt__write_game_as_sgf(struct ttt__writer *out, const ttt_game *game)
{
    struct ttt__game_kind kind = ttt__kind_of(game);
    if (!fits_in_sgf(kind))
        return TTT_ERR_UNSUPPORTED;
    ttt__write(out, "(;");
    write_sgf_kind(out, kind, NULL, 0);
    ttt__write(out, "CA[UTF-8]");
    if (ttt__was_set(game)) {
        uint8_t marks[TTT__LONGEST_SGF_SIDE * TTT__LONGEST_SGF_SIDE];
        ttt__get_set_board(game, marks);
        write_sgf_set_board(out, kind, marks, ttt__starting_turn(game));
    }
    write_sgf_outcome(out, ttt_outcome(game));
    for (int move = 0, count = ttt_history(game, NULL, 0); move < count; move++) {
        int space = ttt__history_at(game, move);
        start_written_node(out, move);
        write_sgf_move(out, ttt_mark_at(game, space), space % kind.cols, space / kind.cols);
    }
    ttt__write(out, ")\n");
    return out->length;
}

struct sgf_writer {
    struct ttt__writer *out;
    const ttt_record *record;
    enum ttt__escaping escaping; /* of the present game */
    struct ttt__draft replay;    /* its game serves one main line after another */
};

static void write_move_of(const struct sgf_writer *writer, int node)
{
    const struct ttt__record_node *at = &writer->record->nodes[node];
    if (at->mover != TTT_EMPTY && at->col != TTT__NO_POINT)
        write_sgf_move(writer->out, at->mover, at->col, at->row);
}

static void write_values_of(const struct sgf_writer *writer, int node)
{
    const ttt_record *record = writer->record;
    struct ttt__writer *out = writer->out;
    const char *key = "";
    for (int i = record->nodes[node].first_value;
         i != TTT__NO_LINK && out->length <= TTT__LONGEST_WRITTEN; i = record->values[i].next) {
        const struct ttt__record_value *value = &record->values[i];
        if (!ttt__has_key(value, key))
            ttt__write(out, "%s", value->key);
        key = value->key;
        ttt__write_char(out, '[');
        ttt__write_with_escaping(out, ttt__text_of(value), value->escaping, writer->escaping);
        ttt__write_char(out, ']');
    }
}

/* Writes all below a root. A node with brothers opens a tree, which closes after all below it. */
static void write_descendants(const struct sgf_writer *writer, int root)
{
    const struct ttt__record_node *nodes = writer->record->nodes;
    struct ttt__writer *out = writer->out;
    int node = nodes[root].first_child;
    for (int number = 0; node != TTT__NO_LINK && out->length <= TTT__LONGEST_WRITTEN; number++) {
        const struct ttt__record_node *parent = &nodes[nodes[node].parent];
        if (parent->first_child != parent->last_child) {
            ttt__write(out, "\n(;");
            number = 0;
        } else {
            start_written_node(out, number);
        }
        write_move_of(writer, node);
        write_values_of(writer, node);

        int next = nodes[node].first_child;
        for (; next == TTT__NO_LINK && node != root; node = nodes[node].parent) {
            parent = &nodes[nodes[node].parent];
            if (parent->first_child != parent->last_child)
                ttt__write_char(out, ')');
            next = nodes[node].next_sibling;
        }
        node = next;
    }
}

/* Gives the outcome of a game's main line if the game needs an RE for it, or TTT_ERR_MEMORY. */
static int unstated_outcome(struct sgf_writer *writer, int root)
{
    const ttt_record *record = writer->record;
    if (ttt__find_node_with(record, root, "RE") != TTT__NO_LINK)
        return TTT_IN_PROGRESS;
    ttt__erase(&writer->replay.why);
    int status = ttt__replay(record, ttt__end_of_line(record, root), &writer->replay);
    if (status == TTT_OK)
        return ttt_outcome(writer->replay.game);
    return status == TTT_ERR_MEMORY ? status : TTT_IN_PROGRESS;
}

static int write_sgf_game(struct sgf_writer *writer, const struct ttt__record_game *game)
{
    const struct ttt__game_kind kind = game->kind;
    if (!fits_in_sgf(kind))
        return TTT_ERR_UNSUPPORTED;
    /* Work on one game of a collection must not turn the guesses about the others into facts. */
    const ttt_record *record = writer->record;
    bool stays_unstated = game->is_guessed && !game->is_edited && record->game_count > 1 &&
                          record->format == TTT_FORMAT_SGF;
    int outcome = stays_unstated ? TTT_IN_PROGRESS : unstated_outcome(writer, game->root);
    if (outcome < 0)
        return outcome;
    const struct ttt__record_value *charset = ttt__first_value_of(writer->record, game->root, "CA");
    writer->escaping =
        charset != NULL ? ttt__escaping_of_charset(ttt__text_of(charset)) : TTT__NO_CHARSET;

    ttt__write(writer->out, "(;");
    /* A game that could not be made out gains nothing, so that a better reader still can. */
    if (!stays_unstated && ttt_game_bytes(kind.rows, kind.cols, kind.k, kind.rules) >= 0)
        write_sgf_kind(writer->out, kind, writer->record, game->root);
    write_values_of(writer, game->root);
    if (game->set_marks != NULL)
        write_sgf_set_board(writer->out, kind, game->set_marks, game->set_turn);
    /* With no RE at all, the next writer would take the result from the rules now stated. */
    if (game->is_guessed && outcome != TTT_IN_PROGRESS)
        ttt__write(writer->out, "RE[?]");
    else
        write_sgf_outcome(writer->out, outcome);
    write_move_of(writer, game->root);
    write_descendants(writer, game->root);
    ttt__write(writer->out, ")\n");
    return writer->out->length <= TTT__LONGEST_WRITTEN ? TTT_OK : TTT_ERR_SIZE;
}

int ttt__write_sgf(struct ttt__writer *out, const ttt_record *record)
{
    struct sgf_writer writer = {.out = out, .record = record};
    int status = TTT_OK;
    for (int i = 0; i < record->game_count && status == TTT_OK; i++)
        status = write_sgf_game(&writer, &record->games[i]);
    ttt_game_free(writer.replay.game);
    return status < 0 ? status : out->length;
}
