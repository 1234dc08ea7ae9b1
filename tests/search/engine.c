#include "engine.h"

#include "engine_call.h"

int run_trial(const ttt_game *game, struct trial *trial)
{
    struct engine_call call = {.limits = trial->limits, .random = {trial->seed}};
    struct ttt__context context = begin_engine_call(&call, game, ttt__search_needs(&game->shape),
                                                    trial->table_bytes, trial->steps);
    int space = ttt__search_choose(context, (struct ttt__handicap){0}).space;
    trial->budget = call.budget;
    free(call.memory);
    REQUIRE(ttt_mark_at(game, space) == TTT_EMPTY);
    return space;
}

int search_nodes(const ttt_game *game, int64_t nodes, uint64_t seed)
{
    struct trial trial = {.limits.nodes = nodes, .table_bytes = 1 << 16, .seed = seed};
    return run_trial(game, &trial);
}
