/* Makes batches, and reads and sets their games. */
#include "batch/handle.h"

#include <limits.h>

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
    batch->positions.first = ttt__carve(&arena, ttt__arena_left(&arena));
    batch->positions.bytes_each = (size_t)start->shape.position_bytes;
    batch->count = count;
    for (int i = 0; i < count; i++)
        ttt__position_copy(&start->shape, ttt__position_at(batch->positions, i), start->position);
    *out = batch;
    return TTT_OK;
}

void ttt_batch_free(ttt_batch *batch)
{
    ttt__release(batch);
}

int ttt_batch_choose(const ttt_batch *batch, ttt_player *player, int *spaces, int count)
{
    if (batch == NULL || player == NULL || !ttt__is_buffer(spaces, count))
        return TTT_ERR_ARGUMENT;
    if (count != batch->count)
        return TTT_ERR_SIZE;

    ttt_game view = *batch->start;
    for (int i = 0; i < count; i++) {
        int space =
            ttt_player_choose(player, viewing(&view, ttt__position_at(batch->positions, i)));
        if (space < 0 && space != TTT_ERR_GAME_OVER)
            return space;
        spaces[i] = ttt__max(space, TTT__NO_SPACE);
    }
    return TTT_OK;
}

int ttt_batch_boards(const ttt_batch *batch, uint8_t *marks, int capacity)
{
    if (batch == NULL || !ttt__is_buffer(marks, capacity))
        return TTT_ERR_ARGUMENT;
    int each = batch->start->shape.lines.space_count;
    for (int i = 0, done = 0; i < batch->count && done < capacity; i++, done += each)
        memcpy(marks + done, ttt__position_at(batch->positions, i)->marks,
               (size_t)ttt__min(each, capacity - done));
    return batch->count * each;
}

int ttt_batch_turns(const ttt_batch *batch, uint8_t *turns, int capacity)
{
    if (batch == NULL || !ttt__is_buffer(turns, capacity))
        return TTT_ERR_ARGUMENT;
    for (int i = 0; i < ttt__min(batch->count, capacity); i++)
        turns[i] = (uint8_t)ttt__side_to_move(ttt__position_at(batch->positions, i));
    return batch->count;
}

int ttt_batch_get(const ttt_batch *batch, int index, ttt_game *to)
{
    if (batch == NULL || index < 0 || index >= batch->count)
        return TTT_ERR_ARGUMENT;
    ttt_game view = *batch->start;
    int status = ttt_game_copy(to, viewing(&view, ttt__position_at(batch->positions, index)));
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
    ttt__position_copy(&from->shape, ttt__position_at(batch->positions, index), from->position);
    if (ttt__ended_by_foul(&from->shape, from->position))
        batch->last_moves[index] = from->moves[from->position->mark_count - 1];
    return TTT_OK;
}
