/*
 * The threat map: what each side would gain by marking each empty space, kept up to date as the
 * search plays and takes back moves on its own copy of the position.
 *
 * It is read off the products. A line is open to a side while the other has no factor in it, and
 * its gaps are its empty spaces. An open line with a mark and at most four gaps is a chance. Lines
 * with the very same gaps, as in XX..XX with k = 5, are one chance. Nothing below depends on k.
 *
 * A space keeps a tally for each side and direction, of the chances in which it is a gap. It can
 * be the first to the nth of n gaps, so no count exceeds n and the four counts fit in a byte:
 *
 *      bit         7   6 5   4 3   2 1 0
 *      gaps        1    2     3      4
 */
#ifndef TTT_LIB_MAP_H
#define TTT_LIB_MAP_H

#include "game/task.h"

enum {
    TTT__MOST_GAPS = 4,
    TTT__MOST_PLIES = 64,
    TTT__CHECK_PULL = 20,
    /* A search starts with the best spaces only, so that a node costs the same on any board. */
    TTT__FIRST_LISTED = 256
};

/*
 * What a mark would threaten. The directions' threats add up, and the sums keep this order. As in
 * chess, a check is a move that must be answered at once: it leaves a line one short.
 */
enum ttt__threat {
    TTT__MENACE = 1, /* two chances are left two short, so that a fork can follow */
    TTT__CHECK = 5,  /* above four menaces */
    TTT__FORK = 2 * TTT__CHECK,
    TTT__WIN = 4 * TTT__FORK + 1
};

/* What one tally means. */
struct ttt__trait {
    int16_t worth;
    uint8_t pull; /* two directions that cross add the product of their pulls. Without: 42% */
    uint8_t threat;
};

/* One space, for one side. All zeros if it is marked. */
struct ttt__spot {
    uint8_t tallies[TTT__DIRECTIONS];
    struct ttt__trait sum;
};

/* Spaces are only ever added, so taking a move back cuts the list short, and some go stale. */
struct ttt__list {
    int32_t *spaces;
    int count;
};

struct ttt__change {
    int32_t index; /* into both sides' spots */
    struct ttt__spot before;
};

struct ttt__map {
    const struct ttt__shape *shape;
    struct ttt__position *position;
    struct ttt__spot *spots[TTT_O + 1]; /* by mark, then by space */
    int worth[TTT_O + 1];               /* of all a side's spots */
    struct ttt__list checks[TTT_O + 1]; /* spaces that threaten a check or more, maybe repeated */
    struct ttt__list candidates;        /* spaces with a chance for either side */
    uint8_t *is_candidate;
    int most_candidates;
    struct ttt__change *changes; /* what taking moves back restores */
    int change_count;
    uint64_t hash;
    struct ttt__trait traits[UINT8_MAX + 1];
    /* By a side's marks in an open line: its tally, and what one more mark adds to that. */
    uint8_t tally_by_count[TTT_MAX_SIDE + 1], gain_by_count[TTT_MAX_SIDE];
};

/* What ttt__map_take_back() needs. */
struct ttt__undo {
    int space;
    struct ttt__spot spots[TTT_O + 1];
    int worth[TTT_O + 1], check_count[TTT_O + 1], candidate_count, change_count;
    uint64_t hash;
};

/* Lays a map out, or only measures one. ttt__map_survey() fills it. */
void ttt__map_carve(struct ttt__map *map, const struct ttt__shape *shape, struct ttt__arena *arena);

/* Reads a position. The map is unusable if the budget ends first, which gives false. */
bool ttt__map_survey(struct ttt__map *map, const struct ttt__position *position,
                     struct ttt__budget *budget);

/* Plays a move that does not win, at most TTT__MOST_PLIES deep. */
void ttt__map_play(struct ttt__map *map, int space, struct ttt__undo *undo);
void ttt__map_take_back(struct ttt__map *map, const struct ttt__undo *undo);

/* The key of the position after a move. */
static inline uint64_t ttt__map_hash_after(const struct ttt__map *map, int space)
{
    return map->hash ^ ttt__mix((uint64_t)space << 2 | map->position->turn);
}

static inline int ttt__chances(int tally, int gaps)
{
    return gaps == TTT__MOST_GAPS ? tally & 7 : tally >> (9 - 2 * gaps) & 3;
}

/* Changes one tally, and returns the change in the spot's worth. */
static inline int ttt__spot_add(struct ttt__spot *spot, const struct ttt__trait *traits,
                                int direction, int change)
{
    const struct ttt__trait *before = &traits[spot->tallies[direction]];
    uint8_t tally = (uint8_t)(spot->tallies[direction] + change);
    const struct ttt__trait *after = &traits[tally];
    int crossing = spot->sum.pull - before->pull, pull = after->pull;
    int gain = after->worth - before->worth + crossing * (pull - before->pull);
    int threat = spot->sum.threat + after->threat - before->threat;
    spot->tallies[direction] = tally;
    spot->sum.worth = (int16_t)(spot->sum.worth + gain);
    spot->sum.pull = (uint8_t)(crossing + pull);
    spot->sum.threat = (uint8_t)threat;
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
