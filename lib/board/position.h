/*
 * A position: the marks, their products, and whose turn it is. It is one block without pointers,
 * shape->position_bytes long, so that a memcpy copies it and a batch is an array of them.
 *
 *     | mark_count, turn, outcome | marks | X's counters | O's counters |
 */
#ifndef TTT_LIB_POSITION_H
#define TTT_LIB_POSITION_H

#include "base/memory.h"
#include "board/products.h"
#include <ttt/game.h>

struct ttt__position {
    int32_t mark_count;
    uint8_t turn; /* X or O, even after the end */
    uint8_t outcome;
    uint8_t marks[];
};

static inline const uint8_t *ttt__counters(const struct ttt__shape *shape,
                                           const struct ttt__position *position, int mark)
{
    return (const uint8_t *)position + shape->counters_at[mark];
}

static inline uint8_t *ttt__counters_to_change(const struct ttt__shape *shape,
                                               struct ttt__position *position, int mark)
{
    return (uint8_t *)position + shape->counters_at[mark];
}

/* How many factors of a line's product are `mark`, which is X or O. */
static inline int ttt__factors(const struct ttt__shape *shape, const struct ttt__position *position,
                               int slot, int mark)
{
    return ttt__counter(shape, ttt__counters(shape, position, mark), slot);
}

static inline int ttt__side_to_move(const struct ttt__position *position)
{
    return position->outcome == TTT_IN_PROGRESS ? position->turn : TTT_EMPTY;
}

/* The first empty space from `space` on, along a line that has one. */
static inline int ttt__next_empty(const struct ttt__position *position, int space, int stride)
{
    while (position->marks[space] != TTT_EMPTY)
        space += stride;
    return space;
}

/* Marks a space and passes the turn, with ttt__products_add()'s result. The rules do the rest. */
static TTT__ALWAYS_INLINE bool ttt__position_mark(const struct ttt__shape *shape,
                                                  enum ttt__path path,
                                                  struct ttt__position *position, int space)
{
    int mark = position->turn;
    bool has_full_line =
        ttt__products_add(shape, path, ttt__counters_to_change(shape, position, mark), space, 1);
    position->marks[space] = (uint8_t)mark;
    position->turn = (uint8_t)ttt__opponent(mark);
    position->mark_count++;
    return has_full_line;
}

/* Takes back the last move, which was on `space`. */
static inline void ttt__position_take_back(const struct ttt__shape *shape,
                                           struct ttt__position *position, int space)
{
    int mark = position->marks[space];
    position->mark_count--;
    position->marks[space] = TTT_EMPTY;
    position->turn = (uint8_t)mark;
    position->outcome = TTT_IN_PROGRESS;
    ttt__products_add(shape, shape->path, ttt__counters_to_change(shape, position, mark), space,
                      -1);
}

static inline void ttt__position_copy(const struct ttt__shape *shape, struct ttt__position *to,
                                      const struct ttt__position *from)
{
    memcpy(to, from, (size_t)shape->position_bytes);
}

static inline struct ttt__position *ttt__position_carve(const struct ttt__shape *shape,
                                                        struct ttt__arena *arena)
{
    return ttt__carve(arena, (size_t)shape->position_bytes);
}

#endif
