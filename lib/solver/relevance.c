#include "solver/relevance.h"

struct ttt__zone_ring ttt__carve_zone_ring(struct ttt__arena *arena, size_t bytes, int space_count)
{
    int words = (space_count + 63) / 64;
    size_t zone_bytes = 2 * sizeof(uint64_t) * (size_t)words, capacity = 1;
    while (capacity <= bytes / zone_bytes / 2)
        capacity *= 2;
    return (struct ttt__zone_ring){ttt__carve(arena, capacity * zone_bytes), capacity, 0, words};
}

static bool is_kept(const struct ttt__zone_ring *ring, uint64_t number)
{
    return number != TTT__WHOLE_BOARD && ring->latest - number < ring->capacity;
}

/* The outer level follows it. */
static uint64_t *inner_level(const struct ttt__zone_ring *ring, uint64_t number)
{
    return ring->bits + (size_t)(number & (ring->capacity - 1)) * 2 * (size_t)ring->words;
}

uint64_t ttt__start_zone(struct ttt__zone_ring *ring)
{
    memset(inner_level(ring, ++ring->latest), 0, 2 * sizeof *ring->bits * (size_t)ring->words);
    return ring->latest;
}

void ttt__zone_add_space(struct ttt__zone_ring *ring, int space)
{
    uint64_t *inner = inner_level(ring, ring->latest);
    inner[space / 64] |= UINT64_C(1) << space % 64;
    inner[ring->words + space / 64] |= UINT64_C(1) << space % 64;
}

void ttt__zone_add_zone(struct ttt__zone_ring *ring, uint64_t number, bool is_of_pass)
{
    uint64_t *to = inner_level(ring, ring->latest);
    const uint64_t *from = inner_level(ring, number);
    int skipped = is_of_pass ? ring->words : 0;
    int known = is_kept(ring, number) ? 2 * ring->words - skipped : 0;
    for (int i = 0; i < 2 * ring->words; i++)
        to[i] |= i < known ? from[skipped + i] : UINT64_MAX;
}

void ttt__zone_add_lines(struct ttt__zone_ring *ring, const struct ttt__threat_map *map,
                         int defender, int moves)
{
    const struct ttt__lines *lines = &map->shape->lines;
    uint64_t *inner = inner_level(ring, ring->latest), *outer = inner + ring->words;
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

bool ttt__zone_holds(const struct ttt__zone_ring *ring, uint64_t number, int space)
{
    return !is_kept(ring, number) || (inner_level(ring, number)[space / 64] >> space % 64 & 1) != 0;
}
