/* What a text appears to be. The library reads it; this only picks a reader, or a reason. */
#ifndef EXAMPLES_SNIFF_H
#define EXAMPLES_SNIFF_H

#include "names.h"

struct text {
    const char *bytes;
    size_t length;
};

/* It has a save's version and first field, even if the rest is damaged. */
bool looks_like_a_save(struct text text);

/* It is one line with a save's version, which a board's title may have too. */
bool may_be_a_cut_save(struct text text);

/* It has the header of a .psq, or the opening of an SGF. */
bool looks_like_a_record(struct text text);

/* Most of its words start as a space's name does. */
bool looks_like_moves(struct text text, int notation);

/* Gives the notation with letters whose row and column labels a typed board has, or -1. */
int notation_of_labels(struct text text, const ttt_game *game);

#endif
