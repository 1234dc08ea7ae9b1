/* The turns and mirrors of a board. Each maps lines to lines. */
#ifndef TTT_LIB_SYMMETRY_H
#define TTT_LIB_SYMMETRY_H

#include "board/lines.h"

/*
 * A symmetry is a sum of these, with one of the last two at most, and a set of symmetries has a bit
 * for each. The flips come first, then the swaps in this order.
 */
enum {
    TTT__FLIP_ROWS = 1,
    TTT__FLIP_COLS = 2,
    TTT__TRANSPOSE = 4, /* of a square or a cube */
    TTT__FLIP_LAYERS = 8,
    TTT__SWAP_LAYERS_AND_ROWS = 16,
    TTT__SWAP_LAYERS_AND_COLS = 32,
    TTT__MOST_SYMMETRIES = 48
};

static inline uint64_t ttt__board_symmetries(const struct ttt__lines *lines)
{
    /* A single row or column has only its one mirror. */
    if (lines->rows == 1 || lines->cols == 1)
        return 1U | 1U << (lines->rows == 1 ? TTT__FLIP_COLS : TTT__FLIP_ROWS);
    int count = lines->rows == lines->cols ? 2 * TTT__TRANSPOSE : TTT__TRANSPOSE;
    return (UINT64_C(1) << (ttt__is_cube(lines) ? TTT__MOST_SYMMETRIES : count)) - 1;
}

static inline void ttt__swap_if(bool condition, int *a, int *b)
{
    int first = *a;
    *a = condition ? *b : first;
    *b = condition ? first : *b;
}

static inline int ttt__image_of(const struct ttt__lines *lines, int symmetry, int space)
{
    int cols = lines->cols, rows = ttt__is_cube(lines) ? cols : lines->rows;
    int row = ttt__divide(space, lines->cols_reciprocal), col = space - row * cols;
    int layer = ttt__is_cube(lines) ? ttt__divide(row, lines->cols_reciprocal) : 0;
    row -= layer * rows;
    row = symmetry & TTT__FLIP_ROWS ? rows - 1 - row : row;
    col = symmetry & TTT__FLIP_COLS ? cols - 1 - col : col;
    layer = symmetry & TTT__FLIP_LAYERS ? cols - 1 - layer : layer;
    ttt__swap_if(symmetry & TTT__TRANSPOSE, &row, &col);
    ttt__swap_if(symmetry & TTT__SWAP_LAYERS_AND_ROWS, &layer, &row);
    ttt__swap_if(symmetry & TTT__SWAP_LAYERS_AND_COLS, &layer, &col);
    return (layer * rows + row) * cols + col;
}

#endif
