/* What the engines share: their context, wins in one, line weights and move keys. */
#ifndef TTT_LIB_ENGINE_H
#define TTT_LIB_ENGINE_H

#include "base/budget.h"
#include "base/random.h"
#include "base/workspace.h"
#include "engine/report.h"
#include "game/handle.h"

/* What an engine is given for one call. Engines keep nothing from one call to the next. */
struct ttt__context {
    const ttt_game *game;    /* unfinished */
    struct ttt__arena arena; /* not cleared: the engine's working bytes, then room for tables */
    struct ttt__budget *budget;
    struct ttt__random *random; /* breaks ties */
    struct ttt__report *report; /* a player's; the solver has none */
};

/* The legal spaces on which a side would win at once. */
struct ttt__wins {
    int space;       /* one of them, or -1 */
    bool has_second; /* so that one block is not enough */
};

/* The space is the first, or with `random` any. */
struct ttt__wins ttt__wins_in_one(const struct ttt__shape *shape,
                                  const struct ttt__position *position, int mark,
                                  struct ttt__random *random);

/* About what the rules take to say who wins by a mark: a look at each line through its space. */
static inline int ttt__steps_to_judge(const struct ttt__lines *lines)
{
    int longest_run = ttt__min(lines->k, ttt__max(lines->per_row, lines->per_column));
    return lines->directions * (longest_run + (ttt__is_cube(lines) ? 16 : 4));
}

/* What ttt__is_safe() takes on top of a look at the space. */
static inline int ttt__steps_to_be_safe(const struct ttt__shape *shape, int mark)
{
    return ttt__holds(shape, mark, TTT__NO_MOVE_LOSES) ? 0 : ttt__steps_to_judge(&shape->lines);
}

/* Gives a safe space on which the side to move blocks a win in one, or -1. */
int ttt__blocking_space(const struct ttt__shape *shape, const struct ttt__position *position,
                        struct ttt__random *random);

/* Gives a space that wins for the side to move, else a blocking one, else -1. */
int ttt__urgent_space(const struct ttt__shape *shape, const struct ttt__position *position,
                      struct ttt__random *random);

/* Gives and reports a space that wins for the side to move, or gives -1. */
int ttt__take_win(struct ttt__context context);

/* Marks what cannot be played, proves what ends at once if the budget lasts, and calls the rest
 * even. */
void ttt__first_scores(const ttt_game *game, struct ttt__scores scores, struct ttt__budget *budget);

/* Gives the first safe space from `space` on, round the board; or a legal one if none is safe. */
int ttt__next_safe_space(const struct ttt__shape *shape, const struct ttt__position *position,
                         int space);

/* 2^bits, halved for each mark that a line lacks. Rounded up, so a mark at most doubles it. */
static inline int32_t ttt__line_weight(int bits, int lacking)
{
    return INT32_C(1) << ttt__max(0, bits - lacking);
}

size_t ttt__heaviest_space_bytes(const struct ttt__shape *shape);

/*
 * Gives the safe space whose open lines weigh most, for either side. Out of budget it is the best
 * so far, or -1. It leaves nothing in the arena.
 */
int ttt__heaviest_space(struct ttt__context context);

/* A move key sorts by priority, and then by a space that a salt may have shuffled. */
enum { TTT__SPACE_BITS = 20, TTT__SPACE_MASK = (1 << TTT__SPACE_BITS) - 1 };

static inline uint64_t ttt__move_key(uint64_t priority, int space, uint32_t salt)
{
    return priority << TTT__SPACE_BITS | (((uint32_t)space ^ salt) & TTT__SPACE_MASK);
}

static inline int ttt__space_of_key(uint64_t key, uint32_t salt)
{
    return (int)((key ^ salt) & TTT__SPACE_MASK);
}

#endif
