#include "text/board_reader/readings.h"

#include "text/board_text.h"
#include <string.h>
#include <ttt/text.h>

/* A board keeps to one of these ways to tell marks from empty spaces. */
enum alphabet { LETTERS, INDICES, DIGITS, INDICES_FROM_1, DIGITS_AND_EMPTIES, ALPHABETS };

/* The last two alphabets are rarer, and give way where a text also reads in one of the others. */
enum { RARE = 1, COMMON, WRITTEN_BY_US };

/* Rows may have a divider and two lines of padding between them. */
enum { LONGEST_STEP = 4 };

/* Among the lines of the kinds in `counted`, the rows are first, first + step and so on. */
struct window {
    int counted, first, step;
    int left; /* the cell of each row that holds the first column */
};

/* Gives -1 for a cell that the alphabet does not have. */
static int mark_of(int cell, int space, enum alphabet alphabet)
{
    bool is_digits = alphabet == DIGITS || alphabet == DIGITS_AND_EMPTIES;
    if (cell == TTT__CELL_X || cell == TTT__CELL_O)
        return is_digits ? -1 : cell;
    if ((cell & TTT__CELL_NUMBER) == 0)
        return alphabet == LETTERS || alphabet == DIGITS_AND_EMPTIES ? TTT_EMPTY : -1;
    int number = cell / TTT__CELL_UNIT;
    if (is_digits) /* beside other empty spaces, a zero could be a mistyped O */
        return number <= TTT_O && (number > 0 || alphabet == DIGITS) ? number : -1;
    return alphabet != LETTERS && number == space + (alphabet == INDICES_FROM_1) ? TTT_EMPTY : -1;
}

/* Only a board of two or three spaces shows indices that could all be marks. */
static bool is_written_by_us(const struct ttt__readings *readings)
{
    char ours[64];
    struct ttt__writer writer = ttt__writer_over(ours, sizeof ours);
    if (readings->shape->space_count > 3)
        return false;
    ttt__draw(&writer, readings->shape, readings->scratch, TTT_STYLE_INDEXED);
    struct ttt__span rest = readings->text;
    const char ignored[] = {' ', '\t', '\n', '/', TTT__CAPTION, '\0'};
    for (const char *c = ours; ttt__skip(&rest, ignored), *c != '\0'; c++)
        if (!ttt__is_in(*c, ignored) && (rest.at == rest.end || *rest.at++ != *c))
            return false;
    return true;
}

static void add_reading(struct ttt__readings *readings, int rank)
{
    if (rank > readings->rank) {
        memcpy(readings->marks, readings->scratch, (size_t)readings->shape->space_count);
        readings->rank = rank;
        readings->disputed = -1;
    }
    for (int space = 0;
         rank == readings->rank && readings->disputed < 0 && space < readings->shape->space_count;
         space++)
        if (readings->marks[space] != readings->scratch[space])
            readings->disputed = space;
}

/* Reads the window into `marks`, and gives how many spaces the alphabet has before it fails. */
static int read_window(const struct ttt__table *table, struct window window, enum alphabet alphabet,
                       uint8_t *marks, int *row)
{
    int cols = table->layout.cols, space = 0;
    *row = 0;
    for (int i = 0, place = 0; i < table->line_count && space < table->layout.rows * cols; i++) {
        if ((table->lines[i] & window.counted) == 0 ||
            place++ != window.first + space / cols * window.step)
            continue;
        bool is_row = table->lines[i] == TTT__LINE_ROW;
        for (int col = 0; col < cols; col++, space++) {
            int cell =
                is_row ? table->cells[*row * table->width + window.left + col] : TTT__CELL_BLANK;
            int mark = mark_of(cell, space, alphabet);
            if (mark < 0)
                return space;
            marks[space] = (uint8_t)mark;
        }
        *row += is_row;
    }
    return space;
}

