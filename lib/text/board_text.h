/* What boards, saves and records share: a game is written, or one that was read is made. */
#ifndef TTT_LIB_BOARD_TEXT_H
#define TTT_LIB_BOARD_TEXT_H

#include "game/handle.h"
#include "text/scan.h"
#include "text/writer.h"

void ttt__draw(struct ttt__writer *out, const struct ttt__lines *shape, const uint8_t *marks,
               int style);

/* Gives TTT_OK, or says in words why no game reaches the board and gives TTT_ERR_UNREACHABLE. */
int ttt__set_or_explain(ttt_game *game, const uint8_t *marks, struct ttt__writer *why);

/* As ttt_game_new_mnk(), with the reason for a failure. */
int ttt__new_or_explain(int rows, int cols, int k, int rules, ttt_game **out,
                        struct ttt__writer *why);

/* As ttt_mark_space(), with a reason that names the move. `space` may be why it has no space. */
int ttt__play_or_explain(ttt_game *game, int space, int mark, struct ttt__span name,
                         struct ttt__writer *why);

/* Says whether the game began from a board with marks on it. */
static inline bool ttt__was_set(const ttt_game *game)
{
    return game->set_count > 0;
}

/* One entry of ttt_history(), for writers, which may not allocate room for all of it. */
static inline int ttt__history_at(const ttt_game *game, int move)
{
    return game->moves[game->set_count + move];
}

#endif
