/* How the programs fail: with one line on standard error, and an exit status. */
#ifndef EXAMPLES_COMPLAINT_H
#define EXAMPLES_COMPLAINT_H

#include <stddef.h>

enum { EXIT_USAGE = 2 };

/* Each program defines this. */
extern const char program_name[];

/* Prints "program: message" on standard error, with any control character as '?'. */
void complain(const char *format, ...);

/* From now on, each message goes to `listener` as well. */
void copy_complaints_to(void (*listener)(const char *message));

/* Complains, and exits with EXIT_USAGE. */
_Noreturn void refuse(const char *format, ...);

/* Gives back a result of the library. If that is an error, it complains and exits. */
int checked(int status);

/* Flushes standard output. If any of it was lost, it complains "cannot write `what`" and exits. */
void flush_output(const char *what);

/* Gives zeroed memory for free(), or complains and exits. */
void *allocate(int count, size_t size);

#endif
