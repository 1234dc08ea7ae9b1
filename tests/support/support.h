/* What the suites share. A helper fails the running test if the library refuses it. */
#ifndef TTT_TESTS_SUPPORT_H
#define TTT_TESTS_SUPPORT_H

#include <check.h>
#include <ttt/ttt.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof(array)[0]))

/* As ck_assert, but silent when it holds: each ck_assert is a system call, too slow for a loop. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("Failed: %s", #condition);                                                \
    } while (0)

/* Each suite defines this, and adds its tests to the case. */
void add_tests(TCase *tests);

struct shape {
    int rows, cols, k;
};

ttt_game *new_game(int rows, int cols, int k);

/* A game after `moves`, which are spaces split by blanks: "4 0 8". */
ttt_game *game_after(int rows, int cols, int k, const char *moves);

/* A game set to `board`, which gives the shape too: "X.O/.X./..O". */
ttt_game *game_showing(const char *board, int k);
ttt_game *variant_showing(const char *board, int k, int rules);

ttt_player *new_player(int kind, uint64_t seed);

/* Marks a space for the side to move. */
void play(ttt_game *game, int space);

/* Plays the game to its end, and returns the outcome. */
int play_out(ttt_game *game, ttt_player *x, ttt_player *o);

/* A generator apart from the library's, so that tests stay the same when that one changes. */
int seeded_below(uint64_t *seed, int bound);

/* Plays a random legal space, and returns it. */
int play_at_random(ttt_game *game, uint64_t *seed);

/* A hash of everything that the interface shows of a game. */
uint64_t fingerprint(const ttt_game *game);

#endif
