/* Walking and changing a record. */
#include "records.h"

#include <stdlib.h>

#define SMALL_ROOT "(;FF[4]GM[4]SZ[3]RU[Freestyle]KR[3:0]"
#define REFUSED(call) ck_assert_int_eq(call, TTT_ERR_ARGUMENT)

static struct text sgf_of(const ttt_record *record)
{
    return file_of(record, TTT_FORMAT_SGF);
}

START_TEST(a_new_record_has_its_set_board_as_the_root_and_its_history_as_the_main_line)
{
    ttt_game *game = game_showing("X../.../...", 3);
    ttt_record *record;
    play(game, 4);
    ck_assert_int_eq(ttt_record_new(game, &record), TTT_OK);
    ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_FORMAT), TTT_FORMAT_SGF);
    ck_assert_int_eq(ttt_record_info(record, TTT_RECORD_ASSUMED), 0);
    ck_assert_int_eq(ttt_record_parent(record, 0), TTT_ERR_MISSING);
    ck_assert_int_eq(ttt_record_space(record, 0), TTT_ERR_MISSING);
    ck_assert_int_eq(ttt_record_space(record, child_of(record, 0, 0)), 4);
    SAME_TEXT(sgf_of(record), SMALL_ROOT "CA[UTF-8]AB[aa]PL[W]\n;W[bb])\n");

    int roots[3] = {-1, -1, -1}, second = ttt_record_add_game(record, game);
    ck_assert_int_eq(ttt_record_roots(record, roots, 1), 2);
    ck_assert(roots[0] == 0 && roots[1] == -1);
    ck_assert_int_eq(ttt_record_roots(record, roots, 3), 2);
    ck_assert(roots[1] == second && roots[2] == -1);
    ttt_record_free(record);
    ttt_game_free(game);
}
END_TEST

START_TEST(adding_finds_the_child_with_a_move_or_puts_a_new_one_last)
{
    ttt_record *record = record_of(SMALL_ROOT ";B[bb](;W[aa])(;B[ba])(;AE[bb]W[ca])(;W[bb]))");
    int node = child_of(record, 0, 0);
    ck_assert_int_eq(ttt_record_add(record, node, 0), child_of(record, node, 0));
    ck_assert_int_eq(ttt_record_add(record, node, 4), TTT_ERR_OCCUPIED);
    ck_assert_int_eq(ttt_record_add(record, node, 9), TTT_ERR_SPACE);
    ck_assert_int_eq(ttt_record_add(record, child_of(record, node, 1), 8), TTT_ERR_TURN);
    /* Neither the other side's move nor one after a set-up is the same move. */
    for (int space = 1; space <= 2; space++) {
        int added = ttt_record_add(record, node, space);
        ck_assert_int_eq(added, child_of(record, node, 3 + space));
        ck_assert_int_eq(ttt_record_parent(record, added), node);
    }
    ttt_record_free(record);
}
END_TEST

START_TEST(promoting_and_removing_keep_the_order_of_the_rest)
{
    ttt_record *record =
        record_of(SMALL_ROOT "(;B[aa])(;B[ba]C[x];W[aa])(;B[ca](;W[aa])(;W[ba])))");
    int first = child_of(record, 0, 0), second = child_of(record, 0, 1),
        below = child_of(record, second, 0);
    ck_assert_int_eq(ttt_record_promote(record, child_of(record, child_of(record, 0, 2), 1)),
                     TTT_OK);
    SAME_TEXT(sgf_of(record),
              SMALL_ROOT "\n(;B[ca]\n(;W[ba])\n(;W[aa]))\n(;B[aa])\n(;B[ba]C[x];W[aa]))\n");
    ck_assert_int_eq(ttt_record_remove(record, second), TTT_OK);
    ck_assert_int_eq(ttt_record_remove(record, child_of(record, 0, 0)), TTT_OK);
    REFUSED(ttt_record_space(record, below));
    REFUSED(ttt_record_remove(record, second));
    REFUSED(ttt_record_remove(record, 0));
    ck_assert_int_gt(ttt_record_add(record, 0, 1), 6);
    ck_assert_int_eq(ttt_record_set(record, first, "C", 0, "y"), TTT_OK);
    SAME_TEXT(sgf_of(record), SMALL_ROOT "\n(;B[aa]C[y])\n(;B[ba]))\n");
    ttt_record_free(record);
}
END_TEST

START_TEST(no_edit_makes_a_file_that_cannot_be_read_again)
{
    static const char game[] = SMALL_ROOT "\n;B[bb]\n(;W[aa])\n(;W[cc];B[cc]))\n";
    char text[TEXT_BYTES];
    snprintf(text, sizeof text, "%s%s", game, game);
    ttt_record *record = record_of(text);
    int roots[2];
    ttt_record_roots(record, roots, 2);
    int fork = child_of(record, 0, 0), later_fork = child_of(record, roots[1], 0);
    ck_assert_int_eq(ttt_record_promote(record, child_of(record, fork, 1)), TTT_ERR_OCCUPIED);
    ck_assert_int_eq(ttt_record_remove(record, child_of(record, fork, 0)), TTT_ERR_OCCUPIED);
    SAME_TEXT(sgf_of(record), text);
    ck_assert_int_eq(ttt_record_promote(record, child_of(record, later_fork, 1)), TTT_OK);
    ck_assert_int_eq(ttt_record_remove(record, later_fork), TTT_OK);
    ttt_record_free(record);
}
END_TEST

