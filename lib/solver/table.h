/*
 * Remembers how far the proof of each position has come. The table starts small and doubles as it
 * fills, so that a short proof touches little memory. It may have no room at all.
 *
 * A position is known by a hash, of which 64 bits are compared and others pick a bucket of four. So
 * a look-up takes one position for another with a chance of at most 2^-62, and a proof of 10^10
 * look-ups, which is ten minutes' work or more, is wrong with a chance below 1 in 400 million.
 */
#ifndef TTT_LIB_SOLVER_TABLE_H
#define TTT_LIB_SOLVER_TABLE_H

#include "base/arena.h"
#include "base/budget.h"

struct ttt__key {
    uint64_t check;
    uint32_t home;
};

/*
 * Estimates of the work left to show that the side to move succeeds, and that it fails. When one is
 * shown, it is 0 and the other is TTT__NEVER.
 */
struct ttt__effort {
    uint32_t prove;
    uint32_t refute;
};

#define TTT__NEVER UINT32_MAX

struct ttt__proof_table {
    struct ttt__proof_entry *entries;
    struct ttt__budget *budget;
    size_t buckets;      /* in use: 0 or a power of two */
    size_t most_buckets; /* that the memory holds */
    size_t filled;       /* entries */
};

/* Takes the rest of the arena. */
void ttt__proof_table_init(struct ttt__proof_table *table, struct ttt__arena *arena,
                           struct ttt__budget *budget);

/* Leaves `effort` alone if the position is not there. */
bool ttt__proof_table_find(const struct ttt__proof_table *table, struct ttt__key key,
                           struct ttt__effort *effort);

/* `nodes` is what the result cost. A full bucket forgets its cheapest. */
void ttt__proof_table_store(struct ttt__proof_table *table, struct ttt__key key,
                            struct ttt__effort effort, int64_t nodes);

#endif
