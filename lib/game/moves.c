/* Changes a game, by a move, an undo or a whole board, and says where that leaves it. */
#include "game/handle.h"

static TTT__ALWAYS_INLINE int mark_space(ttt_game *game, enum ttt__path path, int space, int mark)
{
    struct ttt__position *position = game->position;
    int status = ttt__move_status(&game->shape, path, position, space, mark);
    if (status < 0)
        return status;

    ttt__play_on(&game->shape, path, position, space);
    game->moves[position->mark_count - 1] = space;
    return TTT_OK;
}

/*
 * This function and the next stay out of line. If they were inlined into ttt_mark_space(), its fast
 * paths would have to save registers for calls that they never make.
 */
static TTT__NOINLINE int mark_space_by_rules(ttt_game *game, int space, int mark)
{
    return mark_space(game, TTT__PATH_BY_RULES, space, mark);
}

/*
 * This serves every path that has no inlined code of its own. Naming the plain path here only sends
 * the move to ttt__products_add_by_call(), which looks up the shape's real path.
 */
static TTT__NOINLINE int mark_space_by_call(ttt_game *game, int space, int mark)
{
    return mark_space(game, TTT__PATH_PLAIN, space, mark);
}

int ttt_mark_space(ttt_game *game, int space, int mark)
{
    if (TTT__UNLIKELY(game == NULL))
        return TTT_ERR_ARGUMENT;
    if (TTT__LIKELY(game->shape.move_path == TTT__PATH_TINY_RUNS))
        return mark_space(game, TTT__PATH_TINY_RUNS, space, mark);
    if (game->shape.move_path == TTT__PATH_ONE_VECTOR)
        return mark_space(game, TTT__PATH_ONE_VECTOR, space, mark);
    if (game->shape.move_path == TTT__PATH_SHORT_RUNS)
        return mark_space(game, TTT__PATH_SHORT_RUNS, space, mark);
    if (game->shape.move_path == TTT__PATH_BY_RULES)
        return mark_space_by_rules(game, space, mark);
    return mark_space_by_call(game, space, mark);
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
    game->position->turn = game->shape.rules.first_turn;
    game->set_count = 0;
    return TTT_OK;
}

enum ttt__reach ttt__game_set_position(ttt_game *game, const uint8_t *marks, int turn)
{
    enum ttt__reach reach = ttt__set_marks(&game->shape, game->position, marks, turn);
    if (reach == TTT__REACHABLE)
        game->set_count = game->position->mark_count;
    return reach;
}

static int check_marks(const ttt_game *game, const uint8_t *marks, int count)
{
    if (game == NULL || marks == NULL || count < 0)
        return TTT_ERR_ARGUMENT;
    if (count != game->shape.lines.space_count)
        return TTT_ERR_SIZE;
    for (int space = 0; space < count; space++)
        if (marks[space] > TTT_O)
            return TTT_ERR_MARK;
    return TTT_OK;
}

static int set_checked_marks(ttt_game *game, const uint8_t *marks, int turn)
{
    enum ttt__reach reach = ttt__game_set_position(game, marks, turn);
    return reach == TTT__REACHABLE ? TTT_OK : TTT_ERR_UNREACHABLE;
}

int ttt_set_board(ttt_game *game, const uint8_t *marks, int count)
{
    int status = check_marks(game, marks, count);
    if (status < 0)
        return status;
    return set_checked_marks(game, marks, ttt__turn_by_counts(&game->shape, marks));
}

int ttt_set_position(ttt_game *game, const uint8_t *marks, int count, int turn)
{
    int status = check_marks(game, marks, count);
    if (status < 0)
        return status;
    return turn == TTT_X || turn == TTT_O ? set_checked_marks(game, marks, turn) : TTT_ERR_MARK;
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
