/* The threat search, which finds a strong space within a budget. It proves nothing. */
#ifndef TTT_LIB_SEARCH_H
#define TTT_LIB_SEARCH_H

#include "engine/adviser.h"
#include "engine/engine.h"
#include "engine/resources.h"
#include "network/network.h"

enum { TTT__ALL_PLIES = -1 };

/* How a search falls short of its best. All zeros is no handicap. */
struct ttt__handicap {
    int most_plies; /* that it deepens to; or TTT__ALL_PLIES, also where it has only one move */
    int noise;      /* the most by which it misjudges a position, in percent of a good move */
    /* Above 0 the search does not look ahead at all. It takes the moves in the evaluator's order,
     * and plays each with this chance, in percent, or else goes on to the next. */
    int impulse;
    bool overlooks_block; /* of a loss in one; only with an impulse */
};

struct ttt__choice {
    int space;
    int plies_to_win; /* if the search believes that the space wins; otherwise 0 */
};

/* Depends on the shape alone. */
struct ttt__engine_needs ttt__search_needs(const struct ttt__shape *shape);

/* Always gives and reports a legal space, even on a budget that is already spent. */
struct ttt__choice ttt__search_choose(struct ttt__context context, struct ttt__handicap handicap);

/* Revises each estimate by the look of the position after its move, without a search. */
void ttt__score_statically(struct ttt__context context, struct ttt__scores scores);

/*
 * Revises and publishes the estimates of a scoreboard, whose report has a move. It searches that
 * favourite only once it has gone deeper with the other moves, and may then prefer one of those.
 */
void ttt__search_scores(struct ttt__context context, struct ttt__scoreboard *board);

extern const struct ttt__adviser ttt__search_adviser;

/* Only a search with the network advises, so a solver without that links no search. */
static inline const struct ttt__adviser *ttt__adviser_if_any(void)
{
    return TTT__HAS_NETWORK ? &ttt__search_adviser : NULL;
}

#endif
