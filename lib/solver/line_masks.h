/*
 * Lines and stacks on a flat board of at most 64 spaces, where a set of spaces is one word: bit i
 * is space i. A shift by a direction's stride then takes a step along all its lines at once.
 */
#ifndef TTT_LIB_LINE_MASKS_H
#define TTT_LIB_LINE_MASKS_H

#include "board/lines.h"

enum { TTT__MASK_BITS = 64 };

struct ttt__line_masks {
    uint64_t starts[TTT__FLAT_DIRECTIONS]; /* the lowest space of each line */
    int strides[TTT__FLAT_DIRECTIONS];     /* 0 where no line fits */
    int k, space_count;
    int stack_count;      /* and so the distance from a space to the one that it unlocks */
    uint64_t first_stack; /* the others are shifts of it */
    uint64_t even_spaces; /* those with an even number after them in their stack */
};

/* What the stack search works out from the shape. */
struct ttt__stack_board {
    struct ttt__line_masks masks;
    uint8_t lines_through[TTT__MASK_BITS]; /* how many, by space */
    bool has_mirror;
};

/* A position as the side to move sees it. A threat is an empty space that would complete a line. */
struct ttt__mask_position {
    uint64_t empty, ours, theirs, our_threats, their_threats;
};

static inline int ttt__count_spaces(uint64_t spaces)
{
    spaces -= spaces >> 1 & UINT64_MAX / 3;
    spaces = (spaces & UINT64_MAX / 5) + (spaces >> 2 & UINT64_MAX / 5);
    return (int)(((spaces + (spaces >> 4)) & UINT64_MAX / 17) * (UINT64_MAX / 255) >> 56);
}

/* The number of the lowest space in a set that has one. */
static inline int ttt__lowest_space(uint64_t spaces)
{
#ifdef __GNUC__
    return __builtin_ctzll(spaces);
#else
    return ttt__count_spaces(~spaces & (spaces - 1));
#endif
}

static inline uint64_t ttt__playable(const struct ttt__line_masks *masks, uint64_t empty)
{
    return empty & ~(empty >> masks->stack_count);
}

/* Every space that waits for one of these. */
static inline uint64_t ttt__all_above(const struct ttt__line_masks *masks, uint64_t spaces)
{
    spaces >>= masks->stack_count;
    for (int shift = masks->stack_count; shift < masks->space_count; shift *= 2)
        spaces |= spaces >> shift;
    return spaces;
}

/* The spaces of the lines that have these starts. */
static inline uint64_t ttt__spaces_of_lines(uint64_t starts, int k, int stride)
{
    for (int length = 1; length < k; length *= 2)
        starts |= starts << ttt__min(length, k - length) * stride;
    return starts;
}

/* The starts of one direction's lines that lie wholly on these spaces. */
static inline uint64_t ttt__starts_within(const struct ttt__line_masks *masks, int k, int direction,
                                          uint64_t spaces)
{
    for (int length = 1; length < k; length *= 2)
        spaces &= spaces >> ttt__min(length, k - length) * masks->strides[direction];
    return spaces & masks->starts[direction];
}

static inline bool ttt__has_line_within(const struct ttt__line_masks *masks, int k, uint64_t spaces)
{
    uint64_t starts = 0;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
        starts |= ttt__starts_within(masks, k, direction, spaces);
    return starts != 0;
}

/* Those of the spaces that lie on a line of such spaces. */
static inline uint64_t ttt__on_lines_within(const struct ttt__line_masks *masks, int k,
                                            uint64_t spaces)
{
    uint64_t covered = 0;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
        covered |= ttt__spaces_of_lines(ttt__starts_within(masks, k, direction, spaces), k,
                                        masks->strides[direction]);
    return covered;
}

static inline uint64_t ttt__threats_of(const struct ttt__line_masks *masks, int k, uint64_t marks,
                                       uint64_t empty)
{
    uint64_t covered = 0;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        int stride = masks->strides[direction];
        uint64_t lacks_none = masks->starts[direction], lacks_at_most_one = lacks_none;
        for (int place = 0; place < k; place++) {
            uint64_t held = marks >> place * stride;
            lacks_at_most_one = (lacks_at_most_one & held) | lacks_none;
            lacks_none &= held;
        }
        covered |= ttt__spaces_of_lines(lacks_at_most_one, k, stride);
    }
    return covered & empty;
}

#endif
