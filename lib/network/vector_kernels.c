/* plain_kernels.c, a vector at a time. Its loops are short and fixed, so compilers unroll them. */
#include "network/kernels.h"
#include "network/lanes.h"

#ifndef TTT__LANES

struct ttt__kernels ttt__fastest_kernels(void)
{
    return ttt__plain_kernels();
}

#else

#define VECTOR_HELPER TTT__VECTOR_CODE static TTT__ALWAYS_INLINE

VECTOR_HELPER void add_to_lanes(int16_t *numbers, ttt__lanes amounts)
{
    LANES_STORE(numbers, LANES_ADD(LANES_LOAD(numbers), amounts));
}

/* Stores new numbers, and gives how much they have changed. */
VECTOR_HELPER ttt__lanes replace_lanes(int16_t *numbers, ttt__lanes new_numbers)
{
    ttt__lanes change = LANES_SUBTRACT(new_numbers, LANES_LOAD(numbers));
    LANES_STORE(numbers, new_numbers);
    return change;
}

VECTOR_HELPER ttt__lanes mixed_lanes(const struct ttt__inbox *inbox, int i)
{
    ttt__lanes sums =
        LANES_ADD(LANES_LOAD(inbox->sums + i), LANES_OF(1 << (TTT__FEATURE_BITS - 1)));
    return LANES_SHIFT_RIGHT(LANES_MAX(sums, LANES_OF(0)), TTT__FEATURE_BITS);
}

VECTOR_HELPER ttt__lanes lanes_of_direction(const struct ttt__changed_space *space, int direction,
                                            int i)
{
    return LANES_ADD(LANES_LOAD(space->pattern_rows[0][direction] + i),
                     LANES_LOAD(space->pattern_rows[1][direction] + i));
}

VECTOR_HELPER ttt__lanes lanes_of_rows(const struct ttt__changed_space *space, int i)
{
    ttt__lanes sums = LANES_LOAD(space->place_row + i);
    TTT__UNROLLED
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
        sums = LANES_ADD(sums, lanes_of_direction(space, direction, i));
    return sums;
}

TTT__VECTOR_CODE static void update_space_in_lanes(const struct ttt__weights *weights,
                                                   const struct ttt__changed_space *changed,
                                                   int grid_cols)
{
    /* A vector's store might change any memory, so the pointers are read from a copy. */
    const struct ttt__changed_space space = *changed;
    TTT__UNROLLED
    for (int i = 0; i < TTT__OWN_FEATURES; i += TTT__LANES) {
        ttt__lanes own = LANES_MAX(lanes_of_rows(&space, i), LANES_OF(0));
        add_to_lanes(space.region->latest + i, replace_lanes(space.features->own + i, own));
    }
    for (int i = 0; i < TTT__MIXED_FEATURES; i += TTT__LANES) {
        ttt__lanes change =
            replace_lanes(space.features->mixed + i, lanes_of_rows(&space, TTT__MIXED_PART + i));
        add_to_lanes(space.inbox->sums + i, LANES_SHIFT_LEFT(change, TTT__FEATURE_BITS));
        ttt__lanes sums = lanes_of_rows(&space, TTT__MESSAGE_PART + i);
        TTT__UNROLLED
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
            ttt__lanes message =
                LANES_ADD(sums, lanes_of_direction(&space, direction, TTT__DIRECTION_PART + i));
            message = LANES_MIN(LANES_MAX(message, LANES_OF(0)), LANES_OF(TTT__MOST_MESSAGE));
            change = replace_lanes(space.features->messages[direction] + i, message);
            ptrdiff_t stride = ttt__grid_stride(direction, grid_cols);
            TTT__UNROLLED
            for (int tap = 0; tap < 2 * TTT__REACH; tap++)
                add_to_lanes(space.inbox[ttt__offset_of_tap(tap) * stride].sums + i,
                             LANES_MULTIPLY(change, LANES_LOAD(weights->taps[direction][tap] + i)));
        }
    }
}

