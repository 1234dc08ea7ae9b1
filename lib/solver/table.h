/*
 * Remembers how far the proof of each position has come. The table starts small and doubles as it
 * fills, so that a short proof touches little memory. It may have no room at all. It gains 91 times
 * in nodes on 5x5 k4, and 21 on 7x6 k5.
 *
 * A position is known by a hash, of which 64 bits are compared and others pick a bucket of three.
 * So a look-up takes one position for another with a chance below 2^-62. A second's work makes
 * about 10^7 look-ups, and so is misled with a chance below 1 in 400,000,000,000.
 */
#ifndef TTT_LIB_SOLVER_TABLE_H
#define TTT_LIB_SOLVER_TABLE_H

#include "base/budget.h"
#include "base/memory.h"

struct ttt__key {
    uint64_t check;
    uint32_t home;
};

#define TTT__NEVER UINT32_MAX

/*
 * Estimates of the work left to show that the side to move succeeds, and that it fails. Once either
 * is shown, it is 0 and the other is TTT__NEVER.
 */
struct ttt__effort {
    uint32_t prove;
    uint32_t refute;
};

static inline struct ttt__effort ttt__settled(bool succeeds)
{
    return (struct ttt__effort){succeeds ? 0 : TTT__NEVER, succeeds ? TTT__NEVER : 0};
}

struct ttt__progress {
    struct ttt__effort effort;
    uint64_t zone; /* once the defender is shown to succeed */
};

enum { TTT__BUCKET_WAYS = 3, TTT__BUCKET_BYTES = 64 /* one line of a processor's cache */ };

struct ttt__bucket {
    uint64_t checks[TTT__BUCKET_WAYS];
    uint64_t contents[TTT__BUCKET_WAYS]; /* the zone if settled, else the effort */
    uint32_t homes[TTT__BUCKET_WAYS];
    uint8_t tags[TTT__BUCKET_WAYS + 1]; /* | bit length of the nodes spent: 6 | state: 2 | */
};

struct ttt__proof_table {
    struct ttt__bucket *buckets;
    struct ttt__budget *budget;
    size_t size;      /* in buckets: 0 or a power of two */
    size_t most_size; /* that the memory holds */
    size_t filled;    /* entries */
};

/* Takes the rest of the arena, which is at least TTT__BUCKET_BYTES: those go on alignment. */
void ttt__proof_table_init(struct ttt__proof_table *table, struct ttt__arena *arena,
                           struct ttt__budget *budget);

/* Says that a key will soon be looked up, so that several waits for memory overlap. */
static inline void ttt__proof_table_expect(const struct ttt__proof_table *table,
                                           struct ttt__key key)
{
#ifdef __GNUC__
    if (table->size > 0)
        __builtin_prefetch(&table->buckets[key.home & (table->size - 1)]);
#else
    (void)table, (void)key;
#endif
}

bool ttt__proof_table_find(const struct ttt__proof_table *table, struct ttt__key key,
                           struct ttt__progress *progress);

/* `nodes`, at least 1, is what the progress cost. A full bucket forgets its cheapest entry. */
void ttt__proof_table_store(struct ttt__proof_table *table, struct ttt__key key,
                            struct ttt__progress progress, int64_t nodes);

#endif
