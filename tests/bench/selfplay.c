/*
 * Measures the players by self-play. docs/strength.md gives the method and the figures.
 *
 *     levels   each level's score against the one below
 *     scores   the mean result in each tenth of the scale of scores
 *     ranks    how often the best of ttt_player_rank() is the move that is chosen
 *     reviews  how many won games get a turning point, and how many of those are right
 *     slips    how often level 10 lets the value of a game slip, when it plays from the start
 */
#include "selfplay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

enum { TENTHS = 10 };

ttt_player *player_at(const struct options *options, int kind, int level, int seed)
{
    ttt_player *player;
    must(ttt_player_new(kind, (uint64_t)options->seed << 32 | (uint64_t)seed, &player));
    must(ttt_player_set(player, TTT_OPTION_LEVEL, level));
    must(ttt_player_set(player, TTT_OPTION_NODES, options->nodes));
    return player;
}

ttt_game *opening(const struct options *options, int number)
{
    const struct setup *setup = options->setup;
    ttt_game *game;
    uint64_t seed = (uint64_t)options->seed << 32 | (uint64_t)number;
    must(ttt_game_new_mnk(setup->rows, setup->cols, setup->k, setup->rules, &game));
    play_opening(game, setup, seed);
    return game;
}

static double points_for(int mark, const ttt_game *game)
{
    return ttt_winner(game) == TTT_EMPTY ? 0.5 : ttt_winner(game) == mark;
}

/* Each opening is played twice, with the sides swapped. */
static void play_match(const struct options *options, int level)
{
    struct tally tally = {0};
    for (int number = 0; number < options->games; number++) {
        ttt_game *game = opening(options, number / 2);
        ttt_player *upper = player_at(options, TTT_PLAYER_BEST, level, 2 * number);
        ttt_player *lower = player_at(options, TTT_PLAYER_BEST, level - 1, 2 * number + 1);
        int uppers_mark = TTT_X + number % 2;
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            must(ttt_play_turn(game, ttt_current_turn(game) == uppers_mark ? upper : lower));
        add_result(&tally, points_for(uppers_mark, game));
        ttt_player_free(lower);
        ttt_player_free(upper);
        ttt_game_free(game);
    }
    printf("level %2d against %d: ", level, level - 1);
    print_tally(&tally);
}

static void measure_levels(const struct options *options)
{
    for (int level = 2; level <= 10; level++)
        if (options->level == 0 || options->level == level)
            play_match(options, level);
}

struct tenth {
    int positions;
    double scores, results;
};

/* Proved positions are left out: they fit by themselves, and would flatter the estimates. */
static void add_game(const struct options *options, int number, struct tenth tenths[TENTHS])
{
    ttt_game *game = opening(options, number);
    ttt_player *player =
        player_at(options, options->is_mcts ? TTT_PLAYER_MCTS : TTT_PLAYER_BEST, 10, number);
    int scores[MOST_SPACES], movers[MOST_SPACES + 1], count = 0;
    while ((movers[count] = ttt_current_turn(game)) != TTT_EMPTY) {
        must(ttt_play_turn(game, player));
        scores[count] = (int)ttt_player_info(player, TTT_INFO_SCORE);
        count += ttt_player_info(player, TTT_INFO_VALUE) == TTT_VALUE_UNKNOWN;
    }
    for (int i = 0; i < count; i++) {
        struct tenth *tenth = &tenths[scores[i] / 100];
        tenth->positions++;
        tenth->scores += scores[i];
        tenth->results += 1000 * points_for(movers[i], game);
    }
    ttt_player_free(player);
    ttt_game_free(game);
}

static void measure_scores(const struct options *options)
{
    struct tenth tenths[TENTHS] = {{0}};
    for (int number = 0; number < options->games; number++)
        add_game(options, number, tenths);
    puts("from  positions  mean score  mean result  error");
    for (const struct tenth *it = tenths; it < tenths + TENTHS; it++)
        if (it->positions > 0)
            printf("%4d %10d %11.0f %12.0f %+6.0f\n", (int)(it - tenths) * 100, it->positions,
                   it->scores / it->positions, it->results / it->positions,
                   (it->results - it->scores) / it->positions);
}

int main(int argc, char **argv)
{
    struct options options = {.games = 100, .seed = 1};
    const struct flag flags[] = {{"--games=", &options.games}, {"--seed=", &options.seed},
                                 {"--nodes=", &options.nodes}, {"--level=", &options.level},
                                 {"--mcts", &options.is_mcts}, {NULL, NULL}};
    options.setup = argc > 2 ? setup_named(argv[2]) : NULL;
    bool is_valid = options.setup != NULL && read_flags(argc - 3, argv + 3, flags);

    if (is_valid && strcmp(argv[1], "levels") == 0)
        measure_levels(&options);
    else if (is_valid && strcmp(argv[1], "scores") == 0)
        measure_scores(&options);
    else if (is_valid && strcmp(argv[1], "ranks") == 0)
        measure_ranks(&options);
    else if (is_valid && strcmp(argv[1], "reviews") == 0)
        measure_reviews(&options);
    else if (is_valid && strcmp(argv[1], "slips") == 0)
        measure_slips(&options);
    else
        return explain_usage(
            "usage: ttt-selfplay levels GAME [--games=N] [--seed=N] [--level=N]\n"
            "       ttt-selfplay scores|ranks|reviews GAME [--games=N] [--seed=N] [--nodes=N]\n"
            "                    [--mcts]\n"
            "       ttt-selfplay slips GAME [--games=N] [--seed=N] [--level=N] [--nodes=N]\n");
    return 0;
}
