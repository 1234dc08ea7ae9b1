/* Sorts lines into rows, dividers and captions, as one layout sees them. */
#include "text/board_reader/board_reader.h"

enum { MOST_MISFITS = 16, FIT_OF_A_CELL = 4, LONGEST_LEAD_IN = 32 };
enum { SPARE_BYTES = 64 * 1024, BYTES_PER_CELL = 64 };
/* The orders that row labels may be in, as bits. */
enum { BULLETS = 1, FROM_1 = 2, FROM_0 = 4, DOWN_TO_1 = 8, DOWN_TO_0 = 16 };

static void add_table_line(struct ttt__table *table, int kind)
{
    bool repeats = table->line_count > 0 && table->lines[table->line_count - 1] == kind;
    if (!repeats || (kind != TTT__DIVIDER && kind != TTT__WORDS))
        table->lines[table->line_count++] = (uint8_t)kind;
}

/* The orders that the row labels are still in, if this row comes next. */
static int label_orders(const struct ttt__table *table, const struct ttt__row *row)
{
    int index = table->row_count, left = table->layout.rows - index, label = row->label;
    /* Where a dash is an empty space, one in front is a column and no bullet. */
    bool is_bullet = label == TTT__BULLET && (row->empties & TTT__DASH) == 0;
    int orders = is_bullet * BULLETS | (label == index + 1) * FROM_1 | (label == index) * FROM_0 |
                 (label == left) * DOWN_TO_1 | (label == left - 1 && left > 0) * DOWN_TO_0;
    return index > 0 ? orders & table->label_orders : orders;
}

static bool count_fits(struct ttt__layout layout, int count)
{
    return count >= layout.cols && count <= layout.cols + layout.spare_cells;
}

static bool fits(const struct ttt__table *table, const struct ttt__row *row)
{
    return row->unknown_count == 0 && count_fits(table->layout, row->count) &&
           (table->layout.row_labels == 0 || label_orders(table, row) != 0);
}

/* Says whether a line is letters alone, which no one alphabet has: "Fox", or "Rob". */
static bool is_name(struct ttt__span line)
{
    struct ttt__span word = ttt__trimmed(line, TTT__BLANKS);
    int alphabets = TTT__ALL;
    for (; word.at < word.end && ttt__is_letter(*word.at); word.at++)
        alphabets &= ttt__alphabets_with(*word.at, TTT__ALL);
    return word.at == word.end && alphabets == 0;
}

/* Says whether a line that is no row may be a title, rather than a row with a mistake in it. */
static bool is_title(const struct ttt__table *table, struct ttt__span line,
                     const struct ttt__row *row)
{
    struct ttt__span word = ttt__trimmed(line, TTT__BLANKS ",;"), number = word;
    ttt__take(&number, "V");
    if (table->row_count == 0 && ttt__take_number(&number) >= 0 &&
        ttt__count(number, TTT__DIGITS ")-.:") == ttt__length(number))
        return true; /* a number, a date or a version */
    /* A row with separators and one wrong character is a row with a slip in it. */
    if (table->layout.separator > TTT__BLANK_IS_EMPTY && count_fits(table->layout, row->count) &&
        row->unknown_count > 0 && ttt__length(row->unknown) == 1)
        return false;
    /* Otherwise it has more that is foreign to a board than belongs in one. */
    int balance = ttt__count(line, "B") == 1 ? -1 : 0; /* a lone b may number an exercise */
    for (struct ttt__span rest = line; rest.at < rest.end;)
        if (ttt__take(&rest, "XOB._-012|*" TTT__STONES TTT__BLACK_SQUARE))
            balance++;
        else if (ttt__take_unicode_letter(&rest) || ttt__take(&rest, TTT__DIGITS))
            balance--;
        else
            balance -= ttt__take_character(&rest) > '~';
    return balance <= 0 || is_name(word);
}

static void explain_misfit(struct ttt__writer *why, const struct ttt__table *table,
                           struct ttt__span line, const struct ttt__row *row)
{
    const struct ttt__layout *layout = &table->layout;
    bool is_boxed = layout->separator == '|' && row->has_blank_ends && table->width != layout->cols;
    int count = is_boxed ? ttt__max(row->count - 2, 0) : row->count - row->label_is_apart;
    ttt__skip(&line, TTT__BLANKS);
    bool is_column = ttt__take_any(&line, "C0|C1");
    if (is_column || (layout->row_labels > 0 && label_orders(table, row) == 0)) {
        ttt__write(why, TTT__NOT_THE_NEXT_ROW);
    } else if (row->unknown_count == 0 && count == layout->cols) {
        ttt__write(why, is_name(line) ? "mixes two alphabets"
                                      : "has other separators than the rows above");
    } else if (row->unknown_count == 0) {
        ttt__write(why, "has %d space%p, and this board has ", count);
        ttt__write(why, layout->rows > 1 ? "%d column%p" : "%d", layout->cols);
    } else if (ttt__length(row->unknown) == 0) {
        ttt__write(why, "has a blank among marks that stand side by side");
    } else {
        ttt__write(why, "has ");
        ttt__quote(why, row->unknown);
        ttt__write(why, ", which is not X, O or an empty space");
    }
}

