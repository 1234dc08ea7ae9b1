/* The best few moves of BEST and MCTS. */
#include "../solver/minimax.h"
#include "referee.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPACES = 225, LONGEST_LINE = 256 };

static int rank_info(const ttt_player *player, int rank, int what)
{
    return (int)ttt_player_rank_info(player, rank, what);
}

static bool is_estimate(int score)
{
    return score > 0 && score < 1000 && score != 500;
}

static int plies_of(int minimax_score)
{
    return minimax_score == 0 ? 0 : MINIMAX_WIN - abs(minimax_score);
}

static ttt_game *gomoku_after(const char *moves)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_named("gomoku", &game) == TTT_OK);
    REQUIRE(ttt_parse_moves(game, TTT_NOTATION_GOMOKU, moves, strlen(moves), NULL, 0) >= 0);
    return game;
}

static ttt_player *player_with_nodes(int kind, int nodes)
{
    ttt_player *player = new_player(kind, 1);
    REQUIRE(ttt_player_set(player, TTT_OPTION_NODES, nodes) == TTT_OK);
    return player;
}

/* Plays a rank's line on a copy, and gives the outcome that it leads to. */
static int outcome_of_line(const ttt_player *player, int rank, const ttt_game *game)
{
    ttt_game *copy;
    int line[LONGEST_LINE], length = ttt_player_rank_line(player, rank, line, LONGEST_LINE);
    REQUIRE(length > 0 && ttt_game_clone(game, &copy) == TTT_OK);
    for (int i = 0; i < length; i++)
        play(copy, line[i]);
    int outcome = ttt_outcome(copy);
    ttt_game_free(copy);
    return outcome;
}

/* Checks what holds of any list, even in a hook, and gives its length. */
static int require_orderly_list(const ttt_player *player, const ttt_game *game, int *spaces)
{
    int count = 0;
    for (; rank_info(player, count, TTT_INFO_SCORE) != TTT_ERR_ARGUMENT; count++) {
        int score = rank_info(player, count, TTT_INFO_SCORE);
        REQUIRE(count == 0 || score <= rank_info(player, count - 1, TTT_INFO_SCORE));
        REQUIRE(is_estimate(score) == (rank_info(player, count, TTT_INFO_VALUE) == 0));
        REQUIRE(score % 1000 == 0 || rank_info(player, count, TTT_INFO_PLIES) == 0);
        outcome_of_line(player, count, game);
        ttt_player_rank_line(player, count, &spaces[count], 1);
        for (int earlier = 0; earlier < count; earlier++)
            REQUIRE(spaces[earlier] != spaces[count]);
    }
    return count;
}

static int rank_in_order(ttt_player *player, const ttt_game *game, int *spaces, int capacity)
{
    int legal = ttt_legal_spaces(game, NULL, 0), count = capacity < legal ? capacity : legal;
    int firsts[MOST_SPACES], first;
    REQUIRE(ttt_player_rank(player, game, spaces, capacity) == legal);
    REQUIRE(require_orderly_list(player, game, firsts) == count);
    REQUIRE(memcmp(firsts, spaces, (size_t)count * sizeof *spaces) == 0);
    REQUIRE(ttt_player_line(player, &first, 1) > 0 && first == spaces[0]);
    REQUIRE(rank_info(player, 0, TTT_INFO_NODES) == ttt_player_info(player, TTT_INFO_NODES));
    return count;
}

