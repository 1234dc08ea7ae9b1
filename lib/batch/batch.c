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

/* Gives the batch, or NULL if the arena only measures. */
static ttt_batch *lay_out_batch(const ttt_game *start, int count, struct ttt__arena *arena)
{
    ttt_batch *batch = ttt__carve(arena, sizeof *batch), parts = {.count = count};
    parts.start = ttt__game_clone_into(start, arena);
    if (!ttt__holds(&start->shape, TTT__BOTH_SIDES, TTT__NO_FOULS))
        parts.last_moves = ttt__carve(arena, (uint64_t)count * sizeof *parts.last_moves);
    parts.positions = ttt__positions_carve(&start->shape, count, arena);
    if (batch != NULL)
        *batch = parts;
    return batch;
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
    lay_out_batch(start, count, &arena);
    void *memory = ttt__arena_allocate(&arena);
    if (memory == NULL)
        return TTT_ERR_MEMORY;
    ttt_batch *batch = lay_out_batch(start, count, &arena);
    batch->allocation = memory;
    for (int i = 0; i < count; i++)
        ttt__position_copy(&start->shape, ttt__position_at(batch->positions, i), start->position);
    *out = batch;
    return TTT_OK;
}

void ttt_batch_free(ttt_batch *batch)
{
    if (batch != NULL)
        ttt__release(batch->allocation);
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
