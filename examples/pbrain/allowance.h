/* The limits that a manager and the command line set, and what they allow one search. */
#ifndef PBRAIN_ALLOWANCE_H
#define PBRAIN_ALLOWANCE_H

#include <stdint.h>
#include <ttt/record.h>

#define UNSET INT64_MIN

enum { MOST_THREADS = 256 };

/* From the command line. 0 leaves any but the seed unset. */
struct settings {
    uint64_t seed;
    int threads;                           /* unless the manager gives a number */
    int64_t most_nodes, most_milliseconds; /* for a move, whatever the manager allows */
    const ttt_record *book;
};

/* As the manager gave them, or UNSET. */
struct limits {
    int64_t timeout_turn, timeout_match, time_left, max_memory, rule;
    /* Each of these is unset unless it is positive. */
    int64_t max_node, max_depth, hash_size, time_increment, thread_num, pondering;
};

/* The values of the library's options, where 0 is unset. */
struct allowance {
    int64_t nodes, milliseconds, clock, increment;
};

struct limits limits_unset(void);

int threads_allowed(const struct limits *limits, const struct settings *settings);

/* For a move on a board of `spaces`. `time_used` is what the manager's limits do not yet show. */
struct allowance allowance_for_move(const struct limits *limits, const struct settings *settings,
                                    int64_t time_used, int spaces);

#endif
