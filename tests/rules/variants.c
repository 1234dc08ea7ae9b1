/* Games under every rule, against the referee. */
#include "../positions/compose.h"

#include <string.h>

static int threat_by_referee(struct referee *referee, int space, int mark)
{
    if (!referee_allows(referee, space))
        return TTT_THREAT_NONE;
    int winner = referee_winner_after(referee, space, mark), wins = 0;
    if (winner != TTT_EMPTY)
        return winner == mark ? TTT_THREAT_WINS : TTT_THREAT_LOSES;
    referee->marks[space] = (uint8_t)mark;
    for (int next = 0; next < referee->rows * referee->cols; next++)
        wins += referee_allows(referee, next) && referee_completes(referee, next, mark, NULL);
    referee->marks[space] = TTT_EMPTY;
    if (wins == 0 || (referee->rules & TTT_RULE_MISERE))
        return TTT_THREAT_NONE;
    return wins == 1 ? TTT_THREAT_SINGLE : TTT_THREAT_DOUBLE;
}

static void require_true_threats(const ttt_game *game)
{
    struct referee referee = referee_of(game);
    uint8_t threats[REFEREE_SPACES];
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        REQUIRE(ttt_threats(game, mark, threats, REFEREE_SPACES) == ttt_space_count(game));
        for (int space = 0; space < ttt_space_count(game); space++)
            REQUIRE(threats[space] == (ttt_outcome(game) == TTT_IN_PROGRESS
                                           ? threat_by_referee(&referee, space, mark)
                                           : TTT_THREAT_NONE));
    }
}

static void require_true_legal_spaces(ttt_game *game)
{
    struct referee referee = referee_of(game);
    int legal[REFEREE_SPACES], count = ttt_legal_spaces(game, legal, REFEREE_SPACES), found = 0;
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (referee_allows(&referee, space))
            REQUIRE(found < count && legal[found++] == space);
        else
            REQUIRE(ttt_mark_space(game, space, ttt_current_turn(game)) ==
                    (referee.marks[space] == TTT_EMPTY ? TTT_ERR_ILLEGAL : TTT_ERR_OCCUPIED));
    }
    REQUIRE(found == count && ttt_legal_spaces(game, NULL, 0) == count);
}

static void require_true_winning_spaces(const ttt_game *game, int last)
{
    struct referee referee = referee_of(game);
    bool in_line[REFEREE_SPACES] = {false};
    int spaces[REFEREE_SPACES], count = ttt_winning_spaces(game, spaces, REFEREE_SPACES), found = 0;
    referee_completes(&referee, last, referee.marks[last], in_line);
    for (int space = 0; space < ttt_space_count(game); space++)
        if (in_line[space])
            REQUIRE(found < count && spaces[found++] == space);
    REQUIRE(found == count);
}

/* A save keeps any ending. A board shows all but a foul. */
static void require_faithful_copies(const ttt_game *game)
{
    char text[1024];
    ttt_game *copy;
    REQUIRE(ttt_load(text, (size_t)ttt_save(game, text, sizeof text), &copy, NULL, 0) == TTT_OK);
    REQUIRE(fingerprint(copy) == fingerprint(game) && ttt_rules(copy) == ttt_rules(game));
    bool by_foul = ttt_winner(game) != TTT_EMPTY && ttt_winning_spaces(game, NULL, 0) == 0;
    REQUIRE(ttt_set_board(copy, referee_of(game).marks, ttt_space_count(game)) == TTT_OK);
    REQUIRE(by_foul ? ttt_winner(copy) == TTT_EMPTY : ttt_outcome(copy) == ttt_outcome(game));
    ttt_game_free(copy);
}

