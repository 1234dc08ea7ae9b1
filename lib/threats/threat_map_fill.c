/* Fills a threat map from a position. */
#include "threats/threat_changes.h"

static void tabulate(struct ttt__threat_map *map)
{
    static const uint8_t pattern_by_gaps[TTT__MOST_GAPS + 1] = {0, 1 << 7, 1 << 5, 1 << 3, 1};
    int k = map->shape->lines.k;
    for (int count = ttt__max(1, k - TTT__MOST_GAPS); count <= k; count++)
        map->pattern_by_count[count] = pattern_by_gaps[k - count];
    for (int pattern = 0; pattern <= UINT8_MAX; pattern++)
        map->pattern_values[pattern] = ttt__value_of_pattern(map->shape, pattern);
}

/* Adds a line to its gaps, and returns the steps. */
static int add_line(struct ttt__threat_map *map, int direction, int slot, int mark)
{
    const struct ttt__lines *lines = &map->shape->lines;
    struct ttt__line line = ttt__line_in_slot(lines, slot);
    struct ttt__room room;
    ttt__room_around(lines, line.start, &room);
    int pattern = ttt__pattern_of_line(map, slot, line, room.before[direction] > 0, mark);
    if (pattern == 0)
        return 8;
    for (int i = 0, space = line.start; i < lines->k; i++, space += line.stride)
        if (map->position->marks[space] == TTT_EMPTY)
            ttt__cell_add(&map->cells[mark][space], ttt__pattern_at(map, mark, space, direction),
                          map->pattern_values, pattern);
    return 16 + lines->k;
}

static bool add_lines(struct ttt__threat_map *map, struct ttt__budget *budget)
{
    const struct ttt__shape *shape = map->shape;
    const struct ttt__lines *lines = &shape->lines;
    for (int slot = 0, direction = 0; slot < lines->count; slot++) {
        while (direction + 1 < lines->directions && slot >= lines->first_slot[direction + 1])
            direction++;
        int x = ttt__factors(shape, map->position, slot, TTT_X);
        int o = ttt__factors(shape, map->position, slot, TTT_O);
        int pattern = x == 0 || o == 0 ? map->pattern_by_count[x + o] : 0, steps = 2;
        if (pattern != 0)
            steps += add_line(map, direction, slot, x > 0 ? TTT_X : TTT_O);
        if (!ttt__budget_spend(budget, 0, steps))
            return false;
    }
    return true;
}

/* Threats come before value, so that a crowded board cannot hide them. */
static int importance(const struct ttt__threat_map *map, int space)
{
    struct ttt__pattern_value x = map->cells[TTT_X][space], o = map->cells[TTT_O][space];
    return (ttt__max(x.threat, o.threat) << 16) + x.value + o.value;
}

static bool list_candidates(struct ttt__threat_map *map, struct ttt__budget *budget)
{
    int32_t *best = map->candidates.spaces;
    int count = 0, least = 0;
    for (int space = 0; space < map->shape->lines.space_count; space++) {
        int own = importance(map, space), steps = 2;
        if (own > least) {
            count = ttt__min(count + 1, TTT__FIRST_LISTED);
            int index = count - 1;
            for (; index > 0 && importance(map, best[index - 1]) < own; index--, steps++)
                best[index] = best[index - 1];
            best[index] = space;
            least = count == TTT__FIRST_LISTED ? importance(map, best[count - 1]) : 0;
        }
        if (!ttt__budget_spend(budget, 0, steps))
            return false;
    }
    map->candidates.count = count;
    return true;
}

bool ttt__map_fill(struct ttt__threat_map *map, const struct ttt__position *position,
                   struct ttt__budget *budget)
{
    size_t spaces = (size_t)map->shape->lines.space_count;
    tabulate(map);
    if (!ttt__budget_copy(budget, map->position, position, (size_t)map->shape->position_bytes) ||
        !ttt__budget_copy(budget, map->cells[TTT_X], NULL,
                          2 * spaces * sizeof *map->cells[TTT_X]) ||
        !ttt__budget_copy(budget, map->patterns[TTT_X], NULL,
                          spaces * (size_t)(2 * map->shape->lines.directions)) ||
        !ttt__budget_copy(budget, map->is_candidate, NULL, spaces) || !add_lines(map, budget) ||
        !list_candidates(map, budget))
        return false;

    for (int i = 0; i < map->candidates.count; i++) {
        int space = map->candidates.spaces[i];
        map->is_candidate[space] = true;
        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            struct ttt__pattern_value cell = map->cells[mark][space];
            map->value[mark] += cell.value;
            if (cell.threat >= TTT__FOUR)
                map->fours[mark].spaces[map->fours[mark].count++] = space;
        }
    }
    return true;
}
