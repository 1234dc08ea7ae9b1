/*
 * Level 10 plays from the empty board with the built-in budget, and a solver, which reads no book,
 * judges each of its moves. It takes each side in turn, with and without remembering, against each
 * lower level or that of --level. --nodes bounds the solver, and not the players.
 */
#include "selfplay.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct slip_count {
    int moves, unproved, judged, slips;
    int64_t most_nodes;
    clock_t time, longest;
};

/* For the side that has just moved. */
static int value_after_move(ttt_solver *judge, const ttt_game *game, int mover)
{
    int outcome = ttt_outcome(game);
    if (outcome == TTT_DRAW)
        return TTT_VALUE_DRAW;
    if (outcome != TTT_IN_PROGRESS)
        return outcome == mover ? TTT_VALUE_WIN : TTT_VALUE_LOSS;
    int value = must(ttt_solve(judge, game, NULL, NULL));
    return value == TTT_VALUE_UNKNOWN ? value : TTT_VALUE_WIN + TTT_VALUE_LOSS - value;
}

static void judge_move(ttt_solver *judge, ttt_game *game, ttt_player *best,
                       struct slip_count *count)
{
    int mover = ttt_current_turn(game), before = must(ttt_solve(judge, game, NULL, NULL));
    clock_t time = -clock();
    must(ttt_play_turn(game, best));
    time += clock();
    int64_t nodes = ttt_player_info(best, TTT_INFO_NODES);
    count->moves++;
    count->unproved += ttt_player_info(best, TTT_INFO_VALUE) == TTT_VALUE_UNKNOWN;
    count->most_nodes = nodes > count->most_nodes ? nodes : count->most_nodes;
    count->time += time;
    count->longest = time > count->longest ? time : count->longest;

    int after = value_after_move(judge, game, mover);
    if (before == TTT_VALUE_UNKNOWN || after == TTT_VALUE_UNKNOWN)
        return;
    count->judged++;
    if (after != before) {
        char save[1024];
        ttt_save(game, save, sizeof save);
        printf("the last move slips: %s\n", save);
        count->slips++;
    }
}

void measure_slips(const struct options *options)
{
    const struct setup *setup = options->setup;
    struct options built_in_budget = {.seed = options->seed};
    struct slip_count count = {0};
    ttt_solver *judge;
    must(ttt_solver_new(&judge));
    must(ttt_solver_set(judge, TTT_OPTION_REMEMBER, 1));
    must(ttt_solver_set(judge, TTT_OPTION_MEMORY, INT64_C(1) << 30));
    must(ttt_solver_set(judge, TTT_OPTION_NODES, options->nodes > 0 ? options->nodes : INT64_MAX));
    for (int number = 0; number < options->games; number++) {
        ttt_game *game;
        must(ttt_game_new_mnk(setup->rows, setup->cols, setup->k, setup->rules, &game));
        int level = options->level > 0 ? options->level : 1 + number % 9;
        ttt_player *best = player_at(&built_in_budget, TTT_PLAYER_BEST, 10, 2 * number);
        ttt_player *rival = player_at(&built_in_budget, TTT_PLAYER_BEST, level, 2 * number + 1);
        must(ttt_player_set(best, TTT_OPTION_REMEMBER, number / 2 % 2));
        while (ttt_outcome(game) == TTT_IN_PROGRESS) {
            if (ttt_current_turn(game) == TTT_X + number % 2)
                judge_move(judge, game, best, &count);
            else
                must(ttt_play_turn(game, rival));
        }
        ttt_player_free(rival);
        ttt_player_free(best);
        ttt_game_free(game);
    }
    ttt_solver_free(judge);
    printf("%d moves, of which level 10 proved all but %d\n", count.moves, count.unproved);
    printf("%.0f ms a move; at most %.0f ms and %.0f nodes\n",
           1e3 * (double)count.time / CLOCKS_PER_SEC / count.moves,
           1e3 * (double)count.longest / CLOCKS_PER_SEC, (double)count.most_nodes);
    printf("%d of %d judged moves let the value slip\n", count.slips, count.judged);
    if (count.slips > 0)
        exit(EXIT_FAILURE);
}
