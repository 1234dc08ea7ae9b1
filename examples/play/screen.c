#include "screen.h"

#include "../common/drawing.h"
#include "../common/foul.h"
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

static int compare_spaces(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void print_mark(const struct picture *picture, int space)
{
    int mark = ttt_mark_at(picture->scene->view.game, space);
    if (!picture->terminal.has_colour) {
        putchar(letter_of(mark));
        return;
    }
    const char *colour = mark == TTT_X ? "31" : "36";
    bool wins = picture->winning_count > 0 &&
                bsearch(&space, picture->winning, (size_t)picture->winning_count, sizeof space,
                        compare_spaces) != NULL;
    bool is_reversed = wins || space == picture->scene->last_move;
    printf("\033[1;%s%sm%c\033[0m", wins ? "32" : colour, is_reversed ? ";7" : "", letter_of(mark));
}

/* Prints the library's own drawing, and says whether it suited the game and fitted. */
static bool print_boxed(const struct picture *picture)
{
    const ttt_game *game = picture->scene->view.game;
    if (picture->scene->view.notation != TTT_NOTATION_ROW_LETTER ||
        (ttt_rules(game) & TTT_RULE_CUBE))
        return false;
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

/* What an empty space shows: a dot, unless spaces are counted. */
static struct name empty_space(const struct scene *scene, int space)
{
    struct view view = {scene->view.game,
                        scene->indexed ? TTT_NOTATION_INDEX : scene->view.notation};
    bool is_counted = view.notation == TTT_NOTATION_INDEX || view.notation == TTT_NOTATION_NUMBER;
    return is_counted ? space_name(view, space) : (struct name){"."};
}

static void print_space(const void *user, int space, int width)
{
    const struct picture *picture = user;
    if (ttt_mark_at(picture->scene->view.game, space) == TTT_EMPTY) {
        printf("%*s", width, empty_space(picture->scene, space).text);
        return;
    }
    printf("%*s", width - 1, "");
    print_mark(picture, space);
}

static void print_dense(const struct picture *picture)
{
    const struct scene *scene = picture->scene;
    const ttt_game *game = scene->view.game;
    struct drawing drawing = {.view = scene->view,
                              .print_space = print_space,
                              .user = picture,
                              .space_width =
                                  (int)strlen(empty_space(scene, ttt_space_count(game) - 1).text),
                              .width = picture->terminal.width,
                              .height = picture->terminal.height - OTHER_LINES,
                              .focus = scene->focus,
                              .layers_width = picture->terminal.width};
    if (!draw_board(&drawing))
        printf("Part of the %s board. Type show and a space to look around it.\n",
               shape_phrase(game).text);
}

void show_board(const struct scene *scene)
{
    struct picture picture = {scene, look_at_terminal(), NULL, 0};
    int count = ttt_winning_spaces(scene->view.game, NULL, 0);
    picture.winning = count > 0 ? malloc((size_t)count * sizeof *picture.winning) : NULL;
    if (picture.winning != NULL)
        picture.winning_count = ttt_winning_spaces(scene->view.game, picture.winning, count);

    putchar('\n');
    if (!print_boxed(&picture))
        print_dense(&picture);
    putchar('\n');
    free(picture.winning);
}

void show_space(const struct scene *scene, int space)
{
    fputs(space_name(scene->view, space).text, stdout);
    if (scene->indexed)
        printf(" (%d)", space);
}

static void show_line(const struct scene *scene)
{
    const ttt_game *game = scene->view.game;
    int winning[MOST_NAMED], count = ttt_winning_spaces(game, winning, MOST_NAMED);
    for (int i = 0; i < count && i < MOST_NAMED; i++) {
        fputs(i == 0 ? "In a row: " : ", ", stdout);
        show_space(scene, winning[i]);
        /* A column alone would not say which of its marks is meant. */
        if (names_columns(scene->view.notation))
            printf(" (%d up)", ttt_rows(game) - winning[i] / ttt_cols(game));
    }
    if (count > MOST_NAMED)
        printf(" and %d more", count - MOST_NAMED);
    puts(ttt_rules(game) & TTT_RULE_MISERE ? ", which loses" : "");
}

void show_result(const struct scene *scene)
{
    int winner = ttt_winner(scene->view.game);
    if (winner == TTT_EMPTY) {
        puts("Draw");
        return;
    }
    if (!print_final_foul(scene->view))
        show_line(scene);
    printf("%c wins\n", letter_of(winner));
}
