/* Reads a file that a person has named. "-" is standard input. */
#ifndef EXAMPLES_WHOLE_FILE_H
#define EXAMPLES_WHOLE_FILE_H

#include <stddef.h>

/* One byte more than the library takes, so that it refuses a longer file, even an endless one. */
enum { MOST_FILE_BYTES = (32 << 20) + 1 };

/* Gives the bytes for free(). A failure ends the program with its reason and EXIT_USAGE. */
char *read_whole_file(const char *path, size_t *length);

/* What a message calls the file. */
const char *name_of_file(const char *path);

#endif
