/*
 * A fork is a move that threatens to win on two different spaces, so that one block is not enough.
 *
 * The threat map and the solver's lists of open lines each notice quickly where a fork may lie.
 * What that fork threatens, and which moves defend against it, is decided here for both.
 */
#ifndef TTT_LIB_FORKS_H
#define TTT_LIB_FORKS_H

#include "rules/rules.h"

/* A fork's own space, and the nearest gap before it and after it in each direction. */
enum { TTT__MOST_FORK_SPACES = 1 + 2 * TTT__MOST_DIRECTIONS };

/* A few different spaces. Only the count needs a first value. */
struct ttt__space_set {
    int count;
    int spaces[TTT__MOST_FORK_SPACES];
};

static inline bool ttt__set_holds(const struct ttt__space_set *set, int space)
{
    for (int i = 0; i < set->count; i++)
        if (set->spaces[i] == space)
            return true;
    return false;
}

/* A full set stays as it is. */
static inline void ttt__set_add(struct ttt__space_set *set, int space)
{
    if (set->count < TTT__MOST_FORK_SPACES && !ttt__set_holds(set, space))
        set->spaces[set->count++] = space;
}

/* A mark that is supposed, and not made. Its side need not be the one to move. */
struct ttt__supposed_mark {
    const struct ttt__shape *shape;
    const struct ttt__position *position;
    int space, mark;
};

/*
 * Adds the spaces on which the side could then complete a line that passes through the empty space
 * `through`. That is the supposed space for the wins that the mark itself makes.
 */
void ttt__add_wins_after(const struct ttt__supposed_mark *move, int through,
                         struct ttt__space_set *wins);

/* The moves that stop each of a side's forks, as far as those have been included. */
struct ttt__defences {
    struct ttt__space_set blocks; /* there are none once no one move stops every fork */
    struct ttt__space_set forks;  /* those that narrowed the blocks, and so explain them */
};

static inline void ttt__defences_init(struct ttt__defences *defences)
{
    defences->blocks.count = defences->forks.count = 0;
}

/* Says whether the forks so far leave no block, so that no further one needs a look. */
static inline bool ttt__is_past_blocking(const struct ttt__defences *defences)
{
    return defences->forks.count > 0 && defences->blocks.count == 0;
}

/* Keeps only the blocks that also stop this fork. A move that is no fork changes nothing. */
void ttt__include_fork(struct ttt__defences *defences, const struct ttt__supposed_mark *fork);

#endif
