/*
 * Measures the solver on won gomoku positions. docs/solver.md gives the method and the figures.
 *
 * BEST plays itself from a random opening, and the solver gets the first position in which BEST
 * sees a win.
 */
#include "calls.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ttt/ttt.h>

enum {
    MOST_MOVES = 50,
    NODES_FOR_A_MOVE = 25000,
    SEES_A_WIN = 990, /* as a score */
    NODES_FOR_A_PROOF = 250000,
    MOST_POSITIONS = 1000
};

/* Plays a game up to such a position, and says whether it has one. */
static bool play_to_a_win(const struct setup *setup, ttt_game *game, uint64_t seed)
{
    ttt_player *best;
    must(ttt_player_new(TTT_PLAYER_BEST, seed, &best));
    must(ttt_player_set(best, TTT_OPTION_NODES, NODES_FOR_A_MOVE));
    play_opening(game, setup, seed);
    bool sees_a_win = false;
    while (!sees_a_win && ttt_outcome(game) == TTT_IN_PROGRESS &&
           ttt_history(game, NULL, 0) < MOST_MOVES) {
        must(ttt_play_turn(game, best));
        sees_a_win = ttt_player_info(best, TTT_INFO_SCORE) >= SEES_A_WIN;
    }
    ttt_undo(game);
    ttt_player_free(best);
    return sees_a_win;
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void measure(const char *name, int count)
{
    const struct setup *setup = setup_named(name);
    static int nodes[MOST_POSITIONS];
    ttt_game *game;
    ttt_solver *solver;
    must(ttt_game_new_mnk(setup->rows, setup->cols, setup->k, setup->rules, &game));
    must(ttt_solver_new(&solver));
    must(ttt_solver_set(solver, TTT_OPTION_NODES, NODES_FOR_A_PROOF));
    int proved = 0;
    clock_t ticks = 0;
    uint64_t seed = (uint64_t)setup->rules << 32;
    for (int i = 0; i < count; i++) {
        while (!play_to_a_win(setup, game, ++seed))
            continue;
        clock_t start = clock();
        proved += must(ttt_solve(solver, game, NULL, NULL)) == TTT_VALUE_WIN;
        ticks += clock() - start;
        nodes[i] = (int)ttt_solver_nodes(solver);
    }
    qsort(nodes, (size_t)count, sizeof *nodes, by_size);
    printf("%-12s %4d of %-4d %7d %11d %8.1f\n", name, proved, count, nodes[count / 2],
           nodes[count * 9 / 10], 1000.0 * (double)ticks / CLOCKS_PER_SEC / count);
    fflush(stdout);
    ttt_solver_free(solver);
    ttt_game_free(game);
}

int main(int argc, char **argv)
{
    char *end = NULL;
    long count = argc == 2 ? strtol(argv[1], &end, 10) : 0;
    if (count < 1 || count > MOST_POSITIONS || *end != '\0') {
        fputs("usage: ttt-proofs POSITIONS, from 1 to 1000 for each rule\n", stderr);
        return 2;
    }
    puts("rule           proved      median  9th decile  mean ms");
    measure("freestyle", (int)count);
    measure("gomoku", (int)count);
    measure("renju", (int)count);
    measure("caro", (int)count);
    return 0;
}
