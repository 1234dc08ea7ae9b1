/*
 * A zone is the set of empty spaces on which a defence depends: it would still hold if the attacker
 * were given all the others. So the defence against one move also answers every move outside its
 * zone, and those need no search. That halves the proof of 7x7 with five in a row.
 *
 * A larger set is a zone too. Hence spaces 64 apart can share a bit, and one word serves any board.
 */
#ifndef TTT_LIB_ZONE_H
#define TTT_LIB_ZONE_H

#include <stdint.h>

enum { TTT__ZONE_BITS = 64 };

#define TTT__EVERYWHERE UINT64_MAX

static inline uint64_t ttt__zone_of(int space)
{
    return UINT64_C(1) << ((unsigned)space % TTT__ZONE_BITS);
}

#endif
