/*
 * The command line that ttt-play and ttt-solve share. A program walks through it like this:
 *
 *     struct flags flags = flags_start("ttt-solve", argc, argv);
 *     while (flags_next(&flags)) {
 *         if (flag_is(&flags, "--ms"))
 *             ms = flag_number(&flags, 1, INT64_MAX);
 *         else if (!flag_shape(&flags, &shape) && !flag_about(&flags, usage))
 *             flag_unknown(&flags);
 *     }
 *     ttt_game *game = shape_new_game(flags.program, &shape);
 *
 * A value follows its flag as `--ms 50` or as `--ms=50`. Whatever is wrong ends the program with
 * one line on standard error and EXIT_USAGE.
 */
#ifndef EXAMPLES_FLAGS_H
#define EXAMPLES_FLAGS_H

#include <stdbool.h>
#include <stdint.h>
#include <ttt/ttt.h>

enum { EXIT_USAGE = 2 };

/* The lines of a --help text for the flags that flag_shape() takes. */
#define SHAPE_USAGE                                                                                \
    "  --size N       an N x N board (default 3, at most 1024)\n"                                  \
    "  --rows N       the board's height\n"                                                        \
    "  --cols N       the board's width\n"                                                         \
    "  --k N          how many in a row win (default: the shorter side)\n"                         \
    "  --o-starts     O moves first\n"

struct flags {
    const char *program;
    const char *current; /* the argument that flags_next() moved to */
    char **rest, **end;
};

/* What the shape flags said. It starts as all zeros, which stand for flags not given. */
struct shape_flags {
    int rows, cols, k;
    int rules;
};

/* Prints "program: message" on standard error, with any control character as '?'. */
void complain(const char *program, const char *format, ...);

/* Complains, and exits with EXIT_USAGE. */
_Noreturn void refuse(const char *program, const char *format, ...);

struct flags flags_start(const char *program, int argc, char **argv);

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

/* Takes --size, --rows, --cols, --k or --o-starts, and says whether the argument was one. */
bool flag_shape(struct flags *flags, struct shape_flags *shape);

/* Answers --help or --version and exits. For any other argument it returns false. */
bool flag_about(const struct flags *flags, const char *usage);

_Noreturn void flag_unknown(const struct flags *flags);

/* Starts a game of the shape that the flags give. */
ttt_game *shape_new_game(const char *program, const struct shape_flags *shape);

#endif
