/* The symbols that a board may be written in. */
#ifndef TTT_LIB_ALPHABETS_H
#define TTT_LIB_ALPHABETS_H

#include "text/decode.h"

#define TTT__MARKS "XOBWRY" TTT__STONES

/* A set of alphabets, or of marks, has a bit for each, so TTT__ALL is either whole set. */
enum { TTT__ALPHABET_COUNT = 14, TTT__ALL = -1 };

/* Gives the cell that some text holds: a symbol, a code for a number past 9, or 0 for neither. */
int ttt__cell_of(struct ttt__span text);

/* The empty spaces that may share a board, as bits. The two lowest are other kinds of line. */
enum { TTT__BLANK = 4, TTT__DASH = 8, TTT__UNDERSCORE = 16, TTT__PLUS = 32, TTT__DOT = 64 };

/* Gives one of those, or 0 for any other cell. */
int ttt__empty_kind(int cell);

/* The alphabets in which a cell stands for one of these marks. */
int ttt__alphabets_with(int cell, int marks);

/* Reads a board's cells into marks until one is not in the alphabet, and says how many it read. */
int ttt__read_cells(const int32_t *cells, int count, int alphabet, uint8_t *marks);

/* Where a text reads in two alphabets, the one of lower rank gives way. Every rank is positive. */
int ttt__rank_of(int alphabet, bool favours_indices);

#endif
