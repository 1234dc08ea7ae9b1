#include "text/board_reader/tidy.h"

#include <limits.h>
#include <string.h>

#define DIGITS "0123456789"
#define OPENERS "[({"
#define CLOSERS "])}"

enum { LONGEST_SIZE = sizeof "1024 x 1024" };

static void overwrite(struct ttt__plain text, struct ttt__span part, char c)
{
    memset(text.start + (part.at - text.start), c, (size_t)ttt__length(part));
}

static void replace(struct ttt__plain text, const char *at, char c)
{
    text.start[at - text.start] = c;
}

/* Says whether a line is the board's size, as "3x3" is, or a date with slashes, and no rows. */
static bool is_size_or_date(struct ttt__span line, const struct ttt__lines *shape)
{
    int signs = ttt__count(line, "X/"), numbers[3], count = 0, rows = 0;
    bool is_size = signs == 1 && ttt__count(line, "X") == 1, is_date = ttt__count(line, "/") == 2;
    for (; count < 3 && line.at < line.end && ttt__is_digit(*line.at); count++) {
        const char *start = line.at;
        numbers[count] = ttt__take_number(&line);
        rows += line.at - start == shape->cols;
        ttt__skip(&line, " X/");
    }
    if (line.at < line.end || count != signs + 1)
        return false;
    /* On three columns, "3 X 5" is an X between two indices. */
    if (is_size && (shape->cols != 3 || numbers[0] + 2 != numbers[1]))
        return (numbers[0] == shape->rows && numbers[1] == shape->cols) ||
               (numbers[0] == shape->cols && numbers[1] == shape->rows);
    return is_date && rows < 2;
}

/* Says whether letters could label one row or column, or, side by side, all the columns. */
static bool could_be_labels(struct ttt__span run, const struct ttt__lines *shape)
{
    bool is_header = ttt__length(run) == shape->cols;
    for (const char *c = run.at; c < run.end; c++)
        is_header &= *c - 'A' < shape->cols && *c != TTT__FOREIGN;
    return is_header ||
           (ttt__take_letters(&run) <= ttt__max(shape->rows, shape->cols) + 1 && run.at == run.end);
}

/*
 * A word is a run with two letters that are no marks, unless it could be labels. Where only blanks
 * part the line, as in "X to go", one is enough. So is a number such as #7, or a key such as X=1.
 */
static bool has_word(struct ttt__span line, const struct ttt__lines *shape)
{
    line = ttt__trimmed(line, " \t,;");
    if (ttt__length(line) <= LONGEST_SIZE && is_size_or_date(line, shape))
        return true;
    int least = ttt__count(line, " ") > 0 && ttt__count(line, "|,;\t") == 0 ? 1 : 2;
    while (line.at < line.end) {
        struct ttt__span run = {line.at, line.at};
        while (run.end < line.end && (ttt__is_letter(*run.end) || *run.end == TTT__FOREIGN))
            run.end++;
        line.at = run.end;
        if (ttt__length(run) >= 2 && ttt__length(run) - ttt__count(run, "XOB") >= least &&
            !could_be_labels(run, shape))
            return true;
        bool is_key = run.at < run.end || ttt__take_number(&line) >= 0;
        ttt__skip(&line, " ");
        if (is_key && ttt__take(&line, "=") && !ttt__take(&line, "="))
            return true;
        if (line.at == run.at && *line.at++ == '#' && ttt__take_number(&line) >= 0)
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
    for (; ttt__take_until(&line, "N*[<C"), line.at < line.end; line.at++) {
        for (size_t i = 0; i < sizeof markup / sizeof *markup; i++) {
            rest = line;
            if (ttt__take_word(&rest, markup[i][0]))
                memcpy(text.start + (line.at - text.start), markup[i][1],
                       (size_t)(rest.at - line.at));
        }
        /* "Col 2" becomes the label C2. */
        rest = line;
        if ((ttt__take_word(&rest, "COLUMN") || ttt__take_word(&rest, "COL")) &&
            (ttt__take(&rest, " _"), rest.at < rest.end) && ttt__is_digit(*rest.at)) {
            overwrite(text, (struct ttt__span){line.at, rest.at}, ' ');
            replace(text, rest.at - 1, 'C');
        }
    }
}

/* What follows the name in "board = [[1, 2, 0],", "Board: XO./.X./..O" or "row1,X,O,". */
static struct ttt__span tail_of(struct ttt__span line)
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
    if (tail.at == line.at) {
        ttt__take_until(&tail, DIGITS ",;\t");
        ttt__skip(&tail, DIGITS "\"");
        ttt__take(&tail, ",;\t ");
    }
    return tail;
}

