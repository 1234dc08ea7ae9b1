/* The RULES player, which looks one move ahead. */
#ifndef TTT_LIB_RULES_H
#define TTT_LIB_RULES_H

#include "base/random.h"
#include <ttt/game.h>

/* The game is unfinished. */
int ttt__rules_choose(const ttt_game *game, struct ttt__random *random);

#endif
