/*
 * A block of memory that a player or a solver keeps between calls. It is never cleared as a whole:
 * an engine clears what it uses as it goes, so untouched pages cost nothing.
 */
#ifndef TTT_LIB_WORKSPACE_H
#define TTT_LIB_WORKSPACE_H

#include "base/memory.h"
#include <stdbool.h>

/* What an engine asks for, on one shape. */
struct ttt__needs {
    size_t working_bytes; /* the least it can run in */
    uint64_t table_bytes; /* the most that is of use on top of that */
};

struct ttt__workspace {
    void *memory;
    size_t bytes;
    /* NULL for the caller's memory. Only a pointer leads to the heap, so such a program links
     * without one. 0 bytes frees the block. */
    bool (*resize)(struct ttt__workspace *workspace, size_t bytes);
};

static inline size_t ttt__workspace_least_bytes(struct ttt__needs needs)
{
    return ttt__aligned(needs.working_bytes) + TTT__ALIGNMENT_SLACK;
}

/* Starts empty and grows on demand, until ttt__release(workspace.memory). */
struct ttt__workspace ttt__workspace_on_heap(void);

/* The table bytes that a value of TTT_OPTION_MEMORY allows on the heap. */
uint64_t ttt__table_bytes_allowed(int64_t memory_option);

/*
 * Gives an arena of the working bytes, and of as many table bytes as `memory_option` and the heap
 * allow. The caller's memory is given whole. Returns TTT_OK or TTT_ERR_MEMORY.
 */
int ttt__workspace_open(struct ttt__workspace *workspace, struct ttt__needs needs,
                        int64_t memory_option, struct ttt__arena *arena);

#endif
