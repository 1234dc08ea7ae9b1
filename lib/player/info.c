/* Tells the caller what a player thought in its last call, or thinks in the one that is running. */
#include "player/handle.h"

void ttt__player_clear_report(ttt_player *player)
{
    player->report.score = TTT__PROVED_DRAW;
    player->report.value = TTT_VALUE_UNKNOWN;
    player->report.depth = player->report.plies = player->report.line_length = 0;
    player->nodes = 0;
    if (ttt__kind_searches(player->kind))
        player->ranking = NULL;
}

static int64_t describe(const ttt_player *player, const struct ttt__report *report, int what)
{
    switch (what) {
    case TTT_INFO_SCORE:
        return report->score;
    case TTT_INFO_VALUE:
        return report->value;
    case TTT_INFO_DEPTH:
        return report->depth;
    case TTT_INFO_NODES:
        return player->running != NULL ? ttt__budget_nodes(player->running) : player->nodes;
    case TTT_INFO_PLIES:
        return report->plies;
    default:
        return TTT_ERR_UNSUPPORTED;
    }
}

static int list_line(const struct ttt__report *report, int *spaces, int capacity)
{
    for (int i = 0; i < ttt__min(report->line_length, capacity); i++)
        spaces[i] = report->line[i];
    return report->line_length;
}

static int check_reader(const ttt_player *player, const int *spaces, int capacity)
{
    if (player == NULL || !ttt__is_buffer(spaces, capacity))
        return TTT_ERR_ARGUMENT;
    return ttt__kind_searches(player->kind) ? TTT_OK : TTT_ERR_UNSUPPORTED;
}

int64_t ttt_player_info(const ttt_player *player, int what)
{
    int status = check_reader(player, NULL, 0);
    return status < 0 ? status : describe(player, &player->report, what);
}

int ttt_player_line(const ttt_player *player, int *spaces, int capacity)
{
    int status = check_reader(player, spaces, capacity);
    return status < 0 ? status : list_line(&player->report, spaces, capacity);
}

/* Fills in the report of a listed move, and returns a status. */
static int find_rank(const ttt_player *player, int index, struct ttt__report *report)
{
    const struct ttt__ranking *ranking = player->ranking;
    if (ranking == NULL || index < 0)
        return TTT_ERR_ARGUMENT;
    /* Until the moves are first ranked, a hook sees the search for the best one. */
    if (index == 0 && ranking->count == 0 && player->report.line_length > 0) {
        *report = player->report;
        return TTT_OK;
    }
    if (index >= ranking->count)
        return TTT_ERR_ARGUMENT;

    struct ttt__rank *rank = &ranking->ranks[index];
    const struct ttt__report *kept = ttt__kept_report(ranking, rank->space);
    *report = kept != NULL
                  ? *kept
                  : (struct ttt__report){.line = &rank->space, .line_length = 1, .depth = 1};
    report->score = (int16_t)rank->score;
    report->value = (int16_t)ttt__value_of_score(rank->score);
    report->plies = rank->plies;
    return TTT_OK;
}

int64_t ttt_player_rank_info(const ttt_player *player, int rank, int what)
{
    struct ttt__report report;
    int status = check_reader(player, NULL, 0);
    if (status == TTT_OK)
        status = find_rank(player, rank, &report);
    return status < 0 ? status : describe(player, &report, what);
}

int ttt_player_rank_line(const ttt_player *player, int rank, int *spaces, int capacity)
{
    struct ttt__report report;
    int status = check_reader(player, spaces, capacity);
    if (status == TTT_OK)
        status = find_rank(player, rank, &report);
    return status < 0 ? status : list_line(&report, spaces, capacity);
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
