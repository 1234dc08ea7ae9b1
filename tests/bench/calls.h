/* For the self-play programs that link the library, which ttt-match does not. */
#ifndef TTT_BENCH_CALLS_H
#define TTT_BENCH_CALLS_H

#include "setups.h"

#include <stdio.h>
#include <stdlib.h>
#include <ttt/ttt.h>

/* Ends the program if a call failed. */
static inline int must(int result)
{
    if (result < 0) {
        fprintf(stderr, "libttt refused a call: %s\n", ttt_strerror(result));
        exit(EXIT_FAILURE);
    }
    return result;
}

/* Starts the game again, with the setup's random moves. */
static inline void play_opening(ttt_game *game, const struct setup *setup, uint64_t seed)
{
    must(ttt_reset(game));
    while (ttt_history(game, NULL, 0) < setup->opening_moves)
        ttt_mark_space(game, random_opening_space(setup, &seed), ttt_current_turn(game));
}

#endif
