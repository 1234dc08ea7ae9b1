#include "drawing.h"

#include <stdio.h>
#include <string.h>

/* Between layers; and above each band of them, a blank line, a title and the column labels. */
enum { LAYER_GAP = 3, LINES_ABOVE_LAYERS = 3 };

struct pen {
    const struct drawing *drawing;
    int indent, column_width;
};

/* A rectangle of the board. */
struct panel {
    int top, left, rows, cols;
};

static int clamp(int value, int least, int most)
{
    if (value > most)
        value = most;
    return value < least ? least : value;
}

static int at_least_for(int width, struct name label)
{
    return (int)strlen(label.text) > width ? (int)strlen(label.text) : width;
}

static struct pen pen_for(const struct drawing *drawing)
{
    struct view view = drawing->view;
    int indent = at_least_for(drawing->least_indent, row_label(view, 0));
    struct name last_column = column_label(view, ttt_cols(view.game) - 1);
    return (struct pen){drawing, at_least_for(indent, row_label(view, ttt_rows(view.game) - 1)),
                        1 + at_least_for(drawing->space_width, last_column)};
}

/* Prints a panel's row, or its column labels for row -1. */
static void print_panel_row(struct pen pen, struct panel panel, int row)
{
    const struct drawing *drawing = pen.drawing;
    struct view view = drawing->view;
    printf("%*s", pen.indent, row < 0 ? "" : row_label(view, panel.top + row).text);
    for (int col = panel.left; col < panel.left + panel.cols; col++) {
        if (row < 0)
            printf("%*s", pen.column_width, column_label(view, col).text);
        else
            drawing->print_space(drawing->user, ttt_space_at(view.game, panel.top + row, col),
                                 pen.column_width);
    }
}

static bool draw_flat(struct pen pen)
{
    const struct drawing *drawing = pen.drawing;
    int rows = ttt_rows(drawing->view.game), cols = ttt_cols(drawing->view.game);
    struct panel panel = {.rows = clamp(drawing->height - 1, 1, rows),
                          .cols = clamp((drawing->width - pen.indent) / pen.column_width, 1, cols)};
    bool is_whole = panel.rows == rows && panel.cols == cols;
    if (!is_whole)
        panel.rows = clamp(drawing->height - 2, 1, rows);
    panel.top = clamp(drawing->focus / cols - panel.rows / 2, 0, rows - panel.rows);
    panel.left = clamp(drawing->focus % cols - panel.cols / 2, 0, cols - panel.cols);

    for (int row = -1; row < panel.rows; row++) {
        print_panel_row(pen, panel, row);
        putchar('\n');
    }
    return is_whole;
}

static int layer_width(struct pen pen)
{
    return pen.indent + ttt_cols(pen.drawing->view.game) * pen.column_width;
}

static void draw_band(struct pen pen, int first, int end)
{
    int side = ttt_cols(pen.drawing->view.game), column = 0;
    for (int layer = first; layer < end; layer++) {
        int start = (layer - first) * (layer_width(pen) + LAYER_GAP) + pen.indent + 1;
        column += printf("%*sLayer %d", clamp(start - column, 1, start), "", layer + 1);
    }
    for (int row = -1; row < side; row++) {
        putchar('\n');
        for (int layer = first; layer < end; layer++) {
            printf("%*s", layer > first ? LAYER_GAP : 0, "");
            print_panel_row(pen, (struct panel){layer * side, 0, side, side}, row);
        }
    }
    putchar('\n');
}

static bool draw_cube(struct pen pen)
{
    const struct drawing *drawing = pen.drawing;
    int side = ttt_cols(drawing->view.game);
    int across =
        clamp((drawing->layers_width + LAYER_GAP) / (layer_width(pen) + LAYER_GAP), 1, side);
    int shown = clamp(drawing->height / (side + LINES_ABOVE_LAYERS), 1, side) * across;
    shown = clamp(shown, 1, side);
    int first = clamp(drawing->focus / (side * side) - shown / 2, 0, side - shown);
    for (int layer = first; layer < first + shown; layer += across) {
        if (layer > first)
            putchar('\n');
        draw_band(pen, layer, clamp(layer + across, layer, first + shown));
    }
    return shown == side;
}

bool draw_board(const struct drawing *drawing)
{
    struct pen pen = pen_for(drawing);
    const ttt_game *game = drawing->view.game;
    bool has_room_for_a_layer = layer_width(pen) <= drawing->width &&
                                ttt_cols(game) + LINES_ABOVE_LAYERS <= drawing->height;
    return (ttt_rules(game) & TTT_RULE_CUBE) && has_room_for_a_layer ? draw_cube(pen)
                                                                     : draw_flat(pen);
}
