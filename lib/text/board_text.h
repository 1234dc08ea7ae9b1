/* What boards and saves share: a board is written, or one that was read is set. */
#ifndef TTT_LIB_BOARD_TEXT_H
#define TTT_LIB_BOARD_TEXT_H

#include "game/handle.h"
#include "text/writer.h"

void ttt__draw(struct ttt__writer *out, const struct ttt__lines *shape, const uint8_t *marks,
               int style);

/* Gives TTT_OK, or says in words why no game reaches the board and gives TTT_ERR_UNREACHABLE. */
int ttt__set_or_explain(ttt_game *game, const uint8_t *marks, struct ttt__writer *why);

#endif
