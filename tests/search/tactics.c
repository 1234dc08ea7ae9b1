/* What the threat search sees, on many shapes. */
#include "engine.h"

/* Says whether `mark` would complete a line on an empty space, by walking the board. */
static bool wins_on(const ttt_game *game, int space, int mark)
{
    static const int downs[] = {0, 1, 1, 1}, rights[] = {1, 0, 1, -1};
    int row = space / ttt_cols(game), col = space % ttt_cols(game), longest = 0;
    for (int direction = 0; direction < 4; direction++) {
        int run = 1;
        for (int sign = -1; sign <= 1; sign += 2)
            for (int at = sign;
                 ttt_mark_at(game, ttt_space_at(game, row + at * downs[direction],
                                                col + at * rights[direction])) == mark;
                 at += sign)
                run++;
        longest = ttt__max(longest, run);
    }
    return ttt_mark_at(game, space) == TTT_EMPTY && longest >= ttt_line_length(game);
}

static int winning_space(const ttt_game *game, int mark)
{
    for (int space = 0; space < ttt_space_count(game); space++)
        if (wins_on(game, space, mark))
            return space;
    return -1;
}

/* Says whether the side to move wins within `fours` fours, trying every one plainly. */
static bool wins_by_fours(ttt_game *game, int fours)
{
    int mark = ttt_current_turn(game);
    bool wins = mark != TTT_EMPTY && winning_space(game, mark) >= 0;
    for (int space = 0; !wins && fours > 0 && space < ttt_space_count(game); space++) {
        if (ttt_mark_space(game, space, mark) < 0)
            continue;
        int answer = winning_space(game, mark);
        if (answer >= 0 && winning_space(game, ttt__opponent(mark)) < 0) {
            play(game, answer);
            wins = wins_by_fours(game, fours - 1);
            ttt_undo(game);
        }
        ttt_undo(game);
    }
    return wins;
}

/* A random position in which neither side can win at once. */
static void scatter(ttt_game *game, int marks, uint64_t *seed)
{
    ttt_reset(game);
    for (int tries = 0; marks > 0 && tries < 200; tries++, marks--) {
        int mark = ttt_current_turn(game);
        play_at_random(game, seed);
        if (winning_space(game, mark) >= 0) {
            ttt_undo(game);
            marks++;
        }
    }
}

/* The search plays both sides to the end, and the result is returned. */
static int search_to_the_end(ttt_game *game, int64_t nodes, int *plies)
{
    for (*plies = 0; ttt_outcome(game) == TTT_IN_PROGRESS; ++*plies)
        play(game, search_nodes(game, nodes, (uint64_t)*plies));
    return ttt_outcome(game);
}

static const struct {
    struct shape shape;
    int marks;
} crowds[] = {{{4, 4, 3}, 2}, {{6, 6, 4}, 9}, {{3, 12, 4}, 12}, {{8, 8, 5}, 22}, {{9, 9, 6}, 40}};

START_TEST(a_win_by_fours_is_played_out)
{
    struct shape shape = crowds[_i].shape;
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    uint64_t seed = (uint64_t)_i;
    for (int found = 0, plies; found < 10;) {
        scatter(game, crowds[_i].marks, &seed);
        if (!wins_by_fours(game, 3))
            continue;
        int mark = ttt_current_turn(game);
        ck_assert_int_eq(search_to_the_end(game, 3000, &plies), mark);
        found++;
    }
    ttt_game_free(game);
}
END_TEST

static bool loses_to_fours(ttt_game *game, int space)
{
    play(game, space);
    bool loses = wins_by_fours(game, 2);
    ttt_undo(game);
    return loses;
}

START_TEST(a_loss_by_fours_is_avoided)
{
    struct shape shape = crowds[_i].shape;
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    uint64_t seed = (uint64_t)_i;
    for (int found = 0; found < 5;) {
        scatter(game, crowds[_i].marks + 1, &seed);
        int space = play_at_random(game, &seed), safe = 0;
        ttt_undo(game);
        if (!loses_to_fours(game, space))
            continue;
        while (safe < ttt_space_count(game) &&
               (ttt_mark_at(game, safe) != TTT_EMPTY || loses_to_fours(game, safe)))
            safe++;
        if (safe == ttt_space_count(game))
            continue;
        ck_assert(!loses_to_fours(game, search_nodes(game, 3000, seed)));
        found++;
    }
    ttt_game_free(game);
}
END_TEST

/* X has k - 2 marks in the middle of the top row, and O's lie apart in the rows below. */
static ttt_game *open_run(struct shape shape, int o_marks)
{
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    for (int i = 0; i < shape.k - 2; i++) {
        play(game, 2 + i);
        if (i < o_marks)
            play(game, (shape.rows - 1 - i % 2 * 3) * shape.cols + i / 2 * 2);
    }
    return game;
}

static const struct shape roomy[] = {{9, 9, 4},    {15, 15, 5},   {7, 30, 9},
                                     {40, 40, 20}, {6, 210, 200}, {300, 300, 5}};

START_TEST(a_fork_is_made_and_is_forestalled_at_any_k)
{
    int k = roomy[_i].k;
    ttt_game *game = open_run(roomy[_i], k - 2);
    int space = search_nodes(game, 1, 1);
    ck_assert(space == 1 || space == k);
    ttt_undo(game);
    space = search_nodes(game, 1, 1);
    ck_assert(space == 1 || space == k);
    ttt_game_free(game);
}
END_TEST

START_TEST(two_threes_at_once_win_without_a_four)
{
    ttt_game *game = game_showing("O.......O/........./........./..XX...../....X..../"
                                  "....X..../........./........./O.......O",
                                  5);
    int plies;
    ck_assert_int_eq(search_to_the_end(game, 3000, &plies), TTT_X);
    ck_assert_int_le(plies, 7);
    ttt_game_free(game);
}
END_TEST

