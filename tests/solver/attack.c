/* An attack tries few moves and skips many defences, and yet what it proves is true. */
#include "minimax.h"
#include "network/network.h"
#include "referee.h"
#include "rig.h"
#include "solver/attack_moves.h"

enum { ATTACK_BYTES = 1 << 19, TABLE_BYTES = 1 << 19, ATTACK_NODES = 3000 };

/* Gives room for an attack on any board, though the solver would make none on one so small. */
static void set_up_attack(struct rig *rig, const ttt_game *game, size_t table_bytes)
{
    struct ttt__engine_needs needs = ttt__prover_needs(&game->shape);
    needs.working_bytes = needs.ample_bytes = ATTACK_BYTES;
    needs.zone_words = ttt__zone_words(&game->shape);
    set_up_for(rig, game, needs, table_bytes);
}

static struct ttt__attack_result attack_in(struct rig *rig, int attacker)
{
    return ttt__attack_for(&rig->prover, attacker, ATTACK_NODES);
}

static struct ttt__zone zone_of(struct rig *rig, struct ttt__attack_result result)
{
    struct ttt__zone zone;
    ttt__zone_recall(&zone, &rig->call.tables.zones, result.zone);
    return zone;
}

static const struct variant forcing[] = {
    {4, 4, 3, 0},
    {5, 6, 4, 0},
    {7, 7, 5, 0},
    {2, 12, 3, 0},
    {4, 5, 3, TTT_RULE_EXACT},
    {6, 6, 4, TTT_RULE_EXACT},
    {7, 7, 5, TTT_RULE_EXACT},
    {7, 7, 5, TTT_RULE_RENJU},
    {8, 8, 5, TTT_RULE_RENJU | TTT_RULE_O_STARTS},
    {16, 4, 4, TTT_RULE_CUBE},
    {5, 6, 3, TTT_RULE_CARO},
    {4, 12, 4, TTT_RULE_CARO},
    {7, 7, 4, TTT_RULE_CARO},
    {7, 7, 4, TTT_RULE_CARO | TTT_RULE_EXACT},
};

START_TEST(what_it_proves_minimax_confirms)
{
    ttt_game *game = new_variant(forcing[_i]);
    uint64_t seed = 1;
    int proved = 0;
    for (int round = 0; round < 60; round++) {
        int scores[64];
        if (!fill_at_random(game, 2 + round % 9, &seed))
            continue;
        int best = score_moves(game, scores), mover = ttt_current_turn(game);
        struct rig rig;
        set_up_attack(&rig, game, round % 4 == 0 ? 512 : TABLE_BYTES);
        struct ttt__attack_result win = attack_in(&rig, mover);
        REQUIRE(win.cost != 0 || scores[win.space] > 0);
        struct ttt__attack_result loss = attack_in(&rig, ttt__opponent(mover));
        REQUIRE(loss.cost != 0 || best < 0);
        proved += win.cost == 0 || loss.cost == 0;
        free(rig.call.memory);
    }
    ck_assert_int_gt(proved, 0);
    ttt_game_free(game);
}
END_TEST

/* Plays at random, but never so that a side could fork: that leaves the longer wins. */
static void fill_quietly(ttt_game *game, int marks, uint64_t *seed)
{
    struct rig rig;
    ttt_reset(game);
    set_up(&rig, game, 0);
    struct ttt__scanner *scanner = &rig.prover.scanner;
    for (int tries = 0; scanner->position->mark_count < marks && tries < 300; tries++) {
        int mark = ttt_current_turn(game), space = play_at_random(game, seed);
        ttt__prover_play(&rig.prover, space);
        if (ttt_outcome(game) != TTT_IN_PROGRESS ||
            ttt__scan_open_lines(scanner, mark, 2)->least_need == 1 ||
            ttt__find_fork(scanner, mark) >= 0) {
            ttt__prover_take_back(&rig.prover, space);
            ttt_undo(game);
        }
    }
    free(rig.call.memory);
}

