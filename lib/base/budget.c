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
    else if (option == TTT_OPTION_MEMORY)
        limit = &limits->memory;
    else
        return TTT_ERR_UNSUPPORTED;
    if (value < 0)
        return TTT_ERR_ARGUMENT;
    *limit = value;
    return TTT_OK;
}

/* Says whether work may go on, without asking the hook, and sets the next poll. */
static bool review(struct ttt__budget *budget)
{
    const struct ttt__bounds *bounds = &budget->bounds;
    budget->spent =
        budget->stopped_by_hook || budget->nodes >= bounds->nodes ||
        budget->steps >= bounds->steps ||
        (bounds->microseconds != INT64_MAX && microseconds_now() >= bounds->microseconds);
    budget->nodes_at_next_poll =
        budget->spent ? 0 : lesser(bounds->nodes, budget->nodes + NODES_BETWEEN_POLLS);
    budget->steps_at_next_poll = lesser(bounds->steps, budget->steps + STEPS_BETWEEN_POLLS);
    return !budget->spent;
}

void ttt__budget_start(struct ttt__budget *budget, const struct ttt__limits *limits,
                       int64_t default_steps)
{
    *budget = (struct ttt__budget){.bounds = {INT64_MAX, INT64_MAX, INT64_MAX}, .limits = limits};
    if (limits->nodes > 0)
        budget->bounds.nodes = limits->nodes;
    if (limits->milliseconds > 0 && limits->milliseconds < INT64_MAX / 1000)
        budget->bounds.microseconds =
            add_up_to_max(microseconds_now(), limits->milliseconds * 1000);
    if (limits->nodes == 0 && limits->milliseconds == 0)
        budget->bounds.steps = default_steps;
    review(budget);
}

bool ttt__budget_poll(struct ttt__budget *budget)
{
    const struct ttt__limits *limits = budget->limits;
    if (budget->spent)
        return false;
    if (limits->progress != NULL && limits->progress(budget->nodes, limits->user) != 0)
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
    if (wider.microseconds != INT64_MAX)
        narrower.microseconds = share(microseconds_now(), wider.microseconds, percent);
    rebound(budget, narrower);
    return wider;
}

void ttt__budget_widen(struct ttt__budget *budget, struct ttt__bounds wider)
{
    rebound(budget, wider);
}
