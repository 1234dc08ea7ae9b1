/* Caro: a mark beside a line can stop it, and every engine knows that. */
#include "../solver/minimax.h"
#include "../solver/rig.h"
#include "referee.h"
#include "threats/forks.h"
#include "threats/wins_in_one.h"

enum { CARO = TTT_RULE_CARO, EXACT = TTT_RULE_EXACT, MOST_SPACES = 100 };

/* X is to move, whatever the counts. A star is an empty space, which `star` gets. */
static ttt_game *composed(const char *board, int k, int rules, int *star)
{
    int cols = (int)strcspn(board, "/"), count = 0;
    uint8_t marks[MOST_SPACES];
    for (; *board != '\0'; board++) {
        *star = *board == '*' ? count : *star;
        if (*board != '/')
            marks[count++] = (uint8_t)((*board == 'X') * TTT_X + (*board == 'O') * TTT_O);
    }
    ttt_game *game = new_variant((struct variant){count / cols, cols, k, rules});
    REQUIRE(ttt_set_position(game, marks, count, TTT_X) == TTT_OK);
    return game;
}

static const struct {
    const char *board;
    int k, rules;
    bool wins;
} last_marks[] = {
    {"OXX*XXO.", 5, CARO, false},
    {"OXX*XX.O", 5, CARO, true},
    {"XX*XXO..", 5, CARO, true},
    {"OXX*XXXO.", 5, CARO, true},
    {"OXX*XXXO.", 5, CARO | EXACT, false},
    {"OXX*XXO.", 5, CARO | EXACT, false},
    {".XX*XXO.", 5, CARO | EXACT, true},
    {"...O/X*XO", 3, CARO, true},
    {"OX*X/O...", 3, CARO, true},
    {"O.../.X../..*./...O", 2, CARO, false},
    {"..O./.X../*..O/....", 2, CARO, true},
};

START_TEST(a_run_that_is_shut_at_both_ends_is_no_line)
{
    int star = -1;
    ttt_game *game = composed(last_marks[_i].board, last_marks[_i].k, last_marks[_i].rules, &star);
    play(game, star);
    ck_assert_int_eq(ttt_outcome(game), last_marks[_i].wins ? TTT_X_WON : TTT_IN_PROGRESS);
    ttt_game_free(game);
}
END_TEST

/* In each, O can win on two spaces, and only a mark on the star stops both. */
static const struct {
    const char *board;
    int k, rules;
} only_moves[] = {
    {"X.OOOO*..", 5, CARO},
    {"..*OOOO.X", 5, CARO | EXACT},
    /* The star lies on neither of O's lines, and spoils both. */
    {"XOOO.*/....../.....O/.....O/.....O/.....X", 4, CARO},
};

START_TEST(every_player_that_blocks_finds_a_block_that_is_enough)
{
    static const int kinds[] = {TTT_PLAYER_RULES, TTT_PLAYER_BEST, TTT_PLAYER_MCTS};
    int star = -1;
    ttt_game *game = composed(only_moves[_i].board, only_moves[_i].k, only_moves[_i].rules, &star);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int nodes = 1; nodes <= 1000; nodes *= 10) {
            ttt_player *player = new_player(kinds[i], (uint64_t)nodes);
            ttt_player_set(player, TTT_OPTION_NODES, nodes);
            ck_assert_int_eq(ttt_player_choose(player, game), star);
            ttt_player_free(player);
        }
    ttt_game_free(game);
}
END_TEST

