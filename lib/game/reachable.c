/* Sets a whole board, if a legal game leads to it. */
#include "game/handle.h"

/* Makes the game's products those of `marks`. Its own marks stay, so a refusal can go back. */
static void multiply_all(ttt_game *game, const uint8_t *marks)
{
    const struct ttt__shape *shape = &game->shape;
    memset(ttt__counters_to_change(shape, game->position, TTT_X), 0, 2 * (size_t)shape->side_bytes);
    for (int space = 0; space < shape->lines.space_count; space++)
        if (marks[space] != TTT_EMPTY)
            ttt__multiply(shape, game->position, space, marks[space]);
}

static int next_completed(const ttt_game *game, int mark, int slot)
{
    return ttt__find_counter(&game->shape, ttt__counters(&game->shape, game->position, mark), slot,
                             game->shape.lines.k);
}

static int count_completed(const ttt_game *game, int mark)
{
    int count = 0;
    for (int slot = next_completed(game, mark, 0); slot < game->shape.lines.count;
         slot = next_completed(game, mark, slot + 1))
        count++;
    return count;
}

static int count_completed_through(const ttt_game *game, int mark, int space)
{
    struct ttt__run runs[TTT__DIRECTIONS];
    int count = 0;
    ttt__lines_through(&game->shape.lines, space, runs);
    for (const struct ttt__run *run = runs; run < runs + TTT__DIRECTIONS; run++)
        for (int slot = run->first; slot < run->first + run->count; slot++)
            count += ttt__factors(&game->shape, game->position, slot, mark) == game->shape.lines.k;
    return count;
}

/* Says whether one move could have completed all of a side's `completed` lines. */
static bool lines_share_a_space(const ttt_game *game, int mark, int completed)
{
    struct ttt__line line = ttt__line_in_slot(&game->shape.lines, next_completed(game, mark, 0));
    for (int i = 0; i < game->shape.lines.k; i++)
        if (count_completed_through(game, mark, line.start + i * line.stride) == completed)
            return true;
    return false;
}

enum ttt__reach ttt__game_set_board(ttt_game *game, const uint8_t *marks)
{
    int space_count = game->shape.lines.space_count, counts[TTT_O + 1] = {0};
    for (int space = 0; space < space_count; space++)
        counts[marks[space]]++;
    int first = ttt__first_turn(game), lead = counts[first] - counts[ttt__opponent(first)];
    if (lead != 0 && lead != 1)
        return TTT__WRONG_COUNTS;

    int turn = lead == 0 ? first : ttt__opponent(first), last = ttt__opponent(turn);
    multiply_all(game, marks);
    int completed = count_completed(game, last);
    enum ttt__reach reach = TTT__REACHABLE;
    if (next_completed(game, turn, 0) < game->shape.lines.count)
        reach = completed > 0 ? TTT__BOTH_WON : TTT__PLAYED_ON;
    else if (completed > 0 && !lines_share_a_space(game, last, completed))
        reach = TTT__SEPARATE_LINES;
    if (reach != TTT__REACHABLE) {
        multiply_all(game, game->position->marks);
        return reach;
    }

    int otherwise = counts[TTT_EMPTY] == 0 ? TTT_DRAW : TTT_IN_PROGRESS;
    memcpy(game->position->marks, marks, (size_t)space_count);
    game->position->mark_count = game->set_count = space_count - counts[TTT_EMPTY];
    game->position->turn = (uint8_t)turn;
    game->position->outcome = (uint8_t)(completed > 0 ? last : otherwise);
    return TTT__REACHABLE;
}

int ttt_set_board(ttt_game *game, const uint8_t *marks, int count)
{
    if (game == NULL || marks == NULL || count < 0)
        return TTT_ERR_ARGUMENT;
    if (count != game->shape.lines.space_count)
        return TTT_ERR_SIZE;
    for (int space = 0; space < count; space++)
        if (marks[space] > TTT_O)
            return TTT_ERR_MARK;
    return ttt__game_set_board(game, marks) == TTT__REACHABLE ? TTT_OK : TTT_ERR_UNREACHABLE;
}
