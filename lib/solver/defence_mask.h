/*
 * A defence mask holds the empty spaces on which a defence depends: the defence would still hold if
 * the attacker were given all the others. So the defence against one move also answers every move
 * outside its mask, and those need no search. That halves the proof of 7x7 with five in a row.
 *
 * A mask may hold more spaces than it needs to. Hence spaces 64 apart can share a bit, and one word
 * serves any board.
 */
#ifndef TTT_LIB_DEFENCE_MASK_H
#define TTT_LIB_DEFENCE_MASK_H

#include <stdint.h>

enum { TTT__DEFENCE_MASK_BITS = 64 };

#define TTT__EVERYWHERE UINT64_MAX

static inline uint64_t ttt__bit_of(int space)
{
    return UINT64_C(1) << ((unsigned)space % TTT__DEFENCE_MASK_BITS);
}

#endif
