/*
 * Relevance zones of an attack: where further marks of the defender could spoil a proved win.
 *
 * A zone has two levels, and the outer holds the inner. The win stands if the defender is given two
 * more marks, so long as neither is in the inner level and at most one is in the outer. So if the
 * attacker wins after the defender passes, only the moves in the inner level need a search.
 *
 * The inner level holds every space that the proof uses, and the spoilers of the lines that it
 * uses. Apart from those, a mark can matter only by making a line of the defender's fast enough to
 * interrupt: a level holds the gaps of the lines that one mark, or two, would make so. A pass
 * stands for one mark, and so uses up a level.
 */
#ifndef TTT_LIB_RELEVANCE_H
#define TTT_LIB_RELEVANCE_H

#include "engine/ring.h"
#include "threats/blocks.h"
#include "threats/threat_map.h"

enum { TTT__MOST_ZONE_SPACES = 1024 };

struct ttt__zone {
    uint64_t
        bits[2 * TTT__MOST_ZONE_SPACES / 64]; /* the inner level, and right after it the outer */
    int words;                                /* of one level, with a bit for each space */
};

/* A finished zone is known by its number in a ring. One that is gone counts as the whole board. */
enum { TTT__WHOLE_BOARD = TTT__NO_RECORD };

/* Of both levels. */
static inline int ttt__zone_words(const struct ttt__shape *shape)
{
    return 2 * ((shape->lines.space_count + 63) / 64);
}

void ttt__zone_clear(struct ttt__zone *zone);
void ttt__zone_recall(struct ttt__zone *zone, struct ttt__ring *ring, uint64_t number);

/* A space that the proof uses. */
void ttt__zone_add_space(struct ttt__zone *zone, int space);

/* Lines of the attacker's that the proof uses. */
void ttt__zone_add_wins(struct ttt__zone *zone, const struct ttt__winning_lines *wins);

/* The zone of the position after a move; or after a pass. */
void ttt__zone_add_zone(struct ttt__zone *zone, struct ttt__ring *ring, uint64_t number,
                        bool is_of_pass);

/* The lines of a defender that has time for `moves` moves before the attacker's line is full. */
void ttt__zone_add_lines(struct ttt__zone *zone, const struct ttt__threat_map *map, int defender,
                         int moves);

/* Says whether one mark on the space is enough to matter. */
static inline bool ttt__zone_holds(const struct ttt__zone *zone, int space)
{
    return (zone->bits[space / 64] >> space % 64 & 1) != 0;
}

#endif
