/* Plays a line of a record, from its game's root down to a node. */
#ifndef TTT_LIB_REPLAY_H
#define TTT_LIB_REPLAY_H

#include "record/forest.h"
#include "text/draft.h"

/*
 * Leaves the position after a node in draft->game, or a reason in draft->why. The draft's game may
 * be NULL or any earlier one, which is used again if it is of the same kind. Whatever the status,
 * the caller frees it.
 */
int ttt__replay(const ttt_record *record, int node, struct ttt__draft *draft);

/* Says whether a node adds or removes marks, by AB, AW or AE. */
bool ttt__has_set_up(const ttt_record *record, int node);

/* The side that a node's PL gives the move to, or TTT_EMPTY. */
int ttt__named_mover(const ttt_record *record, int node);

#endif
