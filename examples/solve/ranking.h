/* The best few moves, as ttt_player_rank() lists them: for --best, and where there is no proof. */
#ifndef SOLVE_RANKING_H
#define SOLVE_RANKING_H

#include "options.h"
#include "watch.h"

enum { LONGEST_LINE = 16 };

struct line {
    int spaces[LONGEST_LINE];
    int length;
};

struct ranked_move {
    int space, score, depth;
    int plies; /* -1 where not proved */
    struct line line;
};

struct ranking {
    struct ranked_move *moves; /* the best first, for free() */
    int count;
    int score, value, plies; /* of the position */
    int64_t nodes;
    bool was_interrupted;
};

/* A player that ranks and reviews, for ttt_player_free(). The watch must outlive it. */
ttt_player *new_judge(const struct options *options, struct watch *watch);

/* Lists `count` moves, or every legal one if that is fewer. The game is unfinished. */
struct ranking find_ranking(const ttt_game *game, int count, const struct options *options);

#endif
