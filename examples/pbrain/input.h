/* A manager's bytes. They are buffered here, since stdio cannot say whether a read would wait. */
#ifndef PBRAIN_INPUT_H
#define PBRAIN_INPUT_H

#include <stdbool.h>
#include <stdio.h>

enum { INPUT_CAPACITY = 8192 };

struct input {
    FILE *file; /* nothing else may read from it; NULL in a preview */
    int next, end;
    unsigned char bytes[INPUT_CAPACITY];
};

/* Waits for the next byte, or gives EOF. */
int input_byte(struct input *input);

/* Takes in the bytes that have arrived, and does not wait for any. */
void input_catch_up(struct input *input);

/* Says whether it is certain that no command is waiting, and that the input has not ended. */
bool input_is_quiet(const struct input *input);

/* Gives an input of the bytes that were taken in and not yet read, and leaves them there. */
struct input input_preview(const struct input *input);

#endif
