/* The file formats of other programs. Each is read from the bytes as they came. */
#ifndef TTT_LIB_RECORDS_H
#define TTT_LIB_RECORDS_H

#include "text/draft.h"
#include "text/write_game.h"

bool ttt__is_psq(struct ttt__span text);
int ttt__read_psq(struct ttt__draft *draft, int k, int rules);
int ttt__write_psq(struct ttt__writer *out, const ttt_game *game);

bool ttt__is_sgf(struct ttt__span text);
int ttt__read_sgf(struct ttt__draft *draft, int k, int rules);
int ttt__write_sgf(struct ttt__writer *out, const ttt_game *game);

#endif
