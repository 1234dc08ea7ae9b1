/*
 * Turning or mirroring a board maps lines to lines, so spaces that it swaps have the same value.
 * That gains 3.9 times in nodes on 7x7 k5, and 2.9 on 7x4 k4.
 */
#ifndef TTT_LIB_SYMMETRY_H
#define TTT_LIB_SYMMETRY_H

#include "solver/survey.h"

/* The set of symmetries that leave the position as it is; 0 if none does, or on a huge board. */
unsigned ttt__symmetries_of(const struct ttt__survey *survey);

/* The lowest space that a set of symmetries makes alike to `space`. */
int ttt__lowest_alike(const struct ttt__lines *lines, unsigned symmetries, int space);

#endif
