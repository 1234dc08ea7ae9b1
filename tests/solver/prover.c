/* The prover's parts, where a fault would be too rare for whole proofs to show. */
#include "minimax.h"
#include "referee.h"
#include "rig.h"

START_TEST(a_path_that_is_too_deep_is_not_taken_for_a_draw)
{
    ttt_game *game = game_showing(_i == 0 ? "..../..../...." : ".X../..../....", 3);
    for (int depth = 1; depth <= 12; depth++) {
        struct rig rig;
        set_up(&rig, game, 0);
        rig.prover.most_depth = depth;
        int value = ttt__value_of(ttt__find_value(&rig.prover, INT64_MAX));
        if (depth == 1 || (value == TTT_VALUE_UNKNOWN && depth < 7))
            REQUIRE(value == TTT_VALUE_UNKNOWN);
        else
            REQUIRE(value == (_i == 0 ? TTT_VALUE_WIN : TTT_VALUE_LOSS));
        free(rig.call.memory);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(what_a_search_that_was_cut_short_has_stored_misleads_no_later_one)
{
    ttt_game *game = game_showing("..../..../....", 3);
    for (int depth = 1; depth <= 4; depth++) {
        struct rig rig;
        set_up(&rig, game, 1 << 16);
        int whole_depth = rig.prover.most_depth;
        rig.prover.most_depth = depth;
        ttt__find_value(&rig.prover, INT64_MAX);
        rig.prover.most_depth = whole_depth;
        ck_assert_int_eq(ttt__value_of(ttt__find_value(&rig.prover, INT64_MAX)), TTT_VALUE_WIN);
        free(rig.call.memory);
    }
    ttt_game_free(game);
}
END_TEST

START_TEST(pages_hold_every_move_once)
{
    ttt_game *game = game_after(15, 15, 5, "112 97 113");
    struct rig rig;
    struct ttt__move_page moves;
    int seen[225] = {0}, total = 0;
    set_up(&rig, game, 0);
    ttt__rank_all(&rig.prover.scanner, 12345, &moves);
    for (;;) {
        for (int i = 0; i < moves.count; i++, total++)
            seen[ttt__move_at(&moves, i)]++;
        REQUIRE(total + moves.later == 222);
        if (moves.later == 0)
            break;
        ttt__move_page_init(&moves, moves.ranks[moves.count - 1], moves.salt);
        struct ttt__priorities priorities = ttt__weigh_spaces(&rig.prover.scanner, TTT_O);
        ttt__offer_spaces(&rig.prover.scanner, priorities.by_space, 0, &moves);
    }
    for (int space = 0; space < 225; space++)
        REQUIRE(seen[space] == (ttt_mark_at(game, space) == TTT_EMPTY));
    free(rig.call.memory);
    ttt_game_free(game);
}
END_TEST

/* Can the attacker, to move, get a line when the defender only blocks? Each mask is a line. */
static bool gets_a_line(const uint64_t *lines, int count, uint64_t ours, uint64_t theirs)
{
    uint64_t live = 0;
    for (int i = 0; i < count; i++) {
        uint64_t missing = lines[i] & ~ours;
        if ((lines[i] & theirs) == 0 && (missing & (missing - 1)) == 0)
            return true;
        live |= (lines[i] & theirs) == 0 ? missing : 0;
    }
    for (uint64_t moves = live; moves != 0; moves &= moves - 1) {
        uint64_t move = moves & (0 - moves), replies = live & ~move;
        while (replies != 0 &&
               gets_a_line(lines, count, ours | move, theirs | (replies & (0 - replies))))
            replies &= replies - 1;
        if (replies == 0)
            return true;
    }
    return false;
}

static uint64_t spaces_holding(const ttt_game *game, int mark)
{
    uint64_t spaces = 0;
    for (int space = 0; space < ttt_space_count(game); space++)
        spaces |= ttt_mark_at(game, space) == mark ? ttt__bit_of(space) : 0;
    return spaces;
}

static int list_lines(const ttt_game *game, uint64_t *lines)
{
    for (int line = 0; line < ttt_line_count(game); line++) {
        int spaces[8], k = ttt_line_spaces(game, line, spaces, COUNT_OF(spaces));
        for (lines[line] = 0; k > 0; k--)
            lines[line] |= ttt__bit_of(spaces[k - 1]);
    }
    return ttt_line_count(game);
}

START_TEST(a_pairing_holds_though_the_attacker_gets_every_space_outside_its_mask)
{
    static const struct shape shapes[] = {{5, 5, 4}, {4, 6, 4}, {6, 6, 5}, {13, 1, 3}, {2, 9, 4}};
    ttt_game *game = new_game(shapes[_i].rows, shapes[_i].cols, shapes[_i].k);
    uint64_t lines[64] = {0}, seed = 9, mask;
    int count = list_lines(game, lines), found = 0;
    for (int round = 0; round < 60; round++) {
        struct rig rig;
        fill_at_random(game, 11, &seed);
        set_up(&rig, game, 0);
        struct ttt__scanner *scanner = &rig.prover.scanner;
        int mark = ttt_current_turn(game);
        ttt__scan_open_lines(scanner, mark, shapes[_i].k);
        if (ttt__find_pairing(scanner, mark, 0, &mask)) {
            uint64_t theirs = spaces_holding(game, ttt__opponent(mark));
            REQUIRE((mask & ~spaces_holding(game, TTT_EMPTY)) == 0);
            REQUIRE(!gets_a_line(lines, count, ~mask & ~theirs, theirs));
            found++;
        }
        free(rig.call.memory);
    }
    ck_assert_int_gt(found, 5);
    ttt_game_free(game);
}
END_TEST

static int lines_through_both(const uint64_t *lines, int count, int a, int b)
{
    uint64_t both = ttt__bit_of(a) | ttt__bit_of(b);
    int through = 0;
    for (int i = 0; i < count; i++)
        through += (lines[i] & both) == both;
    return through;
}

/* Turns and mirrors alone would leave 4 kinds of space on the empty board. */
START_TEST(spaces_that_are_alike_on_a_cube_lie_alike_on_its_lines)
{
    ttt_game *game = new_variant((struct variant){16, 4, 4, TTT_RULE_CUBE});
    uint64_t lines[76] = {0};
    int count = list_lines(game, lines), kinds = 0;
    for (int marked = -1; marked < 64; marked++) {
        struct rig rig;
        set_up(&rig, game, 0);
        if (marked >= 0)
            ttt__prover_play(&rig.prover, marked);
        struct ttt__symmetry_set symmetries = ttt__position_symmetries(&rig.prover.scanner);
        for (int space = 0; space < 64; space++) {
            int alike = ttt__lowest_alike(&game->shape.lines, &symmetries, space);
            REQUIRE(lines_through_both(lines, count, space, space) ==
                    lines_through_both(lines, count, alike, alike));
            REQUIRE(marked < 0 || lines_through_both(lines, count, marked, space) ==
                                      lines_through_both(lines, count, marked, alike));
            kinds += marked < 0 && alike == space;
        }
        free(rig.call.memory);
    }
    ck_assert_int_eq(kinds, 2);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_path_that_is_too_deep_is_not_taken_for_a_draw, 0, 2);
    tcase_add_test(tests, what_a_search_that_was_cut_short_has_stored_misleads_no_later_one);
    tcase_add_test(tests, pages_hold_every_move_once);
    tcase_add_loop_test(
        tests, a_pairing_holds_though_the_attacker_gets_every_space_outside_its_mask, 0, 5);
    tcase_add_test(tests, spaces_that_are_alike_on_a_cube_lie_alike_on_its_lines);
}