START_TEST(a_small_game_is_ranked_as_minimax_ranks_it)
{
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 8 && fill_at_random(game, 3 + round / 2, &seed); round++) {
        int truth[MOST_SPACES], spaces[MOST_SPACES], best = score_moves(game, truth);
        int mover = ttt_current_turn(game);
        ttt_player *player = new_player(TTT_PLAYER_BEST, seed);
        int count = rank_in_order(player, game, spaces, round % 2 ? 2 : MOST_SPACES);
        REQUIRE(ttt_player_info(player, TTT_INFO_PLIES) == plies_of(best));
        for (int rank = 0; rank < count; rank++) {
            int score = truth[spaces[rank]], plies = plies_of(score);
            truth[spaces[rank]] = UNPLAYABLE;
            for (int space = 0; space < ttt_space_count(game); space++)
                REQUIRE(truth[space] <= score);
            REQUIRE(rank_info(player, rank, TTT_INFO_VALUE) == value_of_score(score));
            REQUIRE(rank_info(player, rank, TTT_INFO_PLIES) == plies);
            REQUIRE(outcome_of_line(player, rank, game) == (score == 0  ? TTT_DRAW
                                                            : score > 0 ? mover
                                                                        : TTT_X + TTT_O - mover));
            REQUIRE(plies == 0 || ttt_player_rank_line(player, rank, NULL, 0) == plies);
        }
        ttt_player_free(player);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(a_rank_is_true_or_is_an_estimate_on_any_budget)
{
    static const int budgets[] = {1, 7, 25, 60, 400, 3000};
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 12 && fill_at_random(game, 4 + round / 3, &seed); round++) {
        int truth[MOST_SPACES], spaces[MOST_SPACES], best = score_moves(game, truth);
        for (int kind = TTT_PLAYER_BEST; kind <= TTT_PLAYER_MCTS; kind++) {
            ttt_player *player = player_with_nodes(kind, budgets[round % COUNT_OF(budgets)]);
            int count = rank_in_order(player, game, spaces, 4);
            int plies = (int)ttt_player_info(player, TTT_INFO_PLIES);
            REQUIRE(plies == 0 || plies == plies_of(best));
            REQUIRE(best != MINIMAX_WIN - 1 || truth[spaces[0]] == best);
            for (int rank = 0; rank < count; rank++) {
                int value = rank_info(player, rank, TTT_INFO_VALUE), score = truth[spaces[rank]];
                plies = rank_info(player, rank, TTT_INFO_PLIES);
                REQUIRE(value == TTT_VALUE_UNKNOWN || value == value_of_score(score));
                REQUIRE(plies == 0 || plies == plies_of(score));
                REQUIRE(rank_info(player, rank, TTT_INFO_DEPTH) > 0);
            }
            ttt_player_free(player);
        }
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(wins_at_once_come_before_the_other_wins)
{
    ttt_game *game = gomoku_after("h8 a1 i8 a3 j8 a5 k8 a7");
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST + _i, 20000);
    int spaces[3];
    rank_in_order(player, game, spaces, 3);
    ck_assert(spaces[0] + spaces[1] == 111 + 116 && abs(spaces[0] - spaces[1]) == 5);
    for (int rank = 0; rank < 3; rank++)
        ck_assert_int_eq(rank_info(player, rank, TTT_INFO_PLIES), rank < 2 ? 1 : 3);
    ttt_player_choose(player, game);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_PLIES), 1);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_slowest_loss_comes_first)
{
    /* X has two open threes, and O can put the loss off with a four. */
    ttt_game *game = gomoku_after("h8 a1 i8 a2 j8 a3 h10 o15 i10 o13 j10");
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST, 50000);
    int spaces[3];
    rank_in_order(player, game, spaces, 3);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_VALUE), TTT_VALUE_LOSS);
    ck_assert(spaces[0] + spaces[1] == 150 + 165 && abs(spaces[0] - spaces[1]) == 15);
    for (int rank = 0; rank < 3; rank++)
        ck_assert_int_eq(rank_info(player, rank, TTT_INFO_PLIES), rank < 2 ? 6 : 4);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(ranks_and_scores_are_one_analysis)
{
    ttt_game *game = _i < 2 ? gomoku_after("h8 i9 j8")
                            : new_variant((struct variant){8, 9, 4, TTT_RULE_GRAVITY});
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST + _i % 2, 8000);
    int scores[MOST_SPACES], spaces[4];
    int count = ttt_player_scores(player, game, scores, MOST_SPACES);
    ck_assert_int_eq(rank_info(player, 0, TTT_INFO_SCORE), TTT_ERR_ARGUMENT);
    rank_in_order(player, game, spaces, 4);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_SCORE), scores[spaces[0]]);
    for (int rank = 0; rank < 4; rank++) {
        ck_assert_int_eq(rank_info(player, rank, TTT_INFO_SCORE), scores[spaces[rank]]);
        ck_assert_int_ge(ttt_player_rank_line(player, rank, NULL, 0), 2);
        scores[spaces[rank]] = -1;
    }
    for (int space = 0; space < count; space++)
        REQUIRE(scores[space] <= rank_info(player, 3, TTT_INFO_SCORE));
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_best_rank_is_mostly_the_move_that_is_chosen)
{
    enum { POSITIONS = 20 };
    ttt_game *game = gomoku_after("h8 i9 g10");
    int same = 0, positions = 0, spaces[3];
    for (; positions < POSITIONS && ttt_outcome(game) == TTT_IN_PROGRESS; positions++) {
        ttt_player *player = player_with_nodes(TTT_PLAYER_BEST, 3000);
        rank_in_order(player, game, spaces, 3);
        same += ttt_play_turn(game, player) == spaces[0];
        ttt_player_free(player);
    }
    ck_assert_int_ge(same, positions * 2 / 3);
    ttt_game_free(game);
}
END_TEST

