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

/* Multiplies in a mark, and says whether that completes a line. */
static inline bool ttt__multiply(const struct ttt__shape *shape, struct ttt__position *position,
                                 int space, int mark)
{
    return ttt__products_add(shape, ttt__counters_to_change(shape, position, mark), space, 1);
}

static inline int ttt__side_to_move(const struct ttt__position *position)
{
    return position->outcome == TTT_IN_PROGRESS ? position->turn : TTT_EMPTY;
}

/* Gives TTT_OK, or why the move is refused. */
static inline int ttt__position_check(const struct ttt__shape *shape,
                                      const struct ttt__position *position, int space, int mark)
{
    if (TTT__UNLIKELY(position->outcome != TTT_IN_PROGRESS))
        return TTT_ERR_GAME_OVER;
    if (TTT__UNLIKELY(mark != position->turn))
        return mark == TTT_X || mark == TTT_O ? TTT_ERR_TURN : TTT_ERR_MARK;
    if (TTT__UNLIKELY((unsigned)space >= (unsigned)shape->lines.space_count))
        return TTT_ERR_SPACE;
    if (TTT__UNLIKELY(position->marks[space] != TTT_EMPTY))
        return TTT_ERR_OCCUPIED;
    return TTT_OK;
}

/* Plays a legal move for the side to move, and returns the outcome. */
static inline int ttt__position_play(const struct ttt__shape *shape, struct ttt__position *position,
                                     int space)
{
    int mark = position->turn;
    bool completed = ttt__multiply(shape, position, space, mark);
    position->marks[space] = (uint8_t)mark;
    position->turn = (uint8_t)ttt__opponent(mark);
    bool is_full = ++position->mark_count == shape->lines.space_count;

    /* The last empty space can complete a line, so a win comes first. Its number is the mark's. */
    if (TTT__UNLIKELY(completed))
        return position->outcome = (uint8_t)mark;
    if (TTT__UNLIKELY(is_full))
        return position->outcome = TTT_DRAW;
    return TTT_IN_PROGRESS;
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
    ttt__products_add(shape, ttt__counters_to_change(shape, position, mark), space, -1);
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
