/*
 * Playouts on a board so small that its position fits in registers. They take half of the time
 * that the general ones do on 3x3.
 *
 * Each side's counters are the hexadecimal digits of one word, by slot. They start at 8 - k, so a
 * completed line shows its top bit. The empty spaces are the digits of a third word. After X in the
 * centre of 3x3:
 *
 *     X's counters  0x5555555566565565      empty  0x01235678
 */
#ifndef TTT_LIB_PACKED_PLAYOUT_H
#define TTT_LIB_PACKED_PLAYOUT_H

#include "base/random.h"
#include "rules/rules.h"

enum {
    TTT__DIGIT_BITS = 4,
    TTT__PACKED_SPACES = 12, /* 12! orders of play can be drawn with 32 bits */
    TTT__PACKED_LINES = 16,
    TTT__PACKED_K = 8
};

#define TTT__ONE_IN_EACH_DIGIT UINT64_C(0x1111111111111111)

struct ttt__packed {
    const uint64_t *lines_through; /* by space: 1 in the digit of each of its lines */
    uint64_t mover, waiter, empty;
    uint32_t empty_count;
    uint32_t order_count; /* the factorial of empty_count */
    int turn;
};

static inline bool ttt__can_pack(const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    return ttt__is_plain(shape) && lines->space_count <= TTT__PACKED_SPACES &&
           lines->count <= TTT__PACKED_LINES && lines->k <= TTT__PACKED_K;
}

static inline uint64_t ttt__packed_lines_through(const struct ttt__lines *lines, int space)
{
    struct ttt__run runs[TTT__FLAT_DIRECTIONS];
    uint64_t digits = 0;
    ttt__flat_lines_through(lines, space, runs);
    for (const struct ttt__run *run = runs; run < runs + TTT__FLAT_DIRECTIONS; run++)
        for (int slot = run->first; slot < run->first + run->count; slot++)
            digits |= UINT64_C(1) << (slot * TTT__DIGIT_BITS);
    return digits;
}

static inline struct ttt__packed ttt__pack(const struct ttt__lines *lines,
                                           const struct ttt__position *position,
                                           const uint64_t *lines_through)
{
    uint64_t start = TTT__ONE_IN_EACH_DIGIT * (uint64_t)(TTT__PACKED_K - lines->k);
    struct ttt__packed packed = {lines_through, start, start, 0, 0, 1, position->turn};
    /* Masks stand in for branches, which the marks would make unpredictable. */
    for (int space = 0; space < lines->space_count; space++) {
        int mark = position->marks[space];
        uint64_t if_empty = ttt__mask_if(mark == TTT_EMPTY);
        packed.mover += lines_through[space] & ttt__mask_if(mark == packed.turn);
        packed.waiter += lines_through[space] & ttt__mask_if(mark == ttt__opponent(packed.turn));
        packed.empty = packed.empty << (TTT__DIGIT_BITS & if_empty) | ((uint64_t)space & if_empty);
        packed.order_count += packed.order_count * (packed.empty_count & (uint32_t)if_empty);
        packed.empty_count += mark == TTT_EMPTY;
    }
    return packed;
}

/* Plays the order that `bits`, read as a fraction of all orders, stands for. Gives the outcome. */
static inline int ttt__packed_play(struct ttt__packed packed, uint32_t bits)
{
    for (uint32_t left = packed.empty_count; left > 0; left--) {
        uint64_t scaled = (uint64_t)bits * left;
        unsigned shift = (unsigned)(scaled >> 32) * TTT__DIGIT_BITS;
        uint64_t space = (packed.empty >> shift) & 15;
        bits = (uint32_t)scaled;
        /* The lowest digit takes the place of the one that is played. */
        packed.empty = (packed.empty ^ ((space ^ (packed.empty & 15)) << shift)) >> TTT__DIGIT_BITS;

        uint64_t counters = packed.mover + packed.lines_through[space];
        if ((counters & (TTT__ONE_IN_EACH_DIGIT * 8)) != 0)
            return (packed.empty_count - left) % 2 == 0 ? packed.turn : ttt__opponent(packed.turn);
        packed.mover = packed.waiter;
        packed.waiter = counters;
    }
    return TTT_DRAW;
}

static inline int ttt__packed_play_out(struct ttt__packed packed, struct ttt__random *random)
{
    return ttt__packed_play(packed, ttt__random_fair_bits(random, packed.order_count));
}

#endif
