/* The network of lib/network/weights.h in floating point, with its gradient. */
#ifndef TTT_NETWORK_MODEL_H
#define TTT_NETWORK_MODEL_H

#include "lesson.h"
#include "network/weights.h"

/* Unlike the library's, these weights lie by input and then by output. */
#define FLOAT_LAYER(inputs, outputs)                                                               \
    struct {                                                                                       \
        float weights[(inputs) * (outputs)], biases[outputs];                                      \
    }

struct float_head {
    FLOAT_LAYER(TTT__BOARD_SUMS, TTT__HIDDEN) hidden;
    FLOAT_LAYER(TTT__HIDDEN, TTT__HIDDEN) value_hidden;
    float value_weights[TTT__HIDDEN], value_bias, padding[15];
    FLOAT_LAYER(TTT__HIDDEN, TTT__FEATURES) policy;
};

/* Weights, or anything else of which there is one for each weight. */
union model {
    struct {
        _Alignas(64) float patterns[TTT__PATTERN_ROWS][TTT__ROW_LENGTH];
        float places[TTT__PLACE_ROWS][TTT__DIRECTION_PART];
        float taps[TTT__FLAT_DIRECTIONS][2 * TTT__REACH][TTT__MIXED_FEATURES];
        FLOAT_LAYER(TTT__FEATURES, TTT__HIDDEN) region;
        struct float_head heads[2];
    };
    float all[TTT__WEIGHT_COUNT];
};

/* Sums of cross-entropies, in nats. */
struct losses {
    double policy, value;
};

/* The gradient is that of the policy's loss plus so many times the value's. */
enum { VALUE_IMPORTANCE = 6 };

/* Adds to the gradient and to the losses what one lesson gives. */
void add_gradient(const union model *model, const struct ttt__lines *lines,
                  const struct lesson *lesson, union model *gradient, struct losses *losses);

#endif
