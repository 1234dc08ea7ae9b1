/* The network: that it keeps in step with the map, and what it is the same for. */
#include "search/root.h"

#include "engine_call.h"
#include "referee.h"

enum { AMPLE_BYTES = 16 << 20 };

struct fixture {
    struct ttt__search search;
    struct engine_call call;
};

static struct fixture *start(const ttt_game *game, size_t table_bytes)
{
    struct fixture *fixture = calloc(1, sizeof *fixture);
    REQUIRE(fixture != NULL);
    struct ttt__context context = begin_engine_call(
        &fixture->call, game, ttt__search_needs(&game->shape), table_bytes, INT64_MAX);
    REQUIRE(ttt__search_init(&fixture->search, context));
    return fixture;
}

static void finish(struct fixture *fixture)
{
    free(fixture->call.memory);
    free(fixture);
}

/* The value, and a sum over the moves that any change to a policy would show in. */
struct judgement {
    int value;
    uint64_t policies;
};

static struct judgement judge(struct ttt__search *search)
{
    REQUIRE(search->evaluator.number == TTT__NETWORK);
    struct judgement judgement = {search->evaluator.value(search->evaluator.state), 0};
    struct ttt__move_picker picker = ttt__empty_picker(search);
    ttt__add_moves(&picker, (struct ttt__top_threat){.space = -1});
    search->evaluator.rank(search->evaluator.state, &picker);
    while (ttt__pick_move(&picker) >= 0)
        judgement.policies += ttt__mix((uint64_t)picker.priority);
    return judgement;
}

static void require_judgement(const ttt_game *game, struct judgement expected)
{
    struct fixture *fresh = start(game, AMPLE_BYTES);
    struct judgement found = judge(&fresh->search);
    REQUIRE(found.value == expected.value && found.policies == expected.policies);
    finish(fresh);
}

static const struct variant learnt[] = {{15, 15, 5, 0},
                                        {15, 15, 5, TTT_RULE_EXACT},
                                        {15, 15, 5, TTT_RULE_RENJU | TTT_RULE_O_STARTS},
                                        {15, 15, 5, TTT_RULE_CARO},
                                        {8, 20, 5, 0},
                                        {13, 13, 6, 0},
                                        {6, 7, 4, TTT_RULE_GRAVITY},
                                        {6, 6, 4, TTT_RULE_MISERE}};

/* Most moves are not judged, so that several are caught up with at once, or never. */
static void wander(struct variant variant, uint64_t seed, int steps, int mean_plies)
{
    ttt_game *game = new_variant(variant);
    for (int marks = 0; marks < mean_plies / 2; marks++)
        play_at_random(game, &seed);
    struct fixture *fixture = start(game, AMPLE_BYTES);
    struct ttt__search *search = &fixture->search;
    struct ttt__undo undos[TTT__MOST_PLIES];
    for (int step = 0; step < steps; step++) {
        if (ttt_outcome(game) != TTT_IN_PROGRESS ||
            seeded_below(&seed, 2 * mean_plies) < search->ply) {
            ttt_undo(game);
            ttt__search_undo(search, &undos[search->ply - 1]);
        } else {
            ttt__search_play(search, play_at_random(game, &seed), &undos[search->ply]);
        }
        if (ttt_outcome(game) == TTT_IN_PROGRESS && seeded_below(&seed, 4) == 0)
            require_judgement(game, judge(search));
    }
    finish(fixture);
    ttt_game_free(game);
}

START_TEST(after_moves_and_their_undoing_it_judges_as_it_would_afresh)
{
    wander(learnt[_i], (uint64_t)_i, 400, 13);
}
END_TEST

START_TEST(so_it_does_after_moves_that_lie_far_apart)
{
    wander((struct variant){70, 70, 5, 0}, 1, 100, 2);
}
END_TEST

static struct judgement judgement_of(const ttt_game *game)
{
    struct fixture *fixture = start(game, AMPLE_BYTES);
    struct judgement judgement = judge(&fixture->search);
    finish(fixture);
    return judgement;
}

