/* Takes the place of the library's pthread_create() where gcov's counters are not atomic. */
#include <errno.h>
#include <pthread.h>

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is that of pthread_create(). */
int refuse_thread(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                  void *argument)
{
    (void)thread;
    (void)attributes;
    (void)run;
    (void)argument;
    return EAGAIN;
}