START_TEST(random_games_agree_with_the_referee)
{
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i, empty = fingerprint(game);
    for (int round = 0; round < 40; round++) {
        int space = 0;
        for (int marks = 1; ttt_outcome(game) == TTT_IN_PROGRESS; marks++) {
            struct referee referee = referee_of(game);
            int mark = ttt_current_turn(game);
            require_true_legal_spaces(game);
            if (seeded_below(&seed, 4) == 0)
                require_true_threats(game);
            space = play_at_random(game, &seed);
            int winner = referee_winner_after(&referee, space, mark);
            int otherwise = marks == ttt_space_count(game) ? TTT_DRAW : TTT_IN_PROGRESS;
            REQUIRE(ttt_outcome(game) == (winner != TTT_EMPTY ? winner : otherwise));
        }
        require_true_winning_spaces(game, space);
        require_true_threats(game);
        require_faithful_copies(game);
        while (ttt_undo(game) >= 0)
            REQUIRE(ttt_outcome(game) == TTT_IN_PROGRESS);
        REQUIRE(fingerprint(game) == empty);
    }
    ttt_game_free(game);
}
END_TEST

static int open_lines_by_referee(const struct referee *referee, int mark, int turn)
{
    int count = referee->rows * referee->cols, turns = mark == turn, open = 0;
    for (int space = 0; space < count; space++)
        turns += referee->marks[space] == TTT_EMPTY;
    for (int start = 0; start < count; start++) {
        for (int direction = 0; direction < referee_directions(referee); direction++) {
            int factors[TTT_O + 1] = {0};
            for (int i = 0, space; i < referee->k; i++)
                if ((space = referee_step(referee, start, direction, i)) >= 0)
                    factors[referee->marks[space]]++;
            open +=
                factors[TTT_EMPTY] + factors[mark] == referee->k && factors[TTT_EMPTY] <= turns / 2;
        }
    }
    return open;
}

static void require_true_observations(const ttt_game *game, const ttt_batch *batch)
{
    struct referee referee = referee_of(game);
    uint8_t planes[3 * REFEREE_SPACES], of_batch[2 * 3 * REFEREE_SPACES];
    int count = ttt_space_count(game), turn = ttt_current_turn(game);
    REQUIRE(ttt_observe(game, planes, sizeof planes) == 3 * count);
    REQUIRE(ttt_batch_observe(batch, of_batch, sizeof of_batch) == 2 * 3 * count);
    REQUIRE(memcmp(planes, of_batch, 3 * (size_t)count) == 0);
    for (int space = 0; space < count; space++)
        REQUIRE(planes[space] == (referee.marks[space] == turn) &&
                planes[count + space] == (referee.marks[space] == TTT_X + TTT_O - turn) &&
                planes[2 * count + space] == referee_allows(&referee, space));
}

/* Plays each legal move in the game and in a batch, takes it back, and counts the fouls. */
static int require_true_moves(ttt_game *game, ttt_batch *batch, ttt_game *copy)
{
    struct referee referee = referee_of(game);
    int turn = ttt_current_turn(game), fouls = 0, results[2];
    uint64_t hash, hash_of_copy;
    for (int space = 0; space < ttt_space_count(game); space++) {
        int foul = referee_foul(&referee, space);
        REQUIRE(ttt_foul(game, space) == foul);
        if (!referee_allows(&referee, space))
            continue;
        REQUIRE(ttt_batch_set(batch, 0, game) == TTT_OK);
        REQUIRE(ttt_batch_step(batch, (int[]){space, -1}, results, 2) == 0);
        REQUIRE(ttt_batch_get(batch, 0, copy) == TTT_OK);
        play(game, space);
        REQUIRE(ttt_winner(game) == referee_winner_after(&referee, space, turn));
        REQUIRE(results[0] == ttt_outcome(game) && ttt_outcome(copy) == ttt_outcome(game));
        REQUIRE(ttt_hash(game, 0, &hash) == 0 && ttt_hash(copy, 0, &hash_of_copy) == 0);
        REQUIRE(hash == hash_of_copy);
        foul = turn == referee_first(&referee) ? foul : TTT_FOUL_NONE;
        REQUIRE(ttt_foul(game, space) == foul && ttt_foul(copy, space) == foul);
        REQUIRE(ttt_undo(game) == space && ttt_current_turn(game) == turn);
        fouls += foul != TTT_FOUL_NONE;
    }
    return fouls;
}

