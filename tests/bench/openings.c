/* What the solver spends on seeded openings of four in a row. Its nodes are free of noise. */
#include "race.h"
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { ROWS = 6, COLS = 7 };

static bool has_win_in_one(const ttt_game *game, int mark)
{
    uint8_t threats[ROWS * COLS];
    ttt_threats(game, mark, threats, ROWS * COLS);
    return memchr(threats, TTT_THREAT_WINS, sizeof threats) != NULL;
}

/* Plays at random, and starts again whenever a side is left with a win in one. */
static void open_at_random(ttt_game *game, ttt_player *random, int marks)
{
    ttt_reset(game);
    for (int played = 0; played < marks;) {
        require(ttt_play_turn(game, random) >= 0, "a random move");
        played++;
        if (has_win_in_one(game, TTT_X) || has_win_in_one(game, TTT_O)) {
            ttt_reset(game);
            played = 0;
        }
    }
}

static void solve_openings_of(int marks, int count, bool with_distance)
{
    ttt_game *game;
    ttt_player *random;
    ttt_solver *solver;
    require(ttt_game_new_mnk(ROWS, COLS, 4, TTT_RULE_GRAVITY, &game) == TTT_OK, "a new game");
    require(ttt_player_new(TTT_PLAYER_RANDOM, 1, &random) == TTT_OK, "a new player");
    require(ttt_solver_new(&solver) == TTT_OK, "a new solver");
    ttt_solver_set(solver, TTT_OPTION_NODES, INT64_MAX);
    double nodes = 0;
    clock_t start = clock();
    for (int i = 0, plies; i < count; i++) {
        open_at_random(game, random, marks);
        require(ttt_solve(solver, game, NULL, with_distance ? &plies : NULL) > TTT_VALUE_UNKNOWN,
                "a value");
        nodes += (double)ttt_solver_nodes(solver);
    }
    printf("%-8s after %2d marks %23.0f %12.2f\n", with_distance ? "distance" : "value", marks,
           nodes / count, 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / count);
    fflush(stdout);
    ttt_solver_free(solver);
    ttt_player_free(random);
    ttt_game_free(game);
}

void solve_openings(struct settings settings)
{
    printf("\n%-34s %12s %12s\n", "mean for 6x7 k4 gravity", "nodes", "ms");
    for (int marks = 18; marks >= 10; marks -= 4) {
        solve_openings_of(marks, 4 * settings.rounds, false);
        /* A distance costs several times as much. */
        if (marks > 10)
            solve_openings_of(marks, 4 * settings.rounds, true);
    }
}

/* Adds what each solver spends on each position of one game that BEST plays against itself. */
static void solve_game_in_turn(ttt_game *game, ttt_player *best, ttt_solver *solvers[2],
                               double nodes[2])
{
    enum { FIRST_SOLVED = 8 };
    for (int remembers = 0; remembers < 2; remembers++)
        ttt_solver_set(solvers[remembers], TTT_OPTION_REMEMBER, remembers);
    while (ttt_outcome(game) == TTT_IN_PROGRESS) {
        for (int i = 0; i < 2 && ttt_history(game, NULL, 0) >= FIRST_SOLVED; i++) {
            require(ttt_solve(solvers[i], game, NULL, NULL) > TTT_VALUE_UNKNOWN, "a value");
            nodes[i] += (double)ttt_solver_nodes(solvers[i]);
        }
        require(ttt_play_turn(game, best) >= 0, "a move");
    }
}

void solve_games_in_turn(struct settings settings)
{
    ttt_game *game;
    ttt_player *random, *best;
    ttt_solver *solvers[2];
    require(ttt_game_new_mnk(ROWS, COLS, 4, TTT_RULE_GRAVITY, &game) == TTT_OK, "a new game");
    require(ttt_player_new(TTT_PLAYER_RANDOM, 1, &random) == TTT_OK, "a new player");
    require(ttt_player_new(TTT_PLAYER_BEST, 1, &best) == TTT_OK, "a new player");
    for (int i = 0; i < 2; i++) {
        require(ttt_solver_new(&solvers[i]) == TTT_OK, "a new solver");
        ttt_solver_set(solvers[i], TTT_OPTION_NODES, INT64_MAX);
    }
    int games = settings.rounds == 1 ? 1 : 2 * settings.rounds;
    double nodes[2] = {0};
    ttt_player_set(best, TTT_OPTION_NODES, 20000);
    for (int i = 0; i < games; i++) {
        open_at_random(game, random, 3);
        solve_game_in_turn(game, best, solvers, nodes);
    }
    printf("\n%-34s %12s %12s %8s\n", "nodes for a game of 6x7 k4 gravity", "forgetting",
           "remembering", "share");
    printf("%-34s %12.0f %12.0f %8.2f\n", "each position from move 8", nodes[0] / games,
           nodes[1] / games, nodes[1] / nodes[0]);
    for (int i = 0; i < 2; i++)
        ttt_solver_free(solvers[i]);
    ttt_player_free(best);
    ttt_player_free(random);
    ttt_game_free(game);
}
