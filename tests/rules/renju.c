/* Renju's fouls. */
#define _POSIX_C_SOURCE 200809L

#include "referee.h"

#include "game/handle.h"
#include "small_stack.h"
#include <stdlib.h>

enum { SIDE = 21 };

/* Adds marks that lie apart, from the bottom left corner up, until X is to move. Sets the board. */
static ttt_game *with_x_to_move(uint8_t *marks, int side)
{
    int lead = 0;
    for (int space = 0; space < side * side; space++)
        lead += (marks[space] == TTT_X) - (marks[space] == TTT_O);
    for (int row = side - 1; lead != 0; row -= 2) {
        for (int col = 0; col < side / 3 && lead != 0; col += 2) {
            marks[row * side + col] = lead > 0 ? TTT_O : TTT_X;
            lead += lead > 0 ? -1 : 1;
        }
    }
    ttt_game *game = new_variant((struct variant){side, side, 5, TTT_RULE_RENJU});
    REQUIRE(ttt_set_board(game, marks, side * side) == TTT_OK && ttt_current_turn(game) == TTT_X);
    return game;
}

/* The diagram starts a few spaces from the top left, and its star is the space in question. */
static ttt_game *game_from_diagram(const char *diagram, int *star)
{
    uint8_t marks[SIDE * SIDE] = {0};
    for (int row = 3, col = 5; *diagram != '\0'; diagram++) {
        if (*diagram == '/') {
            row++;
            col = 5;
            continue;
        }
        *star = *diagram == '*' ? row * SIDE + col : *star;
        marks[row * SIDE + col++] =
            (uint8_t)((*diagram == 'X') * TTT_X + (*diagram == 'O') * TTT_O);
    }
    return with_x_to_move(marks, SIDE);
}

static const struct {
    const char *name, *diagram;
    int winner;
} moves[] = {
    {"an overline", "XXX*XX", TTT_O},
    {"two threes", "*XX/X../X..", TTT_O},
    {"two broken threes", "*X.X/..../X.../X...", TTT_O},
    {"two fours", "*XXXO/X..../X..../X..../O....", TTT_O},
    {"two fours in one direction", "X.X*X.X", TTT_O},
    {"two fours in one direction, further apart", "XX.*X.XX", TTT_O},
    {"two fours in one direction, furthest apart", "XXX.*.XXX", TTT_O},
    {"a straight four is one four", "XX*X", TTT_EMPTY},
    {"a four and a three", "*XXXO/X..../X....", TTT_EMPTY},
    {"a three that is hemmed in", "O.*XX.O/..X..../..X....", TTT_EMPTY},
    {"a three that is closed at one end", "O*XX/.X../.X..", TTT_EMPTY},
    {"a three that could only become an overline", "X..*XX..X/...X...../...X.....", TTT_EMPTY},
    {"a three whose only four is a foul", "..X./..X./*X.X/X.X./X.X./..X.", TTT_EMPTY},
    {"a three whose only four makes five", "..X./..X./*X.X/X.X./X.X.", TTT_EMPTY},
    {"a five that is also two threes", "XX*XX/..XX./..X.X", TTT_X},
    {"a five that is also an overline", "XXX*XX/...X../...X../...X../...X..", TTT_X},
};

START_TEST(each_kind_of_move_is_judged)
{
    int star = 0;
    uint8_t threats[SIDE * SIDE];
    ttt_game *game = game_from_diagram(moves[_i].diagram, &star);
    struct referee referee = referee_of(game);
    ck_assert_msg(referee_winner_after(&referee, star, TTT_X) == moves[_i].winner, "referee: %s",
                  moves[_i].name);
    ttt_threats(game, TTT_X, threats, SIDE * SIDE);
    ck_assert_int_eq(threats[star] == TTT_THREAT_LOSES, moves[_i].winner == TTT_O);
    play(game, star);
    ck_assert_msg(ttt_winner(game) == moves[_i].winner, "%s", moves[_i].name);
    ck_assert_int_eq(ttt_winning_spaces(game, NULL, 0), moves[_i].winner == TTT_X ? 5 : 0);
    ttt_game_free(game);
}
END_TEST

/* No game leads to such a board. The run may lie in one line only, as it does along an edge. */
START_TEST(making_a_set_overline_longer_is_a_foul)
{
    static const int strides[] = {1, SIDE, SIDE + 1};
    for (int length = 6; length < 10; length++) {
        uint8_t marks[SIDE * SIDE] = {0};
        for (int i = 1, space = strides[_i]; i <= length; i++, space += strides[_i])
            marks[space] = TTT_X;
        ttt_game *game = new_variant((struct variant){SIDE, SIDE, 5, TTT_RULE_RENJU});
        REQUIRE(ttt_set_position(game, marks, SIDE * SIDE, TTT_X) == TTT_OK);
        play(game, 0);
        ck_assert_int_eq(ttt_winner(game), TTT_O);
        ck_assert_int_eq(ttt_foul(game, 0), TTT_FOUL_OVERLINE);
        ttt_game_free(game);
    }
}
END_TEST

