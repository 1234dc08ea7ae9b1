/* Plays moves, takes them back, and says where that leaves the game. */
#include "game/handle.h"

static TTT__ALWAYS_INLINE int mark_space(ttt_game *game, int space, int mark)
{
    struct ttt__position *position = game->position;
    int status = ttt__position_check(&game->shape, position, space, mark);
    if (status < 0)
        return status;

    ttt__position_play(&game->shape, position, space);
    game->moves[position->mark_count - 1] = space;
    return TTT_OK;
}

/* Kept apart, so that the paths with a table make no call and save no registers. */
static TTT__NOINLINE int mark_space_without_table(ttt_game *game, int space, int mark)
{
    return mark_space(game, space, mark);
}

int ttt_mark_space(ttt_game *game, int space, int mark)
{
    if (TTT__UNLIKELY(game == NULL))
        return TTT_ERR_ARGUMENT;
    /* Each call is compiled for its one path, which saves a tenth of the time on 15x15. */
    if (TTT__LIKELY(game->shape.path == TTT__PATH_SHORT_RUNS))
        return mark_space(game, space, mark);
    if (game->shape.path == TTT__PATH_ONE_VECTOR)
        return mark_space(game, space, mark);
    return mark_space_without_table(game, space, mark);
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
