/* Runs a program with its three streams on pipes. A suite lists program.c among its sources. */
#ifndef TTT_TESTS_PROGRAM_H
#define TTT_TESTS_PROGRAM_H

#include <stddef.h>
#include <sys/types.h>

struct program {
    int status;      /* the exit status, or 128 plus the signal that ended it */
    char *out, *err; /* all that it has written so far, as strings */
    pid_t pid;

    /* The rest is private. */
    int pipes[3];
    size_t out_length, err_length, out_awaited;
};

/*
 * Runs a program to its end. `variable` names the environment variable that holds its path, and
 * `arguments` are split at blanks.
 */
struct program run_program(const char *variable, const char *arguments, const char *input);

/* The same in steps, for a conversation: start, then send and await at will, then finish. */
struct program start_program(const char *variable, const char *arguments);

void send_to_program(struct program *program, const char *bytes, size_t length);

/* Waits for `text` on standard output, after whatever was last awaited. */
void await_output(struct program *program, const char *text);

/* Ends its input, reads the rest of its output, and waits for its status. */
void finish_program(struct program *program);

void free_program(struct program *program);

/* The last line of a text, with its line end. */
const char *last_line(const char *text);

#endif
