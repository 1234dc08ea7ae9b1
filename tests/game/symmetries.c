/* Symmetries and hashes. */
#include "referee.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    struct variant variant;
    int count;
} boards[] = {
    {{3, 3, 3, 0}, 8},
    {{4, 6, 3, TTT_RULE_EXACT}, 4},
    {{1, 7, 3, 0}, 2},
    {{7, 1, 3, 0}, 2},
    {{5, 5, 4, TTT_RULE_GRAVITY}, 2},
    {{1, 5, 3, TTT_RULE_GRAVITY}, 2},
    {{5, 1, 3, TTT_RULE_GRAVITY}, 1},
    {{9, 9, 5, TTT_RULE_RENJU}, 8},
    {{16, 4, 4, TTT_RULE_CUBE}, 48},
};

static uint64_t hash_of(const ttt_game *game, int symmetry)
{
    uint64_t hash;
    int used = ttt_hash(game, symmetry, &hash);
    REQUIRE(used == symmetry || (symmetry == TTT_SYMMETRY_CANONICAL && used >= 0));
    return hash;
}

START_TEST(the_image_of_a_game_plays_and_hashes_as_the_game_does)
{
    ttt_game *game = new_variant(boards[_i].variant), *image = new_variant(boards[_i].variant);
    uint64_t seed = 1;
    ck_assert_int_eq(ttt_symmetry_count(game), boards[_i].count);
    for (int symmetry = 0; symmetry < boards[_i].count; symmetry++) {
        int spaces[81], earlier[81], count = ttt_symmetry_spaces(game, symmetry, spaces, 81);
        for (int other = 0; other < symmetry; other++) {
            ttt_symmetry_spaces(game, other, earlier, 81);
            REQUIRE(memcmp(spaces, earlier, (size_t)count * sizeof *spaces) != 0);
        }
        ttt_reset(game);
        ttt_reset(image);
        while (ttt_outcome(game) == TTT_IN_PROGRESS) {
            play(image, spaces[play_at_random(game, &seed)]);
            REQUIRE(ttt_outcome(image) == ttt_outcome(game));
            REQUIRE(hash_of(image, 0) == hash_of(game, symmetry));
            REQUIRE(hash_of(image, TTT_SYMMETRY_CANONICAL) ==
                    hash_of(game, TTT_SYMMETRY_CANONICAL));
        }
        uint64_t least;
        int used = ttt_hash(game, TTT_SYMMETRY_CANONICAL, &least);
        REQUIRE(hash_of(game, used) == least && hash_of(game, symmetry) >= least);
    }
    uint64_t hash;
    ck_assert_int_eq(ttt_hash(game, boards[_i].count, &hash), TTT_ERR_ARGUMENT);
    ck_assert_int_eq(ttt_symmetry_spaces(game, boards[_i].count, NULL, 0), TTT_ERR_ARGUMENT);
    ttt_game_free(image);
    ttt_game_free(game);
}
END_TEST

static int ascending(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

START_TEST(tic_tac_toe_has_5478_positions_and_765_up_to_symmetry)
{
    static uint64_t hashes[19683];
    ttt_game *game = new_game(3, 3, 3);
    int count = 0, different = 0;
    for (int code = 0; code < COUNT_OF(hashes); code++) {
        uint8_t marks[9];
        for (int space = 0, rest = code; space < 9; space++, rest /= 3)
            marks[space] = (uint8_t)(rest % 3);
        if (ttt_set_board(game, marks, 9) == TTT_OK)
            hashes[count++] = hash_of(game, _i == 0 ? 0 : TTT_SYMMETRY_CANONICAL);
    }
    qsort(hashes, (size_t)count, sizeof *hashes, ascending);
    for (int i = 0; i < count; i++)
        different += i == 0 || hashes[i] != hashes[i - 1];
    ck_assert_int_eq(different, _i == 0 ? 5478 : 765);
    ttt_game_free(game);
}
END_TEST

/* People store these numbers, so no line here ever changes. */
START_TEST(hashes_and_the_order_of_symmetries_are_pinned)
{
    static const struct {
        struct variant variant;
        int space, symmetry, image; /* of X's one mark */
        uint64_t hash;
    } pins[] = {
        {{3, 3, 3, 0}, 1, 0, 1, UINT64_C(0x9712AD6C3D66297F)},
        {{3, 3, 3, 0}, 1, 1, 7, UINT64_C(0x681FC255ECFF3D57)},
        {{3, 3, 3, 0}, 1, 5, 5, UINT64_C(0x7976DE6DCC104C84)},
        {{3, 3, 3, TTT_RULE_MISERE}, 1, 0, 1, UINT64_C(0x867EC5B076346057)},
        {{15, 15, 5, TTT_RULE_RENJU}, 1, 6, 195, UINT64_C(0x19783CAD03AF5F5B)},
        {{6, 7, 4, TTT_RULE_GRAVITY}, 35, 1, 41, UINT64_C(0xE592B6BEB389F9A2)},
        {{16, 4, 4, TTT_RULE_CUBE}, 6, 8, 54, UINT64_C(0x7C089B23141F7CAE)},
        {{16, 4, 4, TTT_RULE_CUBE}, 6, 16, 18, UINT64_C(0x83D2DFA5FAC06E08)},
        {{16, 4, 4, TTT_RULE_CUBE}, 6, 37, 40, UINT64_C(0x2AE4AA26E3CC1C24)},
    };
    for (int i = 0; i < COUNT_OF(pins); i++) {
        ttt_game *game = new_variant(pins[i].variant);
        int spaces[225];
        play(game, pins[i].space);
        ttt_symmetry_spaces(game, pins[i].symmetry, spaces, 225);
        ck_assert_int_eq(spaces[pins[i].space], pins[i].image);
        ck_assert_uint_eq(hash_of(game, pins[i].symmetry), pins[i].hash);
        ttt_game_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_image_of_a_game_plays_and_hashes_as_the_game_does, 0,
                        COUNT_OF(boards));
    tcase_add_loop_test(tests, tic_tac_toe_has_5478_positions_and_765_up_to_symmetry, 0, 2);
    tcase_add_test(tests, hashes_and_the_order_of_symmetries_are_pinned);
}
