/* Tells the caller what a player thought in its last call, or thinks in the one that is running. */
#include "player/handle.h"

void ttt__player_clear_report(ttt_player *player)
{
    player->report.score = TTT__PROVED_DRAW;
    player->report.value = TTT_VALUE_UNKNOWN;
    player->report.depth = player->report.line_length = 0;
    player->nodes = 0;
}

int64_t ttt_player_info(const ttt_player *player, int what)
{
    if (player == NULL)
        return TTT_ERR_ARGUMENT;
    if (!ttt__kind_searches(player->kind))
        return TTT_ERR_UNSUPPORTED;
    switch (what) {
    case TTT_INFO_SCORE:
        return player->report.score;
    case TTT_INFO_VALUE:
        return player->report.value;
    case TTT_INFO_DEPTH:
        return player->report.depth;
    case TTT_INFO_NODES:
        return player->running != NULL ? ttt__budget_nodes(player->running) : player->nodes;
    default:
        return TTT_ERR_UNSUPPORTED;
    }
}

int ttt_player_line(const ttt_player *player, int *spaces, int capacity)
{
    if (player == NULL || !ttt__is_buffer(spaces, capacity))
        return TTT_ERR_ARGUMENT;
    if (!ttt__kind_searches(player->kind))
        return TTT_ERR_UNSUPPORTED;
    for (int i = 0; i < ttt__min(player->report.line_length, capacity); i++)
        spaces[i] = player->report.line[i];
    return player->report.line_length;
}

int ttt_player_visits(const ttt_player *player, int *visits, int capacity)
{
    if (player == NULL || !ttt__is_buffer(visits, capacity))
        return TTT_ERR_ARGUMENT;
    if (player->kind != TTT_PLAYER_MCTS)
        return TTT_ERR_UNSUPPORTED;
    for (int space = 0; space < ttt__min(player->visit_count, capacity); space++)
        visits[space] = player->visits != NULL ? player->visits[space] : 0;
    return player->visit_count;
}
