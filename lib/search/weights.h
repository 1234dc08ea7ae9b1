/*
 * The weights of the search's network, and the inputs that they apply to. tests/train fits them to
 * the search's own games.
 *
 *     an empty space   features = max(0, its place's row + a row for each side and direction)
 *     the position     hidden   = max(0, the hidden layer applied to the sum of all features)
 *                      value    = the last output of the hidden layer
 *     a move           policy   = its space's features, weighted by the other outputs
 *
 * A place's row is never positive, so a space on no live line adds nothing, and the same weights
 * serve every size of board. The value is the log-odds of a win, and a policy the logarithm of the
 * chance that a move is the best, less a constant.
 */
#ifndef TTT_LIB_WEIGHTS_H
#define TTT_LIB_WEIGHTS_H

#include "threats/threat_map.h"

enum {
    TTT__FEATURES = 32,
    TTT__HIDDEN = 16,
    TTT__OUTPUTS = TTT__FEATURES + 1,
    TTT__PLACE_ROWS = 5,
    TTT__PATTERN_ROWS = 29,
    TTT__INPUT_ROWS = TTT__PLACE_ROWS + 2 * TTT__PATTERN_ROWS
};

/* All numbers are in fixed point. The bound on weights keeps every sum within 32 bits. */
enum {
    TTT__UNIT = 128,
    TTT__MOST_WEIGHT = 8 * TTT__UNIT - 1,
    TTT__POOLING = 8 /* what the sum of the features is divided by */
};

struct ttt__head {
    int16_t hidden[TTT__HIDDEN][TTT__FEATURES], hidden_bias[TTT__HIDDEN];
    int16_t outputs[TTT__OUTPUTS][TTT__HIDDEN], output_bias[TTT__OUTPUTS];
};

/* Side 0 is the one that starts, which matters under renju and wherever parity does. */
struct ttt__weights {
    _Alignas(TTT__ALIGNMENT) int16_t inputs[TTT__INPUT_ROWS][TTT__FEATURES];
    struct ttt__head heads[2]; /* by the side to move */
};

/* A place is a distance from the edge; or in a stack a height, of which the parity matters most. */
static inline int ttt__place_row(const struct ttt__shape *shape, int row, int col)
{
    const struct ttt__lines *lines = &shape->lines;
    int height = lines->rows - 1 - row;
    if (!ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL))
        return height < TTT__PLACE_ROWS ? height : TTT__PLACE_ROWS - 1 - height % 2;
    int to_edge = ttt__min(ttt__min(row, height), ttt__min(col, lines->cols - 1 - col));
    return ttt__min(to_edge, TTT__PLACE_ROWS - 1);
}

/*
 * Sorts a pattern by how many live lines it has with its fewest gaps, and with one gap more. Class
 * 0 has no live line, and its rows are zeros.
 */
static inline int ttt__class_of_pattern(int pattern)
{
    int two = ttt__min(2, ttt__live_lines(pattern, 2)), three = ttt__live_lines(pattern, 3);
    int four = ttt__min(4, ttt__live_lines(pattern, 4));
    if (ttt__live_lines(pattern, 1) > 0)
        return TTT__PATTERN_ROWS - 1;
    if (two > 0)
        return 20 + 4 * (two - 1) + three;
    return 5 * three + four;
}

static inline int ttt__first_pattern_row(int side)
{
    return TTT__PLACE_ROWS + side * TTT__PATTERN_ROWS;
}

#endif
