/* Shares a game's clock out among the moves that are still to come. */
#include "player/engines.h"

enum {
    /* Most games are decided early, so it pays to plan for few moves, however long one may last. */
    MOVES_TO_PLAN_FOR = 10,
    MOST_TIMES_THE_USUAL = 3,
    /* Kept back for each move that the game may still need, for the caller's own delays. */
    RESERVE_MICROSECONDS = 3000,
    MOST_MOVES_IN_RESERVE = 200
};

static int64_t between(int64_t least, int64_t time, int64_t most)
{
    time = time > least ? time : least;
    return time < most ? time : most;
}

struct ttt__time_plan ttt__plan_time(const struct ttt__limits *limits, const ttt_game *game)
{
    int64_t left = 1000 * (int64_t)limits->clock, increment = 1000 * (int64_t)limits->increment;
    int own_moves = ttt__min((ttt__empty_count(game) + 1) / 2, MOST_MOVES_IN_RESERVE);
    int64_t reserve =
        RESERVE_MICROSECONDS * (int64_t)(increment < RESERVE_MICROSECONDS ? own_moves : 1);
    int64_t usable = left > reserve ? left - reserve : 0;
    /* Once the clock is down to the reserve, half of that is spread evenly over the moves. */
    int64_t least = left / own_moves / 2;
    /* A search ends a little after its deadline, and must still stay within half of the clock. */
    int64_t most = between(least, usable * 2 / 5, left * 2 / 5);
    int64_t usual = between(
        least, usable / ttt__min(own_moves, MOVES_TO_PLAN_FOR) + increment * 3 / 4, INT64_MAX);
    return (struct ttt__time_plan){usual, between(0, MOST_TIMES_THE_USUAL * usual, most)};
}