START_TEST(an_only_block_is_searched_more_deeply_than_a_choice_needs)
{
    ttt_game *game = gomoku_after("h8 g8 i8 h9 j8 i9 k8");
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST, 20000);
    int spaces[2];
    ttt_player_choose(player, game);
    int depth_of_choice = (int)ttt_player_info(player, TTT_INFO_DEPTH);
    rank_in_order(player, game, spaces, 2);
    ck_assert_int_eq(spaces[0], 116);
    ck_assert_int_gt(rank_info(player, 0, TTT_INFO_DEPTH), depth_of_choice);
    ck_assert_int_eq(rank_info(player, 1, TTT_INFO_PLIES), 2);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

struct watch {
    const ttt_player *player;
    const ttt_game *game;
    int64_t last_nodes; /* at which the hook stops the call */
    int longest, depth_of_third;
};

static int read_list(int64_t nodes, void *user)
{
    struct watch *watch = user;
    int spaces[MOST_SPACES], count = require_orderly_list(watch->player, watch->game, spaces);
    REQUIRE(count >= watch->longest);
    watch->longest = count;
    if (count == 3)
        watch->depth_of_third = rank_info(watch->player, 2, TTT_INFO_DEPTH);
    return nodes >= watch->last_nodes;
}

/* The longer one goes on past the built-in budget, into a second round. */
START_TEST(a_hook_watches_an_endless_ranking_and_ends_it)
{
    ttt_game *game = gomoku_after("h8 i9 g10");
    ttt_player *player = new_player(TTT_PLAYER_BEST + _i % 2, 1);
    struct watch watch = {player, game, _i == 0 ? 250000 : _i == 1 ? 20000 : 0, 0, 0};
    int spaces[3], firsts[3];
    ttt_player_set(player, TTT_OPTION_NODES, INT64_MAX);
    ttt_player_set_progress(player, read_list, &watch);
    rank_in_order(player, game, spaces, 3);
    ck_assert(_i >= 2 || (watch.longest == 3 && watch.depth_of_third > 1));
    ck_assert_int_eq(require_orderly_list(player, game, firsts), 3);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static int count_down(int64_t nodes, void *calls_left)
{
    (void)nodes;
    return --*(int *)calls_left < 0;
}

START_TEST(a_rank_is_true_or_is_an_estimate_whenever_a_hook_stops_it)
{
    ttt_game *game = game_after(3, 4, 3, "0 5 11");
    int truth[MOST_SPACES], spaces[3];
    score_moves(game, truth);
    for (int calls = 0, calls_left = -1; calls_left < 0; calls++) {
        ttt_player *player = player_with_nodes(TTT_PLAYER_BEST + _i, 3000);
        calls_left = calls;
        ttt_player_set_progress(player, count_down, &calls_left);
        int count = rank_in_order(player, game, spaces, 3);
        for (int rank = 0; rank < count; rank++) {
            int value = rank_info(player, rank, TTT_INFO_VALUE), score = truth[spaces[rank]];
            int plies = rank_info(player, rank, TTT_INFO_PLIES);
            REQUIRE(value == TTT_VALUE_UNKNOWN || value == value_of_score(score));
            REQUIRE(plies == 0 || plies == plies_of(score));
        }
        ttt_player_free(player);
    }
    ttt_game_free(game);
}
END_TEST

static int stop_at_proof(int64_t nodes, void *player)
{
    (void)nodes;
    return ttt_player_info(player, TTT_INFO_VALUE) != TTT_VALUE_UNKNOWN;
}

/* The proof takes about twice the nodes that the first round can give it. */
START_TEST(a_generous_budget_goes_on_to_prove_what_the_first_round_cannot)
{
    ttt_game *game = new_variant((struct variant){7, 5, 4, TTT_RULE_GRAVITY});
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    int space;
    play(game, 31);
    ttt_player_set(player, TTT_OPTION_NODES, INT64_MAX);
    ttt_player_set_progress(player, stop_at_proof, player);
    rank_in_order(player, game, &space, 1);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_VALUE), TTT_VALUE_DRAW);
    ck_assert_int_eq(rank_info(player, 0, TTT_INFO_VALUE), TTT_VALUE_DRAW);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(an_empty_board_of_any_proportions_is_ranked_from_its_middle)
{
    ttt_game *game = _i == 0 ? new_game(6, 30, 5) : new_game(30, 6, 5);
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST, 500);
    int spaces[3], cols = ttt_cols(game);
    rank_in_order(player, game, spaces, 3);
    for (int rank = 0; rank < 3; rank++)
        REQUIRE(abs((_i == 0 ? spaces[rank] % cols : spaces[rank] / cols) - 15) <= 7);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(scores_for_the_first_spaces_alone_leave_the_rest_and_still_describe_the_position)
{
    ttt_game *game = gomoku_after("h8 g8 i8 h9 j8 i9 k8");
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST + _i, 2000);
    int scores[] = {77, 77, 77}, block;
    ck_assert_int_eq(ttt_player_scores(player, game, scores, 2), MOST_SPACES);
    ck_assert(scores[0] == 0 && scores[1] == 0 && scores[2] == 77);
    ck_assert(ttt_player_line(player, &block, 1) > 0 && block == 116);

    ttt_undo(game);
    ck_assert_int_eq(ttt_player_scores(player, game, scores, 2), MOST_SPACES);
    ck_assert(is_estimate(scores[0]) && is_estimate(scores[1]) && scores[2] == 77);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static int fail_after_some_calls(const ttt_game *game, float *priors, int count, float *value,
                                 void *calls_left)
{
    (void)game;
    priors[count - 1] = *value = 0;
    return count_down(0, calls_left);
}

