/* Reads a game's shape, board, history and lines. */
#include "game/handle.h"
#include <limits.h>

int ttt_rows(const ttt_game *game)
{
    return game != NULL ? game->shape.lines.rows : TTT_ERR_ARGUMENT;
}

int ttt_cols(const ttt_game *game)
{
    return game != NULL ? game->shape.lines.cols : TTT_ERR_ARGUMENT;
}

int ttt_line_length(const ttt_game *game)
{
    return game != NULL ? game->shape.lines.k : TTT_ERR_ARGUMENT;
}

int ttt_rules(const ttt_game *game)
{
    return game != NULL ? game->shape.rules.flags : TTT_ERR_ARGUMENT;
}

int ttt_space_count(const ttt_game *game)
{
    return game != NULL ? game->shape.lines.space_count : TTT_ERR_ARGUMENT;
}

int ttt_line_count(const ttt_game *game)
{
    return game != NULL ? game->shape.lines.count : TTT_ERR_ARGUMENT;
}

int ttt_space_at(const ttt_game *game, int row, int col)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    if (row < 0 || row >= ttt_rows(game) || col < 0 || col >= ttt_cols(game))
        return TTT_ERR_SPACE;
    return row * ttt_cols(game) + col;
}

int ttt_drop_space(const ttt_game *game, int col)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    if (ttt__holds(&game->shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL))
        return TTT_ERR_UNSUPPORTED;
    int space = ttt_space_at(game, ttt_rows(game) - 1, col);
    if (space < 0)
        return space;
    space = ttt__first_empty_in_stack(&game->shape, game->position, space);
    return space >= 0 ? space : TTT_ERR_OCCUPIED;
}

int ttt_mark_at(const ttt_game *game, int space)
{
    if (game == NULL)
        return TTT_ERR_ARGUMENT;
    if (space < 0 || space >= ttt_space_count(game))
        return TTT_ERR_SPACE;
    return game->position->marks[space];
}

int ttt_get_board(const ttt_game *game, uint8_t *marks, int capacity)
{
    if (game == NULL || !ttt__is_buffer(marks, capacity))
        return TTT_ERR_ARGUMENT;
    if (capacity > 0)
        memcpy(marks, game->position->marks, (size_t)ttt__min(capacity, ttt_space_count(game)));
    return ttt_space_count(game);
}

int ttt_legal_spaces(const ttt_game *game, int *spaces, int capacity)
{
    if (game == NULL || !ttt__is_buffer(spaces, capacity))
        return TTT_ERR_ARGUMENT;
    return ttt__list_legal(&game->shape, game->position, spaces, capacity);
}

int ttt_history(const ttt_game *game, int *spaces, int capacity)
{
    if (game == NULL || !ttt__is_buffer(spaces, capacity))
        return TTT_ERR_ARGUMENT;
    int count = game->position->mark_count - game->set_count;
    for (int i = 0; i < ttt__min(count, capacity); i++)
        spaces[i] = game->moves[game->set_count + i];
    return count;
}

static bool has_line(const ttt_game *game, int line)
{
    return game != NULL && line >= 0 && line < ttt_line_count(game);
}

int ttt_line_spaces(const ttt_game *game, int line, int *spaces, int capacity)
{
    if (!has_line(game, line) || !ttt__is_buffer(spaces, capacity))
        return TTT_ERR_ARGUMENT;
    const struct ttt__lines *lines = &game->shape.lines;
    struct ttt__line found = ttt__line_in_slot(lines, ttt__slot_of_line(lines, line));
    for (int i = 0; i < ttt__min(lines->k, capacity); i++)
        spaces[i] = found.start + i * found.stride;
    return lines->k;
}

int ttt_line_factors(const ttt_game *game, int line, int mark)
{
    if (!has_line(game, line))
        return TTT_ERR_ARGUMENT;
    if (mark < TTT_EMPTY || mark > TTT_O)
        return TTT_ERR_MARK;
    int slot = ttt__slot_of_line(&game->shape.lines, line);
    int x = ttt__factors(&game->shape, game->position, slot, TTT_X);
    int o = ttt__factors(&game->shape, game->position, slot, TTT_O);
    if (mark == TTT_EMPTY)
        return ttt_line_length(game) - x - o;
    return mark == TTT_X ? x : o;
}

/* Spaces a stride apart that are still to be listed. */
struct stretch {
    int next, left, stride;
};

/* Completed lines share a space, so those of one direction are neighbours and form one stretch. */
static void find_stretches(const ttt_game *game, int mark, struct stretch *by_direction)
{
    const struct ttt__shape *shape = &game->shape;
    const uint8_t *counters = ttt__counters(shape, game->position, mark);
    int k = shape->lines.k, slot = -1;
    while ((slot = ttt__find_counter(shape, counters, slot + 1, k)) >= 0) {
        struct ttt__line line = ttt__line_in_slot(&shape->lines, slot);
        struct stretch *stretch = &by_direction[ttt__direction_of(&shape->lines, slot)];
        if (!ttt__line_counts(shape, game->position->marks, line, mark))
            continue;
        if (stretch->left++ == 0)
            *stretch = (struct stretch){line.start, k, line.stride};
    }
}

int ttt_winning_spaces(const ttt_game *game, int *spaces, int capacity)
{
    if (game == NULL || !ttt__is_buffer(spaces, capacity))
        return TTT_ERR_ARGUMENT;
    if (ttt_winner(game) == TTT_EMPTY)
        return 0;
    struct stretch stretches[TTT__MOST_DIRECTIONS] = {{0}};
    find_stretches(game, ttt__opponent(game->position->turn), stretches);

    for (int count = 0;; count++) {
        int lowest = INT_MAX;
        for (struct stretch *it = stretches; it < stretches + game->shape.lines.directions; it++)
            if (it->left > 0)
                lowest = ttt__min(lowest, it->next);
        if (lowest == INT_MAX)
            return count;
        if (count < capacity)
            spaces[count] = lowest;
        for (struct stretch *it = stretches; it < stretches + game->shape.lines.directions; it++)
            if (it->next == lowest)
                *it = (struct stretch){it->next + it->stride, it->left - 1, it->stride};
    }
}
