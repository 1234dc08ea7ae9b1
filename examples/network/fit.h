/* Adjusts a model by its gradients, within what the library's integers can hold. */
#ifndef TTT_NETWORK_FIT_H
#define TTT_NETWORK_FIT_H

#include "weights_file.h"

struct fit {
    union model model;
    union model mean, mean_square; /* of the gradients, as Adam keeps them */
    union model least, most;
    struct packing packing;
    bool has_stacks;
    int64_t steps;
};

/* Starts from a file, or with NULL from random weights. */
void start_fit(struct fit *fit, const struct ttt__shape *shape, const int8_t *file);

/* Takes one step of Adam (Kingma and Ba, 2015). It may change the gradient. */
void step_fit(struct fit *fit, union model *gradient, float rate);

#endif
