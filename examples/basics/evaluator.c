/* Plugs an evaluator into MCTS, where a trained model would go, and shows the visits. */
#include <stdio.h>
#include <ttt/ttt.h>

enum { SIDE = 7, K = 4, SIMULATIONS = 800 };

/* Likes spaces on open lines that already hold marks, and the side that has more such lines. */
static int evaluate(const ttt_game *game, float *priors, int count, float *value, void *user)
{
    (void)count;
    (void)user;
    int mover = ttt_current_turn(game), lead = 0, total = 1;
    for (int line = 0; line < ttt_line_count(game); line++) {
        int own = ttt_line_factors(game, line, mover), spaces[K];
        int other = ttt_line_factors(game, line, mover == TTT_X ? TTT_O : TTT_X);
        if (own > 0 && other > 0)
            continue;
        int weight = 1 << (2 * (own + other));
        ttt_line_spaces(game, line, spaces, K);
        for (int i = 0; i < K; i++)
            priors[spaces[i]] += (float)weight;
        lead += own > 0 ? weight : 0;
        lead -= other > 0 ? weight : 0;
        total += weight;
    }
    *value = (float)lead / (float)total;
    return 0;
}

int main(void)
{
    ttt_game *game = NULL;
    ttt_player *player = NULL;
    int result = ttt_game_new_mnk(SIDE, SIDE, K, 0, &game);
    if (result >= 0)
        result = ttt_player_new(TTT_PLAYER_MCTS, 1, &player);
    if (result >= 0) {
        ttt_player_set(player, TTT_OPTION_NODES, SIMULATIONS);
        ttt_player_set_evaluator(player, evaluate, NULL);
        result = ttt_player_choose(player, game);
    }

    if (result >= 0) {
        int visits[SIDE * SIDE], count = ttt_player_visits(player, visits, SIDE * SIDE);
        for (int space = 0; space < count; space++)
            printf("%4d%s", visits[space], space % SIDE == SIDE - 1 ? "\n" : "");
        printf("It chooses space %d.\n", result);
    } else {
        fprintf(stderr, "evaluator: %s\n", ttt_strerror(result));
    }
    ttt_player_free(player);
    ttt_game_free(game);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("evaluator: cannot write the result\n", stderr);
        return 1;
    }
    return result < 0;
}
