/*
 * Relevance zones of an attack: where further marks of the defender could spoil a proved win.
 *
 * A zone has two levels, and the outer holds the inner. The win stands if the defender is given two
 * more marks, so long as neither is in the inner level and at most one is in the outer. So if the
 * attacker wins after the defender passes, only the moves in the inner level need a search.
 *
 * The inner level holds every space that the proof uses. Apart from those, a mark can matter only
 * by making a line of the defender's fast enough to interrupt: a level holds the gaps of the lines
 * that one mark, or two, would make so. A pass stands for one mark, and so uses up a level.
 */
#ifndef TTT_LIB_RELEVANCE_H
#define TTT_LIB_RELEVANCE_H

#include "search/threat_map.h"

/* Keeps the latest zones, by number. An older one is forgotten, and then counts as everywhere. */
struct ttt__zone_ring {
    uint64_t *bits;
    uint64_t capacity; /* in zones; a power of two */
    uint64_t latest;
    int words; /* of one level, which has a bit for each space */
};

/* The number of the zone that holds every space. */
enum { TTT__WHOLE_BOARD = 0 };

/* Takes at most `bytes`, which have room for two zones at least. */
struct ttt__zone_ring ttt__carve_zone_ring(struct ttt__arena *arena, size_t bytes, int space_count);

/* Starts an empty zone. The functions below add to it, until the next is started. */
uint64_t ttt__start_zone(struct ttt__zone_ring *ring);

/* A space that the proof uses. */
void ttt__zone_add_space(struct ttt__zone_ring *ring, int space);

/* The zone of the position after a move; or after a pass. */
void ttt__zone_add_zone(struct ttt__zone_ring *ring, uint64_t number, bool is_of_pass);

/* The lines of a defender that has time for `moves` moves before the attacker's line is full. */
void ttt__zone_add_lines(struct ttt__zone_ring *ring, const struct ttt__threat_map *map,
                         int defender, int moves);

/* Says whether one mark on the space is enough to matter. */
bool ttt__zone_holds(const struct ttt__zone_ring *ring, uint64_t number, int space);

#endif
