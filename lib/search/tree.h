/* A principal-variation search that follows threats deeply, and quiet moves only a little way. */
#ifndef TTT_LIB_TREE_H
#define TTT_LIB_TREE_H

#include "search/walk.h"

/* Depth is counted in parts of a ply, since a forced move uses less than a whole one. */
enum { TTT__PLY = 4 };

/*
 * Gives the score of a move, for the side that plays it, with `depth` left after it. A score
 * outside the window is only a bound, and any score is void once the budget is spent.
 */
int ttt__score_move(struct ttt__walk *walk, int space, int depth, int alpha, int beta);

/* As ttt__score_move(), but only says whether a move that follows `tried` others beats alpha. */
int ttt__scout_move(struct ttt__walk *walk, int space, int depth, int tried, int alpha);

#endif
