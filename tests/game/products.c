/* The computed lines and their products, against a plain scan; each fast path, against the loop. */
#include "support.h"

#include "game/handle.h"
#include <stdlib.h>

enum { LONGEST_SIDE = 24, MOST_SPACES = LONGEST_SIDE * LONGEST_SIDE };

static struct shape random_shape(uint64_t *seed)
{
    struct shape shape = {1 + seeded_below(seed, LONGEST_SIDE), 2 + seeded_below(seed, 8), 0};
    if (seeded_below(seed, 2))
        shape = (struct shape){2 + seeded_below(seed, LONGEST_SIDE - 1), shape.rows, 0};
    int longest = ttt__max(shape.rows, shape.cols);
    shape.k =
        2 + seeded_below(seed, seeded_below(seed, 2) ? longest - 1 : ttt__min(longest - 1, 4));
    return shape;
}

/* Checks a line's spaces and factors against the board, and notes the spaces of a completed one. */
static int scan_line(const ttt_game *game, int line, int start, int stride, bool *is_winning)
{
    int k = ttt_line_length(game), spaces[LONGEST_SIDE], counts[3] = {0};
    REQUIRE(ttt_line_spaces(game, line, spaces, LONGEST_SIDE) == k);
    for (int i = 0; i < k; i++) {
        REQUIRE(spaces[i] == start + i * stride);
        counts[ttt_mark_at(game, spaces[i])]++;
    }
    for (int mark = TTT_EMPTY; mark <= TTT_O; mark++)
        REQUIRE(ttt_line_factors(game, line, mark) == counts[mark]);
    int winner = (counts[TTT_X] == k) * TTT_X + (counts[TTT_O] == k) * TTT_O;
    for (int i = 0; winner != TTT_EMPTY && i < k; i++)
        is_winning[spaces[i]] = true;
    return winner;
}

static void require_agreement_with_a_scan(const ttt_game *game)
{
    static const int downs[] = {0, 1, 1, 1}, acrosses[] = {1, 0, 1, -1};
    int cols = ttt_cols(game), reach = ttt_line_length(game) - 1, line = 0, winner = 0;
    bool is_winning[MOST_SPACES] = {false};
    for (int direction = 0; direction < 4; direction++) {
        int down = downs[direction], across = acrosses[direction];
        for (int space = 0; space < ttt_space_count(game); space++)
            if (ttt_space_at(game, space / cols + reach * down, space % cols + reach * across) >= 0)
                winner |= scan_line(game, line++, space, down * cols + across, is_winning);
    }
    REQUIRE(ttt_line_count(game) == line && ttt_winner(game) == winner);

    int won[MOST_SPACES], legal[MOST_SPACES], won_count = 0, empty_count = 0;
    int listed_won = ttt_winning_spaces(game, won, MOST_SPACES);
    int listed_legal = ttt_legal_spaces(game, legal, MOST_SPACES);
    for (int space = 0; space < ttt_space_count(game); space++) {
        if (is_winning[space])
            REQUIRE(won_count < listed_won && won[won_count++] == space);
        if (!winner && ttt_mark_at(game, space) == TTT_EMPTY)
            REQUIRE(empty_count < listed_legal && legal[empty_count++] == space);
    }
    REQUIRE(won_count == listed_won && empty_count == listed_legal);
    REQUIRE((ttt_outcome(game) == TTT_DRAW) == (!winner && empty_count == 0));
}

START_TEST(random_games_agree_with_a_scan_of_the_board)
{
    uint64_t seed = 1;
    for (int round = 0; round < 400; round++) {
        struct shape shape = random_shape(&seed);
        ttt_game *game = new_game(shape.rows, shape.cols, shape.k);
        ttt_game *twin = new_game(shape.rows, shape.cols, shape.k);
        uint64_t empty = fingerprint(game);
        int moves[MOST_SPACES], count = 0;
        while (ttt_outcome(game) == TTT_IN_PROGRESS) {
            moves[count++] = play_at_random(game, &seed);
            if (seeded_below(&seed, ttt_space_count(game)) < 4)
                require_agreement_with_a_scan(game);
        }
        require_agreement_with_a_scan(game);

        uint8_t marks[MOST_SPACES];
        REQUIRE(ttt_set_board(twin, marks, ttt_get_board(game, marks, MOST_SPACES)) == TTT_OK);
        require_agreement_with_a_scan(twin);

        REQUIRE(count > 0 && ttt_undo(game) == moves[--count]);
        require_agreement_with_a_scan(game);
        while (count > 0)
            REQUIRE(ttt_undo(game) == moves[--count]);
        REQUIRE(fingerprint(game) == empty);
        ttt_game_free(game);
        ttt_game_free(twin);
    }
}
END_TEST

