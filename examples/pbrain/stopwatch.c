#define _POSIX_C_SOURCE 200809L
#include "stopwatch.h"

#include <time.h>

int64_t stopwatch_now(void)
{
#ifdef _WIN32
    /* On Windows alone, clock() counts elapsed time and not the processor's. */
    return (int64_t)clock() * 1000 / CLOCKS_PER_SEC;
#else
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
#endif
}
