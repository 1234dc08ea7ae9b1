/* Reads a text in every layout, and takes the board only if all the layouts that fit agree. */
#include "base/memory.h"
#include "text/board_reader/board_reader.h"
#include "text/board_reader/composed_board.h"

struct board_reader {
    const ttt_game *game;
    char *scratch; /* a copy of the text, in which to rub things out */
    struct ttt__reading best;
    struct ttt__table blank_table; /* has only its memory */
    struct ttt__fault fault;       /* of the layout that fits best */
    int fit;
    struct ttt__phrase_index phrases;
};

static void lay_out_reader(struct board_reader *reader, size_t length, struct ttt__arena *arena)
{
    struct ttt__table *table = &reader->blank_table;
    size_t rows = (size_t)ttt_rows(reader->game), cols = (size_t)ttt_cols(reader->game);
    /* A flat run is one row, and a table has room for one row too many. */
    size_t cell_count = 2 * (rows + 1) * (cols + TTT__MOST_SPARE_CELLS);
    table->cells = ttt__carve(arena, cell_count * sizeof *table->cells);
    table->rows = ttt__carve(arena, (rows + 1) * sizeof *table->rows);
    table->most_lines = 8 * (int)rows + 64;
    table->lines = ttt__carve(arena, (size_t)table->most_lines);
    reader->best.marks = ttt__carve(arena, rows * cols);
    reader->best.trial_marks = ttt__carve(arena, rows * cols);
    reader->best.trial_cells = ttt__carve(arena, rows * cols * sizeof *table->cells);
    reader->scratch = ttt__carve(arena, length + 1);
}

static void try_layout(struct board_reader *reader, struct ttt__span text,
                       struct ttt__layout layout)
{
    struct ttt__table table = reader->blank_table;
    table.layout = layout;
    if (ttt__sort_lines(&table, text))
        ttt__find_board(&table, &reader->best);
    if (table.fit > reader->fit) {
        reader->fault = table.fault;
        reader->fit = table.fit;
    }
}

/* Tries every layout whose cells are split by `gap`. `lines` counts those with content, up to 2. */
static void try_separator(struct board_reader *reader, struct ttt__span text, char gap, int lines)
{
    bool is_sheet = ttt__is_in(gap, TTT__SHEET_SEPARATORS), has_blanks = gap == TTT__BLANK_IS_EMPTY;
    int rows = ttt_rows(reader->game), cols = ttt_cols(reader->game);
    int frame = gap == '|' ? 2 : 0; /* outer bars leave a blank cell at each end */
    struct ttt__layout bare = {rows, cols, gap,
                               .spare_cells = is_sheet ? TTT__MOST_SPARE_CELLS : frame};
    for (struct ttt__layout labelled = bare; labelled.row_labels <= 2; labelled.row_labels++) {
        labelled.has_header = false;
        try_layout(reader, text, labelled);
        labelled.has_header = true;
        try_layout(reader, text, labelled);
    }
    /* All may stand on one line. With blanks as empty spaces, too much would fit that by chance. */
    for (const char *c = gap == TTT__SIDE_BY_SIDE ? " |,;" : "|,;"; *c != '\0'; c++) {
        struct ttt__layout one_line = bare;
        one_line.row_break = *c;
        if (lines == 1 && !has_blanks && *c != gap && ttt__has(text, *c))
            try_layout(reader, text, one_line);
    }
    struct ttt__layout flat = {1, rows * cols, gap, .spare_cells = is_sheet ? 1 : frame};
    if (lines <= 1 || !has_blanks)
        try_layout(reader, text, flat);
    struct ttt__layout markdown = bare;
    markdown.has_header = markdown.awaits_underline = true;
    if (gap == '|' && reader->best.rank == 0)
        try_layout(reader, text, markdown);
}

static void try_every_layout(struct board_reader *reader, struct ttt__span text)
{
    /* White space below a title is as free as at the start of the text. */
    struct ttt__span body = ttt__trimmed(text, TTT__WHITE);
    while (ttt__take_string(&body, (char[]){TTT__CAPTION, '\n', '\0'}))
        ttt__skip(&body, TTT__WHITE);
    int lines = 0;
    for (struct ttt__span rest = body; rest.at < rest.end && lines < 2; ttt__skip(&rest, "\n/")) {
        struct ttt__span line = ttt__take_until(&rest, "\n/");
        lines += ttt__has_content(line) && *line.at != TTT__CAPTION;
    }
    try_separator(reader, body, TTT__SIDE_BY_SIDE, lines);
    for (const char *gap = "|" TTT__SHEET_SEPARATORS; *gap != '\0'; gap++)
        if (ttt__has(text, *gap))
            try_separator(reader, *gap == '\t' ? text : body, *gap, lines);
    try_separator(reader, body, ' ', lines);
    try_separator(reader, text, TTT__BLANK_IS_EMPTY, lines);
    if (reader->best.rank == 0 && ttt__has(body, '+'))
        try_separator(reader, body, '-', lines); /* a grid of crossings */
}

