/* What BEST and MCTS say of a position. */
#include "../solver/minimax.h"
#include "referee.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPACES = 225, LONGEST_LINE = 256 };

static int info(const ttt_player *player, int what)
{
    return (int)ttt_player_info(player, what);
}

static bool is_estimate(int score)
{
    return score > 0 && score < 1000 && score != 500;
}

static int score_of(int minimax_score)
{
    return 500 * (value_of_score(minimax_score) - TTT_VALUE_LOSS);
}

/* Plays the expected line on a copy, and gives the outcome that it leads to. */
static int outcome_of_line(const ttt_player *player, const ttt_game *game)
{
    ttt_game *copy;
    int line[LONGEST_LINE], length = ttt_player_line(player, line, LONGEST_LINE);
    REQUIRE(length >= 0 && ttt_game_clone(game, &copy) == TTT_OK);
    for (int i = 0; i < length; i++)
        play(copy, line[i]);
    int outcome = ttt_outcome(copy);
    ttt_game_free(copy);
    return outcome;
}

static void require_true_report(const ttt_player *player, const ttt_game *game, int best)
{
    int value = info(player, TTT_INFO_VALUE), score = info(player, TTT_INFO_SCORE);
    REQUIRE(value == TTT_VALUE_UNKNOWN ? is_estimate(score)
                                       : value == value_of_score(best) && score == score_of(best));
    REQUIRE(ttt_player_line(player, NULL, 0) > 0 && info(player, TTT_INFO_DEPTH) > 0);
    outcome_of_line(player, game);
}

