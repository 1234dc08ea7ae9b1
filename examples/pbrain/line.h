/* A manager's lines, and the words and numbers in them. */
#ifndef PBRAIN_LINE_H
#define PBRAIN_LINE_H

#include "input.h"

#include <stdbool.h>
#include <stdint.h>

enum { LONGEST_LINE = 255 };

/* Reads the next line that is not blank, in upper case. Either of CR and LF ends a line. */
bool read_line(struct input *in, char line[static LONGEST_LINE + 1]);

/* Says whether a line of this command has been taken in, and is still to be read. */
bool is_line_waiting(const struct input *in, const char *command);

/* Gives what follows `word`, or NULL if the text starts with another word. */
const char *after_word(const char *text, const char *word);

/* Reads exactly `count` numbers. Huge ones are cut to what sums can hold. */
bool read_numbers(const char *text, char separator, int64_t *numbers, int count);

#endif
