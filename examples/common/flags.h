/*
 * The command line that the programs share. A program walks through it like this:
 *
 *     struct flags flags = flags_start(argc, argv);
 *     while (flags_next(&flags)) {
 *         if (flag_is(&flags, "--ms"))
 *             ms = flag_number(&flags, 1, INT64_MAX);
 *         else if (!flag_setup(&flags, &setup) && !flag_about(&flags, usage))
 *             flag_unknown(&flags);
 *     }
 *
 * A value follows its flag as `--ms 50` or as `--ms=50`. Whatever is wrong ends the program with
 * one line on standard error and EXIT_USAGE.
 */
#ifndef EXAMPLES_FLAGS_H
#define EXAMPLES_FLAGS_H

#include "complaint.h"

#include <stdbool.h>
#include <stdint.h>

struct flags {
    const char *current; /* the argument that flags_next() moved to */
    char **rest, **end;
};

struct flags flags_start(int argc, char **argv);

/* Moves to the next argument, if there is one. */
bool flags_next(struct flags *flags);

/* Says whether the argument is this flag, which takes a value. */
bool flag_is(const struct flags *flags, const char *name);

/* Says whether the argument is this flag, which takes no value. */
bool flag_is_switch(const struct flags *flags, const char *name);

/* Says whether the argument is no flag at all, but a file's name or "-". */
bool flag_is_operand(const struct flags *flags);

/* Each takes the flag's value. */
const char *flag_value(struct flags *flags);
uint64_t flag_number(struct flags *flags, uint64_t least, uint64_t most);

/* Takes a value that is one of `names`, and gives its index. */
int flag_choice(struct flags *flags, const char *const *names, int count);

/* Answers --help or --version and exits. For any other argument it returns false. */
bool flag_about(const struct flags *flags, const char *usage);

_Noreturn void flag_unknown(const struct flags *flags);

#endif
