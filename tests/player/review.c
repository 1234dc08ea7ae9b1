/* The verdicts of ttt_review(). */
#include "../solver/minimax.h"
#include "referee.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPACES = 225, UNTOUCHED = 77 };

struct review {
    uint8_t verdicts[MOST_SPACES];
    int scores[MOST_SPACES], best_spaces[MOST_SPACES], best_scores[MOST_SPACES];
    int count;
};

static void run_review(ttt_player *player, const ttt_game *game, struct review *review,
                       int capacity)
{
    memset(review, UNTOUCHED, sizeof *review);
    review->count = ttt_review(player, game, review->verdicts, review->scores, review->best_spaces,
                               review->best_scores, capacity);
}

static bool is_estimate(int score)
{
    return score > 0 && score < 1000 && score != 500;
}

static int score_of(int minimax_score)
{
    return 500 * (value_of_score(minimax_score) - TTT_VALUE_LOSS);
}

/* Checks the verdicts against the scores, and gives the turning point or -1. */
static int require_consistent(const struct review *review, const ttt_game *game)
{
    int moves[MOST_SPACES], turning_point = -1, last = review->count - 1;
    REQUIRE(review->count == ttt_history(game, moves, MOST_SPACES));
    bool is_decided = review->scores[last] % 1000 == 0;
    int loser = review->scores[last] == 0 ? last % 2 : (last + 1) % 2;
    for (int move = last; move >= 0; move--) {
        int score = review->scores[move], best = review->best_scores[move];
        REQUIRE(score >= 0 && best >= score && best <= 1000);
        REQUIRE((review->best_spaces[move] == moves[move]) == (best == score));
        REQUIRE(move == last || review->best_scores[move + 1] % 1000 != 0 ||
                score == 1000 - review->best_scores[move + 1]);
        REQUIRE(move == last || score != 1000 || review->best_scores[move + 1] == 0);
        int verdict = best - score >= 100 ? TTT_VERDICT_MISTAKE : TTT_VERDICT_FINE;
        if (is_decided && move % 2 == loser && turning_point < 0 && score == 0 && best > 0) {
            verdict = TTT_VERDICT_TURNING_POINT;
            turning_point = move;
        }
        REQUIRE(review->verdicts[move] == verdict);
    }
    return turning_point;
}

/* Makes the position the start of the history, and plays on at random for up to `moves`. */
static void play_on(ttt_game *game, int moves, uint64_t *seed)
{
    uint8_t marks[MOST_SPACES];
    for (int space = 0; space < ttt_space_count(game); space++)
        marks[space] = (uint8_t)ttt_mark_at(game, space);
    REQUIRE(ttt_set_position(game, marks, ttt_space_count(game), ttt_current_turn(game)) == TTT_OK);
    while (moves-- > 0 && ttt_outcome(game) == TTT_IN_PROGRESS)
        play_at_random(game, seed);
}

START_TEST(a_review_is_exact_on_a_small_board_and_never_false_on_any_budget)
{
    static const int budgets[] = {0, 1, 0, 9, 0, 40, 0, 300};
    ttt_game *game = new_variant(variants[_i]), *before = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 16 && fill_at_random(game, 7, &seed); round++) {
        int kind = round % 4 == 3 ? TTT_PLAYER_MCTS : TTT_PLAYER_BEST;
        int nodes = budgets[round % COUNT_OF(budgets)], truth[MOST_SPACES];
        struct review review;
        ttt_player *player = new_player(kind, seed);
        ttt_player_set(player, TTT_OPTION_NODES, nodes);
        play_on(game, round % 3 == 0 ? 3 : 7, &seed);
        uint64_t print = fingerprint(game);
        run_review(player, game, &review, MOST_SPACES);
        REQUIRE(fingerprint(game) == print);
        require_consistent(&review, game);
        ttt_game_copy(before, game);
        for (int move = review.count - 1; move >= 0; move--) {
            int played = ttt_undo(before), best = score_moves(before, truth);
            int score = review.scores[move], best_score = review.best_scores[move];
            REQUIRE(score == score_of(truth[played]) || (nodes > 0 && is_estimate(score)));
            REQUIRE(best_score == score_of(truth[review.best_spaces[move]]) ||
                    (nodes > 0 && is_estimate(best_score)));
            REQUIRE(nodes > 0 || best_score == score_of(best));
        }
        ttt_player_free(player);
    }
    ttt_game_free(before);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_won_game_on_a_large_board_has_its_turning_point)
{
    static const struct variant games[] = {{15, 15, 5, TTT_RULE_EXACT},
                                           {15, 15, 5, TTT_RULE_RENJU},
                                           {15, 15, 5, TTT_RULE_CARO},
                                           {6, 7, 4, TTT_RULE_GRAVITY}};
    ttt_game *game = new_variant(games[_i / 2]);
    ttt_player *strong = new_player(TTT_PLAYER_BEST, 1), *weak = new_player(TTT_PLAYER_BEST, 2);
    ttt_player *coach = new_player(TTT_PLAYER_BEST + _i % 2, 1);
    struct review review;
    ttt_player_set(strong, TTT_OPTION_LEVEL, 7);
    ttt_player_set(weak, TTT_OPTION_LEVEL, 1);
    ttt_player_set(coach, TTT_OPTION_NODES, 2000);
    ck_assert_int_ne(play_out(game, strong, weak), TTT_DRAW);
    run_review(coach, game, &review, MOST_SPACES);
    ck_assert_int_ge(require_consistent(&review, game), 0);
    ck_assert_int_gt(ttt_player_info(coach, TTT_INFO_NODES), 2000);
    ttt_player_free(coach);
    ttt_player_free(weak);
    ttt_player_free(strong);
    ttt_game_free(game);
}
END_TEST

