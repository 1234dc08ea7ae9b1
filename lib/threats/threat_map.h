/*
 * The threat map: what each side would gain by marking each empty space, kept up to date as an
 * engine plays and takes back moves on its own copy of the position.
 *
 * It is read off the products. A line is open to a side while the other has no factor in it and the
 * rules would count it. Its gaps are its empty spaces. An open line with a mark and at most four
 * gaps is live, whatever k is. Lines with the same gaps, as in XX..XX with k = 5, count as one.
 *
 * A space has a pattern for each side and direction, which counts the live lines in which it is a
 * gap. It can be the first to the nth of n gaps, so no count exceeds n and the four fit in a byte:
 *
 *      bit         7   6 5   4 3   2 1 0
 *      gaps        1    2     3      4
 */
#ifndef TTT_LIB_THREAT_MAP_H
#define TTT_LIB_THREAT_MAP_H

#include "base/budget.h"
#include "rules/rules.h"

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
    TTT__FOUR =
        TTT__MOST_DIRECTIONS + 1, /* a line is left one short, and must be blocked at once */
    TTT__FORK = 2 * TTT__FOUR,    /* two fours; ttt__threat_on() says if one block stops both */
    TTT__WIN = TTT__MOST_DIRECTIONS * TTT__FORK + 1
};

/*
 * Where fours and forks force the play, and a space on no live line can wait. Elsewhere the search
 * heeds only a win in one, and tries every legal move.
 */
enum { TTT__THREATS_NEED = TTT__EMPTY_IS_LEGAL | TTT__LINE_WINS };

/* Of one pattern; or, as a space's cell, of all its patterns for one side. 0 if it is marked. */
struct ttt__pattern_value {
    uint16_t value;
    uint16_t crossing; /* each pair of directions adds its crossings' product to the value */
    uint16_t threat;
};

struct ttt__pattern_value ttt__value_of_pattern(const struct ttt__shape *shape, int pattern);

/* Spaces are only ever added, so taking a move back cuts the list short, and some go stale. */
struct ttt__list {
    int32_t *spaces;
    int count;
};

/* What a cell and one of its patterns were before a move. */
struct ttt__saved_cell {
    unsigned index : 28; /* into both sides' cells */
    unsigned direction : 4;
    struct ttt__pattern_value cell;
    uint8_t pattern, new_pattern;
};

struct ttt__threat_map {
    const struct ttt__shape *shape;
    struct ttt__position *position;
    struct ttt__pattern_value *cells[TTT_O + 1]; /* by mark, then by space */
    uint8_t *patterns[TTT_O + 1];      /* and then by direction; stale on a marked space */
    int value[TTT_O + 1];              /* of all a side's cells */
    struct ttt__list fours[TTT_O + 1]; /* spaces that make a four or more, maybe repeated */
    struct ttt__list candidates;       /* spaces on a live line of either side */
    uint8_t *is_candidate;
    int most_candidates;
    struct ttt__saved_cell *saved; /* what taking moves back restores */
    int saved_count;
    struct ttt__change_cache *cache; /* or NULL; see threat_changes.c */
    struct ttt__pattern_value pattern_values[UINT8_MAX + 1];
    /* By a side's marks in an open line: its pattern. */
    uint8_t pattern_by_count[TTT_MAX_SIDE + 1];
};

/* What ttt__map_take_back() needs. */
struct ttt__undo {
    int space;
    struct ttt__pattern_value cells[TTT_O + 1];
    int value[TTT_O + 1], four_count[TTT_O + 1], candidate_count, saved_count;
};

/* Lays a map out, or only measures one. ttt__map_fill() fills it. */
void ttt__map_carve(struct ttt__threat_map *map, const struct ttt__shape *shape,
                    struct ttt__arena *arena);

/* Reads a position. The map is unusable if the budget ends first, which gives false. */
bool ttt__map_fill(struct ttt__threat_map *map, const struct ttt__position *position,
                   struct ttt__budget *budget);

/* Gives a map a cache, if the arena has room. That changes only how fast moves are. */
void ttt__map_use_cache(struct ttt__threat_map *map, struct ttt__arena *arena);
size_t ttt__change_cache_bytes(const struct ttt__shape *shape);

/* Plays a legal move, at most TTT__MOST_PLIES deep. */
void ttt__map_play(struct ttt__threat_map *map, int space, struct ttt__undo *undo);
void ttt__map_take_back(struct ttt__threat_map *map, const struct ttt__undo *undo);

static inline int ttt__live_lines(int pattern, int gaps)
{
    return gaps == TTT__MOST_GAPS ? pattern & 7 : pattern >> (9 - 2 * gaps) & 3;
}

static inline uint8_t *ttt__pattern_at(const struct ttt__threat_map *map, int mark, int space,
                                       int direction)
{
    return &map->patterns[mark][space * map->shape->lines.directions + direction];
}

/* Says whether a space is a gap in a live line of either side. */
static inline bool ttt__is_on_live_line(const struct ttt__threat_map *map, int space)
{
    return (map->cells[TTT_X][space].value | map->cells[TTT_O][space].value) != 0;
}

/* Adds to one pattern of a cell, and returns the change in the cell's value. */
static inline int ttt__cell_add(struct ttt__pattern_value *cell, uint8_t *pattern,
                                const struct ttt__pattern_value *pattern_values, int amount)
{
    uint8_t changed = (uint8_t)(*pattern + amount);
    struct ttt__pattern_value before = pattern_values[*pattern], after = pattern_values[changed];
    int others = cell->crossing - before.crossing;
    int gain = after.value - before.value + others * (after.crossing - before.crossing);
    cell->value = (uint16_t)(cell->value + gain);
    cell->crossing = (uint16_t)(others + after.crossing);
    cell->threat = (uint16_t)(cell->threat + after.threat - before.threat);
    *pattern = changed;
    return gain;
}

#endif
