/*
 * ttt_analyze_within(). require_agreement_with_minimax() checks it on nearly full boards, and this
 * suite where there is room for pairings and for moves to spare.
 */
#include "game/handle.h"
#include "referee.h"

enum { MOST_SPACES = 225 };

static ttt_solver *solver;
static uint8_t values[MOST_SPACES];
static int plies[MOST_SPACES];

static void make_solver(void)
{
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
}

static void free_solver(void)
{
    ttt_solver_free(solver);
}

static void analyze(const ttt_game *game, int most_plies)
{
    REQUIRE(ttt_analyze_within(solver, game, most_plies, values, plies, MOST_SPACES) ==
            ttt_space_count(game));
}

/* By the plies left: the move that last decided a position. Trying it first changes no result. */
static int killers[16];

/* Plain minimax: says whether `winner` has won, or can force that within so many plies. */
static bool wins_within(ttt_game *game, int winner, int most_plies)
{
    if (ttt_outcome(game) != TTT_IN_PROGRESS || most_plies == 0)
        return ttt_outcome(game) == winner;
    int mover = ttt_current_turn(game), count = ttt_space_count(game);
    for (int i = -1; i < count; i++) {
        int space = i < 0 ? killers[most_plies] : i;
        if (ttt_mark_space(game, space, mover) != TTT_OK)
            continue;
        bool wins = wins_within(game, winner, most_plies - 1);
        ttt_undo(game);
        if (wins == (mover == winner)) {
            killers[most_plies] = space;
            return wins;
        }
    }
    return mover != winner;
}

/* Gives how many spaces were decided at the horizon itself. */
static int require_plain_results(ttt_game *game, int most_plies)
{
    int mover = ttt_current_turn(game), other = TTT_X + TTT_O - mover, longest = 0;
    analyze(game, most_plies);
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (ttt_mark_space(game, space, mover) != TTT_OK) {
            REQUIRE(values[space] == TTT_VALUE_OCCUPIED);
            continue;
        }
        if (values[space] == TTT_VALUE_UNDECIDED) {
            REQUIRE(!wins_within(game, mover, most_plies - 1));
            REQUIRE(!wins_within(game, other, most_plies - 1));
        } else {
            int winner = values[space] == TTT_VALUE_WIN ? mover : other;
            REQUIRE(plies[space] >= 1 && plies[space] <= most_plies);
            REQUIRE(wins_within(game, winner, plies[space] - 1));
            REQUIRE(plies[space] == 1 || !wins_within(game, winner, plies[space] - 2));
            longest += plies[space] == most_plies;
        }
        ttt_undo(game);
    }
    return longest;
}

/*
 * Scatters marks so that neither side could win in three plies. X gets more of them, since under
 * renju that is what makes fouls.
 */
static void scatter_marks(ttt_game *game, int empty_count, int turn, uint64_t *seed)
{
    uint8_t marks[MOST_SPACES] = {0};
    int count = ttt_space_count(game);
    for (int left = count, tries = 0; left > empty_count && tries < 4 * count; tries++) {
        int space = seeded_below(seed, count), mark = seeded_below(seed, 9) < 5 ? TTT_X : TTT_O;
        if (marks[space] != TTT_EMPTY)
            continue;
        marks[space] = (uint8_t)mark;
        if (ttt_set_position(game, marks, count, mark) == TTT_OK && !wins_within(game, mark, 3))
            left--;
        else
            marks[space] = TTT_EMPTY;
    }
    REQUIRE(ttt_set_position(game, marks, count, turn) == TTT_OK);
}

static const struct {
    struct variant variant;
    int empty_count, rounds;
} roomy[] = {{{6, 6, 4, 0}, 22, 6},
             {{6, 7, 4, TTT_RULE_EXACT}, 22, 6},
             {{6, 7, 4, TTT_RULE_CARO}, 22, 6},
             {{16, 4, 4, TTT_RULE_CUBE}, 22, 2},
             {{8, 8, 5, TTT_RULE_RENJU}, 26, 40}};

