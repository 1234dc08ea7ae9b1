/*
 * The product of each line's marks, which alone decides the winner.
 *
 * A product is 0 while a space is empty, 1 when X holds the line and 2^k when O does. 2^k overflows
 * a machine word at k = 64, so a product is held factored: one array of counters says how many of
 * each line's factors are X, and another how many are O. Multiplying by a mark adds 1 to the
 * counters of the lines through its space, and dividing takes it off again. A counter that reaches
 * k is a product of 1 or 2^k.
 */
#ifndef TTT_LIB_PRODUCTS_H
#define TTT_LIB_PRODUCTS_H

#include "board/shape.h"

#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__) || \
                          defined(__ALTIVEC__) || defined(__VX__))
#define TTT__HAS_VECTORS 1
#else
#define TTT__HAS_VECTORS 0
#endif

#if TTT__HAS_VECTORS && defined(__SSE2__)
#include <emmintrin.h>
#endif

enum { TTT__VECTOR_BYTES = 16 };

/* The table of TTT__PATH_SHORT_RUNS and TTT__PATH_TINY_RUNS. */
struct ttt__run_table {
    /* From word 2n on: a vector whose first n bytes are 1. */
    _Alignas(TTT__VECTOR_BYTES) uint64_t ones[2 * (TTT__VECTOR_BYTES + 1)];
    /* By space. Bits 8 and up are a run's first slot, and the rest its place in `ones`. */
    uint32_t runs[][TTT__FLAT_DIRECTIONS];
};

/* In a smaller cube, adding to every counter beats computing a space's thirteen runs. */
static inline bool ttt__is_big_cube(const struct ttt__lines *lines)
{
    return ttt__is_cube(lines) && lines->count > 512;
}

/* Lays out the counters of the shape's lines, after `prefix_bytes`, and chooses their path. */
void ttt__products_init(struct ttt__shape *shape, size_t prefix_bytes);

/* The path's table, which the shape must point at before any move. It may have no bytes. */
size_t ttt__products_table_bytes(const struct ttt__shape *shape);
void ttt__products_tabulate(const struct ttt__shape *shape, void *table);

static inline int ttt__counter(const struct ttt__shape *shape, const uint8_t *counters, int slot)
{
    return shape->counter_bytes == 1 ? counters[slot]
                                     : ((const uint16_t *)(const void *)counters)[slot];
}

/* Gives the first slot from `slot` on whose counter is `count`, or -1. */
int ttt__find_counter(const struct ttt__shape *shape, const uint8_t *counters, int slot, int count);

/*
 * On TTT__PATH_TINY_RUNS: a byte for each line of one direction through a space, which is 1 if the
 * line has `least` of our marks or more, and none of theirs.
 */
static inline uint64_t ttt__open_lines_in_run(const struct ttt__shape *shape, const uint8_t *ours,
                                              const uint8_t *theirs, int space, int direction,
                                              int least)
{
    const struct ttt__run_table *table = shape->table;
    const uint64_t ones = UINT64_MAX / UINT8_MAX;
    uint32_t run = table->runs[space][direction];
    uint64_t own, opposed;
    memcpy(&own, ours + (run >> 8), sizeof own);
    memcpy(&opposed, theirs + (run >> 8), sizeof opposed);
    /* Each byte is topped up so that it shows its top bit from a certain count on. */
    uint64_t has_enough = own + ones * (uint64_t)(128 - least), is_blocked = opposed + ones * 127;
    return (has_enough & ~is_blocked) >> 7 & table->ones[(uint8_t)run];
}

/* ttt__products_add() on the paths that are too long to inline. */
bool ttt__products_add_by_call(const struct ttt__shape *shape, uint8_t *counters, int space,
                               int change);

#if TTT__HAS_VECTORS
/* No counter ever carries into the next, so one wide addition serves counters of either size. */
typedef uint64_t ttt__vector __attribute__((vector_size(TTT__VECTOR_BYTES), may_alias));

static inline ttt__vector ttt__vector_at(const void *bytes)
{
    ttt__vector vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

/* Changes half a vector of counters or a whole one, and returns them. */
static TTT__ALWAYS_INLINE ttt__vector ttt__vector_add(uint8_t *counters, bool is_half,
                                                      ttt__vector ones, int change)
{
    uint64_t half;
    memcpy(&half, counters, sizeof half);
    ttt__vector old = is_half ? (ttt__vector){half, 0} : ttt__vector_at(counters);
    ttt__vector sum = change > 0 ? old + ones : old - ones;
    memcpy(counters, &sum, is_half ? sizeof half : sizeof sum);
    return sum;
}

/* Says whether any byte has its top bit. */
static inline bool ttt__vector_shows_top_bit(ttt__vector vector)
{
#ifdef __SSE2__
    return _mm_movemask_epi8((__m128i)vector) != 0;
#else
    return ((vector[0] | vector[1]) & UINT64_C(0x8080808080808080)) != 0;
#endif
}

/* A load waits for the last move's stores that it overlaps. Halves seldom do: a tenth faster. */
static TTT__ALWAYS_INLINE bool ttt__add_listed_runs(const struct ttt__shape *shape, bool is_half,
                                                    uint8_t *counters, int space, int change)
{
    const struct ttt__run_table *table = shape->table;
    const uint32_t *runs = table->runs[(unsigned)space];
    ttt__vector bias = ttt__vector_at(shape->bias), seen = {0};
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        const ttt__vector *ones = (const void *)(table->ones + (uint8_t)runs[direction]);
        seen |= ttt__vector_add(counters + (runs[direction] >> 8), is_half, *ones, change) + bias;
    }
    return ttt__vector_shows_top_bit(seen);
}
#endif

/*
 * Multiplies (`change` is 1) or divides (-1) the products of the lines through a space, in one
 * side's counters, by the shape's path. True means that a line is full. It may be an earlier one,
 * even of the other side, as a vector can reach past the last of X's counters into O's.
 */
static TTT__ALWAYS_INLINE bool ttt__products_add(const struct ttt__shape *shape,
                                                 enum ttt__path path, uint8_t *counters, int space,
                                                 int change)
{
#if TTT__HAS_VECTORS
    if (path == TTT__PATH_TINY_RUNS)
        return ttt__add_listed_runs(shape, true, counters, space, change);
    if (path == TTT__PATH_SHORT_RUNS)
        return ttt__add_listed_runs(shape, false, counters, space, change);
    if (path == TTT__PATH_ONE_VECTOR) {
        const ttt__vector *ones = shape->table;
        return ttt__vector_shows_top_bit(ttt__vector_add(counters, false, ones[space], change) +
                                         ttt__vector_at(shape->bias));
    }
#else
    (void)path;
#endif
    return ttt__products_add_by_call(shape, counters, space, change);
}

#endif
