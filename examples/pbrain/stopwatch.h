/* Elapsed time, which C11 alone cannot measure. */
#ifndef PBRAIN_STOPWATCH_H
#define PBRAIN_STOPWATCH_H

#include <stdint.h>

/* Milliseconds from an arbitrary start, on a clock that is never set back. */
int64_t stopwatch_now(void);

#endif
