/* The network's arithmetic, once in plain C and once in vector instructions. Both give the same. */
#ifndef TTT_LIB_KERNELS_H
#define TTT_LIB_KERNELS_H

#include "network/weights.h"

/* What a space now adds to its region and to its neighbours. All zeros if it is not seen. */
struct ttt__space_features {
    int16_t own[TTT__OWN_FEATURES];
    int16_t mixed[TTT__MIXED_FEATURES]; /* before any message */
    int16_t messages[TTT__FLAT_DIRECTIONS][TTT__MIXED_FEATURES];
};

/*
 * A space's mixed features before the rectifier, with twice TTT__FEATURE_BITS after the point.
 * These lie in a grid with a margin, into which a message can fall off the board.
 */
struct ttt__inbox {
    int16_t sums[TTT__MIXED_FEATURES];
};

struct ttt__region {
    int16_t latest[TTT__BOARD_SUMS];  /* the sums of its spaces' features, and then its outputs */
    int16_t counted[TTT__BOARD_SUMS]; /* what the board's sums hold of it */
};

/* A space whose rows have changed, and all that it adds to. */
struct ttt__changed_space {
    const int16_t *place_row, *pattern_rows[2][TTT__FLAT_DIRECTIONS];
    struct ttt__space_features *features;
    struct ttt__inbox *inbox;
    struct ttt__region *region;
};

/* The inboxes of a region. */
struct ttt__inboxes {
    const struct ttt__inbox *first;
    int rows, cols, grid_cols;
};

struct ttt__layer {
    const int16_t *weights, *biases;
    int input_count, output_count; /* an even number, and a multiple of TTT__HIDDEN */
    int16_t least_output;          /* 0 for a rectifier */
};

struct ttt__kernels {
    /* Finds the space's features, and passes on how they and its messages have changed. */
    void (*update_space)(const struct ttt__weights *weights, const struct ttt__changed_space *space,
                         int grid_cols);
    /* Sums a region's mixed features, finds its outputs, and brings the board's sums up to date. */
    void (*update_region)(const struct ttt__weights *weights, const struct ttt__inboxes *inboxes,
                          struct ttt__region *region, int16_t *board_sums);
    void (*apply_layer)(const struct ttt__layer *layer, const int16_t *inputs, int16_t *outputs);
    /* The sum of a space's features, each times its weight. */
    int32_t (*weigh_space)(const struct ttt__space_features *features,
                           const struct ttt__inbox *inbox, const int16_t *weights);
};

struct ttt__kernels ttt__plain_kernels(void);

/* The vector kernels if this processor has their instructions, and otherwise the plain ones. */
struct ttt__kernels ttt__fastest_kernels(void);

static inline int ttt__inbox_at(int row, int col, int grid_cols)
{
    return (row + TTT__REACH) * grid_cols + col + TTT__REACH;
}

/* From a space to the next along a direction, in the grid of inboxes. */
static inline int ttt__grid_stride(int direction, int grid_cols)
{
    return direction == TTT__ROW
               ? 1
               : grid_cols + (direction == TTT__DIAGONAL) - (direction == TTT__ANTI_DIAGONAL);
}

static inline int ttt__offset_of_tap(int tap)
{
    return tap - TTT__REACH + (tap >= TTT__REACH);
}

static inline struct ttt__layer ttt__region_layer(const struct ttt__weights *weights)
{
    return (struct ttt__layer){weights->region.weights, weights->region.biases, TTT__FEATURES,
                               TTT__HIDDEN, 0};
}

#endif
