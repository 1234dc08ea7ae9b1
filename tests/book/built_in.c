/* The built-in book of four in a row: its moves are right, and players use it as they should. */
#include "../record/records.h"

#include "book/built_in.h"
#include "engine_call.h"
#include "player/engines.h"

enum { COLUMNS = 7, SPACES = 42, QUICK_NODES = 10000 };

static ttt_game *dropped(const char *columns, int rules)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(6, COLUMNS, 4, TTT_RULE_GRAVITY | rules, &game) == TTT_OK);
    REQUIRE(ttt_parse_moves(game, TTT_NOTATION_COLUMN, columns, strlen(columns), NULL, 0) >= 0);
    return game;
}

static ttt_player *hasty_player(uint64_t seed)
{
    ttt_player *player = new_player(TTT_PLAYER_BEST, seed);
    ttt_player_set(player, TTT_OPTION_NODES, 1);
    return player;
}

static struct ttt__proved_move book_move(const ttt_game *game, uint64_t seed)
{
    struct ttt__random random = ttt__random_from(seed);
    return ttt__built_in_move(game, &random);
}

static int reversed(int value)
{
    return TTT_VALUE_WIN + TTT_VALUE_LOSS - value;
}

/* It is a board that was set, so it has no history. */
static ttt_game *mirror_image_of(const ttt_game *game)
{
    uint8_t marks[SPACES];
    for (int space = 0; space < SPACES; space++)
        marks[space] = (uint8_t)ttt_mark_at(game, space + COLUMNS - 1 - 2 * (space % COLUMNS));
    ttt_game *image = dropped("", 0);
    REQUIRE(ttt_set_board(image, marks, SPACES) == TTT_OK);
    return image;
}

static void require_value_after(ttt_solver *solver, ttt_game *game, int space, int value)
{
    play(game, space);
    REQUIRE(ttt_solve(solver, game, NULL, NULL) == reversed(value));
    ttt_undo(game);
}

static void require_right_move(ttt_solver *solver, ttt_game *game, struct ttt__proved_move move)
{
    REQUIRE(ttt_solve(solver, game, NULL, NULL) == move.value);
    REQUIRE(ttt__built_in_value_of_move(game, move.space) == move.value);
    require_value_after(solver, game, move.space, move.value);
}

/* Earlier positions take seconds each. `ttt-selfplay slips` proves those too. */
enum { FEWEST_MARKS_TO_PROVE = 8 };

START_TEST(a_sample_of_its_moves_is_proved_again_and_it_ends_in_easy_positions)
{
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    uint64_t seed = 27 + (uint64_t)_i;
    for (int proved = 0; proved < 12;) {
        ttt_game *game = dropped("", 0);
        if (_i == 1)
            play_at_random(game, &seed);
        for (struct ttt__proved_move move; (move = book_move(game, seed)).space >= 0;) {
            ttt_game *image = mirror_image_of(game);
            struct ttt__proved_move mirrored = book_move(image, seed);
            REQUIRE(mirrored.space >= 0 && mirrored.value == move.value);
            if (ttt_history(game, NULL, 0) >= FEWEST_MARKS_TO_PROVE) {
                bool takes_image = proved++ % 2 == 1;
                require_right_move(solver, takes_image ? image : game,
                                   takes_image ? mirrored : move);
            }
            ttt_game_free(image);
            play(game, move.space);
            play_at_random(game, &seed);
        }
        REQUIRE(ttt__has_kept_to_built_in_book(game));
        REQUIRE(ttt_solve(solver, game, NULL, NULL) > TTT_VALUE_UNKNOWN);
        REQUIRE(ttt_solver_nodes(solver) < QUICK_NODES);
        ttt_game_free(game);
    }
    ttt_solver_free(solver);
}
END_TEST