static int try_text(struct board_reader *reader, struct ttt__plain text, struct ttt__writer *why)
{
    struct ttt__reading *best = &reader->best;
    int cols = ttt_cols(reader->game), earlier_fit = reader->fit;
    *best = (struct ttt__reading){best->marks, best->trial_marks, .trial_cells = best->trial_cells};
    try_every_layout(reader, ttt__all_of(text));
    if (best->rank == 0 && reader->fit == earlier_fit)
        return TTT_ERR_SYNTAX; /* and the earlier reason stands */
    ttt__erase(why);
    if (best->rank == 0)
        return ttt__tell_fault(&reader->fault, text, why);
    if (best->noted_row != NULL)
        return ttt__refuse_line(why, text, best->noted_row, "has words beside what could be a row");
    if (best->disputed < 0)
        return TTT_OK;
    ttt__write(why, "the text reads as two boards that differ in row %d, column %d",
               best->disputed / cols + 1, best->disputed % cols + 1);
    return TTT__REFUSE(why, TTT_ERR_SYNTAX, ", so write each space as X, O or a dot");
}

/* Tries stars as markup and as empty spaces, each without and then with rows before a claim. */
static int read_typed_marks(struct board_reader *reader, struct ttt__span text,
                            struct ttt__writer *why)
{
    struct ttt__span from_star = text;
    ttt__skip_to(&from_star, "*");
    int stars = ttt__count(ttt__take_line(&from_star), "*"), status = TTT_ERR_SYNTAX;
    bool markup_is_likelier = stars > 1; /* bold text and dividers have several on a line */
    for (int attempt = 0; attempt < (stars > 0 ? 4 : 2) && status < 0; attempt++) {
        bool stars_are_markup = attempt < 2 ? markup_is_likelier : !markup_is_likelier;
        const struct ttt__phrase_index *claims_to_cut = attempt % 2 == 1 ? &reader->phrases : NULL;
        struct ttt__plain copy = {reader->scratch, reader->scratch + ttt__length(text)};
        memcpy(copy.start, text.at, (size_t)ttt__length(text));
        ttt__remove_tags(copy, stars_are_markup);
        const char *misnamed = ttt__remove_captions(&copy, reader->game, claims_to_cut);
        if (misnamed != NULL)
            return ttt__refuse_line(why, copy, misnamed, TTT__NOT_THE_NEXT_ROW);
        ttt__remove_quotes_and_brackets(copy, ttt_cols(reader->game));
        status = try_text(reader, copy, why);
    }
    return status;
}

static int read_typed_board(struct ttt__draft *draft, bool composes)
{
    size_t length = (size_t)ttt__length(draft->rest);
    struct board_reader reader = {.game = draft->game, .fit = INT32_MIN};
    struct ttt__arena arena = {0};
    lay_out_reader(&reader, length, &arena);
    void *memory = ttt__arena_allocate(&arena);
    if (memory == NULL)
        return ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
    lay_out_reader(&reader, length, &arena);
    ttt__index_phrases(&reader.phrases);
    int status = read_typed_marks(&reader, draft->rest, &draft->why);
    if (status == TTT_OK)
        status = ttt__set_as_claimed(draft, &reader.best, &reader.phrases, composes);
    ttt__release(memory);
    return status;
}

int ttt_parse_board(ttt_game *game, const char *text, size_t length, char *why, int capacity)
{
    struct ttt__draft draft = {.original = game};
    int status = ttt__start_draft(&draft, text, length, why, capacity);
    return ttt__finish_draft(&draft, status == TTT_OK ? read_typed_board(&draft, false) : status);
}

int ttt__parse_composed_board(ttt_game *game, const char *text, size_t length, char *why,
                              int capacity)
{
    struct ttt__draft draft = {.original = game};
    int status = ttt__start_draft(&draft, text, length, why, capacity);
    return ttt__finish_draft(&draft, status == TTT_OK ? read_typed_board(&draft, true) : status);
}
