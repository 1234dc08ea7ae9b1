#include "base/workspace.h"

#include <ttt/base.h>

#define DEFAULT_TABLE_BYTES (UINT64_C(64) << 20)
/* The block is reserved whole, so a cap of "no bound" must still name an amount to ask for. */
#define MOST_TABLE_BYTES (UINT64_C(16) << 30)

static bool resize_on_heap(struct ttt__workspace *workspace, size_t bytes)
{
    ttt__release(workspace->memory);
    workspace->memory = bytes > 0 ? ttt__allocate(bytes) : NULL;
    workspace->bytes = workspace->memory != NULL ? bytes : 0;
    return workspace->memory != NULL;
}

struct ttt__workspace ttt__workspace_on_heap(void)
{
    return (struct ttt__workspace){.resize = resize_on_heap};
}

static uint64_t fewer_bytes(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

uint64_t ttt__table_bytes_allowed(int64_t memory_option)
{
    uint64_t cap = memory_option > 0 ? (uint64_t)memory_option : DEFAULT_TABLE_BYTES;
    return fewer_bytes(cap, fewer_bytes(MOST_TABLE_BYTES, SIZE_MAX / 2));
}

int ttt__workspace_open(struct ttt__workspace *workspace, struct ttt__needs needs,
                        int64_t memory_option, struct ttt__arena *arena)
{
    size_t least = ttt__workspace_least_bytes(needs);
    if (workspace->resize == NULL) {
        if (workspace->bytes < least)
            return TTT_ERR_MEMORY;
        *arena = ttt__arena_over(workspace->memory, workspace->bytes);
        return TTT_OK;
    }

    uint64_t tables = fewer_bytes(needs.table_bytes, ttt__table_bytes_allowed(memory_option));
    for (;; tables /= 2) {
        size_t bytes = least + (size_t)tables;
        /* A block is kept only at its exact size: a lowered cap must give memory back. */
        if (bytes == workspace->bytes || workspace->resize(workspace, bytes)) {
            *arena = ttt__arena_over(workspace->memory, bytes);
            return TTT_OK;
        }
        if (tables == 0)
            return TTT_ERR_MEMORY;
    }
}
