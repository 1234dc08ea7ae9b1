#include "whole_file.h"

#include "complaint.h"
#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Gives the bytes for free(), or NULL with errno set. */
static char *read_all(FILE *file, size_t *length)
{
    char *text = NULL;
    size_t capacity = 0;
    for (*length = 0; *length == capacity && capacity < MOST_FILE_BYTES;) {
        capacity = capacity < MOST_FILE_BYTES / 2 ? 2 * capacity + 4096 : MOST_FILE_BYTES;
        char *grown = realloc(text, capacity);
        if (grown != NULL) {
            text = grown;
            *length += fread(text + *length, 1, capacity - *length, file);
        }
        if (grown == NULL || ferror(file)) {
            free(text);
            return NULL;
        }
    }
    return text;
}

const char *name_of_file(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

char *read_whole_file(const char *path, size_t *length)
{
    bool is_input = strcmp(path, "-") == 0;
    FILE *file = is_input ? stdin : fopen(path, "rb");
    char *bytes = file != NULL ? read_all(file, length) : NULL;
    if (bytes == NULL)
        refuse("cannot read %s: %s", name_of_file(path), strerror(errno));
    if (!is_input)
        fclose(file);
    return bytes;
}
