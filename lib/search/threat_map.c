#include "search/threat_map.h"

/* A move changes a side's cells only at the nearest gaps, to either hand in each direction. */
enum { MOST_TOUCHED = 2 * TTT__MOST_GAPS * TTT__DIRECTIONS };

static struct ttt__list carve_list(int capacity, struct ttt__arena *arena)
{
    /* A list is written one past its end, to save a branch. */
    return (struct ttt__list){ttt__carve(arena, (size_t)(capacity + 1) * sizeof(int32_t)), 0};
}

void ttt__map_carve(struct ttt__threat_map *map, const struct ttt__shape *shape,
                    struct ttt__arena *arena)
{
    int spaces = shape->lines.space_count, plies = ttt__min(spaces, TTT__MOST_PLIES);
    int first = ttt__min(spaces, TTT__FIRST_LISTED);
    /* On a small board the empty spaces run out, which lowers the mean that a move touches. */
    int touched = ttt__min(MOST_TOUCHED, spaces - (plies + 1) / 2);

    *map = (struct ttt__threat_map){.shape = shape};
    map->position = ttt__position_carve(shape, arena);
    map->cells[TTT_X] = ttt__carve(arena, 2 * (size_t)spaces * sizeof(struct ttt__cell));
    map->cells[TTT_O] = arena->base != NULL ? map->cells[TTT_X] + spaces : NULL;
    map->is_candidate = ttt__carve(arena, (size_t)spaces);
    map->most_candidates = ttt__min(spaces, first + plies * touched);
    map->candidates = carve_list(map->most_candidates, arena);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        map->fours[mark] = carve_list(first + (plies + 1) / 2 * touched, arena);
    map->changes = ttt__carve(arena, (size_t)(2 * plies * touched) * sizeof(struct ttt__change));
}

/* A change to one pattern, which wraps if it is a loss. */
struct touch {
    int32_t space;
    uint8_t direction, change;
};

/* What a move does to the mover's patterns, and to the opponent's. */
struct effect {
    struct touch gains[MOST_TOUCHED + 1], losses[MOST_TOUCHED + 1];
    int gain_count, loss_count;
};

/* Both sides' changes add up in one word: the mover's in the low byte, the loss above this. */
enum { LOSS_SHIFT = 24 };

/* Fills in the change to all the lines below each of a run's, for a mark about to be played. */
static inline void sum_lines(const struct ttt__threat_map *map, int space, int direction,
                             struct ttt__run run, const struct ttt__room *room,
                             uint32_t *restrict below)
{
    const struct ttt__shape *shape = map->shape;
    const uint8_t *marks = map->position->marks;
    int mover = map->position->turn, k = shape->lines.k;
    int stride = shape->lines.stride[direction], span = k * stride;
    const uint8_t *ours = ttt__counters(shape, map->position, mover);
    const uint8_t *theirs = ttt__counters(shape, map->position, ttt__opponent(mover));

    uint32_t sum = below[0] = 0;
    int dropped = room->before[direction] >= k ? marks[run.start - stride] : TTT_EMPTY;
    for (int line = 0, start = run.start; line < run.count; line++, start += stride) {
        int own = ttt__counter(shape, ours, run.first + line);
        int opposed = ttt__counter(shape, theirs, run.first + line);
        uint32_t gain = map->gain_by_count[own] & (uint32_t)ttt__mask_if(opposed == 0);
        uint32_t loss = map->pattern_by_count[opposed] & (uint32_t)ttt__mask_if(own == 0);
        /* A line that drops a mark and takes in its like has the gaps of the previous one. */
        bool has_own_gaps = (dropped & marks[start + span - stride]) == 0;
        sum += (gain | loss << LOSS_SHIFT) & (uint32_t)ttt__mask_if(has_own_gaps);
        below[line + 1] = sum;
        dropped = marks[start];
    }
    /* The move itself can give the first or the last line the gaps of its neighbour. */
    if (TTT__UNLIKELY(room->before[direction] >= k && marks[space - span] == mover &&
                      ttt__counter(shape, theirs, run.first) == 0))
        below[0] -= (uint8_t)-map->pattern_by_count[ttt__counter(shape, ours, run.first) + 1];
    int last = run.first + run.count - 1;
    if (TTT__UNLIKELY(room->after[direction] >= k && marks[space + span] == mover &&
                      ttt__counter(shape, theirs, last) == 0))
        below[run.count] += (uint8_t)-map->pattern_by_count[ttt__counter(shape, ours, last) + 1];
}

