/* What every player reads off the products first: the moves that win or lose at once. */
#ifndef TTT_LIB_WINS_IN_ONE_H
#define TTT_LIB_WINS_IN_ONE_H

#include "base/random.h"
#include "threats/blocks.h"

/* The legal spaces on which a side would win at once. */
struct ttt__wins {
    int space; /* one of them, or -1 */
    bool has_second;
    struct ttt__blocks blocks; /* the opponent's, which need not be safe for it */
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

/* Gives a safe space on which the side to move blocks every win in one, or else one; or -1. */
int ttt__blocking_space(const struct ttt__shape *shape, const struct ttt__position *position,
                        struct ttt__random *random);

/* Gives a space that wins for the side to move, else a blocking one, else -1. */
int ttt__urgent_space(const struct ttt__shape *shape, const struct ttt__position *position,
                      struct ttt__random *random);

/* Gives the first safe space from `space` on, round the board; or a legal one if none is safe. */
int ttt__next_safe_space(const struct ttt__shape *shape, const struct ttt__position *position,
                         int space);

#endif
