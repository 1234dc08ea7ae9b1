/* Play by the weight of open lines, for the positions in which the threat map sees too little. */
#ifndef TTT_LIB_WEIGHT_H
#define TTT_LIB_WEIGHT_H

#include "game/task.h"

size_t ttt__weightiest_space_bytes(const struct ttt__shape *shape);

/*
 * Gives the empty space whose open lines weigh most, where each mark doubles a line's weight.
 * Out of budget it is the best so far, or -1. It leaves nothing in the arena.
 */
int ttt__weightiest_space(struct ttt__task task);

#endif
