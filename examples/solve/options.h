/* What ttt-solve's command line asks for. */
#ifndef SOLVE_OPTIONS_H
#define SOLVE_OPTIONS_H

#include "../common/effort.h"
#include "../common/setup.h"

struct options {
    struct setup setup;
    struct effort effort;
    const char *path; /* or NULL */
    const char *book; /* or NULL */
    const char *sgf;  /* or NULL */
    int most_plies;   /* of --within, which also sets `analyzes` and `wants_plies`; or 0 */
    int best_count;   /* or 0 */
    bool has_both_sides;
    bool analyzes, reviews, wants_plies, wants_json;
    int64_t milliseconds, memory; /* as the solver takes them */
};

/* Exits on --help, --version and a bad flag. */
struct options read_options(int argc, char **argv);

#endif
