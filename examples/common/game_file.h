/* The game that a program starts from: a file's, that of --moves, or an empty board. */
#ifndef EXAMPLES_GAME_FILE_H
#define EXAMPLES_GAME_FILE_H

#include "setup.h"

/* Beside the library's TTT_FORMAT_ numbers, for an empty board. */
enum { NO_FORMAT = -1 };

struct start {
    ttt_game *game;
    int format;
    int notation;
    int labels_notation; /* that of a typed board's own labels; `notation` if it has none */

    ttt_record *record; /* all that the file held, or NULL without a file */
    int game_number;    /* of `game` in the record, from 1 */
    int root, node;     /* that game's root, and the end of its main line */
    bool assumes_k; /* neither an SGF nor a flag gave it, and the board is no usual one for five */
    bool has_prose; /* a typed board has words around it, which the record does not hold */
};

/*
 * `path` is NULL for no file, and "-" for standard input. A board or a list of moves has the shape
 * that the flags give. Any other file brings its own, which a flag that was given must agree with.
 * What cannot be read ends the program with the reason on standard error and EXIT_USAGE.
 */
struct start read_start(const char *path, const struct setup *setup);

/* Frees the game and the record. */
void end_start(struct start *start);

/* Says whether a format is another program's, which may leave the rules unsaid. */
bool is_sgf_or_psq(int format);

#endif