/* Two of O's lines lack the star. A mark beyond it spoils one of them, and leaves the other. */
START_TEST(lines_with_one_gap_and_different_ends_have_one_block)
{
    int star = -1, scores[MOST_SPACES];
    ttt_game *game = composed("....X./....O./....O./....O./XOOO*./......", 4, CARO, &star);
    int count = ttt_space_count(game);
    ttt_player *player = new_player(_i == 0 ? TTT_PLAYER_BEST : TTT_PLAYER_MCTS, 1);
    /* With more nodes, a search would find the loss after a false block by itself. */
    ttt_player_set(player, TTT_OPTION_NODES, 1);
    REQUIRE(ttt_player_scores(player, game, scores, count) == count);
    for (int space = 0; space < count; space++)
        if (ttt_mark_at(game, space) == TTT_EMPTY)
            ck_assert_msg((scores[space] > 0) == (space == star), "space %d scores %d", space,
                          scores[space]);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* O's four has two blocks. The one beside it also gives X an open four, and the other loses. */
START_TEST(a_player_that_searches_chooses_between_two_blocks)
{
    int star = -1;
    ttt_game *game = composed("........../........../......X.../......X.../......X.../XOOOO.*.../"
                              "........../........../.OOO....../..........",
                              5, CARO | (_i % 2 == 0 ? 0 : EXACT), &star);
    ttt_player *player = new_player(_i < 4 ? TTT_PLAYER_BEST : TTT_PLAYER_MCTS, 1);
    if (_i / 2 == 1)
        REQUIRE(ttt_player_set(player, TTT_OPTION_LEVEL, 9) == TTT_OK);
    ttt_player_set(player, TTT_OPTION_NODES, 2000);
    ck_assert_int_eq(ttt_player_choose(player, game), star);
    int scores[MOST_SPACES];
    REQUIRE(ttt_player_scores(player, game, scores, MOST_SPACES) == MOST_SPACES);
    for (int space = 0; space < MOST_SPACES; space++)
        REQUIRE(space == star || scores[space] < scores[star]);
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/*
 * O threatens to win in three moves along the bottom, and along the right side. The corner lies on
 * no line that is so fast, but a mark there lets one more spoil either threat.
 */
START_TEST(a_space_beside_a_line_is_not_dead)
{
    enum { PLIES = 6 };
    int star = -1, scores[MOST_SPACES];
    ttt_game *game = composed("OOXOO./OXXOXO/OXOO../XXOXX./OX.XO./.O...*", 4, CARO, &star);
    score_moves(game, scores);
    for (int space = 0; space < ttt_space_count(game); space++)
        if (scores[space] != UNPLAYABLE)
            REQUIRE((scores[space] > PLIES - MINIMAX_WIN) == (space == star));
    struct rig rig;
    set_up(&rig, game, 1 << 16);
    struct ttt__question question = {TTT_O, game->position->mark_count + PLIES};
    ck_assert(ttt__prove(&rig.prover, question, INT64_MAX, NULL) == TTT__SUCCEEDS);
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

static const struct variant crowded[] = {
    {1, 20, 3, CARO}, {1, 30, 5, CARO}, {2, 12, 3, CARO},        {3, 8, 3, CARO},
    {7, 7, 4, CARO},  {1, 16, 2, CARO}, {3, 9, 3, CARO | EXACT}, {5, 5, 4, 0},
};

/* Fills all but some spaces without making a line. Unlike random play, that leaves many threats. */
static void crowd(ttt_game *game, int empty_count, uint64_t *seed)
{
    ttt_reset(game);
    struct referee referee = referee_of(game);
    int count = ttt_space_count(game), left = count;
    for (int tries = 0; left > empty_count && tries < 20 * count; tries++) {
        int space = seeded_below(seed, count), mark = TTT_X + seeded_below(seed, 2);
        if (referee.marks[space] != TTT_EMPTY || referee_completes(&referee, space, mark, NULL))
            continue;
        referee.marks[space] = (uint8_t)mark;
        left--;
    }
    REQUIRE(ttt_set_position(game, referee.marks, count, TTT_X) == TTT_OK);
}

static bool o_can_win(const struct referee *referee)
{
    for (int space = 0; space < referee->rows * referee->cols; space++)
        if (referee->marks[space] == TTT_EMPTY && referee_completes(referee, space, TTT_O, NULL))
            return true;
    return false;
}

static bool is_block(struct referee *referee, int space)
{
    if (referee->marks[space] != TTT_EMPTY)
        return false;
    referee->marks[space] = TTT_X;
    bool blocks = !o_can_win(referee);
    referee->marks[space] = TTT_EMPTY;
    return blocks;
}

static bool o_forks_on(struct referee *referee, int fork)
{
    if (referee->marks[fork] != TTT_EMPTY)
        return false;
    referee->marks[fork] = TTT_O;
    bool forks = o_can_win(referee);
    for (int space = 0; forks && space < referee->rows * referee->cols; space++)
        forks = !is_block(referee, space);
    referee->marks[fork] = TTT_EMPTY;
    return forks;
}

/* Gives whether the space is a fork of O's. */
static bool require_true_defences(const ttt_game *game, int fork)
{
    struct referee referee = referee_of(game);
    struct ttt__defences defences;
    ttt__defences_init(&defences);
    ttt__include_fork(&defences,
                      &(struct ttt__supposed_mark){&game->shape, game->position, fork, TTT_O});
    REQUIRE((defences.forks.count > 0) == o_forks_on(&referee, fork));
    for (int space = 0; defences.forks.count > 0 && space < ttt_space_count(game); space++) {
        if (referee.marks[space] != TTT_EMPTY)
            continue;
        referee.marks[space] = TTT_X;
        REQUIRE(ttt__set_holds(&defences.blocks, space) == !o_forks_on(&referee, fork));
        referee.marks[space] = TTT_EMPTY;
    }
    return defences.forks.count > 0;
}

START_TEST(blocks_forks_and_their_defences_are_just_the_referees)
{
    ttt_game *game = new_variant(crowded[_i]);
    uint64_t seed = 1;
    int count = ttt_space_count(game), threats = 0, forks = 0;
    for (int round = 0; round < 600; round++) {
        crowd(game, 2 + round % (count - 2), &seed);
        struct referee referee = referee_of(game);
        struct ttt__wins wins = ttt__wins_in_one(&game->shape, game->position, TTT_O, NULL);
        REQUIRE((wins.space >= 0) == o_can_win(&referee));
        threats += wins.space >= 0;
        for (int space = 0; space < count; space++)
            if (wins.space >= 0)
                REQUIRE(ttt__is_block(wins.blocks, space) == is_block(&referee, space));
            else if (referee.marks[space] == TTT_EMPTY)
                forks += require_true_defences(game, space);
    }
    ck_assert(threats > 10 && forks > 10);
    ttt_game_free(game);
}
END_TEST

START_TEST(amid_threats_the_solver_and_best_agree_with_minimax)
{
    ttt_game *game = new_variant(crowded[_i]);
    ttt_player *best = new_player(TTT_PLAYER_BEST, 1);
    ttt_solver *solver;
    uint64_t seed = 2;
    int compared = 0;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    for (int round = 0; round < 20000 && compared < 150; round++) {
        crowd(game, 3 + round % 7, &seed);
        if (ttt_legal_spaces(game, NULL, 0) > 9 ||
            ttt__wins_in_one(&game->shape, game->position, TTT_X, NULL).space >= 0)
            continue;
        require_agreement_with_minimax(solver, game);
        int scores[MOST_SPACES], score = score_moves(game, scores);
        REQUIRE(scores[ttt_player_choose(best, game)] == score);
        compared++;
    }
    ck_assert_int_gt(compared, 50);
    ttt_solver_free(solver);
    ttt_player_free(best);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_run_that_is_shut_at_both_ends_is_no_line, 0, COUNT_OF(last_marks));
    tcase_add_loop_test(tests, every_player_that_blocks_finds_a_block_that_is_enough, 0,
                        COUNT_OF(only_moves));
    tcase_add_loop_test(tests, lines_with_one_gap_and_different_ends_have_one_block, 0, 2);
    tcase_add_loop_test(tests, a_player_that_searches_chooses_between_two_blocks, 0, 6);
    tcase_add_test(tests, a_space_beside_a_line_is_not_dead);
    tcase_add_loop_test(tests, blocks_forks_and_their_defences_are_just_the_referees, 0,
                        COUNT_OF(crowded));
    tcase_add_loop_test(tests, amid_threats_the_solver_and_best_agree_with_minimax, 0,
                        COUNT_OF(crowded));
}
