/* A caller's book: which moves of a record count, and where a player finds them. */
#include "../record/records.h"
#include "referee.h"

#include <stdlib.h>

/* Each space is far from the marks, where no search would go. */
enum { A15 = 0, O15 = 14, H8 = 112, O1 = 224, SEEDS = 40 };

static ttt_player *player_with(const ttt_record *book, uint64_t seed)
{
    ttt_player *player = new_player(TTT_PLAYER_BEST, seed);
    ttt_player_set(player, TTT_OPTION_NODES, 50);
    ttt_player_set(player, TTT_OPTION_MEMORY, 1 << 16);
    REQUIRE(ttt_player_set_book(player, book) == TTT_OK);
    return player;
}

/* Counts the seeds with which a book's player chooses a space. It frees the game. */
static int times_chosen(const char *text, ttt_game *game, int space)
{
    ttt_record *record = record_of(text);
    int count = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        ttt_player *player = player_with(record, seed);
        count += ttt_player_choose(player, game) == space;
        ttt_player_free(player);
    }
    ttt_record_free(record);
    ttt_game_free(game);
    return count;
}

static ttt_game *after(const char *moves)
{
    return game_after(15, 15, 5, moves);
}

START_TEST(the_seed_chooses_among_the_moves_of_every_game_and_variation)
{
    static const char text[] = "(;SZ[15];B[hg](;W[ha])(;C[first];W[ho]))(;SZ[15];B[hg];W[ha])";
    int top = times_chosen(text, after("97"), 7), bottom = times_chosen(text, after("97"), 217);
    ck_assert_int_eq(top + bottom, SEEDS);
    ck_assert(top > SEEDS / 4 && bottom > SEEDS / 4);
}
END_TEST

START_TEST(good_moves_count_alone_and_otherwise_all_but_bad_ones)
{
    static const char bad[] = "(;SZ[15];B[gf](;W[aa]BM[1];B[oo])(;W[oa]))";
    ck_assert_int_eq(times_chosen(bad, after("81"), O15), SEEDS);
    ck_assert_int_eq(times_chosen(bad, after("81 0"), O1), SEEDS);
    static const char good[] = "(;SZ[15];B[gf](;W[aa];B[oo])(;W[oa]TE[1]))";
    ck_assert_int_eq(times_chosen(good, after("81"), O15), SEEDS);
    ck_assert_int_eq(times_chosen(good, after("81 0"), O1), 0);
    ck_assert_int_eq(times_chosen("(;SZ[15]TE[1];B[gf];W[oa])", after("81"), O15), SEEDS);
}
END_TEST

START_TEST(a_position_is_found_by_any_move_order_but_only_under_its_rules)
{
    static const char text[] = "(;SZ[15]KR[5:0];B[gf];W[hh];B[ki];W[aa])";
    ck_assert_int_eq(times_chosen(text, after("130 112 81"), A15), SEEDS);
    ck_assert_int_eq(times_chosen(text, game_after(15, 15, 6, "130 112 81"), A15), 0);
    ttt_game *exact = new_variant((struct variant){15, 15, 5, TTT_RULE_EXACT});
    play(exact, 81);
    play(exact, H8);
    play(exact, 130);
    ck_assert_int_eq(times_chosen(text, exact, A15), 0);
}
END_TEST

static ttt_game *image_of(const ttt_game *game, const int *images)
{
    int moves[REFEREE_SPACES], count = ttt_history(game, moves, REFEREE_SPACES);
    ttt_game *image;
    REQUIRE(ttt_game_clone(game, &image) == TTT_OK && ttt_reset(image) == TTT_OK);
    for (int i = 0; i < count; i++)
        play(image, images[moves[i]]);
    return image;
}

static uint64_t hash_after(ttt_game *game, int space)
{
    uint64_t hash;
    play(game, space);
    ttt_hash(game, TTT_SYMMETRY_CANONICAL, &hash);
    ttt_undo(game);
    return hash;
}

