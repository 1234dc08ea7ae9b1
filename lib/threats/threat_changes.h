/* How a move changes the patterns of the threat map. */
#ifndef TTT_LIB_THREAT_CHANGES_H
#define TTT_LIB_THREAT_CHANGES_H

#include "threats/threat_map.h"

/* A move changes a side's patterns only at the nearest gaps before and after it on each line. */
enum {
    TTT__CHANGES_IN_A_DIRECTION = 2 * TTT__MOST_GAPS,
    TTT__MOST_CHANGES = TTT__CHANGES_IN_A_DIRECTION * TTT__MOST_DIRECTIONS
};

/* Of one side. */
struct ttt__pattern_changes {
    int16_t offsets[TTT__MOST_CHANGES]; /* in strides from the move */
    uint8_t directions[TTT__MOST_CHANGES];
    uint8_t amounts[TTT__MOST_CHANGES]; /* to add to the pattern; it wraps if it is a loss */
    int count;
};

/* What a line adds to the pattern of each of its gaps. `has_previous`: one lies a stride back. */
int ttt__pattern_of_line(const struct ttt__threat_map *map, int slot, struct ttt__line line,
                         bool has_previous, int mark);

/* Lists what a move that is yet to be played will change: for the mover, then for the opponent. */
void ttt__find_changes(const struct ttt__threat_map *map, int space,
                       struct ttt__pattern_changes changes[2]);

#endif
