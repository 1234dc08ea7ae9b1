/* The C library reserves this name for exactly this use. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(*-reserved-identifier,cert-dcl*) */
#endif

#include "base/budget.h"

#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { HAS_CLOCK = 1 };

static int64_t microseconds_now(void)
{
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return ticks.QuadPart / per_second.QuadPart * 1000000 +
           ticks.QuadPart % per_second.QuadPart * 1000000 / per_second.QuadPart;
}
#elif defined(__unix__) || defined(__APPLE__) || defined(__wasi__)
#include <time.h>

enum { HAS_CLOCK = 1 };

static int64_t microseconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}
#else
enum { HAS_CLOCK = 0 };

static int64_t microseconds_now(void)
{
    return 0;
}
#endif

/* Often enough to keep a deadline to a fraction of a millisecond, and too seldom to cost time. */
enum { NODES_BETWEEN_POLLS = 1024, STEPS_BETWEEN_POLLS = 65536 };

static int64_t lesser(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static int64_t add_up_to_max(int64_t a, int64_t b)
{
    return b < INT64_MAX - a ? a + b : INT64_MAX;
}

int ttt__limits_set(struct ttt__limits *limits, int option, int64_t value)
{
    int64_t *limit;
    if (option == TTT_OPTION_NODES)
        limit = &limits->nodes;
    else if (option == TTT_OPTION_MILLISECONDS && HAS_CLOCK)
        limit = &limits->milliseconds;
    else
        return TTT_ERR_UNSUPPORTED;
    if (value < 0)
        return TTT_ERR_ARGUMENT;
    *limit = value;
    return TTT_OK;
}

int ttt__limits_set_clock(int32_t *milliseconds, int64_t value)
{
    if (!HAS_CLOCK)
        return TTT_ERR_UNSUPPORTED;
    if (value < 0 || value > INT32_MAX)
        return TTT_ERR_ARGUMENT;
    *milliseconds = (int32_t)value;
    return TTT_OK;
}

/* Adds the thread's new nodes to the tally, and learns those of the others. */
static void settle_with_tally(struct ttt__budget *budget)
{
    int64_t untallied = budget->nodes - budget->tallied_nodes;
    budget->others_nodes = TTT__ADD(&budget->tally->nodes, untallied) - budget->nodes;
    budget->tallied_nodes = budget->nodes;
}

/* Without a plan there is no extension, so INT64_MAX stays as it is. */
static int64_t deadline_of(struct ttt__bounds bounds, int64_t extension)
{
    return bounds.microseconds + extension * bounds.percent_of_extension / 100;
}

static int64_t extension_for(struct ttt__time_plan plan, int64_t microseconds)
{
    return lesser(plan.most, microseconds) - lesser(plan.most, plan.usual);
}

/* Says whether work may go on, without asking the hook, and sets the next poll. */
static bool review(struct ttt__budget *budget)
{
    const struct ttt__bounds *bounds = &budget->bounds;
    int64_t nodes_left = bounds->nodes - ttt__budget_nodes(budget);
    budget->spent = budget->stopped_by_hook || nodes_left <= 0 || budget->steps >= bounds->steps ||
                    (budget->tally != NULL && TTT__LOAD(&budget->tally->is_over, relaxed)) ||
                    (bounds->microseconds != INT64_MAX &&
                     microseconds_now() >= deadline_of(*bounds, budget->extension));
    budget->nodes_at_next_poll =
        budget->spent ? 0 : budget->nodes + lesser(nodes_left, NODES_BETWEEN_POLLS);
    budget->steps_at_next_poll = lesser(bounds->steps, budget->steps + STEPS_BETWEEN_POLLS);
    return !budget->spent;
}

void ttt__budget_start(struct ttt__budget *budget, const struct ttt__limits *limits,
                       int64_t default_steps)
{
    *budget =
        (struct ttt__budget){.bounds = {INT64_MAX, INT64_MAX, INT64_MAX, 100}, .limits = limits};
    if (limits->nodes > 0)
        budget->bounds.nodes = limits->nodes;
    if (limits->milliseconds > 0 && limits->milliseconds < INT64_MAX / 1000)
        budget->bounds.microseconds =
            add_up_to_max(microseconds_now(), limits->milliseconds * 1000);
    if (limits->nodes == 0 && limits->milliseconds == 0)
        budget->bounds.steps = default_steps;
    review(budget);
}

void ttt__budget_renew(struct ttt__budget *budget, int64_t default_steps)
{
    struct ttt__budget old = *budget;
    ttt__budget_start(budget, old.limits, default_steps);
    budget->nodes = old.nodes;
    budget->bounds.nodes = add_up_to_max(old.nodes, budget->bounds.nodes);
    budget->spent = budget->stopped_by_hook = old.stopped_by_hook;
    ttt__budget_poll(budget);
}

void ttt__budget_plan(struct ttt__budget *budget, struct ttt__time_plan plan)
{
    int64_t now = microseconds_now();
    plan.most = lesser(plan.most, budget->bounds.microseconds - now);
    budget->plan = plan;
    budget->bounds.steps = INT64_MAX;
    budget->bounds.microseconds = now + lesser(plan.most, plan.usual);
    review(budget);
}

void ttt__budget_pace(struct ttt__budget *budget, int percent)
{
    budget->extension = extension_for(budget->plan, budget->plan.usual * percent / 100);
}

bool ttt__budget_poll(struct ttt__budget *budget)
{
    const struct ttt__limits *limits = budget->limits;
    if (budget->spent)
        return false;
    if (budget->tally != NULL)
        settle_with_tally(budget);
    if (limits != NULL && limits->progress != NULL &&
        limits->progress(ttt__budget_nodes(budget), limits->user) != 0)
        budget->stopped_by_hook = true;
    return review(budget);
}

bool ttt__budget_copy(struct ttt__budget *budget, void *to, const void *from, size_t bytes)
{
    enum { PIECE = 1 << 16, BYTES_IN_A_STEP = 4 };
    for (size_t done = 0; done < bytes; done += PIECE) {
        size_t piece = bytes - done < PIECE ? bytes - done : PIECE;
        if (from != NULL)
            memcpy((char *)to + done, (const char *)from + done, piece);
        else
            memset((char *)to + done, 0, piece);
        if (!ttt__budget_spend(budget, 0, (int64_t)piece / BYTES_IN_A_STEP))
            return false;
    }
    return true;
}

static int64_t share(int64_t now, int64_t bound, int percent)
{
    if (bound == INT64_MAX || bound <= now)
        return bound;
    int64_t left = bound - now;
    return now + left / 100 * percent + left % 100 * percent / 100;
}

/* A review puts the next poll off, so a change of bounds gives the hook its turn first. */
static void rebound(struct ttt__budget *budget, struct ttt__bounds bounds)
{
    budget->bounds = bounds;
    budget->spent = budget->stopped_by_hook;
    ttt__budget_poll(budget);
}

struct ttt__bounds ttt__budget_narrow(struct ttt__budget *budget, int percent, int64_t most_steps)
{
    struct ttt__bounds wider = budget->bounds, narrower = wider;
    narrower.nodes = share(budget->nodes, wider.nodes, percent);
    narrower.steps = lesser(share(budget->steps, wider.steps, percent),
                            add_up_to_max(budget->steps, most_steps));
    narrower.percent_of_extension = wider.percent_of_extension * percent / 100;
    /* The share is of the time that is left now, so only a later extension is to move it. */
    if (wider.microseconds != INT64_MAX)
        narrower.microseconds =
            share(microseconds_now(), deadline_of(wider, budget->extension), percent) -
            budget->extension * narrower.percent_of_extension / 100;
    rebound(budget, narrower);
    return wider;
}

void ttt__budget_widen(struct ttt__budget *budget, struct ttt__bounds wider)
{
    rebound(budget, wider);
}

void ttt__budget_share(struct ttt__budget *budget, struct ttt__tally *tally)
{
    TTT__STORE(&tally->nodes, budget->nodes, relaxed);
    TTT__STORE(&tally->is_over, false, relaxed);
    budget->tally = tally;
    budget->tallied_nodes = budget->nodes;
}

struct ttt__budget ttt__budget_of_helper(const struct ttt__budget *shared)
{
    /* Only the calling thread follows the pace, and it dismisses the helpers in time. */
    int64_t latest = deadline_of(shared->bounds, extension_for(shared->plan, INT64_MAX));
    struct ttt__bounds bounds = {shared->bounds.nodes, INT64_MAX, latest, 0};
    /* Its first charge polls, and so learns how far the others have come. */
    return (struct ttt__budget){.bounds = bounds, .tally = shared->tally};
}

void ttt__budget_leave_tally(struct ttt__budget *budget)
{
    settle_with_tally(budget);
    budget->nodes += budget->others_nodes;
    budget->others_nodes = 0;
    budget->tally = NULL;
    rebound(budget, budget->bounds);
}
