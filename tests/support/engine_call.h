/* One call of an engine on its own, for tests that reach inside the search or the solver. */
#ifndef TTT_TESTS_ENGINE_CALL_H
#define TTT_TESTS_ENGINE_CALL_H

#include "engine/resources.h"
#include "support.h"

#include <stdlib.h>

/* Filling more would take most of the time of a suite that makes thousands of calls. */
enum { MOST_DIRTY_BYTES = 1 << 20 };

/* It must stay in place while its context is in use. */
struct engine_call {
    struct ttt__limits limits;
    struct ttt__budget budget;
    struct ttt__random random;
    struct ttt__report report;
    struct ttt__tables tables;
    void *memory; /* for free() */
};

/* The call has its limits and its seed. The engine gets dirty memory, with so many spare bytes. */
static inline struct ttt__context begin_engine_call(struct engine_call *call, const ttt_game *game,
                                                    struct ttt__engine_needs needs,
                                                    size_t spare_bytes, int64_t default_steps)
{
    size_t bytes = ttt__aligned(needs.working_bytes) + TTT__ALIGNMENT_SLACK + spare_bytes;
    call->memory = malloc(bytes);
    REQUIRE(call->memory != NULL);
    memset(call->memory, 0xA5, bytes < MOST_DIRTY_BYTES ? bytes : MOST_DIRTY_BYTES);
    struct ttt__workspace workspace = {call->memory, bytes, NULL};
    ttt__budget_start(&call->budget, &call->limits, default_steps);
    struct ttt__context context = {
        .game = game, .budget = &call->budget, .random = &call->random, .report = &call->report};
    REQUIRE(ttt__equip(&context, needs, &workspace, NULL, &call->tables) == TTT_OK);
    return context;
}

#endif