/* Finds TTT__HIDDEN of a layer's outputs, from `first` on. */
VECTOR_HELPER void find_outputs(struct ttt__layer layer, const int16_t *inputs, int16_t *outputs,
                                int first)
{
    enum { VECTORS = 2 * TTT__HIDDEN / TTT__LANES };
    ttt__wide_lanes sums[VECTORS];
    TTT__UNROLLED
    for (int j = 0; j < VECTORS; j++)
        sums[j] = WIDE_LANES_OF(1 << (TTT__LAYER_BITS - 1));
    TTT__UNROLLED
    for (ptrdiff_t i = 0; i < layer.input_count; i += 2) {
        const int16_t *weights = layer.weights + i * layer.output_count + (ptrdiff_t)2 * first;
        ttt__lanes pair = LANES_PAIR(inputs + i);
        TTT__UNROLLED
        for (int j = 0; j < VECTORS; j++, weights += TTT__LANES)
            sums[j] = WIDE_LANES_ADD_PRODUCTS(sums[j], pair, LANES_LOAD(weights));
    }
    TTT__UNROLLED
    for (int j = 0; j < VECTORS; j += 2, first += TTT__LANES) {
        ttt__lanes biases = LANES_SHIFT_LEFT(LANES_LOAD(layer.biases + first),
                                             TTT__OUTPUT_BITS - TTT__FEATURE_BITS);
        ttt__lanes narrow = WIDE_LANES_NARROW(sums[j], sums[j + 1], TTT__LAYER_BITS);
        LANES_STORE(outputs + first,
                    LANES_MAX(LANES_ADD(narrow, biases), LANES_OF(layer.least_output)));
    }
}

TTT__VECTOR_CODE static void apply_layer_in_lanes(const struct ttt__layer *layer,
                                                  const int16_t *inputs, int16_t *outputs)
{
    for (int first = 0; first < layer->output_count; first += TTT__HIDDEN)
        find_outputs(*layer, inputs, outputs, first);
}

TTT__VECTOR_CODE static void update_region_in_lanes(const struct ttt__weights *weights,
                                                    const struct ttt__inboxes *inboxes,
                                                    struct ttt__region *region, int16_t *board_sums)
{
    for (int i = 0; i < TTT__MIXED_FEATURES; i += TTT__LANES) {
        ttt__lanes pooled = LANES_OF(0);
        const struct ttt__inbox *inbox = inboxes->first;
        for (int row = 0; row < inboxes->rows; row++, inbox += inboxes->grid_cols)
            for (int col = 0; col < inboxes->cols; col++)
                pooled = LANES_ADD(pooled, mixed_lanes(&inbox[col], i));
        LANES_STORE(region->latest + TTT__OWN_FEATURES + i, pooled);
    }
    find_outputs(ttt__region_layer(weights), region->latest, region->latest + TTT__FEATURES, 0);
    TTT__UNROLLED
    for (int i = 0; i < TTT__BOARD_SUMS; i += TTT__LANES)
        add_to_lanes(board_sums + i,
                     replace_lanes(region->counted + i, LANES_LOAD(region->latest + i)));
}

TTT__VECTOR_CODE static int32_t weigh_space_in_lanes(const struct ttt__space_features *features,
                                                     const struct ttt__inbox *inbox,
                                                     const int16_t *weights)
{
    ttt__wide_lanes sums = WIDE_LANES_OF(0);
    TTT__UNROLLED
    for (int i = 0; i < TTT__FEATURES; i += TTT__LANES) {
        ttt__lanes lanes = i < TTT__OWN_FEATURES ? LANES_LOAD(features->own + i)
                                                 : mixed_lanes(inbox, i - TTT__OWN_FEATURES);
        ttt__lanes factors = LANES_LOAD(weights + i);
        sums = WIDE_LANES_ADD_PRODUCTS(sums, lanes, factors);
    }
    return ttt__sum_of_lanes(sums);
}

struct ttt__kernels ttt__fastest_kernels(void)
{
    if (!ttt__has_lanes())
        return ttt__plain_kernels();
    return (struct ttt__kernels){update_space_in_lanes, update_region_in_lanes,
                                 apply_layer_in_lanes, weigh_space_in_lanes};
}

#endif
