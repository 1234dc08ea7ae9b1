/* Cuts one line of a typed board into its label and its cells. */
#ifndef TTT_LIB_ROW_H
#define TTT_LIB_ROW_H

#include "text/board_reader/tidy.h"

/* What a cell holds, as bits, so that a row can say which kinds it has. */
enum {
    TTT__CELL_X = TTT_X,
    TTT__CELL_O = TTT_O,
    TTT__CELL_BLANK = 4,
    TTT__CELL_DASH = 8,
    TTT__CELL_UNDERSCORE = 16,
    TTT__CELL_DOT = 32,    /* or b */
    TTT__CELL_NUMBER = 64, /* plus its value times TTT__CELL_UNIT */
    TTT__CELL_UNIT = 128,
    TTT__CELL_EMPTIES = TTT__CELL_BLANK | TTT__CELL_DASH | TTT__CELL_UNDERSCORE | TTT__CELL_DOT
};

/* What spreadsheets put between cells. */
#define TTT__SHEET_SEPARATORS ",;\t"

/* Separators that are no character: the cells stand side by side, without blanks or with them. */
enum { TTT__SIDE_BY_SIDE = 1, TTT__BLANK_IS_EMPTY = 2 };

/* One way in which a board may have been written. */
struct ttt__layout {
    int rows, cols;  /* one row of all the spaces, for a flat run */
    char row_break;  /* besides a line end and a slash, or NUL */
    char separator;  /* a blank stands for any run of blanks */
    int spare_cells; /* how many blank ones a row may have beside the board's */
    int row_labels;  /* on how many sides of a row: 0, 1 or 2 */
    bool has_header; /* the first line that could be column labels is just that */
};

struct ttt__row {
    int count; /* of cells */
    int blank_count;
    int kinds;                /* of all the cells */
    int unknown_count;        /* how many of them hold something else */
    struct ttt__span unknown; /* the first of those, without blanks around it */
    bool has_blank_ends;      /* as a boxed row has */
    int label;                /* a number, with A as 1, or one of the two below */
    bool label_is_boxed;      /* a bar comes before it */
    bool label_is_apart;      /* it has a cell of its own, which leaves a blank first cell */
};

enum { TTT__NO_LABEL = -1, TTT__BULLET = -2 };

/* Fills up to cols + spare_cells cells. */
struct ttt__row ttt__cut_row(struct ttt__span line, const struct ttt__layout *layout,
                             int32_t *cells);

enum { TTT__OUT_OF_ORDER = -1 };

/* How many columns a line labels, as "a b c" does. "a c b" is out of order, and other text is 0. */
int ttt__count_column_labels(struct ttt__span line, const struct ttt__layout *layout);

#endif
