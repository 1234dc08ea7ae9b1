#include "solver/table.h"

#include <string.h>

enum { WAYS = 4, FIRST_BUCKETS = 16 };

struct ttt__proof_entry {
    uint64_t check;
    uint32_t home;
    uint32_t nodes; /* 0: unused */
    struct ttt__effort effort;
};

enum { BUCKET_BYTES = WAYS * sizeof(struct ttt__proof_entry) };

void ttt__proof_table_init(struct ttt__proof_table *table, struct ttt__arena *arena,
                           struct ttt__budget *budget)
{
    size_t room = ttt__arena_left(arena) / BUCKET_BYTES, most = room > 0 ? 1 : 0;
    while (most > 0 && most <= room / 2 && most <= UINT32_MAX / 2)
        most *= 2;
    *table = (struct ttt__proof_table){.entries = ttt__carve(arena, most * BUCKET_BYTES),
                                       .budget = budget,
                                       .buckets = most < FIRST_BUCKETS ? most : FIRST_BUCKETS,
                                       .most_buckets = most};
    memset(table->entries, 0, table->buckets * BUCKET_BYTES);
}

static struct ttt__proof_entry *bucket_of(const struct ttt__proof_table *table, struct ttt__key key)
{
    return table->entries + (key.home & (table->buckets - 1)) * WAYS;
}

bool ttt__proof_table_find(const struct ttt__proof_table *table, struct ttt__key key,
                           struct ttt__effort *effort)
{
    if (table->buckets == 0)
        return false;
    const struct ttt__proof_entry *bucket = bucket_of(table, key);
    for (int way = 0; way < WAYS; way++) {
        if (bucket[way].check == key.check && bucket[way].nodes != 0) {
            *effort = bucket[way].effort;
            return true;
        }
    }
    return false;
}

/* One more bit of `home` now counts, and sends each entry to the new half or leaves it. */
static void grow(struct ttt__proof_table *table)
{
    struct ttt__proof_entry *old = table->entries, *added = old + table->buckets * WAYS;
    for (size_t i = 0; i < table->buckets * WAYS; i++) {
        added[i] = old[i];
        if ((old[i].home & table->buckets) != 0)
            old[i] = (struct ttt__proof_entry){0};
        else
            added[i] = (struct ttt__proof_entry){0};
        /* A stop midway only loses the entries that have moved. */
        if (i % WAYS == 0 && !ttt__budget_spend(table->budget, 0, BUCKET_BYTES / 2))
            return;
    }
    table->buckets *= 2;
}

void ttt__proof_table_store(struct ttt__proof_table *table, struct ttt__key key,
                            struct ttt__effort effort, int64_t nodes)
{
    if (table->buckets == 0)
        return;
    if (table->filled > table->buckets * WAYS / 2 && table->buckets < table->most_buckets)
        grow(table);

    struct ttt__proof_entry *bucket = bucket_of(table, key), *entry = bucket;
    for (int way = 0; way < WAYS; way++) {
        if (bucket[way].check == key.check) {
            entry = &bucket[way];
            nodes += entry->nodes;
            break;
        }
        if (bucket[way].nodes < entry->nodes)
            entry = &bucket[way];
    }
    table->filled += entry->nodes == 0;
    *entry = (struct ttt__proof_entry){key.check, key.home,
                                       nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX, effort};
}
