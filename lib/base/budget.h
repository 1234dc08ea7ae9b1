/*
 * The options that bound a search, and the account that one call keeps against them.
 *
 * A node is what the caller sees and limits. A step is about one visit to a line or a space, a
 * nanosecond or two. Steps make the built-in budget cost about the same on every shape without a
 * clock, and they get the clock and the hook polled inside a long node.
 */
#ifndef TTT_LIB_BUDGET_H
#define TTT_LIB_BUDGET_H

#include "base/threads.h"

/* All zeros is every default. */
struct ttt__limits {
    int64_t nodes;
    int64_t milliseconds;
    int32_t clock, increment; /* a player's, in milliseconds */
    ttt_progress_fn progress;
    void *user;
};

/* Where work ends. INT64_MAX is no bound. */
struct ttt__bounds {
    int64_t nodes;
    int64_t steps;
    int64_t microseconds;     /* on the monotonic clock, before any extension */
    int percent_of_extension; /* that moves this deadline: all of it, unless the work is narrowed */
};

/* The time that a move may take from a game's clock, in microseconds. */
struct ttt__time_plan {
    int64_t usual, most;
};

/* What the budgets of a team of threads have in common. */
struct ttt__tally {
    TTT__ATOMIC(int64_t) nodes; /* of all threads, as far as each has polled */
    TTT__ATOMIC(bool) is_over;
};

/* Makes every budget on the tally run out at its next poll. */
static inline void ttt__tally_end(struct ttt__tally *tally)
{
    TTT__STORE(&tally->is_over, true, relaxed);
}

/* Each thread has its own. */
struct ttt__budget {
    int64_t nodes; /* this thread's, and those of the helpers that it has dismissed */
    int64_t steps;
    int64_t nodes_at_next_poll;
    int64_t steps_at_next_poll;
    struct ttt__bounds bounds;
    const struct ttt__limits *limits; /* NULL for a helper, which has no hook */
    struct ttt__tally *tally;         /* NULL while the thread works alone */
    int64_t tallied_nodes;            /* of its own, that the tally holds */
    int64_t others_nodes;             /* that the tally held at the last poll */
    int64_t extension; /* by ttt__budget_pace(), in microseconds; it may be negative */
    struct ttt__time_plan plan;
    bool spent;
    bool stopped_by_hook;
};

/* Sets NODES or MILLISECONDS, and returns a status. */
int ttt__limits_set(struct ttt__limits *limits, int option, int64_t value);

/* The same for CLOCK or INCREMENT, which is the one that `milliseconds` points to. */
int ttt__limits_set_clock(int32_t *milliseconds, int64_t value);

/* `default_steps` applies when neither nodes nor time are limited. */
void ttt__budget_start(struct ttt__budget *budget, const struct ttt__limits *limits,
                       int64_t default_steps);

/*
 * Starts a budget afresh, for the next position of the same call. Its nodes go on counting, and a
 * hook that has stopped it has stopped this too.
 */
void ttt__budget_renew(struct ttt__budget *budget, int64_t default_steps);

/* Puts a budget that has just started on a game's clock, in the place of the default steps. */
void ttt__budget_plan(struct ttt__budget *budget, struct ttt__time_plan plan);

/*
 * Gives the whole call a percentage of the plan's usual time, and narrowed work its share of the
 * difference. Without a plan it does nothing.
 */
void ttt__budget_pace(struct ttt__budget *budget, int percent);

/* The nodes of every thread so far. */
static inline int64_t ttt__budget_nodes(const struct ttt__budget *budget)
{
    return budget->nodes + budget->others_nodes;
}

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

/*
 * Starts a tally, through which helpers share the budget's nodes and its deadline. Steps bound the
 * calling thread alone, so that the built-in budget takes about as long on any number of cores.
 */
void ttt__budget_share(struct ttt__budget *budget, struct ttt__tally *tally);
struct ttt__budget ttt__budget_of_helper(const struct ttt__budget *shared);

/* Takes in the tally's nodes, once every helper has left it by the same call. */
void ttt__budget_leave_tally(struct ttt__budget *budget);

#endif