/* Random gaps would defeat the branch predictor, so a touch is written and only then counted. */
static inline void touch(struct effect *restrict effect, int *gains, int *losses,
                         const uint8_t *marks, int space, int direction, uint32_t change)
{
    change &= (uint32_t)ttt__mask_if(marks[space] == TTT_EMPTY);
    uint8_t gain = (uint8_t)change, loss = (uint8_t)(0 - (change >> LOSS_SHIFT));
    effect->gains[*gains] = (struct touch){space, (uint8_t)direction, gain};
    effect->losses[*losses] = (struct touch){space, (uint8_t)direction, loss};
    *gains += gain != 0;
    *losses += loss != 0;
}

static void find_effect(const struct ttt__threat_map *map, int space,
                        struct effect *restrict effect)
{
    const struct ttt__lines *lines = &map->shape->lines;
    const uint8_t *marks = map->position->marks;
    struct ttt__room room = ttt__room_around(lines, space);
    struct ttt__run runs[TTT__DIRECTIONS];
    ttt__lines_through(lines, space, runs);

    int gains = 0, losses = 0, k = lines->k;
    for (int direction = 0; direction < TTT__DIRECTIONS; direction++) {
        struct ttt__run run = runs[direction];
        if (run.count < 1)
            continue;
        uint32_t below[TTT_MAX_SIDE + 1];
        sum_lines(map, space, direction, run, &room, below);
        /* Every line holds the move, so a space before it lacks only later lines, and one after
         * it only earlier lines. */
        int stride = lines->stride[direction], line = 1;
        for (int at = run.start; at != space; at += stride, line += line < run.count)
            touch(effect, &gains, &losses, marks, at, direction, below[line] - below[0]);
        line = run.count - 1;
        for (int at = run.start + (line + k - 1) * stride; at != space;
             at -= stride, line -= line > 0)
            touch(effect, &gains, &losses, marks, at, direction, below[run.count] - below[line]);
    }
    effect->gain_count = gains;
    effect->loss_count = losses;
}

/* Only gains can make a space worth listing. */
static inline void apply(struct ttt__threat_map *map, int mark, const struct touch *touches,
                         int count, bool gains)
{
    struct ttt__cell *cells = map->cells[mark];
    struct ttt__change *change = map->changes + map->change_count;
    struct ttt__list fours = map->fours[mark], candidates = map->candidates;
    uint8_t *is_candidate = map->is_candidate;
    int offset = (int)(cells - map->cells[TTT_X]), value = map->value[mark];
    for (const struct touch *touch = touches; touch < touches + count; touch++) {
        int space = touch->space;
        *change++ = (struct ttt__change){offset + space, cells[space]};
        value += ttt__cell_add(&cells[space], map->pattern_values, touch->direction, touch->change);
        if (gains) {
            fours.spaces[fours.count] = candidates.spaces[candidates.count] = space;
            fours.count += cells[space].sum.threat >= TTT__FOUR;
            candidates.count += !is_candidate[space];
            is_candidate[space] = true;
        }
    }
    map->change_count += count;
    map->value[mark] = value;
    map->fours[mark].count = fours.count;
    map->candidates.count = candidates.count;
}

/* Inlined into a search, its arrays would be on the stack once for each ply. */
TTT__NOINLINE void ttt__map_play(struct ttt__threat_map *map, int space, struct ttt__undo *undo)
{
    undo->space = space;
    undo->candidate_count = map->candidates.count;
    undo->change_count = map->change_count;
    undo->hash = map->hash;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        undo->cells[mark] = map->cells[mark][space];
        undo->value[mark] = map->value[mark];
        undo->four_count[mark] = map->fours[mark].count;
        map->value[mark] -= undo->cells[mark].sum.value;
        map->cells[mark][space] = (struct ttt__cell){0};
    }

    int mover = map->position->turn;
    struct effect effect;
    find_effect(map, space, &effect);
    apply(map, mover, effect.gains, effect.gain_count, true);
    apply(map, ttt__opponent(mover), effect.losses, effect.loss_count, false);
    map->hash = ttt__map_hash_after(map, space);
    ttt__play(map->shape, map->position, space);
}

void ttt__map_take_back(struct ttt__threat_map *map, const struct ttt__undo *undo)
{
    ttt__position_take_back(map->shape, map->position, undo->space);
    struct ttt__cell *cells = map->cells[TTT_X];
    const struct ttt__change *end = map->changes + map->change_count;
    /* One move changes a cell once at most, so the order does not matter. */
    for (const struct ttt__change *change = map->changes + undo->change_count; change < end;
         change++)
        cells[change->index] = change->before;
    map->change_count = undo->change_count;
    while (map->candidates.count > undo->candidate_count)
        map->is_candidate[map->candidates.spaces[--map->candidates.count]] = false;
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        map->cells[mark][undo->space] = undo->cells[mark];
        map->value[mark] = undo->value[mark];
        map->fours[mark].count = undo->four_count[mark];
    }
    map->hash = undo->hash;
}
