#include "game/products.h"

#include "base/arena.h"

/* A counter's top bit must be free to show that it has reached k. */
enum { LONGEST_LINE_IN_A_BYTE = 128 };

static bool fits_one_vector(const struct ttt__shape *shape)
{
    return shape->counter_bytes == 1 && shape->lines.count <= TTT__VECTOR_BYTES;
}

void ttt__shape_init(struct ttt__shape *shape, int rows, int cols, int k, size_t prefix_bytes)
{
    *shape = (struct ttt__shape){.path = TTT__HAS_VECTORS ? TTT__PATH_LONG_RUNS : TTT__PATH_PLAIN};
    ttt__lines_init(&shape->lines, rows, cols, k);

    shape->counter_bytes = k <= LONGEST_LINE_IN_A_BYTE ? 1 : 2;
    shape->ones = UINT64_MAX / (shape->counter_bytes == 1 ? UINT8_MAX : UINT16_MAX);
    shape->top_bits = shape->ones << (8 * shape->counter_bytes - 1);
    shape->bias = shape->top_bits - shape->ones * (uint64_t)k;

    shape->side_bytes =
        (int)ttt__aligned((size_t)shape->lines.count * (size_t)shape->counter_bytes);
    shape->counters_at[TTT_X] = (int)ttt__aligned(prefix_bytes);
    shape->counters_at[TTT_O] = shape->counters_at[TTT_X] + shape->side_bytes;
    /* A vector that starts on one of the last counters reaches past them. */
    int overhang = fits_one_vector(shape) ? 0 : TTT__VECTOR_BYTES;
    shape->position_bytes = shape->counters_at[TTT_O] + shape->side_bytes + overhang;
}

size_t ttt__shape_table_bytes(const struct ttt__shape *shape)
{
    bool helps = fits_one_vector(shape) || shape->lines.k <= TTT__VECTOR_BYTES;
    return TTT__HAS_VECTORS && helps ? (size_t)shape->lines.space_count * TTT__VECTOR_BYTES : 0;
}

int ttt__find_counter(const struct ttt__shape *shape, const uint8_t *counters, int slot, int count)
{
    int end = shape->lines.count;
    if (shape->counter_bytes == 1) {
        const uint8_t *found = memchr(counters + slot, count, (size_t)(end - slot));
        return found != NULL ? (int)(found - counters) : end;
    }
    while (slot < end && ttt__counter(shape, counters, slot) != count)
        slot++;
    return slot;
}

static bool add_plainly(const struct ttt__shape *shape, uint8_t *counters, int space, int change)
{
    struct ttt__run runs[TTT__DIRECTIONS];
    bool completed = false;
    ttt__lines_through(&shape->lines, space, runs);
    for (const struct ttt__run *run = runs; run < runs + TTT__DIRECTIONS; run++) {
        for (int slot = run->first; slot < run->first + run->count; slot++) {
            int count = ttt__counter(shape, counters, slot) + change;
            if (shape->counter_bytes == 1)
                counters[slot] = (uint8_t)count;
            else
                ((uint16_t *)(void *)counters)[slot] = (uint16_t)count;
            completed |= count == shape->lines.k;
        }
    }
    return completed;
}

#if TTT__HAS_VECTORS
static bool add_long_runs(const struct ttt__shape *shape, uint8_t *counters, int space, int change)
{
    struct ttt__run runs[TTT__DIRECTIONS];
    ttt__lines_through(&shape->lines, space, runs);

    size_t counter_bytes = (size_t)shape->counter_bytes;
    uint64_t bias = shape->bias;
    ttt__vector ones = {shape->ones, shape->ones}, seen = {0};
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT__DIRECTIONS; direction++) {
        uint8_t *at = counters + (size_t)runs[direction].first * counter_bytes;
        size_t left = (size_t)runs[direction].count * counter_bytes;
        for (; left > TTT__VECTOR_BYTES; left -= TTT__VECTOR_BYTES, at += TTT__VECTOR_BYTES)
            seen |= ttt__vector_add(at, ones, change, bias);
        seen |= ttt__vector_add(at, ones & ttt__vector_prefix(left), change, bias);
    }
    return ttt__vector_has_any(seen, shape->top_bits);
}
#endif

bool ttt__products_add_computed(const struct ttt__shape *shape, uint8_t *counters, int space,
                                int change)
{
#if TTT__HAS_VECTORS
    if (shape->path != TTT__PATH_PLAIN)
        return add_long_runs(shape, counters, space, change);
#endif
    return add_plainly(shape, counters, space, change);
}

void ttt__shape_tabulate(struct ttt__shape *shape, void *table)
{
    if (ttt__shape_table_bytes(shape) == 0)
        return;
    shape->table = table;
    shape->path = fits_one_vector(shape) ? TTT__PATH_ONE_VECTOR : TTT__PATH_SHORT_RUNS;

    for (int space = 0; space < shape->lines.space_count; space++) {
        void *entry = (uint8_t *)table + (size_t)space * TTT__VECTOR_BYTES;
        if (shape->path == TTT__PATH_ONE_VECTOR) {
            add_plainly(shape, memset(entry, 0, TTT__VECTOR_BYTES), space, 1);
            continue;
        }
        struct ttt__run runs[TTT__DIRECTIONS];
        ttt__lines_through(&shape->lines, space, runs);
        for (int direction = 0; direction < TTT__DIRECTIONS; direction++)
            ((uint32_t *)entry)[direction] =
                (uint32_t)(runs[direction].first << TTT__RUN_COUNT_BITS | runs[direction].count);
    }
}
