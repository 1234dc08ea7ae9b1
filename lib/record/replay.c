/*
 * What the moves, passes and set-ups of a line mean for a game. Black is X.
 *
 * A set-up may spread over several nodes, and its side to move may depend on the next move. So
 * set-ups and passes are gathered until a move or the end of the line, and composed only then.
 */
#include "record/replay.h"

#include "base/memory.h"
#include "game/handle.h"
#include "record/sgf_syntax.h"
#include "record/stated_rules.h"
#include "text/explain.h"
#include "text/stored_move.h"

/*
 * A few bytes of set-up can cost a pass over the whole board. A line may spend this many spaces on
 * them, which keeps the time linear in the text. A line on 20x20 that lists its marks one by one
 * never runs out.
 */
enum { FREE_SET_UP_WORK = 1 << 26, SET_UP_WORK_PER_NODE = 512 };

struct line_replay {
    const ttt_record *record;
    struct ttt__draft *draft;
    int move_number;
    int64_t work_left;
    /* What has been gathered since the last move. */
    uint8_t *marks; /* the board with the set-ups on it, if `has_set_up` */
    bool has_set_up, has_passed;
    int named_mover;
};

/* The mark that a value sets up, which is TTT_EMPTY for an AE, or -1 if it is no set-up. */
static int mark_set_up_by(const struct ttt__record_value *value)
{
    static const char keys[][3] = {[TTT_EMPTY] = "AE", [TTT_X] = "AB", [TTT_O] = "AW"};
    for (int mark = TTT_EMPTY; mark <= TTT_O; mark++)
        if (ttt__has_key(value, keys[mark]))
            return ttt__length(ttt__trimmed(ttt__text_of(value), TTT__WHITE)) > 0 ? mark : -1;
    return -1;
}

bool ttt__has_set_up(const ttt_record *record, int node)
{
    for (int i = record->nodes[node].first_value; i != TTT__NO_LINK; i = record->values[i].next)
        if (mark_set_up_by(&record->values[i]) >= 0)
            return true;
    return false;
}

/* Gives the side that a node's PL names, TTT_EMPTY if it leaves that open, or TTT_ERR_SYNTAX. */
static int read_named_mover(const ttt_record *record, int node, struct ttt__writer *why)
{
    const struct ttt__record_value *value = ttt__first_value_of(record, node, "PL");
    if (value == NULL)
        return TTT_EMPTY;
    struct ttt__span side = ttt__trimmed(ttt__text_of(value), TTT__WHITE);
    if (ttt__is_all(side, "?"))
        return TTT_EMPTY;
    int mover = ttt__take_any(&side, "BLACK|B|1") ? TTT_X : TTT_EMPTY;
    mover = mover == TTT_EMPTY && ttt__take_any(&side, "WHITE|W|2") ? TTT_O : mover;
    if (side.at == side.end)
        return mover;
    return ttt__refuse_sgf_value(why, TTT_ERR_SYNTAX, "PL", ttt__text_of(value),
                                 "is neither B nor W");
}

int ttt__named_mover(const ttt_record *record, int node)
{
    return ttt__max(read_named_mover(record, node, &(struct ttt__writer){0}), TTT_EMPTY);
}

static int spend_on_set_up(struct line_replay *replay, int spaces)
{
    replay->work_left -= spaces;
    if (replay->work_left >= 0)
        return TTT_OK;
    return TTT__REFUSE(&replay->draft->why, TTT_ERR_SIZE,
                       "the SGF has too many set-ups and passes for a board of its size");
}

/* Takes two letters, and gives their space, TTT_ERR_SPACE or TTT_ERR_SYNTAX. */
static int take_set_up_space(const ttt_game *game, struct ttt__span *text)
{
    int col, row;
    return ttt__take_sgf_point(text, &col, &row) ? ttt_space_at(game, row, col) : TTT_ERR_SYNTAX;
}

