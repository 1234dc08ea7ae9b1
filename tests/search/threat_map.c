/* The threat map, against a plain scan of the board. */
#include "threats/threat_map.h"

#include "game/handle.h"
#include "referee.h"
#include <stdlib.h>

struct fixture {
    struct ttt__threat_map map;
    void *memory;
};

static void fill(struct fixture *fixture, const ttt_game *game, bool has_cache)
{
    struct ttt__arena arena = {0};
    ttt__map_carve(&fixture->map, &game->shape, &arena);
    size_t bytes =
        arena.used + TTT__ALIGNMENT_SLACK + (has_cache ? ttt__change_cache_bytes(&game->shape) : 0);
    fixture->memory = malloc(bytes);
    REQUIRE(fixture->memory != NULL);
    arena = ttt__arena_over(memset(fixture->memory, 0xA5, bytes), bytes);
    ttt__map_carve(&fixture->map, &game->shape, &arena);
    ttt__map_use_cache(&fixture->map, &arena);

    struct ttt__limits limits = {0};
    struct ttt__budget budget;
    ttt__budget_start(&budget, &limits, INT64_MAX);
    REQUIRE(ttt__map_fill(&fixture->map, game->position, &budget));
}

static int mark_at(const struct referee *referee, int space, int direction, int steps)
{
    int other = referee_step(referee, space, direction, steps);
    return other >= 0 ? referee->marks[other] : -1;
}

/* Says whether a line counts with these marks next to its ends. */
static bool counts_between(const struct referee *referee, int mark, int before, int after)
{
    bool is_exact =
        (referee->rules & TTT_RULE_EXACT) || ((referee->rules & TTT_RULE_RENJU) && mark == TTT_X);
    if (is_exact && (before == mark || after == mark))
        return false;
    return !(referee->rules & TTT_RULE_CARO) || before != ttt__opponent(mark) || after != before;
}

/* Counts, by their size, the different sets of gaps of the lines through a space. */
static void count_live_lines(const struct referee *referee, int space, int direction, int mark,
                             int *counts)
{
    int k = referee->k, previous_first = k, previous_last = k;
    for (int start = 1 - k; start <= 0; start++) {
        int gaps = 0, first = 0, last = 0, at = start;
        for (; at < start + k && gaps <= TTT__MOST_GAPS; at++) {
            int found = mark_at(referee, space, direction, at);
            if (found != mark && found != TTT_EMPTY)
                break;
            if (found == TTT_EMPTY) {
                first = gaps++ == 0 ? at : first;
                last = at;
            }
        }
        if (at < start + k || gaps == k || gaps > TTT__MOST_GAPS)
            continue;
        if (!counts_between(referee, mark, mark_at(referee, space, direction, start - 1),
                            mark_at(referee, space, direction, at)))
            continue;
        counts[gaps] += first != previous_first || last != previous_last;
        previous_first = first;
        previous_last = last;
    }
}

static bool lists(const struct ttt__list *list, int space)
{
    for (int i = 0; i < list->count; i++)
        if (list->spaces[i] == space)
            return true;
    return false;
}

static void check_cell(const struct ttt__threat_map *map, const struct referee *referee, int space,
                       int mark)
{
    const struct ttt__pattern_value *cell = &map->cells[mark][space];
    int wins = 0, fours = 0;
    for (int direction = 0; direction < referee_directions(referee); direction++) {
        int counts[TTT__MOST_GAPS + 1] = {0};
        if (referee->marks[space] != TTT_EMPTY)
            break;
        count_live_lines(referee, space, direction, mark, counts);
        for (int gaps = 1; gaps <= TTT__MOST_GAPS; gaps++)
            REQUIRE(ttt__live_lines(*ttt__pattern_at(map, mark, space, direction), gaps) ==
                    counts[gaps]);
        wins += counts[1];
        fours += ttt__holds(map->shape, mark, TTT__THREATS_NEED) ? counts[2] : 0;
    }
    REQUIRE((cell->threat >= TTT__WIN) == (wins > 0));
    REQUIRE((cell->threat >= TTT__FORK) == (wins > 0 || fours > 1));
    REQUIRE((cell->threat >= TTT__FOUR) == (wins > 0 || fours > 0));
    REQUIRE(cell->threat < TTT__FOUR || lists(&map->fours[mark], space));
    REQUIRE(cell->value == 0 || lists(&map->candidates, space));
}

