/* The library's only way to the heap. Tests link a failing pair of functions in its place. */
#ifndef TTT_LIB_ALLOC_H
#define TTT_LIB_ALLOC_H

#include <stddef.h>

/* Gives memory that is not cleared, or NULL. */
void *ttt__allocate(size_t bytes);

/* NULL is harmless. */
void ttt__release(void *memory);

#endif
