#include "search/choices.h"

enum {
    SPACE_BITS = 20,
    SPACE_MASK = (1 << SPACE_BITS) - 1,
    MOST_PRIORITY = (1 << (32 - SPACE_BITS)) - 1
};

struct ttt__peak ttt__peak_of(const struct ttt__map *map, int mark)
{
    struct ttt__peak peak = {0, -1, false};
    const struct ttt__list *checks = &map->checks[mark];
    for (int i = 0; i < checks->count; i++) {
        int space = checks->spaces[i], threat = map->spots[mark][space].sum.threat;
        if (TTT__UNLIKELY(threat >= TTT__WIN) && peak.threat >= TTT__WIN && space != peak.space)
            peak.has_twin = true;
        peak.space = threat > peak.threat ? space : peak.space;
        peak.threat = ttt__max(threat, peak.threat);
    }
    return peak;
}

/*
 * Gives 0 for a space that is of no use to either side. What a move builds counts for more than
 * what it blocks. With the two equal: 43%.
 */
static inline uint32_t key_of(const struct ttt__choices *choices, int mover, int space)
{
    const struct ttt__map *map = choices->map;
    int worth = 7 * map->spots[mover][space].sum.worth +
                2 * map->spots[ttt__opponent(mover)][space].sum.worth;
    uint32_t priority = (uint32_t)ttt__min(worth / 2, MOST_PRIORITY);
    uint32_t key = priority << SPACE_BITS | (((uint32_t)space ^ choices->salt) & SPACE_MASK);
    return worth > 0 ? key : 0;
}

/* Adds a space unless it is there already, and returns the steps that it took. */
static int choose_once(struct ttt__choices *choices, int space)
{
    uint32_t key = key_of(choices, choices->map->position->turn, space);
    int place = 0;
    while (place < choices->count && choices->keys[place] != key)
        place++;
    choices->keys[place] = key;
    choices->count += place == choices->count;
    return place;
}

int ttt__choose_checks(struct ttt__choices *choices, int since)
{
    const struct ttt__map *map = choices->map;
    const struct ttt__list *checks = &map->checks[map->position->turn];
    int steps = 0;
    for (int i = since; i < checks->count; i++)
        if (map->spots[map->position->turn][checks->spaces[i]].sum.threat >= TTT__CHECK)
            steps += choose_once(choices, checks->spaces[i]);
    return steps;
}

/* Gives the next gap to one hand of `space` if a check there may threaten it, or else -1. */
static int partner(const struct ttt__map *map, int mark, int space, int direction, int sign,
                   int room)
{
    int stride = sign * map->shape->lines.stride[direction];
    for (; room > 0; room--) {
        space += stride;
        if (map->position->marks[space] != mark)
            return ttt__chances(map->spots[mark][space].tallies[direction], 2) > 0 ? space : -1;
    }
    return -1;
}

/* A fork is spoilt only on its own space, or on one of those it would threaten. */
static int blocks_of(const struct ttt__map *map, int mark, int fork, int blocks[TTT__MOST_BLOCKS])
{
    struct ttt__room room = ttt__room_around(&map->shape->lines, fork);
    int count = 0;
    blocks[count++] = fork;
    for (int direction = 0; direction < TTT__DIRECTIONS; direction++) {
        if (ttt__chances(map->spots[mark][fork].tallies[direction], 2) == 0)
            continue;
        blocks[count] = partner(map, mark, fork, direction, -1, room.before[direction]);
        count += blocks[count] >= 0;
        blocks[count] = partner(map, mark, fork, direction, 1, room.after[direction]);
        count += blocks[count] >= 0;
    }
    return count;
}

/* Adds the spaces that spoil every one of the opponent's forks. */
static void choose_blocks(struct ttt__choices *choices, int first_fork)
{
    const struct ttt__map *map = choices->map;
    int other = ttt__opponent(map->position->turn);
    int blocks[TTT__MOST_BLOCKS], count = blocks_of(map, other, first_fork, blocks);
    const struct ttt__list *checks = &map->checks[other];
    for (int i = 0; i < checks->count && count > 0; i++) {
        int fork = checks->spaces[i];
        if (map->spots[other][fork].sum.threat < TTT__FORK || fork == first_fork)
            continue;
        int its[TTT__MOST_BLOCKS], its_count = blocks_of(map, other, fork, its), kept = 0;
        for (int a = 0; a < count; a++)
            for (int b = 0; b < its_count; b++)
                if (blocks[a] == its[b])
                    blocks[kept++] = blocks[a];
        count = kept;
    }
    for (int i = 0; i < count; i++)
        choose_once(choices, blocks[i]);
}

int ttt__choose_moves(struct ttt__choices *choices, struct ttt__peak danger)
{
    if (danger.threat >= TTT__FORK) {
        choose_blocks(choices, danger.space);
        return ttt__choose_checks(choices, 0);
    }
    struct ttt__list candidates = choices->map->candidates;
    int mover = choices->map->position->turn, count = 0;
    uint32_t *restrict keys = choices->keys;
    for (int i = 0; i < candidates.count; i++) {
        keys[count] = key_of(choices, mover, candidates.spaces[i]);
        count += keys[count] != 0;
    }
    choices->count = count;
    return 2 * candidates.count;
}

int ttt__next_choice(struct ttt__choices *choices)
{
    if (choices->count == 0)
        return -1;
    uint32_t *keys = choices->keys, best = keys[0];
    int place = 0;
    for (int i = 1; i < choices->count; i++) {
        place = keys[i] > best ? i : place;
        best = keys[i] > best ? keys[i] : best;
    }
    keys[place] = keys[--choices->count];
    return (int)((best ^ choices->salt) & SPACE_MASK);
}
