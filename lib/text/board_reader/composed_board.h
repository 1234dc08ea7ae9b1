/* Reads a typed board that may be a puzzle, as a record does. */
#ifndef TTT_LIB_COMPOSED_BOARD_H
#define TTT_LIB_COMPOSED_BOARD_H

#include <ttt/game.h>

/*
 * As ttt_parse_board(), but the position is composed if a caption names the side to move, or if the
 * second side has one mark more. In that second case the first side is to move.
 */
int ttt__parse_composed_board(ttt_game *game, const char *text, size_t length, char *why,
                              int capacity);

#endif
