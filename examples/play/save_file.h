/* Writes a save so that an interruption leaves the old file or the new one, and never half. */
#ifndef PLAY_SAVE_FILE_H
#define PLAY_SAVE_FILE_H

#include <ttt/ttt.h>

/* Gives NULL, or the reason for a failure. */
const char *write_save_file(const char *path, const ttt_game *game);

#endif
