/* Play by the weight of open lines, for the positions in which a search sees too little. */
#include "engine/engine.h"

/* A line weighs 2 to this power at most, so that the lines through a space fit 32 bits. */
enum { MOST_DOUBLINGS = 19 };

size_t ttt__heaviest_space_bytes(const struct ttt__shape *shape)
{
    return ((size_t)shape->lines.count + 1) * sizeof(uint32_t);
}

/* The marks in a line, or -1 if it is open to neither side. */
static int marks_in(const ttt_game *game, int slot)
{
    int x = ttt__factors(&game->shape, game->position, slot, TTT_X);
    int o = ttt__factors(&game->shape, game->position, slot, TTT_O);
    return x > 0 && o > 0 ? -1 : x + o;
}

/* Fills in the weight of all the lines below each slot. It may wrap, as only differences count. */
static bool weigh_lines(const ttt_game *game, uint32_t *below, struct ttt__budget *budget)
{
    int count = game->shape.lines.count, most = MOST_DOUBLINGS;
    for (int slot = 0; game->shape.lines.k > MOST_DOUBLINGS && slot < count; slot++) {
        most = ttt__max(most, marks_in(game, slot));
        if (!ttt__budget_spend(budget, 0, 1))
            return false;
    }
    below[0] = 0;
    for (int slot = 0; slot < count; slot++) {
        int marks = marks_in(game, slot);
        int32_t weight = marks < 0 ? 0 : ttt__line_weight(MOST_DOUBLINGS, most - marks);
        below[slot + 1] = below[slot] + (uint32_t)weight;
        if (!ttt__budget_spend(budget, 0, 2))
            return false;
    }
    return true;
}

/* Between equal weights the middle has more room. Its rings are wide, so that games still vary. */
static int ring_of(const struct ttt__lines *lines, int space)
{
    int row = ttt__divide(space, lines->cols_reciprocal), col = space - row * lines->cols;
    int down = 2 * row + 1 - lines->rows, right = 2 * col + 1 - lines->cols;
    return ttt__max(ttt__max(down, -down), ttt__max(right, -right)) / 4;
}

int ttt__heaviest_space(struct ttt__context context)
{
    const struct ttt__lines *lines = &context.game->shape.lines;
    const struct ttt__position *position = context.game->position;
    uint32_t *below = ttt__carve(&context.arena, ttt__heaviest_space_bytes(&context.game->shape));
    if (!weigh_lines(context.game, below, context.budget))
        return -1;

    int chosen = -1, ties = 0,
        steps = 3 * lines->directions + ttt__steps_to_be_safe(&context.game->shape, position->turn);
    int64_t best = INT64_MIN;
    for (int space = 0; space < lines->space_count && ttt__budget_spend(context.budget, 0, steps);
         space++) {
        if (!ttt__is_safe(&context.game->shape, position, space, position->turn))
            continue;
        struct ttt__run runs[TTT__MOST_DIRECTIONS];
        int directions = ttt__lines_through(lines, space, runs);
        uint32_t weight = 0;
        for (const struct ttt__run *run = runs; run < runs + directions; run++)
            weight += below[run->first + run->count] - below[run->first];
        int64_t merit = (int64_t)weight * TTT_MAX_SIDE - ring_of(lines, space);
        if (merit > best) {
            best = merit;
            ties = 0;
        }
        if (merit == best && ttt__random_below(context.random, ++ties) == 0)
            chosen = space;
    }
    return chosen;
}
