/* Monte Carlo tree search: UCT with random rollouts, or PUCT with the caller's evaluator. */
#ifndef TTT_LIB_MCTS_H
#define TTT_LIB_MCTS_H

#include "engine/engine.h"
#include <ttt/player.h>

struct ttt__evaluator_hook {
    ttt_evaluate_fn evaluate; /* NULL for rollouts */
    void *user;
};

struct ttt__mcts_options {
    struct ttt__evaluator_hook evaluator;
    int exploration; /* as TTT_OPTION_EXPLORATION */
};

/* Sets an option to a value of TTT_OPTION_EXPLORATION, and returns a status. */
static inline int ttt__set_exploration(int *option, int64_t value)
{
    enum { MOST_THOUSANDTHS = 100000 };
    if (value < 0 || value > MOST_THOUSANDTHS)
        return TTT_ERR_ARGUMENT;
    *option = (int)value;
    return TTT_OK;
}

/* Depends on the shape alone. */
struct ttt__needs ttt__mcts_needs(const ttt_game *game);

/* Each keeps the report up to date, and fails only with TTT_ERR_HOOK. */

/* Gives a legal space, and fills in a count for each space. */
int ttt__mcts_choose(struct ttt__context context, struct ttt__mcts_options options,
                     int32_t *visits);

/* Revises and publishes first scores. */
int ttt__mcts_scores(struct ttt__context context, struct ttt__mcts_options options,
                     struct ttt__scoreboard *board);

#endif
