/* Cuts one line into its label and its cells. */
#include "text/board_reader/board_reader.h"

#define SEPARATORS "|,;"

static bool is_side_by_side(char separator)
{
    return separator == TTT__SIDE_BY_SIDE || separator == TTT__BLANK_IS_EMPTY;
}

/* Takes a number, which may have a prefix as R1 and C1 have, or else letters. */
static int take_label(struct ttt__span *line, const char *prefix)
{
    if (ttt__length(*line) > 1 && ttt__is_digit(line->at[1]))
        ttt__take(line, prefix);
    int number = ttt__take_number(line);
    return number >= 0 ? number : ttt__take_letters(line);
}

static void cut_labels(struct ttt__span *line, struct ttt__layout layout, struct ttt__row *row)
{
    struct ttt__span rest = *line;
    ttt__skip(&rest, TTT__BLANKS);
    row->label_is_boxed = ttt__take(&rest, "|");
    ttt__skip(&rest, TTT__BLANKS SEPARATORS);
    const char *name = rest.at;
    /* Letters may touch the marks, so they end where the row must begin. */
    struct ttt__span front =
        layout.separator == TTT__SIDE_BY_SIDE ? ttt__trimmed(rest, TTT__BLANKS) : rest;
    bool has_room = is_side_by_side(layout.separator) && ttt__length(front) > layout.cols;
    if (has_room && !ttt__is_digit(*name))
        front.end -= layout.cols;
    int label = ttt__take_string(&front, "- ") ? TTT__BULLET : take_label(&front, "R");
    rest.at = front.at;
    size_t length = (size_t)(rest.at - name);
    if (label == TTT__NO_LABEL)
        return;
    if (layout.row_labels == 2) {
        ttt__skip_back(&rest, TTT__BLANKS SEPARATORS);
        if ((size_t)ttt__length(rest) <= length || memcmp(rest.end - length, name, length) != 0)
            return;
        rest.end -= length;
    }
    bool is_punctuated = label == TTT__BULLET || ttt__take_any(&rest, ". |: |.[");
    if (!is_punctuated)
        ttt__take_any(&rest, ") |)|:| ");
    row->label = label;
    row->label_is_apart = !is_punctuated && !ttt__is_in(layout.separator, " -") &&
                          rest.at < rest.end && *rest.at == layout.separator;
    *line = rest;
}

static int cell_in_field(struct ttt__span field, char separator)
{
    if (separator == TTT__BLANK_IS_EMPTY && !ttt__next_is(field, " " TTT__MARKS))
        return 0;
    if (separator == TTT__SIDE_BY_SIDE && ttt__next_is(field, TTT__BLANKS))
        return 0;
    if (separator == '-' && !ttt__next_is(field, "+" TTT__MARKS)) /* a dash may be a sign */
        return 0;
    field = ttt__trimmed(field, TTT__BLANKS TTT__BRACKETS);
    if (field.at == field.end)
        return ' ';
    /* Some draw the dividers on the rows themselves: _X_|___|_O_ */
    field = ttt__trimmed(field, separator == '|' ? "_" : "");
    return field.at == field.end ? '_' : ttt__cell_of(field);
}

/* Takes a field and what parts it from the next, and says whether another field follows. */
static bool take_field(struct ttt__span *line, char separator, struct ttt__span *field)
{
    const char *gaps = separator == ' '   ? TTT__BLANKS TTT__BRACKETS
                       : separator == '-' ? TTT__BLANKS TTT__BRACKETS TTT__STROKE "-"
                                          : TTT__BRACKETS;
    if (ttt__is_in(separator, "|" TTT__SHEET_SEPARATORS)) {
        *field = ttt__take_until(line, (char[]){separator, '\0'});
        return ttt__take(line, (char[]){separator, '\0'});
    }
    ttt__skip(line, gaps);
    field->at = line->at;
    if (is_side_by_side(separator) && line->at < line->end)
        ttt__take_character(line);
    else
        ttt__take_until(line, gaps);
    field->end = line->at;
    ttt__skip(line, gaps);
    return line->at < line->end;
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

struct ttt__row ttt__cut_row(struct ttt__span line, struct ttt__layout layout, int32_t *cells)
{
    struct ttt__row row = {.label = TTT__NO_LABEL};
    if (layout.row_labels > 0)
        cut_labels(&line, layout, &row);
    /* Where a bar or a comma parts no cells, one at the end of a row is a frame or punctuation. */
    struct ttt__span whole = line, inside = ttt__trimmed(line, TTT__BLANKS), field;
    bool is_framed = ttt__take(&inside, "|"), has_blanks = layout.separator == TTT__BLANK_IS_EMPTY;
    ttt__skip_back(&inside, SEPARATORS);
    if (has_blanks)
        line = is_framed ? inside : line;
    else if (!ttt__is_in(layout.separator, "|" TTT__SHEET_SEPARATORS))
        line = ttt__trimmed(inside, TTT__BLANKS);
    int gap = has_blanks && is_spaced_out(whole, line, layout.cols);
    line.end -= gap;

    for (bool more = line.at < line.end; more; row.count++) {
        line.at += gap;
        more = take_field(&line, layout.separator, &field);
        int cell = cell_in_field(field, layout.separator);
        row.empties |= ttt__empty_kind(cell);
        row.blank_count += cell == ' ';
        if (cell == 0 && row.unknown_count++ == 0)
            row.unknown = ttt__trimmed(field, TTT__BLANKS);
        if (row.count < layout.cols + layout.spare_cells)
            cells[row.count] = cell;
        row.has_blank_ends = cell == ' ' && cells[0] == ' ';
    }
    return row;
}

static bool is_next_label(int label, int expected, bool is_letter, bool is_first)
{
    bool skips_i = is_letter && expected == 9 && label == 10; /* as Go boards do */
    bool starts_at_0 = is_first && label == 0;
    bool shows_last_digit = !is_letter && label == expected % 10;
    return label == expected || skips_i || starts_at_0 || shows_last_digit;
}

int ttt__count_column_labels(struct ttt__span line, struct ttt__layout layout)
{
    int count = 0, lowest = TTT__HUGE, highest = 0;
    bool is_in_order = true, is_numbering = ttt__count(line, ".-") > 0;
    for (int expected = 1; line.at < line.end; line.at++) {
        struct ttt__span token = {line.at,
                                  is_side_by_side(layout.separator) ? line.at + 1 : line.end};
        int label = take_label(&token, "C");
        if (label < 0)
            continue;
        is_in_order &= is_next_label(label, expected, ttt__is_letter(token.at[-1]), count == 0);
        lowest = ttt__min(lowest, label);
        highest = ttt__max(highest, label);
        expected = label + 1;
        count++;
        line.at = token.at - 1;
    }
    bool is_shuffled = count == layout.cols && lowest <= 1 && highest - lowest == count - 1;
    if (is_in_order)
        return count;
    return is_shuffled && !is_numbering ? TTT__OUT_OF_ORDER : 0;
}