/* About how many spaces some text could show, in any layout. */
static int room_in(struct ttt__span text)
{
    int marks = 0, empties = 0, digits = 0, fields = 1;
    bool is_quoted = false;
    for (const char *c = text.at; c < text.end; c++) {
        is_quoted ^= ttt__is_in(*c, "\"'");
        marks += ttt__is_in(*c, "XO");
        empties += ttt__is_in(*c, is_quoted ? "B._- " : "B._-");
        digits += ttt__is_digit(*c);
        fields += ttt__is_in(*c, ",;|\t");
    }
    if (marks > 0 && ttt__length(ttt__trimmed(text, "XO /")) == 0)
        return ttt__length(text);
    return ttt__max(marks + ttt__max(empties, digits), fields);
}

/* The number or the lone letter that ends a name such as "Row 2: ", or -1. */
static int label_in(struct ttt__span name)
{
    ttt__skip_back(&name, " \t:=,;\"])");
    struct ttt__span front = name;
    ttt__skip_back(&front, DIGITS);
    if (front.end == name.end && ttt__length(name) > 1 && name.end[-2] == ' ')
        return name.end[-1];
    return ttt__take_number(&(struct ttt__span){front.end, name.end});
}

/* What decides whether the tails of the lines with words are rows. */
struct census {
    int bare_room;         /* in the lines without words */
    int named_rows;        /* tails with room for a row */
    int label, step;       /* of the last name with a label, and from the one before it */
    const char *misplaced; /* the first name whose label is out of order */
};

static void count_line(struct census *census, struct ttt__span line, const struct ttt__lines *shape)
{
    if (!has_word(line, shape)) {
        if (census->bare_room <= shape->space_count && ttt__has_content(line))
            census->bare_room += room_in(line);
        return;
    }
    struct ttt__span tail = tail_of(line);
    if (room_in(tail) < shape->cols || has_word(tail, shape))
        return;
    census->named_rows++;
    int label = label_in((struct ttt__span){line.at, tail.at}), step = label - census->label;
    if (label >= 0 && census->label >= 0) {
        if (census->misplaced == NULL && ((step != 1 && step != -1) || step == -census->step))
            census->misplaced = line.at;
        census->step = step;
    }
    census->label = label;
}

/* Keeps the tails that have `least_room`, or that open or close a list. */
static void remove_words(struct ttt__plain *text, const struct ttt__lines *shape, int least_room)
{
    char *to = text->start;
    for (struct ttt__span rest = {text->start, text->end}; rest.at < rest.end;) {
        struct ttt__span line = ttt__take_until(&rest, "\n");
        bool is_caption = has_word(line, shape);
        if (is_caption) {
            line = tail_of(line);
            is_caption = has_word(line, shape) || (room_in(line) < least_room &&
                                                   ttt__count(line, "[") == ttt__count(line, "]"));
        }
        if (is_caption) {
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
            /* The blanks outside it go too, or they could pass for a row of their own. */
            struct ttt__span before = {text.start, bracket}, after = {bracket + 1, text.end};
            ttt__skip_back(&before, opens ? " \t" : "");
            ttt__skip(&after, opens ? "" : " \t");
            overwrite(text, (struct ttt__span){before.end, after.at}, '/');
            depth += opens ? 1 : -1;
        }
    }
}

int ttt__tidy(struct ttt__plain *plain, const struct ttt__lines *shape, struct ttt__writer *why)
{
    struct census census = {.label = -1};
    for (struct ttt__span rest = {plain->start, plain->end}; rest.at < rest.end;
         ttt__skip(&rest, "\n")) {
        struct ttt__span line = ttt__take_until(&rest, "\n");
        remove_markup(*plain, line);
        count_line(&census, line, shape);
    }
    /* The end of a title is no row: either every row has a name, or one name has all the rows. */
    int least_room = census.bare_room < shape->space_count ? shape->space_count : INT_MAX;
    if (shape->rows > 1 && census.named_rows >= shape->rows && census.bare_room <= shape->cols) {
        least_room = shape->cols;
        if (census.misplaced != NULL)
            return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d lacks the next row label",
                               ttt__line_number(*plain, census.misplaced));
    }
    remove_words(plain, shape, least_room);
    remove_quotes(*plain, shape->cols);
    remove_brackets(*plain);
    return TTT_OK;
}