START_TEST(it_agrees_with_plain_minimax_where_there_is_room)
{
    ttt_game *game = new_variant(roomy[_i].variant);
    uint64_t seed = 1;
    int longest = 0;
    for (int round = 0; round < roomy[_i].rounds; round++) {
        scatter_marks(game, roomy[_i].empty_count, TTT_X + round % 2, &seed);
        longest += require_plain_results(game, 6);
    }
    ck_assert_int_gt(longest, 0);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_space_that_will_be_fair_is_no_foul_after_more_marks)
{
    enum { SIDE = 9, SPACES = SIDE * SIDE };
    ttt_game *game = new_variant((struct variant){SIDE, SIDE, 5, TTT_RULE_RENJU});
    uint64_t seed = 1;
    int fouls = 0;
    for (int round = 0; round < 2000; round++) {
        uint8_t before[SPACES], after[SPACES];
        for (int space = 0; space < SPACES; space++) {
            int draw = seeded_below(&seed, 10);
            before[space] = after[space] = draw < 3 ? TTT_X : draw == 3 ? TTT_O : TTT_EMPTY;
        }
        if (ttt_set_position(game, after, SPACES, TTT_X) != TTT_OK)
            continue;
        /* Taking marks away gives an earlier board. */
        int own_marks = 0;
        for (int i = 0; i < round % 16; i++) {
            int space = seeded_below(&seed, SPACES);
            own_marks += before[space] == TTT_X;
            before[space] = TTT_EMPTY;
        }
        for (int space = 0; space < SPACES; space++) {
            if (after[space] != TTT_EMPTY || ttt_foul(game, space) == TTT_FOUL_NONE)
                continue;
            REQUIRE(!ttt__will_be_fair(&game->shape, before, space, TTT_X, own_marks));
            fouls++;
        }
    }
    ck_assert_int_gt(fouls, 1000);
    ttt_game_free(game);
}
END_TEST

enum { DRAWN_SIDE = 13 };

/* X is to move on a square board, whose first rows are drawn. */
static ttt_game *game_drawn(const char *drawing, int rules)
{
    uint8_t marks[DRAWN_SIDE * DRAWN_SIDE] = {0};
    for (int space = 0; drawing[space] != '\0'; space++)
        marks[space] = (uint8_t)((drawing[space] == 'X') * TTT_X + (drawing[space] == 'O') * TTT_O);
    ttt_game *game = new_variant((struct variant){DRAWN_SIDE, DRAWN_SIDE, 5, rules});
    REQUIRE(ttt_set_position(game, marks, COUNT_OF(marks), TTT_X) == TTT_OK);
    return game;
}

/* O's four on the row forces a block, which makes the block of its four on the diagonal a foul. */
START_TEST(one_answer_can_make_the_next_a_foul)
{
    enum { CORNER = DRAWN_SIDE * DRAWN_SIDE - 1 };
    ttt_game *game = game_drawn("............."
                                "............."
                                "..X.........."
                                "...O........."
                                "....O........"
                                ".....O......."
                                "............."
                                "........XX..."
                                "..X.OOO.X...."
                                ".......X.....",
                                TTT_RULE_RENJU);
    analyze(game, 6);
    ck_assert(values[CORNER] == TTT_VALUE_LOSS && plies[CORNER] == 6);
    ttt_game_free(game);
}
END_TEST

/* X has two ways to make two threes, but O's fours would put either off by four plies. */
START_TEST(the_fastest_win_can_start_far_from_the_winners_lines)
{
    ttt_game *game = game_drawn("OOO.........."
                                "............."
                                "..X.........."
                                "...O........."
                                "...O........."
                                "...X........."
                                "........XX..."
                                "..........X.."
                                "..........X.."
                                "....X........"
                                "....X........"
                                "..XX.........",
                                0);
    int space, distance;
    ck_assert_int_eq(ttt_solve(solver, game, &space, &distance), TTT_VALUE_WIN);
    ck_assert(space == 3 && distance == 7);
    ttt_game_free(game);
}
END_TEST

static const int five_in_a_row[] = {0, TTT_RULE_EXACT, TTT_RULE_RENJU,
                                    TTT_RULE_RENJU | TTT_RULE_O_STARTS};

