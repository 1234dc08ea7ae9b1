/* A game and who plays it. Every change of the position goes through here, and is saved. */
#ifndef PLAY_MATCH_H
#define PLAY_MATCH_H

#include "archive.h"
#include "options.h"
#include "screen.h"

struct match {
    const struct options *options;
    ttt_game *game;
    ttt_player *players[TTT_O + 1]; /* by mark; NULL for a person */
    ttt_player *adviser;
    struct scene scene;
    int *moves; /* those played, and then those that were undone */
    int move_count;
    struct archive archive;
    bool is_unsaved; /* the last write failed */
};

/* Says what the file that it starts from says of its game. */
struct match start_match(const struct options *options);
void end_match(struct match *match);

/* The move must be legal. */
void make_move(struct match *match, int space);

/* Each goes to the nearest position where a person is to move, and says whether it could. */
bool undo_turn(struct match *match);
bool redo_turn(struct match *match);

/* Goes back to the empty board. The saved game stays until the next move. */
void start_again(struct match *match);

/* Saves the game to a new file, which takes the place of --save's, and tells how that went. */
void save_as(struct match *match, const char *path);

#endif
