/* What the computer tells a person about the game. */
#ifndef PLAY_ADVICE_H
#define PLAY_ADVICE_H

#include "screen.h"

/* Prints the adviser's move, and on the next line its reason. */
void give_hint(const struct scene *scene, ttt_player *adviser);

void give_review(const struct scene *scene, ttt_player *adviser);

#endif
