/*
 * What the search has learnt about positions, by their hash.
 *
 * The table grows by linear hashing, two entries for each one stored. So it touches memory in
 * proportion to the work done, and never stops to clear or to rehash.
 */
#ifndef TTT_LIB_NOTES_H
#define TTT_LIB_NOTES_H

#include "base/memory.h"
#include <stdbool.h>

enum { TTT__AT_LEAST = 1, TTT__AT_MOST = 2 };

struct ttt__note {
    uint32_t signature; /* the high half of the hash */
    int32_t space;
    int16_t score;
    uint8_t depth;
    uint8_t bounds; /* what the true score is, against this one; 0 in an unused entry */
};

struct ttt__notes {
    struct ttt__note *entries;
    uint32_t count, capacity;
    uint32_t half; /* the greatest power of two that is at most the count */
};

/* Takes the rest of the arena, which has room for one entry at least. */
static inline struct ttt__notes ttt__notes_over(struct ttt__arena *arena)
{
    size_t capacity = ttt__arena_left(arena) / sizeof(struct ttt__note);
    struct ttt__note *entries = ttt__carve(arena, ttt__arena_left(arena));
    entries[0] = (struct ttt__note){0};
    return (struct ttt__notes){entries, 1, capacity < INT32_MAX ? (uint32_t)capacity : INT32_MAX,
                               1};
}

static inline struct ttt__note *ttt__notes_entry(const struct ttt__notes *table, uint64_t hash)
{
    uint32_t index = (uint32_t)hash & (2 * table->half - 1);
    return &table->entries[index < table->count ? index : index - table->half];
}

static inline struct ttt__note ttt__notes_get(const struct ttt__notes *table, uint64_t hash)
{
    const struct ttt__note *entry = ttt__notes_entry(table, hash);
    return entry->signature == hash >> 32 && entry->bounds != 0 ? *entry
                                                                : (struct ttt__note){.space = -1};
}

static inline void ttt__notes_put(struct ttt__notes *table, uint64_t hash, struct ttt__note note)
{
    for (int i = 0; i < 2 && table->count < table->capacity; i++) {
        table->entries[table->count] = table->entries[table->count - table->half];
        if (++table->count == 2 * table->half)
            table->half *= 2;
    }
    note.signature = (uint32_t)(hash >> 32);
    *ttt__notes_entry(table, hash) = note;
}

#endif
