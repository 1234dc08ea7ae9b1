/*
 * The Swap2 opening. One player puts down black, white and black. The other takes a side, or adds
 * white and black and leaves that choice to the first.
 *
 * A function that can fail gives the reason, or NULL.
 */
#ifndef PBRAIN_SWAP2_H
#define PBRAIN_SWAP2_H

#include "brain.h"

enum { OPENING_STONES = 3, LONG_OPENING_STONES = 5, SWAP = -1 };

/* Finds an opening that is near level, since the opponent will take the better side. */
const char *swap2_open(struct brain *brain, int stones[static OPENING_STONES]);

/*
 * Takes the side that the brain prefers after three or five stones, and makes that its board.
 * `*space` gets its move as white, or SWAP if it takes black.
 */
const char *swap2_take_a_side(struct brain *brain, const int *stones, int count, int *space);

/* Only weighs the sides, on the brain's own board, where it is white and to move. */
const char *swap2_prefers_black(struct brain *brain, bool *prefers_black);

#endif
