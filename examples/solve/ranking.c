#include "ranking.h"

#include <stdlib.h>

ttt_player *new_judge(const struct options *options, struct watch *watch)
{
    ttt_player *judge;
    checked(ttt_player_new(TTT_PLAYER_BEST, 0, &judge));
    checked(ttt_player_set(judge, TTT_OPTION_MILLISECONDS, options->milliseconds));
    checked(ttt_player_set(judge, TTT_OPTION_MEMORY, options->memory));
    set_player_effort(judge, options->effort);
    ttt_player_set_progress(judge, show_progress, watch);
    return judge;
}

static int plies_or_none(int64_t plies)
{
    return plies > 0 ? (int)plies : -1;
}

static struct ranked_move move_at_rank(const ttt_player *judge, int rank)
{
    struct ranked_move move = {
        .score = (int)ttt_player_rank_info(judge, rank, TTT_INFO_SCORE),
        .depth = (int)ttt_player_rank_info(judge, rank, TTT_INFO_DEPTH),
        .plies = plies_or_none(ttt_player_rank_info(judge, rank, TTT_INFO_PLIES))};
    int length = checked(ttt_player_rank_line(judge, rank, move.line.spaces, LONGEST_LINE));
    move.line.length = length < LONGEST_LINE ? length : LONGEST_LINE;
    move.space = move.line.spaces[0];
    return move;
}

struct ranking find_ranking(const ttt_game *game, int count, const struct options *options)
{
    int legal_count = ttt_legal_spaces(game, NULL, 0);
    count = count < legal_count ? count : legal_count;
    int *spaces = allocate(count, sizeof *spaces);
    struct watch watch = start_watch();
    ttt_player *judge = new_judge(options, &watch);
    int status = ttt_player_rank(judge, game, spaces, count);
    free(spaces);
    bool was_interrupted = end_watch(&watch);
    checked(status);

    struct ranking ranking = {.moves = allocate(count, sizeof *ranking.moves),
                              .count = count,
                              .score = (int)ttt_player_info(judge, TTT_INFO_SCORE),
                              .value = (int)ttt_player_info(judge, TTT_INFO_VALUE),
                              .plies = plies_or_none(ttt_player_info(judge, TTT_INFO_PLIES)),
                              .nodes = ttt_player_info(judge, TTT_INFO_NODES),
                              .was_interrupted = was_interrupted};
    for (int rank = 0; rank < count; rank++)
        ranking.moves[rank] = move_at_rank(judge, rank);
    ttt_player_free(judge);
    return ranking;
}
