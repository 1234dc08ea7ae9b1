/* Plays the moves of a save or a record. */
#ifndef TTT_LIB_STORED_MOVE_H
#define TTT_LIB_STORED_MOVE_H

#include <ttt/game.h>

/* As ttt_mark_space(). After an error the game is fit only to be reset or freed. */
int ttt__play_stored_move(ttt_game *game, int space, int mark);

#endif