START_TEST(a_move_is_found_under_every_symmetry_of_every_rule)
{
    ttt_game *game = new_variant(variants[_i]);
    uint64_t seed = (uint64_t)_i;
    /* Longer lines leave the first moves without a win in one, which would overrule the book. */
    for (int marks = 0; marks < 3 && marks < 2 * ttt_line_length(game) - 4; marks++)
        play_at_random(game, &seed);
    int space = play_at_random(game, &seed), images[REFEREE_SPACES];
    ttt_record *record;
    REQUIRE(ttt_record_new(game, &record) == TTT_OK);
    ttt_player *player = player_with(record, seed);
    ttt_record_free(record);
    ttt_undo(game);
    for (int symmetry = 0; symmetry < ttt_symmetry_count(game); symmetry++) {
        ttt_symmetry_spaces(game, symmetry, images, REFEREE_SPACES);
        ttt_game *image = image_of(game, images);
        REQUIRE(hash_after(image, ttt_player_choose(player, image)) == hash_after(game, space));
        ttt_game_free(image);
    }
    ttt_player_free(player);
    ttt_game_free(game);
}
END_TEST

/* Holds every move of a record to the position that the record itself gives for it. */
static int require_each_move(const ttt_record *record, ttt_player *player, int node)
{
    int children[8], count = ttt_record_children(record, node, children, COUNT_OF(children));
    int found = 0, space = ttt_record_space(record, node);
    ttt_game *game;
    if (ttt_record_game(record, node, &game) == TTT_OK && space >= 0 && ttt_undo(game) == space) {
        int tries = 0;
        while (ttt_player_choose(player, game) != space)
            REQUIRE(++tries < 200);
        found++;
    }
    ttt_game_free(game);
    for (int i = 0; i < count; i++)
        found += require_each_move(record, player, children[i]);
    return found;
}

static const struct {
    const char *text;
    int moves;
} composed[] = {
    {"(;SZ[15]AB[gf][hh]AW[ji](;W[aa];B[oo])(;B[oa](;W[ao])(;W[ba])))", 5},
    {"(;SZ[15];B[gf](;W[];B[aa](;W[oo])(;W[oa]))(;W[ao];AE[gf]AB[ji];W[ba])(;W[ca]))", 7},
    {"(;SZ[15];B[gf]PL[B];B[aa](;W[oo]PL[B];B[oa])(;W[ao]))", 4},
    {"(;SZ[15];B[gf](;W[aa])(;W[gf];B[oo])(;B[oa])(;W[zz];B[ao])(;W[ba];B[ca]))", 4},
    {"(;SZ[15];B[gf])(;SZ[9]KR[99:0];B[aa])(;SZ[19];B[ab];W[ss])", 3},
};

START_TEST(set_ups_passes_and_illegal_lines_lose_no_other_move)
{
    ttt_record *record = record_of(composed[_i].text);
    ttt_player *player = player_with(record, 1);
    int roots[3], count = ttt_record_roots(record, roots, COUNT_OF(roots)), found = 0;
    for (int i = 0; i < count; i++)
        found += require_each_move(record, player, roots[i]);
    ck_assert_int_eq(found, composed[_i].moves);
    ttt_player_free(player);
    ttt_record_free(record);
}
END_TEST

START_TEST(a_line_of_thousands_of_set_ups_is_refused_and_the_old_book_stays)
{
    enum { SET_UPS = 5000 };
    static const char piece[] = ";AE[aa]PL[B];B[aa]";
    char *text = calloc(SET_UPS, sizeof piece + 1);
    size_t length = (size_t)sprintf(text, "(;SZ[5]");
    for (int i = 0; i < SET_UPS; i++)
        length += (size_t)sprintf(text + length, "%s", piece);
    text[length] = ')';
    ttt_record *old = record_of("(;SZ[15];B[gf];W[oa])"), *record = record_of(text);
    ttt_player *player = player_with(old, 1);
    ttt_game *game = after("81");
    ck_assert_int_eq(ttt_player_set_book(player, record), TTT_ERR_SIZE);
    ck_assert_int_eq(ttt_player_choose(player, game), O15);
    ttt_game_free(game);
    ttt_player_free(player);
    ttt_record_free(record);
    ttt_record_free(old);
    free(text);
}
END_TEST

