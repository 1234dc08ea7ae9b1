/* An outside program, in what C99 and C++ share. It plays a game, and prints libttt's version. */
#include <stdio.h>
#include <ttt/ttt.h>

static int first_legal_space(const ttt_game *game, void *user)
{
    int space = -1;
    (void)user;
    ttt_legal_spaces(game, &space, 1);
    return space;
}

int main(void)
{
    ttt_game *game = NULL;
    ttt_player *naive = NULL, *best = NULL;
    int status = ttt_game_new(3, &game);
    if (status >= 0)
        status = ttt_player_new_custom(first_legal_space, NULL, 1, &naive);
    if (status >= 0)
        status = ttt_player_new(TTT_PLAYER_BEST, 1, &best);
    while (status >= 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
        status = ttt_play_turn(game, ttt_current_turn(game) == TTT_X ? best : naive);

    int winner = ttt_winner(game);
    ttt_player_free(best);
    ttt_player_free(naive);
    ttt_game_free(game);
    if (status < 0 || winner != TTT_X || ttt_version() != TTT_VERSION) {
        fprintf(stderr, "status %d, winner %d, version %d\n", status, winner, ttt_version());
        return 1;
    }
    puts(ttt_version_string());
    return 0;
}
