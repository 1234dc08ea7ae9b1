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

#include "board/lines.h"
#include <string.h>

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

/* How a move finds and changes its counters. Every path gives the same counts. */
enum ttt__path {
    TTT__PATH_PLAIN,      /* computes the runs, and takes one counter at a time */
    TTT__PATH_LONG_RUNS,  /* computes the runs, and takes a vector at a time */
    TTT__PATH_SHORT_RUNS, /* each run fits a vector, and the table holds a space's four runs */
    TTT__PATH_ONE_VECTOR  /* all counters fit a vector, and the table holds what a space adds */
};

/* The table of TTT__PATH_SHORT_RUNS. */
struct ttt__run_table {
    /* From word 2n on: a vector whose first n bytes are 1. */
    _Alignas(TTT__VECTOR_BYTES) uint64_t ones[2 * (TTT__VECTOR_BYTES + 1)];
    /* By space. Bits 8 and up are a run's first slot, and the rest its place in `ones`. */
    uint32_t runs[][TTT__DIRECTIONS];
};

/* All that follows from rows, cols and k. It never changes, so positions and threads share it. */
struct ttt__shape {
    struct ttt__lines lines;
    enum ttt__path path;
    int counter_bytes;          /* 1 or 2 */
    int side_bytes;             /* of one side's counters */
    int counters_at[TTT_O + 1]; /* by mark: where that side's counters lie in a position */
    int position_bytes;
    uint64_t bias[2];  /* in every counter of a vector: what takes k up to the counter's top bit */
    const void *table; /* what the path reads, if anything */
};

/* Positions have `prefix_bytes` before their counters. The path is plain or needs no table yet. */
void ttt__shape_init(struct ttt__shape *shape, int rows, int cols, int k, size_t prefix_bytes);

/* What ttt__shape_tabulate() needs; 0 where no table would help. */
size_t ttt__shape_table_bytes(const struct ttt__shape *shape);

/* Fills `table` from the computed lines, and moves the shape to the path that reads it. */
void ttt__shape_tabulate(struct ttt__shape *shape, void *table);

static inline int ttt__counter(const struct ttt__shape *shape, const uint8_t *counters, int slot)
{
    return shape->counter_bytes == 1 ? counters[slot]
                                     : ((const uint16_t *)(const void *)counters)[slot];
}

/* Gives the first slot from `slot` on whose counter is `count`, or the number of lines. */
int ttt__find_counter(const struct ttt__shape *shape, const uint8_t *counters, int slot, int count);

/* ttt__products_add() on the paths that compute their runs. */
bool ttt__products_add_computed(const struct ttt__shape *shape, uint8_t *counters, int space,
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

/* Returns the new counters, biased so that one that has reached k shows its top bit. */
static inline ttt__vector ttt__vector_add(uint8_t *counters, ttt__vector ones, int change,
                                          ttt__vector bias)
{
    ttt__vector old = ttt__vector_at(counters), sum = change > 0 ? old + ones : old - ones;
    memcpy(counters, &sum, sizeof sum);
    return sum + bias;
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
#endif

/*
 * Multiplies (`change` is 1) or divides (-1) the products of the lines through a space, in one
 * side's counters. If no line was complete before, the result says whether one is now.
 */
static inline bool ttt__products_add(const struct ttt__shape *shape, uint8_t *counters, int space,
                                     int change)
{
#if TTT__HAS_VECTORS
    ttt__vector bias = ttt__vector_at(shape->bias), seen = {0};
    if (shape->path == TTT__PATH_SHORT_RUNS) {
        const struct ttt__run_table *table = shape->table;
        const uint32_t *runs = table->runs[(unsigned)space];
#pragma GCC unroll 4
        for (int direction = 0; direction < TTT__DIRECTIONS; direction++) {
            const void *ones = table->ones + (uint8_t)runs[direction];
            seen |= ttt__vector_add(counters + (runs[direction] >> 8), *(const ttt__vector *)ones,
                                    change, bias);
        }
        return ttt__vector_shows_top_bit(seen);
    }
    if (shape->path == TTT__PATH_ONE_VECTOR) {
        const ttt__vector *ones = shape->table;
        return ttt__vector_shows_top_bit(ttt__vector_add(counters, ones[space], change, bias));
    }
#endif
    return ttt__products_add_computed(shape, counters, space, change);
}

#endif
