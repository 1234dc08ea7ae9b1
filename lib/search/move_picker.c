#include "search/move_picker.h"

int ttt__threat_on(const struct ttt__threat_map *map, int mark, int space)
{
    int threat = map->cells[mark][space].threat;
    return threat >= TTT__FOUR && ttt__is_safe(map->shape, map->position, space, mark) ? threat : 0;
}

struct ttt__top_threat ttt__top_threat_of(const struct ttt__threat_map *map, int mark)
{
    struct ttt__top_threat top = {0, -1, false};
    const struct ttt__list *fours = &map->fours[mark];
    if (!ttt__holds(map->shape, mark, TTT__LINE_WINS))
        return top;
    bool is_free = ttt__holds(map->shape, mark, TTT__EMPTY_IS_LEGAL | TTT__NO_FOULS);
    for (int i = 0; i < fours->count; i++) {
        int space = fours->spaces[i], threat = map->cells[mark][space].threat;
        if (TTT__UNLIKELY(!is_free) && (threat > top.threat || threat >= TTT__WIN))
            threat = ttt__threat_on(map, mark, space);
        if (TTT__UNLIKELY(threat >= TTT__WIN) && top.threat >= TTT__WIN && space != top.space)
            top.wins_twice = true;
        top.space = threat > top.threat ? space : top.space;
        top.threat = ttt__max(threat, top.threat);
    }
    return top;
}

/*
 * Gives 0 for a space that is of no use to either side. What a move builds counts for more than
 * what it blocks.
 */
static inline uint32_t key_of(const struct ttt__move_picker *picker, int mover, int space)
{
    const struct ttt__threat_map *map = picker->map;
    int value =
        7 * map->cells[mover][space].value + 2 * map->cells[ttt__opponent(mover)][space].value;
    uint32_t key = (uint32_t)ttt__move_key((uint32_t)ttt__min(value / 2, TTT__MOST_PRIORITY), space,
                                           picker->salt);
    return value > 0 ? key : 0;
}

/* Adds a space unless it is there already, and returns the steps that it took. */
static int add_once(struct ttt__move_picker *picker, int space)
{
    uint32_t key = key_of(picker, picker->map->position->turn, space);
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

static bool makes_four(const struct ttt__threat_map *map, int mark, int space, int direction)
{
    return map->position->marks[space] == TTT_EMPTY &&
           ttt__live_lines(*ttt__pattern_at(map, mark, space, direction), 2) > 0;
}

/* Gives the next gap to one hand of `space` if a four there may threaten it, or else -1. */
static int partner(const struct ttt__threat_map *map, int mark, int space, int direction, int sign,
                   int room)
{
    int stride = sign * map->shape->lines.stride[direction];
    for (; room > 0; room--) {
        space += stride;
        if (map->position->marks[space] != mark)
            return makes_four(map, mark, space, direction) ? space : -1;
    }
    return -1;
}

int ttt__spaces_of_fork(const struct ttt__threat_map *map, int mark, int fork,
                        int blocks[TTT__MOST_BLOCKS])
{
    struct ttt__room room;
    ttt__room_around(&map->shape->lines, fork, &room);
    int count = 0;
    blocks[count++] = fork;
    for (int direction = 0; direction < map->shape->lines.directions; direction++) {
        if (!makes_four(map, mark, fork, direction))
            continue;
        blocks[count] = partner(map, mark, fork, direction, -1, room.before[direction]);
        count += blocks[count] >= 0;
        blocks[count] = partner(map, mark, fork, direction, 1, room.after[direction]);
        count += blocks[count] >= 0;
    }
    return count;
}

/* Adds the spaces that spoil every one of the opponent's forks. */
static void add_blocks(struct ttt__move_picker *picker, int first_fork)
{
    const struct ttt__threat_map *map = picker->map;
    int other = ttt__opponent(map->position->turn);
    int blocks[TTT__MOST_BLOCKS], count = ttt__spaces_of_fork(map, other, first_fork, blocks);
    const struct ttt__list *fours = &map->fours[other];
    for (int i = 0; i < fours->count && count > 0; i++) {
        int fork = fours->spaces[i];
        if (map->cells[other][fork].threat < TTT__FORK || fork == first_fork ||
            ttt__threat_on(map, other, fork) == 0)
            continue;
        int its[TTT__MOST_BLOCKS], its_count = ttt__spaces_of_fork(map, other, fork, its), kept = 0;
        for (int a = 0; a < count; a++)
            for (int b = 0; b < its_count; b++)
                if (blocks[a] == its[b])
                    blocks[kept++] = blocks[a];
        count = kept;
    }
    for (int i = 0; i < count; i++)
        add_once(picker, blocks[i]);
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
        add_blocks(picker, danger.space);
        return ttt__add_fours(picker, 0);
    }
    struct ttt__list candidates = picker->map->candidates;
    int mover = picker->map->position->turn, count = 0;
    uint32_t *restrict keys = picker->keys;
    for (int i = 0; i < candidates.count; i++) {
        keys[count] = key_of(picker, mover, candidates.spaces[i]);
        count += keys[count] != 0;
    }
    picker->count = count;
    return 2 * candidates.count;
}

int ttt__pick_move(struct ttt__move_picker *picker)
{
    if (picker->count == 0)
        return -1;
    uint32_t *keys = picker->keys, best = keys[0];
    int index = 0;
    for (int i = 1; i < picker->count; i++) {
        index = keys[i] > best ? i : index;
        best = keys[i] > best ? keys[i] : best;
    }
    keys[index] = keys[--picker->count];
    picker->priority = (int)(best >> TTT__SPACE_BITS);
    return ttt__space_of_key(best, picker->salt);
}
