/* Writes a save so that an interruption leaves the old file or the new one, and never half. */
#ifndef EXAMPLES_SAVE_FILE_H
#define EXAMPLES_SAVE_FILE_H

#include <stdbool.h>
#include <stddef.h>

/* Gives NULL, or the reason for a failure. */
const char *write_save_file(const char *path, const char *text, size_t length);

/* Says whether two names lead to one file. `source` may be "-", for standard input. */
bool is_same_file(const char *source, const char *path);

bool file_exists(const char *path);

/* The same, but an empty file, as mktemp leaves one, is as good as none. */
bool file_has_contents(const char *path);

/* Reading a pipe or a device, unlike such a file, could wait for ever. */
bool is_regular_file(const char *path);

#endif