/* For an unfinished game. Gives the number of fouls that the side to move could make. */
static int require_agreement_with_the_referee(ttt_game *game)
{
    struct referee referee = referee_of(game);
    char text[1024];
    ttt_game *copy;
    ttt_batch *batch;
    REQUIRE(ttt_load(text, (size_t)ttt_save(game, text, sizeof text), &copy, NULL, 0) == TTT_OK);
    REQUIRE(fingerprint(copy) == fingerprint(game) && ttt_batch_new(game, 2, &batch) == TTT_OK);
    require_true_legal_spaces(game);
    require_true_threats(game);
    require_true_observations(game, batch);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        REQUIRE(ttt_open_lines(game, mark) ==
                open_lines_by_referee(&referee, mark, ttt_current_turn(game)));
    int fouls = require_true_moves(game, batch, copy);
    ttt_batch_free(batch);
    ttt_game_free(copy);
    return fouls;
}

START_TEST(composed_positions_agree_with_the_referee)
{
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    for (int round = 0, count = ttt_space_count(game); round < 60; round++) {
        compose_at_random(game, 1 + seeded_below(&seed, count), count, &seed);
        require_agreement_with_the_referee(game);
    }
    ttt_game_free(game);
}
END_TEST

/* Scatters marks with no regard for the rules, so that overlines stand, then breaks each line. */
static void scatter_marks(ttt_game *game, int percent, uint64_t *seed)
{
    struct referee board = referee_of(game);
    int count = ttt_space_count(game), first = referee_first(&board);
    for (int space = 0; space < count; space++) {
        int other = seeded_below(seed, 12) == 0 ? TTT_X + TTT_O - first : TTT_EMPTY;
        board.marks[space] = (uint8_t)(seeded_below(seed, 100) < percent ? first : other);
    }
    while (ttt_set_position(game, board.marks, count, first) != TTT_OK ||
           ttt_outcome(game) != TTT_IN_PROGRESS)
        for (int space = 0; space < count; space++)
            if (board.marks[space] != TTT_EMPTY &&
                referee_completes(&board, space, board.marks[space], NULL))
                board.marks[space] = TTT_EMPTY;
}

/* A board of few lines has other counters, and so another shortcut. */
static const struct variant renju_boards[] = {{12, 13, 5, TTT_RULE_RENJU},
                                              {9, 9, 5, TTT_RULE_RENJU | TTT_RULE_O_STARTS},
                                              {2, 30, 5, TTT_RULE_RENJU},
                                              {30, 1, 5, TTT_RULE_RENJU},
                                              {2, 12, 5, TTT_RULE_RENJU}};

START_TEST(renju_agrees_with_the_referee_on_boards_that_no_game_reaches)
{
    ttt_game *game = new_variant(renju_boards[_i]);
    uint64_t seed = 1;
    int fouls = 0;
    for (int round = 0; round < 120; round++) {
        scatter_marks(game, 20 + round % 60, &seed);
        fouls += require_agreement_with_the_referee(game);
    }
    ck_assert_int_gt(fouls, 50);
    ttt_game_free(game);
}
END_TEST

/* 2 for a win, 0 for a loss and 1 for the rest. */
static int merit_of(struct referee *referee, int space, int mark)
{
    int winner = referee_winner_after(referee, space, mark);
    return winner == TTT_EMPTY ? 1 : 2 * (winner == mark);
}

static int flat_evaluator(const ttt_game *game, float *priors, int count, float *value, void *user)
{
    (void)game, (void)user;
    for (int space = 0; space < count; space++)
        priors[space] = 1;
    *value = 0;
    return 0;
}

