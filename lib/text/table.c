#include "text/table.h"

enum { MOST_MISFITS = 16, MOST_QUOTED = 8, FIT_OF_A_ROW = 4 };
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

/* Says whether a line that is no row was meant as one, and so must not pass for a title. */
static bool resembles_a_row(struct ttt__span line, const struct ttt__layout *layout,
                            const struct ttt__row *row)
{
    struct ttt__span unknown = row->unknown;
    ttt__skip(&unknown, TTT__BLANKS);
    ttt__skip_back(&unknown, TTT__BLANKS);
    if (layout->separator > TTT__BLANK_IS_EMPTY && count_fits(layout, row->count) &&
        ttt__length(unknown) == 1)
        return true;
    int cells = ttt__count(line, "XOB._-012"), others = 0;
    for (const char *c = line.at; c < line.end; c++)
        others += ttt__is_letter(*c) || ttt__is_digit(*c) || *c == TTT__FOREIGN;
    others -= ttt__count(line, "XOB012");
    /* A date is made of the same characters, but has no mark and is too long. */
    return cells + ttt__count(line, "|") > others &&
           (ttt__count(line, "XO") > 0 || cells + others <= 2 * layout->cols);
}

static void explain_misfit(struct ttt__writer *why, const struct ttt__table *table,
                           const struct ttt__row *row)
{
    struct ttt__span unknown = row->unknown;
    ttt__skip(&unknown, TTT__BLANKS);
    ttt__skip_back(&unknown, TTT__BLANKS);
    int cols = table->layout.cols, count = row->count - row->label_is_apart;
    if (table->layout.row_labels > 0 && label_orders(table, row) == 0) {
        ttt__write(why, "lacks the next row label");
    } else if (row->unknown_count == 0) {
        /* Bars at both ends are a box, and hold no space. */
        if (table->layout.separator == '|' && table->width == cols + 2)
            count = row->count - 2;
        ttt__write(why, "has %d space%s, and ", count, count == 1 ? "" : "s");
        if (count_fits(&table->layout, row->count) && count == cols)
            ttt__write(why, "other separators than the rows above");
        else
            ttt__write(why, "this board has %d%s", cols,
                       table->layout.rows == 1 ? ""
                       : cols == 1             ? " column"
                                               : " columns");
    } else if (unknown.at == unknown.end) {
        ttt__write(why, "has a blank among marks that stand side by side");
    } else if (ttt__count(unknown, "\x7f\t\v\x01") > 0 || ttt__length(unknown) > MOST_QUOTED) {
        ttt__write(why, "has something that is not X, O or an empty space");
    } else {
        ttt__write(why, "has '");
        while (unknown.at < unknown.end)
            ttt__write_char(why, *unknown.at++);
        ttt__write(why, "', which is not X, O or an empty space");
    }
}

/* A line that is no row is a caption if it may be one, and otherwise a fault. */
static void add_misfit(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    int cols = table->layout.cols, labels = ttt__count_column_labels(line, &table->layout);
    bool passes = labels == 0 ? !resembles_a_row(line, &table->layout, row) : labels == cols;
    table->misfit_count++;
    if (passes) {
        add_line(table, TTT__LINE_CAPTION);
        table->passed.predicate[0] = '\0';
    }
    struct ttt__writer why =
        ttt__start_fault(passes ? &table->passed : &table->fault, line, table->row_count + 1);
    if (labels > 0 && (row->unknown_count > 0 || table->layout.row_labels > 0 || passes))
        ttt__write(&why, "labels %d column%s, and this board has %d", labels,
                   labels == 1 ? "" : "s", cols);
    else
        explain_misfit(&why, table, row);
}

static void add_row(struct ttt__table *table, struct ttt__span line, const struct ttt__row *row)
{
    table->fit += FIT_OF_A_ROW * table->layout.cols;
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

static void sort_line(struct ttt__table *table, struct ttt__span line)
{
    const struct ttt__layout *layout = &table->layout;
    if (*line.at == TTT__CAPTION) {
        add_line(table, TTT__LINE_CAPTION);
        if (table->row_count > 0) {
            struct ttt__writer why = ttt__start_fault(&table->passed, line, 0);
            ttt__write(&why, "has words where a row should be");
        }
        return;
    }
    /* Column labels stand above the board, and may stand below it again. */
    if (layout->has_header && table->row_count == (table->header_is_past ? layout->rows : 0) &&
        ttt__count_column_labels(line, layout) == layout->cols) {
        table->header_is_past = true;
        return;
    }

    int32_t *cells = table->cells + (size_t)table->row_count * (size_t)table->width;
    struct ttt__row row = ttt__cut_row(line, layout, cells);
    bool fits = row.unknown_count == 0 && count_fits(layout, row.count) &&
                (layout->row_labels == 0 || label_orders(table, &row) != 0);
    if (!ttt__has_content(line)) {
        /* A box's blank ends are no part of what fills it. */
        int filler = row.kinds & TTT__CELL_DASH         ? TTT__CELL_DASH
                     : row.kinds & TTT__CELL_UNDERSCORE ? TTT__CELL_UNDERSCORE
                                                        : TTT__CELL_BLANK;
        if (fits && layout->row_labels == 0)
            add_line(table, filler);
        else if (ttt__count(line, "-_=") > 0)
            add_line(table, TTT__LINE_DIVIDER);
    } else if (fits && (table->row_count == 0 || row.count == table->width)) {
        add_row(table, line, &row);
    } else {
        table->fit += ttt__min(row.count - row.unknown_count, 2 * layout->cols);
        add_misfit(table, line, &row);
    }
}

bool ttt__fill_table(struct ttt__table *table, struct ttt__span text)
{
    const char breaks[] = {'\n', '/', table->layout.row_break, '\0'};
    while (ttt__skip(&text, breaks), text.at < text.end) {
        struct ttt__span line = ttt__take_until(&text, breaks);
        if (table->line_count == ttt__most_lines(table->layout.rows) ||
            table->misfit_count == MOST_MISFITS) {
            if (table->misfit_count == MOST_MISFITS && table->fault.predicate[0] == '\0')
                table->fault = table->passed;
            struct ttt__writer why = ttt__start_fault(&table->fault, line, 0);
            ttt__write(&why, "is far past the end of a board of this size");
            break;
        }
        sort_line(table, line);
    }
    return table->fault.predicate[0] == '\0';
}