/* On each side of every limit at which the path, or a counter's size, changes. */
static const struct {
    struct shape shape;
    enum ttt__path path;
} paths[] = {
    {{3, 3, 3}, TTT__PATH_ONE_VECTOR},      {{7, 7, 7}, TTT__PATH_ONE_VECTOR},
    {{1, 35, 20}, TTT__PATH_ONE_VECTOR},    {{1, 20, 4}, TTT__PATH_TINY_RUNS},
    {{4, 4, 3}, TTT__PATH_TINY_RUNS},       {{15, 15, 5}, TTT__PATH_TINY_RUNS},
    {{20, 17, 8}, TTT__PATH_TINY_RUNS},     {{20, 17, 9}, TTT__PATH_SHORT_RUNS},
    {{40, 33, 16}, TTT__PATH_SHORT_RUNS},   {{40, 33, 17}, TTT__PATH_LONG_RUNS},
    {{1, 36, 20}, TTT__PATH_LONG_RUNS},     {{3, 300, 128}, TTT__PATH_LONG_RUNS},
    {{300, 2, 129}, TTT__PATH_LONG_RUNS},   {{1, 140, 130}, TTT__PATH_LONG_RUNS},
    {{150, 160, 129}, TTT__PATH_LONG_RUNS}, {{1024, 1024, 6}, TTT__PATH_TINY_RUNS},
};

START_TEST(every_fast_path_gives_the_plain_loops_counters)
{
    struct shape shape = paths[_i].shape;
    ttt_game *fast = new_game(shape.rows, shape.cols, shape.k);
    ttt_game *plain = new_game(shape.rows, shape.cols, shape.k);
    ck_assert_int_eq(fast->shape.path, TTT__HAS_VECTORS ? paths[_i].path : TTT__PATH_PLAIN);
    plain->shape.path = plain->shape.move_path = TTT__PATH_PLAIN;

    uint64_t seed = 2;
    for (int moves = 0; moves < 20000;) {
        ttt_reset(fast);
        ttt_reset(plain);
        for (; ttt_outcome(fast) == TTT_IN_PROGRESS; moves++) {
            play(plain, play_at_random(fast, &seed));
            REQUIRE(ttt_outcome(plain) == ttt_outcome(fast));
            if (seeded_below(&seed, 4) == 0)
                REQUIRE(ttt_undo(fast) == ttt_undo(plain));
        }
        REQUIRE(memcmp(fast->position, plain->position, (size_t)fast->shape.position_bytes) == 0);
    }
    ttt_game_free(fast);
    ttt_game_free(plain);
}
END_TEST

START_TEST(a_long_run_wins_wherever_in_it_the_line_lies)
{
    /* One line among hundreds through the last space, with counters of one byte and of two. */
    int k = _i == 0 ? 100 : 300, cols = 3 * k;
    ttt_game *game = new_game(2, cols, k);
    for (int start = 1; start <= k; start++) {
        ttt_reset(game);
        for (int col = start; col < start + k; col++) {
            if (col != k) {
                play(game, col);
                play(game, cols + col);
            }
        }
        REQUIRE(ttt_outcome(game) == TTT_IN_PROGRESS);
        play(game, k);
        REQUIRE(ttt_winner(game) == TTT_X && ttt_winning_spaces(game, NULL, 0) == k);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(slots_lead_back_to_their_spaces_on_the_largest_boards)
{
    static const int lengths[] = {2, 3, 511, 1023, 1024};
    uint64_t seed = 3;
    struct ttt__lines lines;
    ttt__lines_init(&lines, 1024, 1024 - _i % 2, lengths[_i]);
    for (int round = 0; round < 20000; round++) {
        int space = round == 0 ? lines.space_count - 1 : seeded_below(&seed, lines.space_count);
        struct ttt__run runs[TTT__FLAT_DIRECTIONS];
        ttt__flat_lines_through(&lines, space, runs);
        for (const struct ttt__run *run = runs; run < runs + TTT__FLAT_DIRECTIONS; run++) {
            if (run->count == 0)
                continue;
            int i = seeded_below(&seed, run->count);
            struct ttt__line line = ttt__line_in_slot(&lines, run->first + i);
            REQUIRE(line.stride == lines.stride[run - runs]);
            REQUIRE(line.start == run->start + i * line.stride);
            REQUIRE(space >= line.start && space < line.start + lines.k * line.stride);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_games_agree_with_a_scan_of_the_board);
    tcase_add_loop_test(tests, every_fast_path_gives_the_plain_loops_counters, 0, COUNT_OF(paths));
    tcase_add_loop_test(tests, a_long_run_wins_wherever_in_it_the_line_lies, 0, 2);
    tcase_add_loop_test(tests, slots_lead_back_to_their_spaces_on_the_largest_boards, 0, 5);
}
