#include "estimate.h"

#include "../common/score.h"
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

/* A proved win would have settled the position. */
static void overrule_by_proofs(int *scores, const uint8_t *values, int count)
{
    for (int space = 0; space < count; space++)
        if (values[space] == TTT_VALUE_LOSS || values[space] == TTT_VALUE_DRAW)
            scores[space] = values[space] == TTT_VALUE_LOSS ? SCORE_LOSS : SCORE_DRAW;
}

/* This uses up the scores. The line's own first move leads those that score the same. */
static void take_best_moves(struct estimate *estimate, int *scores, int count)
{
    int best = best_scored(scores, count);
    if (estimate->line_length > 0 && scores[estimate->line[0]] == scores[best]) {
        best = estimate->line[0];
    } else {
        estimate->line[0] = best;
        estimate->line_length = 1;
    }
    for (; estimate->move_count < MOST_ESTIMATED_MOVES && scores[best] >= 0;
         best = best_scored(scores, count)) {
        estimate->moves[estimate->move_count++] = (struct scored_move){best, scores[best]};
        scores[best] = -1;
    }
}

struct estimate find_estimate(const ttt_game *game, const uint8_t *values,
                              const struct options *options)
{
    int count = ttt_space_count(game), *scores = allocate(count, sizeof *scores);
    struct watch watch = start_watch();
    ttt_player *judge = new_judge(options, &watch);
    int status = ttt_player_scores(judge, game, scores, count);
    end_watch(&watch);
    checked(status);

    struct estimate estimate = {.depth = (int)ttt_player_info(judge, TTT_INFO_DEPTH)};
    int length = ttt_player_line(judge, estimate.line, LONGEST_LINE);
    estimate.line_length = length < LONGEST_LINE ? length : LONGEST_LINE;
    if (values != NULL)
        overrule_by_proofs(scores, values, count);
    take_best_moves(&estimate, scores, count);
    ttt_player_free(judge);
    free(scores);
    return estimate;
}