/* Asks the search of every move, after giving the defender up to two marks. It may not know. */
static bool is_refuted(const ttt_game *game, int attacker, const int *gifts, int count)
{
    struct rig rig;
    set_up(&rig, game, TABLE_BYTES);
    struct ttt__position *position = rig.prover.scanner.position;
    int mover = position->turn, defender = ttt__opponent(attacker);
    for (int i = 0; i < count && position->outcome == TTT_IN_PROGRESS; i++) {
        position->turn = (uint8_t)defender;
        ttt__prover_play(&rig.prover, gifts[i]);
    }
    position->turn = (uint8_t)mover;
    bool refuted = position->outcome != attacker;
    if (position->outcome == TTT_IN_PROGRESS)
        refuted = prove_plainly(&rig.prover, ttt__ever(&rig.prover, attacker), 2000) ==
                  (mover == attacker ? TTT__FAILS : TTT__SUCCEEDS);
    free(rig.call.memory);
    return refuted;
}

/* Gives each space outside the inner level, with one outside the outer level if there is any. */
static int check_zone(const ttt_game *game, int attacker, struct ttt__zone zone)
{
    struct ttt__zone outer = zone;
    memcpy(outer.bits, zone.bits + zone.words, (size_t)zone.words * sizeof *zone.bits);
    int gifts[2], spaces = ttt_space_count(game), checked = 0;
    for (gifts[0] = 0; gifts[0] < spaces; gifts[0]++) {
        if (ttt_mark_at(game, gifts[0]) != TTT_EMPTY || ttt__zone_holds(&zone, gifts[0]))
            continue;
        gifts[1] = (gifts[0] + 1) % spaces;
        while (gifts[1] != gifts[0] &&
               (ttt_mark_at(game, gifts[1]) != TTT_EMPTY || ttt__zone_holds(&outer, gifts[1])))
            gifts[1] = (gifts[1] + 1) % spaces;
        REQUIRE(!is_refuted(game, attacker, gifts, gifts[1] != gifts[0] ? 2 : 1));
        checked++;
    }
    return checked;
}

START_TEST(a_win_stands_though_the_defender_gets_marks_outside_its_zone)
{
    ttt_game *game = new_variant(forcing[_i]);
    uint64_t seed = 2;
    int spaces = ttt_space_count(game), checked = 0;
    for (int round = 0; round < 100; round++) {
        fill_quietly(game, spaces / 8 + round % (spaces / 2), &seed);
        for (int attacker = TTT_X; attacker <= TTT_O; attacker++) {
            struct rig rig;
            set_up_attack(&rig, game, TABLE_BYTES);
            struct ttt__attack_result result = attack_in(&rig, attacker);
            if (result.cost == 0) {
                REQUIRE(!is_refuted(game, attacker, NULL, 0));
                checked += check_zone(game, attacker, zone_of(&rig, result));
            }
            free(rig.call.memory);
        }
    }
    ck_assert_int_gt(checked, 20);
    ttt_game_free(game);
}
END_TEST

