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
    const struct ttt__observer observer = ttt__observer_of(&batch->start->shape);
    if (batch->count > INT_MAX / observer.bytes)
        return TTT_ERR_SIZE;

    const struct ttt__positions positions = batch->positions;
    int total = batch->count * observer.bytes, room = ttt__min(total, capacity);
    int index = 0, done = 0;
    for (; room - done >= observer.bytes + TTT__VECTOR_BYTES; done += observer.bytes)
        ttt__observe(observer, ttt__position_at(positions, index++), planes + done);
    for (; done < room; done += observer.bytes)
        ttt__observe_plainly(observer.shape, ttt__position_at(positions, index++), planes + done,
                             room - done);
    return total;
}