/* Says whether every line that is surely a row is one of the window's. */
static bool holds_every_row(const struct ttt__table *table, struct window window)
{
    for (int i = 0, place = -window.first; i < table->line_count; i++) {
        if (table->lines[i] == TTT__LINE_ROW &&
            (place < 0 || place % window.step != 0 || place / window.step >= table->layout.rows))
            return false;
        place += (table->lines[i] & window.counted) != 0;
    }
    return true;
}

static void try_window(struct ttt__table *table, struct window window,
                       struct ttt__readings *readings)
{
    if (!holds_every_row(table, window))
        return;
    int furthest = -1, faulty_row = 0, space_count = readings->shape->space_count;
    for (enum alphabet alphabet = LETTERS; alphabet < ALPHABETS; alphabet++) {
        int row, count = read_window(table, window, alphabet, readings->scratch, &row);
        if (count == space_count)
            add_reading(readings, alphabet > DIGITS            ? RARE
                                  : is_written_by_us(readings) ? WRITTEN_BY_US
                                                               : COMMON);
        if (count > furthest) {
            furthest = count;
            faulty_row = ttt__min(row, table->row_count - 1);
        }
    }
    if (furthest < space_count) {
        struct ttt__writer why =
            ttt__start_fault(&table->fault, table->rows[faulty_row], faulty_row + 1);
        ttt__write(&why, "mixes numbers with marks: a number must be its space's index, "
                         "or the whole board must be 0, 1 and 2");
    }
}

/* What the lines that count look like, taken together. */
struct line_summary {
    int count;
    int drawn;        /* how many are dashes or underscores alone */
    int dividers;     /* between them */
    bool interrupted; /* by a caption */
};

static struct line_summary summarize_lines(const struct ttt__table *table, int counted)
{
    struct line_summary summary = {0};
    bool after_divider = false, after_caption = false;
    for (int i = 0; i < table->line_count; i++) {
        int kind = table->lines[i];
        if ((kind & counted) != 0) {
            summary.count++;
            summary.drawn += kind > TTT__CELL_BLANK;
            summary.dividers += after_divider;
            summary.interrupted |= after_caption;
            after_divider = false;
        } else if (summary.count > 0) {
            after_caption |= kind == TTT__LINE_CAPTION;
            after_divider |= kind != TTT__LINE_CAPTION && kind != TTT__CELL_BLANK;
        }
    }
    /* Where no row has a mark or a dot, other text is more likely the board than a caption. */
    if (table->row_count == 0)
        summary.interrupted |= after_caption || table->passed.predicate[0] != '\0';
    return summary;
}

static int longest_step(const struct ttt__table *table, struct line_summary lines)
{
    int gaps = table->layout.rows - 1;
    bool is_drawn = lines.drawn >= gaps && !table->shares_lines;
    if (gaps == 0 || ttt__is_in(table->layout.separator, TTT__SHEET_SEPARATORS))
        return 1;
    if (table->layout.separator == '|')
        return is_drawn || lines.dividers == gaps ? LONGEST_STEP : 1;
    return is_drawn ? 2 : 1;
}

/*
 * The rows are evenly spaced among the lines that count, and the others are drawing. More lines are
 * left over at an end only as a Markdown table's blank header, or around a full spreadsheet.
 */
