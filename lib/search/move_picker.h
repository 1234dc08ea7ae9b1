/* Which moves are worth trying in a position, and in what order. */
#ifndef TTT_LIB_MOVE_PICKER_H
#define TTT_LIB_MOVE_PICKER_H

#include "search/threat_map.h"

/* Spaces that can spoil one fork. */
enum { TTT__MOST_BLOCKS = 1 + 2 * TTT__MOST_DIRECTIONS };

enum { TTT__MOST_PRIORITY = (1 << (32 - TTT__SPACE_BITS)) - 1 };

/* A side's greatest threat, or 0 if it has not even a four. */
struct ttt__top_threat {
    int threat;
    int space;
    bool wins_twice; /* a second space would win too */
};

/* The moves still to try. The one with the greatest move key is next. */
struct ttt__move_picker {
    const struct ttt__threat_map *map;
    uint32_t salt; /* breaks ties */
    uint32_t *keys;
    int count;
    int priority;    /* of the move that was picked last */
    int best_policy; /* the greatest priority if they are the network's, or else 0 */
};

/* A cell's threat, or 0 if the rules would not let that side carry it out now. */
int ttt__threat_on(const struct ttt__threat_map *map, int mark, int space);

struct ttt__top_threat ttt__top_threat_of(const struct ttt__threat_map *map, int mark);

/* Lists a fork's own space and those that it threatens, which alone can spoil it. */
int ttt__spaces_of_fork(const struct ttt__threat_map *map, int mark, int fork,
                        int blocks[TTT__MOST_BLOCKS]);

/* Each of these two fills an empty picker for the side to move, and returns the steps it took. */

/* The fours, from entry `since` of the map's list on. */
int ttt__add_fours(struct ttt__move_picker *picker, int since);

/* Every move that the opponent's greatest threat leaves, when that is less than a win. */
int ttt__add_moves(struct ttt__move_picker *picker, struct ttt__top_threat danger);

/* Removes the best move and gives its space, or -1 if none is left. */
int ttt__pick_move(struct ttt__move_picker *picker);

#endif
