/*
 * The input is a byte for the rules, one for the rows, one for the columns and one for the side to
 * move. Then comes a byte for each space, as far as they last, and then one for each move.
 */
#include "fuzz.h"

enum { HEADER_BYTES = 4, LONGEST_SIDE = 9, MOST_SPACES = 256 };

static uint64_t hash_of(const ttt_game *game)
{
    uint64_t hash;
    HOLDS(ttt_hash(game, TTT_SYMMETRY_CANONICAL, &hash) >= 0);
    return hash;
}

/* The same marks are another position with the other side to move. */
static void check_other_turn(const ttt_game *game)
{
    uint8_t marks[MOST_SPACES];
    int count = ttt_get_board(game, marks, MOST_SPACES);
    ttt_game *other;
    HOLDS(ttt_game_clone(game, &other) == TTT_OK);
    HOLDS(ttt_set_position(other, marks, count, TTT_X + TTT_O - ttt_current_turn(game)) == TTT_OK);
    HOLDS(ttt_outcome(other) == TTT_IN_PROGRESS && hash_of(other) != hash_of(game));
    ttt_game_free(other);
}

/* A move does what its threat and its foul foretell, in a game and in a batch. */
static void check_move(ttt_game *game, int space)
{
    uint8_t threats[MOST_SPACES];
    int turn = ttt_current_turn(game), foul = ttt_foul(game, space), result;
    bool is_first = (turn == TTT_O) == ((ttt_rules(game) & TTT_RULE_O_STARTS) != 0);
    ttt_batch *batch;
    ttt_threats(game, turn, threats, MOST_SPACES);
    HOLDS(ttt_batch_new(game, 1, &batch) == TTT_OK);
    ttt_batch_step(batch, &space, &result, 1);
    ttt_batch_free(batch);

    int status = ttt_mark_space(game, space, turn);
    HOLDS(result == (status < 0 ? status : ttt_outcome(game)));
    HOLDS((threats[space] == TTT_THREAT_WINS) == (ttt_winner(game) == turn));
    HOLDS((threats[space] == TTT_THREAT_LOSES) == (ttt_winner(game) == TTT_X + TTT_O - turn));
    HOLDS(ttt_foul(game, space) == (is_first ? foul : TTT_FOUL_NONE));
}

/* A proved win is still one after its move. */
static void check_proof(ttt_game *game)
{
    ttt_solver *solver;
    int space, turn = ttt_current_turn(game);
    HOLDS(ttt_solver_new(&solver) == TTT_OK);
    ttt_solver_set(solver, TTT_OPTION_NODES, 50);
    ttt_solver_set(solver, TTT_OPTION_MEMORY, 1 << 16);
    if (ttt_solve(solver, game, &space, NULL) == TTT_VALUE_WIN) {
        HOLDS(ttt_mark_space(game, space, turn) == TTT_OK);
        int value = ttt_solve(solver, game, NULL, NULL);
        HOLDS(ttt_winner(game) == turn || value == TTT_VALUE_LOSS || value == TTT_VALUE_UNKNOWN);
    }
    ttt_solver_free(solver);
}

static void check_play(ttt_game *game, const uint8_t *moves, size_t count)
{
    for (size_t i = 0; i < count && i < 8 && ttt_outcome(game) == TTT_IN_PROGRESS; i++)
        check_move(game, moves[i] % ttt_space_count(game));
    check_round_trips(game);
    if (ttt_outcome(game) == TTT_IN_PROGRESS) {
        check_other_turn(game);
        check_proof(game);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ttt_game *game = size >= HEADER_BYTES ? game_with_rules(1 + data[1] % LONGEST_SIDE,
                                                            1 + data[2] % LONGEST_SIDE, data[0])
                                          : NULL;
    if (game == NULL || ttt_space_count(game) > MOST_SPACES) {
        ttt_game_free(game);
        return 0;
    }
    uint8_t marks[MOST_SPACES] = {0};
    size_t used = HEADER_BYTES;
    for (int space = 0; space < ttt_space_count(game) && used < size; space++)
        marks[space] = data[used++] % 3;

    char *before = save_of(game);
    int status = ttt_set_position(game, marks, ttt_space_count(game), TTT_X + data[3] % 2);
    char *after = save_of(game);
    if (status == TTT_OK)
        check_play(game, data + used, size - used);
    else
        HOLDS(status == TTT_ERR_UNREACHABLE && strcmp(before, after) == 0);
    free(before);
    free(after);
    ttt_game_free(game);
    return 0;
}
