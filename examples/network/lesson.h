/* A position as the network sees it, with what a search made of it. */
#ifndef TTT_NETWORK_LESSON_H
#define TTT_NETWORK_LESSON_H

#include "tactics.h"

enum { CERTAIN = UINT16_MAX };

/* A space that the network sees. */
struct lesson_space {
    uint16_t chance; /* of being the best move, out of CERTAIN */
    uint8_t space, place_row, is_move;
    uint8_t pattern_count; /* of its patterns, those with a live line */
    uint8_t pattern_rows[2 * TTT__FLAT_DIRECTIONS];
    uint16_t directions; /* of those patterns, two bits for each */
};

struct lesson {
    float value;    /* from -1 to 1, for the side to move */
    bool has_value; /* false for a win by continuous fours, which the search finds by itself */
    uint8_t side, space_count;
    struct lesson_space spaces[MOST_SPACES];
};

/* `chances` is by space. */
void write_lesson(const struct ttt__threat_map *map, const float *chances, struct lesson *lesson);

#endif
