/*
 * What --save writes. A file whose name ends in .sgf or .psq gets the whole record that was loaded,
 * with the moves played since, and any other gets a ttt1 save. The file that was loaded never gets
 * less than it held.
 */
#ifndef PLAY_ARCHIVE_H
#define PLAY_ARCHIVE_H

#include "../common/game_file.h"

struct archive {
    char *path; /* NULL if nothing is saved */
    int format;
    bool is_source; /* `path` is the file that was loaded */

    const char *source; /* that file's name, or NULL */
    int source_format;
    bool keeps_games;  /* that file had more than a save holds, so a new game must not replace it */
    bool has_prose;    /* that file is a board with words around it, which no format here keeps */
    bool has_new_move; /* one that the file did not have; until then it is not written over */
    ttt_record *record; /* made when it is first needed, if no file was loaded */

    /*
     * The line of the record that the game is on, which may go on past its last move. Move n of the
     * history marks spaces[n], and leads from nodes[n] to nodes[n + 1].
     */
    int *spaces, *nodes;
    int length;           /* of the line, in moves; -1 if the game is not in the record yet */
    int loaded_moves;     /* how many of the line's first moves the loaded file had */
    bool has_result;      /* the file gives this game one, which must stay that of its main line */
    int last_loaded_node; /* the end of that main line */
    int open_result_node; /* has an RE that gives no result, such as "?"; negative if none has */
    bool has_told_of_variation;
};

/* Takes over the start's record. `source` is the name that it was read from, or NULL. */
struct archive open_archive(const struct start *start, const char *source);
void close_archive(struct archive *archive);

/* Saves go to this file from now on. Gives NULL, or the reason why it cannot hold the game. */
const char *choose_save_file(struct archive *archive, const char *path, const ttt_game *game);

/* The game that is saved next is another one, from the empty board. */
void forget_line(struct archive *archive);

/* Gives NULL, or the reason for a failure. */
const char *save_game(struct archive *archive, const ttt_game *game);

#endif
