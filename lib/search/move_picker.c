#include "search/move_picker.h"

/* Adds a space unless it is there already, and returns the steps that it took. */
static int add_once(struct ttt__move_picker *picker, int space)
{
    int index = 0;
    while (index < picker->count && picker->keys[index] != (uint32_t)space)
        index++;
    picker->keys[index] = (uint32_t)space;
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
    int mover = map->position->turn, space = shape->lines.space_count;
    bool line_wins = ttt__holds(shape, mover, TTT__LINE_WINS);
    while (space > 0 && picker->count < map->most_candidates)
        if (ttt__is_legal(shape, map->position, --space) &&
            (line_wins || map->cells[mover][space].threat < TTT__WIN))
            picker->keys[picker->count++] = (uint32_t)space;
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
    uint32_t *restrict keys = picker->keys;
    int count = 0;
    for (int i = 0; i < candidates.count; i++) {
        int space = candidates.spaces[i];
        keys[count] = (uint32_t)space;
        count += ttt__is_on_live_line(picker->map, space);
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
