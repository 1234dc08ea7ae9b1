/* A cube's computed lines. */
#include "referee.h"

#include <limits.h>

/* They take both paths of the products. */
static const struct {
    int size, k, lines;
} cubes[] = {{2, 2, 28},  {3, 3, 49},  {4, 4, 76},   {4, 3, 224},
             {5, 5, 109}, {5, 3, 603}, {10, 7, 2416}};

START_TEST(lines_come_in_their_documented_order_and_hold_their_marks)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_cube(cubes[_i].size, cubes[_i].k, 0, &game) == TTT_OK);
    ck_assert(ttt_rules(game) == TTT_RULE_CUBE && ttt_line_count(game) == cubes[_i].lines);
    uint64_t seed = 1;
    while (ttt_outcome(game) == TTT_IN_PROGRESS)
        play_at_random(game, &seed);

    struct referee referee = referee_of(game);
    int line = 0, k = cubes[_i].k;
    for (int direction = 0; direction < 13; direction++) {
        for (int start = 0; start < ttt_space_count(game); start++) {
            if (referee_step(&referee, start, direction, k - 1) < 0)
                continue;
            int spaces[16], counts[3] = {0};
            REQUIRE(ttt_line_spaces(game, line, spaces, 16) == k);
            for (int i = 0; i < k; i++) {
                REQUIRE(spaces[i] == referee_step(&referee, start, direction, i));
                counts[referee.marks[spaces[i]]]++;
            }
            for (int mark = TTT_EMPTY; mark <= TTT_O; mark++)
                REQUIRE(ttt_line_factors(game, line, mark) == counts[mark]);
            line++;
        }
    }
    ck_assert_int_eq(line, cubes[_i].lines);
    ttt_game_free(game);
}
END_TEST

START_TEST(the_largest_cube_is_won_from_corner_to_corner)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_cube(32, 32, 0, &game) == TTT_OK);
    for (int i = 0; i < 32; i++) {
        play(game, (i * 32 + 31 - i) * 32 + i);
        if (i < 31)
            play(game, i);
    }
    ck_assert(ttt_winner(game) == TTT_X && ttt_winning_spaces(game, NULL, 0) == 32);
    ttt_game_free(game);
}
END_TEST

START_TEST(a_size_past_the_limits_is_refused)
{
    static const int sizes[] = {INT_MIN, -3, 0, 1, 33, 65536, INT_MAX};
    ttt_game *game;
    for (int i = 0; i < COUNT_OF(sizes); i++)
        ck_assert(ttt_game_new_cube(sizes[i], 2, 0, &game) == TTT_ERR_SIZE && game == NULL);
    ck_assert_int_eq(ttt_game_new_cube(3, 3, 0, NULL), TTT_ERR_ARGUMENT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lines_come_in_their_documented_order_and_hold_their_marks, 0,
                        COUNT_OF(cubes));
    tcase_add_test(tests, the_largest_cube_is_won_from_corner_to_corner);
    tcase_add_test(tests, a_size_past_the_limits_is_refused);
}
