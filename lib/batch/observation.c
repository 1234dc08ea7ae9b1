#include "batch/observation.h"

#include "batch/handle.h"
#include <limits.h>

void ttt__observe_plainly(const struct ttt__shape *shape, const struct ttt__position *position,
                          uint8_t *planes, int room)
{
    int count = shape->lines.space_count;
    for (int space = 0; space < ttt__min(count, room); space++)
        planes[space] = position->marks[space] == position->turn;
    for (int space = 0; space < ttt__min(count, room - count); space++)
        planes[count + space] = position->marks[space] == ttt__opponent(position->turn);
    for (int space = 0; space < ttt__min(count, room - 2 * count); space++)
        planes[2 * count + space] =
            position->outcome == TTT_IN_PROGRESS && ttt__is_legal(shape, position, space);
}

int ttt_batch_observe(const ttt_batch *batch, uint8_t *planes, int capacity)
{
    if (batch == NULL || !ttt__is_buffer(planes, capacity))
        return TTT_ERR_ARGUMENT;
    int each = ttt__observation_bytes(&batch->start->shape);
    if (batch->count > INT_MAX / each)
        return TTT_ERR_SIZE;

    /* In locals, the compiler can see that a store to a plane changes neither of these. */
    const struct ttt__shape shape = batch->start->shape;
    const struct ttt__positions positions = batch->positions;
    int total = batch->count * each, room = ttt__min(total, capacity);
    int index = 0, done = 0;
    for (; room - done >= each + TTT__VECTOR_BYTES; done += each)
        ttt__observe(&shape, ttt__position_at(positions, index++), planes + done);
    for (; done < room; done += each)
        ttt__observe_plainly(&batch->start->shape, ttt__position_at(positions, index++),
                             planes + done, room - done);
    return total;
}

int ttt_observe(const ttt_game *game, uint8_t *planes, int capacity)
{
    if (game == NULL || !ttt__is_buffer(planes, capacity))
        return TTT_ERR_ARGUMENT;
    ttt__observe_plainly(&game->shape, game->position, planes, capacity);
    return ttt__observation_bytes(&game->shape);
}
