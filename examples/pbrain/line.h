/* A manager's lines, and the words and numbers in them. */
#ifndef PBRAIN_LINE_H
#define PBRAIN_LINE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LONGEST_LINE = 255 };

/* Reads the next line that is not blank, in upper case. Either of CR and LF ends a line. */
bool read_line(FILE *in, char line[static LONGEST_LINE + 1]);

/* Gives what follows `word`, or NULL if the text starts with another word. */
const char *after_word(const char *text, const char *word);

/* Reads exactly `count` numbers, split by commas. Huge ones are cut to what sums can hold. */
bool read_numbers(const char *text, int64_t *numbers, int count);

#endif