START_TEST(values_are_replaced_added_and_removed_by_their_index)
{
    ttt_record *record = record_of(SMALL_ROOT "LB[a]C[c]LB[b][c]N[n])");
    char key[4];
    for (int index = 0; index < 3; index++) {
        ck_assert_int_gt(ttt_record_key(record, 0, index, key, sizeof key), 0);
        ck_assert_str_eq(key, ((const char *[]){"LB", "C", "N"}[index]));
    }
    ck_assert_int_eq(ttt_record_key(record, 0, 3, key, sizeof key), TTT_ERR_MISSING);
    ck_assert_int_eq(ttt_record_set(record, 0, "LB", 4, "x"), TTT_ERR_MISSING);
    ck_assert_int_eq(ttt_record_set(record, 0, "LB", 3, NULL), TTT_ERR_MISSING);
    ck_assert_int_eq(ttt_record_set(record, 0, "LB", 3, "d"), TTT_OK);
    ck_assert_int_eq(ttt_record_set(record, 0, "LB", 1, "longer"), TTT_OK);
    ck_assert_int_eq(ttt_record_set(record, 0, "LB", 0, NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_set(record, 0, "C", 0, NULL), TTT_OK);
    ck_assert_int_eq(ttt_record_set(record, 0, "PB", 0, ""), TTT_OK);
    SAME_TEXT(sgf_of(record), SMALL_ROOT "LB[longer][c][d]N[n]PB[])\n");
    ck_assert_int_eq(ttt_record_get(record, 0, "LB", 0, key, sizeof key), 6);
    ck_assert_str_eq(key, "lon");

    ck_assert_int_eq(ttt_record_set(record, 0, "KR", 0, "3:2"), TTT_ERR_UNSUPPORTED);
    REFUSED(ttt_record_set(record, 0, "", 0, "x"));
    REFUSED(ttt_record_set(record, 0, "Cc", 0, "x"));
    REFUSED(ttt_record_set(record, 0, "5A", 0, "x"));
    char *huge = calloc((32 << 20) + 1, 1);
    ck_assert_int_eq(ttt_record_set(record, 0, "C", 0, memset(huge, 'x', 32 << 20)), TTT_ERR_SIZE);
    free(huge);
    ttt_record_free(record);
}
END_TEST

START_TEST(a_bad_argument_is_refused)
{
    ttt_record *good = record_of("(;C[x])"), *made = good;
    ttt_game *game = new_game(3, 3, 3), *position = game;
    char text[8];
    int nodes[1];
    /* The first has no record, and the others no node. */
    for (int node = -1; node <= 1; node++) {
        ttt_record *record = node == 0 ? NULL : good;
        REFUSED(ttt_record_children(record, node, nodes, 1));
        REFUSED(ttt_record_parent(record, node));
        REFUSED(ttt_record_space(record, node));
        REFUSED(ttt_record_game(record, node, &position));
        REFUSED(ttt_record_add(record, node, 0));
        REFUSED(ttt_record_promote(record, node));
        REFUSED(ttt_record_remove(record, node));
        REFUSED(ttt_record_key(record, node, 0, text, sizeof text));
        REFUSED(ttt_record_get(record, node, "C", 0, text, sizeof text));
        REFUSED(ttt_record_set(record, node, "C", 0, "y"));
    }
    REFUSED(ttt_record_new(NULL, &made));
    ck_assert(made == NULL && position == NULL);
    REFUSED(ttt_record_new(game, NULL));
    REFUSED(ttt_record_read(NULL, 0, NULL, 0, &made, NULL, 0));
    REFUSED(ttt_record_read("(;)", 3, NULL, 0, NULL, NULL, 0));
    REFUSED(ttt_record_write(NULL, TTT_FORMAT_SGF, NULL, 0));
    REFUSED(ttt_record_write(good, TTT_FORMAT_SGF, NULL, 1));
    REFUSED(ttt_record_info(NULL, TTT_RECORD_FORMAT));
    ck_assert_int_eq(ttt_record_info(good, 2), TTT_ERR_UNSUPPORTED);
    REFUSED(ttt_record_roots(NULL, nodes, 1));
    REFUSED(ttt_record_roots(good, NULL, 1));
    REFUSED(ttt_record_children(good, 0, nodes, -1));
    REFUSED(ttt_record_game(good, 0, NULL));
    REFUSED(ttt_record_add_game(NULL, game));
    REFUSED(ttt_record_add_game(good, NULL));
    REFUSED(ttt_record_key(good, 0, -1, text, sizeof text));
    REFUSED(ttt_record_key(good, 0, 0, NULL, 1));
    REFUSED(ttt_record_get(good, 0, NULL, 0, text, sizeof text));
    REFUSED(ttt_record_get(good, 0, "C", -1, text, sizeof text));
    REFUSED(ttt_record_get(good, 0, "C", 0, NULL, 1));
    REFUSED(ttt_record_set(good, 0, NULL, 0, "y"));
    REFUSED(ttt_record_set(good, 0, "C", -1, "y"));
    ttt_record_free(NULL);
    ttt_record_free(good);
    ttt_game_free(game);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests,
                   a_new_record_has_its_set_board_as_the_root_and_its_history_as_the_main_line);
    tcase_add_test(tests, adding_finds_the_child_with_a_move_or_puts_a_new_one_last);
    tcase_add_test(tests, promoting_and_removing_keep_the_order_of_the_rest);
    tcase_add_test(tests, no_edit_makes_a_file_that_cannot_be_read_again);
    tcase_add_test(tests, values_are_replaced_added_and_removed_by_their_index);
    tcase_add_test(tests, a_bad_argument_is_refused);
}
