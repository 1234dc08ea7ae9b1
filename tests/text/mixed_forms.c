/* Seeded boards in seeded mixes of separators, empty spaces, labels, dividers and titles. */
#include "support.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define PICK(seed, choices) (choices)[seeded_below(seed, COUNT_OF(choices))]

enum { MOST_BYTES = 8192 };

struct form {
    const char *separator, *empty, *quote, *indent, *line_end, *title, *divider;
    int first_label; /* a character, or 0 for no labels */
    bool is_boxed;
};

static struct form random_form(uint64_t *seed)
{
    static const char *const separators[] = {"", " ", "  ", "\t", ",", ", ", ";", "|", " | "};
    static const char *const empties[] = {".", "_", "-", "b", " ", "index", "0"};
    static const char *const indents[] = {"", "", "  ", "    "};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", "\n\n"};
    static const char *const titles[] = {"", "", "Puzzle 7: find the win", "#1", "Board:"};
    static const char *const dividers[] = {NULL, NULL, "---", "-----------", "--+--+--", "==="};
    struct form form = {PICK(seed, separators), .quote = ""};
    form.empty = PICK(seed, empties);
    form.indent = PICK(seed, indents);
    form.line_end = PICK(seed, line_ends);
    form.title = PICK(seed, titles);
    bool is_sheet = strpbrk(form.separator, ",;\t") != NULL;
    bool has_bars = strchr(form.separator, '|') != NULL;
    if (is_sheet)
        form.quote = seeded_below(seed, 3) == 0 ? "\"" : "";
    else
        form.divider = PICK(seed, dividers);
    form.is_boxed = has_bars && seeded_below(seed, 2) == 0;

    if (!is_sheet && !has_bars && *form.empty == ' ') {
        form.separator = form.indent = "";
    } else if (*form.separator == '\0') {
        form.empty = *form.empty == 'i' ? "." : form.empty;
    } else if (seeded_below(seed, 2) == 0) {
        form.first_label = (int[]){'A', 'a', '0', '1'}[seeded_below(seed, 4)];
    }
    return form;
}

static void append(char *text, const char *first, const char *second)
{
    size_t length = strlen(text);
    REQUIRE(snprintf(text + length, MOST_BYTES - length, "%s%s", first, second) <
            (int)(MOST_BYTES - length));
}

/* Row -1 is the column labels, and column -1 the row labels. */
static void append_cell(char *text, const ttt_game *game, const struct form *form, int row, int col)
{
    char cell[16] = "";
    int space = ttt_space_at(game, row, col), mark = ttt_mark_at(game, space);
    if (space < 0 && row + col >= -1)
        cell[0] = (char)(form->first_label + row + col + 1);
    else if (space >= 0 && *form->empty == '0')
        cell[0] = (char)('0' + mark);
    else if (mark == TTT_EMPTY && *form->empty == 'i')
        snprintf(cell, sizeof cell, "%d", space);
    else if (space >= 0)
        cell[0] = (char[]){*form->empty, 'X', 'o'}[mark];
    append(text, form->quote, cell);
    append(text, form->quote, "");
}

static void write_in_form(char *text, const ttt_game *game, const struct form *form)
{
    int first = form->first_label != 0 ? -1 : 0;
    const char *edge = form->is_boxed ? form->separator : "";
    append(text, form->title, form->line_end);
    for (int row = first; row < ttt_rows(game); row++) {
        if (form->divider != NULL && row > first)
            append(text, form->divider, form->line_end);
        append(text, form->indent, edge);
        for (int col = first; col < ttt_cols(game); col++) {
            append_cell(text, game, form, row, col);
            append(text, col + 1 < ttt_cols(game) ? form->separator : edge, "");
        }
        append(text, form->line_end, "");
    }
}

START_TEST(every_mix_of_forms_reads_as_the_board)
{
    uint64_t seed = 8;
    for (int round = 0; round < 3000; round++) {
        int rows = round % 2 ? 3 : 2 + seeded_below(&seed, 8);
        int cols = round % 2 ? 3 : 3 + seeded_below(&seed, 7);
        ttt_game *game = new_game(rows, cols, cols), *read = new_game(rows, cols, cols);
        int moves = seeded_below(&seed, round % 3 == 0 ? 3 : rows * cols + 1);
        while (moves-- > 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
            play_at_random(game, &seed);

        char text[MOST_BYTES] = "", why[160];
        struct form form = random_form(&seed);
        write_in_form(text, game, &form);
        if (ttt_parse_board(read, text, strlen(text), why, sizeof why) != TTT_OK)
            ck_abort_msg("%s:\n%s", why, text);
        for (int space = 0; space < rows * cols; space++)
            if (ttt_mark_at(read, space) != ttt_mark_at(game, space))
                ck_abort_msg("space %d is misread:\n%s", space, text);
        ttt_game_free(game);
        ttt_game_free(read);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_mix_of_forms_reads_as_the_board);
}