START_TEST(players_take_a_win_and_never_lose_at_once_by_choice)
{
    ttt_game *game = new_variant(variants[_i]);
    ttt_player *players[] = {new_player(TTT_PLAYER_RULES, 1), new_player(TTT_PLAYER_BEST, 1),
                             new_player(TTT_PLAYER_BEST, 1), new_player(TTT_PLAYER_MCTS, 1),
                             new_player(TTT_PLAYER_MCTS, 1)};
    ttt_player_set(players[2], TTT_OPTION_LEVEL, 1);
    ttt_player_set_evaluator(players[4], flat_evaluator, NULL);
    uint64_t seed = (uint64_t)_i;
    for (int moves = 0; moves < 120; moves++) {
        if (ttt_outcome(game) != TTT_IN_PROGRESS)
            ttt_reset(game);
        struct referee referee = referee_of(game);
        int mark = ttt_current_turn(game), best = 0;
        for (int space = 0; space < ttt_space_count(game); space++)
            if (referee_allows(&referee, space) && merit_of(&referee, space, mark) > best)
                best = merit_of(&referee, space, mark);
        for (int i = 0; i < COUNT_OF(players); i++) {
            ttt_player_set(players[i], TTT_OPTION_NODES, moves % 3 == 0 ? 1 : 150);
            int space = ttt_player_choose(players[i], game);
            REQUIRE(space >= 0 && referee_allows(&referee, space));
            REQUIRE(merit_of(&referee, space, mark) == best);
        }
        play_at_random(game, &seed);
    }
    for (int i = 0; i < COUNT_OF(players); i++)
        ttt_player_free(players[i]);
    ttt_game_free(game);
}
END_TEST

static const struct variant matches[] = {{15, 15, 5, TTT_RULE_EXACT},
                                         {15, 15, 5, TTT_RULE_RENJU},
                                         {6, 7, 4, TTT_RULE_GRAVITY},
                                         {16, 4, 4, TTT_RULE_CUBE},
                                         {6, 6, 4, TTT_RULE_MISERE}};

START_TEST(a_search_outplays_the_rules_of_thumb)
{
    ttt_game *game = new_variant(matches[_i]);
    ttt_player *best = new_player(TTT_PLAYER_BEST, 1), *rules = new_player(TTT_PLAYER_RULES, 1);
    int wins = 0;
    ttt_player_set(best, TTT_OPTION_NODES, 3000);
    for (int round = 0; round < 5; round++) {
        ttt_reset(game);
        wins += play_out(game, best, rules) == TTT_X_WON;
        ttt_reset(game);
        wins += play_out(game, rules, best) == TTT_O_WON;
    }
    ck_assert_int_ge(wins, 8);
    ttt_player_free(rules);
    ttt_player_free(best);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_batch_and_playouts_end_as_single_games_do)
{
    enum { GAMES = 1500 };
    ttt_game *game = new_variant(variants[_i]), *copy = new_variant(variants[_i]);
    int tally[4], singles[4] = {0}, result;
    uint64_t seed = 1;
    ttt_batch *batch;
    REQUIRE(ttt_playouts(game, GAMES, 1, tally, 4) == 4 &&
            ttt_batch_new(game, 1, &batch) == TTT_OK);
    for (int i = 0; i < GAMES; i++) {
        ttt_reset(game);
        while (ttt_outcome(game) == TTT_IN_PROGRESS) {
            int space = play_at_random(game, &seed);
            REQUIRE(ttt_batch_step(batch, &space, &result, 1) == 0 && result == ttt_outcome(game));
        }
        singles[ttt_outcome(game)]++;
        REQUIRE(ttt_batch_get(batch, 0, copy) == TTT_OK && ttt_outcome(copy) == ttt_outcome(game));
        if (i < 100)
            require_faithful_copies(copy);
        REQUIRE(ttt_batch_restart(batch) == 1);
    }
    for (int outcome = TTT_X_WON; outcome <= TTT_DRAW; outcome++)
        ck_assert_double_eq_tol(tally[outcome], singles[outcome], 100);
    ttt_batch_free(batch);
    ttt_game_free(copy);
    ttt_game_free(game);
}
END_TEST

static int top_left(const ttt_game *game, void *user)
{
    (void)game, (void)user;
    return 0;
}

