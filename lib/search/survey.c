/* Fills a threat map from a position, and says what each tally is worth. */
#include "search/map.h"

/* A tally counts for its chances with the fewest gaps. The more of those, the harder to block. */
static struct ttt__trait trait_of(int tally)
{
    static const struct ttt__trait by_gaps_and_count[TTT__MOST_GAPS][TTT__MOST_GAPS] = {
        {{200, 0, TTT__WIN}},
        {{84, TTT__CHECK_PULL, TTT__CHECK}, {210, 17, TTT__FORK}},
        {{10, 5, 0}, {56, 9, TTT__MENACE}, {72, 10, TTT__MENACE}},
        {{1, 1, 0}, {2, 3, 0}, {5, 3, 0}, {5, 3, 0}},
    };
    for (int gaps = 1; gaps <= TTT__MOST_GAPS; gaps++) {
        int count = ttt__min(gaps, ttt__chances(tally, gaps));
        if (count > 0)
            return by_gaps_and_count[gaps - 1][count - 1];
    }
    return (struct ttt__trait){0};
}

static void tabulate(struct ttt__map *map)
{
    static const uint8_t tally_by_gaps[TTT__MOST_GAPS + 1] = {0, 1 << 7, 1 << 5, 1 << 3, 1};
    int k = map->shape->lines.k;
    for (int count = ttt__max(1, k - TTT__MOST_GAPS); count <= k; count++) {
        map->tally_by_count[count] = tally_by_gaps[k - count];
        map->gain_by_count[count - 1] =
            (uint8_t)(map->tally_by_count[count] - map->tally_by_count[count - 1]);
    }
    for (int tally = 0; tally <= UINT8_MAX; tally++)
        map->traits[tally] = trait_of(tally);
}

/* Copies bytes, or clears them if `from` is NULL, in pieces so that the budget is consulted. */
static bool fill(void *to, const void *from, size_t bytes, struct ttt__budget *budget)
{
    enum { PIECE = 1 << 16, BYTES_IN_A_STEP = 4 };
    for (size_t done = 0; done < bytes; done += PIECE) {
        size_t piece = bytes - done < PIECE ? bytes - done : PIECE;
        if (from != NULL)
            memcpy((char *)to + done, (const char *)from + done, piece);
        else
            memset((char *)to + done, 0, piece);
        if (!ttt__budget_spend(budget, 0, (int64_t)piece / BYTES_IN_A_STEP))
            return false;
    }
    return true;
}

/* Adds a line to its gaps unless the previous line has the same ones, and returns the steps. */
static int add_line(struct ttt__map *map, int direction, int slot, int mark, int tally)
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
            ttt__spot_add(&map->spots[mark][space], map->traits, direction, tally);
    return 16 + lines->k;
}

static bool add_lines(struct ttt__map *map, struct ttt__budget *budget)
{
    const struct ttt__shape *shape = map->shape;
    const struct ttt__lines *lines = &shape->lines;
    for (int slot = 0, direction = 0; slot < lines->count; slot++) {
        while (direction + 1 < TTT__DIRECTIONS && slot >= lines->first_slot[direction + 1])
            direction++;
        int x = ttt__factors(shape, map->position, slot, TTT_X);
        int o = ttt__factors(shape, map->position, slot, TTT_O);
        int tally = x == 0 || o == 0 ? map->tally_by_count[x + o] : 0, steps = 2;
        if (tally != 0)
            steps += add_line(map, direction, slot, x > 0 ? TTT_X : TTT_O, tally);
        if (!ttt__budget_spend(budget, 0, steps))
            return false;
    }
    return true;
}

/* Threats come before worth, so that a crowded board cannot hide them. */
static int importance(const struct ttt__map *map, int space)
{
    struct ttt__trait x = map->spots[TTT_X][space].sum, o = map->spots[TTT_O][space].sum;
    return (ttt__max(x.threat, o.threat) << 16) + x.worth + o.worth;
}

static bool list_candidates(struct ttt__map *map, struct ttt__budget *budget)
{
    int32_t *best = map->candidates.spaces;
    int count = 0, least = 0;
    for (int space = 0; space < map->shape->lines.space_count; space++) {
        int own = importance(map, space), steps = 2;
        if (own > least) {
            count = ttt__min(count + 1, TTT__FIRST_LISTED);
            int place = count - 1;
            for (; place > 0 && importance(map, best[place - 1]) < own; place--, steps++)
                best[place] = best[place - 1];
            best[place] = space;
            least = count == TTT__FIRST_LISTED ? importance(map, best[count - 1]) : 0;
        }
        if (!ttt__budget_spend(budget, 0, steps))
            return false;
    }
    map->candidates.count = count;
    return true;
}

bool ttt__map_survey(struct ttt__map *map, const struct ttt__position *position,
                     struct ttt__budget *budget)
{
    size_t spaces = (size_t)map->shape->lines.space_count;
    tabulate(map);
    if (!fill(map->position, position, (size_t)map->shape->position_bytes, budget) ||
        !fill(map->spots[TTT_X], NULL, 2 * spaces * sizeof(struct ttt__spot), budget) ||
        !fill(map->is_candidate, NULL, spaces, budget) || !add_lines(map, budget) ||
        !list_candidates(map, budget))
        return false;

    for (int i = 0; i < map->candidates.count; i++) {
        int space = map->candidates.spaces[i];
        map->is_candidate[space] = true;
        for (int mark = TTT_X; mark <= TTT_O; mark++) {
            struct ttt__trait sum = map->spots[mark][space].sum;
            map->worth[mark] += sum.worth;
            if (sum.threat >= TTT__CHECK)
                map->checks[mark].spaces[map->checks[mark].count++] = space;
        }
    }
    return true;
}
