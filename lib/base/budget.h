/*
 * The options that bound a search, and the account that one call keeps against them.
 *
 * A node is what the caller sees and limits. A step is about one visit to a line or a space, a
 * nanosecond or two. Steps make the built-in budget cost about the same on every shape without a
 * clock, and they get the clock and the hook polled inside a long node.
 */
#ifndef TTT_LIB_BUDGET_H
#define TTT_LIB_BUDGET_H

#include "base/common.h"

/* All zeros is every default. */
struct ttt__limits {
    int64_t nodes;
    int64_t milliseconds;
    int64_t memory;
    ttt_progress_fn progress;
    void *user;
};

/* Where work ends. INT64_MAX is no bound. */
struct ttt__bounds {
    int64_t nodes;
    int64_t steps;
    int64_t microseconds; /* on the monotonic clock */
};

struct ttt__budget {
    int64_t nodes;
    int64_t steps;
    int64_t nodes_at_next_poll;
    int64_t steps_at_next_poll;
    struct ttt__bounds bounds;
    const struct ttt__limits *limits;
    bool spent;
    bool stopped_by_hook;
};

/* Sets NODES, MILLISECONDS or MEMORY, and returns a status. */
int ttt__limits_set(struct ttt__limits *limits, int option, int64_t value);

/* `default_steps` applies when neither nodes nor time are limited. */
void ttt__budget_start(struct ttt__budget *budget, const struct ttt__limits *limits,
                       int64_t default_steps);

/* Consults the bounds, the clock and the hook now, and says whether work may go on. */
bool ttt__budget_poll(struct ttt__budget *budget);

/* Records work, and says whether more is allowed. Once false, it stays false. */
static inline bool ttt__budget_spend(struct ttt__budget *budget, int64_t nodes, int64_t steps)
{
    budget->nodes += nodes;
    budget->steps += steps;
    if (TTT__UNLIKELY(budget->nodes >= budget->nodes_at_next_poll ||
                      budget->steps >= budget->steps_at_next_poll))
        return ttt__budget_poll(budget);
    return true;
}

/* Copies bytes, or clears them if `from` is NULL, and says whether the budget lasted to the end. */
bool ttt__budget_copy(struct ttt__budget *budget, void *to, const void *from, size_t bytes);

/*
 * Confines the work that follows to `percent` of what is left, and to `most_steps`. Passing the
 * result to ttt__budget_widen() makes the rest available again, unless the hook has stopped it.
 */
struct ttt__bounds ttt__budget_narrow(struct ttt__budget *budget, int percent, int64_t most_steps);
void ttt__budget_widen(struct ttt__budget *budget, struct ttt__bounds wider);

#endif
