#include "solver/relevance.h"

static uint64_t *outer_level(struct ttt__zone *zone)
{
    return zone->bits + zone->words;
}

void ttt__zone_clear(struct ttt__zone *zone)
{
    memset(zone->bits, 0, 2 * sizeof *zone->bits * (size_t)zone->words);
}

void ttt__zone_recall(struct ttt__zone *zone, struct ttt__ring *ring, uint64_t number)
{
    zone->words = ring->record_words / 2;
    if (!ttt__ring_find(ring, number, zone->bits))
        memset(zone->bits, UINT8_MAX, sizeof zone->bits);
}

void ttt__zone_add_space(struct ttt__zone *zone, int space)
{
    zone->bits[space / 64] |= UINT64_C(1) << space % 64;
    outer_level(zone)[space / 64] |= UINT64_C(1) << space % 64;
}

void ttt__zone_add_wins(struct ttt__zone *zone, const struct ttt__winning_lines *wins)
{
    for (const struct ttt__winning_line *win = wins->lines; win < wins->lines + wins->count;
         win++) {
        ttt__zone_add_space(zone, win->gap);
        for (int i = 0; i < win->spoilers.count; i++)
            ttt__zone_add_space(zone, win->spoilers.spaces[i]);
    }
}

/* Inlined into an attack, its zone would be on the stack once for each ply. */
TTT__NOINLINE void ttt__zone_add_zone(struct ttt__zone *zone, struct ttt__ring *ring,
                                      uint64_t number, bool is_of_pass)
{
    struct ttt__zone added;
    ttt__zone_recall(&added, ring, number);
    int skipped = is_of_pass ? zone->words : 0;
    for (int i = 0; i < 2 * zone->words; i++)
        zone->bits[i] |= skipped + i < 2 * zone->words ? added.bits[skipped + i] : UINT64_MAX;
}

void ttt__zone_add_lines(struct ttt__zone *zone, const struct ttt__threat_map *map, int defender,
                         int moves)
{
    const struct ttt__lines *lines = &map->shape->lines;
    uint64_t *inner = zone->bits, *outer = outer_level(zone);
    /* Fuller lines make greater patterns. The map leaves out lines without a mark: where those are
     * fast enough, the least pattern is 0 and every space counts. */
    int least_inner = map->pattern_by_count[ttt__max(0, lines->k - moves - 1)];
    int least_outer = map->pattern_by_count[ttt__max(0, lines->k - moves - 2)];
    const uint8_t *patterns = map->patterns[defender];
    for (int space = 0; space < lines->space_count; space++) {
        int any = 0;
        for (int direction = 0; direction < lines->directions; direction++)
            any |= *patterns++;
        inner[space / 64] |= (uint64_t)(any >= least_inner) << space % 64;
        outer[space / 64] |= (uint64_t)(any >= least_outer) << space % 64;
    }
}
