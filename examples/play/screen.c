#include "screen.h"

#include "terminal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What is printed around a board: the last move, a note, blank lines and the prompt. */
enum { OTHER_LINES = 4, MOST_NAMED = 12 };

struct picture {
    const struct scene *scene;
    struct terminal terminal;
    int *winning; /* ascending */
    int winning_count;
};

static int clamp(int value, int least, int most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

static int compare_spaces(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_mark(const struct picture *picture, int space)
{
    int mark = ttt_mark_at(picture->scene->game, space);
    if (!picture->terminal.has_colour) {
        putchar(".XO"[mark]);
        return;
    }
    const char *colour = mark == TTT_X ? "31" : "36";
    bool wins = picture->winning_count > 0 &&
                bsearch(&space, picture->winning, (size_t)picture->winning_count, sizeof space,
                        compare_spaces) != NULL;
    bool is_reversed = wins || space == picture->scene->last_move;
    printf("\033[1;%s%sm%c\033[0m", wins ? "32" : colour, is_reversed ? ";7" : "", ".XO"[mark]);
}

/* Prints the library's own drawing, and says whether it fitted. */
static bool print_boxed(const struct picture *picture)
{
    const ttt_game *game = picture->scene->game;
    if (2 * ttt_rows(game) + 2 + OTHER_LINES > picture->terminal.height)
        return false;
    int style = picture->scene->indexed ? TTT_STYLE_INDEXED : TTT_STYLE_GRID;
    int capacity = ttt_format_board(game, style, NULL, 0) + 1;
    char *text = malloc((size_t)capacity);
    if (text == NULL)
        return false;
    ttt_format_board(game, style, text, capacity);

    /* No line is longer than the second. */
    bool fits = (int)strcspn(strchr(text, '\n') + 1, "\n") <= picture->terminal.width;
    bool is_in_box = false; /* a row's label may be X or O too */
    int space = -1;
    for (const char *c = text; fits && *c != '\0'; c++) {
        if (*c == '|') {
            is_in_box = c[1] != '\n';
            space += is_in_box;
        }
        if (is_in_box && (*c == 'X' || *c == 'O'))
            print_mark(picture, space);
        else
            putchar(*c);
    }
    free(text);
    return fits;
}

/* Gives the length of the row's letters, which start `name`. */
static int name_row(const ttt_game *game, int row, char name[static 8])
{
    return ttt_format_space(game, TTT_NOTATION_ROW_LETTER, ttt_space_at(game, row, 0), name, 8) - 1;
}

static void print_dense(const struct picture *picture)
{
    const struct scene *scene = picture->scene;
    int rows = ttt_rows(scene->game), cols = ttt_cols(scene->game);
    char name[8];
    int indent = name_row(scene->game, rows - 1, name);
    int width = snprintf(NULL, 0, " %d", scene->indexed ? rows * cols - 1 : cols);
    width += scene->indexed && rows == 1; /* the last column's number is one past its index */
    int shown_rows = clamp(picture->terminal.height - OTHER_LINES - 1, 1, rows);
    int shown_cols = clamp((picture->terminal.width - indent) / width, 1, cols);
    bool is_part = shown_rows < rows || shown_cols < cols;
    if (is_part)
        shown_rows = clamp(picture->terminal.height - OTHER_LINES - 2, 1, rows);
    int top = clamp(scene->focus / cols - shown_rows / 2, 0, rows - shown_rows);
    int left = clamp(scene->focus % cols - shown_cols / 2, 0, cols - shown_cols);

    printf("%*s", indent, "");
    for (int col = left; col < left + shown_cols; col++)
        printf("%*d", width, col + 1);
    for (int row = top; row < top + shown_rows; row++) {
        int length = name_row(scene->game, row, name);
        printf("\n%*.*s", indent, length, name);
        for (int space = row * cols + left; space < row * cols + left + shown_cols; space++) {
            if (ttt_mark_at(scene->game, space) != TTT_EMPTY) {
                printf("%*s", width - 1, "");
                print_mark(picture, space);
            } else if (scene->indexed) {
                printf("%*d", width, space);
            } else {
                printf("%*s", width, ".");
            }
        }
    }
    putchar('\n');
    if (is_part)
        printf("Part of the %dx%d board. Type show and a space to look around it.\n", rows, cols);
}

void show_board(const struct scene *scene)
{
    struct picture picture = {scene, look_at_terminal(), NULL, 0};
    int count = ttt_winning_spaces(scene->game, NULL, 0);
    picture.winning = count > 0 ? malloc((size_t)count * sizeof *picture.winning) : NULL;
    if (picture.winning != NULL)
        picture.winning_count = ttt_winning_spaces(scene->game, picture.winning, count);

    putchar('\n');
    if (!print_boxed(&picture))
        print_dense(&picture);
    putchar('\n');
    free(picture.winning);
}

void show_space(const struct scene *scene, int space)
{
    char name[8];
    ttt_format_space(scene->game, TTT_NOTATION_ROW_LETTER, space, name, sizeof name);
    fputs(name, stdout);
    if (scene->indexed)
        printf(" (%d)", space);
}

void show_result(const struct scene *scene)
{
    int winning[MOST_NAMED], count = ttt_winning_spaces(scene->game, winning, MOST_NAMED);
    for (int i = 0; i < count && i < MOST_NAMED; i++) {
        fputs(i == 0 ? "In a row: " : ", ", stdout);
        show_space(scene, winning[i]);
    }
    if (count > MOST_NAMED)
        printf(" and %d more", count - MOST_NAMED);
    if (count == 0)
        puts("Draw");
    else
        printf("\n%c wins\n", ".XO"[ttt_winner(scene->game)]);
}
