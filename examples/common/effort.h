/* The flags that say how much a search may use, and the memory that both programs give theirs. */
#ifndef EXAMPLES_EFFORT_H
#define EXAMPLES_EFFORT_H

#include "flags.h"
#include <ttt/ttt.h>

/* The lines of a --help text for the flags that flag_effort() takes. */
#define EFFORT_USAGE                                                                               \
    "  --nodes N      stop a search after N positions; unlike a time, this gives\n"                \
    "                 the same result on every run\n"                                              \
    "  --threads N    search on N threads (default 1, at most 256); with more, the\n"              \
    "                 result may vary\n"

/* It starts as all zeros, which stand for flags not given. */
struct effort {
    int64_t nodes;
    int threads;
};

/* Takes one of those flags, and says whether the argument was one. */
bool flag_effort(struct flags *flags, struct effort *effort);

/* Each sets the flags' options, and lets the engine remember. A refusal ends the program. */
void set_player_effort(ttt_player *player, struct effort effort);
void set_solver_effort(ttt_solver *solver, struct effort effort);

#endif
