/* Reads a save. Every later release must go on reading the ttt1 grammar of docs/formats.md. */
#include "base/memory.h"
#include "game/handle.h"
#include "text/explain.h"
#include "text/stored_move.h"

static int line_here(const struct ttt__draft *draft)
{
    return ttt__line_number(draft->plain, draft->rest.at);
}

static int expected(struct ttt__draft *draft, const char *what, const char *detail)
{
    const char *line_start = draft->rest.at;
    while (line_start > draft->plain.start && line_start[-1] != '\n')
        line_start--;
    return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "line %d needs %s%s at character %d",
                       line_here(draft), what, detail, (int)(draft->rest.at - line_start) + 1);
}

/* Takes a word or a sign, and the white space around it. */
static bool take(struct ttt__draft *draft, const char *word)
{
    ttt__skip(&draft->rest, TTT__WHITE);
    bool found = ttt__take_string(&draft->rest, word);
    ttt__skip(&draft->rest, TTT__WHITE);
    return found;
}

/* Takes white space, a field's name and its equals sign. */
static int read_name(struct ttt__draft *draft, const char *name)
{
    ttt__skip(&draft->rest, TTT__WHITE);
    if (!ttt__is_in(draft->rest.at[-1], TTT__WHITE))
        return expected(draft, "white space, then ", name);
    return take(draft, name) && take(draft, "=") ? TTT_OK : expected(draft, name, "=");
}

static int read_version(struct ttt__draft *draft)
{
    ttt__skip(&draft->rest, TTT__WHITE);
    struct ttt__span version = draft->rest;
    if (!ttt__take_string(&draft->rest, "ttt") || ttt__take_number(&draft->rest) < 0)
        return ttt__refuse_line(&draft->why, draft->plain, draft->rest.at,
                                "does not start with ttt1");
    if (!ttt__take_string(&version, "ttt1") || version.at != draft->rest.at)
        return TTT__REFUSE(&draft->why, TTT_ERR_UNSUPPORTED,
                           "the save is in another format than ttt1, which this release reads");

    /* This comes first because a cut can also turn a move into another, illegal one. */
    if (!ttt__has(draft->rest, ';'))
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "the save is cut off: it has no closing semicolon");
    return TTT_OK;
}

static int read_shape(struct ttt__draft *draft)
{
    static const char names[][6] = {"rows", "cols", "k", "rules"};
    int values[4];
    for (int i = 0; i < 4; i++) {
        if (read_name(draft, names[i]) < 0)
            return TTT_ERR_SYNTAX;
        values[i] = ttt__take_number(&draft->rest);
        if (values[i] < 0)
            return expected(draft, "a number for ", names[i]);
    }
    return ttt__new_or_explain(draft, values[0], values[1], values[2], values[3]);
}

/* Takes X or O, and gives that mark, or TTT_EMPTY if neither comes next. */
static int take_mark(struct ttt__draft *draft)
{
    if (take(draft, "X"))
        return TTT_X;
    return take(draft, "O") || take(draft, TTT__RING) ? TTT_O : TTT_EMPTY;
}

static int read_marks(struct ttt__draft *draft, uint8_t *marks)
{
    for (int space = 0; space < ttt_space_count(draft->game); space++) {
        if (space > 0 && space % ttt_cols(draft->game) == 0 && !take(draft, "/"))
            return expected(draft, "a slash", " after a row of the board");
        marks[space] = (uint8_t)take_mark(draft);
        if (marks[space] == TTT_EMPTY && !take(draft, "."))
            return expected(draft, "X, O or a dot", " for a space of the board");
    }
    return TTT_OK;
}

static bool has_field_next(const struct ttt__draft *draft, const char *name)
{
    struct ttt__span next = draft->rest;
    ttt__skip(&next, TTT__WHITE);
    return ttt__take_string(&next, name);
}

/* Gives the side to move on a board: the one that the save names, or else that of the counts. */
static int read_turn(struct ttt__draft *draft, const uint8_t *marks)
{
    if (!has_field_next(draft, "turn"))
        return ttt__turn_by_counts(&draft->game->shape, marks);
    if (read_name(draft, "turn") < 0)
        return TTT_ERR_SYNTAX;
    int turn = take_mark(draft);
    return turn != TTT_EMPTY ? turn : expected(draft, "X or O", " for the side to move");
}

/* Reads the board, if there is one, and what stands between it and the first move. */
static int read_board(struct ttt__draft *draft)
{
    if (!has_field_next(draft, "board"))
        return read_name(draft, "moves");
    if (read_name(draft, "board") < 0)
        return TTT_ERR_SYNTAX;
    uint8_t *marks = ttt__allocate((size_t)draft->game->shape.lines.space_count);
    if (marks == NULL)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    int status = read_marks(draft, marks);
    int turn = status < 0 ? status : read_turn(draft, marks);
    status = turn < 0 ? turn : read_name(draft, "moves");
    if (status == TTT_OK)
        status = ttt__compose_or_explain(draft, marks, turn);
    ttt__release(marks);
    return status;
}

static int read_moves(struct ttt__draft *draft)
{
    for (int move = 1; !take(draft, ";"); move++) {
        if (move > 1 && !take(draft, ","))
            return expected(draft, "a comma", " or the closing semicolon");
        int space = ttt__take_number(&draft->rest);
        if (space < 0)
            return expected(draft, "a number for ", "a move");
        int status = ttt__play_stored_move(draft->game, space, draft->game->position->turn);
        if (status < 0)
            return TTT__REFUSE(&draft->why, status, "move %d, on line %d, is illegal: %s", move,
                               line_here(draft), ttt_strerror(status));
    }
    if (draft->rest.at < draft->rest.end)
        return ttt__refuse_line(&draft->why, draft->plain, draft->rest.at,
                                "has more text after the closing semicolon");
    return TTT_OK;
}

int ttt_load(const char *text, size_t length, ttt_game **out, char *why, int capacity)
{
    struct ttt__draft draft = {.out = out};
    int status = ttt__start_draft(&draft, text, length, why, capacity);
    if (status == TTT_OK)
        status = read_version(&draft);
    if (status == TTT_OK)
        status = read_shape(&draft);
    if (status == TTT_OK)
        status = read_board(&draft);
    if (status == TTT_OK)
        status = read_moves(&draft);
    return ttt__finish_draft(&draft, status);
}
