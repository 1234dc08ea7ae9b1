/* Fills a threat map from a position. */
#include "search/threat_map.h"

static void tabulate(struct ttt__threat_map *map)
{
    static const uint8_t pattern_by_gaps[TTT__MOST_GAPS + 1] = {0, 1 << 7, 1 << 5, 1 << 3, 1};
    int k = map->shape->lines.k;
    for (int count = ttt__max(1, k - TTT__MOST_GAPS); count <= k; count++) {
        map->pattern_by_count[count] = pattern_by_gaps[k - count];
        map->gain_by_count[count - 1] =
            (uint8_t)(map->pattern_by_count[count] - map->pattern_by_count[count - 1]);
    }
    for (int pattern = 0; pattern <= UINT8_MAX; pattern++)
        map->pattern_values[pattern] = ttt__value_of_pattern(pattern);
}

/* Adds a line to its gaps unless the previous line has the same ones, and returns the steps. */
static int add_line(struct ttt__threat_map *map, int direction, int slot, int mark, int pattern)
{
    const struct ttt__lines *lines = &map->shape->lines;
    const uint8_t *marks = map->position->marks;
    struct ttt__line line = ttt__line_in_slot(lines, slot);
    int last = line.start + (lines->k - 1) * line.stride;
    if (marks[last] == mark && ttt__room_around(lines, line.start).before[direction] > 0 &&
        marks[line.start - line.stride] == mark)
        return 8;
    for (int space = line.start; space <= last; space += line.stride)
        if (marks[space] == TTT_EMPTY)
            ttt__cell_add(&map->cells[mark][space], map->pattern_values, direction, pattern);
    return 16 + lines->k;
}

static bool add_lines(struct ttt__threat_map *map, struct ttt__budget *budget)
{
    const struct ttt__shape *shape = map->shape;
    const struct ttt__lines *lines = &shape->lines;
    for (int slot = 0, direction = 0; slot < lines->count; slot++) {
        while (direction + 1 < TTT__DIRECTIONS && slot >= lines->first_slot[direction + 1])
            direction++;
        int x = ttt__factors(shape, map->position, slot, TTT_X);
        int o = ttt__factors(shape, map->position, slot, TTT_O);
        int pattern = x == 0 || o == 0 ? map->pattern_by_count[x + o] : 0, steps = 2;
        if (pattern != 0)
            steps += add_line(map, direction, slot, x > 0 ? TTT_X : TTT_O, pattern);
        if (!ttt__budget_spend(budget, 0, steps))
            return false;
    }
    return true;
}

/* Threats come before value, so that a crowded board cannot hide them. */
static int importance(const struct ttt__threat_map *map, int space)
{
    struct ttt__pattern_value x = map->cells[TTT_X][space].sum, o = map->cells[TTT_O][space].sum;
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
        !ttt__budget_copy(budget, map->cells[TTT_X], NULL, 2 * spaces * sizeof(struct ttt__cell)) ||
        !ttt__budget_copy(budget, map->is_candidate, NULL, spaces) || !add_lines(map, budget) ||
        !list_candidates(map, budget))
        return false;

    for (int i = 0; i < map->candidates.count; i++) {
        int space = map->candidates.spaces[i];
        map->is_candidate[space] = true;
        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            struct ttt__pattern_value sum = map->cells[mark][space].sum;
            map->value[mark] += sum.value;
            if (sum.threat >= TTT__FOUR)
                map->fours[mark].spaces[map->fours[mark].count++] = space;
        }
    }
    return true;
}
