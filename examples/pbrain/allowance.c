#include "allowance.h"

enum { UNLIMITED_TIME = INT32_MAX };

static int64_t clamped(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

/* Of two bounds that are unset unless they are positive. It gives 0 if both are unset. */
static int64_t tighter(int64_t a, int64_t b)
{
    return a > 0 && (b <= 0 || a < b) ? a : b > 0 ? b : 0;
}

struct limits limits_unset(void)
{
    return (struct limits){.timeout_turn = UNSET,
                           .timeout_match = UNSET,
                           .time_left = UNSET,
                           .max_memory = UNSET,
                           .rule = UNSET};
}

int threads_allowed(const struct limits *limits, const struct settings *settings)
{
    return (int)clamped(limits->thread_num > 0 ? limits->thread_num : settings->threads, 1,
                        MOST_THREADS);
}

/* The manager's clock also counts the pipes, the scheduler and setting up the board. */
static int64_t less_a_margin(int64_t milliseconds, int spaces)
{
    return clamped(milliseconds - (3 + milliseconds / 32 + spaces / 100000), 1, INT64_MAX);
}

/* Gives UNSET for a game without a limit. */
static int64_t time_for_game(const struct limits *limits)
{
    if (limits->time_left != UNSET && limits->time_left < UNLIMITED_TIME)
        return limits->time_left;
    if (limits->timeout_match > 0 && limits->timeout_match < UNLIMITED_TIME)
        return limits->timeout_match;
    return UNSET;
}

struct allowance allowance_for_move(const struct limits *limits, const struct settings *settings,
                                    int64_t time_used, int spaces)
{
    /* A turn limit of 0 asks for the fastest move that the brain can make. */
    int64_t turn = limits->timeout_turn == UNSET ? 0 : clamped(limits->timeout_turn, 1, INT64_MAX);
    turn = tighter(turn, settings->most_milliseconds);
    int64_t game = time_for_game(limits);
    return (struct allowance){
        .nodes = tighter(limits->max_node, settings->most_nodes),
        .milliseconds = turn > 0 ? less_a_margin(turn, spaces) : 0,
        .clock = game != UNSET ? clamped(game - time_used, 1, INT32_MAX) : 0,
        .increment = clamped(limits->time_increment, 0, INT32_MAX),
    };
}