/* On a small budget, one position's analysis often proves what the next one's could not. */
START_TEST(the_verdicts_agree_with_each_other_wherever_the_proofs_end)
{
    ttt_game *game = new_variant((struct variant){4, 5, 4, TTT_RULE_GRAVITY});
    uint64_t seed = 1;
    for (int nodes = 2; nodes < 300; nodes += 2) {
        struct review review;
        ttt_player *player = new_player(TTT_PLAYER_BEST + nodes / 2 % 2, seed);
        ttt_player *mover = new_player(TTT_PLAYER_RULES, seed++);
        ttt_player_set(player, TTT_OPTION_NODES, nodes);
        ttt_reset(game);
        play_out(game, mover, mover);
        run_review(player, game, &review, MOST_SPACES);
        require_consistent(&review, game);
        ttt_player_free(mover);
        ttt_player_free(player);
    }
    ttt_game_free(game);
}
END_TEST

/* On some of these budgets, only the analysis of the last move but one proves who has won. */
START_TEST(an_unfinished_game_has_its_turning_point_however_late_it_is_proved_won)
{
    ttt_game *game = game_after(5, 5, 4, "12 5 6 1 7 10 2 17 13 18 19 23 11 14");
    for (int nodes = 40; nodes < 100; nodes++) {
        struct review review;
        ttt_player *player = new_player(TTT_PLAYER_MCTS, 1);
        ttt_player_set(player, TTT_OPTION_NODES, nodes);
        run_review(player, game, &review, MOST_SPACES);
        int turning_point = require_consistent(&review, game);
        REQUIRE(is_estimate(review.scores[review.count - 1]) || turning_point >= 0);
        ttt_player_free(player);
    }
    ttt_game_free(game);
}
END_TEST

/* O's edge loses, X lets the win go, and O loses again with its third move. */
static const char two_errors[] = "4 1 7 0 2 3 6";

