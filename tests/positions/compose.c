#include "compose.h"

/* Says whether a mark that is on the board leaves its side a win in one, close by. */
static bool threatens(const struct referee *board, int space)
{
    for (int direction = 0; direction < referee_directions(board); direction++) {
        for (int steps = 1 - board->k; steps < board->k; steps++) {
            int gap = referee_step(board, space, direction, steps);
            if (gap >= 0 && board->marks[gap] == TTT_EMPTY &&
                referee_completes(board, gap, board->marks[space], NULL))
                return true;
        }
    }
    return false;
}

bool compose_at_random(ttt_game *game, int empty_count, int most_empty, uint64_t *seed)
{
    ttt_reset(game);
    struct referee board = referee_of(game);
    int count = ttt_space_count(game), left = count, share_of_x = 1 + seeded_below(seed, 9);
    for (int tries = 0; left > empty_count && tries < 40 * count; tries++) {
        int space = seeded_below(seed, count);
        int mark = seeded_below(seed, 10) < share_of_x ? TTT_X : TTT_O;
        if (!referee_allows(&board, space) || referee_completes(&board, space, mark, NULL))
            continue;
        /* A position with a win in one tests little, so such marks come last. */
        board.marks[space] = (uint8_t)mark;
        if (tries < 20 * count && threatens(&board, space))
            board.marks[space] = TTT_EMPTY;
        left -= board.marks[space] != TTT_EMPTY;
    }
    REQUIRE(ttt_set_position(game, board.marks, count, TTT_X + seeded_below(seed, 2)) == TTT_OK);
    return left <= most_empty;
}

void pass_turn(ttt_game *game)
{
    int other = TTT_X + TTT_O - ttt_current_turn(game);
    REQUIRE(ttt_set_position(game, referee_of(game).marks, ttt_space_count(game), other) == TTT_OK);
}