static void try_rows(struct ttt__table *table, struct window window, struct ttt__readings *readings)
{
    int rows = table->layout.rows;
    struct line_summary lines = summarize_lines(table, window.counted);
    table->fit += (lines.count - table->row_count) * table->layout.cols;
    if ((lines.interrupted || lines.count < rows) && table->passed.predicate[0] != '\0')
        table->fault = table->passed;

    bool has_blank_header =
        table->layout.separator == '|' && lines.dividers == 1 && lines.count == rows + 1;
    bool is_padded = ttt__is_in(table->layout.separator, TTT__SHEET_SEPARATORS) &&
                     lines.drawn == 0 && table->row_count == rows;
    int last_step = lines.interrupted ? 0 : longest_step(table, lines);
    for (window.step = 1; window.step <= last_step; window.step++) {
        int spare = lines.count - (rows - 1) * window.step - 1;
        for (window.first = 0; window.first <= spare; window.first++)
            if (ttt__max(window.first, spare - window.first) < window.step || is_padded ||
                (has_blank_header && window.first == 1))
                try_window(table, window, readings);
    }

    struct ttt__writer why = ttt__start_fault(&table->fault, (struct ttt__span){0}, 0);
    if (lines.count == 0 && table->line_count > 0 && table->lines[0] == TTT__LINE_CAPTION)
        ttt__write(&why, "holds no board, as each line with words is taken for a title");
    else if (lines.count == 0 || lines.interrupted)
        ttt__write(&why, lines.count == 0 ? "holds no board" : "has words among its rows");
    else
        ttt__write(&why, "has %d row%p, and this board has %d", lines.count, rows);
}

/* A line of fillers may be a row only if the other rows show empty spaces so, or have none. */
static void try_fillers(struct ttt__table *table, int left, struct ttt__readings *readings)
{
    int empties = 0;
    for (int row = 0; row < table->row_count; row++)
        for (int col = 0; col < table->layout.cols; col++)
            empties |= table->cells[row * table->width + left + col] & TTT__CELL_EMPTIES;
    if (empties != 0)
        try_rows(table, (struct window){TTT__LINE_ROW | empties, .left = left}, readings);
    for (int filler = TTT__CELL_BLANK; empties == 0 && filler <= TTT__CELL_UNDERSCORE; filler *= 2)
        try_rows(table, (struct window){TTT__LINE_ROW | filler, .left = left}, readings);

    /* Between bars, underscores are also the dividers, which the last row goes without. */
    int open = TTT__CELL_BLANK | TTT__CELL_UNDERSCORE;
    if (table->layout.separator == '|' && (empties & ~open) == 0)
        try_rows(table, (struct window){TTT__LINE_ROW | open, .left = left}, readings);
}

/* Says whether the columns may start at `left`, given the cells from `low` to `high` are used. */
static bool columns_fit(const struct ttt__table *table, int left, int low, int high)
{
    int cols = table->layout.cols, spare = table->width - cols;
    if (low < left || high >= left + cols)
        return false;
    /* Where empty spaces have a symbol, a column of blanks is none of the board's. */
    if ((table->kinds & TTT__CELL_EMPTIES) > TTT__CELL_BLANK && high - low + 1 < cols)
        return false;
    if (table->layout.separator == '|' && (spare == 2 || table->label_is_boxed))
        return spare == 2 && left == 1;
    if (table->layout.row_labels > 0)
        return left == (table->label_is_apart || (spare > 0 && low > 0));
    /* One separator may open or close each row. More are padding only around a full width. */
    return spare <= 1 || high - low + 1 == cols;
}

void ttt__add_readings(struct ttt__table *table, struct ttt__readings *readings)
{
    int cols = table->layout.cols;
    if (table->row_count == 0)
        table->width = cols;
    int low = table->width, high = -1;
    for (int i = 0; i < table->row_count * table->width; i++)
        if (table->cells[i] != TTT__CELL_BLANK) {
            low = ttt__min(low, i % table->width);
            high = ttt__max(high, i % table->width);
        }

    for (int left = 0; left + cols <= table->width; left++)
        if (columns_fit(table, left, low, high))
            try_fillers(table, left, readings);
    if (table->row_count > 0) {
        struct ttt__writer why = ttt__start_fault(&table->fault, table->rows[0], 1);
        int count = table->width - table->label_is_apart;
        if (count == cols)
            ttt__write(&why, "has a separator where its first or last space should be");
        else
            ttt__write(&why, "has %d space%p, and this board has %d column%p", count, cols);
    }
}
