/* The turns and mirrors of a board. Each maps lines to lines. */
#ifndef TTT_LIB_SYMMETRY_H
#define TTT_LIB_SYMMETRY_H

#include "board/lines.h"

/* A symmetry is a sum of these, and a set of symmetries has a bit for each. */
enum { TTT__FLIP_ROWS = 1, TTT__FLIP_COLS = 2, TTT__TRANSPOSE = 4, TTT__MOST_SYMMETRIES = 8 };

static inline uint64_t ttt__board_symmetries(const struct ttt__lines *lines)
{
    return (UINT64_C(1) << (lines->rows == lines->cols ? TTT__MOST_SYMMETRIES : TTT__TRANSPOSE)) -
           1;
}

static inline int ttt__image_of(const struct ttt__lines *lines, int symmetry, int space)
{
    int row = ttt__divide(space, lines->cols_reciprocal), col = space - row * lines->cols;
    row = symmetry & TTT__FLIP_ROWS ? lines->rows - 1 - row : row;
    col = symmetry & TTT__FLIP_COLS ? lines->cols - 1 - col : col;
    return symmetry & TTT__TRANSPOSE ? col * lines->cols + row : row * lines->cols + col;
}

#endif