START_TEST(an_evaluator_that_fails_midway_leaves_no_list)
{
    ttt_game *game = game_after(5, 5, 4, "12");
    ttt_player *player = player_with_nodes(TTT_PLAYER_MCTS, 200);
    int spaces[2], calls_left = 20;
    ttt_player_set_evaluator(player, fail_after_some_calls, &calls_left);
    ck_assert_int_eq(ttt_player_rank(player, game, spaces, 2), TTT_ERR_HOOK);
    ck_assert_int_eq(rank_info(player, 0, TTT_INFO_SCORE), TTT_ERR_ARGUMENT);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(every_move_of_a_large_board_can_be_listed)
{
    enum { SIDE = 40, SPACES = SIDE * SIDE };
    static int spaces[SPACES];
    static bool is_listed[SPACES];
    ttt_game *game =
        game_after(SIDE, SIDE, 5, _i < 2 ? "820 0 821 2 822" : "820 0 821 2 822 4 823 6");
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST + _i % 2, _i < 2 ? 5000 : 20000);
    memset(is_listed, 0, sizeof is_listed);
    int count = ttt_player_rank(player, game, spaces, SPACES), first;
    ck_assert_int_eq(count, SPACES - (_i < 2 ? 5 : 8));
    ck_assert(_i < 2 || spaces[0] + spaces[1] == 819 + 824);
    for (int rank = 0; rank < count; rank++) {
        REQUIRE(!is_listed[spaces[rank]] && ttt_mark_at(game, spaces[rank]) == TTT_EMPTY);
        is_listed[spaces[rank]] = true;
        REQUIRE(ttt_player_rank_line(player, rank, &first, 1) > 0 && first == spaces[rank]);
        REQUIRE(rank == 0 || rank_info(player, rank, TTT_INFO_SCORE) <=
                                 rank_info(player, rank - 1, TTT_INFO_SCORE));
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_callers_memory_ranks_if_it_has_the_room)
{
    int kind = TTT_PLAYER_BEST + _i, spaces[2], before[9], after[9];
    ttt_game *game = game_after(3, 3, 3, "0 3 1");
    size_t least = (size_t)ttt_player_bytes(kind, game);
    bool has_worked = false;
    for (size_t bytes = least; bytes < least + 4000; bytes += 61) {
        ttt_player *player;
        void *memory = malloc(bytes);
        REQUIRE(ttt_player_init(memory, bytes, kind, 1, &player) == TTT_OK);
        ttt_player_set(player, TTT_OPTION_NODES, 200);
        REQUIRE(ttt_player_choose(player, game) == 2);
        int visit_count = ttt_player_visits(player, before, 9);
        int result = ttt_player_rank(player, game, spaces, 2);
        REQUIRE(result == 6 ? spaces[0] == 2 && rank_info(player, 1, TTT_INFO_PLIES) == 2
                            : result == TTT_ERR_MEMORY && !has_worked);
        REQUIRE(bytes > least || result == TTT_ERR_MEMORY);
        has_worked = result == 6;
        REQUIRE(ttt_player_visits(player, after, 9) == visit_count);
        REQUIRE(visit_count < 0 || memcmp(before, after, sizeof after) == 0);
        free(memory);
    }
    ck_assert(has_worked);
    ttt_game_free(game);
}
END_TEST

START_TEST(ranking_ignores_the_level_and_changes_no_later_choice)
{
    ttt_game *game = gomoku_after("h8 i9");
    ttt_player *weak = player_with_nodes(TTT_PLAYER_BEST, 2000);
    ttt_player *twin = player_with_nodes(TTT_PLAYER_BEST, 2000);
    int weaks[3], twins[3];
    rank_in_order(twin, game, twins, 3);
    ttt_player_free(twin);
    twin = player_with_nodes(TTT_PLAYER_BEST, 2000);
    for (int i = 0; i < 2; i++) {
        ttt_player_set(i == 0 ? weak : twin, TTT_OPTION_LEVEL, 1);
        ttt_player_set(i == 0 ? weak : twin, TTT_OPTION_SKILL, 0);
    }
    rank_in_order(weak, game, weaks, 3);
    ck_assert_mem_eq(weaks, twins, sizeof weaks);
    ck_assert_int_eq(ttt_player_choose(weak, game), ttt_player_choose(twin, game));
    ck_assert_int_eq(rank_info(weak, 0, TTT_INFO_SCORE), TTT_ERR_ARGUMENT);
    ttt_player_free(weak);
    ttt_player_free(twin);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_player_that_remembers_ranks_more_deeply_each_time_on_any_threads)
{
    ttt_game *game = gomoku_after("h8 i9 g10");
    ttt_player *player = player_with_nodes(TTT_PLAYER_BEST, 5000);
    int spaces[3], scores[3], first_depths = 0, last_depths = 0;
    ttt_player_set(player, TTT_OPTION_REMEMBER, 1);
    ttt_player_set(player, TTT_OPTION_THREADS, 1 + _i);
    for (int call = 0; call < 12; call++) {
        rank_in_order(player, game, spaces, 3);
        last_depths = rank_info(player, 0, TTT_INFO_DEPTH) + rank_info(player, 2, TTT_INFO_DEPTH);
        first_depths = call == 0 ? last_depths : first_depths;
    }
    ck_assert_int_gt(last_depths, first_depths);
    ck_assert_int_eq(ttt_review(player, game, NULL, scores, NULL, NULL, 3), 3);
    ck_assert(is_estimate(scores[0]) && is_estimate(scores[2]));
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(what_cannot_be_ranked_is_refused)
{
    ttt_game *game = game_after(3, 3, 3, "4"), *over = game_after(3, 3, 3, "0 3 1 4 2");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1), *rules = new_player(TTT_PLAYER_RULES, 1);
    int spaces[2];
    ck_assert_int_eq(ttt_player_rank(player, game, NULL, 0), 8);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_NODES), 0);
    ck_assert_int_eq(ttt_player_rank(player, game, NULL, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_rank(player, NULL, spaces, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_rank(NULL, game, spaces, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_rank(player, over, spaces, 2), TTT_ERR_GAME_OVER);
    ck_assert_int_eq(ttt_player_rank(rules, game, spaces, 2), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(rank_info(rules, 0, TTT_INFO_SCORE), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_player_rank_line(rules, 0, spaces, 2), TTT_ERR_UNSUPPORTED);

    rank_in_order(player, game, spaces, 2);
    ck_assert_int_eq(rank_info(player, -1, TTT_INFO_SCORE), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(rank_info(NULL, 0, TTT_INFO_SCORE), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(rank_info(player, 0, TTT_INFO_PLIES + 1), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_player_rank_line(player, 2, spaces, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_player_rank_line(player, 0, NULL, 2), TTT_ERR_ARGUMENT);
    ttt_player_free(rules);
    ttt_player_free(player);
    ttt_game_free(over);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_small_game_is_ranked_as_minimax_ranks_it, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, a_rank_is_true_or_is_an_estimate_on_any_budget, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, wins_at_once_come_before_the_other_wins, 0, 2);
    tcase_add_test(tests, the_slowest_loss_comes_first);
    tcase_add_loop_test(tests, ranks_and_scores_are_one_analysis, 0, 4);
    tcase_add_test(tests, the_best_rank_is_mostly_the_move_that_is_chosen);
    tcase_add_test(tests, an_only_block_is_searched_more_deeply_than_a_choice_needs);
    tcase_add_loop_test(tests, a_hook_watches_an_endless_ranking_and_ends_it, 0, 4);
    tcase_add_loop_test(tests, a_rank_is_true_or_is_an_estimate_whenever_a_hook_stops_it, 0, 2);
    tcase_add_test(tests, a_generous_budget_goes_on_to_prove_what_the_first_round_cannot);
    tcase_add_loop_test(tests, an_empty_board_of_any_proportions_is_ranked_from_its_middle, 0, 2);
    tcase_add_loop_test(
        tests, scores_for_the_first_spaces_alone_leave_the_rest_and_still_describe_the_position, 0,
        2);
    tcase_add_test(tests, an_evaluator_that_fails_midway_leaves_no_list);
    tcase_add_loop_test(tests, every_move_of_a_large_board_can_be_listed, 0, 4);
    tcase_add_loop_test(tests, the_callers_memory_ranks_if_it_has_the_room, 0, 2);
    tcase_add_test(tests, ranking_ignores_the_level_and_changes_no_later_choice);
    tcase_add_loop_test(tests, a_player_that_remembers_ranks_more_deeply_each_time_on_any_threads,
                        0, 2);
    tcase_add_test(tests, what_cannot_be_ranked_is_refused);
}
