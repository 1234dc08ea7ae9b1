/* Finds the board in a table: which lines are its rows, and which cells its columns. */
#include "text/board_reader/board_reader.h"

enum { LONGEST_STEP = 4 }; /* rows may have a divider and two lines of padding between them */

/* Among the lines of the kinds in `counted`, the rows are first, first + step and so on. */
struct window {
    int counted, first, step;
    int left; /* the cell of each row that holds the first column */
};

/* Copies the window's cells, and says whether it holds every line that is surely a row. */
static bool copy_window(const struct ttt__table *table, struct window window, int32_t *cells)
{
    int cols = table->layout.cols, row = 0;
    for (int i = 0, place = -window.first; i < table->line_count; i++) {
        bool is_row = table->lines[i] == TTT__CELLS, counts = table->lines[i] & window.counted;
        bool is_inside =
            place >= 0 && place % window.step == 0 && place / window.step < table->layout.rows;
        if (is_row && !is_inside)
            return false;
        for (int col = 0; counts && is_inside && col < cols; col++)
            *cells++ = is_row ? table->cells[row * table->width + window.left + col] : ' ';
        row += is_row;
        place += counts;
    }
    return true;
}

static void add_reading(const struct ttt__table *table, int alphabet, struct ttt__reading *best)
{
    int space_count = table->layout.rows * table->layout.cols;
    /* Only on two or three spaces could indices all be marks. In a box they are our own style. */
    bool is_boxed = table->is_framed && ttt__has(table->last_divider, '+');
    int rank = ttt__rank_of(alphabet, space_count <= 3 && is_boxed);
    if (rank > best->rank) {
        if (best->rank > 0 && memcmp(best->marks, best->trial_marks, (size_t)space_count) != 0)
            best->alphabets = 0; /* they gave the reading that this one replaces */
        memcpy(best->marks, best->trial_marks, (size_t)space_count);
        best->rank = rank;
        best->disputed = -1;
    }
    int space = 0;
    while (space < space_count && best->marks[space] == best->trial_marks[space])
        space++;
    if (space == space_count)
        best->alphabets |= 1 << alphabet;
    else if (rank == best->rank && best->disputed < 0)
        best->disputed = space;
    if (table->noted_alphabets & 1 << alphabet)
        best->noted_row = table->noted_row;
}

static void try_window(struct ttt__table *table, struct window window, struct ttt__reading *best)
{
    int furthest = 0, cols = table->layout.cols, space_count = table->layout.rows * cols;
    if (!copy_window(table, window, best->trial_cells))
        return;
    for (int alphabet = 0; alphabet < TTT__ALPHABET_COUNT; alphabet++) {
        int count = ttt__read_cells(best->trial_cells, space_count, alphabet, best->trial_marks);
        if (count == space_count)
            add_reading(table, alphabet, best);
        furthest = ttt__max(furthest, count);
    }
    int row = ttt__min(furthest / cols, table->row_count - 1);
    if (furthest < space_count)
        ttt__write(ttt__fault_at(&table->fault, table->rows[row], row + 1),
                   "mixes two alphabets: keep to one symbol for each side and one for the rest");
}

/* The lines that count: how many, how many are strokes alone, and what stands between them. */
struct line_summary {
    int count, drawn, dividers;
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
            summary.drawn += kind > TTT__BLANK;
            summary.dividers += after_divider;
            summary.interrupted |= after_caption;
            after_divider = false;
        } else if (summary.count > 0) {
            after_caption |= kind == TTT__WORDS;
            after_divider |= kind != TTT__WORDS && kind != TTT__BLANK;
        }
    }
    /* Where no row has a mark or a dot, other text is more likely the board than a caption. */
    if (table->row_count == 0)
        summary.interrupted |= after_caption || table->caption_fault.is_set;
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
static void try_rows(struct ttt__table *table, struct window window, struct ttt__reading *best)
{
    int rows = table->layout.rows;
    struct line_summary lines = summarize_lines(table, window.counted);
    table->fit += (lines.count - table->row_count) * table->layout.cols;
    if ((lines.interrupted || lines.count < rows) && table->caption_fault.is_set)
        table->fault = table->caption_fault;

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
                try_window(table, window, best);
    }

    struct ttt__writer *why = ttt__fault_at(&table->fault, (struct ttt__span){0}, 0);
    if (lines.count == 0 && table->line_count > 0 && table->lines[0] == TTT__WORDS)
        ttt__write(why, "holds no board, as each line with words is taken for a title");
    else if (lines.count == 0 || lines.interrupted)
        ttt__write(why, lines.count == 0 ? "holds no board" : "has words among its rows");
    else
        ttt__write(why, "has %d row%p, and this board has %d", lines.count, rows);
}

/* Blanks or strokes alone may be a row only if the others show empty spaces so, or have none. */
static void try_drawn_rows(struct ttt__table *table, int left, struct ttt__reading *best)
{
    int empties = 0;
    for (int row = 0; row < table->row_count; row++)
        for (int col = 0; col < table->layout.cols; col++)
            empties |= ttt__empty_kind(table->cells[row * table->width + left + col]);
    if (empties != 0)
        try_rows(table, (struct window){TTT__CELLS | empties, .left = left}, best);
    for (int drawn = TTT__BLANK; empties == 0 && drawn <= TTT__PLUS; drawn *= 2)
        try_rows(table, (struct window){TTT__CELLS | drawn, .left = left}, best);

    /* Between bars, underscores are also the dividers, which the last row goes without. */
    int open = TTT__BLANK | TTT__UNDERSCORE;
    if (table->layout.separator == '|' && (empties & ~open) == 0)
        try_rows(table, (struct window){TTT__CELLS | open, .left = left}, best);
}

/* Says whether the columns may start at `left`, given the cells from `low` to `high` are used. */
static bool columns_fit(const struct ttt__table *table, int left, int low, int high)
{
    int cols = table->layout.cols, spare = table->width - cols;
    if (low < left || high >= left + cols)
        return false;
    /* Where empty spaces have a symbol, a column of blanks is none of the board's. */
    if (table->empties > TTT__BLANK && high - low + 1 < cols)
        return false;
    if (table->layout.separator == '|' && (spare == 2 || table->label_is_boxed))
        return spare == 2 && left == 1;
    if (table->layout.row_labels > 0)
        return left == (table->label_is_apart || (spare > 0 && low > 0));
    /* One separator may open or close each row. More are padding only around a full width. */
    return spare <= 1 || high - low + 1 == cols;
}

void ttt__find_board(struct ttt__table *table, struct ttt__reading *best)
{
    int cols = table->layout.cols;
    table->width = table->row_count > 0 ? table->width : cols;
    int low = table->width, high = -1;
    for (int i = 0; i < table->row_count * table->width; i++)
        if (table->cells[i] != ' ') {
            low = ttt__min(low, i % table->width);
            high = ttt__max(high, i % table->width);
        }
    for (int left = 0; left + cols <= table->width; left++)
        if (columns_fit(table, left, low, high))
            try_drawn_rows(table, left, best);
    if (table->row_count == 0)
        return;
    struct ttt__writer *why = ttt__fault_at(&table->fault, table->rows[0], 1);
    int count = table->width - table->label_is_apart;
    if (count == cols)
        ttt__write(why, "has a separator where its first or last space should be");
    else
        ttt__write(why, "has %d space%p, and this board has %d column%p", count, cols);
}
