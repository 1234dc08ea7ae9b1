#include "text/board_reader/table.h"

#include <string.h>

enum { MOST_MISFITS = 16, MOST_QUOTED = 8, FIT_OF_A_CELL = 4 };
enum { SPARE_BYTES = 64 * 1024, BYTES_PER_CELL = 64 };
enum { BULLETS = 1, FROM_1 = 2, FROM_0 = 4, DOWN_TO_1 = 8, DOWN_TO_0 = 16 };

struct ttt__writer ttt__start_fault(struct ttt__fault *fault, struct ttt__span line, int row)
{
    if (fault->predicate[0] != '\0')
        return (struct ttt__writer){0};
    fault->line = line;
    fault->row = row;
    return ttt__writer_over(fault->predicate, sizeof fault->predicate);
}

static void add_line(struct ttt__table *table, int kind)
{
    bool repeats = table->line_count > 0 && table->lines[table->line_count - 1] == kind;
    if (!repeats || (kind != TTT__LINE_DIVIDER && kind != TTT__LINE_CAPTION))
        table->lines[table->line_count++] = (uint8_t)kind;
}

/* The orders that the row labels are still in, if this row comes next. */
static int label_orders(const struct ttt__table *table, const struct ttt__row *row)
{
    int index = table->row_count, left = table->layout.rows - index, label = row->label;
    /* Where a dash is an empty space, one in front is a column and no bullet. */
    bool is_bullet = label == TTT__BULLET && (row->kinds & TTT__CELL_DASH) == 0;
    int orders = is_bullet * BULLETS | (label == index + 1) * FROM_1 | (label == index) * FROM_0 |
                 (label == left) * DOWN_TO_1 | (label == left - 1 && left > 0) * DOWN_TO_0;
    return index > 0 ? orders & table->label_orders : orders;
}

static bool count_fits(const struct ttt__layout *layout, int count)
{
    return count >= layout->cols && count <= layout->cols + layout->spare_cells;
}

static bool fits(const struct ttt__table *table, const struct ttt__row *row)
{
    return row->unknown_count == 0 && count_fits(&table->layout, row->count) &&
           (table->layout.row_labels == 0 || label_orders(table, row) != 0);
}

/* Says whether a line is just a number, a date or a version. */
static bool is_numbering(struct ttt__span line)
{
    line = ttt__trimmed(line, TTT__BLANKS ",;");
    ttt__take(&line, "V");
    return ttt__take_number(&line) >= 0 && ttt__count(line, "0123456789)-.:") == ttt__length(line);
}

/* Says whether a line that is no row was meant as one, and so must not pass for a title. */
static bool resembles_a_row(const struct ttt__table *table, struct ttt__span line,
                            const struct ttt__row *row)
{
    if (table->layout.separator > TTT__BLANK_IS_EMPTY && count_fits(&table->layout, row->count) &&
        ttt__length(row->unknown) == 1)
        return true;
    int balance = ttt__count(line, "B") == 1 ? -1 : 0; /* a lone b may number an exercise */
    for (const char *c = line.at; c < line.end; c++)
        if (ttt__is_in(*c, "XOB._-012|"))
            balance++;
        else if (ttt__is_letter(*c) || ttt__is_digit(*c) || *c == TTT__FOREIGN)
            balance--;
    return balance > 0;
}

static bool can_be_quoted(struct ttt__span text)
{
    for (const char *c = text.at; c < text.end; c++)
        if (*c < ' ' || *c > '~')
            return false;
    return ttt__length(text) <= MOST_QUOTED;
}

static void explain_misfit(struct ttt__writer *why, const struct ttt__table *table,
                           const struct ttt__row *row)
{
    const struct ttt__layout *layout = &table->layout;
    bool is_boxed = layout->separator == '|' && row->has_blank_ends && table->width != layout->cols;
    int count = is_boxed ? ttt__max(row->count - 2, 0) : row->count - row->label_is_apart;
    int length = ttt__length(row->unknown);
    if (layout->row_labels > 0 && label_orders(table, row) == 0) {
        ttt__write(why, "lacks the next row label");
    } else if (row->unknown_count == 0 && count == layout->cols) {
        ttt__write(why, "has other separators than the rows above");
    } else if (row->unknown_count == 0) {
        ttt__write(why, "has %d space%p, and this board has ", count);
        ttt__write(why, layout->rows > 1 ? "%d column%p" : "%d", layout->cols);
    } else if (length == 0) {
        ttt__write(why, "has a blank among marks that stand side by side");
    } else if (!can_be_quoted(row->unknown)) {
        ttt__write(why, "has something that is not X, O or an empty space");
    } else {
        char quoted[MOST_QUOTED + 1] = {0};
        memcpy(quoted, row->unknown.at, (size_t)length);
        ttt__write(why, "has '%s', which is not X, O or an empty space", quoted);
    }
}

