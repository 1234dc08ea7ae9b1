/* Writes a board, in each style. */
#include "text/write_game.h"

static int width_of(const char *format, int number)
{
    struct ttt__writer count = {0};
    ttt__write(&count, format, number);
    return count.length;
}

static void write_flush_right(struct ttt__writer *out, int width, const char *format, int number)
{
    ttt__write_run(out, ' ', width - width_of(format, number));
    ttt__write(out, format, number);
}

static void write_divider(struct ttt__writer *out, int indent, int cols, int width)
{
    ttt__write_run(out, ' ', indent);
    for (int col = 0; col < cols; col++) {
        ttt__write_char(out, '+');
        ttt__write_run(out, '-', width + 2);
    }
    ttt__write(out, "+\n");
}

/* The box leaves no line ending in blanks, which editors and mail would trim. */
static void draw_box(struct ttt__writer *out, const struct ttt__lines *shape, const uint8_t *marks,
                     bool indexed)
{
    /* A column's number may spread over the bar and the blank before its mark. */
    int width = indexed ? width_of("%d", shape->space_count - 1)
                        : ttt__max(1, width_of("%d", shape->cols) - 2);
    int indent = indexed ? 0 : width_of("%A ", shape->rows);
    if (!indexed) {
        for (int col = 0; col < shape->cols; col++)
            write_flush_right(out, width + 3 + (col == 0 ? indent - 1 : 0), "%d", col + 1);
        ttt__write_char(out, '\n');
    }
    for (int row = 0, space = 0; row < shape->rows; row++) {
        write_divider(out, indent, shape->cols, width);
        if (!indexed)
            write_flush_right(out, indent, "%A ", row + 1);
        for (int col = 0; col < shape->cols; col++, space++) {
            ttt__write(out, "| ");
            if (indexed && marks[space] == TTT_EMPTY) {
                write_flush_right(out, width, "%d", space);
            } else {
                ttt__write_run(out, ' ', width - 1);
                ttt__write_char(out, " XO"[marks[space]]);
            }
            ttt__write_char(out, ' ');
        }
        ttt__write(out, "|\n");
    }
    write_divider(out, indent, shape->cols, width);
}

static void draw_gomoku(struct ttt__writer *out, const struct ttt__lines *shape,
                        const uint8_t *marks)
{
    int indent = width_of("%d", shape->rows), width = 1 + width_of("%a", shape->cols);
    ttt__write_run(out, ' ', indent);
    for (int col = 0; col < shape->cols; col++)
        write_flush_right(out, width, "%a", col + 1);
    for (int space = 0; space < shape->space_count; space++) {
        if (space % shape->cols == 0) {
            ttt__write_char(out, '\n');
            write_flush_right(out, indent, "%d", shape->rows - space / shape->cols);
        }
        ttt__write_run(out, ' ', width - 1);
        ttt__write_char(out, ".XO"[marks[space]]);
    }
    ttt__write_char(out, '\n');
}

void ttt__draw_compact(struct ttt__writer *out, const ttt_game *game)
{
    for (int space = 0; space < game->shape.lines.space_count; space++) {
        if (space > 0 && space % game->shape.lines.cols == 0)
            ttt__write_char(out, '/');
        ttt__write_char(out, ".XO"[game->position->marks[space]]);
    }
}

int ttt_format_board(const ttt_game *game, int style, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    if (style == TTT_STYLE_COMPACT)
        ttt__draw_compact(&out, game);
    else if (style == TTT_STYLE_GRID || style == TTT_STYLE_INDEXED)
        draw_box(&out, &game->shape.lines, game->position->marks, style == TTT_STYLE_INDEXED);
    else if (style == TTT_STYLE_GOMOKU)
        draw_gomoku(&out, &game->shape.lines, game->position->marks);
    else
        return TTT_ERR_UNSUPPORTED;
    return out.length;
}
