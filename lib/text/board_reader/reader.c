/*
 * Reads a board as people write them. It never decides which form a text is in: it reads the text
 * in every layout, and takes the board only if all the layouts that fit agree on it.
 *
 *     decode.c   bytes to plain ASCII
 *     tidy.c     drops words, markup, quotes and brackets
 *     table.c    for one layout, sorts the lines, which row.c cuts into cells
 *     readings.c finds the board among those cells
 */
#include "text/board_reader/readings.h"
#include "text/board_text.h"
#include <limits.h>
#include <ttt/text.h>

struct reader {
    struct ttt__readings readings;
    struct ttt__table blank_table; /* has only its memory */
    struct ttt__fault fault;       /* of the layout that fits best */
    int fit;
};

static void lay_out(struct reader *reader, struct ttt__arena *arena)
{
    const struct ttt__lines *shape = reader->readings.shape;
    struct ttt__table *table = &reader->blank_table;
    size_t rows = (size_t)shape->rows + 1, width = (size_t)shape->cols + TTT__MOST_SPARE_CELLS;
    /* A flat run is one row, and a table has room for one row too many. */
    table->cells = ttt__carve(arena, 2 * rows * width * sizeof *table->cells);
    table->rows = ttt__carve(arena, rows * sizeof *table->rows);
    table->lines = ttt__carve(arena, (size_t)ttt__most_lines(shape->rows));
    reader->readings.marks = ttt__carve(arena, (size_t)shape->space_count);
    reader->readings.scratch = ttt__carve(arena, (size_t)shape->space_count);
}

static void try_layout(struct reader *reader, struct ttt__span text, struct ttt__layout layout)
{
    struct ttt__table table = reader->blank_table;
    table.layout = layout;
    if (ttt__fill_table(&table, text))
        ttt__add_readings(&table, &reader->readings);
    if (table.fit > reader->fit) {
        reader->fit = table.fit;
        reader->fault = table.fault;
    }
}

static bool occurs(struct ttt__span text, char c)
{
    return memchr(text.at, c, (size_t)ttt__length(text)) != NULL;
}

/* Counts no further than 2. */
static int count_lines_with_content(struct ttt__span text)
{
    int count = 0;
    while (ttt__skip(&text, "\n/"), text.at < text.end && count < 2) {
        struct ttt__span line = ttt__take_until(&text, "\n/");
        count += *line.at != TTT__CAPTION && ttt__has_content(line);
    }
    return count;
}

static void try_separator(struct reader *reader, struct ttt__span text, char separator, int lines)
{
    const struct ttt__lines *shape = reader->readings.shape;
    bool is_sheet = ttt__is_in(separator, TTT__SHEET_SEPARATORS);
    if ((is_sheet || separator == '|') && !occurs(text, separator))
        return;
    int box = separator == '|' ? 2 : 0;
    struct ttt__layout layout = {shape->rows, shape->cols, .separator = separator,
                                 .spare_cells = box + is_sheet * TTT__MOST_SPARE_CELLS};
    for (int variant = 0; variant < 6; variant++) {
        struct ttt__layout labelled = layout;
        labelled.row_labels = variant / 2;
        labelled.has_header = variant % 2;
        try_layout(reader, text, labelled);
    }

    /* All may stand on one line. With blanks as empty spaces, too much would fit that by chance. */
    bool has_blanks = separator == TTT__BLANK_IS_EMPTY;
    const char *row_break = separator == TTT__SIDE_BY_SIDE ? " |,;" : "|,;";
    for (; lines == 1 && !has_blanks && *row_break != '\0'; row_break++) {
        layout.row_break = *row_break;
        if (*row_break != separator && occurs(text, *row_break))
            try_layout(reader, text, layout);
    }
    struct ttt__layout flat = {1, shape->space_count, .separator = separator,
                               .spare_cells = box + is_sheet};
    if (lines <= 1 || !has_blanks)
        try_layout(reader, text, flat);
}

static void try_every_layout(struct reader *reader)
{
    static const char separators[] = {TTT__SIDE_BY_SIDE,  '|', ',', ';', '\t', ' ',
                                      TTT__BLANK_IS_EMPTY};
    struct ttt__span text = reader->readings.text, trimmed = ttt__trimmed(text, TTT__WHITE);
    /* White space below a title is as free as at the start of the text. */
    struct ttt__span body = trimmed;
    while (body.at < body.end && *body.at == TTT__CAPTION) {
        body.at++;
        ttt__skip(&body, TTT__WHITE);
    }
    trimmed = body.at < body.end ? body : trimmed;
    int lines = count_lines_with_content(trimmed);
    for (size_t i = 0; i < sizeof separators; i++) {
        bool blanks_count = separators[i] == '\t' || separators[i] == TTT__BLANK_IS_EMPTY;
        try_separator(reader, blanks_count ? text : trimmed, separators[i], lines);
    }
}

static int explain(const struct reader *reader, struct ttt__plain plain, struct ttt__writer *why)
{
    const struct ttt__fault *fault = &reader->fault;
    int disputed = reader->readings.disputed, cols = reader->readings.shape->cols;
    if (reader->readings.rank > 0)
        return TTT__REFUSE(why, TTT_ERR_SYNTAX,
                           "the text reads as two boards that differ in row %d, column %d, so "
                           "write each space as X, O or a dot",
                           disputed / cols + 1, disputed % cols + 1);
    if (fault->line.at == NULL)
        return TTT__REFUSE(why, TTT_ERR_SYNTAX, "the text %s", fault->predicate);

    struct ttt__span before = {plain.start, fault->line.at}, after = {fault->line.end, plain.end};
    ttt__skip_back(&before, TTT__BLANKS);
    ttt__skip(&after, TTT__BLANKS);
    bool shares_its_line = (before.at < before.end && before.end[-1] != '\n') ||
                           (after.at < after.end && *after.at != '\n');
    if (shares_its_line && fault->row > 0)
        ttt__write(why, "row %d on ", fault->row);
    return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d %s", ttt__line_number(plain, fault->line.at),
                       fault->predicate);
}

static int read_board(ttt_game *game, struct ttt__plain plain, struct ttt__writer *why)
{
    struct reader reader = {
        .readings = {.shape = &game->shape.lines, .text = {plain.start, plain.end}},
        .fit = INT_MIN};
    struct ttt__arena arena = {0};
    lay_out(&reader, &arena);
    void *memory = ttt__arena_allocate(&arena);
    if (memory == NULL)
        return TTT__REFUSE(why, TTT_ERR_MEMORY, "%s", ttt_strerror(TTT_ERR_MEMORY));
    lay_out(&reader, &arena);

    try_every_layout(&reader);
    int status = reader.readings.rank > 0 && reader.readings.disputed < 0
                     ? ttt__set_or_explain(game, reader.readings.marks, why)
                     : explain(&reader, plain, why);
    ttt__release(memory);
    return status;
}

int ttt_parse_board(ttt_game *game, const char *text, size_t length, char *why, int capacity)
{
    struct ttt__writer reason = ttt__writer_over(why, capacity);
    if (game == NULL || text == NULL || capacity < 0)
        return TTT__REFUSE(&reason, TTT_ERR_ARGUMENT, "%s", ttt_strerror(TTT_ERR_ARGUMENT));

    struct ttt__plain plain;
    int status = ttt__decode(text, length, &plain, &reason);
    if (status == TTT_OK)
        status = ttt__tidy(&plain, &game->shape.lines, &reason);
    if (status == TTT_OK)
        status = read_board(game, plain, &reason);
    ttt__release(plain.start);
    return status;
}
