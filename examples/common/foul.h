/* Says why a move is a renju foul. The library decides that it is one. */
#ifndef EXAMPLES_FOUL_H
#define EXAMPLES_FOUL_H

#include <ttt/ttt.h>

/* Gives "an overline", "two fours" or "two threes" if the legal move is a foul, or else NULL. */
const char *foul_at(const ttt_game *game, int space);

/* The same for the move that ended the game, whose space `*space` gets. */
const char *final_foul(const ttt_game *game, int *space);

#endif
