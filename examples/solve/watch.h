/* Watches the solver at work: shows its progress on a terminal, and stops it on Ctrl-C. */
#ifndef SOLVE_WATCH_H
#define SOLVE_WATCH_H

#include <stdbool.h>
#include <time.h>
#include <ttt/ttt.h>

struct watch {
    bool is_on_terminal;
    clock_t started, shown;
    int width; /* of the progress line that is on show */
};

/* The watch must stay in place while the solver works. */
void start_watch(struct watch *watch, ttt_solver *solver);

/* Wipes the progress line, and says whether the work was interrupted. */
bool end_watch(const struct watch *watch);

#endif