static void check_map(const struct ttt__threat_map *map, const ttt_game *game)
{
    struct referee referee = referee_of(game);
    struct fixture fresh;
    fill(&fresh, game, false);
    for (int mark = TTT_X; mark <= TTT_O; mark++) {
        for (int space = 0; space < ttt_space_count(game); space++)
            check_cell(map, &referee, space, mark);
        REQUIRE(map->value[mark] == fresh.map.value[mark]);
        REQUIRE(memcmp(map->cells[mark], fresh.map.cells[mark],
                       (size_t)ttt_space_count(game) * sizeof *map->cells[mark]) == 0);
    }
    free(fresh.memory);
}

/* Each side mostly keeps to its own half, which makes long runs with gaps in them. */
static bool play_in_runs(ttt_game *game, uint64_t *seed, int *space)
{
    int spaces = ttt_space_count(game), mark = ttt_current_turn(game), strays = 10 * spaces;
    for (int tries = 0; tries < 2 * spaces; tries++) {
        *space = seeded_below(seed, spaces);
        if ((*space < spaces / 2) != (mark == TTT_X) && seeded_below(seed, strays) > 90)
            continue;
        if (ttt_mark_space(game, *space, mark) < 0)
            continue;
        if (ttt_outcome(game) == TTT_IN_PROGRESS)
            return true;
        ttt_undo(game);
    }
    return false;
}

static const struct variant shapes[] = {{3, 3, 3, 0},
                                        {1, 9, 2, 0},
                                        {30, 1, 4, 0},
                                        {12, 2, 3, 0},
                                        {6, 7, 4, 0},
                                        {9, 9, 5, 0},
                                        {2, 30, 5, 0},
                                        {9, 11, 7, 0},
                                        {2, 40, 18, 0},
                                        {2, 134, 130, 0},
                                        {9, 9, 5, TTT_RULE_EXACT},
                                        {2, 30, 3, TTT_RULE_EXACT},
                                        {2, 40, 18, TTT_RULE_EXACT},
                                        {9, 9, 5, TTT_RULE_RENJU},
                                        {9, 9, 5, TTT_RULE_CARO},
                                        {2, 30, 3, TTT_RULE_CARO | TTT_RULE_EXACT},
                                        {6, 7, 4, TTT_RULE_GRAVITY},
                                        {16, 4, 4, TTT_RULE_CUBE},
                                        {25, 5, 3, TTT_RULE_CUBE}};

START_TEST(moves_and_their_undoing_keep_the_map_true)
{
    struct variant shape = shapes[_i / 2];
    uint64_t seed = (uint64_t)_i;
    int spaces = shape.rows * shape.cols;
    for (int round = 0; round < 1 + 250 / spaces; round++) {
        ttt_game *game = new_variant(shape);
        int space, plies = 0;
        for (int marks = ttt__max(round % 4, spaces - TTT__MOST_PLIES); marks > 0; marks--)
            play_in_runs(game, &seed, &space);

        struct fixture fixture;
        struct ttt__undo undos[TTT__MOST_PLIES];
        fill(&fixture, game, _i % 2 == 0);
        ck_assert((fixture.map.cache != NULL) == (_i % 2 == 0 && shape.k < 15));
        for (; plies < TTT__MOST_PLIES && play_in_runs(game, &seed, &space); plies++) {
            ttt__map_play(&fixture.map, space, &undos[plies]);
            check_map(&fixture.map, game);
        }
        while (plies > 0) {
            ttt__map_take_back(&fixture.map, &undos[--plies]);
            ttt_undo(game);
            if (plies % 8 == 0)
                check_map(&fixture.map, game);
        }
        free(fixture.memory);
        ttt_game_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, moves_and_their_undoing_keep_the_map_true, 0, 2 * COUNT_OF(shapes));
}
