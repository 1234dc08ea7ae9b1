/* What self-play knows of a position without a network: what threats decide, and its moves. */
#ifndef TTT_NETWORK_TACTICS_H
#define TTT_NETWORK_TACTICS_H

#include "search/root.h"

enum { MOST_SPACES = 15 * 15 };

/* Results are for the side to move. */
enum { LOSS = -1, DRAW = 0, WIN = 1, UNDECIDED = 2 };

struct verdict {
    int result;
    bool needs_fours; /* it is a win, but only a search of continuous fours shows that */
    int move_count;   /* 0 if the game is over, or is lost or drawn whatever is played */
    int32_t moves[MOST_SPACES];
};

/* The space on which the side to move must block, if that is its only move; otherwise -1. */
int forced_space(const struct ttt__search *search);

void judge(struct ttt__search *search, struct verdict *verdict);

#endif
