/* The one file that starts threads. */

/* The C library reserves this name for exactly this use. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(*-reserved-identifier,cert-dcl*) */
#endif

#include "base/threads.h"

#include <string.h>

/* An engine needs up to 128 KiB, which is all that some C libraries give a thread unasked. */
enum { THREAD_STACK_BYTES = 1 << 20 };

#if !defined(TTT__WITH_THREADS)
bool ttt__thread_start(struct ttt__thread *thread)
{
    (void)thread;
    return false;
}

void ttt__thread_join(struct ttt__thread *thread)
{
    (void)thread;
}

static void yield_processor(void)
{
}
#elif defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static DWORD WINAPI run_thread(void *argument)
{
    const struct ttt__thread *thread = argument;
    thread->run(thread->argument);
    return 0;
}

bool ttt__thread_start(struct ttt__thread *thread)
{
    HANDLE handle = CreateThread(NULL, THREAD_STACK_BYTES, run_thread, thread,
                                 STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    memcpy(thread->handle, &handle, sizeof handle);
    return handle != NULL;
}

void ttt__thread_join(struct ttt__thread *thread)
{
    HANDLE handle;
    memcpy(&handle, thread->handle, sizeof handle);
    WaitForSingleObject(handle, INFINITE);
    CloseHandle(handle);
}

static void yield_processor(void)
{
    SwitchToThread();
}
#else
#include <pthread.h>
#include <sched.h>
#include <signal.h>

/*
 * Before 2.34, glibc keeps these in libpthread. Weak references let a program link without it, and
 * such a program runs on one thread.
 */
#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
#pragma weak pthread_attr_setstacksize
#pragma weak pthread_create
#pragma weak pthread_join
#pragma weak pthread_sigmask
#define PTHREADS_ARE_LINKED (pthread_create != NULL)
#else
#define PTHREADS_ARE_LINKED true
#endif

_Static_assert(sizeof(pthread_t) <= sizeof((struct ttt__thread){0}.handle), "the handle must fit");

static void *run_thread(void *argument)
{
    const struct ttt__thread *thread = argument;
    thread->run(thread->argument);
    return NULL;
}

bool ttt__thread_start(struct ttt__thread *thread)
{
    pthread_attr_t attributes;
    if (!PTHREADS_ARE_LINKED || pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);

    /* A new thread inherits this mask, so the program's signals still go to its own threads. */
    sigset_t all_signals, callers_mask;
    sigfillset(&all_signals);
    pthread_sigmask(SIG_SETMASK, &all_signals, &callers_mask);
    pthread_t handle;
    bool has_started = pthread_create(&handle, &attributes, run_thread, thread) == 0;
    pthread_sigmask(SIG_SETMASK, &callers_mask, NULL);
    pthread_attr_destroy(&attributes);
    if (has_started)
        memcpy(thread->handle, &handle, sizeof handle);
    return has_started;
}

void ttt__thread_join(struct ttt__thread *thread)
{
    pthread_t handle;
    memcpy(&handle, thread->handle, sizeof handle);
    pthread_join(handle, NULL);
}

static void yield_processor(void)
{
    sched_yield();
}
#endif

void ttt__wait_for_lock(struct ttt__lock *lock)
{
    /* With more threads than cores the holder may be asleep, and then spinning only delays it. */
    enum { SPINS_BEFORE_YIELDING = 1024 };
    for (unsigned spins = 1; TTT__LOAD(&lock->is_held, relaxed) || !ttt__try_lock(lock); spins++)
        if (spins % SPINS_BEFORE_YIELDING == 0)
            yield_processor();
}
