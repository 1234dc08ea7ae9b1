/* Small helpers and compiler hints that every part uses. */
#ifndef TTT_LIB_COMMON_H
#define TTT_LIB_COMMON_H

#include <stdbool.h>
#include <ttt/base.h>

/* An unoptimised build gains nothing by the hints, and copies would mislead a debugger or gcov. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define TTT__LIKELY(condition) __builtin_expect(!!(condition), 1)
#define TTT__UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define TTT__NOINLINE __attribute__((noinline))
#define TTT__ALWAYS_INLINE inline __attribute__((always_inline))
#define TTT__PREFETCH(address) __builtin_prefetch(address)
#define TTT__UNROLLED _Pragma("GCC unroll 8")
#else
#define TTT__LIKELY(condition) (condition)
#define TTT__UNLIKELY(condition) (condition)
#define TTT__NOINLINE
#define TTT__ALWAYS_INLINE inline
#define TTT__PREFETCH(address) ((void)(address))
#define TTT__UNROLLED
#endif

static inline int ttt__min(int a, int b)
{
    return a < b ? a : b;
}

static inline int ttt__max(int a, int b)
{
    return a > b ? a : b;
}

/* All ones or all zeros, to stand in for a branch that a processor could not predict. */
static inline uint64_t ttt__mask_if(bool condition)
{
    return 0 - (uint64_t)condition;
}

static inline int ttt__opponent(int mark)
{
    return mark ^ (TTT_X ^ TTT_O);
}

/* A caller's array or string, where NULL with capacity 0 asks only for the count. */
static inline bool ttt__is_buffer(const void *buffer, int capacity)
{
    return capacity == 0 || (capacity > 0 && buffer != NULL);
}

#endif
