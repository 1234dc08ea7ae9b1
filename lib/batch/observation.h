/* Writes a position as a model sees it: the mover's marks, the other side's, and legal spaces. */
#ifndef TTT_LIB_OBSERVATION_H
#define TTT_LIB_OBSERVATION_H

#include "rules/rules.h"

static inline int ttt__observation_bytes(const struct ttt__shape *shape)
{
    return 3 * shape->lines.space_count;
}

/* Writes as much of an observation as fits in `room` bytes. */
void ttt__observe_plainly(const struct ttt__shape *shape, const struct ttt__position *position,
                          uint8_t *planes, int room);

#if TTT__HAS_VECTORS
/* What is the same for every vector of a position's spaces, in each byte. */
struct ttt__viewpoint {
    ttt__bytes mover;
    ttt__bytes goes_on;
};

/* Writes a vector of spaces to each plane. It may read past the marks, into the counters. */
static TTT__ALWAYS_INLINE void ttt__observe_vector(const struct ttt__shape *shape,
                                                   struct ttt__viewpoint view, const uint8_t *marks,
                                                   int at, uint8_t *planes)
{
    int count = shape->lines.space_count;
    ttt__bytes here = (ttt__bytes)ttt__vector_at(marks + at), is_empty = here == TTT_EMPTY;
    ttt__bytes is_own = here == view.mover, own = is_own & 1, other = ~(is_own | is_empty) & 1;
    ttt__bytes legal = is_empty & view.goes_on & ttt__are_supported(shape, marks, at);
    memcpy(planes + at, &own, sizeof own);
    memcpy(planes + at + count, &other, sizeof other);
    memcpy(planes + at + count + count, &legal, sizeof legal);
}
#endif

/*
 * Writes a whole observation, and may spoil the TTT__VECTOR_BYTES after it: on a board of less than
 * a vector each plane runs over, and the next puts that right.
 */
static TTT__ALWAYS_INLINE void ttt__observe(const struct ttt__shape *shape,
                                            const struct ttt__position *position, uint8_t *planes)
{
#if TTT__HAS_VECTORS
    const ttt__bytes zeros = {0};
    struct ttt__viewpoint view = {zeros + (int8_t)position->turn,
                                  zeros + (int8_t)(position->outcome == TTT_IN_PROGRESS)};
    int last = ttt__max(0, shape->lines.space_count - TTT__VECTOR_BYTES);
    for (int at = 0; at < last; at += TTT__VECTOR_BYTES)
        ttt__observe_vector(shape, view, position->marks, at, planes);
    ttt__observe_vector(shape, view, position->marks, last, planes);
#else
    ttt__observe_plainly(shape, position, planes, ttt__observation_bytes(shape));
#endif
}

#endif
