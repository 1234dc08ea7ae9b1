/* The BEST player: a proof where one fits the budget, and a search elsewhere. */
#ifndef TTT_LIB_BEST_H
#define TTT_LIB_BEST_H

#include "game/task.h"

/* Depends on the shape alone. */
struct ttt__needs ttt__best_needs(const ttt_game *game);

/* Always gives a legal space. */
int ttt__best_choose(struct ttt__task task);

#endif