/* Notes the alphabets in which a caption starts with a row, whatever signs lead in its words. */
static void note_row_in_caption(struct ttt__table *table, struct ttt__span line)
{
    int32_t *cells = table->cells + (size_t)table->row_count * (size_t)table->width;
    struct ttt__span start = {line.at + (*line.at == TTT__CAPTION), line.end};
    for (; start.at < start.end && line.end - start.end < LONGEST_LEAD_IN; start.end--) {
        bool is_whole = start.end == line.end || !ttt__is_in(*start.end, TTT__DIGITS TTT__MARKS);
        if (!is_whole || !ttt__has_content(start))
            continue;
        struct ttt__row row = ttt__cut_row(start, table->layout, cells);
        int alphabets = fits(table, &row) ? TTT__ALL : 0;
        for (int i = 0; i < row.count && alphabets != 0; i++)
            alphabets &= cells[i] == ' ' ? TTT__ALL : ttt__alphabets_with(cells[i], TTT__ALL);
        table->noted_row = alphabets != 0 ? line.at : table->noted_row;
        table->noted_alphabets |= alphabets;
    }
}

/* A line that is no row is a caption if it may be one, and otherwise a fault. */
static void add_misfit(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    int cols = table->layout.cols, labels = ttt__count_column_labels(line, table->layout);
    /* Labels for another width show that the board has another shape. */
    bool is_barred = table->layout.row_labels > 0 && table->layout.separator == '|';
    bool is_header = labels > 1 || (labels == 1 && (cols == 1 || is_barred));
    bool is_caption = is_header ? labels == cols : labels >= 0 && is_title(table, line, row);
    table->fit += ttt__min(row->count - row->unknown_count, 2 * cols) -
                  FIT_OF_A_CELL * ttt__min(row->unknown_count, cols);
    table->misfit_count++;
    struct ttt__fault *fault = &table->fault;
    if (is_caption) {
        add_table_line(table, TTT__WORDS);
        if (!is_header && row->unknown_count > 0)
            note_row_in_caption(table, line);
        fault = &table->caption_fault;
        fault->is_set = false;
    }
    struct ttt__writer *why = ttt__fault_at(fault, line, table->row_count + 1);
    if (labels == TTT__OUT_OF_ORDER)
        ttt__write(why, "has column labels out of order");
    else if (is_header && !is_caption)
        ttt__write(why, "labels %d column%p, and this board has %d", labels, cols);
    else if (is_header)
        ttt__write(why, "has column labels where a row should be");
    else
        explain_misfit(why, table, line, row);
}

static void add_row(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    table->fit += FIT_OF_A_CELL * table->layout.cols;
    if (table->row_count == table->layout.rows) {
        struct ttt__writer *why = ttt__fault_at(&table->fault, line, table->row_count + 1);
        ttt__write(why, "is a row too many, as this board has %d", table->layout.rows);
        table->misfit_count++;
        return;
    }
    add_table_line(table, TTT__CELLS);
    table->label_orders = label_orders(table, row);
    table->label_is_boxed |= row->label_is_boxed;
    table->label_is_apart |= row->label_is_apart;
    table->empties |= row->empties;
    table->width = row->count;
    table->rows[table->row_count++] = line;
}

/* Says whether a divider ends in ASCII corners, or else starts and ends just where a row does. */
static bool shows_a_frame(struct ttt__span divider, struct ttt__span row)
{
    struct ttt__span strokes = ttt__trimmed(divider, TTT__BLANKS);
    struct ttt__span bars = ttt__trimmed(row, TTT__BLANKS);
    bool has_corners = ttt__is_in(*strokes.at, "+|") && ttt__is_in(strokes.end[-1], "+|");
    bool is_aligned =
        strokes.at - divider.at == bars.at - row.at && ttt__length(strokes) == ttt__length(bars);
    return is_aligned || (has_corners && ttt__count(strokes, TTT__STROKE) == 0);
}

