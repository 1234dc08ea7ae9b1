/*
 * Reads a board as people write them. It never decides which form a text is in: it reads the text
 * in every layout, and takes the board only if all the layouts that fit agree on it.
 *
 *     decode.c   bytes to plain ASCII
 *     tidy.c     drops words, markup, quotes and brackets
 *     table.c    for one layout, sorts the lines, which row.c cuts into cells
 *     place.c    finds the board among those cells
 */
#include "base/alloc.h"
#include "game/handle.h"
#include "text/place.h"
#include "text/set.h"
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

static void try_layout(struct reader *reader, struct ttt__layout layout)
{
    struct ttt__table table = reader->blank_table;
    table.layout = layout;
    if (ttt__fill_table(&table, reader->readings.text))
        ttt__place_board(&table, &reader->readings);
    if (table.fit > reader->fit) {
        reader->fit = table.fit;
        reader->fault = table.fault;
    }
}

static bool occurs(struct ttt__span text, char c)
{
    return memchr(text.at, c, (size_t)ttt__length(text)) != NULL;
}

static bool is_one_line(struct ttt__span text)
{
    int count = 0;
    while (ttt__skip(&text, "\n/"), text.at < text.end && count < 2) {
        struct ttt__span line = ttt__take_until(&text, "\n/");
        count += *line.at != TTT__CAPTION && ttt__has_content(line);
    }
    return count < 2;
}

static void try_every_layout(struct reader *reader)
{
    static const char separators[] = {TTT__SIDE_BY_SIDE,   '|', ',', ';', '\t', ' ',
                                      TTT__BLANK_IS_EMPTY, '\0'};
    const struct ttt__lines *shape = reader->readings.shape;
    struct ttt__span text = reader->readings.text;
    const char *row_breaks = is_one_line(text) ? "|,; " : "";

    for (const char *separator = separators; *separator != '\0'; separator++) {
        bool delimits = ttt__is_in(*separator, "|,;\t");
        if (delimits && !occurs(text, *separator))
            continue;
        int spare = *separator == '|' ? 2 : delimits * TTT__MOST_SPARE_CELLS;
        struct ttt__layout plain = {shape->rows, shape->cols, '\0', *separator, spare, 0, false};
        struct ttt__layout layout = plain;
        for (layout.row_labels = 0; layout.row_labels <= 2; layout.row_labels++)
            for (int has_header = 0; has_header <= 1; has_header++) {
                layout.has_header = has_header;
                try_layout(reader, layout);
            }
        layout = plain;
        for (const char *row_break = row_breaks; *row_break != '\0'; row_break++) {
            layout.row_break = *row_break;
            if (*row_break != *separator && occurs(text, *row_break))
                try_layout(reader, layout);
        }
        plain.rows = 1;
        plain.cols = shape->space_count;
        plain.spare_cells = *separator == '|' ? 2 : delimits;
        try_layout(reader, plain);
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

    bool shares_its_line = (fault->line.at > plain.start && fault->line.at[-1] != '\n') ||
                           (fault->line.end < plain.end && *fault->line.end != '\n');
    if (shares_its_line && fault->row > 0)
        ttt__write(why, "row %d on ", fault->row);
    return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d %s", ttt__line_number(plain, fault->line.at),
                       fault->predicate);
}

static int read_board(ttt_game *game, struct ttt__plain plain, struct ttt__writer *why)
{
    ttt__tidy(&plain, &game->shape.lines);
    struct reader reader = {
        .readings = {.shape = &game->shape.lines, .text = {plain.start, plain.end}}, .fit = -1};
    struct ttt__arena arena = {0};
    lay_out(&reader, &arena);
    size_t bytes = arena.used + TTT__ALIGNMENT_SLACK;
    void *memory = ttt__allocate(bytes);
    if (memory == NULL)
        return TTT__REFUSE(why, TTT_ERR_MEMORY, "%s", ttt_strerror(TTT_ERR_MEMORY));
    arena = ttt__arena_over(memory, bytes);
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
        status = read_board(game, plain, &reason);
    ttt__release(plain.start);
    return status;
}
