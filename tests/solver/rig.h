/* A prover on its own, for tests that reach inside the solver. */
#ifndef TTT_TESTS_RIG_H
#define TTT_TESTS_RIG_H

#include "solver/value.h"

#include <stdlib.h>

struct rig {
    struct ttt__limits limits;
    struct ttt__budget budget;
    struct ttt__prover prover;
    void *memory;
};

static inline void set_up(struct rig *rig, const ttt_game *game, size_t table_bytes)
{
    size_t bytes = ttt__workspace_least_bytes(ttt__prover_needs(game)) + table_bytes;
    *rig = (struct rig){.memory = malloc(bytes)};
    ttt__budget_start(&rig->budget, &rig->limits, INT64_MAX);
    ttt__prover_init(&rig->prover,
                     (struct ttt__context){.game = game,
                                           .arena = ttt__arena_over(rig->memory, bytes),
                                           .budget = &rig->budget});
}

#endif
