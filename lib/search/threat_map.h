/*
 * The threat map: what each side would gain by marking each empty space, kept up to date as the
 * search plays and takes back moves on its own copy of the position.
 *
 * It is read off the products. A line is open to a side while the other has no factor in it, and
 * its gaps are its empty spaces. An open line with a mark and at most four gaps is live. Lines with
 * the very same gaps, as in XX..XX with k = 5, count as one. Nothing below depends on k.
 *
 * A space has a pattern for each side and direction, which counts the live lines in which it is a
 * gap. It can be the first to the nth of n gaps, so no count exceeds n and the four fit in a byte:
 *
 *      bit         7   6 5   4 3   2 1 0
 *      gaps        1    2     3      4
 */
#ifndef TTT_LIB_THREAT_MAP_H
#define TTT_LIB_THREAT_MAP_H

#include "engine/engine.h"

enum {
    TTT__MOST_GAPS = 4,
    TTT__MOST_PLIES = 64,
    TTT__FOUR_CROSSING = 20,
    /* A search starts with the best spaces only, so that a node costs the same on any board. */
    TTT__FIRST_LISTED = 256
};

/* What a mark would make, by gomoku's names. The directions add up, and sums keep this order. */
enum ttt__threat {
    TTT__THREE = 1, /* two lines are left two short, so that a fork can follow */
    TTT__FOUR = 5,  /* a line is left one short, and must be blocked at once */
    TTT__FORK = 2 * TTT__FOUR,
    TTT__WIN = 4 * TTT__FORK + 1
};

struct ttt__pattern_value {
    int16_t value;
    uint8_t crossing; /* any two directions add the product of theirs to a space's value */
    uint8_t threat;
};

struct ttt__pattern_value ttt__value_of_pattern(int pattern);

/* One space, for one side. All zeros if it is marked. */
struct ttt__cell {
    uint8_t patterns[TTT__DIRECTIONS];
    struct ttt__pattern_value sum;
};

/* Spaces are only ever added, so taking a move back cuts the list short, and some go stale. */
struct ttt__list {
    int32_t *spaces;
    int count;
};

struct ttt__change {
    int32_t index; /* into both sides' cells */
    struct ttt__cell before;
};

struct ttt__threat_map {
    const struct ttt__shape *shape;
    struct ttt__position *position;
    struct ttt__cell *cells[TTT_O + 1]; /* by mark, then by space */
    int value[TTT_O + 1];               /* of all a side's cells */
    struct ttt__list fours[TTT_O + 1];  /* spaces that make a four or more, maybe repeated */
    struct ttt__list candidates;        /* spaces on a live line of either side */
    uint8_t *is_candidate;
    int most_candidates;
    struct ttt__change *changes; /* what taking moves back restores */
    int change_count;
    uint64_t hash;
    struct ttt__pattern_value pattern_values[UINT8_MAX + 1];
    /* By a side's marks in an open line: its pattern, and what one more mark adds to that. */
    uint8_t pattern_by_count[TTT_MAX_SIDE + 1], gain_by_count[TTT_MAX_SIDE];
};

/* What ttt__map_take_back() needs. */
struct ttt__undo {
    int space;
    struct ttt__cell cells[TTT_O + 1];
    int value[TTT_O + 1], four_count[TTT_O + 1], candidate_count, change_count;
    uint64_t hash;
};

/* Lays a map out, or only measures one. ttt__map_fill() fills it. */
void ttt__map_carve(struct ttt__threat_map *map, const struct ttt__shape *shape,
                    struct ttt__arena *arena);

/* Reads a position. The map is unusable if the budget ends first, which gives false. */
bool ttt__map_fill(struct ttt__threat_map *map, const struct ttt__position *position,
                   struct ttt__budget *budget);

/* Plays a move that does not win, at most TTT__MOST_PLIES deep. */
void ttt__map_play(struct ttt__threat_map *map, int space, struct ttt__undo *undo);
void ttt__map_take_back(struct ttt__threat_map *map, const struct ttt__undo *undo);

/* The key of the position after a move. */
static inline uint64_t ttt__map_hash_after(const struct ttt__threat_map *map, int space)
{
    return map->hash ^ ttt__mix((uint64_t)space << 2 | map->position->turn);
}

static inline int ttt__live_lines(int pattern, int gaps)
{
    return gaps == TTT__MOST_GAPS ? pattern & 7 : pattern >> (9 - 2 * gaps) & 3;
}

/* Changes one pattern, and returns the change in the cell's value. */
static inline int ttt__cell_add(struct ttt__cell *cell,
                                const struct ttt__pattern_value *pattern_values, int direction,
                                int change)
{
    const struct ttt__pattern_value *before = &pattern_values[cell->patterns[direction]];
    uint8_t pattern = (uint8_t)(cell->patterns[direction] + change);
    const struct ttt__pattern_value *after = &pattern_values[pattern];
    int others = cell->sum.crossing - before->crossing;
    int gain = after->value - before->value + others * (after->crossing - before->crossing);
    int threat = cell->sum.threat + after->threat - before->threat;
    cell->patterns[direction] = pattern;
    cell->sum.value = (int16_t)(cell->sum.value + gain);
    cell->sum.crossing = (uint8_t)(others + after->crossing);
    cell->sum.threat = (uint8_t)threat;
    return gain;
}

/* How many spaces lie before and after a space, in each direction. */
struct ttt__room {
    int before[TTT__DIRECTIONS], after[TTT__DIRECTIONS];
};

static inline struct ttt__room ttt__room_around(const struct ttt__lines *lines, int space)
{
    int up = ttt__divide(space, lines->cols_reciprocal), left = space - up * lines->cols;
    int down = lines->rows - 1 - up, right = lines->cols - 1 - left;
    return (struct ttt__room){{left, up, ttt__min(up, left), ttt__min(up, right)},
                              {right, down, ttt__min(down, right), ttt__min(down, left)}};
}

#endif
