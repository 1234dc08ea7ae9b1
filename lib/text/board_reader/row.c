#include "text/board_reader/row.h"

#include <string.h>

#define SEPARATORS "|,;"

static bool is_side_by_side(const struct ttt__layout *layout)
{
    return layout->separator == TTT__SIDE_BY_SIDE || layout->separator == TTT__BLANK_IS_EMPTY;
}

/* Takes a number, which may be written as R1 or C1, or else letters. */
static int take_label(struct ttt__span *line)
{
    if (ttt__length(*line) > 1 && ttt__is_digit(line->at[1]))
        ttt__take(line, "RC");
    int number = ttt__take_number(line);
    return number >= 0 ? number : ttt__take_letters(line);
}

static void cut_labels(struct ttt__span *line, const struct ttt__layout *layout,
                       struct ttt__row *row)
{
    struct ttt__span rest = *line;
    ttt__skip(&rest, TTT__BLANKS);
    row->label_is_boxed = ttt__take(&rest, "|");
    ttt__skip(&rest, TTT__BLANKS SEPARATORS);
    const char *name = rest.at;
    /* Letters may touch the marks, so they end where the row must begin. */
    struct ttt__span front =
        layout->separator == TTT__SIDE_BY_SIDE ? ttt__trimmed(rest, TTT__BLANKS) : rest;
    if (is_side_by_side(layout) && ttt__length(front) > layout->cols && !ttt__is_digit(*name))
        front.end -= layout->cols;
    int label = ttt__take_word(&front, "- ") ? TTT__BULLET : take_label(&front);
    rest.at = front.at;
    size_t length = (size_t)(rest.at - name);

    if (layout->row_labels == 2) {
        ttt__skip_back(&rest, TTT__BLANKS SEPARATORS);
        if ((size_t)ttt__length(rest) <= length || memcmp(rest.end - length, name, length) != 0)
            return;
        rest.end -= length;
    }
    if (label == TTT__NO_LABEL)
        return;
    bool is_punctuated =
        label == TTT__BULLET || ttt__take_word(&rest, ". ") || ttt__take_word(&rest, ": ");
    if (!is_punctuated) {
        ttt__take(&rest, ":)");
        ttt__take(&rest, " ");
    }
    row->label = label;
    row->label_is_apart = !is_punctuated && layout->separator != ' ' && rest.at < rest.end &&
                          *rest.at == layout->separator;
    *line = rest;
}

/* Gives 0 for what is no cell. */
static int cell_of(struct ttt__span field, const struct ttt__layout *layout)
{
    if (layout->separator == TTT__BLANK_IS_EMPTY && !ttt__is_in(*field.at, "XO "))
        return 0;
    if (layout->separator == TTT__SIDE_BY_SIDE && ttt__is_in(*field.at, TTT__BLANKS))
        return 0;
    field = ttt__trimmed(field, TTT__BLANKS);
    if (field.at == field.end)
        return TTT__CELL_BLANK;
    /* Some draw the dividers on the rows themselves: _X_|___|_O_ */
    if (layout->separator == '|' || ttt__length(field) == 1)
        field = ttt__trimmed(field, "_");
    if (field.at == field.end)
        return TTT__CELL_UNDERSCORE;

    int number = ttt__take_number(&field);
    if (number >= 0) {
        if (ttt__take(&field, ".")) /* arrays of floats print 1. or 1.0 */
            ttt__skip(&field, "0");
        return field.at == field.end ? TTT__CELL_NUMBER + number * TTT__CELL_UNIT : 0;
    }
    switch (ttt__length(field) == 1 ? *field.at : '?') {
    case 'X':
        return TTT__CELL_X;
    case 'O':
        return TTT__CELL_O;
    case '-':
        return TTT__CELL_DASH;
    case '.':
    case 'B':
        return TTT__CELL_DOT;
    default:
        return 0;
    }
}

