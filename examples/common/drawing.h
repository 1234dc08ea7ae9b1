/* Draws a board without lines, labelled for its notation. A cube's layers stand side by side. */
#ifndef EXAMPLES_DRAWING_H
#define EXAMPLES_DRAWING_H

#include "names.h"

struct drawing {
    struct view view;
    /* Prints what a space shows, flush right in `width` characters. */
    void (*print_space)(const void *user, int space, int width);
    const void *user;
    int space_width;  /* the most characters that a space needs */
    int least_indent; /* for the row labels */
    /* The room. A board that needs more is cut to the part around `focus`, less one line. */
    int width, height, focus;
    int layers_width; /* after which a cube's layers go on below */
};

/* Says whether all of the board fitted. */
bool draw_board(const struct drawing *drawing);

#endif
