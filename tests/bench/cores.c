/* How much sooner two threads finish a proof than one. It needs two idle cores. */
#include "race.h"
#include <stdio.h>

struct proof {
    ttt_game *game;
    int threads;
};

static double prove_draw(void *argument)
{
    const struct proof *proof = argument;
    ttt_solver *solver;
    require(ttt_solver_new(&solver) == TTT_OK, "a new solver");
    ttt_solver_set(solver, TTT_OPTION_NODES, INT64_MAX);
    require(ttt_solver_set(solver, TTT_OPTION_THREADS, proof->threads) == TTT_OK, "threads");
    require(ttt_solve(solver, proof->game, NULL, NULL) == TTT_VALUE_DRAW, "a draw");
    ttt_solver_free(solver);
    return 1;
}

static void race_proof(struct settings settings, struct shape shape, int rules)
{
    ttt_game *game;
    require(ttt_game_new_mnk(shape.rows, shape.cols, shape.k, rules, &game) == TTT_OK,
            "a new game");
    struct proof alone = {game, 1}, together = {game, 2};
    race(settings, rules == 0 ? "proof" : "proof, gravity", shape,
         (struct runner){prove_draw, &alone}, (struct runner){prove_draw, &together});
    ttt_game_free(game);
}

void time_cores(struct settings settings)
{
    bool is_quick = settings.rounds == 1;
    settings.by_wall_clock = true;
    settings.rounds = is_quick ? 1 : 5;
    print_heading("ns for each", "1 thread", "2 threads");
    race_proof(settings, (struct shape){5, is_quick ? 5 : 7, 4}, TTT_RULE_GRAVITY);
    race_proof(settings, (struct shape){is_quick ? 6 : 8, 4, 4}, 0);
    race_proof(settings, (struct shape){is_quick ? 7 : 8, 7, 5}, 0);
}
