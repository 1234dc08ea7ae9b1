/* The search's advice steers an attack, and short wins are proved whatever it says. */
#include "referee.h"
#include "rig.h"
#include "search/search.h"
#include "solver/attack.h"

enum { SIDE = 15, TABLE_BYTES = 4 << 20, NODES = 20000 };

/* X's next mark can make two open threes at once, on 112. */
static const char *const crossing_twos = "110 0 111 14 82 210 97 224";

static struct ttt__key advised_key;
static struct ttt__advice given_advice;

static void think_of_nothing(struct ttt__context context)
{
    (void)context;
}

static struct ttt__advice recall_given_advice(struct ttt__tables *tables, struct ttt__key key)
{
    (void)tables;
    return key.signature == advised_key.signature ? given_advice
                                                  : (struct ttt__advice){.winning_space = -1};
}

static struct ttt__advice recall_a_loss(struct ttt__tables *tables, struct ttt__key key)
{
    (void)tables, (void)key;
    return (struct ttt__advice){-1, true};
}

static const struct ttt__adviser given = {think_of_nothing, recall_given_advice};
static const struct ttt__adviser pessimist = {think_of_nothing, recall_a_loss};

static struct ttt__attack_result attack_as_advised(const ttt_game *game, struct ttt__advice advice)
{
    struct rig rig;
    set_up(&rig, game, TABLE_BYTES);
    rig.prover.adviser = &given;
    advised_key = rig.prover.key;
    given_advice = advice;
    struct ttt__attack_result result = ttt__attack_for(&rig.prover, TTT_X, NODES);
    free(rig.call.memory);
    return result;
}

/* X has the crossing twos, and can first make a three of another two in row 3 or in row 11. */
START_TEST(of_several_wins_an_attack_proves_the_advised_one)
{
    static const int wins[] = {112, 52, 171};
    ttt_game *game =
        game_after(SIDE, SIDE, 5, "110 0 111 14 82 210 97 224 50 2 51 12 172 212 173 222");
    struct ttt__attack_result result =
        attack_as_advised(game, (struct ttt__advice){wins[_i], false});
    ck_assert(result.cost == 0);
    ck_assert_int_eq(result.space, wins[_i]);
    ttt_game_free(game);
}
END_TEST

START_TEST(advice_that_names_a_marked_space_is_ignored)
{
    ttt_game *game = game_after(SIDE, SIDE, 5, crossing_twos);
    struct ttt__attack_result result = attack_as_advised(game, (struct ttt__advice){111, false});
    ck_assert(result.cost == 0);
    ck_assert_int_eq(ttt_mark_at(game, result.space), TTT_EMPTY);
    ttt_game_free(game);
}
END_TEST

START_TEST(an_attack_gives_up_where_the_search_sees_a_loss_but_not_at_its_root)
{
    ttt_game *game = game_after(SIDE, SIDE, 5, crossing_twos);
    ck_assert(attack_as_advised(game, (struct ttt__advice){-1, true}).cost == 0);
    play(game, 200);
    struct rig rig;
    set_up(&rig, game, TABLE_BYTES);
    rig.prover.adviser = &pessimist;
    ck_assert(ttt__attack_for(&rig.prover, TTT_X, NODES).cost == TTT__INFINITE);
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* Makes the search think about the game, and gives its advice. */
static struct ttt__advice advice_of_search(const ttt_game *game)
{
    struct engine_call call = {.limits.nodes = NODES};
    struct ttt__context context =
        begin_engine_call(&call, game, ttt__prover_needs(&game->shape), TABLE_BYTES, INT64_MAX);
    struct ttt__advice advice = ttt__search_adviser.recall(context.tables, context.key);
    REQUIRE(advice.winning_space == -1 && !advice.is_lost);
    ttt__search_adviser.think(context);
    advice = ttt__search_adviser.recall(context.tables, context.key);
    free(call.memory);
    return advice;
}

START_TEST(the_search_advises_a_win_and_then_sees_the_loss)
{
    ttt_game *game = game_after(SIDE, SIDE, 5, crossing_twos);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    struct ttt__advice advice = advice_of_search(game);
    REQUIRE(advice.winning_space >= 0 && !advice.is_lost);
    play(game, advice.winning_space);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_LOSS);
    advice = advice_of_search(game);
    ck_assert(advice.winning_space == -1 && advice.is_lost);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_search_has_no_advice_in_a_level_position)
{
    ttt_game *game = game_after(SIDE, SIDE, 5, "0 224");
    struct ttt__advice advice = advice_of_search(game);
    ck_assert(advice.winning_space == -1 && !advice.is_lost);
    ttt_game_free(game);
}
END_TEST

