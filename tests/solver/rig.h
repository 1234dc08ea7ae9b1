/* A prover on its own, for tests that reach inside the solver. */
#ifndef TTT_TESTS_RIG_H
#define TTT_TESTS_RIG_H

#include "engine_call.h"
#include "solver/methods.h"
#include "solver/value.h"

struct rig {
    struct engine_call call;
    struct ttt__prover prover;
};

static inline void set_up_for(struct rig *rig, const ttt_game *game, struct ttt__engine_needs needs,
                              size_t table_bytes)
{
    *rig = (struct rig){0};
    struct ttt__context context =
        begin_engine_call(&rig->call, game, needs, table_bytes, INT64_MAX);
    context.random = NULL;
    /* Otherwise the prover would take the room that a test adds, for a table of its own. */
    rig->call.tables.are_private = false;
    ttt__prover_init(&rig->prover, context);
}

/* The prover has room for the proof-number search, whichever method suits the game. */
static inline void set_up(struct rig *rig, const ttt_game *game, size_t table_bytes)
{
    struct ttt__engine_needs needs = ttt__prover_needs(&game->shape);
    size_t more = ttt__proof_number_search().bytes(&game->shape);
    needs.working_bytes += more;
    needs.ample_bytes += more;
    set_up_for(rig, game, needs, table_bytes);
}

static inline enum ttt__verdict prove_plainly(struct ttt__prover *prover,
                                              struct ttt__question question, int64_t most_nodes)
{
    int space;
    return ttt__proof_number_search().prove(prover, question, most_nodes, &space);
}

#endif