START_TEST(a_mark_drops_to_the_lowest_empty_space_and_never_floats)
{
    ttt_game *game = new_variant((struct variant){2, 3, 3, TTT_RULE_GRAVITY}),
             *plain = new_game(3, 3, 3);
    ck_assert_int_eq(ttt_drop_space(game, 1), 4);
    play(game, 4);
    ck_assert_int_eq(ttt_drop_space(game, 1), 1);
    play(game, 1);
    ck_assert_int_eq(ttt_drop_space(game, 1), TTT_ERR_OCCUPIED);
    ck_assert_int_eq(ttt_drop_space(game, 3), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_drop_space(game, -1), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_drop_space(plain, 0), TTT_ERR_UNSUPPORTED);

    uint64_t before = fingerprint(game);
    char why[160];
    ttt_player *hook;
    ttt_batch *batch;
    int space = 0, result;
    ck_assert_int_eq(ttt_mark_space(game, 0, TTT_O), TTT_ERR_TURN);
    ck_assert_int_eq(ttt_parse_board(game, "X../...", 7, why, sizeof why), TTT_ERR_UNREACHABLE);
    ck_assert_ptr_nonnull(strstr(why, "floats"));
    REQUIRE(ttt_player_new_custom(top_left, NULL, 1, &hook) == TTT_OK);
    ck_assert_int_eq(ttt_play_turn(game, hook), TTT_ERR_HOOK);
    REQUIRE(ttt_batch_new(game, 1, &batch) == TTT_OK);
    ck_assert(ttt_batch_step(batch, &space, &result, 1) == 1 && result == TTT_ERR_ILLEGAL);
    ck_assert_uint_eq(fingerprint(game), before);
    ttt_batch_free(batch);
    ttt_player_free(hook);
    ttt_game_free(plain);
    ttt_game_free(game);
}
END_TEST

START_TEST(an_overline_one_way_and_exactly_k_another_completes_a_line)
{
    ttt_game *game = variant_showing("XX.X/O.X./O.XO/.O.O", 3, TTT_RULE_EXACT);
    int spaces[4];
    play(game, 2);
    ck_assert_int_eq(ttt_winner(game), TTT_X);
    ck_assert_int_eq(ttt_winning_spaces(game, spaces, 4), 3);
    ck_assert(spaces[0] == 2 && spaces[1] == 6 && spaces[2] == 10);
    ttt_game_free(game);
}
END_TEST

/* X has twelve spaces that win, each at the end of a pair. A mark at the other end spoils one. */
START_TEST(threats_count_the_wins_that_a_mark_leaves_however_many_there_are)
{
    ttt_game *game = variant_showing(".XX..XX..XX./............/.XX..XX..XX./............/"
                                     ".OO..OO..OO./............/.OO..OO..OO.",
                                     3, _i == 0 ? 0 : TTT_RULE_EXACT);
    require_true_threats(game);
    ttt_game_free(game);
}
END_TEST

START_TEST(open_lines_are_those_that_a_side_has_the_turns_to_fill)
{
    static const struct {
        const char *board;
        int for_x, for_o;
    } cases[] = {{".../.../...", 8, 8},
                 {".../.X./...", 8, 4},
                 {"XOX/.O./OX.", 1, 0},
                 {"XOX/XOO/OX.", 0, 0},
                 {"XXX/OO./...", 0, 0}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ttt_game *game = game_showing(cases[i].board, 3);
        ck_assert_int_eq(ttt_open_lines(game, TTT_X), cases[i].for_x);
        ck_assert_int_eq(ttt_open_lines(game, TTT_O), cases[i].for_o);
        ttt_game_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_games_agree_with_the_referee, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, composed_positions_agree_with_the_referee, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, renju_agrees_with_the_referee_on_boards_that_no_game_reaches, 0,
                        COUNT_OF(renju_boards));
    tcase_add_loop_test(tests, players_take_a_win_and_never_lose_at_once_by_choice, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, a_search_outplays_the_rules_of_thumb, 0, COUNT_OF(matches));
    tcase_add_loop_test(tests, a_batch_and_playouts_end_as_single_games_do, 0, VARIANT_COUNT);
    tcase_add_test(tests, a_mark_drops_to_the_lowest_empty_space_and_never_floats);
    tcase_add_test(tests, an_overline_one_way_and_exactly_k_another_completes_a_line);
    tcase_add_loop_test(tests, threats_count_the_wins_that_a_mark_leaves_however_many_there_are, 0,
                        2);
    tcase_add_test(tests, open_lines_are_those_that_a_side_has_the_turns_to_fill);
}
