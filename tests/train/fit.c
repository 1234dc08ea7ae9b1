/* Fits the search's network to the games on standard input, by Adam, and prints its weights. */
#include "model.h"
#include "setups.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 256, ONE_HELD_OUT_IN = 25 };

struct optimizer {
    union model model, gradient, mean, mean_square;
    int step, steps;
};

/* Keeps the weights to what weights.h promises. */
static void constrain(union model *model)
{
    const float most = (float)TTT__MOST_WEIGHT / TTT__UNIT;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        model->weights[i] = fmaxf(-most, fminf(most, model->weights[i]));
    float(*inputs)[TTT__FEATURES] = model->layers.inputs;
    for (int i = 0; i < TTT__FEATURES; i++) {
        for (int row = 0; row < TTT__PLACE_ROWS; row++)
            inputs[row][i] = fminf(0, inputs[row][i]);
        inputs[ttt__first_pattern_row(0)][i] = inputs[ttt__first_pattern_row(1)][i] = 0;
    }
}

static void take_step(struct optimizer *optimizer)
{
    enum { WARM_UP_STEPS = 300 };
    const float peak_rate = 0.02F, inertia = 0.9F, square_inertia = 0.995F, decay = 0.005F;
    float left = 1 - (float)optimizer->step++ / (float)optimizer->steps;
    float rate = peak_rate * fminf(left, (float)optimizer->step / WARM_UP_STEPS);
    for (int i = 0; i < WEIGHT_COUNT; i++) {
        float slope = optimizer->gradient.weights[i] / BATCH;
        float *mean = &optimizer->mean.weights[i], *square = &optimizer->mean_square.weights[i];
        float *weight = &optimizer->model.weights[i];
        *mean = inertia * *mean + (1 - inertia) * slope;
        *square = square_inertia * *square + (1 - square_inertia) * slope * slope;
        *weight -= rate * (*mean / (sqrtf(*square) + 1e-6F) + decay * *weight);
        optimizer->gradient.weights[i] = 0;
    }
    constrain(&optimizer->model);
}

static void report(const char *name, struct losses losses)
{
    fprintf(stderr, "%s: %d positions, value loss %.4f, policy loss %.4f, best first %.1f%%\n",
            name, losses.samples, losses.value / losses.samples, losses.policy / losses.with_best,
            100.0 * losses.best_first / losses.with_best);
}

/* The first games are held out, since the positions of one game are much alike. */
static void fit(struct optimizer *optimizer, const struct samples *samples, uint64_t seed)
{
    int held_out = samples->count / ONE_HELD_OUT_IN;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        optimizer->model.weights[i] = (float)(random_below(&seed, 2001) - 900) / 5000;
    constrain(&optimizer->model);
    const struct layers *layers = &optimizer->model.layers;
    while (optimizer->step < optimizer->steps) {
        struct losses unread = {0};
        for (int i = 0; i < BATCH; i++)
            learn_from(&samples->list[held_out + random_below(&seed, samples->count - held_out)],
                       layers, &optimizer->gradient.layers, &unread);
        take_step(optimizer);
    }
    struct losses of_held_out = {0}, of_fitted = {0};
    for (int i = 0; i < samples->count; i++)
        learn_from(&samples->list[i], layers, NULL, i < held_out ? &of_held_out : &of_fitted);
    report("fitted", of_fitted);
    report("held out", of_held_out);
}

int main(int argc, char **argv)
{
    static struct optimizer optimizer = {.steps = 20000};
    int seed = 1;
    const struct flag flags[] = {{"--steps=", &optimizer.steps}, {"--seed=", &seed}, {NULL, NULL}};
    if (!read_flags(argc - 1, argv + 1, flags)) {
        fputs("usage: ttt-train-fit [--steps=N] [--seed=N] <GAMES >WEIGHTS\n", stderr);
        return 2;
    }
    struct samples samples = {0};
    bool is_valid = read_samples(stdin, &samples) && samples.count >= BATCH;
    if (is_valid) {
        fit(&optimizer, &samples, (uint64_t)seed);
        print_weights(&optimizer.model.layers);
    } else {
        fputs("ttt-train-fit: expected some dozens of games, as ttt-train-play prints\n", stderr);
    }
    free_samples(&samples);
    return is_valid ? EXIT_SUCCESS : EXIT_FAILURE;
}
