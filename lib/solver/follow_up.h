/*
 * Claimeven over masks (see claimeven.c), which here also proves wins: if the side to move has no
 * line without a claimed space and the follower has a line with them, the follower wins.
 *
 * A stack may be paired off from a threat of the follower's, since play there ends with it. Where
 * the empty spaces are odd in number, a threat with an odd number above it makes them even.
 */
#ifndef TTT_LIB_FOLLOW_UP_H
#define TTT_LIB_FOLLOW_UP_H

#include "solver/line_masks.h"

/* The bound if the follower answers with the `upper` spaces, as far as its threats among them. */
static TTT__ALWAYS_INLINE int ttt__follow_up_on(const struct ttt__line_masks *masks, int k,
                                                const struct ttt__mask_position *position,
                                                uint64_t upper)
{
    uint64_t unreached = ttt__all_above(masks, position->their_threats & upper);
    uint64_t reached = position->empty & ~unreached;
    uint64_t claimed = reached & upper & ~ttt__playable(masks, position->empty);
    if (ttt__has_line_within(masks, k, position->ours | (reached ^ claimed)))
        return TTT__MASK_BITS;
    if (!ttt__has_line_within(masks, k, position->theirs | claimed))
        return 0;
    return -1 - ttt__count_spaces(unreached);
}

/* The most that the side to move can score, as stack_search.c counts. It has nothing to block. */
static TTT__ALWAYS_INLINE int ttt__follow_up_bound(const struct ttt__line_masks *masks, int k,
                                                   const struct ttt__mask_position *position,
                                                   int empty_count)
{
    if (empty_count % 2 == 0)
        return ttt__follow_up_on(masks, k, position, masks->even_spaces);
    int bound = TTT__MASK_BITS;
    for (uint64_t odd = position->their_threats & ~masks->even_spaces; odd != 0; odd &= odd - 1) {
        uint64_t stack = masks->first_stack << ttt__lowest_space(odd) % masks->stack_count;
        bound = ttt__min(bound, ttt__follow_up_on(masks, k, position, masks->even_spaces ^ stack));
    }
    return bound;
}

#endif