START_TEST(of_two_forks_that_no_move_spoils_one_is_blocked)
{
    ttt_game *game = game_showing("..XXX..../O.......O/........./....O..../........./"
                                  "O.......O/........./........./..XXX....",
                                  5);
    int space = search_nodes(game, 100, 1);
    ck_assert(space % 72 == 1 || space % 72 == 5);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_threat_is_found_among_more_live_lines_than_are_listed)
{
    enum { SIDE = 120 };
    ttt_game *game = new_game(SIDE, SIDE, 5);
    for (int row = 0; row < SIDE - 12; row += 6)
        for (int col = 0; col < SIDE; col += 6)
            play(game, row * SIDE + col);
    int corner = SIDE * SIDE - 1;
    const int moves[] = {corner - 4, corner - SIDE + 1, corner - 3, corner - 7 * SIDE, corner - 2};
    for (int i = 0; i < COUNT_OF(moves); i++)
        play(game, moves[i]);
    int space = search_nodes(game, 2000, 1);
    ck_assert(space == corner - 5 || space == corner - 1);
    ttt_game_free(game);
}
END_TEST

START_TEST(with_no_live_line_in_sight_the_heaviest_lines_decide)
{
    ttt_game *game = new_game(9, 9, 9);
    ck_assert_int_eq(search_nodes(game, 100, 1), 40);
    ttt_game_free(game);

    /* O's row has 25 marks and X's column 24, so the space where they cross weighs most. */
    game = new_game(40, 40, 40);
    play(game, 20);
    for (int i = 0; i < 25; i++) {
        play(game, 35 * 40 + i);
        play(game, i < 24 ? i * 40 + 30 : 22);
    }
    ck_assert_int_eq(search_nodes(game, 100, 1), 35 * 40 + 30);
    ttt_game_free(game);
}
END_TEST

static const struct {
    struct shape shape;
    bool wins; /* or else only does not lose */
} matches[] = {{{3, 3, 3}, false},  {{1, 12, 3}, false},   {{5, 5, 4}, false},
               {{8, 8, 8}, false},  {{12, 12, 12}, false}, {{12, 12, 7}, false},
               {{15, 15, 5}, true}, {{9, 30, 5}, true}};

START_TEST(the_rules_player_is_outplayed_from_either_side)
{
    struct shape shape = matches[_i].shape;
    ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
    ttt_player *rules = new_player(TTT_PLAYER_RULES, 1);
    for (int ours = TTT_X; ours <= TTT_O; ours++) {
        ttt_reset(game);
        for (uint64_t ply = 0; ttt_outcome(game) == TTT_IN_PROGRESS; ply++)
            play(game, ttt_current_turn(game) == ours ? search_nodes(game, 500, ply)
                                                      : ttt_player_choose(rules, game));
        ck_assert(ttt_winner(game) == ours || (!matches[_i].wins && ttt_outcome(game) == TTT_DRAW));
    }
    ttt_player_free(rules);
    ttt_game_free(game);
}
END_TEST

START_TEST(blocks_find_room_beside_a_full_list_of_fours)
{
    /* X has 140 closed threes, with two fours each. O has a fork where two closed threes cross. */
    enum { SIDE = 100, FORK = 98 * SIDE + 98 };
    static uint8_t marks[SIDE * SIDE];
    for (int three = 0; three < 140; three++) {
        uint8_t *at = &marks[(1 + three / 10 * 6) * SIDE + three % 10 * 10];
        at[0] = at[6] = at[SIDE + 4] = TTT_O;
        at[1] = at[2] = at[3] = TTT_X;
    }
    for (int i = 1; i <= 4; i++)
        marks[FORK - i] = marks[FORK - i * SIDE] = i < 4 ? TTT_O : TTT_X;
    marks[9210] = marks[9220] = marks[9697] = marks[9796] = TTT_X;

    ttt_game *game = new_game(SIDE, SIDE, 5);
    ck_assert_int_eq(ttt_set_board(game, marks, SIDE * SIDE), TTT_OK);
    ck_assert_int_eq(ttt_mark_at(game, search_nodes(game, 1000, 1)), TTT_EMPTY);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_seed_picks_among_equal_moves)
{
    ttt_game *game = game_after(15, 15, 5, _i == 0 ? "" : "112");
    int first = search_nodes(game, 300, 0), others = 0;
    for (uint64_t seed = 1; seed < 10; seed++)
        others += search_nodes(game, 300, seed) != first;
    ck_assert_int_ge(others, 4);
    ck_assert_int_eq(search_nodes(game, 300, 0), first);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_win_by_fours_is_played_out, 0, COUNT_OF(crowds));
    tcase_add_loop_test(tests, a_loss_by_fours_is_avoided, 1, COUNT_OF(crowds));
    tcase_add_loop_test(tests, a_fork_is_made_and_is_forestalled_at_any_k, 0, COUNT_OF(roomy));
    tcase_add_test(tests, two_threes_at_once_win_without_a_four);
    tcase_add_test(tests, of_two_forks_that_no_move_spoils_one_is_blocked);
    tcase_add_test(tests, a_threat_is_found_among_more_live_lines_than_are_listed);
    tcase_add_test(tests, blocks_find_room_beside_a_full_list_of_fours);
    tcase_add_test(tests, with_no_live_line_in_sight_the_heaviest_lines_decide);
    tcase_add_loop_test(tests, the_rules_player_is_outplayed_from_either_side, 0,
                        COUNT_OF(matches));
    tcase_add_loop_test(tests, the_seed_picks_among_equal_moves, 0, 2);
}
