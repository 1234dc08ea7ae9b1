/*
 * A transposition table: what an engine has learnt about positions, by their keys. The search and
 * the solver each have one, and say what its entries mean.
 *
 * A look-up compares 64 bits with three entries, and so takes one position for another with a
 * chance below 2^-62. A second's work makes about 10^7 look-ups, and is misled with a chance below
 * 1 in 400,000,000,000.
 *
 * The table grows by linear hashing: whenever a new entry pushes another out, a few buckets are
 * split in two. So it touches memory in proportion to the work, and never stops to clear or to
 * rehash. It may have no room at all.
 *
 * While threads share the table, each bucket is locked for each use. An entry can be lost, as it
 * can with one thread, but nobody ever reads half of one.
 */
#ifndef TTT_LIB_TABLE_H
#define TTT_LIB_TABLE_H

#include "engine/key.h"

enum { TTT__MOST_WORTH = 63 };

struct ttt__entry {
    uint64_t contents;
    uint8_t kind;  /* of the contents, from 1 to 3; 0 says that there is no entry */
    uint8_t worth; /* how much it would cost to work out again, on a scale of logarithms */
};

enum { TTT__BUCKET_WAYS = 3, TTT__BUCKET_BYTES = 64 /* one line of a processor's cache */ };

struct ttt__bucket {
    uint64_t signatures[TTT__BUCKET_WAYS];
    uint64_t contents[TTT__BUCKET_WAYS];
    uint32_t homes[TTT__BUCKET_WAYS]; /* | generation: 4 | home: 28 | */
    uint8_t tags[TTT__BUCKET_WAYS];   /* | worth: 6 | kind: 2 | */
    struct ttt__lock lock;
};

enum { TTT__KIND_BITS = 2, TTT__HOME_BITS = 28, TTT__HOME_MASK = (1 << TTT__HOME_BITS) - 1 };

enum { TTT__CLAIM_BITS = 12 };

/* The positions that some thread is working on. They only steer the others elsewhere. */
struct ttt__claims {
    TTT__ATOMIC(uint32_t) slots[1 << TTT__CLAIM_BITS];
};

struct ttt__hash_table {
    struct ttt__bucket *buckets;
    struct ttt__claims *claims;  /* NULL unless threads share the table */
    uint32_t capacity;           /* in buckets */
    TTT__ATOMIC(uint32_t) count; /* of the buckets in use */
    TTT__ATOMIC(uint32_t) mask;  /* all ones, up to the count's highest bit */
    uint8_t generation;          /* entries of earlier ones give way sooner */
    struct ttt__lock growth;
};

/* Starts an empty table on `bytes` of the arena, of which up to a bucket's go on alignment. */
void ttt__table_init(struct ttt__hash_table *table, struct ttt__arena *arena, size_t bytes);

/* Makes every entry one generation older. */
void ttt__table_age(struct ttt__hash_table *table);

static inline bool ttt__is_shared(const struct ttt__hash_table *table)
{
    return TTT__HAS_THREADS && table->claims != NULL;
}

/* For a table with some room. */
static inline struct ttt__bucket *ttt__bucket_of(struct ttt__hash_table *table, struct ttt__key key)
{
    /* Growth writes the count before the mask, so in this order the index is always in use. */
    uint32_t mask = TTT__LOAD(&table->mask, acquire), count = TTT__LOAD(&table->count, acquire);
    uint32_t index = key.home & mask;
    return &table->buckets[index < count ? index : index & mask >> 1];
}

/* Says that a key will soon be looked up, so that several waits for memory overlap. */
static inline void ttt__table_prefetch(struct ttt__hash_table *table, struct ttt__key key)
{
    if (table->capacity > 0)
        TTT__PREFETCH(ttt__bucket_of(table, key));
}

static inline uint32_t ttt__dated_home(const struct ttt__hash_table *table, struct ttt__key key)
{
    return (uint32_t)table->generation << TTT__HOME_BITS | (key.home & TTT__HOME_MASK);
}

/* Gives TTT__BUCKET_WAYS if the key has no entry. */
static inline int ttt__way_of(const struct ttt__bucket *bucket, struct ttt__key key)
{
    int way = 0;
    while (way < TTT__BUCKET_WAYS &&
           (bucket->signatures[way] != key.signature || bucket->tags[way] == 0))
        way++;
    return way;
}

static inline struct ttt__entry ttt__find_in_bucket(const struct ttt__hash_table *table,
                                                    struct ttt__bucket *bucket, struct ttt__key key)
{
    int way = ttt__way_of(bucket, key);
    if (way == TTT__BUCKET_WAYS)
        return (struct ttt__entry){0};
    /* An entry that is still of use counts as new. */
    bucket->homes[way] = ttt__dated_home(table, key);
    return (struct ttt__entry){bucket->contents[way], bucket->tags[way] % (1 << TTT__KIND_BITS),
                               bucket->tags[way] >> TTT__KIND_BITS};
}

struct ttt__entry ttt__find_under_lock(const struct ttt__hash_table *table,
                                       struct ttt__bucket *bucket, struct ttt__key key);

static inline struct ttt__entry ttt__table_find(struct ttt__hash_table *table, struct ttt__key key)
{
    if (table->capacity == 0)
        return (struct ttt__entry){0};
    struct ttt__bucket *bucket = ttt__bucket_of(table, key);
    return ttt__is_shared(table) ? ttt__find_under_lock(table, bucket, key)
                                 : ttt__find_in_bucket(table, bucket, key);
}

/* Replaces the key's entry, or else the one in its bucket that is worth least for its age. */
void ttt__table_store(struct ttt__hash_table *table, struct ttt__key key, struct ttt__entry entry);

/* The worth of an entry that took this many nodes. */
static inline uint8_t ttt__worth_of_nodes(int64_t nodes)
{
    uint8_t bits = 0;
    while (nodes >> bits != 0)
        bits++;
    return bits;
}

/*
 * Only a shared table has claims; on any other, claiming does nothing. Two keys can fall on one
 * slot, and the later then takes it.
 */

static inline TTT__ATOMIC(uint32_t) *
    ttt__claim_slot(struct ttt__hash_table *table, struct ttt__key key)
{
    return &table->claims->slots[key.signature >> (64 - TTT__CLAIM_BITS)];
}

static inline bool ttt__is_claimed(struct ttt__hash_table *table, struct ttt__key key)
{
    return ttt__is_shared(table) &&
           TTT__LOAD(ttt__claim_slot(table, key), relaxed) == (uint32_t)key.signature;
}

static inline void ttt__claim(struct ttt__hash_table *table, struct ttt__key key)
{
    if (ttt__is_shared(table))
        TTT__STORE(ttt__claim_slot(table, key), (uint32_t)key.signature, relaxed);
}

/* Ends the claim for every thread that is in the position, which tells them to look it up again. */
static inline void ttt__end_claim(struct ttt__hash_table *table, struct ttt__key key)
{
    if (ttt__is_claimed(table, key))
        TTT__STORE(ttt__claim_slot(table, key), 0, relaxed);
}

#endif
