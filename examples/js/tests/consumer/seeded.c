/* Prints the seeded games of trial.js, as the native library plays them. */
#include <inttypes.h>
#include <stdio.h>
#include <ttt/ttt.h>

static int print_game(int rules, int kind)
{
    ttt_game *game = NULL;
    ttt_player *player = NULL;
    ttt_game_new_mnk(7, 7, 5, rules, &game);
    ttt_player_new(kind, UINT64_C(0xFEDCBA9876543210), &player);
    int status = ttt_player_set(player, TTT_OPTION_NODES, 500);
    while (status >= 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
        status = ttt_play_turn(game, player);

    char save[256];
    uint64_t key;
    if (ttt_save(game, save, sizeof save) > 0 && ttt_hash(game, TTT_SYMMETRY_CANONICAL, &key) >= 0)
        printf("%s %" PRIu64 "\n", save, key);
    ttt_player_free(player);
    ttt_game_free(game);
    return status;
}

int main(void)
{
    static const int rule_sets[] = {0, TTT_RULE_GRAVITY, TTT_RULE_RENJU};
    for (size_t i = 0; i < sizeof rule_sets / sizeof *rule_sets; i++)
        for (int kind = TTT_PLAYER_RANDOM; kind <= TTT_PLAYER_MCTS; kind++)
            if (print_game(rule_sets[i], kind) < 0)
                return 1;
    return 0;
}
