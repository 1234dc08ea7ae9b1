/*
 * The transposition table (TT): what the search has learnt about positions, by their hash.
 *
 * The table grows by linear hashing, two entries for each one stored. So it touches memory in
 * proportion to the work done, and never stops to clear or to rehash.
 */
#ifndef TTT_LIB_TRANSPOSITION_TABLE_H
#define TTT_LIB_TRANSPOSITION_TABLE_H

#include "base/memory.h"
#include <stdbool.h>

enum { TTT__LOWER_BOUND = 1, TTT__UPPER_BOUND = 2 };

struct ttt__tt_entry {
    uint32_t signature; /* the high half of the hash */
    int32_t space;
    int16_t score;
    uint8_t depth;
    uint8_t bounds; /* what the true score is, against this one; 0 in an unused entry */
};

struct ttt__tt {
    struct ttt__tt_entry *entries;
    uint32_t count, capacity;
    uint32_t half; /* the greatest power of two that is at most the count */
};

/* Takes the rest of the arena, which has room for one entry at least. */
static inline struct ttt__tt ttt__tt_over(struct ttt__arena *arena)
{
    size_t capacity = ttt__arena_left(arena) / sizeof(struct ttt__tt_entry);
    struct ttt__tt_entry *entries = ttt__carve(arena, ttt__arena_left(arena));
    entries[0] = (struct ttt__tt_entry){0};
    return (struct ttt__tt){entries, 1, capacity < INT32_MAX ? (uint32_t)capacity : INT32_MAX, 1};
}

static inline struct ttt__tt_entry *ttt__tt_entry_for(const struct ttt__tt *table, uint64_t hash)
{
    uint32_t index = (uint32_t)hash & (2 * table->half - 1);
    return &table->entries[index < table->count ? index : index - table->half];
}

static inline struct ttt__tt_entry ttt__tt_probe(const struct ttt__tt *table, uint64_t hash)
{
    const struct ttt__tt_entry *entry = ttt__tt_entry_for(table, hash);
    return entry->signature == hash >> 32 && entry->bounds != 0
               ? *entry
               : (struct ttt__tt_entry){.space = -1};
}

static inline void ttt__tt_store(struct ttt__tt *table, uint64_t hash, struct ttt__tt_entry entry)
{
    for (int i = 0; i < 2 && table->count < table->capacity; i++) {
        table->entries[table->count] = table->entries[table->count - table->half];
        if (++table->count == 2 * table->half)
            table->half *= 2;
    }
    entry.signature = (uint32_t)(hash >> 32);
    *ttt__tt_entry_for(table, hash) = entry;
}

#endif