/* Each is won in 7 plies, which a search of every move without a horizon is slow to find. */
static const char *const short_wins[] = {
    "110 80 114 82 142 94 112 81 79 66 111 113 52 108 122", "82 81 111 98 95 110 128 141 127 143",
    "140 110 112 142 156 126 94 124 123 143 158 159 127 115 144 131 96 80 95 97 93 92"};

START_TEST(a_short_win_is_proved_though_the_attack_gives_up)
{
    ttt_game *game = game_after(SIDE, SIDE, 5, short_wins[_i]);
    int winner = ttt_current_turn(game);
    for (int ply = 0; ply < 2; ply++) {
        struct rig rig;
        set_up(&rig, game, TABLE_BYTES);
        rig.prover.adviser = &pessimist;
        int space = -1;
        enum ttt__verdict verdict =
            ttt__prove(&rig.prover, ttt__ever(&rig.prover, winner), INT64_C(3) * NODES, &space);
        ck_assert(verdict == (ply == 0 ? TTT__SUCCEEDS : TTT__FAILS));
        if (ply == 0)
            play(game, space);
        free(rig.call.memory);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(the_search_thinks_on_after_an_only_move_and_leaves_the_pace_alone)
{
    ttt_game *game = game_after(SIDE, SIDE, 5, "112 0 224 1 210 2 14 3");
    struct engine_call call = {.limits.nodes = NODES / 4};
    struct ttt__context context =
        begin_engine_call(&call, game, ttt__prover_needs(&game->shape), TABLE_BYTES, INT64_MAX);
    ttt__budget_plan(&call.budget, (struct ttt__time_plan){INT32_MAX, INT32_MAX});
    ttt__search_adviser.think(context);
    ck_assert_int_eq(call.budget.nodes, NODES / 4);
    ck_assert_int_eq(call.budget.extension, 0);
    free(call.memory);
    ttt_game_free(game);
}
END_TEST

static int thoughts;

static void count_thought(struct ttt__context context)
{
    (void)context;
    thoughts++;
}

START_TEST(advice_is_sought_only_with_room_for_the_network)
{
    static const struct ttt__adviser counter = {count_thought, recall_given_advice};
    ttt_game *game = game_after(SIDE, SIDE, 5, "0 224");
    struct rig rig;
    set_up_for(&rig, game, ttt__prover_needs(&game->shape), _i == 0 ? 64 << 10 : TABLE_BYTES);
    rig.prover.adviser = &counter;
    thoughts = 0;
    ttt__find_value(&rig.prover, NODES / 4);
    ck_assert_int_eq(thoughts > 0, _i);
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* No attack can prove a draw, so the search of every move must keep its share here. */
START_TEST(a_draw_on_a_half_open_board_is_soon_proved)
{
    ttt_game *game = game_after(
        12, 12, 6,
        "4 96 140 115 86 59 106 131 19 101 63 38 67 32 30 113 6 0 105 52 58 93 118 76 83 "
        "99 142 15 24 124 90 66 33 13 48 125 56 41 91 53 141 10 29 69 39 16 5 100 44 104");
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_NODES, NODES / 2);
    ck_assert_int_eq(ttt_solve(solver, game, NULL, NULL), TTT_VALUE_DRAW);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_search_thinks_on_after_an_only_move_and_leaves_the_pace_alone);
    tcase_add_loop_test(tests, advice_is_sought_only_with_room_for_the_network, 0, 2);
    tcase_add_test(tests, a_draw_on_a_half_open_board_is_soon_proved);
    tcase_add_loop_test(tests, a_short_win_is_proved_though_the_attack_gives_up, 0,
                        COUNT_OF(short_wins));
    tcase_add_loop_test(tests, of_several_wins_an_attack_proves_the_advised_one, 0, 3);
    tcase_add_test(tests, advice_that_names_a_marked_space_is_ignored);
    tcase_add_test(tests, an_attack_gives_up_where_the_search_sees_a_loss_but_not_at_its_root);
    tcase_add_test(tests, the_search_advises_a_win_and_then_sees_the_loss);
    tcase_add_test(tests, the_search_has_no_advice_in_a_level_position);
}
