/* Measures ranks and reviews on games of self-play. docs/analysis.md gives the figures. */
#include "selfplay.h"

#include <time.h>

enum {
    LISTED_MOVES = 3,
    LOWEST_LEVEL = 6, /* of the players of a reviewed game */
    TOP_LEVEL = 10,
    FIRST_CHECKED_MOVE = 12 /* before this the solver needs too long */
};

struct agreement {
    int positions, same_moves;
    double differences;
};

static ttt_player *analyst(const struct options *options, int seed)
{
    return player_at(options, options->is_mcts ? TTT_PLAYER_MCTS : TTT_PLAYER_BEST, TOP_LEVEL,
                     seed);
}

/* Plays the move that is chosen, and counts it among all positions and perhaps the unproved. */
static void compare_and_play(const struct options *options, ttt_game *game, int seed,
                             struct agreement agreements[2])
{
    ttt_player *player = analyst(options, seed);
    int ranked[LISTED_MOVES];
    must(ttt_player_rank(player, game, ranked, LISTED_MOVES));
    int score = (int)ttt_player_rank_info(player, 0, TTT_INFO_SCORE);
    int chosen = must(ttt_play_turn(game, player));
    bool is_unproved = ttt_player_info(player, TTT_INFO_VALUE) == TTT_VALUE_UNKNOWN;
    for (int i = 0; i <= is_unproved; i++) {
        agreements[i].positions++;
        agreements[i].same_moves += chosen == ranked[0];
        agreements[i].differences += abs(score - (int)ttt_player_info(player, TTT_INFO_SCORE));
    }
    ttt_player_free(player);
}

void measure_ranks(const struct options *options)
{
    struct agreement agreements[2] = {{0}};
    for (int number = 0, seed = 0; number < options->games; number++) {
        ttt_game *game = opening(options, number);
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            compare_and_play(options, game, seed++, agreements);
        ttt_game_free(game);
    }
    puts("          positions  same move  mean difference in score");
    for (int i = 0; i < 2 && agreements[i].positions > 0; i++)
        printf("%-8s %10d %9.1f%% %25.1f\n", i == 0 ? "all" : "unproved", agreements[i].positions,
               100.0 * agreements[i].same_moves / agreements[i].positions,
               agreements[i].differences / agreements[i].positions);
}

struct review_counts {
    int won, lost_from_start, turning_points, checked, confirmed, moves;
    clock_t ticks;
};

/* The solver confirms a turning point if the game was not yet lost before it. */
static void check_turning_point(ttt_game *game, int move, struct review_counts *counts)
{
    ttt_solver *solver;
    must(ttt_solver_new(&solver));
    while (ttt_history(game, NULL, 0) > move)
        must(ttt_undo(game));
    counts->checked++;
    counts->confirmed += must(ttt_solve(solver, game, NULL, NULL)) > TTT_VALUE_LOSS;
    ttt_solver_free(solver);
}

static void review_game(const struct options *options, ttt_game *game, struct review_counts *counts)
{
    uint8_t verdicts[MOST_SPACES];
    int best_scores[MOST_SPACES];
    ttt_player *coach = analyst(options, 0);
    clock_t start = clock();
    int count = must(ttt_review(coach, game, verdicts, NULL, NULL, best_scores, MOST_SPACES));
    counts->ticks += clock() - start;
    ttt_player_free(coach);
    counts->moves += count;
    counts->won++;
    bool had_a_chance = false;
    for (int move = ttt_winner(game) == TTT_X; move < count; move += 2)
        had_a_chance |= best_scores[move] > 0;
    counts->lost_from_start += !had_a_chance;
    for (int move = 0; move < count; move++) {
        if (verdicts[move] != TTT_VERDICT_TURNING_POINT)
            continue;
        counts->turning_points++;
        if ((ttt_rules(game) & TTT_RULE_GRAVITY) && move + 1 >= FIRST_CHECKED_MOVE)
            check_turning_point(game, move, counts);
    }
}

/* The games go through every pair of levels in turn. */
void measure_reviews(const struct options *options)
{
    enum { LEVELS = TOP_LEVEL - LOWEST_LEVEL + 1 };
    struct review_counts counts = {0};
    for (int number = 0; number < options->games; number++) {
        ttt_game *game = opening(options, number);
        ttt_player *x =
            player_at(options, TTT_PLAYER_BEST, LOWEST_LEVEL + number % LEVELS, 2 * number);
        ttt_player *o = player_at(options, TTT_PLAYER_BEST, LOWEST_LEVEL + number / LEVELS % LEVELS,
                                  2 * number + 1);
        while (ttt_outcome(game) == TTT_IN_PROGRESS)
            must(ttt_play_turn(game, ttt_current_turn(game) == TTT_X ? x : o));
        if (ttt_winner(game) != TTT_EMPTY)
            review_game(options, game, &counts);
        ttt_player_free(x);
        ttt_player_free(o);
        ttt_game_free(game);
    }
    printf("%d games were won, %d of them from the start, and %d have a turning point\n",
           counts.won, counts.lost_from_start, counts.turning_points);
    if (counts.checked > 0)
        printf("The solver confirms %d of the %d from move %d on\n", counts.confirmed,
               counts.checked, FIRST_CHECKED_MOVE);
    if (counts.moves > 0)
        printf("A review takes %.0f ms a move\n",
               1000.0 * (double)counts.ticks / CLOCKS_PER_SEC / counts.moves);
}
