/* Finds a strong space within a budget. It proves nothing. */
#ifndef TTT_LIB_SEARCH_H
#define TTT_LIB_SEARCH_H

#include "engine/engine.h"

/* Depends on the shape alone. */
struct ttt__needs ttt__search_needs(const ttt_game *game);

/* Always gives a legal space, even on a budget that is already spent. */
int ttt__search_choose(struct ttt__context context);

#endif
