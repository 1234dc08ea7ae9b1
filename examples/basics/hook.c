/* A player written as a hook. It reads the line products, and meets the random player. */
#include <stdio.h>
#include <ttt/ttt.h>

enum { SIDE = 7, K = 4, GAMES = 100 };

/* A line is worth more with each mark on it, as long as only one side has any there. */
static int worth_of_line(const ttt_game *game, int line)
{
    int own = ttt_line_factors(game, line, ttt_current_turn(game));
    int other = K - own - ttt_line_factors(game, line, TTT_EMPTY);
    if (own > 0 && other > 0)
        return 0;
    return own > 0 ? 4 << (4 * own) : 1 << (4 * other);
}

static int busiest_space(const ttt_game *game, void *user)
{
    int worth[SIDE * SIDE] = {0}, spaces[SIDE * SIDE];
    for (int line = 0; line < ttt_line_count(game); line++) {
        ttt_line_spaces(game, line, spaces, K);
        for (int i = 0; i < K; i++)
            worth[spaces[i]] += worth_of_line(game, line);
    }

    int count = ttt_legal_spaces(game, spaces, SIDE * SIDE), best = spaces[0];
    for (int i = 1; i < count; i++)
        if (worth[spaces[i]] > worth[best])
            best = spaces[i];
    ++*(int *)user;
    return best;
}

int main(void)
{
    ttt_game *game = NULL;
    ttt_player *x = NULL, *o = NULL;
    int moves = 0, wins = 0;
    int status = ttt_game_new_mnk(SIDE, SIDE, K, 0, &game);
    if (status >= 0)
        status = ttt_player_new(TTT_PLAYER_RANDOM, 1, &x);
    if (status >= 0)
        status = ttt_player_new_custom(busiest_space, &moves, 1, &o);

    for (int round = 0; round < GAMES && status >= 0; round++) {
        ttt_reset(game);
        while (status >= 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
            status = ttt_play_turn(game, ttt_current_turn(game) == TTT_X ? x : o);
        wins += ttt_winner(game) == TTT_O;
    }
    if (status >= 0)
        printf("The hook won %d of %d games, in %d moves.\n", wins, GAMES, moves);
    else
        fprintf(stderr, "hook: %s\n", ttt_strerror(status));

    ttt_player_free(o);
    ttt_player_free(x);
    ttt_game_free(game);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("hook: cannot write the result\n", stderr);
        return 1;
    }
    return status < 0;
}
