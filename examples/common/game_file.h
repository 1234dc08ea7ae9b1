/* Reads a game from a file that holds a save or a board. */
#ifndef EXAMPLES_GAME_FILE_H
#define EXAMPLES_GAME_FILE_H

#include "flags.h"

/*
 * A path of "-" is standard input. A board has the shape that the flags give. A save brings its
 * own, which a flag that was given must agree with. What cannot be read ends the program with the
 * reason on standard error and EXIT_USAGE.
 */
ttt_game *read_game_file(const char *program, const char *path, const struct shape_flags *shape);

#endif
