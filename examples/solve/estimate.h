/* What a search makes of a position that the solver could not prove. */
#ifndef SOLVE_ESTIMATE_H
#define SOLVE_ESTIMATE_H

#include "options.h"
#include "watch.h"

enum { MOST_ESTIMATED_MOVES = 3, LONGEST_LINE = 16 };

struct estimate {
    struct scored_move {
        int space, score;
    } moves[MOST_ESTIMATED_MOVES]; /* the best first, and at least one */
    int move_count;
    int line[LONGEST_LINE];
    int line_length;
    int depth;
};

/* A player that scores moves, for ttt_player_free(). The watch must outlive it. */
ttt_player *new_judge(const struct options *options, struct watch *watch);

/* `values` is NULL, or has what the solver did prove of single moves. */
struct estimate find_estimate(const ttt_game *game, const uint8_t *values,
                              const struct options *options);

#endif