START_TEST(scores_and_ranks_give_each_first_move_its_value_whoever_starts)
{
    static const int expected[COLUMNS] = {0, 0, 500, 1000, 500, 0, 0};
    ttt_game *game = dropped("", _i == 0 ? 0 : TTT_RULE_O_STARTS);
    ttt_player *player = hasty_player(1);
    int scores[SPACES], best;
    ck_assert_int_eq(ttt_player_scores(player, game, scores, SPACES), SPACES);
    ck_assert_mem_eq(scores + SPACES - COLUMNS, expected, sizeof expected);
    ck_assert_int_eq(ttt_player_rank(player, game, &best, 1), COLUMNS);
    ck_assert_int_eq(best % COLUMNS, 3);
    ck_assert_int_eq(ttt_player_choose(player, game), best);
    ck_assert_int_eq(ttt_player_info(player, TTT_INFO_VALUE), TTT_VALUE_WIN);
    for (int column = 0; column < COLUMNS; column++) {
        play(game, SPACES - COLUMNS + column);
        ttt_player_rank(player, game, &best, 1);
        ck_assert_int_eq(ttt_player_rank_info(player, 0, TTT_INFO_SCORE), 1000 - expected[column]);
        ck_assert_int_eq(ttt_player_choose(player, game), best);
        ck_assert_int_eq(ttt_player_info(player, TTT_INFO_SCORE), 1000 - expected[column]);
        ttt_undo(game);
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_seed_chooses_a_side_in_a_symmetric_position_and_both_keep_to_the_book)
{
    ttt_game *game = dropped("444444", 0);
    int columns = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        struct ttt__proved_move move = book_move(game, seed);
        columns |= 1 << move.space % COLUMNS;
        play(game, move.space);
        play(game, SPACES - 1);
        REQUIRE(move.value == TTT_VALUE_WIN && ttt__has_kept_to_built_in_book(game));
        ttt_undo(game);
        ttt_undo(game);
    }
    ck_assert_int_eq(columns, 1 << 2 | 1 << 4);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_review_knows_a_losing_first_move)
{
    ttt_game *game = dropped("1", 0);
    ttt_player *player = hasty_player(1);
    uint8_t verdict;
    int score, best_space, best_score;
    ck_assert_int_eq(ttt_review(player, game, &verdict, &score, &best_space, &best_score, 1), 1);
    ck_assert_int_eq(verdict, TTT_VERDICT_TURNING_POINT);
    ck_assert(score == 0 && best_score == 1000 && best_space % COLUMNS == 3);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* The first side has the win, and the second after any of the four outer columns. */
START_TEST(best_proves_each_move_of_a_won_game_to_its_end)
{
    static const char *const openings[] = {"", "1", "2", "6", "7"};
    ttt_game *game = dropped(openings[_i], 0);
    ttt_player *best = new_player(TTT_PLAYER_BEST, 1), *rival = new_player(TTT_PLAYER_BEST, 2);
    ttt_player_set(best, TTT_OPTION_REMEMBER, _i % 2);
    ttt_player_set(rival, TTT_OPTION_LEVEL, 5);
    int side = ttt_current_turn(game);
    for (int mark; (mark = ttt_current_turn(game)) != TTT_EMPTY;) {
        REQUIRE(ttt_play_turn(game, mark == side ? best : rival) >= 0);
        REQUIRE(ttt_player_info(best, TTT_INFO_VALUE) == TTT_VALUE_WIN);
    }
    ck_assert_int_eq(ttt_winner(game), side);
    ttt_player_free(rival);
    ttt_player_free(best);
    ttt_game_free(game);
}
END_TEST

static bool knows_empty_board(ttt_player *player)
{
    ttt_game *game = dropped("", 0);
    int scores[SPACES];
    ttt_player_choose(player, game);
    bool knows = ttt_player_info(player, TTT_INFO_VALUE) == TTT_VALUE_WIN;
    ttt_player_scores(player, game, scores, SPACES);
    REQUIRE(knows == (scores[SPACES - 4] == 1000));
    ttt_game_free(game);
    return knows;
}

START_TEST(a_callers_game_of_four_in_a_row_takes_its_place)
{
    static const char *const others[] = {"(;SZ[15];B[hh])", "(;SZ[7:6]KR[4:0])",
                                         "(;SZ[7:6]KR[5:8])", "(;SZ[6]KR[4:8])"};
    ttt_player *player = hasty_player(1);
    ttt_record *other = record_of(others[_i]), *empty = record_of("(;SZ[15])(;SZ[7:6]KR[4:8])");
    REQUIRE(ttt_player_set_book(player, other) == TTT_OK && knows_empty_board(player));
    REQUIRE(ttt_player_set_book(player, empty) == TTT_OK && !knows_empty_board(player));
    REQUIRE(ttt_player_set_book(player, NULL) == TTT_OK && knows_empty_board(player));
    ttt_record_free(empty);
    ttt_record_free(other);
    ttt_player_free(player);
}
END_TEST

START_TEST(the_solver_the_tree_search_and_lower_levels_do_not_read_it)
{
    ttt_game *game = dropped("", 0);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_NODES, 1000);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_UNKNOWN);
    ttt_player *tree = new_player(TTT_PLAYER_MCTS, 1), *lower = hasty_player(1);
    ttt_player_set(tree, TTT_OPTION_NODES, 100);
    ck_assert(!knows_empty_board(tree));
    ttt_player_set(lower, TTT_OPTION_LEVEL, 9);
    ttt_player_choose(lower, game);
    ck_assert_int_eq(ttt_player_info(lower, TTT_INFO_VALUE), TTT_VALUE_UNKNOWN);
    ttt_player_free(lower);
    ttt_player_free(tree);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* Leaves the book by its own moves and random replies, in a won position that takes some proof. */
