/* Writes a position as a model sees it: the mover's marks, the other side's, and the legal spaces.
 */
#ifndef TTT_LIB_OBSERVATION_H
#define TTT_LIB_OBSERVATION_H

#include "rules/rules.h"

enum { TTT__PLANES = 3 };

/* What observing needs of a shape, worked out once for many positions. */
struct ttt__observer {
    const struct ttt__shape *shape;
    int space_count;
    int bytes;
    int support; /* an empty space is legal if the one this far on is marked, or off the board */
};

static inline struct ttt__observer ttt__observer_of(const struct ttt__shape *shape)
{
    int count = shape->lines.space_count;
    return (struct ttt__observer){shape, count, TTT__PLANES * count,
                                  count - 1 - ttt__unlocked_by(shape, count - 1)};
}

static inline void ttt__observe_plainly(const struct ttt__shape *shape,
                                        const struct ttt__position *position, uint8_t *planes,
                                        int room)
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

#if TTT__HAS_VECTORS
typedef int8_t ttt__bytes __attribute__((vector_size(TTT__VECTOR_BYTES)));

static inline ttt__bytes ttt__bytes_at(const uint8_t *marks)
{
    return (ttt__bytes)ttt__vector_at(marks);
}

static inline void ttt__put_bytes(uint8_t *to, ttt__bytes bytes)
{
    memcpy(to, &bytes, sizeof bytes);
}

/*
 * Each run reads past the marks into the counters, and writes past its end, which the next run
 * puts right. So it may spoil up to a vector of bytes after the observation.
 */
static TTT__ALWAYS_INLINE void ttt__observe_by_vectors(struct ttt__observer observer,
                                                       const struct ttt__position *position,
                                                       uint8_t *planes)
{
    const uint8_t *marks = position->marks;
    int count = observer.space_count, supported = count - observer.support;
    int8_t mover = (int8_t)position->turn, other = (int8_t)ttt__opponent(mover);
    int8_t goes_on = (int8_t)(position->outcome == TTT_IN_PROGRESS);
    for (int at = 0; at < count; at += TTT__VECTOR_BYTES)
        ttt__put_bytes(planes + at, (ttt__bytes_at(marks + at) == mover) & 1);
    planes += count;
    for (int at = 0; at < count; at += TTT__VECTOR_BYTES)
        ttt__put_bytes(planes + at, (ttt__bytes_at(marks + at) == other) & 1);
    planes += count;
    for (int at = 0; at < supported; at += TTT__VECTOR_BYTES)
        ttt__put_bytes(planes + at, (ttt__bytes_at(marks + at) == 0) &
                                        (ttt__bytes_at(marks + at + observer.support) != 0) &
                                        goes_on);
    for (int at = supported; at < count; at += TTT__VECTOR_BYTES)
        ttt__put_bytes(planes + at, (ttt__bytes_at(marks + at) == 0) & goes_on);
}
#endif

/* Writes as much of an observation as fits in `room` bytes, and may spoil the rest of them. */
static TTT__ALWAYS_INLINE void ttt__observe(struct ttt__observer observer,
                                            const struct ttt__position *position, uint8_t *planes,
                                            int room)
{
#if TTT__HAS_VECTORS
    if (TTT__LIKELY(room >= observer.bytes + TTT__VECTOR_BYTES)) {
        ttt__observe_by_vectors(observer, position, planes);
        return;
    }
#endif
    ttt__observe_plainly(observer.shape, position, planes, room);
}

#endif
