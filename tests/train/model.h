/* The network of lib/search/weights.h in floating point, with its gradient. */
#ifndef TTT_TRAIN_MODEL_H
#define TTT_TRAIN_MODEL_H

#include "samples.h"

struct head {
    float hidden[TTT__HIDDEN][TTT__FEATURES], hidden_bias[TTT__HIDDEN];
    float outputs[TTT__OUTPUTS][TTT__HIDDEN], output_bias[TTT__OUTPUTS];
};

struct layers {
    float inputs[TTT__INPUT_ROWS][TTT__FEATURES];
    struct head heads[2];
};

enum { WEIGHT_COUNT = sizeof(struct layers) / sizeof(float) };

union model {
    struct layers layers;
    float weights[WEIGHT_COUNT];
};

/* Sums over samples. */
struct losses {
    double value, policy; /* cross-entropies */
    int samples, with_best, best_first;
};

/* Adds a sample's losses, and their gradient unless that is NULL. */
void learn_from(const struct sample *sample, const struct layers *layers, struct layers *gradient,
                struct losses *losses);

/* Prints the initializer of a struct ttt__weights. */
void print_weights(const struct layers *layers);

#endif
