#include "engine/ring.h"

#include <string.h>

static size_t bytes_of_record(const struct ttt__ring *ring)
{
    return (size_t)ring->record_words * sizeof *ring->words;
}

static uint64_t *place_of_record(const struct ttt__ring *ring, uint64_t number)
{
    return ring->words + (size_t)(number % ring->capacity) * (size_t)ring->record_words;
}

void ttt__ring_init(struct ttt__ring *ring, struct ttt__arena *arena, size_t bytes,
                    int record_words)
{
    *ring = (struct ttt__ring){.record_words = record_words};
    if (record_words > 0)
        ring->capacity = bytes / bytes_of_record(ring);
    ring->words = ttt__carve(arena, ring->capacity * bytes_of_record(ring));
}

uint64_t ttt__ring_add(struct ttt__ring *ring, const uint64_t *record)
{
    ttt__lock(&ring->lock);
    uint64_t number = ++ring->latest;
    memcpy(place_of_record(ring, number), record, bytes_of_record(ring));
    ttt__unlock(&ring->lock);
    return number;
}

bool ttt__ring_find(struct ttt__ring *ring, uint64_t number, uint64_t *record)
{
    ttt__lock(&ring->lock);
    bool is_kept = number != TTT__NO_RECORD && ring->latest - number < ring->capacity;
    if (is_kept)
        memcpy(record, place_of_record(ring, number), bytes_of_record(ring));
    ttt__unlock(&ring->lock);
    return is_kept;
}
