/*
 * The one way to the heap, and arenas, which carve arrays out of one block: the heap's or the
 * caller's.
 *
 * An arena without a block only measures, so the function that lays an object out also says how
 * many bytes it needs. A table's capacity must depend on a byte count alone, or a seed would give
 * other moves on another platform: so carve only types whose size is the same everywhere, and give
 * a struct that holds pointers a fixed allowance.
 */
#ifndef TTT_LIB_MEMORY_H
#define TTT_LIB_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* As malloc() and free(). Tests link a failing pair in their place. */
void *ttt__allocate(size_t bytes);
void ttt__release(void *memory);

enum {
    TTT__ALIGNMENT = 16,
    TTT__ALIGNMENT_SLACK = TTT__ALIGNMENT - 1 /* what aligning a block may cost */
};

struct ttt__arena {
    unsigned char *base; /* NULL: only measure */
    size_t size;
    size_t used;
};

static inline size_t ttt__aligned(size_t bytes)
{
    return (bytes + TTT__ALIGNMENT_SLACK) & ~(size_t)TTT__ALIGNMENT_SLACK;
}

/* The slack is always paid, so that the size does not depend on where the memory lies. */
static inline struct ttt__arena ttt__arena_over(void *memory, size_t bytes)
{
    size_t gap = (size_t)(0 - (uintptr_t)memory) & TTT__ALIGNMENT_SLACK;
    size_t size = (bytes - TTT__ALIGNMENT_SLACK) & ~(size_t)TTT__ALIGNMENT_SLACK;
    return (struct ttt__arena){(unsigned char *)memory + gap, size, 0};
}

/* Gives an arena that has measured a block of that size, to carve again. NULL if there is none. */
static inline void *ttt__arena_allocate(struct ttt__arena *arena)
{
    size_t bytes = arena->used + TTT__ALIGNMENT_SLACK;
    void *block = bytes <= PTRDIFF_MAX ? ttt__allocate(bytes) : NULL;
    if (block != NULL)
        *arena = ttt__arena_over(block, bytes);
    return block;
}

/* The caller has measured, so there is room. The bytes are not cleared. */
static inline void *ttt__carve(struct ttt__arena *arena, uint64_t bytes)
{
    void *start = arena->base != NULL ? arena->base + arena->used : NULL;
    /* A measure stops at the most that it can say, or on 32 bits it could wrap round. */
    uint64_t end = arena->used + bytes, most = SIZE_MAX - TTT__ALIGNMENT_SLACK;
    arena->used = ttt__aligned((size_t)(end < most ? end : most));
    return start;
}

static inline size_t ttt__arena_left(const struct ttt__arena *arena)
{
    return arena->size - arena->used;
}

/* For what an engine can do without. Gives NULL for no bytes, or for more than are left. */
static inline void *ttt__carve_if_room(struct ttt__arena *arena, size_t bytes)
{
    return bytes > 0 && bytes <= ttt__arena_left(arena) ? ttt__carve(arena, bytes) : NULL;
}

#endif
