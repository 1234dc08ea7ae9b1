/* What the writers of boards, saves and records share. None of them may allocate. */
#ifndef TTT_LIB_WRITE_GAME_H
#define TTT_LIB_WRITE_GAME_H

#include "game/handle.h"
#include "text/writer.h"
#include <ttt/text.h>

/* Writes the board in TTT_STYLE_COMPACT. */
void ttt__draw_compact(struct ttt__writer *out, const ttt_game *game);

/* Says whether the game began otherwise than on the empty board, with its first side to move. */
static inline bool ttt__was_set(const ttt_game *game)
{
    return game->set_count > 0 || ttt__starting_turn(game) != game->shape.rules.first_turn;
}

/* One entry of ttt_history(). */
static inline int ttt__history_at(const ttt_game *game, int move)
{
    return game->moves[game->set_count + move];
}

/* Gives the board before the history's first move. `marks` has room for every space. */
static inline void ttt__get_set_board(const ttt_game *game, uint8_t *marks)
{
    ttt_get_board(game, marks, ttt_space_count(game));
    for (int move = ttt_history(game, NULL, 0); move-- > 0;)
        marks[ttt__history_at(game, move)] = TTT_EMPTY;
}

#endif
