/*
 * Threads, atomic numbers and locks. On a target without them the numbers are plain ones and a lock
 * does nothing, so the code that uses them is the same everywhere.
 */
#ifndef TTT_LIB_THREADS_H
#define TTT_LIB_THREADS_H

#include "base/common.h"

#if (defined(_WIN32) || defined(__unix__) || defined(__APPLE__)) && !defined(__wasm__) &&          \
    !defined(__STDC_NO_ATOMICS__)
#include <stdatomic.h>
/* Atomics that are not the processor's own would need a library beside libc. */
#if ATOMIC_LLONG_LOCK_FREE == 2
#define TTT__WITH_THREADS
#endif
#endif

/* An `order` is relaxed, acquire or release. TTT__ADD gives the sum. */
#ifdef TTT__WITH_THREADS
enum { TTT__HAS_THREADS = 1 };
#define TTT__ATOMIC(type) _Atomic(type)
#define TTT__LOAD(object, order) atomic_load_explicit(object, memory_order_##order)
#define TTT__STORE(object, value, order) atomic_store_explicit(object, value, memory_order_##order)
#define TTT__ADD(object, amount)                                                                   \
    (atomic_fetch_add_explicit(object, amount, memory_order_relaxed) + (amount))
#else
enum { TTT__HAS_THREADS = 0 };
#define TTT__ATOMIC(type) type
#define TTT__LOAD(object, order) (*(object))
#define TTT__STORE(object, value, order) ((void)(*(object) = (value)))
#define TTT__ADD(object, amount) (*(object) += (amount))
#endif

/* A spin lock in one byte, for work that takes nanoseconds. All zeros is open. */
struct ttt__lock {
    TTT__ATOMIC(uint8_t) is_held;
};

static inline bool ttt__try_lock(struct ttt__lock *lock)
{
#ifdef TTT__WITH_THREADS
    return atomic_exchange_explicit(&lock->is_held, 1, memory_order_acquire) == 0;
#else
    (void)lock;
    return true;
#endif
}

void ttt__wait_for_lock(struct ttt__lock *lock);

static inline void ttt__lock(struct ttt__lock *lock)
{
    if (TTT__UNLIKELY(!ttt__try_lock(lock)))
        ttt__wait_for_lock(lock);
}

static inline void ttt__unlock(struct ttt__lock *lock)
{
    TTT__STORE(&lock->is_held, 0, release);
}

/* It must stay in place from its start until it has been joined. */
struct ttt__thread {
    void (*run)(void *argument);
    void *argument;
    uint64_t handle[2]; /* the bytes of the platform's own */
};

/* Says whether the thread has started. If so, it must be joined. */
bool ttt__thread_start(struct ttt__thread *thread);
void ttt__thread_join(struct ttt__thread *thread);

#endif
