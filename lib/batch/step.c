/*
 * Steps and restarts every game of a batch. Which games end is as good as random, so the loops that
 * matter do not branch on it.
 */
#include "batch/handle.h"

enum { GAMES_IN_A_SWEEP = 256 };

/* Steps one game by any rules, and says whether its move was refused. */
static bool step_by_rules(ttt_batch *batch, int index, int space, int *result)
{
    const struct ttt__shape *shape = &batch->start->shape;
    struct ttt__position *position = ttt__position_at(batch->positions, index);
    int status = ttt__move_status(shape, shape->move_path, position, space, position->turn);
    if (status < 0) {
        *result = space == TTT__NO_SPACE ? position->outcome : status;
        return space != TTT__NO_SPACE;
    }
    *result = ttt__play(shape, position, space);
    if (batch->last_moves != NULL)
        batch->last_moves[index] = space;
    return false;
}

/* For rules under which the counters alone decide the outcome. */
static TTT__ALWAYS_INLINE int step_by_counters(ttt_batch *batch, enum ttt__path path,
                                               bool needs_support, const int *spaces, int *results)
{
    const struct ttt__shape shape = batch->start->shape;
    const struct ttt__positions positions = batch->positions;
    int space_count = shape.lines.space_count, refused = 0;
    for (int i = 0, count = batch->count; i < count; i++) {
        struct ttt__position *position = ttt__position_at(positions, i);
        int space = spaces[i], mark = position->turn;
        if (TTT__UNLIKELY((unsigned)space >= (unsigned)space_count ||
                          (position->outcome | position->marks[space]) != 0 ||
                          (needs_support && !ttt__is_supported(&shape, position->marks, space)))) {
            if (space == TTT__NO_SPACE)
                results[i] = position->outcome;
            else
                refused += step_by_rules(batch, i, space, &results[i]);
            continue;
        }
        int if_full = position->mark_count + 1 == space_count ? TTT_DRAW : TTT_IN_PROGRESS;
        int if_won = (int)ttt__mask_if(ttt__position_mark(&shape, path, position, space));
        results[i] = position->outcome = (uint8_t)((mark & if_won) | (if_full & ~if_won));
    }
    return refused;
}

int ttt_batch_step(ttt_batch *batch, const int *spaces, int *results, int count)
{
    if (batch == NULL || !ttt__is_buffer(spaces, count) || !ttt__is_buffer(results, count))
        return TTT_ERR_ARGUMENT;
    if (count != batch->count)
        return TTT_ERR_SIZE;

    const struct ttt__shape *shape = &batch->start->shape;
    if (shape->move_path == TTT__PATH_ONE_VECTOR)
        return step_by_counters(batch, TTT__PATH_ONE_VECTOR, false, spaces, results);
    if (shape->path == TTT__PATH_TINY_RUNS &&
        ttt__holds(shape, TTT__BOTH_SIDES, TTT__NO_MOVE_LOSES | TTT__EVERY_LINE_COUNTS))
        return step_by_counters(batch, TTT__PATH_TINY_RUNS, true, spaces, results);
    int refused = 0;
    for (int i = 0; i < count; i++)
        refused += step_by_rules(batch, i, spaces[i], &results[i]);
    return refused;
}

int ttt_batch_restart(ttt_batch *batch)
{
    if (batch == NULL)
        return TTT_ERR_ARGUMENT;
    const struct ttt__positions positions = batch->positions;
    int restarted = 0;
    for (int next = 0; next < batch->count;) {
        int finished[GAMES_IN_A_SWEEP] = {0}, count = 0;
        for (int end = next + ttt__min(GAMES_IN_A_SWEEP, batch->count - next); next < end; next++) {
            finished[count] = next;
            count += ttt__position_at(positions, next)->outcome != TTT_IN_PROGRESS;
        }
        for (int i = 0; i < count; i++)
            memcpy(ttt__position_at(positions, finished[i]), batch->start->position,
                   positions.bytes_each);
        restarted += count;
    }
    return restarted;
}
