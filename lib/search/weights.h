/*
 * The weights of the search's network, and the inputs that they apply to. tests/train fits them to
 * the search's own games.
 *
 *     an empty space   features = max(0, its edge's row + a row for each side and direction)
 *     the position     hidden   = max(0, the hidden layer applied to the sum of all features)
 *                      value    = the last output of the hidden layer
 *     a move           policy   = its space's features, weighted by the other outputs
 *
 * An edge's row is never positive, so a space on no live line adds nothing, and the same weights
 * serve every size of board. The value is the log-odds of a win, and a policy the logarithm of the
 * chance that a move is the best, less a constant.
 */
#ifndef TTT_LIB_WEIGHTS_H
#define TTT_LIB_WEIGHTS_H

#include "search/threat_map.h"

enum {
    TTT__FEATURES = 32,
    TTT__HIDDEN = 16,
    TTT__OUTPUTS = TTT__FEATURES + 1,
    TTT__EDGE_ROWS = 5,
    TTT__PATTERN_ROWS = 29,
    TTT__INPUT_ROWS = TTT__EDGE_ROWS + 2 * TTT__PATTERN_ROWS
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

/* Side 0 is the one that starts, which under renju has rules of its own. */
struct ttt__weights {
    _Alignas(TTT__ALIGNMENT) int16_t inputs[TTT__INPUT_ROWS][TTT__FEATURES];
    struct ttt__head heads[2]; /* by the side to move */
};

static inline int ttt__edge_row(const struct ttt__lines *lines, int row, int col)
{
    int to_edge =
        ttt__min(ttt__min(row, lines->rows - 1 - row), ttt__min(col, lines->cols - 1 - col));
    return ttt__min(to_edge, TTT__EDGE_ROWS - 1);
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
    return TTT__EDGE_ROWS + side * TTT__PATTERN_ROWS;
}

#endif
