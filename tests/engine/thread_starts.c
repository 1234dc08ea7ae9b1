/*
 * When threads are started, and what happens if that fails. This suite stands in for threads.c: a
 * thread is either refused, or runs to its end at once, so that a helper always answers first.
 */
#include "base/threads.h"

#include "referee.h"

static struct {
    int allowed, asked, started, joined;
} threads;

bool ttt__thread_start(struct ttt__thread *thread)
{
    threads.asked++;
    if (threads.started >= threads.allowed)
        return false;
    threads.started++;
    thread->run(thread->argument);
    return true;
}

void ttt__thread_join(struct ttt__thread *thread)
{
    (void)thread;
    threads.joined++;
}

void ttt__wait_for_lock(struct ttt__lock *lock)
{
    (void)lock;
    ck_abort_msg("A lock was left held.");
}

static void allow_threads(int count)
{
    threads.allowed = count;
    threads.asked = threads.started = threads.joined = 0;
}

static const struct {
    struct variant variant;
    int value;
} proofs[] = {{{4, 6, 4, TTT_RULE_GRAVITY}, TTT_VALUE_LOSS},
              {{7, 7, 5, 0}, TTT_VALUE_DRAW},
              {{4, 4, 4, TTT_RULE_MISERE}, TTT_VALUE_DRAW}};

START_TEST(a_proof_goes_on_with_the_threads_that_it_gets)
{
    ttt_game *game = new_variant(proofs[_i].variant);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_THREADS, 3);
    for (int allowed = 0; allowed <= 100; allowed += 100) {
        allow_threads(allowed);
        int space;
        ck_assert_int_eq(ttt_solve(solver, game, &space, NULL), proofs[_i].value);
        ck_assert_int_eq(ttt_mark_at(game, space), TTT_EMPTY);
        ck_assert_int_gt(threads.asked, 0);
        ck_assert_int_eq(threads.joined, threads.started);
    }
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_move_of_a_helper_that_has_searched_deeper_is_taken)
{
    ttt_game *game = game_after(15, 15, 5, "112 98 114 96 97 82");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    ttt_player_set(player, TTT_OPTION_THREADS, 2);
    ttt_player_set(player, TTT_OPTION_NODES, 20000);
    allow_threads(1);
    /* The helper leaves the calling thread no node to search. */
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ck_assert_int_eq(threads.joined, 1);
    ck_assert_int_ge(ttt_player_info(player, TTT_INFO_DEPTH), 6);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(no_thread_is_started_unless_it_is_asked_for_and_of_use)
{
    ttt_game *game = game_after(15, 15, 5, "112 98"), *small = new_game(3, 3, 3);
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    allow_threads(0);
    ttt_player_set(player, TTT_OPTION_NODES, 20000);
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ttt_player_set(player, TTT_OPTION_THREADS, 8);
    ck_assert_int_ge(ttt_player_choose(player, small), 0);
    ttt_player_set(player, TTT_OPTION_LEVEL, 9);
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ck_assert_int_eq(threads.asked, 0);
    ttt_player_free(player);
    ttt_game_free(small);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_proof_goes_on_with_the_threads_that_it_gets, 0, COUNT_OF(proofs));
    tcase_add_test(tests, the_move_of_a_helper_that_has_searched_deeper_is_taken);
    tcase_add_test(tests, no_thread_is_started_unless_it_is_asked_for_and_of_use);
}
