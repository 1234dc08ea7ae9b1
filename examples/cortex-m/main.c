/*
 * Perfect 3x3 from static memory, in a program that has no heap. In place of a person at the
 * buttons it tries every reply, so it shows that the device cannot be beaten as either side.
 */
#include <stdio.h>
#include <ttt/ttt.h>

static unsigned char game_memory[TTT_GAME_BYTES_3X3];
static unsigned char player_memory[TTT_PLAYER_BYTES_3X3];

struct score {
    int won, drawn, lost;
};

/* Plays every game that can follow, and leaves the board as it was. Returns a status. */
static int play_all(ttt_game *game, ttt_player *device, int side, struct score *score)
{
    int turn = ttt_current_turn(game);
    if (turn == TTT_EMPTY) {
        int winner = ttt_winner(game);
        ++*(winner == side ? &score->won : winner == TTT_EMPTY ? &score->drawn : &score->lost);
        return TTT_OK;
    }

    int spaces[9], count = 1;
    if (turn == side)
        spaces[0] = ttt_player_choose(device, game);
    else
        count = ttt_legal_spaces(game, spaces, 9);
    for (int i = 0; i < count; i++) {
        int status = spaces[i] < 0 ? spaces[i] : ttt_mark_space(game, spaces[i], turn);
        if (status == TTT_OK)
            status = play_all(game, device, side, score);
        if (status < 0)
            return status;
        ttt_undo(game);
    }
    return TTT_OK;
}

int main(void)
{
    /* A real device would take its seed from a timer or from noise, so that games vary. */
    const uint64_t seed = 1;
    ttt_game *game;
    ttt_player *device;
    int status = ttt_game_init(game_memory, sizeof game_memory, 3, 3, 3, 0, &game);
    if (status == TTT_OK)
        status =
            ttt_player_init(player_memory, sizeof player_memory, TTT_PLAYER_BEST, seed, &device);

    int lost = 0;
    for (int side = TTT_X; side <= TTT_O && status == TTT_OK; side++) {
        struct score score = {0};
        status = play_all(game, device, side, &score);
        printf("As %c: %d won, %d drawn, %d lost\n", side == TTT_X ? 'X' : 'O', score.won,
               score.drawn, score.lost);
        lost += score.lost;
    }
    if (status < 0)
        puts(ttt_strerror(status));
    return status < 0 || lost > 0;
}
