/*
 * Keeps the latest of a series of records that are too large for an entry of a table. The entry
 * holds the record's number, and finds it gone once newer ones have taken its place.
 */
#ifndef TTT_LIB_RING_H
#define TTT_LIB_RING_H

#include "base/memory.h"
#include "base/threads.h"

struct ttt__ring {
    uint64_t *words;
    uint64_t capacity; /* in records */
    uint64_t latest;
    int record_words;
    struct ttt__lock lock;
};

/* The number that no record has. */
enum { TTT__NO_RECORD = 0 };

/* Starts an empty ring on at most `bytes` of the arena. Records of no words give it no room. */
void ttt__ring_init(struct ttt__ring *ring, struct ttt__arena *arena, size_t bytes,
                    int record_words);

/* Copies a record into a ring that has some room, and gives its number. */
uint64_t ttt__ring_add(struct ttt__ring *ring, const uint64_t *record);

/* Copies a record out, if it is still there. */
bool ttt__ring_find(struct ttt__ring *ring, uint64_t number, uint64_t *record);

#endif
