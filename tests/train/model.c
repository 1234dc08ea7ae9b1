#include "model.h"

#include <math.h>

enum { VALUE = TTT__FEATURES /* which output */, NUMBERS_IN_A_LINE = 16 };

/* The policy's loss is much the larger, and would otherwise take all the features for itself. */
static const float policy_share = 0.1F;

/* What one sample makes of each layer; or how the loss changes with that. */
struct pass {
    float features[MOST_SPACES][TTT__FEATURES];
    float pooled[TTT__FEATURES], hidden[TTT__HIDDEN], outputs[TTT__OUTPUTS];
};

static inline void add_scaled(float *restrict to, const float *restrict from, float scale,
                              int count)
{
    for (int i = 0; i < count; i++)
        to[i] += scale * from[i];
}

static inline float dot(const float *a, const float *b, int count)
{
    float sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

/* Keeps a number only where its unit is active: the rectifier, and also its derivative. */
static inline void rectify(float *numbers, const float *activity, int count)
{
    for (int i = 0; i < count; i++)
        numbers[i] = activity[i] > 0 ? numbers[i] : 0;
}

static void go_forward(const struct sample *sample, const struct layers *layers, struct pass *pass)
{
    const struct head *head = &layers->heads[sample->side];
    memset(pass->pooled, 0, sizeof pass->pooled);
    for (int i = 0; i < sample->input_count; i++) {
        const struct input *input = &sample->inputs[i];
        float *features = memset(pass->features[i], 0, sizeof pass->features[i]);
        for (int row = 0; row < input->row_count; row++)
            add_scaled(features, layers->inputs[input->rows[row]], 1, TTT__FEATURES);
        rectify(features, features, TTT__FEATURES);
        add_scaled(pass->pooled, features, 1.0F / TTT__POOLING, TTT__FEATURES);
    }
    for (int i = 0; i < TTT__HIDDEN; i++)
        pass->hidden[i] = head->hidden_bias[i] + dot(head->hidden[i], pass->pooled, TTT__FEATURES);
    rectify(pass->hidden, pass->hidden, TTT__HIDDEN);
    for (int i = 0; i < TTT__OUTPUTS; i++)
        pass->outputs[i] = head->output_bias[i] + dot(head->outputs[i], pass->hidden, TTT__HIDDEN);
}

/* Gives the loss of the policy, and its slope by each input's policy. */
static float judge_policy(const struct sample *sample, const struct pass *pass, float *slopes,
                          bool *is_best_first)
{
    float most = -INFINITY, sum = 0;
    for (int i = 0; i < sample->input_count; i++) {
        slopes[i] = dot(pass->features[i], pass->outputs, TTT__FEATURES);
        most = sample->inputs[i].is_move && slopes[i] > most ? slopes[i] : most;
    }
    float behind = most - slopes[sample->best];
    for (int i = 0; i < sample->input_count; i++)
        sum += slopes[i] = sample->inputs[i].is_move ? expf(slopes[i] - most) : 0;
    for (int i = 0; i < sample->input_count; i++)
        slopes[i] = policy_share * (slopes[i] / sum - (float)(i == sample->best));
    *is_best_first = behind <= 0;
    return behind + logf(sum);
}

static void go_back(const struct sample *sample, const struct layers *layers,
                    const struct pass *pass, float value_slope, const float *policy_slopes,
                    struct layers *gradient)
{
    const struct head *head = &layers->heads[sample->side];
    struct head *of_head = &gradient->heads[sample->side];
    float outputs[TTT__OUTPUTS] = {[VALUE] = value_slope}, hidden[TTT__HIDDEN] = {0};
    float pooled[TTT__FEATURES] = {0};
    for (int i = 0; i < sample->input_count; i++)
        add_scaled(outputs, pass->features[i], policy_slopes[i], TTT__FEATURES);
    for (int i = 0; i < TTT__OUTPUTS; i++) {
        of_head->output_bias[i] += outputs[i];
        add_scaled(of_head->outputs[i], pass->hidden, outputs[i], TTT__HIDDEN);
        add_scaled(hidden, head->outputs[i], outputs[i], TTT__HIDDEN);
    }
    rectify(hidden, pass->hidden, TTT__HIDDEN);
    for (int i = 0; i < TTT__HIDDEN; i++) {
        of_head->hidden_bias[i] += hidden[i];
        add_scaled(of_head->hidden[i], pass->pooled, hidden[i], TTT__FEATURES);
        add_scaled(pooled, head->hidden[i], hidden[i] / TTT__POOLING, TTT__FEATURES);
    }
    for (int i = 0; i < sample->input_count; i++) {
        const struct input *input = &sample->inputs[i];
        float features[TTT__FEATURES];
        memcpy(features, pooled, sizeof features);
        add_scaled(features, pass->outputs, policy_slopes[i], TTT__FEATURES);
        rectify(features, pass->features[i], TTT__FEATURES);
        for (int row = 0; row < input->row_count; row++)
            add_scaled(gradient->inputs[input->rows[row]], features, 1, TTT__FEATURES);
    }
}

void learn_from(const struct sample *sample, const struct layers *layers, struct layers *gradient,
                struct losses *losses)
{
    struct pass pass;
    go_forward(sample, layers, &pass);
    float value = pass.outputs[VALUE], expected = 1 / (1 + expf(-value));
    losses->value += log1pf(expf(-fabsf(value))) + fmaxf(value, 0) - sample->result * value;
    losses->samples++;
    float policy_slopes[MOST_SPACES] = {0};
    if (sample->best >= 0) {
        bool is_best_first;
        losses->policy += judge_policy(sample, &pass, policy_slopes, &is_best_first);
        losses->best_first += is_best_first;
        losses->with_best++;
    }
    if (gradient != NULL)
        go_back(sample, layers, &pass, expected - sample->result, policy_slopes, gradient);
}

static void print_row(const float *row, int count)
{
    for (int i = 0; i < count; i++) {
        const char *before = i % NUMBERS_IN_A_LINE == 0 ? ",\n " : ", ";
        printf("%s%ld", i == 0 ? "{" : before, lroundf(row[i] * TTT__UNIT));
    }
    puts("},");
}

static void print_head(const struct head *head)
{
    puts("{.hidden = {");
    for (int i = 0; i < TTT__HIDDEN; i++)
        print_row(head->hidden[i], TTT__FEATURES);
    puts("}, .hidden_bias =");
    print_row(head->hidden_bias, TTT__HIDDEN);
    puts(".outputs = {");
    for (int i = 0; i < TTT__OUTPUTS; i++)
        print_row(head->outputs[i], TTT__HIDDEN);
    puts("}, .output_bias =");
    print_row(head->output_bias, TTT__OUTPUTS);
    puts("},");
}

void print_weights(const struct layers *layers)
{
    puts("/* Made by tests/train/run.sh. search/weights.h gives the layout. */\n.inputs = {");
    for (int i = 0; i < TTT__INPUT_ROWS; i++)
        print_row(layers->inputs[i], TTT__FEATURES);
    puts("}, .heads = {");
    print_head(&layers->heads[0]);
    print_head(&layers->heads[1]);
    puts("}");
}
