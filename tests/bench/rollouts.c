/* Plays MCTS, with rollouts and its built-in budget, against the simple rules on big boards. */
#include "race.h"
#include <stdio.h>

static bool mcts_wins(struct shape shape, int number)
{
    ttt_game *game = game_of(shape);
    ttt_player *mcts = NULL, *rules = NULL;
    require(ttt_player_new(TTT_PLAYER_MCTS, (uint64_t)number, &mcts) == TTT_OK &&
                ttt_player_new(TTT_PLAYER_RULES, (uint64_t)number, &rules) == TTT_OK,
            "new players");
    int mark = TTT_X + number % 2;
    while (ttt_outcome(game) == TTT_IN_PROGRESS)
        require(ttt_play_turn(game, ttt_current_turn(game) == mark ? mcts : rules) >= 0, "a turn");
    bool has_won = ttt_winner(game) == mark;
    ttt_player_free(rules);
    ttt_player_free(mcts);
    ttt_game_free(game);
    return has_won;
}

void play_rollouts(struct settings settings)
{
    static const struct shape shapes[] = {{30, 30, 5}, {100, 100, 5}};
    int games = 2 * settings.rounds;
    printf("\nMCTS against RULES, taking turns to start\n");
    for (const struct shape *shape = shapes; shape < shapes + 2; shape++) {
        int wins = 0;
        for (int number = 0; number < games; number++)
            wins += mcts_wins(*shape, number);
        printf("%4dx%-4d k%d won %d of %d\n", shape->rows, shape->cols, shape->k, wins, games);
    }
}
