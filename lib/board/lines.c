#include "board/lines.h"

static uint64_t reciprocal_of(int divisor)
{
    return (UINT64_C(1) << 32) / (uint64_t)ttt__max(1, divisor) + 1;
}

void ttt__lines_init(struct ttt__lines *lines, int rows, int cols, int k)
{
    int per_row = ttt__max(0, cols - k + 1), per_column = ttt__max(0, rows - k + 1);
    int straight = rows * per_row + cols * per_column, diagonals = per_row * per_column;
    *lines = (struct ttt__lines){
        .rows = rows,
        .cols = cols,
        .k = k,
        .space_count = rows * cols,
        .count = straight + 2 * diagonals,
        .per_row = per_row,
        .per_column = per_column,
        .first_slot = {0, rows * per_row, straight, straight + diagonals},
        .stride = {1, (int16_t)cols, (int16_t)(cols + 1), (int16_t)(cols - 1)},
        .directions = TTT__FLAT_DIRECTIONS,
        .cols_reciprocal = reciprocal_of(cols),
        .per_row_reciprocal = reciprocal_of(per_row),
    };
}

int ttt__direction_of(const struct ttt__lines *lines, int slot)
{
    int direction = lines->directions - 1;
    while (slot < lines->first_slot[direction])
        direction--;
    return direction;
}

struct ttt__line ttt__line_in_slot(const struct ttt__lines *lines, int slot)
{
    int direction = ttt__direction_of(lines, slot), offset = slot - lines->first_slot[direction];
    if (ttt__is_cube(lines))
        return (struct ttt__line){ttt__cube_line_start(lines, direction, offset),
                                  lines->stride[direction]};
    int row, col;
    if (direction == TTT__ROW) {
        row = offset / lines->per_row;
        col = offset % lines->per_row;
    } else {
        row = offset % lines->per_column;
        col = offset / lines->per_column;
        if (direction != TTT__COLUMN)
            col = (col + row) % lines->per_row;
        if (direction == TTT__ANTI_DIAGONAL)
            col = lines->cols - 1 - col;
    }
    return (struct ttt__line){row * lines->cols + col, lines->stride[direction]};
}

int ttt__slot_of_line(const struct ttt__lines *lines, int line)
{
    int direction = ttt__direction_of(lines, line), first = lines->first_slot[direction];
    if (ttt__is_cube(lines))
        return first + ttt__cube_offset_of_line(lines, direction, line - first);
    int width = direction == TTT__COLUMN ? lines->cols : lines->per_row;
    int row = (line - first) / width, col = (line - first) % width;
    switch (direction) {
    case TTT__ROW:
        return line;
    case TTT__COLUMN:
        return first + col * lines->per_column + row;
    case TTT__DIAGONAL:
        return first + ttt__diagonal_offset(lines, row, col) + row;
    default:
        return first + ttt__diagonal_offset(lines, row, width - 1 - col) + row;
    }
}
