/* Runs work on the stack that the manual asks for. The suite needs POSIX and threads. */
#ifndef TTT_TESTS_SMALL_STACK_H
#define TTT_TESTS_SMALL_STACK_H

#include "support.h"

#include <pthread.h>

enum { STACK_BYTES = 128 * 1024 };

/* `work` returns its argument. */
static inline void run_on_small_stack(void *(*work)(void *), void *argument)
{
    pthread_attr_t attributes;
    pthread_t thread;
    void *result;
    pthread_attr_init(&attributes);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, STACK_BYTES), 0);
    ck_assert_int_eq(pthread_create(&thread, &attributes, work, argument), 0);
    ck_assert_int_eq(pthread_join(thread, &result), 0);
    ck_assert_ptr_eq(result, argument);
    pthread_attr_destroy(&attributes);
}

#endif
