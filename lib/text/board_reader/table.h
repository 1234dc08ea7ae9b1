/* Sorts the lines of a typed board into rows, dividers and captions, as one layout sees them. */
#ifndef TTT_LIB_TABLE_H
#define TTT_LIB_TABLE_H

#include "text/board_reader/row.h"

enum { TTT__MOST_SPARE_CELLS = 8 };

/*
 * A line is one of these, or else a line of fillers: blanks, dashes or underscores alone, which may
 * be a row or part of the drawing. Its kind is then that of its cells.
 */
enum { TTT__LINE_ROW = 1, TTT__LINE_DIVIDER = 2, TTT__LINE_CAPTION = 0 };

/* Why a layout does not fit. */
struct ttt__fault {
    struct ttt__span line; /* what the sentence is about, or NULL for the whole text */
    int row;               /* counts from 1, or is 0 for a line that is no row */
    char predicate[112];   /* empty while there is no fault */
};

struct ttt__table {
    struct ttt__layout layout;
    uint8_t *lines; /* the kind of each, with a run of dividers or of captions as one */
    int line_count;
    struct ttt__span *rows; /* the text of each TTT__LINE_ROW */
    int32_t *cells;         /* and `width` cells for each */
    int row_count, width;
    int kinds;        /* of all the cells */
    int label_orders; /* those that the row labels so far are in, as bits */
    bool header_is_past, shares_lines, label_is_boxed, label_is_apart;

    struct ttt__span last_row, last_divider;
    bool is_framed;   /* a divider shows that the rows' outer bars are a frame */
    bool fills_frame; /* a row has all its columns even so */

    struct ttt__fault fault;  /* the first */
    struct ttt__fault passed; /* of the last line that was let pass as a caption */
    int misfit_count;
    int fit; /* how much of the text made sense: the best fit's fault is the one to tell */
};

/* How many `lines` a table needs. It needs rows + 1 of `rows`, and as many rows of `cells`. */
static inline int ttt__most_lines(int rows)
{
    return 8 * rows + 64;
}

/* Fills a table that has only its layout and its memory, and says whether it has no fault. */
bool ttt__fill_table(struct ttt__table *table, struct ttt__span text);

/* Starts a fault, unless there is one already, and gives the writer for its predicate. */
struct ttt__writer ttt__start_fault(struct ttt__fault *fault, struct ttt__span line, int row);

#endif
