#include "typed_space.h"

#include <ctype.h>
#include <stdio.h>

enum { NO_NOTATION = -1 };

static bool has_gravity(const struct scene *scene)
{
    return ttt_rules(scene->view.game) & TTT_RULE_GRAVITY;
}

/* What a bare number means. Beside column letters it is more likely a slip than an index. */
static int notation_of_numbers(const struct scene *scene)
{
    int notation = scene->view.notation;
    if (!has_letters(notation))
        return notation;
    if (scene->indexed)
        return TTT_NOTATION_INDEX;
    if (has_gravity(scene))
        return TTT_NOTATION_COLUMN;
    return notation == TTT_NOTATION_ROW_LETTER ? TTT_NOTATION_INDEX : NO_NOTATION;
}

/* Prints the least and the greatest name, as "A1 to C3, ". */
static void print_range(const ttt_game *game, int notation)
{
    struct view view = {game, notation};
    int first = 0, last = ttt_space_count(game) - 1;
    if (notation == TTT_NOTATION_GOMOKU) {
        first = ttt_space_at(game, ttt_rows(game) - 1, 0);
        last = ttt_cols(game) - 1;
    }
    printf("%s to %s, ", space_name(view, first).text, space_name(view, last).text);
}

/* Under gravity, gives the column that `text` names by its label or its number, or else -1. */
static int typed_column(const struct scene *scene, const char *text)
{
    if (!names_columns(notation_of_numbers(scene)))
        return -1;
    struct view numbered = {scene->view.game, notation_of_numbers(scene)};
    for (int col = 0; col < ttt_cols(numbered.game); col++)
        if (is_same_word(text, column_label(scene->view, col).text) ||
            is_same_word(text, column_label(numbered, col).text))
            return col;
    return -1;
}

int read_typed_space(const struct scene *scene, const char *text)
{
    const ttt_game *game = scene->view.game;
    int column = typed_column(scene, text);
    if (column >= 0)
        return ttt_drop_space(game, column) >= 0 ? ttt_drop_space(game, column)
                                                 : ttt_space_at(game, 0, column);

    int numbers = notation_of_numbers(scene);
    bool is_number = isdigit((unsigned char)*text) && numbers != NO_NOTATION;
    int space = ttt_parse_space(game, is_number ? numbers : scene->view.notation, text);
    if (space >= 0)
        return space;

    if (space == TTT_ERR_SPACE)
        printf("%s is not on the board. ", text);
    else if (*text != '\0')
        printf("'%s' is not a space or a command. ", text);
    fputs("Type ", stdout);
    if (has_letters(scene->view.notation))
        print_range(game, scene->view.notation);
    if (numbers != NO_NOTATION)
        print_range(game, numbers);
    puts("or help.");
    return space;
}

int read_typed_move(const struct scene *scene, const char *text)
{
    const ttt_game *game = scene->view.game;
    int space = read_typed_space(scene, text);
    if (space < 0)
        return space;
    int mark = ttt_mark_at(game, space);
    int lowest = has_gravity(scene) ? ttt_drop_space(game, space % ttt_cols(game)) : space;
    if (lowest < 0) {
        puts("That column is full.");
        return lowest;
    }
    if (mark == TTT_EMPTY && lowest == space)
        return space;

    show_space(scene, space);
    if (mark != TTT_EMPTY) {
        printf(" is taken by %c.\n", letter_of(mark));
        return TTT_ERR_OCCUPIED;
    }
    printf(" has nothing under it. A mark in that column lands on %s.\n",
           space_name(scene->view, lowest).text);
    return TTT_ERR_ILLEGAL;
}

struct phrase what_to_type(const struct scene *scene)
{
    struct phrase phrase;
    struct view view = scene->view;
    int rows = ttt_rows(view.game), cols = ttt_cols(view.game);
    int example =
        view.notation == TTT_NOTATION_GOMOKU ? ttt_space_at(view.game, rows / 2, cols / 2) : 0;
    if (names_columns(notation_of_numbers(scene)))
        snprintf(phrase.text, sizeof phrase.text, "a column from %s to %s",
                 column_label(view, 0).text, column_label(view, cols - 1).text);
    else
        snprintf(phrase.text, sizeof phrase.text, "a space such as %s",
                 scene->indexed ? "0" : space_name(view, example).text);
    return phrase;
}

struct name explain_typed_spaces(const struct scene *scene)
{
    struct view view = scene->view;
    int space = ttt_cols(view.game) > 1 ? 1 : 0, numbers = notation_of_numbers(scene);
    struct name example = space_name(view, space);
    if (has_letters(view.notation))
        printf("  %-8s mark row %s, column %s\n", example.text, row_label(view, 0).text,
               column_label(view, space).text);
    if (numbers == TTT_NOTATION_INDEX)
        puts("  0        mark a space by its index, from 0 at the top left");
    else if (numbers == TTT_NOTATION_NUMBER)
        puts("  1        mark a space by its number, from 1 at the top left");
    else if (numbers == TTT_NOTATION_COLUMN)
        puts("  1        drop a mark into a column, from 1 at the left");
    else if (numbers == TTT_NOTATION_COLUMN_FROM_0)
        puts("  0        drop a mark into a column, from 0 at the left");
    return example;
}
