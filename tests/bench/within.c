/* What ttt_analyze_within() spends. docs/solver.md gives the method and the figures. */
#include "calls.h"
#include "race.h"

#include <string.h>
#include <time.h>

enum { MOST_SPACES = 15 * 15, HORIZON = 7 };

/* A middle game is every third position of a game in this range of moves. */
enum { FIRST_MOVE = 12, LAST_MOVE = 60, MOVES_APART = 3, NODES_FOR_A_MOVE = 2000 };

struct cost {
    double nodes, ms;
};

static struct cost cost_since(clock_t start, const ttt_solver *solver)
{
    return (struct cost){(double)ttt_solver_nodes(solver),
                         1e3 * (double)(clock() - start) / CLOCKS_PER_SEC};
}

static ttt_solver *unlimited_solver(void)
{
    ttt_solver *solver;
    must(ttt_solver_new(&solver));
    must(ttt_solver_set(solver, TTT_OPTION_NODES, INT64_MAX));
    return solver;
}

static struct cost analyze(ttt_solver *solver, const ttt_game *game, int most_plies)
{
    uint8_t values[MOST_SPACES];
    int plies[MOST_SPACES];
    clock_t start = clock();
    int count = must(ttt_analyze_within(solver, game, most_plies, values, plies, MOST_SPACES));
    require(memchr(values, TTT_VALUE_UNKNOWN, (size_t)count) == NULL, "every value");
    return cost_since(start, solver);
}

static void analyze_middle_games(const char *name, int games)
{
    const struct setup *setup = setup_named(name);
    ttt_solver *solver = unlimited_solver();
    ttt_game *game;
    ttt_player *best;
    must(ttt_game_new_named(name, &game));
    must(ttt_player_new(TTT_PLAYER_BEST, 1, &best));
    must(ttt_player_set(best, TTT_OPTION_NODES, NODES_FOR_A_MOVE));
    struct cost sum = {0};
    double slowest = 0;
    int count = 0;
    for (int seed = 1; seed <= games || count == 0; seed++) {
        play_opening(game, setup, (uint64_t)seed);
        for (int moves = setup->opening_moves;
             moves <= LAST_MOVE && ttt_outcome(game) == TTT_IN_PROGRESS; moves++) {
            if (moves >= FIRST_MOVE && moves % MOVES_APART == 0) {
                struct cost cost = analyze(solver, game, HORIZON);
                sum = (struct cost){sum.nodes + cost.nodes, sum.ms + cost.ms};
                slowest = cost.ms > slowest ? cost.ms : slowest;
                count++;
            }
            must(ttt_play_turn(game, best));
        }
    }
    printf("%-24s %9d %12.0f %12.1f %12.1f\n", name, count, sum.nodes / count, sum.ms / count,
           slowest);
    fflush(stdout);
    ttt_player_free(best);
    ttt_game_free(game);
    ttt_solver_free(solver);
}

static void analyze_columns(const char *columns)
{
    ttt_solver *solver = unlimited_solver();
    ttt_game *game;
    must(ttt_game_new_named("four-in-a-row", &game));
    must(ttt_parse_moves(game, TTT_NOTATION_COLUMN, columns, strlen(columns), NULL, 0));
    int plies;
    clock_t start = clock();
    must(ttt_solve(solver, game, NULL, &plies));
    struct cost one = cost_since(start, solver), all = analyze(solver, game, 0);
    printf("\n%-34s %12s %12s %12s\n", columns, "ttt_solve", "all columns", "ratio");
    printf("%-34s %12.0f %12.0f %12.2f\n", "nodes", one.nodes, all.nodes, all.nodes / one.nodes);
    printf("%-34s %12.0f %12.0f %12.2f\n", "ms", one.ms, all.ms, all.ms / one.ms);
    ttt_game_free(game);
    ttt_solver_free(solver);
}

void analyze_within(struct settings settings)
{
    static const char *const names[] = {"freestyle", "gomoku", "renju", "caro"};
    printf("\n%-24s %9s %12s %12s %12s\n", "every space in 7 plies", "positions", "mean nodes",
           "mean ms", "slowest ms");
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        analyze_middle_games(names[i], settings.rounds);
    analyze_columns(settings.rounds > 1 ? "4453" : "44536621");
}
