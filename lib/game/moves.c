/* Plays moves, takes them back, and says where that leaves the game. */
#include "game/handle.h"

int ttt_mark_space(ttt_game *game, int space, int mark)
{
    if (TTT__UNLIKELY(game == NULL))
        return TTT_ERR_ARGUMENT;
    int status = ttt__position_check(&game->shape, game->position, space, mark);
    if (status < 0)
        return status;

    game->moves[game->position->mark_count] = space;
    ttt__position_play(&game->shape, game->position, space);
    return TTT_OK;
}

int ttt_undo(ttt_game *game)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    if (game->position->mark_count == game->set_count)
        return TTT_ERR_NO_HISTORY;

    int space = game->moves[game->position->mark_count - 1];
    ttt__position_take_back(&game->shape, game->position, space);
    return space;
}

int ttt_reset(ttt_game *game)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    memset(game->position, 0, (size_t)game->shape.position_bytes);
    game->position->turn = (uint8_t)ttt__first_turn(game);
    game->set_count = 0;
    return TTT_OK;
}

int ttt_current_turn(const ttt_game *game)
{
    return game != NULL ? ttt__side_to_move(game->position) : TTT_ERR_ARGUMENT;
}

int ttt_winner(const ttt_game *game)
{
    int outcome = ttt_outcome(game);
    return outcome == TTT_DRAW ? TTT_EMPTY : outcome;
}

int ttt_outcome(const ttt_game *game)
{
    return game != NULL ? game->position->outcome : TTT_ERR_ARGUMENT;
}
