/* How a move changes the patterns of the threat map. */
#ifndef TTT_LIB_THREAT_CHANGES_H
#define TTT_LIB_THREAT_CHANGES_H

#include "search/threat_map.h"

/* A move changes a side's patterns only at the nearest gaps, to either hand in each direction. */
enum { TTT__CHANGES_IN_A_DIRECTION = 2 * TTT__MOST_GAPS };

/* What is added to one pattern. It wraps if it is a loss. */
struct ttt__pattern_change {
    int32_t space;
    uint8_t direction, amount;
};

struct ttt__pattern_changes {
    /* It is written one past its end, to save a branch. */
    struct ttt__pattern_change list[TTT__CHANGES_IN_A_DIRECTION * TTT__MOST_DIRECTIONS + 1];
    int count;
};

/* What a line adds to the pattern of each of its gaps. `has_previous`: one lies a stride back. */
int ttt__pattern_of_line(const struct ttt__threat_map *map, int slot, struct ttt__line line,
                         bool has_previous, int mark);

/* Plays a move on the map's position, and lists what it changes for the mover and the opponent. */
void ttt__play_and_find_changes(struct ttt__threat_map *map, int space,
                                struct ttt__pattern_changes *ours,
                                struct ttt__pattern_changes *theirs);

#endif
