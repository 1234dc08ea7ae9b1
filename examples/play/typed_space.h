/* How a person names a space at the prompt. A reader that gives a status has printed the reason. */
#ifndef PLAY_TYPED_SPACE_H
#define PLAY_TYPED_SPACE_H

#include "screen.h"

/* Gives any space of the board, or a status. */
int read_typed_space(const struct scene *scene, const char *text);

/* Gives a space that may be marked now, or a status. */
int read_typed_move(const struct scene *scene, const char *text);

/* "a space such as A1", or "a column from 1 to 7". */
struct phrase what_to_type(const struct scene *scene);

/* Prints the first lines of the help, and gives the name that they took as an example. */
struct name explain_typed_spaces(const struct scene *scene);

#endif
