/* The words for the renju fouls that the library finds. */
#ifndef EXAMPLES_FOUL_H
#define EXAMPLES_FOUL_H

#include "names.h"

/* Gives "an overline", "two fours" or "two threes" if the legal move is a foul, or else NULL. */
const char *foul_at(const ttt_game *game, int space);

/* The same for the move that ended the game. */
const char *final_foul(const ttt_game *game);

/* Prints a line such as "Foul: h8 makes two threes" if one ended the game, and says whether. */
bool print_final_foul(struct view view);

#endif
