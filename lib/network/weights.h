/*
 * The network's layers and their weights. examples/network fits them to the library's own games.
 *
 *     a space     sum       = its place's row + a row for each of its eight patterns (inputs.h)
 *                 messages  = max(0, part of the sum + the rows of one direction's two patterns)
 *                 features  = max(0, the rest of the sum + the messages that reach the space)
 *     a region    outputs   = max(0, a layer applied to the sum of its spaces' features)
 *     the board   hidden    = max(0, a layer applied to the sums of all features and outputs)
 *                 value     = two more layers applied to that
 *     a move      policy    = its space's features, weighted by another layer applied to `hidden`
 *
 * A space sends a message along each direction, to the spaces that are near enough to share a line
 * with it, and a tap weighs the message by the distance. So the network sees which strong spaces
 * can work together. Only the mixed features receive messages, and a marked space sends none.
 *
 * A space or a region that is far from every live line adds nothing, so the same weights serve
 * every size of board. The value is the log-odds of a win, and a policy the logarithm of the chance
 * that a move is the best, less a constant.
 */
#ifndef TTT_LIB_WEIGHTS_H
#define TTT_LIB_WEIGHTS_H

#include "network/inputs.h"

enum {
    TTT__OWN_FEATURES = 48,
    TTT__MIXED_FEATURES = 16,
    TTT__FEATURES = TTT__OWN_FEATURES + TTT__MIXED_FEATURES,
    TTT__REACH = 4,   /* of a message */
    TTT__HIDDEN = 32, /* the outputs of a region, and of each hidden layer */
    TTT__BOARD_SUMS = TTT__FEATURES + TTT__HIDDEN
};

/* Where the parts of a row begin. A place's row ends before the last. */
enum {
    TTT__MIXED_PART = TTT__OWN_FEATURES,
    TTT__MESSAGE_PART = TTT__MIXED_PART + TTT__MIXED_FEATURES,
    TTT__DIRECTION_PART = TTT__MESSAGE_PART + TTT__MIXED_FEATURES,
    TTT__ROW_LENGTH = TTT__DIRECTION_PART + TTT__MIXED_FEATURES
};

/*
 * All numbers are in fixed point, with so many bits after the point. Sums wrap round, which no real
 * position makes them do, and so they are the same on every platform in any case.
 */
enum {
    TTT__FEATURE_BITS = 5, /* also of rows, messages, taps and biases */
    TTT__LAYER_BITS = 6,   /* of a layer's weights */
    TTT__OUTPUT_BITS = 7,  /* of a layer's inputs and outputs */
    TTT__MOST_MESSAGE = 127
};

/* The weights lie by pairs of inputs, then by output, since vector instructions multiply pairs. */
#define TTT__LAYER(inputs, outputs)                                                                \
    struct {                                                                                       \
        int16_t weights[(inputs) * (outputs)], biases[outputs];                                    \
    }

struct ttt__head {
    TTT__LAYER(TTT__BOARD_SUMS, TTT__HIDDEN) hidden;
    TTT__LAYER(TTT__HIDDEN, TTT__HIDDEN) value_hidden;
    int16_t value_weights[TTT__HIDDEN], value_bias, padding[15];
    TTT__LAYER(TTT__HIDDEN, TTT__FEATURES) policy;
};

/* A file in lib/network/weights lists these numbers in this order, and each fits a signed byte. */
struct ttt__weights {
    int16_t patterns[TTT__PATTERN_ROWS][TTT__ROW_LENGTH];
    int16_t places[TTT__PLACE_ROWS][TTT__DIRECTION_PART];
    /* By the offset of the receiver, from -TTT__REACH up and without 0. */
    int16_t taps[TTT__FLAT_DIRECTIONS][2 * TTT__REACH][TTT__MIXED_FEATURES];
    TTT__LAYER(TTT__FEATURES, TTT__HIDDEN) region;
    struct ttt__head heads[2]; /* by the side to move */
};

enum { TTT__WEIGHT_COUNT = sizeof(struct ttt__weights) / sizeof(int16_t) };

/* Gives the file that was learnt on a game like this one, or NULL. */
const int8_t *ttt__weights_file(const struct ttt__shape *shape);

#endif