/* Adds a line of blanks and strokes alone, and says whether it may be a row. */
static bool add_drawing(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    int drawn = row->empties & ~TTT__BLANK, strokes = row->count - row->blank_count;
    bool is_underline = table->layout.awaits_underline && drawn == TTT__DASH &&
                        row->has_blank_ends && table->row_count <= 1 &&
                        (table->line_count > 0 || table->header_is_past);
    bool has_corners = (drawn & TTT__PLUS) != 0 && drawn != TTT__PLUS;
    bool may_be_row = fits(table, row) && table->layout.row_labels == 0 && !is_underline &&
                      !has_corners && (drawn == 0 || strokes == table->layout.cols);
    table->layout.awaits_underline &= !is_underline;
    if (may_be_row) {
        add_table_line(table, drawn != 0 ? drawn : TTT__BLANK);
    } else if (ttt__count(line, "-_=" TTT__STROKE) > 0) {
        add_table_line(table, TTT__DIVIDER);
        table->last_divider = line;
    }
    return may_be_row;
}

/* Says whether the line is a row, or may be one. */
static bool sort_line(struct ttt__table *table, struct ttt__span line)
{
    const struct ttt__layout *layout = &table->layout;
    int32_t *cells = table->cells + (size_t)table->row_count * (size_t)table->width;
    if (*line.at == TTT__CAPTION) {
        add_table_line(table, TTT__WORDS);
        note_row_in_caption(table, line);
        if (table->row_count > 0)
            ttt__write(ttt__fault_at(&table->caption_fault, line, 0),
                       "has words where a row should be");
        return false;
    }
    /* Column labels stand above the board, below it, or both. Below it alone they need a 3, since
     * "0 1 2" could be a row too many. */
    bool is_footer = table->row_count > 0 && ttt__has(line, '3');
    bool may_label = is_footer || table->row_count == (table->header_is_past ? layout->rows : 0);
    if (layout->has_header && may_label &&
        ttt__count_column_labels(line, *layout) == layout->cols) {
        if (is_footer && table->row_count < layout->rows)
            add_table_line(table, TTT__WORDS);
        table->header_is_past = true;
        return false;
    }
    struct ttt__row row = ttt__cut_row(line, *layout, cells);
    bool is_row = fits(table, &row) && (table->row_count == 0 || row.count == table->width) &&
                  (layout->row_labels > 0 || !is_name(line));
    if (!ttt__has_content(line))
        is_row = add_drawing(table, line, &row);
    else if (is_row)
        add_row(table, line, &row);
    else
        add_misfit(table, line, &row);
    if (is_row && layout->separator == '|') {
        table->last_row = line;
        table->fills_frame |= !row.has_blank_ends || row.count == layout->cols + 2;
    }
    /* The first line may have lost its indentation, so a row that stands there shows nothing. */
    if (table->line_count > 2 && table->last_divider.at != NULL && table->last_row.at != NULL)
        table->is_framed |= shows_a_frame(table->last_divider, table->last_row);
    return is_row;
}

bool ttt__sort_lines(struct ttt__table *table, struct ttt__span text)
{
    const char breaks[] = {'\n', '/', table->layout.row_break, '\0'};
    /* Only rows earn more reading, so that the many layouts that do not fit give up early. */
    int row_bytes = BYTES_PER_CELL * table->layout.cols, allowance = SPARE_BYTES + row_bytes;
    while (text.at < text.end && table->misfit_count < MOST_MISFITS) {
        struct ttt__span ahead = {text.at, text.at + ttt__min(ttt__length(text), allowance)};
        struct ttt__span line = ttt__take_until(&ahead, *text.at == TTT__CAPTION ? "\n" : breaks);
        allowance -= ttt__length(line) + 1;
        if (allowance <= 0 || table->line_count == table->most_lines) {
            ttt__write(ttt__fault_at(&table->fault, line, 0),
                       "goes far beyond a board of this size");
            break;
        }
        text.at = line.end;
        table->shares_lines |= ttt__take(&text, breaks) && line.at < line.end && *line.end != '\n';
        if (line.at < line.end && sort_line(table, line))
            allowance = ttt__min(allowance, ttt__length(text)) + row_bytes;
    }
    if (table->is_framed && !table->fills_frame)
        ttt__write(ttt__fault_at(&table->fault, table->last_row, 0),
                   "has too few spaces in its frame for %d column%p", table->layout.cols);
    if (table->misfit_count == MOST_MISFITS && !table->fault.is_set)
        table->fault = table->caption_fault;
    return !table->fault.is_set;
}
