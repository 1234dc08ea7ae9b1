#include "text/tidy.h"

#include <string.h>

#define OPENERS "[({"
#define CLOSERS "])}"

static void overwrite(struct ttt__plain text, struct ttt__span part, char c)
{
    memset(text.start + (part.at - text.start), c, (size_t)ttt__length(part));
}

static void replace(struct ttt__plain text, const char *at, char c)
{
    text.start[at - text.start] = c;
}

/*
 * A word is a run with two letters that are no marks, unless it could label a row or a column.
 * Where only blanks part the line, as in "X to go", one is enough. A number such as #7 counts too.
 */
static bool has_word(struct ttt__span line, const struct ttt__lines *shape)
{
    line = ttt__trimmed(line, " \t,;");
    int least = ttt__count(line, " ") > 0 && ttt__count(line, "|,;\t") == 0 ? 1 : 2;
    while (line.at < line.end) {
        struct ttt__span run = {line.at, line.at};
        while (run.end < line.end && (ttt__is_letter(*run.end) || *run.end == TTT__FOREIGN))
            run.end++;
        line.at = run.end;
        if (ttt__length(run) >= 2 && ttt__length(run) - ttt__count(run, "XOB") >= least &&
            (ttt__take_letters(&run) > ttt__max(shape->rows, shape->cols) + 1 || run.at < run.end))
            return true;
        if (line.at < line.end && *line.at++ == '#' && ttt__take_number(&line) >= 0)
            return true;
    }
    return false;
}

/* Rubs out a quote's or a list's sign before a row, and markup within it. */
static void remove_markup(struct ttt__plain text, struct ttt__span line)
{
    /* Each replacement is as long as what it replaces. */
    static const char markup[][2][8] = {
        {"NONE", ".   "},       {"NULL", ".   "},   {"NIL", ".  "},
        {"**", "  "},           {"<BR>", "////"},   {"[CODE]", "//////"},
        {"[/CODE]", "///////"}, {"<PRE>", "/////"}, {"</PRE>", "//////"},
    };
    struct ttt__span rest = line;
    ttt__skip(&rest, " ");
    while (ttt__take_word(&rest, "> ") || ttt__take(&rest, ">") || ttt__take_word(&rest, "# ") ||
           ttt__take_word(&rest, "* ")) {
        overwrite(text, (struct ttt__span){line.at, rest.at}, '/');
        line.at = rest.at;
    }
    for (; ttt__take_until(&line, "N*[<"), line.at < line.end; line.at++)
        for (size_t i = 0; i < sizeof markup / sizeof *markup; i++) {
            rest = line;
            if (ttt__take_word(&rest, markup[i][0]))
                memcpy(text.start + (line.at - text.start), markup[i][1],
                       (size_t)(rest.at - line.at));
        }
}

/* The rows that share a line with words, as in "board = [[1, 2, 0]," or "Board: XO./.X./..O". */
static struct ttt__span rows_among_words(struct ttt__span line, const struct ttt__lines *shape)
{
    struct ttt__span list = line, tail = {line.end, line.end};
    ttt__take_until(&list, "[");
    if (ttt__count(list, "]") > 0)
        while (list.end[-1] != ']')
            list.end--;
    if (ttt__count(list, ",[") > 1 || ttt__length(list) == 1)
        return list;

    while (tail.at > line.at && !ttt__is_in(tail.at[-1], ":="))
        tail.at--;
    return ttt__count(tail, "XO._-|") >= ttt__max(shape->cols, 2) ? tail : line;
}

static void remove_words(struct ttt__plain *text, const struct ttt__lines *shape)
{
    char *to = text->start;
    for (struct ttt__span rest = {text->start, text->end}; rest.at < rest.end;) {
        struct ttt__span line = ttt__take_until(&rest, "\n");
        remove_markup(*text, line);
        bool worded = has_word(line, shape);
        if (worded)
            line = rows_among_words(line, shape);
        if (worded && has_word(line, shape)) {
            *to++ = TTT__CAPTION;
        } else {
            memmove(to, line.at, (size_t)ttt__length(line));
            to += ttt__length(line);
        }
        while (ttt__take(&rest, "\n"))
            *to++ = '\n';
    }
    text->end = to;
}

/* Makes a row of what a pair of quotes or brackets holds, or else one space, a dot if blank. */
static void unwrap(struct ttt__plain text, struct ttt__span inside, bool is_row)
{
    struct ttt__span core = ttt__trimmed(inside, TTT__WHITE), before = {text.start, inside.at - 1};
    struct ttt__span after = {inside.end + 1, text.end};
    is_row = is_row || ttt__count(core, TTT__WHITE ",;|") > 0;
    if (is_row) {
        /* What parts one row from the next could otherwise pass for a row of blanks. */
        ttt__skip_back(&before, " \t");
        ttt__skip(&after, " \t,");
    }
    overwrite(text, (struct ttt__span){before.end, inside.at}, is_row ? '/' : ' ');
    overwrite(text, (struct ttt__span){inside.end, after.at}, is_row ? '/' : ' ');
    if (!is_row && core.at == core.end)
        replace(text, inside.end, '.');
}

static void remove_quotes(struct ttt__plain text, int cols)
{
    struct ttt__span rest = {text.start, text.end};
    while (ttt__take_until(&rest, "\"'`"), rest.at < rest.end) {
        char stops[] = {*rest.at++, '\n', '\0'};
        struct ttt__span ahead = rest, inside = ttt__take_until(&ahead, stops);
        int length = ttt__length(inside);
        /* Backticks with nothing between them are a code fence. */
        if (ahead.at < ahead.end && *ahead.at == stops[0] && (length > 0 || stops[0] != '`')) {
            unwrap(text, inside, length > 1 && length % cols == 0);
            rest.at = ahead.at + 1;
        }
    }
}

static void remove_brackets(struct ttt__plain text)
{
    struct ttt__span rest = {text.start, text.end};
    for (int depth = 0; ttt__take_until(&rest, OPENERS CLOSERS), rest.at < rest.end;) {
        const char *bracket = rest.at++;
        bool opens = ttt__is_in(*bracket, OPENERS);
        struct ttt__span inside = ttt__take_until(&rest, OPENERS CLOSERS);
        if (opens && ttt__take(&rest, CLOSERS)) {
            /* A list that goes on over several lines is still one row. */
            for (const char *c = inside.at; c < inside.end; c++)
                if (*c == '\n' && (depth > 0 || c[-1] == ','))
                    replace(text, c, TTT__SOFT_BREAK);
            unwrap(text, inside, false);
        } else if (opens || depth > 0) {
            depth += opens ? 1 : -1;
            replace(text, bracket, '/');
        }
    }
}

void ttt__tidy(struct ttt__plain *plain, const struct ttt__lines *shape)
{
    remove_words(plain, shape);
    remove_quotes(*plain, shape->cols);
    remove_brackets(*plain);
}