START_TEST(a_score_is_true_or_is_an_estimate_on_any_budget)
{
    static const int budgets[] = {1, 7, 60, 400, 3000};
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < 10 && fill_at_random(game, 4 + round / 2, &seed); round++) {
        int truth[MOST_SPACES], scores[MOST_SPACES], best = score_moves(game, truth);
        struct referee referee = referee_of(game);
        for (int kind = TTT_PLAYER_BEST; kind <= TTT_PLAYER_MCTS; kind++) {
            ttt_player *player = new_player(kind, seed);
            ttt_player_set(player, TTT_OPTION_NODES, budgets[round % COUNT_OF(budgets)]);
            REQUIRE(ttt_player_scores(player, game, scores, MOST_SPACES) == ttt_space_count(game));
            for (int space = 0; space < ttt_space_count(game); space++)
                REQUIRE(referee_allows(&referee, space)
                            ? is_estimate(scores[space]) || scores[space] == score_of(truth[space])
                            : scores[space] == -1);
            require_true_report(player, game, best);

            int space = ttt_player_choose(player, game), first;
            REQUIRE(ttt_player_line(player, &first, 1) > 0 && first == space);
            require_true_report(player, game, best);
            ttt_player_free(player);
        }
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(a_small_game_is_proved_whole_with_its_line_in_the_promised_bytes)
{
    static unsigned char memory[TTT_PLAYER_BYTES_3X3];
    ttt_game *game = game_after(3, 3, 3, "4 1");
    ttt_player *player;
    int scores[9];
    static const int wanted[9] = {1000, -1, 1000, 1000, -1, 1000, 1000, 500, 1000};
    REQUIRE(ttt_player_init(memory, sizeof memory, TTT_PLAYER_BEST, 1, &player) == TTT_OK);
    ck_assert_int_eq(ttt_player_scores(player, game, scores, 9), 9);
    ck_assert_mem_eq(scores, wanted, sizeof wanted);

    ttt_player_choose(player, game);
    ck_assert(info(player, TTT_INFO_SCORE) == 1000 && info(player, TTT_INFO_DEPTH) == 5);
    ck_assert(ttt_player_line(player, NULL, 0) == 5 && outcome_of_line(player, game) == TTT_X_WON);
    ttt_reset(game);
    ttt_player_choose(player, game);
    ck_assert(info(player, TTT_INFO_VALUE) == TTT_VALUE_DRAW &&
              outcome_of_line(player, game) == TTT_DRAW);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_blocks_of_an_open_three_stand_out)
{
    ttt_game *game = new_variant((struct variant){15, 15, 5, _i == 0 ? 0 : TTT_RULE_EXACT});
    const int moves[] = {112, 97, 113, 98, 114};
    for (int i = 0; i < COUNT_OF(moves); i++)
        play(game, moves[i]);
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    int scores[MOST_SPACES], first;
    ttt_player_set(player, TTT_OPTION_NODES, 20000);
    ttt_player_scores(player, game, scores, MOST_SPACES);
    for (int space = 0; space < MOST_SPACES; space++)
        REQUIRE(space == 111 || space == 115 ? scores[space] > 0 : scores[space] <= 0);
    ck_assert(ttt_player_line(player, &first, 1) >= 2 &&
              scores[first] == info(player, TTT_INFO_SCORE));
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_middle_of_an_empty_board_scores_above_its_corner)
{
    ttt_game *game = new_variant(_i == 0 ? (struct variant){15, 15, 5, 0}
                                         : (struct variant){6, 7, 4, TTT_RULE_GRAVITY});
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    int scores[MOST_SPACES];
    ttt_player_set(player, TTT_OPTION_NODES, 30000);
    int count = ttt_player_scores(player, game, scores, MOST_SPACES);
    ck_assert_int_gt(scores[_i == 0 ? 112 : 38], scores[count - 1]);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_budget_that_ends_in_the_first_pass_keeps_what_it_searched)
{
    ttt_game *game = game_after(15, 15, 5, "112 113 98 126");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    int scores[MOST_SPACES];
    ttt_player_set(player, TTT_OPTION_NODES, 60);
    ttt_player_scores(player, game, scores, MOST_SPACES);
    /* Without a search, only the best move would stand out. */
    int unlike_the_corner = 0;
    for (int space = 0; space < MOST_SPACES; space++)
        unlike_the_corner += scores[space] >= 0 && scores[space] != scores[0];
    ck_assert_int_gt(unlike_the_corner, 2);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(scoring_changes_neither_later_choices_nor_the_visits)
{
    int kind = TTT_PLAYER_BEST + _i % 2, scores[MOST_SPACES], before[MOST_SPACES],
        after[MOST_SPACES];
    ttt_game *game = game_after(9, 9, 5, "40"), *larger = new_game(15, 15, 5);
    ttt_player *players[2];
    void *memory[2];
    for (int i = 0; i < 2; i++) {
        size_t bytes = (size_t)ttt_player_bytes(kind, larger) + 50000;
        memory[i] = malloc(bytes);
        REQUIRE((_i < 2 ? ttt_player_new(kind, 1, &players[i])
                        : ttt_player_init(memory[i], bytes, kind, 1, &players[i])) == TTT_OK);
        ttt_player_set(players[i], TTT_OPTION_MEMORY, 1000);
        ttt_player_set(players[i], TTT_OPTION_NODES, 200);
    }
    for (int move = 0; move < 6; move++) {
        int space = ttt_player_choose(players[0], game);
        ck_assert_int_eq(ttt_play_turn(game, players[1]), space);
        int count = ttt_player_visits(players[0], before, MOST_SPACES);
        ttt_player_set(players[0], TTT_OPTION_MEMORY, 100);
        ck_assert_int_gt(
            ttt_player_scores(players[0], move % 2 ? game : larger, scores, MOST_SPACES), 0);
        ttt_player_set(players[0], TTT_OPTION_MEMORY, 1000);
        ck_assert_int_eq(ttt_player_visits(players[0], after, MOST_SPACES), count);
        ck_assert(count < 0 || memcmp(before, after, (size_t)count * sizeof *after) == 0);
    }
    for (int i = 0; i < 2; i++) {
        ttt_player_free(players[i]);
        free(memory[i]);
    }
    ttt_game_free(larger);
    ttt_game_free(game);
}
END_TEST

struct watch {
    const ttt_player *player;
    const ttt_game *game;
    int lines_seen;
};

static int read_report(int64_t nodes, void *user)
{
    struct watch *watch = user;
    REQUIRE(ttt_player_info(watch->player, TTT_INFO_NODES) == nodes);
    outcome_of_line(watch->player, watch->game);
    if (ttt_player_line(watch->player, NULL, 0) > 0) {
        REQUIRE(is_estimate(info(watch->player, TTT_INFO_SCORE)));
        watch->lines_seen++;
    }
    return 0;
}

START_TEST(a_progress_hook_sees_the_search_so_far)
{
    ttt_game *game = game_after(15, 15, 5, "112 113 98 126");
    ttt_player *player = new_player(TTT_PLAYER_BEST + _i % 2, 1);
    struct watch watch = {player, game, 0};
    int scores[MOST_SPACES];
    ttt_player_set(player, TTT_OPTION_NODES, 10000);
    ttt_player_set_progress(player, read_report, &watch);
    REQUIRE((_i < 2 ? ttt_player_choose(player, game)
                    : ttt_player_scores(player, game, scores, MOST_SPACES)) >= 0);
    ck_assert_int_gt(watch.lines_seen, 3);
    ck_assert(info(player, TTT_INFO_NODES) > 1000 && info(player, TTT_INFO_NODES) <= 10004);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

static void require_no_report(const ttt_player *player)
{
    REQUIRE(info(player, TTT_INFO_SCORE) == 500 &&
            info(player, TTT_INFO_VALUE) == TTT_VALUE_UNKNOWN);
    REQUIRE(info(player, TTT_INFO_DEPTH) == 0 && info(player, TTT_INFO_NODES) == 0);
    REQUIRE(ttt_player_line(player, NULL, 0) == 0);
}

START_TEST(there_is_no_report_without_a_search)
{
    ttt_game *game = new_game(3, 3, 3), *over = game_after(3, 3, 3, "0 3 1 4 2");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1), *rules = new_player(TTT_PLAYER_RULES, 1);
    int scores[3] = {7, 7, 7};
    ck_assert_int_eq(ttt_player_scores(player, game, NULL, 0), 9);
    ck_assert_int_eq(ttt_player_scores(player, over, scores, 3), TTT_ERR_GAME_OVER);
    require_no_report(player);
    ttt_player_set(player, TTT_OPTION_SKILL, 0);
    ck_assert_int_eq(ttt_player_scores(player, game, scores, 2), 9);
    ck_assert(scores[0] == 500 && scores[1] == 500 && scores[2] == 7);
    ck_assert_int_eq(info(player, TTT_INFO_VALUE), TTT_VALUE_DRAW);
    ttt_player_choose(player, game);
    require_no_report(player);

    ck_assert_int_eq(info(player, TTT_INFO_PLIES + 1), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(info(rules, TTT_INFO_SCORE), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_player_line(rules, NULL, 0), TTT_ERR_UNSUPPORTED);
    ck_assert_int_eq(ttt_player_scores(rules, game, scores, 3), TTT_ERR_UNSUPPORTED);
    ttt_player_free(rules);
    ttt_player_free(player);
    ttt_game_free(over);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_win_that_the_search_sees_is_made_the_fastest)
{
    ttt_game *game = _i == 0 ? game_after(9, 9, 5, "14 29 39 55 41 77")
                             : game_after(100, 100, 4, "4747 4749 5051");
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    ttt_player_set(player, TTT_OPTION_NODES, 200000);
    ttt_player_choose(player, game);
    ck_assert_int_eq(info(player, TTT_INFO_VALUE), TTT_VALUE_WIN);
    ck_assert_int_eq(info(player, TTT_INFO_DEPTH), _i == 0 ? 9 : 7);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_line_starts_with_a_win_or_a_block_on_the_least_budget_and_buffer)
{
    ttt_game *game = game_showing(_i < 2 ? "OO./.../XX." : "O../.../XX.", 3);
    ttt_player *player = new_player(TTT_PLAYER_BEST + _i % 2, 1);
    int score, first;
    ttt_player_set(player, TTT_OPTION_NODES, 1);
    ck_assert_int_eq(ttt_player_scores(player, game, &score, 1), 9);
    ck_assert(ttt_player_line(player, &first, 1) > 0 && first == 8);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_score_is_true_or_is_an_estimate_on_any_budget, 0, VARIANT_COUNT);
    tcase_add_test(tests, a_small_game_is_proved_whole_with_its_line_in_the_promised_bytes);
    tcase_add_loop_test(tests, the_blocks_of_an_open_three_stand_out, 0, 2);
    tcase_add_loop_test(tests, the_middle_of_an_empty_board_scores_above_its_corner, 0, 2);
    tcase_add_test(tests, a_budget_that_ends_in_the_first_pass_keeps_what_it_searched);
    tcase_add_loop_test(tests, scoring_changes_neither_later_choices_nor_the_visits, 0, 4);
    tcase_add_loop_test(tests, a_progress_hook_sees_the_search_so_far, 0, 4);
    tcase_add_loop_test(tests, the_line_starts_with_a_win_or_a_block_on_the_least_budget_and_buffer,
                        0, 4);
    tcase_add_test(tests, there_is_no_report_without_a_search);
    tcase_add_loop_test(tests, a_win_that_the_search_sees_is_made_the_fastest, 0, 2);
}