/* The regions of these boards are symmetric too. */
START_TEST(every_turn_and_mirror_is_judged_alike)
{
    enum { MARKS = 14 };
    uint64_t seed = (uint64_t)_i;
    ttt_game *game = new_variant(learnt[_i]), *image = new_variant(learnt[_i]);
    int moves[MARKS], spaces[225];
    while (ttt_history(game, moves, MARKS) < MARKS) {
        play_at_random(game, &seed);
        if (ttt_outcome(game) != TTT_IN_PROGRESS)
            ttt_undo(game);
    }
    for (int symmetry = 1; symmetry < ttt_symmetry_count(game); symmetry++) {
        ttt_symmetry_spaces(game, symmetry, spaces, COUNT_OF(spaces));
        ttt_reset(image);
        for (int i = 0; i < MARKS; i++)
            play(image, spaces[moves[i]]);
        require_judgement(image, judgement_of(game));
    }
    ttt_game_free(image);
    ttt_game_free(game);
}
END_TEST

/* Plays pairs of row and column, counted from the middle. */
static ttt_game *played_in_the_middle(int side, int rules, const int *places, int count)
{
    ttt_game *game = new_variant((struct variant){side, side, 5, rules});
    for (int i = 0; i < count; i += 2)
        play(game, ttt_space_at(game, side / 2 + places[i], side / 2 + places[i + 1]));
    return game;
}

START_TEST(far_from_the_edges_neither_the_size_nor_who_started_matters)
{
    static const int places[] = {0, 0, 0, 1, -1, 0, 1, 0, -1, -1, 1, 1, -1, 1};
    int rules = _i == 0 ? 0 : TTT_RULE_RENJU;
    ttt_game *small = played_in_the_middle(25, rules, places, COUNT_OF(places));
    ttt_game *large =
        played_in_the_middle(125, rules | TTT_RULE_O_STARTS, places, COUNT_OF(places));
    require_judgement(large, judgement_of(small));
    ttt_game_free(large);
    ttt_game_free(small);
}
END_TEST

START_TEST(marks_that_work_together_beat_marks_in_the_corners)
{
    static const int places[] = {0, 0, -7, -7, 0, 1, 7, 7, 1, 0, -7, 7, 2, 2};
    ttt_game *game =
        played_in_the_middle(15, _i == 0 ? 0 : TTT_RULE_RENJU, places, COUNT_OF(places));
    ck_assert_int_lt(judgement_of(game).value, -TTT__NAT);
    ttt_undo(game);
    ck_assert_int_gt(judgement_of(game).value, TTT__NAT);
    ttt_game_free(game);
}
END_TEST

static bool uses_network(ttt_game *game, size_t table_bytes)
{
    struct fixture *fixture = start(game, table_bytes);
    bool is_used = fixture->search.evaluator.number == TTT__NETWORK;
    finish(fixture);
    ttt_game_free(game);
    return is_used;
}

START_TEST(it_is_left_out_where_it_has_not_learnt_or_has_no_room)
{
    ck_assert(uses_network(new_game(15, 15, 5), 400 << 10));
    ck_assert(!uses_network(new_game(15, 15, 5), 200 << 10));
    ck_assert(!uses_network(new_game(15, 15, 4), AMPLE_BYTES));
    ck_assert(!uses_network(new_game(129, 128, 5), AMPLE_BYTES));
    static const struct variant others[] = {
        {25, 5, 5, TTT_RULE_CUBE},   {8, 8, 5, TTT_RULE_GRAVITY},
        {6, 6, 5, TTT_RULE_MISERE},  {8, 8, 4, TTT_RULE_MISERE},
        {7, 7, 4, TTT_RULE_GRAVITY}, {6, 7, 4, TTT_RULE_GRAVITY | TTT_RULE_MISERE}};
    for (int i = 0; i < COUNT_OF(others); i++)
        ck_assert(!uses_network(new_variant(others[i]), AMPLE_BYTES));
    ttt_game *crowded = new_game(100, 100, 5);
    for (uint64_t seed = 1; ttt_history(crowded, NULL, 0) < 100;)
        play_at_random(crowded, &seed);
    ck_assert(!uses_network(crowded, AMPLE_BYTES));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, after_moves_and_their_undoing_it_judges_as_it_would_afresh, 0,
                        COUNT_OF(learnt));
    tcase_add_test(tests, so_it_does_after_moves_that_lie_far_apart);
    tcase_add_loop_test(tests, every_turn_and_mirror_is_judged_alike, 0, COUNT_OF(learnt));
    tcase_add_loop_test(tests, far_from_the_edges_neither_the_size_nor_who_started_matters, 0, 2);
    tcase_add_loop_test(tests, marks_that_work_together_beat_marks_in_the_corners, 0, 2);
    tcase_add_test(tests, it_is_left_out_where_it_has_not_learnt_or_has_no_room);
}
