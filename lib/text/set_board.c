/* Sets a board that was read, or says why no game reaches it. */
#include "text/board_text.h"

int ttt__set_or_explain(ttt_game *game, const uint8_t *marks, struct ttt__writer *why)
{
    enum ttt__reach reach = ttt__game_set_board(game, marks);
    if (reach == TTT__REACHABLE)
        return TTT_OK;

    int counts[TTT_O + 1] = {0};
    for (int space = 0; space < ttt_space_count(game); space++)
        counts[marks[space]]++;
    bool line_wins = ttt__holds(&game->shape, TTT__BOTH_SIDES, TTT__LINE_WINS);
    ttt__write(why, "no game reaches this board: ");
    if (reach == TTT__WRONG_COUNTS)
        ttt__write(why, "it has %d X and %d O, and the sides take turns with %s first",
                   counts[TTT_X], counts[TTT_O], game->shape.rules.first_turn == TTT_X ? "X" : "O");
    else if (reach == TTT__FLOATING_MARK)
        ttt__write(why, "a mark floats above an empty space");
    else if (reach == TTT__BOTH_WON)
        ttt__write(why, "both sides have a line");
    else if (reach == TTT__PLAYED_ON)
        ttt__write(why, "the %s moved after the game was won", line_wins ? "loser" : "winner");
    else
        ttt__write(why, "the %s's lines share no space, so no one move made them all",
                   line_wins ? "winner" : "loser");
    return TTT_ERR_UNREACHABLE;
}