/* Puts a mark on the point of a value, or on the rectangle between two, as in "aa:cc". */
static int fill_set_up(struct line_replay *replay, const struct ttt__record_value *value, int mark)
{
    const ttt_game *game = replay->draft->game;
    struct ttt__writer *why = &replay->draft->why;
    struct ttt__span whole = ttt__text_of(value), text = ttt__trimmed(whole, TTT__WHITE);
    int cols = ttt_cols(game), first = take_set_up_space(game, &text);
    int last = ttt__take(&text, ":") ? take_set_up_space(game, &text) : first;
    if (first == TTT_ERR_SPACE || last == TTT_ERR_SPACE)
        return ttt__refuse_sgf_value(why, TTT_ERR_SPACE, value->key, whole, "is off the board");
    if (first < 0 || last < first || last % cols < first % cols || text.at < text.end)
        return ttt__refuse_sgf_value(why, TTT_ERR_SYNTAX, value->key, whole, TTT__IS_NO_POINT);
    int width = last % cols - first % cols + 1, height = last / cols - first / cols + 1;
    for (int start = first; start <= last; start += cols)
        for (uint8_t *at = &replay->marks[start]; at < &replay->marks[start + width]; at++) {
            if (mark != TTT_EMPTY && *at == ttt__opponent(mark))
                return ttt__refuse_sgf_value(why, TTT_ERR_OCCUPIED, value->key, whole,
                                             "is set up for both sides");
            *at = (uint8_t)mark;
        }
    return spend_on_set_up(replay, width * height - 1);
}

static void read_board_to_set_up(struct line_replay *replay)
{
    if (!replay->has_set_up)
        ttt_get_board(replay->draft->game, replay->marks, ttt_space_count(replay->draft->game));
    replay->has_set_up = true;
}

/*
 * A set-up replaces what is on its spaces. Emptying them all first shows which are given to both
 * sides by this one node.
 */
static int gather_set_up(struct line_replay *replay, int node)
{
    const ttt_record *record = replay->record;
    read_board_to_set_up(replay);
    if (replay->has_passed)
        replay->named_mover = TTT_EMPTY;
    replay->has_passed = false;
    int status = TTT_OK;
    for (int round = 0; round < 2; round++)
        for (int i = record->nodes[node].first_value; i != TTT__NO_LINK && status == TTT_OK;
             i = record->values[i].next) {
            int mark = mark_set_up_by(&record->values[i]);
            if (mark >= (round == 0 ? TTT_EMPTY : TTT_X))
                status = fill_set_up(replay, &record->values[i], round == 0 ? TTT_EMPTY : mark);
        }
    return status;
}

/* The side to move after what was gathered, or TTT_EMPTY if that changes nothing. */
static int turn_to_compose(const struct line_replay *replay, int next_mover)
{
    const ttt_game *game = replay->draft->game;
    int named = replay->named_mover, turn = ttt_current_turn(game);
    if (!replay->has_set_up && turn == TTT_EMPTY)
        return TTT_EMPTY;
    if (replay->has_passed && next_mover != TTT_EMPTY)
        return next_mover;
    if (!replay->has_set_up) /* Editors leave stale PLs, so the next move may overrule one here. */
        return named != turn && next_mover != turn ? named : TTT_EMPTY;
    if (named != TTT_EMPTY || next_mover != TTT_EMPTY)
        return named != TTT_EMPTY ? named : next_mover;
    int by_counts = ttt__turn_by_counts(&game->shape, replay->marks);
    return by_counts != TTT_EMPTY ? by_counts : game->shape.rules.first_turn;
}

static bool has_gathered(const struct line_replay *replay)
{
    return replay->has_set_up || replay->has_passed || replay->named_mover != TTT_EMPTY;
}

static int compose_what_was_gathered(struct line_replay *replay, int next_mover)
{
    int turn = turn_to_compose(replay, next_mover), status = TTT_OK;
    if (turn != TTT_EMPTY) {
        read_board_to_set_up(replay);
        status = spend_on_set_up(replay, ttt_space_count(replay->draft->game));
        if (status == TTT_OK)
            status = ttt__compose_or_explain(replay->draft, replay->marks, turn);
    }
    replay->has_set_up = replay->has_passed = false;
    replay->named_mover = TTT_EMPTY;
    return status;
}

static int refuse_recorded_move(struct line_replay *replay, int node, int status)
{
    const struct ttt__record_node *at = &replay->record->nodes[node];
    struct ttt__writer *why = &replay->draft->why;
    if (at->col == TTT__NO_POINT) {
        const char *key = at->mover == TTT_X ? "B" : "W";
        ttt__write(why, "at move %d, ", replay->move_number);
        struct ttt__span text = ttt__text_of(ttt__first_value_of(replay->record, node, key));
        return ttt__refuse_sgf_value(why, TTT_ERR_SYNTAX, key, text, TTT__IS_NO_POINT);
    }
    ttt__write(why, "move %d, '", replay->move_number);
    ttt__write_sgf_point(why, at->col, at->row);
    return TTT__REFUSE(why, status, "', is illegal: %s", ttt_strerror(status));
}

