#include "solver/proof_table.h"

#include <string.h>

enum { FIRST_SIZE = 16, STEPS_TO_SPLIT_A_BUCKET = 32 /* mostly the fault of a new page */ };

/* The state in a tag. A tag of 0 is an unused entry. */
enum { UNSETTLED = 1, PROVED = 2, DISPROVED = 3, STATE_MASK = 3, STATE_BITS = 2 };

_Static_assert(sizeof(struct ttt__bucket) == TTT__BUCKET_BYTES, "the same on every platform");

void ttt__proof_table_init(struct ttt__proof_table *table, struct ttt__arena *arena,
                           struct ttt__budget *budget)
{
    size_t room = ttt__arena_left(arena) / TTT__BUCKET_BYTES - 1, most = room > 0 ? 1 : 0;
    while (most > 0 && most <= room / 2 && most <= UINT32_MAX / 2)
        most *= 2;
    unsigned char *memory = arena->base + arena->used;
    arena->used = arena->size;
    memory += (size_t)(0 - (uintptr_t)memory) % TTT__BUCKET_BYTES;
    *table = (struct ttt__proof_table){.buckets = (void *)memory,
                                       .budget = budget,
                                       .size = most < FIRST_SIZE ? most : FIRST_SIZE,
                                       .most_size = most};
    memset(memory, 0, table->size * TTT__BUCKET_BYTES);
}

bool ttt__proof_table_find(const struct ttt__proof_table *table, struct ttt__key key,
                           struct ttt__proof_entry *entry)
{
    if (table->size == 0)
        return false;
    const struct ttt__bucket *bucket = &table->buckets[key.home & (table->size - 1)];
    for (int way = 0; way < TTT__BUCKET_WAYS; way++) {
        if (bucket->signatures[way] != key.signature || bucket->tags[way] == 0)
            continue;
        int state = bucket->tags[way] & STATE_MASK;
        uint64_t contents = bucket->contents[way];
        struct ttt__proof_numbers left = {(uint32_t)contents, (uint32_t)(contents >> 32)};
        *entry = (struct ttt__proof_entry){
            state == UNSETTLED ? left : ttt__settled(state == PROVED), contents};
        return true;
    }
    return false;
}

/* One more bit of `home` now counts, and sends each entry to the new half or leaves it. */
static void grow(struct ttt__proof_table *table)
{
    struct ttt__bucket *old = table->buckets, *added = old + table->size;
    for (size_t i = 0; i < table->size; i++) {
        /* A stop midway only loses the entries that have moved. */
        if (!ttt__budget_spend(table->budget, 0, STEPS_TO_SPLIT_A_BUCKET))
            return;
        added[i] = old[i];
        for (int way = 0; way < TTT__BUCKET_WAYS; way++)
            (old[i].homes[way] & table->size ? old : added)[i].tags[way] = 0;
    }
    table->size *= 2;
}

void ttt__proof_table_store(struct ttt__proof_table *table, struct ttt__key key,
                            struct ttt__proof_entry entry, int64_t nodes)
{
    if (table->size == 0)
        return;
    if (table->filled > table->size * TTT__BUCKET_WAYS / 2 && table->size < table->most_size)
        grow(table);

    struct ttt__bucket *bucket = &table->buckets[key.home & (table->size - 1)];
    int chosen = 0, worth = 0;
    while (nodes >> worth != 0)
        worth++;
    for (int way = 0; way < TTT__BUCKET_WAYS; way++) {
        if (bucket->signatures[way] == key.signature) {
            chosen = way;
            worth = ttt__max(worth, bucket->tags[way] >> STATE_BITS);
            break;
        }
        if (bucket->tags[way] < bucket->tags[chosen])
            chosen = way;
    }

    struct ttt__proof_numbers numbers = entry.numbers;
    int state = numbers.proof == 0 ? PROVED : numbers.disproof == 0 ? DISPROVED : UNSETTLED;
    table->filled += bucket->tags[chosen] == 0;
    bucket->signatures[chosen] = key.signature;
    bucket->contents[chosen] =
        state == UNSETTLED ? (uint64_t)numbers.disproof << 32 | numbers.proof : entry.zone;
    bucket->homes[chosen] = key.home;
    bucket->tags[chosen] = (uint8_t)(worth << STATE_BITS | state);
}