START_TEST(only_the_last_losing_move_is_the_turning_point)
{
    ttt_game *game = game_after(3, 3, 3, two_errors);
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    struct review review;
    static const uint8_t verdicts[] = {1, 2, 2, 1, 1, 3, 1};
    run_review(player, game, &review, MOST_SPACES);
    ck_assert_mem_eq(review.verdicts, verdicts, sizeof verdicts);
    ck_assert(review.best_spaces[5] == 6 && review.best_scores[5] == 500);

    /* Unfinished, it is still proved won. */
    ttt_undo(game);
    run_review(player, game, &review, MOST_SPACES);
    ck_assert_int_eq(require_consistent(&review, game), 5);
    ttt_undo(game);
    run_review(player, game, &review, MOST_SPACES);
    ck_assert_int_eq(require_consistent(&review, game), -1);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_short_capacity_gets_the_first_verdicts_of_the_whole_game)
{
    ttt_game *game = game_after(3, 3, 3, _i == 0 ? two_errors : "4 1 0 8 6 2 3");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    struct review whole, part;
    run_review(player, game, &whole, MOST_SPACES);
    for (int capacity = 0; capacity < whole.count; capacity++) {
        run_review(player, game, &part, capacity);
        ck_assert(part.count == whole.count && part.verdicts[capacity] == UNTOUCHED);
        for (int move = 0; move < capacity; move++)
            REQUIRE(part.verdicts[move] == whole.verdicts[move] &&
                    part.scores[move] == whole.scores[move]);
    }
    ck_assert_int_eq(ttt_review(player, game, NULL, NULL, NULL, NULL, 3), whole.count);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

struct watch {
    const struct review *review;
    int last_move; /* once this has its verdict, the hook stops the review */
    int64_t nodes;
};

static int stop_at_move(int64_t nodes, void *user)
{
    struct watch *watch = user;
    REQUIRE(nodes >= watch->nodes);
    watch->nodes = nodes;
    return watch->review->verdicts[watch->last_move] != TTT_VERDICT_PENDING;
}

START_TEST(a_hook_sees_the_verdicts_come_and_leaves_the_rest_pending)
{
    ttt_game *game = game_after(9, 9, 5, "40 41 31 49 32 30");
    ttt_player *player = new_player(TTT_PLAYER_BEST + _i, 1);
    struct review review;
    struct watch watch = {&review, 3, 0};
    ttt_player_set(player, TTT_OPTION_NODES, 1000);
    ttt_player_set_progress(player, stop_at_move, &watch);
    run_review(player, game, &review, MOST_SPACES);
    ck_assert_int_eq(review.count, 6);
    for (int move = 0; move < 6; move++) {
        REQUIRE((review.verdicts[move] == TTT_VERDICT_PENDING) == (move < 3));
        REQUIRE((review.scores[move] == -1) == (move < 3));
        REQUIRE((review.best_spaces[move] == -1) == (move < 3));
        REQUIRE((review.best_scores[move] == -1) == (move < 3));
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static int fail_to_evaluate(const ttt_game *game, float *priors, int count, float *value,
                            void *user)
{
    (void)game, (void)user;
    priors[count - 1] = *value = 0;
    return 1;
}

START_TEST(what_cannot_be_reviewed_is_refused)
{
    static unsigned char memory[2 * TTT_PLAYER_BYTES_3X3];
    ttt_game *game = game_after(3, 3, 3, "4 0"), *empty = new_game(3, 3, 3);
    ttt_player *mcts = new_player(TTT_PLAYER_MCTS, 1), *rules = new_player(TTT_PLAYER_RULES, 1);
    ttt_player *small;
    uint8_t verdicts[2];
    int spaces[2];
    ck_assert_int_eq(ttt_review(mcts, empty, verdicts, NULL, NULL, NULL, 2), 0);
    ck_assert_int_eq(ttt_review(mcts, game, verdicts, NULL, NULL, NULL, -1), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_review(mcts, NULL, verdicts, NULL, NULL, NULL, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_review(NULL, game, verdicts, NULL, NULL, NULL, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_review(rules, game, verdicts, NULL, NULL, NULL, 2), TTT_ERR_UNSUPPORTED);
    ttt_player_set_evaluator(mcts, fail_to_evaluate, NULL);
    ck_assert_int_eq(ttt_review(mcts, game, verdicts, NULL, NULL, NULL, 2), TTT_ERR_HOOK);
    ck_assert_int_eq(verdicts[1], TTT_VERDICT_PENDING);
    ck_assert_int_eq(ttt_player_rank(mcts, game, spaces, 2), TTT_ERR_HOOK);
    ck_assert_int_eq(ttt_player_rank_line(mcts, 0, NULL, 0), TTT_ERR_ARGUMENT);

    size_t sizes[] = {300, (size_t)ttt_player_bytes(TTT_PLAYER_BEST, game), sizeof memory};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        REQUIRE(ttt_player_init(memory, sizes[i], TTT_PLAYER_BEST, 1, &small) == TTT_OK);
        ck_assert_int_eq(ttt_review(small, game, verdicts, NULL, NULL, NULL, 2),
                         i < 2 ? TTT_ERR_MEMORY : 2);
    }
    ttt_player_free(rules);
    ttt_player_free(mcts);
    ttt_game_free(empty);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_review_is_exact_on_a_small_board_and_never_false_on_any_budget, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, a_won_game_on_a_large_board_has_its_turning_point, 0, 8);
    tcase_add_test(tests, the_verdicts_agree_with_each_other_wherever_the_proofs_end);
    tcase_add_test(tests, an_unfinished_game_has_its_turning_point_however_late_it_is_proved_won);
    tcase_add_test(tests, only_the_last_losing_move_is_the_turning_point);
    tcase_add_loop_test(tests, a_short_capacity_gets_the_first_verdicts_of_the_whole_game, 0, 2);
    tcase_add_loop_test(tests, a_hook_sees_the_verdicts_come_and_leaves_the_rest_pending, 0, 2);
    tcase_add_test(tests, what_cannot_be_reviewed_is_refused);
}