static int replay_move(struct line_replay *replay, int node)
{
    const struct ttt__record_node *at = &replay->record->nodes[node];
    replay->move_number++;
    int space = ttt__space_of_move(replay->record, at);
    if (space == TTT_ERR_MISSING) {
        replay->has_passed = true;
        return TTT_OK;
    }
    int status = has_gathered(replay) ? compose_what_was_gathered(replay, at->mover) : TTT_OK;
    if (status < 0)
        return status;
    status = ttt__play_stored_move(replay->draft->game, space, at->mover);
    return status < 0 ? refuse_recorded_move(replay, node, status) : TTT_OK;
}

/* A PL names the side to move after its node, unless it stands between a set-up and its move. */
static int replay_node(struct line_replay *replay, int node)
{
    int mover = replay->record->nodes[node].mover;
    int named = read_named_mover(replay->record, node, &replay->draft->why);
    if (named < 0)
        return named;
    bool has_set_up = ttt__has_set_up(replay->record, node);
    int status = has_set_up ? gather_set_up(replay, node) : TTT_OK;
    if (status == TTT_OK && mover != TTT_EMPTY)
        status = replay_move(replay, node);
    if (named != TTT_EMPTY && !(has_set_up && named == mover))
        replay->named_mover = named;
    return status;
}

/* The side that moves or passes next on the main line below a node, if any space is marked there.
 */
static int next_mover_below(const ttt_record *record, int node)
{
    int mover = TTT_EMPTY;
    while ((node = record->nodes[node].first_child) != TTT__NO_LINK) {
        const struct ttt__record_node *at = &record->nodes[node];
        mover = mover != TTT_EMPTY ? mover : at->mover;
        if (at->mover != TTT_EMPTY && ttt__space_of_move(record, at) != TTT_ERR_MISSING)
            return mover;
    }
    return TTT_EMPTY;
}

static int start_recorded_game(const struct ttt__record_game *game, struct ttt__draft *draft)
{
    if (game->status < 0)
        return game->status;
    if (draft->game != NULL) {
        struct ttt__game_kind kind = ttt__kind_of(draft->game);
        if (memcmp(&kind, &game->kind, sizeof kind) == 0)
            return ttt_reset(draft->game);
    }
    ttt_game_free(draft->game);
    draft->game = NULL;
    return ttt__start_kind_or_explain(draft, game->kind);
}

int ttt__replay(const ttt_record *record, int node, struct ttt__draft *draft)
{
    const struct ttt__record_game *game = &record->games[record->nodes[node].game];
    int status = start_recorded_game(game, draft), length = 0;
    if (status < 0)
        return status;
    for (int above = node; above != TTT__NO_LINK; above = record->nodes[above].parent)
        length++;
    size_t space_count = (size_t)ttt_space_count(draft->game);
    int32_t *line = ttt__allocate((size_t)length * sizeof *line + space_count);
    if (line == NULL)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    for (int i = length, above = node; i-- > 0; above = record->nodes[above].parent)
        line[i] = above;

    struct line_replay replay = {
        record, draft, .work_left = FREE_SET_UP_WORK + (int64_t)length * SET_UP_WORK_PER_NODE,
        .marks = (uint8_t *)(line + length)};
    if (game->set_marks != NULL)
        status = ttt__compose_or_explain(draft, game->set_marks, game->set_turn);
    for (int i = 0; i < length && status == TTT_OK; i++)
        status = replay_node(&replay, line[i]);
    if (status == TTT_OK && has_gathered(&replay))
        status = compose_what_was_gathered(&replay, next_mover_below(record, node));
    ttt__release(line);
    return status;
}

int ttt_record_game(const ttt_record *record, int node, ttt_game **out)
{
    if (out != NULL)
        *out = NULL;
    if (!ttt__is_node(record, node) || out == NULL)
        return TTT_ERR_ARGUMENT;
    struct ttt__draft draft = {.out = out};
    return ttt__finish_draft(&draft, ttt__replay(record, node, &draft));
}
