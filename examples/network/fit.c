#include "fit.h"

#include "network/kernels.h"

#include <math.h>

enum { TAPS = TTT__FLAT_DIRECTIONS * 2 * TTT__REACH };

static void fill_at_random(float *weights, size_t bytes, float deviation,
                           struct ttt__random *random)
{
    for (size_t i = 0; i < bytes / sizeof *weights; i++)
        weights[i] = deviation * sqrtf(3) * (float)(ttt__random_below(random, 2001) - 1000) / 1000;
}

static void draw_model(union model *model)
{
    struct ttt__random random = ttt__random_from(1);
    memset(model, 0, sizeof *model);
    fill_at_random(model->all, sizeof model->patterns, 0.2F, &random);
    for (int i = 0; i < TAPS * TTT__MIXED_FEATURES; i++)
        model->all[offsetof(union model, taps) / sizeof(float) + (size_t)i] =
            i % TTT__MIXED_FEATURES % 3 == 0 ? -0.06F : 0.06F;
    fill_at_random(model->region.weights, sizeof model->region.weights, 0.12F, &random);
    for (struct float_head *head = model->heads; head < model->heads + 2; head++) {
        fill_at_random(head->hidden.weights, sizeof head->hidden.weights, 0.04F, &random);
        fill_at_random(head->value_hidden.weights, sizeof head->value_hidden.weights, 0.18F,
                       &random);
        fill_at_random(head->value_weights, sizeof head->value_weights, 0.03F, &random);
        fill_at_random(head->policy.weights, sizeof head->policy.weights, 0.02F, &random);
    }
}

/* A space or a region without a live line must add nothing, for any size of board to be judged. */
static void find_bounds(struct fit *fit, const struct ttt__shape *shape)
{
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++) {
        fit->most.all[i] = INT8_MAX / fit->packing.units.all[i];
        fit->least.all[i] = -fit->most.all[i];
    }
    for (int row = 0; row < TTT__PATTERN_ROWS; row += TTT__PATTERN_CLASSES) {
        memset(fit->least.patterns[row], 0, sizeof fit->least.patterns[row]);
        memset(fit->most.patterns[row], 0, sizeof fit->most.patterns[row]);
    }
    memset(fit->most.region.biases, 0, sizeof fit->most.region.biases);
    /* Misère turns on the spaces that are left, and its weights serve small boards only. */
    if (ttt__holds(shape, TTT__BOTH_SIDES, TTT__LINE_WINS))
        memset(fit->most.places, 0, sizeof fit->most.places);
}

/* Even with every message at its most, an inbox must not wrap round. */
static void bound_taps(union model *model)
{
    const float most = 6;
    for (int i = 0; i < TTT__MIXED_FEATURES; i++) {
        float sum = 0;
        for (int tap = 0; tap < TAPS; tap++)
            sum += fabsf(model->taps[tap / (2 * TTT__REACH)][tap % (2 * TTT__REACH)][i]);
        for (int tap = 0; sum > most && tap < TAPS; tap++)
            model->taps[tap / (2 * TTT__REACH)][tap % (2 * TTT__REACH)][i] *= most / sum;
    }
}

static void keep_within_bounds(struct fit *fit)
{
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++)
        fit->model.all[i] = fmaxf(fit->least.all[i], fminf(fit->model.all[i], fit->most.all[i]));
    bound_taps(&fit->model);
}

void start_fit(struct fit *fit, const struct ttt__shape *shape, const int8_t *file)
{
    memset(fit, 0, sizeof *fit);
    fit->has_stacks = !ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL);
    find_packing(&fit->packing);
    find_bounds(fit, shape);
    if (file != NULL)
        unpack_weights(&fit->packing, file, &fit->model);
    else
        draw_model(&fit->model);
    keep_within_bounds(fit);
}

static void share_gradient(float *a, float *b)
{
    for (int i = 0; i < TTT__MIXED_FEATURES; i++)
        a[i] = b[i] = (a[i] + b[i]) / 2;
}

/* Taps that a symmetry swaps get one gradient, so that they stay equal. Stacks only mirror. */
static void share_tap_gradients(union model *gradient, bool has_stacks)
{
    for (int direction = 0; direction < (has_stacks ? 1 : TTT__FLAT_DIRECTIONS); direction++)
        for (int tap = 0; tap < TTT__REACH; tap++)
            share_gradient(gradient->taps[direction][tap],
                           gradient->taps[direction][2 * TTT__REACH - 1 - tap]);
    for (int tap = 0; tap < 2 * TTT__REACH; tap++) {
        share_gradient(gradient->taps[TTT__DIAGONAL][tap], gradient->taps[TTT__ANTI_DIAGONAL][tap]);
        if (!has_stacks)
            share_gradient(gradient->taps[TTT__ROW][tap], gradient->taps[TTT__COLUMN][tap]);
    }
}

void step_fit(struct fit *fit, union model *gradient, float rate)
{
    const float mean_decay = 0.9F, square_decay = 0.995F, weight_decay = 0.01F;
    share_tap_gradients(gradient, fit->has_stacks);
    float correction = sqrtf(1 - powf(square_decay, (float)++fit->steps));
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++) {
        float slope = gradient->all[i];
        float mean = fit->mean.all[i] = mean_decay * fit->mean.all[i] + (1 - mean_decay) * slope;
        float square = fit->mean_square.all[i] =
            square_decay * fit->mean_square.all[i] + (1 - square_decay) * slope * slope;
        fit->model.all[i] -=
            rate * (correction * mean / sqrtf(square + 1e-6F) + weight_decay * fit->model.all[i]);
    }
    keep_within_bounds(fit);
}
