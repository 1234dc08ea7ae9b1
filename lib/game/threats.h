/* What every player and engine reads off the products: the spaces that win at once. */
#ifndef TTT_LIB_THREATS_H
#define TTT_LIB_THREATS_H

#include "base/random.h"
#include "board/position.h"

/* Gives a space on which `mark` would complete a line, at random if there are several, or -1. */
int ttt__winning_space(const struct ttt__shape *shape, const struct ttt__position *position,
                       int mark, struct ttt__random *random);

/* Gives a space that wins for the side to move, else one that blocks a win, else -1. */
int ttt__urgent_space(const struct ttt__shape *shape, const struct ttt__position *position,
                      struct ttt__random *random);

#endif
