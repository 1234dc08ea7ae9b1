#include "board/products.h"

#include "base/memory.h"

/* A counter's top bit must be free to show that it has reached k. */
enum { LONGEST_LINE_IN_A_BYTE = 128 };

static bool fits_one_vector(const struct ttt__shape *shape)
{
    return shape->counter_bytes == 1 && shape->lines.count <= TTT__VECTOR_BYTES;
}

/* 1 in every counter of a word. */
static uint64_t word_of_ones(const struct ttt__shape *shape)
{
    return shape->counter_bytes == 1 ? UINT64_MAX / UINT8_MAX : UINT64_MAX / UINT16_MAX;
}

/* Gives a vector's worth of bytes, of which the first `count` are 1 and the rest 0. */
static const uint8_t *leading_ones(size_t count)
{
    static const uint8_t window[2 * TTT__VECTOR_BYTES] = {1, 1, 1, 1, 1, 1, 1, 1,
                                                          1, 1, 1, 1, 1, 1, 1, 1};
    return window + TTT__VECTOR_BYTES - count;
}

static enum ttt__path fastest_path(const struct ttt__shape *shape)
{
    if (!TTT__HAS_VECTORS)
        return TTT__PATH_PLAIN;
    if (ttt__is_cube(&shape->lines))
        return ttt__is_big_cube(&shape->lines) ? TTT__PATH_PLAIN : TTT__PATH_ALL_VECTORS;
    if (fits_one_vector(shape))
        return TTT__PATH_ONE_VECTOR;
    if (shape->lines.k <= TTT__VECTOR_BYTES / 2)
        return TTT__PATH_TINY_RUNS;
    return shape->lines.k <= TTT__VECTOR_BYTES ? TTT__PATH_SHORT_RUNS : TTT__PATH_LONG_RUNS;
}

void ttt__products_init(struct ttt__shape *shape, size_t prefix_bytes)
{
    int k = shape->lines.k;
    shape->counter_bytes = k <= LONGEST_LINE_IN_A_BYTE ? 1 : 2;
    shape->path = (uint8_t)fastest_path(shape);
    uint64_t ones = word_of_ones(shape);
    shape->bias[0] = shape->bias[1] = (ones << (8 * shape->counter_bytes - 1)) - ones * (uint64_t)k;

    shape->side_bytes =
        (int)ttt__aligned((size_t)shape->lines.count * (size_t)shape->counter_bytes);
    shape->counters_at[TTT_X] = (int)ttt__aligned(prefix_bytes);
    shape->counters_at[TTT_O] = shape->counters_at[TTT_X] + shape->side_bytes;
    /* A vector that starts on one of the last counters reaches past them. */
    int overhang = fits_one_vector(shape) ? 0 : TTT__VECTOR_BYTES;
    shape->position_bytes = shape->counters_at[TTT_O] + shape->side_bytes + overhang;
}

size_t ttt__products_table_bytes(const struct ttt__shape *shape)
{
    size_t entry_bytes = (size_t)shape->lines.space_count * TTT__VECTOR_BYTES;
    if (shape->path == TTT__PATH_SHORT_RUNS || shape->path == TTT__PATH_TINY_RUNS)
        return sizeof(struct ttt__run_table) + entry_bytes;
    if (shape->path == TTT__PATH_ONE_VECTOR || shape->path == TTT__PATH_ALL_VECTORS)
        return (size_t)shape->lines.space_count * (size_t)shape->side_bytes;
    return 0;
}

int ttt__find_counter(const struct ttt__shape *shape, const uint8_t *counters, int slot, int count)
{
    int end = shape->lines.count;
    if (shape->counter_bytes == 1) {
        const uint8_t *found = memchr(counters + slot, count, (size_t)(end - slot));
        return found != NULL ? (int)(found - counters) : -1;
    }
    while (slot < end && ttt__counter(shape, counters, slot) != count)
        slot++;
    return slot < end ? slot : -1;
}

static TTT__NOINLINE bool add_plainly(const struct ttt__shape *shape, uint8_t *counters, int space,
                                      int change)
{
    struct ttt__run runs[TTT__MOST_DIRECTIONS];
    bool completed = false;
    int directions = ttt__lines_through(&shape->lines, space, runs);
    for (const struct ttt__run *run = runs; run < runs + directions; run++) {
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
    struct ttt__run runs[TTT__FLAT_DIRECTIONS];
    ttt__flat_lines_through(&shape->lines, space, runs);

    size_t counter_bytes = (size_t)shape->counter_bytes;
    ttt__vector bias = ttt__vector_at(shape->bias);
    ttt__vector ones = {word_of_ones(shape), word_of_ones(shape)}, seen = {0};
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        if (runs[direction].count == 0)
            continue;
        uint8_t *at = counters + (size_t)runs[direction].first * counter_bytes;
        size_t left = (size_t)runs[direction].count * counter_bytes;
        for (; left > TTT__VECTOR_BYTES; left -= TTT__VECTOR_BYTES, at += TTT__VECTOR_BYTES)
            seen |= ttt__vector_add(at, false, ones, change) + bias;
        seen |=
            ttt__vector_add(at, false, ones & ttt__vector_at(leading_ones(left)), change) + bias;
    }
    return ttt__vector_shows_top_bit(seen & (ones << (8 * counter_bytes - 1)));
}

static TTT__NOINLINE bool add_all_vectors(const struct ttt__shape *shape, uint8_t *counters,
                                          int space, int change)
{
    size_t bytes = (size_t)shape->side_bytes;
    const uint8_t *ones = (const uint8_t *)shape->table + (size_t)space * bytes;
    ttt__vector bias = ttt__vector_at(shape->bias), seen = {0};
    for (size_t at = 0; at < bytes; at += TTT__VECTOR_BYTES)
        seen |= ttt__vector_add(counters + at, false, ttt__vector_at(ones + at), change) + bias;
    return ttt__vector_shows_top_bit(seen);
}
#endif

bool ttt__products_add_by_call(const struct ttt__shape *shape, uint8_t *counters, int space,
                               int change)
{
#if TTT__HAS_VECTORS
    if (shape->path == TTT__PATH_LONG_RUNS)
        return add_long_runs(shape, counters, space, change);
    if (shape->path == TTT__PATH_ALL_VECTORS)
        return add_all_vectors(shape, counters, space, change);
#endif
    return add_plainly(shape, counters, space, change);
}

static void tabulate_runs(const struct ttt__lines *lines, struct ttt__run_table *table)
{
    for (size_t count = 0; count <= TTT__VECTOR_BYTES; count++)
        memcpy(&table->ones[2 * count], leading_ones(count), TTT__VECTOR_BYTES);
    for (int space = 0; space < lines->space_count; space++) {
        struct ttt__run runs[TTT__FLAT_DIRECTIONS];
        ttt__flat_lines_through(lines, space, runs);
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
            table->runs[space][direction] =
                (uint32_t)(runs[direction].first << 8 | 2 * runs[direction].count);
    }
}

void ttt__products_tabulate(const struct ttt__shape *shape, void *table)
{
    if (shape->path == TTT__PATH_SHORT_RUNS || shape->path == TTT__PATH_TINY_RUNS) {
        tabulate_runs(&shape->lines, table);
    } else if (ttt__products_table_bytes(shape) > 0) {
        uint8_t *ones = memset(table, 0, ttt__products_table_bytes(shape));
        for (int space = 0; space < shape->lines.space_count; space++, ones += shape->side_bytes)
            add_plainly(shape, ones, space, 1);
    }
}