/* O's first counters lie just after X's last ones, which a move in the bottom rows changes. */
START_TEST(a_set_overline_of_the_first_side_is_no_line_of_the_second)
{
    for (int side = 6; side <= SIDE; side++) {
        uint8_t marks[SIDE * SIDE] = {TTT_O, TTT_O, TTT_O, TTT_O, TTT_O, TTT_O};
        ttt_game *game =
            new_variant((struct variant){side, side, 5, TTT_RULE_RENJU | TTT_RULE_O_STARTS});
        REQUIRE(ttt_set_position(game, marks, side * side, TTT_X) == TTT_OK);
        for (int space = 6; space < side * side; space++) {
            play(game, space);
            REQUIRE(ttt_outcome(game) == TTT_IN_PROGRESS && ttt_undo(game) == space);
        }
        ttt_game_free(game);
    }
}
END_TEST

START_TEST(the_second_side_has_no_fouls_and_wins_by_an_overline)
{
    int star = 0;
    ttt_game *game = game_from_diagram("OOO*OO", &star);
    play(game, 0);
    play(game, star);
    ck_assert_int_eq(ttt_winner(game), TTT_O);
    ck_assert_int_eq(ttt_winning_spaces(game, NULL, 0), 6);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_forced_block_that_is_a_foul_loses_and_is_not_played)
{
    int star = 0, space, plies;
    ttt_game *game = game_from_diagram("XOOOO*../.....XX./.....X.X", &star);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ck_assert_int_eq(ttt_solve(solver, game, &space, &plies), TTT_VALUE_LOSS);
    ck_assert(plies == 2 && space != star);
    for (int kind = TTT_PLAYER_RULES; kind <= TTT_PLAYER_MCTS; kind++) {
        ttt_player *player = new_player(kind, 1);
        ttt_player_set(player, TTT_OPTION_NODES, 500);
        ck_assert_int_ge(ttt_play_turn(game, player), 0);
        ck_assert_int_eq(ttt_outcome(game), TTT_IN_PROGRESS);
        ttt_undo(game);
        ttt_player_free(player);
    }
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_second_side_wins_by_forcing_a_foul)
{
    int star = 0, space, plies;
    ttt_game *game = game_from_diagram("XOOO.*../.....XX./.....X.X", &star);
    ttt_solver *solver;
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    play(game, SIDE - 1);
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ck_assert_int_eq(ttt_solve(solver, game, &space, &plies), TTT_VALUE_WIN);
    ck_assert(plies == 3 && space == star - 1);
    ttt_player_set(player, TTT_OPTION_LEVEL, 9);
    ck_assert_int_eq(ttt_player_choose(player, game), star - 1);
    ttt_player_free(player);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(crowded_boards_agree_with_the_referee_on_every_path)
{
    uint64_t seed = 1;
    int fouls = 0;
    for (int round = 0; round < 150; round++) {
        ttt_game *game = new_variant((struct variant){14, 11, 5, TTT_RULE_RENJU});
        if (round % 2 == 0)
            game->shape.path = TTT__PATH_PLAIN;
        /* O keeps to the bottom rows, which leaves X room for threes that depend on each other. */
        for (int tries = 0; tries < 130 && ttt_history(game, NULL, 0) < 2 * (14 + round % 12);
             tries++) {
            int mark = ttt_current_turn(game);
            ttt_mark_space(
                game, mark == TTT_X ? seeded_below(&seed, 99) : 88 + seeded_below(&seed, 66), mark);
            if (ttt_outcome(game) != TTT_IN_PROGRESS)
                ttt_undo(game);
        }
        struct referee referee = referee_of(game);
        uint8_t threats[REFEREE_SPACES];
        ttt_threats(game, TTT_X, threats, REFEREE_SPACES);
        for (int space = 0; space < ttt_space_count(game); space++) {
            bool is_foul = referee_allows(&referee, space) &&
                           referee_winner_after(&referee, space, TTT_X) == TTT_O;
            REQUIRE((threats[space] == TTT_THREAT_LOSES) == is_foul);
            fouls += is_foul;
        }
        ttt_game_free(game);
    }
    ck_assert_int_gt(fouls, 300);
}
END_TEST

/*
 * A staircase of stars. Each makes a real three on its anti-diagonal, and a broken one whose only
 * straight four is on the next star. So each is a foul just if the next is not, and the last is
 * not.
 *
 *     * X * X
 *     . . X .
 *     . . * X * X
 *     . . X . X
 */
static int winner_after_chain(int links, int side, struct referee *referee)
{
    uint8_t *marks = calloc((size_t)side * (size_t)side, 1);
    int first = 6 * side + 6, star = first;
    for (int link = 0; link < links; link++) {
        int along = link % 2 == 0 ? 1 : side, outwards = link % 2 == 0 ? side - 1 : 1 - side;
        marks[star + outwards] = marks[star + 2 * outwards] = TTT_X;
        marks[star + along] = marks[star + 3 * along] = TTT_X;
        star += 2 * along;
    }
    ttt_game *game = with_x_to_move(marks, side);
    if (referee != NULL)
        *referee = referee_of(game);
    play(game, first);
    int winner = ttt_winner(game);
    ttt_game_free(game);
    free(marks);
    return winner;
}

static void *judge_long_chains(void *result)
{
    REQUIRE(winner_after_chain(1000, 1024, NULL) == TTT_EMPTY);
    REQUIRE(winner_after_chain(1001, 1024, NULL) == TTT_O);
    return result;
}

START_TEST(a_long_chain_of_threes_is_followed_on_a_small_stack)
{
    struct referee referee;
    for (int links = 6; links < 10; links++) {
        int winner = winner_after_chain(links, 32, &referee);
        ck_assert_int_eq(winner, referee_winner_after(&referee, 6 * 32 + 6, TTT_X));
        ck_assert_int_eq(winner, links % 2 == 1 ? TTT_O : TTT_EMPTY);
    }
    run_on_small_stack(judge_long_chains, &referee);
}
END_TEST

/* On this lattice nearly every three depends on others, which depend on more in turn. */
static ttt_game *lattice_of(int side)
{
    static const char tile[2][10] = {"....XX..X", "..XX.X..."};
    uint8_t *marks = malloc((size_t)side * (size_t)side);
    for (int row = 0; row < side; row++)
        for (int col = 0; col < side; col++)
            marks[row * side + col] = tile[row % 2][(col + row / 2 * 5) % 9] == 'X';
    ttt_game *game = new_variant((struct variant){side, side, 5, TTT_RULE_RENJU});
    REQUIRE(ttt_set_position(game, marks, side * side, TTT_X) == TTT_OK);
    free(marks);
    return game;
}

START_TEST(a_lattice_of_threes_is_judged_as_the_referee_does)
{
    /* The referee is exponential: it takes a minute on 24x24. */
    ttt_game *game = lattice_of(20);
    struct referee referee = referee_of(game);
    int two_threes = 0;
    for (int space = 0; space < ttt_space_count(game); space++) {
        REQUIRE(ttt_foul(game, space) == referee_foul(&referee, space));
        two_threes += ttt_foul(game, space) == TTT_FOUL_TWO_THREES;
    }
    ck_assert_int_gt(two_threes, 10);
    ttt_game_free(game);
}
END_TEST

/* Without the limit, the middle of this lattice would take years. */
START_TEST(a_move_is_fair_once_its_check_reaches_the_limit)
{
    enum { STEPS_AT_THE_LIMIT = 4096 * 64 };
    ttt_game *game = lattice_of(80);
    struct ttt__budget budget;
    const ttt_game metered = ttt__metered_game(game, &budget);
    int at_the_limit = 0;
    for (int space = 40 * 80; space < 42 * 80; space++) {
        budget.steps = 0;
        int foul = ttt_foul(&metered, space);
        REQUIRE(budget.steps < STEPS_AT_THE_LIMIT ||
                (budget.steps == STEPS_AT_THE_LIMIT && foul == TTT_FOUL_NONE));
        at_the_limit += budget.steps == STEPS_AT_THE_LIMIT;
    }
    ck_assert_int_gt(at_the_limit, 10);
    ttt_game_free(game);
}
END_TEST

static int count_call(int64_t nodes, void *calls)
{
    (void)nodes;
    ++*(int *)calls;
    return 0;
}

/* A budget reads its clock when it calls the hook, so every long check must lead to a call. */
START_TEST(long_checks_for_fouls_are_charged_to_the_budget)
{
    ttt_game *game = lattice_of(50);
    ttt_player *player = new_player(TTT_PLAYER_MCTS, 1);
    int calls = 0;
    ttt_player_set(player, TTT_OPTION_NODES, 1);
    ttt_player_set_progress(player, count_call, &calls);
    ck_assert_int_ge(ttt_player_choose(player, game), 0);
    ck_assert_int_gt(calls, 100);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_kind_of_move_is_judged, 0, COUNT_OF(moves));
    tcase_add_loop_test(tests, making_a_set_overline_longer_is_a_foul, 0, 3);
    tcase_add_test(tests, a_set_overline_of_the_first_side_is_no_line_of_the_second);
    tcase_add_test(tests, the_second_side_has_no_fouls_and_wins_by_an_overline);
    tcase_add_test(tests, a_forced_block_that_is_a_foul_loses_and_is_not_played);
    tcase_add_test(tests, the_second_side_wins_by_forcing_a_foul);
    tcase_add_test(tests, crowded_boards_agree_with_the_referee_on_every_path);
    tcase_add_test(tests, a_lattice_of_threes_is_judged_as_the_referee_does);
    tcase_add_test(tests, a_move_is_fair_once_its_check_reaches_the_limit);
    tcase_add_test(tests, long_checks_for_fouls_are_charged_to_the_budget);
    tcase_add_test(tests, a_long_chain_of_threes_is_followed_on_a_small_stack);
}
