/* What the measurements of ttt-selfplay share. */
#ifndef TTT_BENCH_SELFPLAY_H
#define TTT_BENCH_SELFPLAY_H

#include "calls.h"

enum { MOST_SPACES = 225 };

struct options {
    const struct setup *setup;
    int games, seed, nodes, level, is_mcts;
};

/* Each is for the caller to free. */
ttt_player *player_at(const struct options *options, int kind, int level, int seed);
ttt_game *opening(const struct options *options, int number);

/* In selfplay_analysis.c. */
void measure_ranks(const struct options *options);
void measure_reviews(const struct options *options);

/* In selfplay_slips.c. */
void measure_slips(const struct options *options);

#endif