START_TEST(a_win_comes_first_and_a_move_that_loses_at_once_is_skipped)
{
    static const char text[] = "(;SZ[3]KR[3:0];B[aa];W[ab];B[ba];W[bb];B[cc])";
    ck_assert_int_eq(times_chosen(text, game_after(3, 3, 3, "0 3 1"), 2), SEEDS);
    ck_assert_int_eq(times_chosen(text, game_after(3, 3, 3, "0 3 1 4"), 2), SEEDS);
    static const char misere[] = "(;SZ[3]KR[3:2];B[aa];W[ab];B[ba];W[cc];B[ca])";
    ck_assert_int_eq(times_chosen(misere, variant_showing("XX./O../..O", 3, TTT_RULE_MISERE), 2),
                     0);
    static const char last[] = "(;SZ[3]KR[3:0]AB[aa][ca][bb][ab]AW[ba][cb][ac][cc];B[bc])";
    ck_assert_int_eq(times_chosen(last, game_showing("XOX/XXO/O.O", 3), 7), SEEDS);
}
END_TEST

START_TEST(a_book_steers_only_the_choice_at_the_top_level_until_it_is_removed)
{
    ttt_record *record = record_of("(;SZ[15];B[gf];W[oa])");
    ttt_player *player = player_with(record, 1);
    ttt_game *game = after("81");
    int space;
    ck_assert_int_eq(ttt_player_choose(player, game), O15);
    ck_assert(ttt_player_line(player, &space, 1) >= 1 && space == O15);
    ck_assert(ttt_player_rank(player, game, &space, 1) > 0 && space != O15);
    ttt_player_set(player, TTT_OPTION_LEVEL, 9);
    ck_assert_int_ne(ttt_player_choose(player, game), O15);
    ttt_player_set(player, TTT_OPTION_LEVEL, 10);
    ck_assert_int_eq(ttt_player_set_book(player, NULL), TTT_OK);
    ck_assert_int_ne(ttt_player_choose(player, game), O15);
    ttt_game_free(game);
    ttt_player_free(player);
    ttt_record_free(record);
}
END_TEST

START_TEST(only_best_on_the_heap_takes_a_book)
{
    ttt_record *record = record_of("(;SZ[15];B[gf])");
    ck_assert_int_eq(ttt_player_set_book(NULL, record), TTT_ERR_ARGUMENT);
    for (int kind = TTT_PLAYER_RANDOM; kind <= TTT_PLAYER_MCTS; kind++) {
        ttt_player *player = new_player(kind, 1);
        ck_assert_int_eq(ttt_player_set_book(player, record),
                         kind == TTT_PLAYER_BEST ? TTT_OK : TTT_ERR_UNSUPPORTED);
        ttt_player_free(player);
    }
    char memory[TTT_PLAYER_BYTES_3X3];
    ttt_player *player;
    REQUIRE(ttt_player_init(memory, sizeof memory, TTT_PLAYER_BEST, 1, &player) == TTT_OK);
    ck_assert_int_eq(ttt_player_set_book(player, record), TTT_ERR_UNSUPPORTED);
    ttt_record_free(record);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_seed_chooses_among_the_moves_of_every_game_and_variation);
    tcase_add_test(tests, good_moves_count_alone_and_otherwise_all_but_bad_ones);
    tcase_add_test(tests, a_position_is_found_by_any_move_order_but_only_under_its_rules);
    tcase_add_loop_test(tests, a_move_is_found_under_every_symmetry_of_every_rule, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, set_ups_passes_and_illegal_lines_lose_no_other_move, 0,
                        COUNT_OF(composed));
    tcase_add_test(tests, a_line_of_thousands_of_set_ups_is_refused_and_the_old_book_stays);
    tcase_add_test(tests, a_win_comes_first_and_a_move_that_loses_at_once_is_skipped);
    tcase_add_test(tests, a_book_steers_only_the_choice_at_the_top_level_until_it_is_removed);
    tcase_add_test(tests, only_best_on_the_heap_takes_a_book);
}
