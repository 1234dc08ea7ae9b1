/* How TTT_PLAYER_BEST shares its budget between proofs and the search. */
#ifndef TTT_LIB_BEST_H
#define TTT_LIB_BEST_H

#include "player/engines.h"
#include "search/search.h"
#include "solver/value.h"

/* Shares of what is left of the budget, in percent. */
enum {
    TTT__HOPELESS_PROOF_SHARE = 2,
    TTT__QUICK_PROOF_SHARE = 30,
    TTT__SEARCH_SHARE = 40,
    TTT__LONG_PROOF_SHARE = 85
};

/* Says whether a long proof has a chance. */
static inline bool ttt__may_be_proved(const ttt_game *game)
{
    return ttt__empty_count(game) <= 64 || ttt__is_safe_by_potential(game);
}

/* A few milliseconds, and enough for a few nodes on any board. */
static inline int64_t ttt__quick_steps(const ttt_game *game)
{
    return 4000000 + ttt__steps_to_read(game);
}

/* Narrows the budget to a share. Where only the hook can end the work, that too must end. */
static inline struct ttt__bounds ttt__take_share(struct ttt__budget *budget, int percent)
{
    const struct ttt__bounds *bounds = &budget->bounds;
    bool is_unbounded = bounds->nodes == INT64_MAX && bounds->steps == INT64_MAX &&
                        bounds->microseconds == INT64_MAX;
    return ttt__budget_narrow(budget, percent, is_unbounded ? TTT__PLAYER_STEPS : INT64_MAX);
}

/*
 * Finds and reports the move that a choice would, where none wins at once, but spends its budget on
 * an only block too. Once the value is proved, `distance_share` of the rest goes on its distance.
 */
int ttt__best_think(struct ttt__context context, int distance_share);

/* Reports a proved value by its `space`, with as much of its line as is quick to find. */
void ttt__report_quickly(struct ttt__prover *prover, struct ttt__context context,
                         struct ttt__finding finding, int space);

/* Gives back a move that needs no thought, such as the only block, after a little for its report.
 */
int ttt__report_forced_move(struct ttt__context context, int space);

#endif
