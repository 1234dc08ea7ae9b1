#include "support.h"

#include <stdlib.h>
#include <string.h>

ttt_game *new_game(int rows, int cols, int k)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(rows, cols, k, 0, &game) == TTT_OK);
    return game;
}

ttt_game *game_after(int rows, int cols, int k, const char *moves)
{
    ttt_game *game = new_game(rows, cols, k);
    for (char *end; *moves != '\0'; moves = end)
        play(game, (int)strtol(moves, &end, 10));
    return game;
}

ttt_game *game_showing(const char *board, int k)
{
    return variant_showing(board, k, 0);
}

ttt_game *variant_showing(const char *board, int k, int rules)
{
    int cols = (int)strcspn(board, "/"), rows = ((int)strlen(board) + 1) / (cols + 1), count = 0;
    uint8_t *marks = malloc(strlen(board));
    for (; *board != '\0'; board++)
        if (*board != '/')
            marks[count++] = (uint8_t)((*board == 'X') * TTT_X + (*board == 'O') * TTT_O);
    ttt_game *game;
    ttt_game_new_mnk(rows, cols, k, rules, &game);
    int status = ttt_set_board(game, marks, count);
    free(marks);
    REQUIRE(status == TTT_OK);
    return game;
}

ttt_player *new_player(int kind, uint64_t seed)
{
    ttt_player *player;
    REQUIRE(ttt_player_new(kind, seed, &player) == TTT_OK);
    return player;
}

void play(ttt_game *game, int space)
{
    REQUIRE(ttt_mark_space(game, space, ttt_current_turn(game)) == TTT_OK);
}

int play_out(ttt_game *game, ttt_player *x, ttt_player *o)
{
    while (ttt_outcome(game) == TTT_IN_PROGRESS)
        REQUIRE(ttt_play_turn(game, ttt_current_turn(game) == TTT_X ? x : o) >= 0);
    return ttt_outcome(game);
}

int seeded_below(uint64_t *seed, int bound)
{
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)(((*seed >> 32) * (uint64_t)bound) >> 32);
}

int play_at_random(ttt_game *game, uint64_t *seed)
{
    REQUIRE(ttt_outcome(game) == TTT_IN_PROGRESS);
    int space;
    do
        space = seeded_below(seed, ttt_space_count(game));
    while (ttt_mark_space(game, space, ttt_current_turn(game)) != TTT_OK);
    return space;
}

static uint64_t hashed(uint64_t hash, int number)
{
    return (hash ^ (uint64_t)number) * UINT64_C(1099511628211);
}

uint64_t fingerprint(const ttt_game *game)
{
    int *history = malloc(sizeof *history * (size_t)ttt_space_count(game));
    int move_count = ttt_history(game, history, ttt_space_count(game));
    uint64_t hash = hashed(hashed(1, ttt_current_turn(game)), ttt_outcome(game));
    for (int i = 0; i < move_count; i++)
        hash = hashed(hash, history[i]);
    for (int space = 0; space < ttt_space_count(game); space++)
        hash = hashed(hash, ttt_mark_at(game, space));
    for (int line = 0; line < ttt_line_count(game); line++)
        for (int mark = TTT_X; mark <= TTT_O; mark++)
            hash = hashed(hash, ttt_line_factors(game, line, mark));
    free(history);
    return hash;
}
