/* What the system knows of the terminal, if there is one. */
#ifndef PLAY_TERMINAL_H
#define PLAY_TERMINAL_H

#include <stdbool.h>

struct terminal {
    bool is_watched; /* standard output is a terminal */
    bool echoes;     /* standard input is one too, so what is typed appears */
    bool has_colour;
    int width, height; /* in characters; a pipe counts as a large window */
};

/* Looks afresh, because a window can be resized. */
struct terminal look_at_terminal(void);

/* After standard input was read to its end, points it at the keyboard if a person is there. */
void return_to_keyboard(void);

#endif
