#include "search/threat_changes.h"

int ttt__pattern_of_line(const struct ttt__threat_map *map, int slot, struct ttt__line line,
                         bool has_previous, int mark)
{
    const struct ttt__shape *shape = map->shape;
    const uint8_t *marks = map->position->marks;
    int pattern = map->pattern_by_count[ttt__factors(shape, map->position, slot, mark)];
    if (pattern == 0 || ttt__factors(shape, map->position, slot, ttt__opponent(mark)) != 0)
        return 0;
    bool has_gaps_of_previous = has_previous && marks[line.start - line.stride] == mark &&
                                marks[line.start + (shape->lines.k - 1) * line.stride] == mark;
    return !has_gaps_of_previous && ttt__line_counts(shape, marks, line, mark) ? pattern : 0;
}

/* Random gaps would defeat the branch predictor, so a change is written and only then counted. */
static inline int add_change(struct ttt__pattern_changes *restrict changes, int count,
                             const uint8_t *marks, int space, int direction, uint32_t amount)
{
    uint8_t kept = (uint8_t)(amount & ttt__mask_if(marks[space] == TTT_EMPTY));
    changes->list[count] = (struct ttt__pattern_change){space, (uint8_t)direction, kept};
    return count + (kept != 0);
}

/* The plain way, for any rules: each line near the move is read before it and after it. */

/* Widens a run by the line to either hand, which a mark lies beside and may stop from counting. */
static struct ttt__run with_neighbours(const struct ttt__lines *lines, struct ttt__run run,
                                       const struct ttt__room *room, int direction)
{
    int before = room->before[direction] >= lines->k, after = room->after[direction] >= lines->k;
    return (struct ttt__run){run.first - before, run.count + before + after,
                             run.start - before * lines->stride[direction]};
}

/* Keeps each line's pattern before a move, and after it turns that into the amount of change. */
static void read_run(const struct ttt__threat_map *map, struct ttt__run run, int stride,
                     bool has_previous, int mark, bool is_after, uint8_t *amounts)
{
    struct ttt__line line = {run.start, stride};
    for (int i = 0; i < run.count; i++, line.start += stride) {
        int pattern = ttt__pattern_of_line(map, run.first + i, line, has_previous || i > 0, mark);
        amounts[i] = (uint8_t)(is_after ? pattern - amounts[i] : pattern);
    }
}

/* A space gets the amounts of the k lines that start on it or just before it. */
static void spread_over_gaps(const struct ttt__threat_map *map, struct ttt__run run, int direction,
                             const uint8_t *amounts, struct ttt__pattern_changes *changes)
{
    int k = map->shape->lines.k, stride = map->shape->lines.stride[direction],
        count = changes->count;
    uint32_t amount = 0;
    for (int i = 0; i < run.count + k - 1; i++) {
        amount += i < run.count ? amounts[i] : 0U;
        amount -= i >= k ? amounts[i - k] : 0U;
        count = add_change(changes, count, map->position->marks, run.start + i * stride, direction,
                           amount);
    }
    changes->count = count;
}

static void play_and_compare(struct ttt__threat_map *map, int space,
                             struct ttt__pattern_changes *ours, struct ttt__pattern_changes *theirs)
{
    const struct ttt__lines *lines = &map->shape->lines;
    struct ttt__room room;
    struct ttt__run runs[TTT__MOST_DIRECTIONS];
    ttt__room_around(lines, space, &room);
    int directions = ttt__lines_through(lines, space, runs), mover = map->position->turn;
    /* For each side, the runs one after another. A flat board's are far longer than a cube's. */
    uint8_t amounts[2][TTT__FLAT_DIRECTIONS * TTT_MAX_SIDE];
    const int sides[2] = {mover, ttt__opponent(mover)};
    struct ttt__pattern_changes *const changes[2] = {ours, theirs};
    ours->count = theirs->count = 0;

    for (int direction = 0, used = 0; direction < directions; used += runs[direction++].count) {
        if (runs[direction].count < 1)
            continue;
        runs[direction] = with_neighbours(lines, runs[direction], &room, direction);
        for (int i = 0; i < 2; i++)
            read_run(map, runs[direction], lines->stride[direction],
                     room.before[direction] > lines->k, sides[i], false, amounts[i] + used);
    }
    ttt__play(map->shape, map->position, space);
    for (int direction = 0, used = 0; direction < directions; used += runs[direction++].count) {
        for (int i = 0; i < 2 && runs[direction].count > 0; i++) {
            read_run(map, runs[direction], lines->stride[direction],
                     room.before[direction] > lines->k, sides[i], true, amounts[i] + used);
            spread_over_gaps(map, runs[direction], direction, amounts[i] + used, changes[i]);
        }
    }
}

/* The fast way, for a flat board on which every line counts. It reads each line once. */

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

static void find_changes_ahead(const struct ttt__threat_map *map, int space,
                               struct ttt__pattern_changes *restrict ours,
                               struct ttt__pattern_changes *restrict theirs)
{
    const struct ttt__lines *lines = &map->shape->lines;
    const uint8_t *marks = map->position->marks;
    struct ttt__room room;
    struct ttt__run runs[TTT__FLAT_DIRECTIONS];
    ttt__room_around(lines, space, &room);
    ttt__flat_lines_through(lines, space, runs);

    int gains = 0, losses = 0, k = lines->k;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        struct ttt__run run = runs[direction];
        if (run.count < 1)
            continue;
        uint32_t below[TTT_MAX_SIDE + 1];
        sum_lines(map, space, direction, run, &room, below);
        /* Every line holds the move, so a space before it lacks only later lines, and one after
         * it only earlier lines. */
        int stride = lines->stride[direction], line = 1;
        for (int at = run.start; at != space; at += stride, line += line < run.count) {
            uint32_t both = below[line] - below[0];
            gains = add_change(ours, gains, marks, at, direction, both);
            losses = add_change(theirs, losses, marks, at, direction, 0 - (both >> LOSS_SHIFT));
        }
        line = run.count - 1;
        for (int at = run.start + (line + k - 1) * stride; at != space;
             at -= stride, line -= line > 0) {
            uint32_t both = below[run.count] - below[line];
            gains = add_change(ours, gains, marks, at, direction, both);
            losses = add_change(theirs, losses, marks, at, direction, 0 - (both >> LOSS_SHIFT));
        }
    }
    ours->count = gains;
    theirs->count = losses;
}

void ttt__play_and_find_changes(struct ttt__threat_map *map, int space,
                                struct ttt__pattern_changes *ours,
                                struct ttt__pattern_changes *theirs)
{
    if (!map->has_fast_changes) {
        play_and_compare(map, space, ours, theirs);
        return;
    }
    find_changes_ahead(map, space, ours, theirs);
    ttt__play(map->shape, map->position, space);
}
