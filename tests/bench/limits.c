/* What the largest shapes cost: the time that a budget comes to, and memory. */
#include "race.h"

#include <stdio.h>
#include <time.h>

enum { TIME_LIMIT = 30 };

/* Random moves, short of any that would end the game, until about `percent` of it is full. */
static ttt_game *filled_game(struct shape shape, int percent)
{
    ttt_game *game = game_of(shape);
    ttt_player *random;
    require(ttt_player_new(TTT_PLAYER_RANDOM, 1, &random) == TTT_OK, "a new player");
    for (int moves = ttt_space_count(game) / 100 * percent + 2; moves > 0; moves--)
        if (ttt_play_turn(game, random) >= 0 && ttt_outcome(game) != TTT_IN_PROGRESS)
            ttt_undo(game);
    ttt_player_free(random);
    return game;
}

static double milliseconds_to_choose(const ttt_game *game, int kind, int limit)
{
    ttt_player *player;
    require(ttt_player_new(kind, 1, &player) == TTT_OK, "a new player");
    ttt_player_set(player, TTT_OPTION_MILLISECONDS, limit);
    clock_t start = clock();
    require(ttt_player_choose(player, game) >= 0, "a choice");
    double milliseconds = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
    ttt_player_free(player);
    return milliseconds;
}

void time_budgets(struct settings settings)
{
    static const struct {
        struct shape shape;
        int percent;
    } boards[] = {{{15, 15, 5}, 0},        {{1024, 1024, 5}, 0},    {{1024, 1024, 40}, 95},
                  {{1024, 1024, 300}, 0},  {{1024, 1024, 300}, 95}, {{1024, 1024, 1024}, 0},
                  {{1024, 1024, 1024}, 95}};
    size_t count = settings.rounds > 1 ? sizeof boards / sizeof *boards : 2;
    printf("\n%-26s %10s %10s %7s %d %7s %d\n", "ms for a first choice", "BEST", "MCTS", "BEST in",
           TIME_LIMIT, "MCTS in", TIME_LIMIT);
    for (size_t i = 0; i < count; i++) {
        struct shape shape = boards[i].shape;
        ttt_game *game = filled_game(shape, boards[i].percent);
        printf("%4dx%-4d k%-5d %3d%% full ", shape.rows, shape.cols, shape.k, boards[i].percent);
        for (int limit = 0; limit <= TIME_LIMIT; limit += TIME_LIMIT)
            for (int kind = TTT_PLAYER_BEST; kind <= TTT_PLAYER_MCTS; kind++)
                printf(" %10.0f", milliseconds_to_choose(game, kind, limit));
        printf("\n");
        ttt_game_free(game);
    }
}

void show_memory(struct settings settings)
{
    static const struct shape shapes[] = {{3, 3, 3},       {7, 7, 5},         {15, 15, 5},
                                          {19, 19, 5},     {300, 300, 5},     {300, 300, 300},
                                          {1024, 1024, 5}, {1024, 1024, 129}, {1024, 1024, 1024}};
    (void)settings;
    printf("\n%-16s %12s %12s %12s\n", "least bytes", "game", "BEST", "MCTS");
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        struct shape shape = shapes[i];
        ttt_game *game = game_of(shape);
        printf("%4dx%-4d k%-5d %12d %12d %12d\n", shape.rows, shape.cols, shape.k,
               ttt_game_bytes(shape.rows, shape.cols, shape.k, 0),
               ttt_player_bytes(TTT_PLAYER_BEST, game), ttt_player_bytes(TTT_PLAYER_MCTS, game));
        ttt_game_free(game);
    }
}
