/* The game that a program starts from: a file's, that of --moves, or an empty board. */
#ifndef EXAMPLES_GAME_FILE_H
#define EXAMPLES_GAME_FILE_H

#include "setup.h"

struct start {
    ttt_game *game; /* for ttt_game_free() */
    enum { FROM_NOTHING, FROM_SAVE, FROM_BOARD, FROM_RECORD, FROM_MOVES } source;
    int notation;
    int labels_notation; /* that of a typed board's own labels; `notation` if it has none */
};

/*
 * `path` is NULL for no file, and "-" for standard input. A board or a list of moves has the shape
 * that the flags give. A save or a record brings its own, which a flag that was given must agree
 * with. What cannot be read ends the program with the reason on standard error and EXIT_USAGE.
 */
struct start read_start(const char *path, const struct setup *setup);

#endif
