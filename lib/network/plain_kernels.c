#include "network/kernels.h"

/* Keeps the low 16 bits, as a vector's lane does. */
static inline int16_t wrapped(int number)
{
    return (int16_t)(uint16_t)number;
}

static inline int16_t clamped_lane(int number, int least, int most)
{
    return (int16_t)ttt__max(least, ttt__min(number, most));
}

static inline int mixed_feature(const struct ttt__inbox *inbox, int i)
{
    return ttt__max(0, wrapped(inbox->sums[i] + (1 << (TTT__FEATURE_BITS - 1)))) >>
           TTT__FEATURE_BITS;
}

static void send_plainly(const struct ttt__weights *weights, const struct ttt__changed_space *space,
                         const int16_t *message_sums, int direction, int grid_cols)
{
    int16_t *sent = space->features->messages[direction], change[TTT__MIXED_FEATURES];
    const int16_t *x_row = space->pattern_rows[0][direction] + TTT__DIRECTION_PART;
    const int16_t *o_row = space->pattern_rows[1][direction] + TTT__DIRECTION_PART;
    for (int i = 0; i < TTT__MIXED_FEATURES; i++) {
        int16_t message = clamped_lane(message_sums[i] + x_row[i] + o_row[i], 0, TTT__MOST_MESSAGE);
        change[i] = wrapped(message - sent[i]);
        sent[i] = message;
    }
    for (int tap = 0; tap < 2 * TTT__REACH; tap++) {
        int offset = ttt__offset_of_tap(tap) * ttt__grid_stride(direction, grid_cols);
        int16_t *restrict sums = space->inbox[offset].sums;
        for (int i = 0; i < TTT__MIXED_FEATURES; i++)
            sums[i] = wrapped(sums[i] + change[i] * weights->taps[direction][tap][i]);
    }
}

static void update_space_plainly(const struct ttt__weights *weights,
                                 const struct ttt__changed_space *space, int grid_cols)
{
    struct ttt__space_features *restrict features = space->features;
    int16_t *restrict pooled = space->region->latest, *restrict received = space->inbox->sums;
    int16_t sums[TTT__DIRECTION_PART];
    memcpy(sums, space->place_row, sizeof sums);
    for (int side = 0; side < 2; side++)
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
            for (int i = 0; i < TTT__DIRECTION_PART; i++)
                sums[i] = wrapped(sums[i] + space->pattern_rows[side][direction][i]);
    for (int i = 0; i < TTT__OWN_FEATURES; i++) {
        int16_t own = clamped_lane(sums[i], 0, INT16_MAX);
        pooled[i] = wrapped(pooled[i] + own - features->own[i]);
        features->own[i] = own;
    }
    for (int i = 0; i < TTT__MIXED_FEATURES; i++) {
        int16_t mixed = sums[TTT__MIXED_PART + i];
        received[i] =
            wrapped(received[i] + (mixed - features->mixed[i]) * (1 << TTT__FEATURE_BITS));
        features->mixed[i] = mixed;
    }
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
        send_plainly(weights, space, sums + TTT__MESSAGE_PART, direction, grid_cols);
}

static void apply_layer_plainly(const struct ttt__layer *layer, const int16_t *inputs,
                                int16_t *outputs)
{
    int32_t sums[TTT__FEATURES] = {0};
    const int16_t *pair = layer->weights;
    for (int i = 0; i < layer->input_count; i += 2)
        for (int j = 0; j < layer->output_count; j++, pair += 2)
            sums[j] += inputs[i] * pair[0] + inputs[i + 1] * pair[1];
    for (int j = 0; j < layer->output_count; j++) {
        int32_t rounded = (sums[j] + (1 << (TTT__LAYER_BITS - 1))) >> TTT__LAYER_BITS;
        int bias = layer->biases[j] * (1 << (TTT__OUTPUT_BITS - TTT__FEATURE_BITS));
        int16_t output = wrapped(clamped_lane(rounded, INT16_MIN, INT16_MAX) + bias);
        outputs[j] = clamped_lane(output, layer->least_output, INT16_MAX);
    }
}

static void update_region_plainly(const struct ttt__weights *weights,
                                  const struct ttt__inboxes *inboxes, struct ttt__region *region,
                                  int16_t *board_sums)
{
    int16_t pooled[TTT__MIXED_FEATURES] = {0};
    for (int row = 0; row < inboxes->rows; row++)
        for (int col = 0; col < inboxes->cols; col++)
            for (int i = 0; i < TTT__MIXED_FEATURES; i++)
                pooled[i] = wrapped(
                    pooled[i] + mixed_feature(&inboxes->first[row * inboxes->grid_cols + col], i));
    memcpy(region->latest + TTT__OWN_FEATURES, pooled, sizeof pooled);
    struct ttt__layer layer = ttt__region_layer(weights);
    apply_layer_plainly(&layer, region->latest, region->latest + TTT__FEATURES);
    for (int i = 0; i < TTT__BOARD_SUMS; i++)
        board_sums[i] = wrapped(board_sums[i] + region->latest[i] - region->counted[i]);
    memcpy(region->counted, region->latest, sizeof region->counted);
}

static int32_t weigh_space_plainly(const struct ttt__space_features *features,
                                   const struct ttt__inbox *inbox, const int16_t *weights)
{
    uint32_t sum = 0;
    for (int i = 0; i < TTT__OWN_FEATURES; i++)
        sum += (uint32_t)(features->own[i] * weights[i]);
    for (int i = 0; i < TTT__MIXED_FEATURES; i++)
        sum += (uint32_t)(mixed_feature(inbox, i) * weights[TTT__OWN_FEATURES + i]);
    return (int32_t)sum;
}

struct ttt__kernels ttt__plain_kernels(void)
{
    return (struct ttt__kernels){update_space_plainly, update_region_plainly, apply_layer_plainly,
                                 weigh_space_plainly};
}
