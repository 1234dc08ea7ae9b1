/*
 * The Erdős–Selfridge bound. A complete line has a potential of 1. An opponent who always takes the
 * space that carries the most potential removes at least as much as the next move adds. So a side
 * never wins if its potential is below 1 with the opponent to move, or below a half with itself to
 * move. It settles boards with too many lines to pair, such as 300x300 with k = 150, in one node.
 */
#include "solver/shortcuts.h"

enum { MOST_LINES = 4 * TTT_MAX_SIDE };

/* Of the side that is not to move, in a range of slots. */
static int64_t potential_in(const ttt_game *game, int first, int count)
{
    const struct ttt__shape *shape = &game->shape;
    int mover = game->position->turn;
    int64_t sum = 0;
    for (int slot = first; slot < first + count; slot++)
        if (ttt__factors(shape, game->position, slot, mover) == 0)
            sum += ttt__line_weight(
                TTT__POTENTIAL_BITS,
                shape->lines.k - ttt__factors(shape, game->position, slot, ttt__opponent(mover)));
    return sum;
}

static int64_t potential_on(const ttt_game *game, int space)
{
    struct ttt__run runs[TTT__MOST_DIRECTIONS];
    int64_t sum = 0;
    int directions = ttt__lines_through(&game->shape.lines, space, runs);
    for (int direction = 0; direction < directions; direction++)
        sum += potential_in(game, runs[direction].first, runs[direction].count);
    return sum;
}

bool ttt__is_safe_by_potential(const ttt_game *game)
{
    int count = game->shape.lines.count;
    return ttt__holds(&game->shape, game->position->turn, TTT__BLOCKING_NEEDS) &&
           count <= MOST_LINES && potential_in(game, 0, count) < TTT__POTENTIAL_ONE;
}

int ttt__keep_safe_by_potential(const ttt_game *game, int space)
{
    if (!ttt__is_safe_by_potential(game))
        return space;
    int64_t most = potential_on(game, space);
    if (potential_in(game, 0, game->shape.lines.count) - most < TTT__POTENTIAL_ONE / 2)
        return space;
    for (int other = 0; other < game->shape.lines.space_count; other++) {
        int64_t carried = game->position->marks[other] == TTT_EMPTY ? potential_on(game, other) : 0;
        if (carried > most) {
            most = carried;
            space = other;
        }
    }
    return space;
}