START_TEST(an_open_three_wins_in_three_and_seven_plies_take_few_nodes)
{
    static const int moves[] = {112, 210, 113, 180, 114, 150};
    ttt_game *game = new_variant((struct variant){15, 15, 5, five_in_a_row[_i]});
    for (int i = 0; i < COUNT_OF(moves) - 2; i++)
        play(game, moves[i]);
    ttt_solver_set(solver, TTT_OPTION_NODES, 20000);
    analyze(game, 7);
    for (int space = 0; space < MOST_SPACES; space++)
        REQUIRE(values[space] != TTT_VALUE_UNKNOWN);

    play(game, moves[4]);
    play(game, moves[5]);
    analyze(game, 3);
    for (int space = 0; space < MOST_SPACES; space++) {
        bool wins = space == 111 || space == 115;
        int other =
            ttt_mark_at(game, space) == TTT_EMPTY ? TTT_VALUE_UNDECIDED : TTT_VALUE_OCCUPIED;
        REQUIRE(values[space] == (wins ? TTT_VALUE_WIN : other) && plies[space] == (wins ? 3 : -1));
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(wherever_the_budget_ends_each_result_is_true_or_missing)
{
    enum { SPACES = 12 };
    ttt_game *game = game_showing(".X../..../....", 3);
    uint8_t true_values[SPACES];
    int true_plies[SPACES], most_plies = 6 * _i, unknown = 0, without_plies = 0;
    ttt_analyze_within(solver, game, most_plies, true_values, true_plies, SPACES);
    int64_t enough = ttt_solver_nodes(solver);
    for (int nodes = 1; nodes < enough; nodes++) {
        ttt_solver_set(solver, TTT_OPTION_NODES, nodes);
        analyze(game, most_plies);
        REQUIRE(ttt_solver_nodes(solver) <= nodes);
        for (int space = 0; space < SPACES; space++) {
            bool is_known = values[space] != TTT_VALUE_UNKNOWN;
            REQUIRE(!is_known || values[space] == true_values[space]);
            REQUIRE(plies[space] == -1 || (is_known && plies[space] == true_plies[space]));
            unknown += !is_known;
            without_plies += is_known && plies[space] != true_plies[space];
        }
    }
    ck_assert(unknown > 0 && without_plies > 0);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_hard_space_does_not_keep_an_easy_one_from_its_distance)
{
    ttt_game *game = game_after(9, 9, 5, "66 30 67 31 68 40");
    ttt_solver_set(solver, TTT_OPTION_NODES, 45000);
    analyze(game, 0);
    ck_assert(values[69] == TTT_VALUE_WIN && plies[69] == 3);
    ck_assert(values[0] == TTT_VALUE_UNKNOWN && plies[0] == -1);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_far_horizon_does_not_hide_a_short_win_from_a_small_budget)
{
    ttt_game *game = game_after(15, 15, 5, "112 210 113 180 114 150");
    ttt_solver_set(solver, TTT_OPTION_NODES, 3000);
    analyze(game, 15);
    for (int space = 111; space <= 115; space += 4)
        ck_assert(values[space] == TTT_VALUE_WIN && plies[space] == 3);
    ttt_game_free(game);
}
END_TEST

START_TEST(only_capacity_spaces_are_written_and_a_negative_horizon_is_refused)
{
    ttt_game *game = game_showing("X../.../...", 3);
    values[2] = plies[2] = 99;
    ck_assert_int_eq(ttt_analyze_within(solver, game, -1, values, plies, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_analyze_within(solver, game, 6, NULL, plies, 2), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_analyze_within(solver, game, INT32_MAX, values, plies, 2), 9);
    ck_assert(values[1] == TTT_VALUE_LOSS && plies[1] == 6 && values[2] == 99 && plies[2] == 99);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_solver, free_solver);
    tcase_add_loop_test(tests, it_agrees_with_plain_minimax_where_there_is_room, 0,
                        COUNT_OF(roomy));
    tcase_add_test(tests, one_answer_can_make_the_next_a_foul);
    tcase_add_test(tests, the_fastest_win_can_start_far_from_the_winners_lines);
    tcase_add_test(tests, a_space_that_will_be_fair_is_no_foul_after_more_marks);
    tcase_add_loop_test(tests, an_open_three_wins_in_three_and_seven_plies_take_few_nodes, 0,
                        COUNT_OF(five_in_a_row));
    tcase_add_loop_test(tests, wherever_the_budget_ends_each_result_is_true_or_missing, 0, 2);
    tcase_add_test(tests, a_hard_space_does_not_keep_an_easy_one_from_its_distance);
    tcase_add_test(tests, a_far_horizon_does_not_hide_a_short_win_from_a_small_budget);
    tcase_add_test(tests, only_capacity_spaces_are_written_and_a_negative_horizon_is_refused);
}
