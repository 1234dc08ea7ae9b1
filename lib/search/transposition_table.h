/*
 * The transposition table (TT): what the search has learnt about positions, by their hash.
 *
 * The table grows by linear hashing, one bucket for each entry stored. So it touches memory in
 * proportion to the work done, and never stops to clear or to rehash. A bucket holds two entries,
 * and a new one takes the place of the shallower.
 */
#ifndef TTT_LIB_TRANSPOSITION_TABLE_H
#define TTT_LIB_TRANSPOSITION_TABLE_H

#include "base/common.h"
#include "base/memory.h"

enum {
    TTT__LOWER_BOUND = 1,
    TTT__UPPER_BOUND = 2,
    TTT__WAYS = 2,
    TTT__MOST_ENTRY_DEPTH = (1 << 14) - 1
};

struct ttt__tt_entry {
    uint32_t index_bits, signature; /* the halves of the hash */
    int32_t space;
    signed int score : 16;
    unsigned depth : 14;
    unsigned bounds : 2; /* what the true score is, against this one; 0 in an unused entry */
};

struct ttt__tt_bucket {
    struct ttt__tt_entry ways[TTT__WAYS];
};

struct ttt__tt {
    struct ttt__tt_bucket *buckets;
    uint32_t count, capacity;
    uint32_t half;              /* the greatest power of two that is at most the count */
    struct ttt__tt_bucket only; /* where the arena has no room */
};

/* Takes the rest of the arena. */
static inline void ttt__tt_init(struct ttt__tt *table, struct ttt__arena *arena)
{
    size_t capacity = ttt__arena_left(arena) / sizeof *table->buckets;
    *table = (struct ttt__tt){
        .count = 1, .capacity = capacity < INT32_MAX ? (uint32_t)capacity : INT32_MAX, .half = 1};
    table->buckets = capacity > 0 ? ttt__carve(arena, ttt__arena_left(arena)) : &table->only;
    table->buckets[0] = (struct ttt__tt_bucket){0};
}

static inline struct ttt__tt_entry *ttt__tt_ways_for(const struct ttt__tt *table, uint64_t hash)
{
    uint32_t index = (uint32_t)hash & (2 * table->half - 1);
    return table->buckets[index < table->count ? index : index - table->half].ways;
}

static inline void ttt__tt_prefetch(const struct ttt__tt *table, uint64_t hash)
{
    TTT__PREFETCH(ttt__tt_ways_for(table, hash));
}

static inline bool ttt__tt_holds(const struct ttt__tt_entry *entry, uint64_t hash)
{
    return entry->signature == hash >> 32 && entry->bounds != 0;
}

static inline struct ttt__tt_entry ttt__tt_probe(const struct ttt__tt *table, uint64_t hash)
{
    const struct ttt__tt_entry *ways = ttt__tt_ways_for(table, hash);
    const struct ttt__tt_entry *entry = &ways[ttt__tt_holds(&ways[1], hash)];
    return ttt__tt_holds(entry, hash) ? *entry : (struct ttt__tt_entry){.space = -1};
}

static inline void ttt__tt_split_bucket(struct ttt__tt *table)
{
    struct ttt__tt_bucket *old = &table->buckets[table->count - table->half];
    struct ttt__tt_bucket *added = &table->buckets[table->count];
    *added = *old;
    for (int way = 0; way < TTT__WAYS; way++)
        (old->ways[way].index_bits & table->half ? old : added)->ways[way] =
            (struct ttt__tt_entry){0};
    if (++table->count == 2 * table->half)
        table->half *= 2;
}

static inline void ttt__tt_store(struct ttt__tt *table, uint64_t hash, struct ttt__tt_entry entry)
{
    if (table->count < table->capacity)
        ttt__tt_split_bucket(table);
    struct ttt__tt_entry *ways = ttt__tt_ways_for(table, hash);
    bool takes_second = ttt__tt_holds(&ways[1], hash) ||
                        (!ttt__tt_holds(&ways[0], hash) && ways[1].depth < ways[0].depth);
    entry.index_bits = (uint32_t)hash;
    entry.signature = (uint32_t)(hash >> 32);
    ways[takes_second] = entry;
}

#endif
