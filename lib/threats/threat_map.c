/* Lays the threat map out, and keeps it up to date as moves are played and taken back. */
#include "threats/threat_changes.h"

static struct ttt__list carve_list(int capacity, struct ttt__arena *arena)
{
    /* A list is written one past its end, to save a branch. */
    return (struct ttt__list){ttt__carve(arena, (size_t)(capacity + 1) * sizeof(int32_t)), 0};
}

void ttt__map_carve(struct ttt__threat_map *map, const struct ttt__shape *shape,
                    struct ttt__arena *arena)
{
    int spaces = shape->lines.space_count, plies = ttt__min(spaces, TTT__MOST_PLIES);
    int directions = shape->lines.directions;
    int first = ttt__min(spaces, TTT__FIRST_LISTED);
    /* On a small board the empty spaces run out, which lowers the mean that a move touches. */
    int touched = ttt__min(TTT__CHANGES_IN_A_DIRECTION * directions, spaces - (plies + 1) / 2);

    *map = (struct ttt__threat_map){.shape = shape};
    map->position = ttt__position_carve(shape, arena);
    map->cells[TTT_X] = ttt__carve(arena, 2 * (size_t)spaces * sizeof(struct ttt__pattern_value));
    map->patterns[TTT_X] = ttt__carve(arena, 2 * (size_t)spaces * (size_t)directions);
    if (arena->base != NULL) {
        map->cells[TTT_O] = map->cells[TTT_X] + spaces;
        map->patterns[TTT_O] = map->patterns[TTT_X] + (ptrdiff_t)spaces * directions;
    }
    map->is_candidate = ttt__carve(arena, (size_t)spaces);
    map->most_candidates = ttt__min(spaces, first + plies * touched);
    map->candidates = carve_list(map->most_candidates, arena);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        map->fours[mark] = carve_list(first + (plies + 1) / 2 * touched, arena);
    map->saved = ttt__carve(arena, (size_t)(2 * plies * touched) * sizeof *map->saved);
}

/* Only the mover's changes can make a space worth listing. */
static inline void apply_changes(struct ttt__threat_map *map, int mark, int played,
                                 const struct ttt__pattern_changes *changes, bool is_mover)
{
    struct ttt__pattern_value *cells = map->cells[mark];
    struct ttt__saved_cell *saved = map->saved + map->saved_count;
    struct ttt__list fours = map->fours[mark], candidates = map->candidates;
    uint8_t *is_candidate = map->is_candidate, *patterns = map->patterns[mark];
    int offset = mark == TTT_X ? 0 : map->shape->lines.space_count, value = map->value[mark];
    const int16_t *strides = map->shape->lines.stride;
    int directions = map->shape->lines.directions, count = changes->count;
    for (int i = 0; i < count; i++) {
        int direction = changes->directions[i], amount = changes->amounts[i];
        int space = played + changes->offsets[i] * strides[direction];
        uint8_t *pattern = &patterns[space * directions + direction];
        saved[i] = (struct ttt__saved_cell){(unsigned)(offset + space) & 0xFFFFFFF,
                                            (unsigned)direction & 15, cells[space], *pattern,
                                            (uint8_t)(*pattern + amount)};
        value += ttt__cell_add(&cells[space], pattern, map->pattern_values, amount);
        if (is_mover) {
            fours.spaces[fours.count] = candidates.spaces[candidates.count] = space;
            fours.count += cells[space].threat >= TTT__FOUR;
            candidates.count += !is_candidate[space];
            is_candidate[space] = true;
        }
    }
    map->saved_count += count;
    map->value[mark] = value;
    map->fours[mark].count = fours.count;
    map->candidates.count = candidates.count;
}

/* Inlined into a search, its arrays would be on the stack once for each ply. */
TTT__NOINLINE void ttt__map_play(struct ttt__threat_map *map, int space, struct ttt__undo *undo)
{
    undo->space = space;
    undo->candidate_count = map->candidates.count;
    undo->saved_count = map->saved_count;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        undo->cells[mark] = map->cells[mark][space];
        undo->value[mark] = map->value[mark];
        undo->four_count[mark] = map->fours[mark].count;
        map->value[mark] -= undo->cells[mark].value;
        map->cells[mark][space] = (struct ttt__pattern_value){0};
    }

    int mover = map->position->turn;
    struct ttt__pattern_changes changes[2];
    ttt__find_changes(map, space, changes);
    ttt__play(map->shape, map->position, space);
    apply_changes(map, mover, space, &changes[0], true);
    apply_changes(map, ttt__opponent(mover), space, &changes[1], false);
}

void ttt__map_take_back(struct ttt__threat_map *map, const struct ttt__undo *undo)
{
    ttt__position_take_back(map->shape, map->position, undo->space);
    struct ttt__pattern_value *cells = map->cells[TTT_X];
    uint8_t *patterns = map->patterns[TTT_X];
    int directions = map->shape->lines.directions;
    const struct ttt__saved_cell *end = map->saved + map->saved_count;
    /* One move changes a cell once at most, so the order does not matter. */
    for (const struct ttt__saved_cell *saved = map->saved + undo->saved_count; saved < end;
         saved++) {
        cells[saved->index] = saved->cell;
        patterns[saved->index * directions + saved->direction] = saved->pattern;
    }
    map->saved_count = undo->saved_count;
    while (map->candidates.count > undo->candidate_count)
        map->is_candidate[map->candidates.spaces[--map->candidates.count]] = false;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        map->cells[mark][undo->space] = undo->cells[mark];
        map->value[mark] = undo->value[mark];
        map->fours[mark].count = undo->four_count[mark];
    }
}
