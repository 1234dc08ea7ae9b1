/* --book: grows a record that holds one proved move against every reply. */
#ifndef SOLVE_BOOK_H
#define SOLVE_BOOK_H

#include "options.h"

/* It refuses a game that is over. Ctrl-C saves the book and returns. */
void grow_book(const ttt_game *start, const struct options *options);

#endif