/* A line that is no row is a caption if it may be one, and otherwise a fault. */
static void add_misfit(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    int cols = table->layout.cols, labels = ttt__count_column_labels(line, &table->layout);
    /* Labels for another width show that the board has another shape. */
    bool is_barred = table->layout.row_labels > 0 && table->layout.separator == '|';
    bool is_header = labels > 1 || (labels == 1 && (cols == 1 || is_barred));
    bool is_title =
        (table->row_count == 0 && is_numbering(line)) || !resembles_a_row(table, line, row);
    bool passes = is_header ? labels == cols : is_title && labels != TTT__OUT_OF_ORDER;
    table->fit += ttt__min(row->count - row->unknown_count, 2 * cols) -
                  FIT_OF_A_CELL * ttt__min(row->unknown_count, cols);
    table->misfit_count++;
    if (passes) {
        add_line(table, TTT__LINE_CAPTION);
        table->passed.predicate[0] = '\0';
    }
    struct ttt__writer why =
        ttt__start_fault(passes ? &table->passed : &table->fault, line, table->row_count + 1);
    if (labels == TTT__OUT_OF_ORDER)
        ttt__write(&why, "has column labels out of order");
    else if (is_header && !passes)
        ttt__write(&why, "labels %d column%p, and this board has %d", labels, cols);
    else if (is_header)
        ttt__write(&why, "has column labels where a row should be");
    else
        explain_misfit(&why, table, row);
}

static void add_row(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    table->fit += FIT_OF_A_CELL * table->layout.cols;
    if (table->row_count == table->layout.rows) {
        struct ttt__writer why = ttt__start_fault(&table->fault, line, table->row_count + 1);
        ttt__write(&why, "is a row too many, as this board has %d", table->layout.rows);
        table->misfit_count++;
        return;
    }
    add_line(table, TTT__LINE_ROW);
    table->label_orders = label_orders(table, row);
    table->label_is_boxed |= row->label_is_boxed;
    table->label_is_apart |= row->label_is_apart;
    table->kinds |= row->kinds;
    table->width = row->count;
    table->rows[table->row_count++] = line;
}

/* Says whether a divider ends in corners, or else starts and ends just where a row does. */
static bool shows_a_frame(struct ttt__span divider, struct ttt__span row)
{
    if (divider.at == NULL || row.at == NULL)
        return false;
    struct ttt__span strokes = ttt__trimmed(divider, TTT__BLANKS);
    struct ttt__span bars = ttt__trimmed(row, TTT__BLANKS);
    return (ttt__is_in(*strokes.at, "+|") && ttt__is_in(strokes.end[-1], "+|")) ||
           (strokes.at - divider.at == bars.at - row.at &&
            ttt__length(strokes) == ttt__length(bars));
}

/* Adds a line of blanks and strokes alone, and says whether it may be a row. */
static bool add_drawing(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    int drawn = row->kinds & (TTT__CELL_DASH | TTT__CELL_UNDERSCORE);
    bool may_be_row = fits(table, row) && table->layout.row_labels == 0 &&
                      (drawn == 0 || row->count - row->blank_count == table->layout.cols);
    if (may_be_row) {
        add_line(table, drawn != 0 ? drawn : TTT__CELL_BLANK);
    } else if (ttt__count(line, "-_=") > 0) {
        add_line(table, TTT__LINE_DIVIDER);
        table->last_divider = line;
    }
    return may_be_row;
}

/* Says whether the line is a row, or may be one. */
static bool sort_line(struct ttt__table *table, struct ttt__span line)
{
    const struct ttt__layout *layout = &table->layout;
    if (*line.at == TTT__CAPTION) {
        add_line(table, TTT__LINE_CAPTION);
        if (table->row_count > 0) {
            struct ttt__writer why = ttt__start_fault(&table->passed, line, 0);
            ttt__write(&why, "has words where a row should be");
        }
        return false;
    }
    /* Column labels stand above the board, and may stand below it again. */
    if (layout->has_header && table->row_count == (table->header_is_past ? layout->rows : 0) &&
        ttt__count_column_labels(line, layout) == layout->cols) {
        table->header_is_past = true;
        return false;
    }

    int32_t *cells = table->cells + (size_t)table->row_count * (size_t)table->width;
    struct ttt__row row = ttt__cut_row(line, layout, cells);
    bool is_row = fits(table, &row) && (table->row_count == 0 || row.count == table->width);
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
    table->is_framed |=
        table->line_count > 2 && shows_a_frame(table->last_divider, table->last_row);
    return is_row;
}

bool ttt__fill_table(struct ttt__table *table, struct ttt__span text)
{
    const char breaks[] = {'\n', '/', table->layout.row_break, '\0'};
    /* Only rows earn more reading, so that the many layouts that do not fit give up early. */
    int row_bytes = BYTES_PER_CELL * table->layout.cols, allowance = SPARE_BYTES + row_bytes;
    while (text.at < text.end && table->misfit_count < MOST_MISFITS) {
        struct ttt__span ahead = {text.at, text.at + ttt__min(ttt__length(text), allowance)};
        struct ttt__span line = ttt__take_until(&ahead, breaks);
        allowance -= ttt__length(line) + 1;
        if (allowance <= 0 || table->line_count == ttt__most_lines(table->layout.rows)) {
            struct ttt__writer why = ttt__start_fault(&table->fault, line, 0);
            ttt__write(&why, "goes far beyond a board of this size");
            break;
        }
        text.at = line.end;
        table->shares_lines |= ttt__take(&text, breaks) && line.at < line.end && *line.end != '\n';
        if (line.at < line.end && sort_line(table, line))
            allowance = ttt__min(allowance, ttt__length(text)) + row_bytes;
    }
    if (table->is_framed && !table->fills_frame) {
        struct ttt__writer why = ttt__start_fault(&table->fault, table->last_row, 0);
        ttt__write(&why, "has too few spaces in its frame, as this board has %d column%p",
                   table->layout.cols);
    }
    if (table->misfit_count == MOST_MISFITS && table->fault.predicate[0] == '\0')
        table->fault = table->passed;
    return table->fault.predicate[0] == '\0';
}
