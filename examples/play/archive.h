/* What --save writes: an SGF or a .psq if the file's extension says so, or else a ttt1 save. */
#ifndef PLAY_SAVE_FORMAT_H
#define PLAY_SAVE_FORMAT_H

#include <ttt/ttt.h>

/* Refuses a format that cannot hold the game. If it holds only part, says how to load the rest. */
void check_save_format(const char *path, const ttt_game *game);

/* Gives the whole file's text for free(), or NULL if memory ran out. */
char *format_save(const char *path, const ttt_game *game);

#endif
