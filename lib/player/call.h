/* One call of a player's engine, from its start to its end: what a choice and an analysis share. */
#ifndef TTT_LIB_PLAYER_CALL_H
#define TTT_LIB_PLAYER_CALL_H

#include "player/handle.h"
#include "search/search.h"

/* An MCTS player keeps its last choice's visits at the front of its workspace. */
static inline size_t ttt__bytes_of_visits(int space_count)
{
    return ttt__aligned((size_t)space_count * sizeof(int32_t));
}

static inline int64_t ttt__memory_option(const ttt_player *player)
{
    return player->resources != NULL ? player->resources->memory : 0;
}

static inline struct ttt__context ttt__begin_call(ttt_player *player, const ttt_game *game,
                                                  struct ttt__budget *budget,
                                                  struct ttt__random *random)
{
    ttt__budget_start(budget, &player->limits, TTT__PLAYER_STEPS);
    player->running = budget;
    return (struct ttt__context){.game = game,
                                 .budget = budget,
                                 .random = random,
                                 .report = &player->report,
                                 .adviser = ttt__adviser_if_any()};
}

/* Gives the result back. */
static inline int ttt__end_call(ttt_player *player, int result)
{
    player->nodes = player->running->nodes;
    player->running = NULL;
    if (result < 0)
        ttt__player_clear_report(player);
    return result;
}

#endif
