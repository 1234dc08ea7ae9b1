#include "engine.h"

#include <stdlib.h>

int run_trial(const ttt_game *game, struct trial *trial)
{
    size_t bytes = ttt__workspace_least_bytes(ttt__search_needs(game)) + trial->table_bytes;
    void *memory = malloc(bytes);
    REQUIRE(memory != NULL);
    struct ttt__random random = {trial->seed};
    struct ttt__arena arena = ttt__arena_over(memset(memory, 0xA5, bytes), bytes);
    ttt__budget_start(&trial->budget, &trial->limits, trial->steps);
    struct ttt__report report = {0};
    struct ttt__context context = {game, arena, &trial->budget, &random, &report};
    int space = ttt__search_choose(context, (struct ttt__handicap){0}).space;
    free(memory);
    REQUIRE(ttt_mark_at(game, space) == TTT_EMPTY);
    return space;
}

int search_nodes(const ttt_game *game, int64_t nodes, uint64_t seed)
{
    struct trial trial = {.limits.nodes = nodes, .table_bytes = 1 << 16, .seed = seed};
    return run_trial(game, &trial);
}
