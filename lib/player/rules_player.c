/* TTT_PLAYER_RULES: a few rules of thumb, and no search. */
#include "game/playout.h"
#include "player/engines.h"

static bool is_beside(const ttt_game *game, int row, int col, int mark)
{
    int rows = game->shape.lines.rows, cols = game->shape.lines.cols;
    for (int r = ttt__max(row - 1, 0); r <= ttt__min(row + 1, rows - 1); r++)
        for (int c = ttt__max(col - 1, 0); c <= ttt__min(col + 1, cols - 1); c++)
            if (game->position->marks[r * cols + c] == mark)
                return true;
    return false;
}

/* Uniform over the safe spaces beside the mover's marks, or -1. */
static int space_beside_own_mark(const ttt_game *game, struct ttt__random *random)
{
    const struct ttt__position *position = game->position;
    int chosen = -1, seen = 0;
    for (int row = 0, space = 0; row < game->shape.lines.rows; row++)
        for (int col = 0; col < game->shape.lines.cols; col++, space++)
            if (position->marks[space] == TTT_EMPTY && is_beside(game, row, col, position->turn) &&
                ttt__is_safe(&game->shape, position, space, position->turn) &&
                ttt__random_below(random, ++seen) == 0)
                chosen = space;
    return chosen;
}

int ttt__rules_player_choose(const ttt_game *game, struct ttt__random *random)
{
    int space = ttt__urgent_space(&game->shape, game->position, random);
    if (space >= 0)
        return space;
    space = ttt_space_at(game, ttt_rows(game) / 2, ttt_cols(game) / 2);
    if (ttt__is_safe(&game->shape, game->position, space, game->position->turn))
        return space;
    space = space_beside_own_mark(game, random);
    if (space >= 0)
        return space;
    return ttt__next_safe_space(&game->shape, game->position, ttt__random_space(game, random));
}
