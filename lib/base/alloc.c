#include "base/memory.h"

#include <stdlib.h>

void *ttt__allocate(size_t bytes)
{
    return malloc(bytes);
}

void ttt__release(void *memory)
{
    free(memory);
}
