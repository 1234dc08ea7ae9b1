#include <stdio.h>
#include <ttt/ttt.h>

int main(void)
{
    ttt_game *game;
    ttt_player *best;
    if (ttt_game_new(3, &game) < 0 || ttt_player_new(TTT_PLAYER_BEST, 1, &best) < 0)
        return 1;

    ttt_mark_space(game, 4, TTT_X); /* the centre */
    ttt_mark_space(game, 1, TTT_O); /* an edge, which loses */
    while (ttt_current_turn(game) != TTT_EMPTY)
        if (ttt_play_turn(game, best) < 0)
            return 1;

    printf("%s wins\n", ttt_winner(game) == TTT_X ? "X" : "O");
    ttt_player_free(best);
    ttt_game_free(game);
    return fflush(stdout) != 0;
}
