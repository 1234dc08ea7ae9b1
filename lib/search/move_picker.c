#include "search/move_picker.h"

/* What a move builds counts for more than what it blocks. */
static inline int value_of_space(const struct ttt__threat_map *map, int mover, int space)
{
    return 7 * map->cells[mover][space].value + 2 * map->cells[ttt__opponent(mover)][space].value;
}

static inline uint32_t key_of(const struct ttt__move_picker *picker, int value, int space)
{
    return (uint32_t)ttt__move_key((uint32_t)ttt__min(value / 2, TTT__MOST_PRIORITY), space,
                                   picker->salt);
}

/* Adds a space unless it is there already, and returns the steps that it took. */
static int add_once(struct ttt__move_picker *picker, int space)
{
    const struct ttt__threat_map *map = picker->map;
    uint32_t key = key_of(picker, value_of_space(map, map->position->turn, space), space);
    int index = 0;
    while (index < picker->count && picker->keys[index] != key)
        index++;
    picker->keys[index] = key;
    picker->count += index == picker->count;
    return index;
}

int ttt__add_fours(struct ttt__move_picker *picker, int since)
{
    const struct ttt__threat_map *map = picker->map;
    const struct ttt__list *fours = &map->fours[map->position->turn];
    int steps = 0;
    for (int i = since; i < fours->count; i++)
        if (map->cells[map->position->turn][fours->spaces[i]].threat >= TTT__FOUR)
            steps += add_once(picker, fours->spaces[i]);
    return steps;
}

/* Where threats do not force, any move may be the one that leaves the opponent no good one. */
static int add_safe_moves(struct ttt__move_picker *picker)
{
    const struct ttt__threat_map *map = picker->map;
    const struct ttt__shape *shape = map->shape;
    int mover = map->position->turn, other = ttt__opponent(mover), space = shape->lines.space_count;
    bool line_wins = ttt__holds(shape, mover, TTT__LINE_WINS);
    while (space > 0 && picker->count < map->most_candidates) {
        if (!ttt__is_legal(shape, map->position, --space) ||
            (!line_wins && map->cells[mover][space].threat >= TTT__WIN))
            continue;
        int value = map->cells[mover][space].value + map->cells[other][space].value;
        int priority = ttt__min(value + 1, TTT__MOST_PRIORITY),
            unlocked = ttt__unlocked_by(shape, space);
        if (!line_wins)
            priority = TTT__MOST_PRIORITY - priority;
        else if (unlocked >= 0 && map->cells[other][unlocked].threat >= TTT__WIN)
            priority = 0;
        picker->keys[picker->count++] =
            (uint32_t)ttt__move_key((uint32_t)priority, space, picker->salt);
    }
    return 2 * (shape->lines.space_count - space);
}

int ttt__add_moves(struct ttt__move_picker *picker, struct ttt__top_threat danger)
{
    if (!ttt__holds(picker->map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return add_safe_moves(picker);
    if (danger.threat >= TTT__FORK) {
        struct ttt__defences defences;
        ttt__defences_on_map(picker->map, false, &defences);
        for (int i = 0; i < defences.blocks.count; i++)
            add_once(picker, defences.blocks.spaces[i]);
        return ttt__add_fours(picker, 0);
    }
    struct ttt__list candidates = picker->map->candidates;
    int mover = picker->map->position->turn, count = 0;
    uint32_t *restrict keys = picker->keys;
    for (int i = 0; i < candidates.count; i++) {
        int value = value_of_space(picker->map, mover, candidates.spaces[i]);
        keys[count] = key_of(picker, value, candidates.spaces[i]);
        count += value > 0;
    }
    picker->count = count;
    return 2 * candidates.count;
}

int ttt__pick_move(struct ttt__move_picker *picker)
{
    if (picker->count == 0)
        return -1;
    /* Two plain loops are quicker than one, since the first takes a vector at a time. */
    uint32_t *keys = picker->keys, best = 0;
    for (int i = 0; i < picker->count; i++)
        best = keys[i] > best ? keys[i] : best;
    int index = 0;
    while (keys[index] != best)
        index++;
    keys[index] = keys[--picker->count];
    picker->priority = (int)(best >> TTT__SPACE_BITS);
    return ttt__space_of_key(best, picker->salt);
}