/* Where a bar or a comma parts no cells, one at the end of a row is a frame or punctuation. */
static struct ttt__span without_frame(struct ttt__span line, const struct ttt__layout *layout)
{
    struct ttt__span inside = ttt__trimmed(line, TTT__BLANKS);
    bool is_framed = ttt__take(&inside, "|");
    ttt__skip_back(&inside, SEPARATORS);
    if (layout->separator == TTT__BLANK_IS_EMPTY)
        return is_framed ? inside : line;
    return ttt__trimmed(inside, TTT__BLANKS);
}

/* Says whether a frame holds just the row's cells with a blank around each, as "| X O   |" does. */
static bool is_spaced_out(struct ttt__span whole, struct ttt__span line, int cols)
{
    bool is_spaced =
        line.at > whole.at && line.end < whole.end && ttt__length(line) == 2 * cols + 1;
    for (int i = 0; is_spaced && i < ttt__length(line); i += 2)
        is_spaced = line.at[i] == ' ';
    return is_spaced;
}

/* Takes a field and the separator after it, and says whether another field follows. */
static bool take_field(struct ttt__span *line, const struct ttt__layout *layout,
                       struct ttt__span *field)
{
    if (is_side_by_side(layout)) {
        *field = (struct ttt__span){line->at, line->at + 1};
        line->at++;
    } else if (layout->separator == ' ') {
        *field = ttt__take_until(line, TTT__BLANKS);
        ttt__skip(line, TTT__BLANKS);
    } else {
        const char separator[] = {layout->separator, '\0'};
        *field = ttt__take_until(line, separator);
        return ttt__take(line, separator);
    }
    return line->at < line->end;
}

struct ttt__row ttt__cut_row(struct ttt__span line, const struct ttt__layout *layout,
                             int32_t *cells)
{
    struct ttt__row row = {.label = TTT__NO_LABEL};
    if (layout->row_labels > 0)
        cut_labels(&line, layout, &row);
    struct ttt__span whole = line;
    if (is_side_by_side(layout) || layout->separator == ' ')
        line = without_frame(line, layout);
    int gap = layout->separator == TTT__BLANK_IS_EMPTY && is_spaced_out(whole, line, layout->cols);
    line.end -= gap;

    for (bool more = line.at < line.end; more; row.count++) {
        struct ttt__span field;
        line.at += gap;
        more = take_field(&line, layout, &field);
        int cell = cell_of(field, layout);
        row.kinds |= cell % TTT__CELL_UNIT;
        row.blank_count += cell == TTT__CELL_BLANK;
        if (cell == 0 && row.unknown_count++ == 0)
            row.unknown = ttt__trimmed(field, TTT__BLANKS);
        if (row.count < layout->cols + layout->spare_cells)
            cells[row.count] = cell;
        row.has_blank_ends = cell == TTT__CELL_BLANK && cells[0] == TTT__CELL_BLANK;
    }
    return row;
}

int ttt__count_column_labels(struct ttt__span line, const struct ttt__layout *layout)
{
    int count = 0, lowest = TTT__HUGE, highest = 0;
    bool is_in_order = true, is_numbering = ttt__count(line, ".-") > 0;
    for (int next = 1; line.at < line.end; line.at++) {
        struct ttt__span token = {line.at, is_side_by_side(layout) ? line.at + 1 : line.end};
        int label = take_label(&token);
        if (label < 0)
            continue;
        bool is_letter = ttt__is_letter(token.at[-1]);
        /* Numbers may start at 0 or show only their last digit. Go boards have no column I. */
        if (label != next && (is_letter ? next != 9 || label != 10
                                        : label != next % 10 && (count > 0 || label != 0)))
            is_in_order = false;
        lowest = ttt__min(lowest, label);
        highest = ttt__max(highest, label);
        next = label + 1;
        count++;
        line.at = token.at - 1;
    }
    if (is_in_order)
        return count;
    bool is_shuffled = count == layout->cols && lowest <= 1 && highest - lowest == count - 1;
    return is_shuffled && !is_numbering ? TTT__OUT_OF_ORDER : 0;
}
