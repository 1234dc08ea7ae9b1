/* Many threads read one game, each with its own player, solver and batch. CI runs it under TSan. */
#include "support.h"

#include <pthread.h>

enum { THREADS = 8, GAMES = 4 };

struct work {
    const ttt_game *game;
    struct {
        uint64_t seen;
        int choices[TTT_PLAYER_MCTS + 1], value, tally[4], outcomes[GAMES];
        char text[512];
    } results;
};

static void *read_and_think(void *argument)
{
    struct work *work = argument;
    const ttt_game *game = work->game;
    ttt_game *clone;
    ttt_solver *solver;
    ttt_batch *batch;
    REQUIRE(ttt_game_clone(game, &clone) == TTT_OK && ttt_solver_new(&solver) == TTT_OK);
    REQUIRE(ttt_batch_new(game, GAMES, &batch) == TTT_OK);
    for (int kind = 0; kind <= TTT_PLAYER_MCTS; kind++) {
        ttt_player *player = new_player(kind, 1);
        int spaces[GAMES];
        ttt_player_set(player, TTT_OPTION_NODES, 300);
        work->results.choices[kind] = ttt_player_choose(player, game);
        REQUIRE(ttt_batch_choose(batch, player, spaces, GAMES) == TTT_OK);
        REQUIRE(ttt_batch_step(batch, spaces, work->results.outcomes, GAMES) == 0);
        ttt_player_free(player);
    }
    ttt_solver_set(solver, TTT_OPTION_NODES, 2000);
    work->results.value = ttt_solve(solver, game, NULL, NULL);
    work->results.seen = fingerprint(game) + fingerprint(clone);
    ttt_playouts(game, 500, 1, work->results.tally, 4);
    int length = ttt_save(game, work->results.text, 128);
    ttt_format_board(game, TTT_STYLE_GRID, work->results.text + length, 384);
    ttt_batch_free(batch);
    ttt_solver_free(solver);
    ttt_game_free(clone);
    return NULL;
}

START_TEST(threads_that_share_a_game_get_what_one_thread_gets)
{
    ttt_game *game = _i == 0 ? game_after(3, 3, 3, "4") : game_after(7, 7, 5, "24 25");
    static struct work works[THREADS + 1];
    pthread_t threads[THREADS];
    for (int i = 0; i <= THREADS; i++)
        works[i].game = game;
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, read_and_think, &works[i]), 0);
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_join(threads[i], NULL), 0);

    read_and_think(&works[THREADS]);
    for (int i = 0; i < THREADS; i++)
        ck_assert_mem_eq(&works[i].results, &works[THREADS].results, sizeof works[i].results);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, threads_that_share_a_game_get_what_one_thread_gets, 0, 2);
}
