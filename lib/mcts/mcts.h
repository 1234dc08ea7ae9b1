/* Monte Carlo tree search: UCT with random rollouts, or PUCT with the caller's evaluator. */
#ifndef TTT_LIB_MCTS_H
#define TTT_LIB_MCTS_H

#include "engine/engine.h"
#include <ttt/player.h>

struct ttt__evaluator {
    ttt_evaluate_fn evaluate; /* NULL for rollouts */
    void *user;
};

/* Depends on the shape alone. */
struct ttt__needs ttt__mcts_needs(const ttt_game *game);

/*
 * Gives a legal space, and points `*visits` at a count for each space, inside the context's arena.
 * The only failure is TTT_ERR_HOOK.
 */
int ttt__mcts_choose(struct ttt__context context, struct ttt__evaluator evaluator,
                     const int32_t **visits);

#endif