/* In each, a refuted defence had spoilt a line of the defender's own, which another one keeps. */
START_TEST(a_defence_that_hurts_its_own_side_does_not_stand_for_others)
{
    static const char *const boards[] = {"......O/.X....X/.O.X...",
                                         ".OXX.O/..X.../..OO../O..X.X/......",
                                         ".X.OX./O..X../..X.../.OXX../O.O..X/O..XO."};
    ttt_game *game = variant_showing(boards[_i], _i == 0 ? 3 : 4, TTT_RULE_EXACT);
    int attacker = ttt__opponent(ttt_current_turn(game));
    struct rig rig;
    set_up_attack(&rig, game, TABLE_BYTES);
    ck_assert(attack_in(&rig, attacker).cost != 0);
    ck_assert(ttt__prove(&rig.prover, ttt__ever(&rig.prover, attacker), INT64_MAX, NULL) ==
              TTT__SUCCEEDS);
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* Only one of each set of alike defences is refuted, but the proof rests on them all. */
START_TEST(the_zone_of_a_symmetric_position_is_symmetric)
{
    enum { SIDE = 15, SPACES = SIDE * SIDE };
    ttt_game *game = game_after(SIDE, SIDE, 5, "141 0 143 14 126 217 128");
    /* There is no room for the network, whose quiet moves would make the zone the whole board. */
    struct ttt__engine_needs needs = ttt__prover_needs(&game->shape);
    needs.ample_bytes -= ttt__network_bytes(&game->shape) + ttt__change_cache_bytes(&game->shape);
    needs.working_bytes = needs.ample_bytes;
    struct rig rig;
    set_up_for(&rig, game, needs, TABLE_BYTES);
    /* So would those of the formula, unless it is as patient with threats as in a long call. */
    rig.call.budget.nodes = INT32_MAX;
    struct ttt__attack_result result = attack_in(&rig, TTT_X);
    ck_assert(result.cost == 0);
    struct ttt__zone zone = zone_of(&rig, result);
    for (int symmetry = 1, images[SPACES]; symmetry < ttt_symmetry_count(game); symmetry++) {
        ttt_symmetry_spaces(game, symmetry, images, SPACES);
        for (int space = 0; space < SPACES; space++)
            REQUIRE(ttt__zone_holds(&zone, space) == ttt__zone_holds(&zone, images[space]));
    }
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_zone_that_the_ring_has_forgotten_is_the_whole_board)
{
    static unsigned char memory[256];
    struct ttt__arena arena = ttt__arena_over(memory, sizeof memory);
    struct ttt__ring ring;
    ttt__ring_init(&ring, &arena, ttt__arena_left(&arena), 2);
    struct ttt__zone empty = {.words = 1}, zone;
    uint64_t first = ttt__ring_add(&ring, empty.bits);
    for (uint64_t later = 0; later < ring.capacity; later++) {
        ttt__zone_recall(&zone, &ring, first);
        ck_assert(!ttt__zone_holds(&zone, 5));
        ttt__ring_add(&ring, empty.bits);
    }
    ttt__zone_recall(&zone, &ring, ring.latest);
    ck_assert(!ttt__zone_holds(&zone, 5));
    ttt__zone_add_zone(&zone, &ring, first, false);
    ck_assert(ttt__zone_holds(&zone, 5));
}
END_TEST

/* O's four can be blocked only by two threes. One more X would make a four of either. */
START_TEST(a_win_by_a_foul_depends_on_the_marks_that_would_lift_it)
{
    ttt_game *game = variant_showing("........./........./...X.X.../....XX.../XOOO...../"
                                     "........./........./........./O........",
                                     5, TTT_RULE_RENJU);
    struct rig rig;
    set_up_attack(&rig, game, TABLE_BYTES);
    struct ttt__attack_result result = attack_in(&rig, TTT_O);
    ck_assert(result.cost == 0 && result.space == 4 * 9 + 4);
    struct ttt__zone zone = zone_of(&rig, result);
    ck_assert(ttt__zone_holds(&zone, 5 * 9 + 5) && ttt__zone_holds(&zone, 5 * 9 + 6));
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* O has a four in the row and one on the diagonal. X's second block makes two threes only if that
 * on the diagonal comes last, so the two orders reach one board with different results. */
START_TEST(a_foul_is_not_taken_for_the_same_marks_in_a_fair_order)
{
    enum { SIDE = 11 };
    ttt_game *game = variant_showing("O.....X...X/.O........./..O......../.........../.....XX..../"
                                     "....X....../OOO......../.........../.........../.........../"
                                     "X.........X",
                                     5, TTT_RULE_RENJU);
    struct rig rig;
    set_up_attack(&rig, game, TABLE_BYTES);
    const int orders[2][2] = {{6 * SIDE + 3, 6 * SIDE + 4}, {3 * SIDE + 3, 4 * SIDE + 4}};
    for (int order = 0; order < 2; order++) {
        ttt__prover_play(&rig.prover, orders[order][0]);
        ttt__prover_play(&rig.prover, orders[order][1]);
        ck_assert((attack_in(&rig, TTT_O).cost == 0) == (order == 0));
        ttt__prover_take_back(&rig.prover, orders[order][1]);
        ttt__prover_take_back(&rig.prover, orders[order][0]);
    }
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* Counts the spaces on which one more O would make a fair move of X's a foul. */
static int count_spoilers(const struct ttt__shape *shape, struct ttt__position *position, int space)
{
    int count = 0;
    for (int other = 0; other < shape->lines.space_count; other++) {
        if (other == space || position->marks[other] != TTT_EMPTY)
            continue;
        position->turn = TTT_O;
        ttt__play(shape, position, other);
        count += !ttt__is_safe(shape, position, space, TTT_X);
        ttt__position_take_back(shape, position, other);
    }
    return count;
}

START_TEST(a_move_that_is_said_to_stay_fair_does)
{
    static unsigned char memory[ATTACK_BYTES];
    ttt_game *game = new_variant((struct variant){9, 9, 5, TTT_RULE_RENJU});
    const struct ttt__shape *shape = &game->shape;
    uint64_t seed = 3;
    int spoilt = 0;
    for (int round = 0; round < 300; round++) {
        struct rig rig;
        set_up(&rig, game, 0);
        struct ttt__position *position = rig.prover.scanner.position;
        for (int space = 0; space < 81; space++) {
            position->turn = TTT_X;
            if (seeded_below(&seed, 5) == 0)
                ttt__position_mark(shape, shape->path, position, space);
        }
        struct ttt__threat_map map;
        struct ttt__arena arena = ttt__arena_over(memory, sizeof memory);
        ttt__map_carve(&map, shape, &arena);
        ttt__map_fill(&map, position, &rig.call.budget);
        for (int space = 0; space < 81; space++) {
            if (map.cells[TTT_X][space].threat >= TTT__WIN ||
                !ttt__is_safe(shape, position, space, TTT_X))
                continue;
            int spoilers = count_spoilers(shape, position, space);
            REQUIRE(spoilers == 0 || !ttt__stays_fair(&map, TTT_X, space));
            spoilt += spoilers;
        }
        free(rig.call.memory);
    }
    ck_assert_int_gt(spoilt, 0);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_board_with_more_fours_than_are_listed_is_left_to_the_full_search)
{
    ttt_game *game = new_game(32, 32, 3);
    for (int i = 0; i < 36; i++)
        play(game, (2 + i / 6 * 5) * 32 + 2 + i % 6 * 5);
    struct rig rig;
    set_up(&rig, game, 8 << 20);
    REQUIRE(rig.call.tables.zones.capacity > 0);
    ck_assert(attack_in(&rig, TTT_X).cost == TTT__INFINITE);
    ck_assert_int_eq(ttt__value_of(ttt__find_value(&rig.prover, INT64_MAX)), TTT_VALUE_WIN);
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* From self-play on 15x15, each won by the side to move. */
static const struct {
    int rules;
    const char *moves;
} won[] = {
    {0, "146 158 68 174 116 49"},
    {TTT_RULE_EXACT, "139 85 138 173 112 159"},
    {TTT_RULE_RENJU, "97 171 101 70 94 127 95 96 81 109"},
    {TTT_RULE_RENJU, "142 145 64 172 98 174 173 160 188"},
};

static ttt_game *won_game(int index)
{
    ttt_game *game = new_variant((struct variant){15, 15, 5, won[index].rules});
    char *end;
    for (const char *moves = won[index].moves; *moves != '\0'; moves = end)
        play(game, (int)strtol(moves, &end, 10));
    return game;
}

/* Proves the win anew after each defence, and gives the one that took longest. */
static int stubbornest_defence(ttt_solver *solver, ttt_game *game)
{
    int defender = ttt_current_turn(game), stubbornest = -1;
    int64_t most_nodes = -1;
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (ttt_mark_space(game, space, defender) != TTT_OK)
            continue;
        if (ttt_winner(game) != ttt__opponent(defender)) {
            REQUIRE(ttt_solve(solver, game, NULL, NULL) == TTT_VALUE_WIN);
            stubbornest = ttt_solver_nodes(solver) > most_nodes ? space : stubbornest;
            most_nodes = stubbornest == space ? ttt_solver_nodes(solver) : most_nodes;
        }
        ttt_undo(game);
    }
    return stubbornest;
}

START_TEST(a_proved_win_is_played_out_against_every_defence)
{
    ttt_game *game = won_game(_i);
    ttt_solver *solver;
    int winner = ttt_current_turn(game), space;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_NODES, 200000);
    for (;;) {
        REQUIRE(ttt_solve(solver, game, &space, NULL) == TTT_VALUE_WIN);
        play(game, space);
        if (ttt_outcome(game) != TTT_IN_PROGRESS)
            break;
        REQUIRE(ttt_solve(solver, game, NULL, NULL) == TTT_VALUE_LOSS);
        play(game, stubbornest_defence(solver, game));
    }
    ck_assert_int_eq(ttt_winner(game), winner);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_budget_is_kept_wherever_it_ends)
{
    ttt_game *game = won_game(_i);
    ttt_solver *solver;
    int nodes = 1;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    for (int value = TTT_VALUE_UNKNOWN; value == TTT_VALUE_UNKNOWN; nodes += 1 + nodes / 5) {
        ttt_solver_set(solver, TTT_OPTION_NODES, nodes);
        value = ttt_solve(solver, game, NULL, NULL);
        REQUIRE(value == TTT_VALUE_UNKNOWN || value == TTT_VALUE_WIN);
        REQUIRE(ttt_solver_nodes(solver) <= nodes);
    }
    ck_assert_int_lt(nodes, 50000);
    ttt_solver_free(solver);
    ttt_game_free(game);
}
END_TEST

/* The quick proof gets a fiftieth of the nodes. Where that is too few, the search goes first. */
START_TEST(best_confirms_a_win_that_its_search_sees)
{
    ttt_player *player = new_player(TTT_PLAYER_BEST, 1);
    ttt_solver *solver;
    REQUIRE(ttt_solver_new(&solver) == TTT_OK);
    int confirmed = 0;
    for (int i = 0; i < COUNT_OF(won); i++) {
        ttt_game *game = won_game(i);
        for (int nodes = 20000; nodes <= 80000; nodes += 10000) {
            ttt_solver_set(solver, TTT_OPTION_NODES, nodes / 50);
            if (ttt_solve(solver, game, NULL, NULL) == TTT_VALUE_WIN)
                break;
            ttt_player_set(player, TTT_OPTION_NODES, nodes);
            ttt_player_choose(player, game);
            confirmed += ttt_player_info(player, TTT_INFO_VALUE) == TTT_VALUE_WIN;
        }
        ttt_game_free(game);
    }
    ck_assert_int_gt(confirmed, 1);
    ttt_solver_free(solver);
    ttt_player_free(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_proved_win_is_played_out_against_every_defence, 0, COUNT_OF(won));
    tcase_add_loop_test(tests, a_budget_is_kept_wherever_it_ends, 0, COUNT_OF(won));
    tcase_add_test(tests, best_confirms_a_win_that_its_search_sees);
    tcase_add_loop_test(tests, a_defence_that_hurts_its_own_side_does_not_stand_for_others, 0, 3);
    tcase_add_test(tests, the_zone_of_a_symmetric_position_is_symmetric);
    tcase_add_test(tests, a_zone_that_the_ring_has_forgotten_is_the_whole_board);
    tcase_add_test(tests, a_win_by_a_foul_depends_on_the_marks_that_would_lift_it);
    tcase_add_test(tests, a_foul_is_not_taken_for_the_same_marks_in_a_fair_order);
    tcase_add_test(tests, a_move_that_is_said_to_stay_fair_does);
    tcase_add_test(tests, a_board_with_more_fours_than_are_listed_is_left_to_the_full_search);
    tcase_add_loop_test(tests, what_it_proves_minimax_confirms, 0, COUNT_OF(forcing));
    tcase_add_loop_test(tests, a_win_stands_though_the_defender_gets_marks_outside_its_zone, 0,
                        COUNT_OF(forcing));
}
