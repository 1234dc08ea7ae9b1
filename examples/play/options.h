/* What ttt-play's command line asks for. */
#ifndef PLAY_OPTIONS_H
#define PLAY_OPTIONS_H

#include "../common/effort.h"
#include "../common/setup.h"

/* Beside the library's TTT_PLAYER_ kinds. */
enum { HUMAN = -1 };

struct options {
    struct setup setup;
    struct effort effort;
    int kinds[TTT_O + 1]; /* who plays each mark */
    int skill;
    int level; /* 0 if not given */
    uint64_t seed;
    int64_t milliseconds;
    bool indexed, stays;
    const char *load, *save, *book; /* paths, or NULL */
};

/* Exits on --help, --version and a bad flag. */
struct options read_options(int argc, char **argv);

const char *kind_name(int kind);

#endif
