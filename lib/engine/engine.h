/* What the engines share: their context, first scores, line weights and move keys. */
#ifndef TTT_LIB_ENGINE_H
#define TTT_LIB_ENGINE_H

#include "base/workspace.h"
#include "engine/context.h"
#include "engine/scoreboard.h"
#include "threats/wins_in_one.h"

/* Gives and reports a space that wins for the side to move, or gives -1. */
int ttt__take_win(struct ttt__context context);

/* Marks what cannot be played, proves what ends at once if the budget lasts, and calls the rest
 * even. */
void ttt__first_scores(const ttt_game *game, struct ttt__scores scores, struct ttt__budget *budget);

/* 2^bits, halved for each mark that a line lacks. Rounded up, so a mark at most doubles it. */
static inline int32_t ttt__line_weight(int bits, int lacking)
{
    return INT32_C(1) << ttt__max(0, bits - lacking);
}

size_t ttt__heaviest_space_bytes(const struct ttt__shape *shape);

/*
 * Gives the safe space whose open lines weigh most, for either side. Out of budget it is the best
 * so far, or -1. It leaves nothing in the arena.
 */
int ttt__heaviest_space(struct ttt__context context);

/* A move key sorts by priority, and then by a space that a salt may have shuffled. */
enum { TTT__SPACE_BITS = 20, TTT__SPACE_MASK = (1 << TTT__SPACE_BITS) - 1 };

static inline uint64_t ttt__move_key(uint64_t priority, int space, uint32_t salt)
{
    return priority << TTT__SPACE_BITS | (((uint32_t)space ^ salt) & TTT__SPACE_MASK);
}

static inline int ttt__space_of_key(uint64_t key, uint32_t salt)
{
    return (int)((key ^ salt) & TTT__SPACE_MASK);
}

#endif
