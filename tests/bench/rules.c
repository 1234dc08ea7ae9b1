/* What a move costs under each rule, against a plain move on a like board. */
#include "race.h"
#include <stdlib.h>

/* Random games, recorded ahead of the timing. */
struct replay {
    ttt_game *game;
    int *script; /* moves, with each game closed by its outcome, negated */
    int length, games;
};

static struct replay record_games(struct shape shape, int rules, int moves)
{
    struct replay replay = {.script = zeroed(moves + shape.rows * shape.cols + 1, sizeof(int))};
    ttt_player *random;
    require(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, rules, &replay.game) == TTT_OK,
            "a new game");
    require(ttt_player_new(TTT_PLAYER_RANDOM, 1, &random) == TTT_OK, "a new player");
    for (; replay.length < moves; replay.games++) {
        ttt_reset(replay.game);
        while (ttt_outcome(replay.game) == TTT_IN_PROGRESS)
            replay.script[replay.length++] = ttt_play_turn(replay.game, random);
        replay.script[replay.length++] = -ttt_outcome(replay.game);
    }
    ttt_player_free(random);
    return replay;
}

static double replay_games(void *argument)
{
    const struct replay *replay = argument;
    for (const int *move = replay->script; move < replay->script + replay->length; move++) {
        ttt_reset(replay->game);
        for (int mark = TTT_X; *move >= 0; mark ^= TTT_X ^ TTT_O)
            ttt_mark_space(replay->game, *move++, mark);
        require(ttt_outcome(replay->game) == -*move, "an outcome");
    }
    return replay->length - replay->games;
}

void time_rules(struct settings settings)
{
    static const struct {
        const char *name;
        int rules;
        struct shape shape, plain_shape;
    } races[] = {
        {"misere", TTT_RULE_MISERE, {3, 3, 3}, {3, 3, 3}},
        {"misere", TTT_RULE_MISERE, {15, 15, 5}, {15, 15, 5}},
        {"exactly k", TTT_RULE_EXACT, {6, 7, 4}, {6, 7, 4}},
        {"exactly k", TTT_RULE_EXACT, {15, 15, 5}, {15, 15, 5}},
        {"gravity", TTT_RULE_GRAVITY, {6, 7, 4}, {6, 7, 4}},
        {"renju", TTT_RULE_RENJU, {15, 15, 5}, {15, 15, 5}},
        {"caro", TTT_RULE_CARO, {15, 15, 5}, {15, 15, 5}},
        {"cube, against 8x8", TTT_RULE_CUBE, {16, 4, 4}, {8, 8, 4}},
    };
    print_heading("ns for a move", "with rule", "plain");
    for (size_t i = 0; i < sizeof races / sizeof *races; i++) {
        struct replay both[] = {record_games(races[i].shape, races[i].rules, settings.work),
                                record_games(races[i].plain_shape, 0, settings.work)};
        race(settings, races[i].name, races[i].shape, (struct runner){replay_games, &both[0]},
             (struct runner){replay_games, &both[1]});
        for (int j = 0; j < 2; j++) {
            free(both[j].script);
            ttt_game_free(both[j].game);
        }
    }
}
