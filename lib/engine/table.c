#include "engine/table.h"

enum {
    /* At this rate a growing table holds about one entry for each bucket. */
    SPLITS_FOR_A_LOST_ENTRY = 16,
    WORTH_OF_A_GENERATION = 3,
    GENERATION_MASK = 15
};

_Static_assert(sizeof(struct ttt__bucket) == TTT__BUCKET_BYTES, "the same on every platform");

static void lock_bucket(const struct ttt__hash_table *table, struct ttt__bucket *bucket)
{
    if (ttt__is_shared(table))
        ttt__lock(&bucket->lock);
}

/* Adds buckets. One more bit of its home sends each entry of an old one to the new, or leaves it.
 */
static void split_buckets(struct ttt__hash_table *table)
{
    uint32_t count = TTT__LOAD(&table->count, relaxed), mask = TTT__LOAD(&table->mask, relaxed);
    for (int i = 0; i < SPLITS_FOR_A_LOST_ENTRY && count < table->capacity; i++) {
        uint32_t new_bit = mask / 2 + 1;
        struct ttt__bucket *old = &table->buckets[count - new_bit], *added = &table->buckets[count];
        lock_bucket(table, old);
        memcpy(added, old, offsetof(struct ttt__bucket, lock));
        ttt__unlock(&added->lock);
        for (int way = 0; way < TTT__BUCKET_WAYS; way++)
            (old->homes[way] & new_bit ? old : added)->tags[way] = 0;
        TTT__STORE(&table->count, ++count, release);
        ttt__unlock(&old->lock);
        if (count > mask) {
            mask = 2 * mask + 1;
            TTT__STORE(&table->mask, mask, release);
        }
    }
}

void ttt__table_init(struct ttt__hash_table *table, struct ttt__arena *arena, size_t bytes)
{
    size_t room = bytes / TTT__BUCKET_BYTES;
    *table = (struct ttt__hash_table){.count = 1, .mask = 1};
    if (room < 2)
        return;
    unsigned char *memory = ttt__carve(arena, room * TTT__BUCKET_BYTES);
    table->buckets = (void *)(memory + (size_t)(0 - (uintptr_t)memory) % TTT__BUCKET_BYTES);
    table->capacity = room - 1 < TTT__HOME_MASK ? (uint32_t)(room - 1) : TTT__HOME_MASK;
    memset(table->buckets, 0, TTT__BUCKET_BYTES);
    split_buckets(table);
}

void ttt__table_age(struct ttt__hash_table *table)
{
    table->generation = (table->generation + 1) & GENERATION_MASK;
}

struct ttt__entry ttt__find_under_lock(const struct ttt__hash_table *table,
                                       struct ttt__bucket *bucket, struct ttt__key key)
{
    ttt__lock(&bucket->lock);
    struct ttt__entry entry = ttt__find_in_bucket(table, bucket, key);
    ttt__unlock(&bucket->lock);
    return entry;
}

static int worth_for_age(const struct ttt__hash_table *table, const struct ttt__bucket *bucket,
                         int way)
{
    int age = (table->generation - (int)(bucket->homes[way] >> TTT__HOME_BITS)) & GENERATION_MASK;
    return bucket->tags[way] == 0
               ? INT8_MIN
               : (bucket->tags[way] >> TTT__KIND_BITS) - WORTH_OF_A_GENERATION * age;
}

static int way_to_give_up(const struct ttt__hash_table *table, const struct ttt__bucket *bucket)
{
    int chosen = 0, least = worth_for_age(table, bucket, 0);
    for (int way = 1; way < TTT__BUCKET_WAYS; way++) {
        int worth = worth_for_age(table, bucket, way);
        chosen = worth < least ? way : chosen;
        least = ttt__min(least, worth);
    }
    return chosen;
}

void ttt__table_store(struct ttt__hash_table *table, struct ttt__key key, struct ttt__entry entry)
{
    if (table->capacity == 0)
        return;
    struct ttt__bucket *bucket = ttt__bucket_of(table, key);
    lock_bucket(table, bucket);
    int way = ttt__way_of(bucket, key), worth = entry.worth;
    bool loses_entry = false;
    if (way < TTT__BUCKET_WAYS) {
        worth = ttt__max(worth, bucket->tags[way] >> TTT__KIND_BITS);
    } else {
        way = way_to_give_up(table, bucket);
        loses_entry = bucket->tags[way] != 0;
    }
    bucket->signatures[way] = key.signature;
    bucket->contents[way] = entry.contents;
    bucket->homes[way] = ttt__dated_home(table, key);
    bucket->tags[way] = (uint8_t)(worth << TTT__KIND_BITS | entry.kind);
    ttt__unlock(&bucket->lock);

    if (loses_entry && TTT__LOAD(&table->count, relaxed) < table->capacity &&
        ttt__try_lock(&table->growth)) {
        split_buckets(table);
        ttt__unlock(&table->growth);
    }
}
