/*
 * A fork is a move that makes threats to win which no one block stops. They lie on at least two
 * different spaces, and in most games any two are enough.
 *
 * The threat map and the solver's lists of open lines each notice quickly where a fork may lie.
 * What that fork threatens, and which moves defend against it, is decided here for both.
 */
#ifndef TTT_LIB_FORKS_H
#define TTT_LIB_FORKS_H

#include "threats/blocks.h"

/* A fork's own space, and the gap and the spoilers of two lines in each direction of a board. */
enum { TTT__MOST_FORK_SPACES = 1 + 2 * TTT__FLAT_DIRECTIONS * (1 + TTT__MOST_SPOILERS) };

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

/* A mark that is supposed, and not made. Its side need not be to move; a space of -1 is none. */
struct ttt__supposed_mark {
    const struct ttt__shape *shape;
    const struct ttt__position *position;
    int space, mark;
};

/*
 * Adds the lines through the empty space `through` that the side could then complete with one move.
 * That is the supposed space for the wins that the mark itself makes.
 */
void ttt__add_wins_after(const struct ttt__supposed_mark *move, int through,
                         struct ttt__winning_lines *wins);

/* Lists the winning lines that a mark makes, and says whether it is a fork. */
bool ttt__forks(const struct ttt__supposed_mark *move, struct ttt__winning_lines *wins);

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
