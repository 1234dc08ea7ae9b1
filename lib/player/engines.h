/* The players that are not a folder of their own. Each gives a legal space of an unfinished game.
 */
#ifndef TTT_LIB_ENGINES_H
#define TTT_LIB_ENGINES_H

#include "engine/engine.h"

/* TTT_PLAYER_RULES, which looks one move ahead. */
int ttt__rules_player_choose(const ttt_game *game, struct ttt__random *random);

/* TTT_PLAYER_BEST. Its needs depend on the shape alone. */
struct ttt__needs ttt__best_needs(const ttt_game *game);
int ttt__best_choose(struct ttt__context context);

#endif
