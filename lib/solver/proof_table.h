/*
 * The solver's transposition table: how far the proof of each position has come. It starts small
 * and doubles as it fills, so that a short proof touches little memory. It may have no room at all.
 *
 * A position is known by a hash, of which 64 bits are compared and others pick a bucket of three.
 * So a look-up takes one position for another with a chance below 2^-62. A second's work makes
 * about 10^7 look-ups, and so is misled with a chance below 1 in 400,000,000,000.
 */
#ifndef TTT_LIB_PROOF_TABLE_H
#define TTT_LIB_PROOF_TABLE_H

#include "base/budget.h"
#include "base/memory.h"
#include "base/random.h"

struct ttt__key {
    uint64_t signature;
    uint32_t home;
};

/* Adds a numbered fact to a key, or takes it out again. */
static inline struct ttt__key ttt__toggled(struct ttt__key key, int64_t fact)
{
    struct ttt__random random = {(uint64_t)fact};
    key.signature ^= ttt__random_bits(&random);
    key.home ^= (uint32_t)ttt__random_bits(&random);
    return key;
}

#define TTT__INFINITE UINT32_MAX

/*
 * Estimates of the work left to show that the side to move succeeds, and that it fails. Once either
 * is shown, it is 0 and the other is TTT__INFINITE.
 */
struct ttt__proof_numbers {
    uint32_t proof;
    uint32_t disproof;
};

static inline struct ttt__proof_numbers ttt__settled(bool succeeds)
{
    return (struct ttt__proof_numbers){succeeds ? 0 : TTT__INFINITE, succeeds ? TTT__INFINITE : 0};
}

struct ttt__proof_entry {
    struct ttt__proof_numbers numbers;
    uint64_t zone; /* once the defender is shown to succeed */
};

enum { TTT__BUCKET_WAYS = 3, TTT__BUCKET_BYTES = 64 /* one line of a processor's cache */ };

struct ttt__bucket {
    uint64_t signatures[TTT__BUCKET_WAYS];
    uint64_t contents[TTT__BUCKET_WAYS]; /* the zone if settled, else the proof numbers */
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
static inline void ttt__proof_table_prefetch(const struct ttt__proof_table *table,
                                             struct ttt__key key)
{
    if (table->size > 0)
        TTT__PREFETCH(&table->buckets[key.home & (table->size - 1)]);
}

bool ttt__proof_table_find(const struct ttt__proof_table *table, struct ttt__key key,
                           struct ttt__proof_entry *entry);

/* `nodes`, at least 1, is what the entry cost. A full bucket forgets its cheapest entry. */
void ttt__proof_table_store(struct ttt__proof_table *table, struct ttt__key key,
                            struct ttt__proof_entry entry, int64_t nodes);

#endif
