/* Sets a board that was read, or says in words why no game reaches it. */
#ifndef TTT_LIB_SET_H
#define TTT_LIB_SET_H

#include "text/writer.h"
#include <ttt/game.h>

/* Gives TTT_OK or TTT_ERR_UNREACHABLE. */
int ttt__set_or_explain(ttt_game *game, const uint8_t *marks, struct ttt__writer *why);

#endif
