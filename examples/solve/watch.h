/* Watches a search at work: shows its progress on a terminal, and stops it on Ctrl-C. */
#ifndef SOLVE_WATCH_H
#define SOLVE_WATCH_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

struct watch {
    bool is_on_terminal;
    clock_t started, shown;
    int width; /* of the progress line that is on show */
};

/* From now on, Ctrl-C stops the work that is watched, and not the program. */
void catch_interruptions(void);

struct watch start_watch(void);

/* The progress hook, whose `user` is a watch. */
int show_progress(int64_t nodes, void *user);

/* Wipes the progress line, and says whether the work was interrupted. Later work goes on. */
bool end_watch(const struct watch *watch);

#endif
