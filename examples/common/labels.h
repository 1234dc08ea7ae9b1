/* Finds the notation in which a person labelled a typed board, so that an answer can use it too. */
#ifndef EXAMPLES_LABELS_H
#define EXAMPLES_LABELS_H

#include "names.h"

struct text {
    const char *bytes;
    size_t length;
};

/* Gives the notation with letters whose row and column labels a typed board has, or -1. */
int notation_of_labels(struct text text, const ttt_game *game);

#endif
