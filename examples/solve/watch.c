#define _POSIX_C_SOURCE 200809L
#include "watch.h"

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

static volatile sig_atomic_t is_interrupted;

static void interrupt(int signal_number)
{
    is_interrupted = 1;
    /* Some systems forget a handler once it has run. */
    signal(signal_number, interrupt);
}

void catch_interruptions(void)
{
    signal(SIGINT, interrupt);
}

int show_progress(int64_t nodes, void *user)
{
    struct watch *watch = user;
    clock_t now = watch->is_on_terminal ? clock() : watch->shown;
    if (now - watch->shown >= CLOCKS_PER_SEC / 4) {
        watch->shown = now;
        watch->width = fprintf(stderr, "\r%" PRId64 " nodes in %.1f s; Ctrl-C stops", nodes,
                               (double)(now - watch->started) / CLOCKS_PER_SEC);
    }
    return is_interrupted;
}

struct watch start_watch(void)
{
    clock_t now = clock();
    return (struct watch){isatty(fileno(stderr)) != 0, now, now, 0};
}

bool end_watch(const struct watch *watch)
{
    bool was_interrupted = is_interrupted;
    if (was_interrupted)
        is_interrupted = 0;
    /* Two more columns hold the terminal's echo of Ctrl-C. */
    if (watch->is_on_terminal && (watch->width > 0 || was_interrupted))
        fprintf(stderr, "\r%*s\r", watch->width + 2, "");
    return was_interrupted;
}