static ttt_game *game_past_the_book(ttt_solver *solver)
{
    for (uint64_t seed = 1;;) {
        ttt_game *game = dropped("", 0);
        for (struct ttt__proved_move move; (move = book_move(game, seed)).space >= 0;) {
            play(game, move.space);
            play_at_random(game, &seed);
        }
        if (ttt_solve(solver, game, NULL, NULL) == TTT_VALUE_WIN && ttt_solver_nodes(solver) > 3000)
            return game;
        ttt_game_free(game);
    }
}

static int stop_at_once(int64_t nodes, void *user)
{
    (void)user;
    return nodes > 0;
}

/* A built-in budget of a few nodes makes any position as hard as the rare ones that need this. */
START_TEST(only_a_game_that_kept_to_the_book_gets_the_reserve)
{
    enum { KEPT, SET, LITTLE_MEMORY, OWN_BUDGET, STOPPED, FEW_STEPS = 10000 };
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_game *game = game_past_the_book(solver), *image = mirror_image_of(game);
    int32_t line[SPACES];
    struct engine_call call = {.limits = {.nodes = _i == OWN_BUDGET ? 50 : 0,
                                          .progress = _i == STOPPED ? stop_at_once : NULL},
                               .report = {.line = line, .line_capacity = SPACES}};
    struct ttt__context context =
        begin_engine_call(&call, _i == SET ? image : game, ttt__best_needs(&game->shape),
                          _i == LITTLE_MEMORY ? 1 << 20 : 1 << 23, FEW_STEPS);
    int space = ttt__choose_with_books(context, NULL);
    ck_assert_int_eq(call.report.value, _i == KEPT ? TTT_VALUE_WIN : TTT_VALUE_UNKNOWN);
    ck_assert_int_eq(line[0], space);
    if (_i == KEPT)
        require_value_after(solver, game, space, TTT_VALUE_WIN);
    free(call.memory);
    ttt_solver_free(solver);
    ttt_game_free(image);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_side_that_made_another_move_has_not_kept_to_it)
{
    ttt_game *game = dropped("14", 0);
    ck_assert(!ttt__has_kept_to_built_in_book(game));
    ttt_undo(game);
    ck_assert(ttt__has_kept_to_built_in_book(game));
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_sample_of_its_moves_is_proved_again_and_it_ends_in_easy_positions,
                        0, 2);
    tcase_add_loop_test(tests, scores_and_ranks_give_each_first_move_its_value_whoever_starts, 0,
                        2);
    tcase_add_loop_test(tests, best_proves_each_move_of_a_won_game_to_its_end, 0, 5);
    tcase_add_test(tests,
                   the_seed_chooses_a_side_in_a_symmetric_position_and_both_keep_to_the_book);
    tcase_add_test(tests, a_review_knows_a_losing_first_move);
    tcase_add_loop_test(tests, a_callers_game_of_four_in_a_row_takes_its_place, 0, 4);
    tcase_add_test(tests, the_solver_the_tree_search_and_lower_levels_do_not_read_it);
    tcase_add_loop_test(tests, only_a_game_that_kept_to_the_book_gets_the_reserve, 0, 5);
    tcase_add_test(tests, a_side_that_made_another_move_has_not_kept_to_it);
}
