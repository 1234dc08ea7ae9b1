/* Makes batches, steps them, and reads and sets their games. */
#include "batch/handle.h"
#include "batch/observation.h"
#include <limits.h>

enum { NO_SPACE = -1 };

/* Points a copy of the start's handle at one position, as if that board had been set. */
static const ttt_game *viewing(ttt_game *view, struct ttt__position *position)
{
    view->position = position;
    view->set_count = position->mark_count;
    return view;
}

int ttt_batch_new(const ttt_game *start, int count, ttt_batch **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || start == NULL || count < 0)
        return TTT_ERR_ARGUMENT;
    if (start->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;
    if (count > INT_MAX / start->shape.lines.space_count)
        return TTT_ERR_SIZE;

    struct ttt__arena arena = {0};
    ttt__game_clone_into(start, &arena);
    bool has_fouls = !ttt__holds(&start->shape, TTT__BOTH_SIDES, TTT__NO_FOULS);
    size_t last_move_bytes = has_fouls ? ttt__aligned((size_t)count * sizeof(int32_t)) : 0;
    uint64_t bytes = sizeof(ttt_batch) + TTT__ALIGNMENT_SLACK + arena.used + last_move_bytes +
                     (uint64_t)count * (uint64_t)start->shape.position_bytes;
    ttt_batch *batch = bytes <= PTRDIFF_MAX ? ttt__allocate((size_t)bytes) : NULL;
    if (batch == NULL)
        return TTT_ERR_MEMORY;

    arena = ttt__arena_over(batch + 1, (size_t)bytes - sizeof *batch);
    batch->start = ttt__game_clone_into(start, &arena);
    batch->last_moves = has_fouls ? ttt__carve(&arena, last_move_bytes) : NULL;
    batch->positions = ttt__carve(&arena, ttt__arena_left(&arena));
    batch->count = count;
    for (int i = 0; i < count; i++)
        ttt__position_copy(&start->shape, ttt__batch_position(batch, i), start->position);
    *out = batch;
    return TTT_OK;
}

void ttt_batch_free(ttt_batch *batch)
{
    ttt__release(batch);
}

static TTT__ALWAYS_INLINE int step_all(ttt_batch *batch, enum ttt__path path, const int *spaces,
                                       int *results)
{
    const struct ttt__shape *shape = &batch->start->shape;
    int refused = 0;
    for (int i = 0; i < batch->count; i++) {
        struct ttt__position *position = ttt__batch_position(batch, i);
        int space = spaces[i],
            status = ttt__move_status(shape, path, position, space, position->turn);
        if (status == TTT_OK) {
            results[i] = ttt__play_on(shape, path, position, space);
            if (path == TTT__PATH_BY_RULES && batch->last_moves != NULL)
                batch->last_moves[i] = space;
        } else {
            results[i] = space == NO_SPACE ? position->outcome : status;
            refused += space != NO_SPACE;
        }
    }
    return refused;
}

int ttt_batch_step(ttt_batch *batch, const int *spaces, int *results, int count)
{
    if (batch == NULL || !ttt__is_buffer(spaces, count) || !ttt__is_buffer(results, count))
        return TTT_ERR_ARGUMENT;
    if (count != batch->count)
        return TTT_ERR_SIZE;
    enum ttt__path path = batch->start->shape.move_path;
    if (path == TTT__PATH_ONE_VECTOR)
        return step_all(batch, TTT__PATH_ONE_VECTOR, spaces, results);
    if (path == TTT__PATH_TINY_RUNS)
        return step_all(batch, TTT__PATH_TINY_RUNS, spaces, results);
    return step_all(batch, path, spaces, results);
}

int ttt_batch_choose(const ttt_batch *batch, ttt_player *player, int *spaces, int count)
{
    if (batch == NULL || player == NULL || !ttt__is_buffer(spaces, count))
        return TTT_ERR_ARGUMENT;
    if (count != batch->count)
        return TTT_ERR_SIZE;

    ttt_game view = *batch->start;
    for (int i = 0; i < count; i++) {
        int space = ttt_player_choose(player, viewing(&view, ttt__batch_position(batch, i)));
        if (space < 0 && space != TTT_ERR_GAME_OVER)
            return space;
        spaces[i] = ttt__max(space, NO_SPACE);
    }
    return TTT_OK;
}

int ttt_batch_boards(const ttt_batch *batch, uint8_t *marks, int capacity)
{
    if (batch == NULL || !ttt__is_buffer(marks, capacity))
        return TTT_ERR_ARGUMENT;
    int each = batch->start->shape.lines.space_count;
    for (int i = 0, done = 0; i < batch->count && done < capacity; i++, done += each)
        memcpy(marks + done, ttt__batch_position(batch, i)->marks,
               (size_t)ttt__min(each, capacity - done));
    return batch->count * each;
}

int ttt_batch_turns(const ttt_batch *batch, uint8_t *turns, int capacity)
{
    if (batch == NULL || !ttt__is_buffer(turns, capacity))
        return TTT_ERR_ARGUMENT;
    for (int i = 0; i < ttt__min(batch->count, capacity); i++)
        turns[i] = (uint8_t)ttt__side_to_move(ttt__batch_position(batch, i));
    return batch->count;
}

int ttt_batch_get(const ttt_batch *batch, int index, ttt_game *to)
{
    if (batch == NULL || index < 0 || index >= batch->count)
        return TTT_ERR_ARGUMENT;
    ttt_game view = *batch->start;
    int status = ttt_game_copy(to, viewing(&view, ttt__batch_position(batch, index)));
    if (status == TTT_OK && ttt__ended_by_foul(&to->shape, to->position))
        to->moves[--to->set_count] = batch->last_moves[index];
    return status;
}

int ttt_batch_set(ttt_batch *batch, int index, const ttt_game *from)
{
    if (batch == NULL || from == NULL || index < 0 || index >= batch->count)
        return TTT_ERR_ARGUMENT;
    if (!ttt__games_match(batch->start, from))
        return TTT_ERR_SIZE;
    ttt__position_copy(&from->shape, ttt__batch_position(batch, index), from->position);
    if (ttt__ended_by_foul(&from->shape, from->position))
        batch->last_moves[index] = from->moves[from->position->mark_count - 1];
    return TTT_OK;
}

int ttt_batch_observe(const ttt_batch *batch, uint8_t *planes, int capacity)
{
    if (batch == NULL || !ttt__is_buffer(planes, capacity))
        return TTT_ERR_ARGUMENT;
    const struct ttt__observer observer = ttt__observer_of(&batch->start->shape);
    if (batch->count > INT_MAX / observer.bytes)
        return TTT_ERR_SIZE;
    int total = batch->count * observer.bytes, room = ttt__min(total, capacity);
    for (int i = 0; room > 0; i++, room -= observer.bytes)
        ttt__observe(observer, ttt__batch_position(batch, i),
                     planes + (size_t)i * (size_t)observer.bytes, room);
    return total;
}

int ttt_batch_restart(ttt_batch *batch)
{
    if (batch == NULL)
        return TTT_ERR_ARGUMENT;
    int restarted = 0;
    for (int i = 0; i < batch->count; i++) {
        if (ttt__batch_position(batch, i)->outcome != TTT_IN_PROGRESS) {
            ttt__position_copy(&batch->start->shape, ttt__batch_position(batch, i),
                               batch->start->position);
            restarted++;
        }
    }
    return restarted;
}
