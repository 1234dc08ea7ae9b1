/* Reads a save. Every later release must go on reading the ttt1 grammar of docs/formats.md. */
#include "text/board_text.h"
#include "text/fault.h"
#include <ttt/text.h>

struct loader {
    struct ttt__plain plain;
    struct ttt__span rest;
    struct ttt__writer why;
    ttt_game *game;
};

static int line_here(const struct loader *loader)
{
    return ttt__line_number(loader->plain, loader->rest.at);
}

static int expected(struct loader *loader, const char *what, const char *detail)
{
    const char *line_start = loader->rest.at;
    while (line_start > loader->plain.start && line_start[-1] != '\n')
        line_start--;
    return TTT__REFUSE(&loader->why, TTT_ERR_SYNTAX, "line %d needs %s%s at character %d",
                       line_here(loader), what, detail, (int)(loader->rest.at - line_start) + 1);
}

/* Takes a word or a sign, and the white space around it. */
static bool take(struct loader *loader, const char *word)
{
    ttt__skip(&loader->rest, TTT__WHITE);
    bool found = ttt__take_word(&loader->rest, word);
    ttt__skip(&loader->rest, TTT__WHITE);
    return found;
}

/* Takes white space, a field's name and its equals sign. */
static int read_name(struct loader *loader, const char *name)
{
    ttt__skip(&loader->rest, TTT__WHITE);
    if (!ttt__is_in(loader->rest.at[-1], TTT__WHITE))
        return expected(loader, "white space, then ", name);
    return take(loader, name) && take(loader, "=") ? TTT_OK : expected(loader, name, "=");
}

static int read_version(struct loader *loader)
{
    ttt__skip(&loader->rest, TTT__WHITE);
    struct ttt__span version = loader->rest;
    if (!ttt__take_word(&loader->rest, "ttt") || ttt__take_number(&loader->rest) < 0)
        return ttt__refuse_line(&loader->why, loader->plain, loader->rest.at,
                                "does not start with ttt1");
    if (!ttt__take_word(&version, "ttt1") || version.at != loader->rest.at)
        return TTT__REFUSE(&loader->why, TTT_ERR_UNSUPPORTED,
                           "the save is in another format than ttt1, which this release reads");

    /* This comes first because a cut can also turn a move into another, illegal one. */
    struct ttt__span tail = loader->rest;
    ttt__take_until(&tail, ";");
    if (!ttt__take(&tail, ";"))
        return TTT__REFUSE(&loader->why, TTT_ERR_SYNTAX,
                           "the save is cut off: it has no closing semicolon");
    return TTT_OK;
}

static int read_shape(struct loader *loader)
{
    static const char names[][6] = {"rows", "cols", "k", "rules"};
    int values[4];
    for (int i = 0; i < 4; i++) {
        if (read_name(loader, names[i]) < 0)
            return TTT_ERR_SYNTAX;
        values[i] = ttt__take_number(&loader->rest);
        if (values[i] < 0)
            return expected(loader, "a number for ", names[i]);
    }
    return ttt__new_or_explain(values[0], values[1], values[2], values[3], &loader->game,
                               &loader->why);
}

static int read_marks(struct loader *loader, uint8_t *marks)
{
    for (int space = 0; space < ttt_space_count(loader->game); space++) {
        if (space > 0 && space % ttt_cols(loader->game) == 0 && !take(loader, "/"))
            return expected(loader, "a slash", " after a row of the board");
        if (take(loader, "."))
            marks[space] = TTT_EMPTY;
        else if (take(loader, "X"))
            marks[space] = TTT_X;
        else if (take(loader, "O") || take(loader, TTT__RING))
            marks[space] = TTT_O;
        else
            return expected(loader, "X, O or a dot", " for a space of the board");
    }
    return TTT_OK;
}

/* Reads the board, if there is one, and what stands between it and the first move. */
static int read_board(struct loader *loader)
{
    uint8_t *marks = NULL;
    int status = TTT_OK;
    struct ttt__span next = loader->rest;
    ttt__skip(&next, TTT__WHITE);
    if (ttt__take_word(&next, "board")) {
        if (read_name(loader, "board") < 0)
            return TTT_ERR_SYNTAX;
        marks = ttt__allocate((size_t)loader->game->shape.lines.space_count);
        if (marks == NULL)
            return ttt__refuse_plainly(&loader->why, TTT_ERR_MEMORY);
        status = read_marks(loader, marks);
    }
    if (status == TTT_OK)
        status = read_name(loader, "moves");
    if (status == TTT_OK && marks != NULL)
        status = ttt__set_or_explain(loader->game, marks, &loader->why);
    ttt__release(marks);
    return status;
}

static int read_moves(struct loader *loader)
{
    for (int move = 1; !take(loader, ";"); move++) {
        if (move > 1 && !take(loader, ","))
            return expected(loader, "a comma", " or the closing semicolon");
        int space = ttt__take_number(&loader->rest);
        if (space < 0)
            return expected(loader, "a number for ", "a move");
        int status = ttt_mark_space(loader->game, space, ttt_current_turn(loader->game));
        if (status < 0)
            return TTT__REFUSE(&loader->why, status, "move %d, on line %d, is illegal: %s", move,
                               line_here(loader), ttt_strerror(status));
    }
    if (loader->rest.at < loader->rest.end)
        return ttt__refuse_line(&loader->why, loader->plain, loader->rest.at,
                                "has more text after the closing semicolon");
    return TTT_OK;
}

int ttt_load(const char *text, size_t length, ttt_game **out, char *why, int capacity)
{
    struct loader loader = {.why = ttt__writer_over(why, capacity)};
    if (out != NULL)
        *out = NULL;
    if (text == NULL || out == NULL || capacity < 0)
        return ttt__refuse_plainly(&loader.why, TTT_ERR_ARGUMENT);

    int status = ttt__decode(text, length, &loader.plain, &loader.why);
    loader.rest = (struct ttt__span){loader.plain.start, loader.plain.end};
    if (status == TTT_OK)
        status = read_version(&loader);
    if (status == TTT_OK)
        status = read_shape(&loader);
    if (status == TTT_OK)
        status = read_board(&loader);
    if (status == TTT_OK)
        status = read_moves(&loader);

    ttt__release(loader.plain.start);
    if (status == TTT_OK)
        *out = loader.game;
    else
        ttt_game_free(loader.game);
    return status;
}
