/* Shares a game's clock out among the moves that are still to come. */
#include "player/engines.h"

enum {
    /* Most games are decided early, so it pays to plan for few moves, however long one may last. */
    MOVES_TO_PLAN_FOR = 10,
    MOST_TIMES_THE_USUAL = 3,
    /* Kept back for each move that the game may still need, for the caller's own delays. */
    RESERVE_MICROSECONDS = 4000,
    MOST_MOVES_IN_RESERVE = 200
};

struct ttt__time_plan ttt__plan_time(const struct ttt__limits *limits, const ttt_game *game)
{
    int64_t left = 1000 * (int64_t)limits->clock, increment = 1000 * (int64_t)limits->increment;
    int own_moves = (ttt__empty_count(game) + 1) / 2;
    int moves_in_reserve =
        increment < RESERVE_MICROSECONDS ? ttt__min(own_moves, MOST_MOVES_IN_RESERVE) : 1;
    /* Once the clock is down to the reserve, that is spread evenly over the moves. */
    int64_t usable = left - (int64_t)RESERVE_MICROSECONDS * moves_in_reserve;
    if (usable < left / moves_in_reserve)
        usable = left / moves_in_reserve;
    int64_t usual = usable / ttt__min(own_moves, MOVES_TO_PLAN_FOR) + increment * 3 / 4;
    /* A search ends a little after its deadline, and must still stay within half of the clock. */
    int64_t most = usable * 2 / 5;
    return (struct ttt__time_plan){
        usual, MOST_TIMES_THE_USUAL * usual < most ? MOST_TIMES_THE_USUAL * usual : most};
}
