/* Reads the file that --book names. */
#ifndef EXAMPLES_BOOK_FILE_H
#define EXAMPLES_BOOK_FILE_H

#include <ttt/ttt.h>

/*
 * Gives the record, for ttt_record_free(). `like` and `notation` are as for ttt_record_read(). What
 * cannot be read ends the program with the reason on standard error and EXIT_USAGE.
 */
ttt_record *read_book_file(const char *path, const ttt_game *like, int notation);

/* The same for a book that is to serve one game. It refuses a file that has no game of that kind.
 */
ttt_record *read_book_for(const char *path, const ttt_game *game, int notation);

#endif
