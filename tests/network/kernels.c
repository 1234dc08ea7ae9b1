/* The vector kernels against the plain ones, on numbers that also make every sum wrap round. */
#include "network/kernels.h"

#include "support.h"

#include <stdlib.h>

enum { GRID_COLS = 2 * TTT__REACH + 1, MIDDLE = GRID_COLS * GRID_COLS / 2 };

/* All that a kernel may change. */
struct layers {
    struct ttt__space_features features;
    struct ttt__inbox inboxes[GRID_COLS * GRID_COLS];
    struct ttt__region region;
    int16_t board_sums[TTT__BOARD_SUMS], outputs[TTT__FEATURES];
    int32_t policy;
};

static void fill_at_random(void *memory, size_t bytes, int most, uint64_t *seed)
{
    int16_t *numbers = memory;
    for (size_t i = 0; i < bytes / sizeof *numbers; i++)
        numbers[i] = (int16_t)(seeded_below(seed, 2 * most + 1) - most);
}

static void run_kernels(struct ttt__kernels kernels, const struct ttt__weights *weights,
                        struct layers *layers, uint64_t seed)
{
    struct ttt__changed_space space = {.place_row =
                                           weights->places[seeded_below(&seed, TTT__PLACE_ROWS)],
                                       .features = &layers->features,
                                       .inbox = &layers->inboxes[MIDDLE],
                                       .region = &layers->region};
    for (int side = 0; side < 2; side++)
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
            space.pattern_rows[side][direction] =
                weights->patterns[seeded_below(&seed, TTT__PATTERN_ROWS)];
    kernels.update_space(weights, &space, GRID_COLS);

    struct ttt__inboxes inboxes = {layers->inboxes, 1, 1, GRID_COLS};
    inboxes.rows += seeded_below(&seed, 5);
    inboxes.cols += seeded_below(&seed, 5);
    kernels.update_region(weights, &inboxes, &layers->region, layers->board_sums);

    const struct ttt__head *head = &weights->heads[0];
    struct ttt__layer layer = {head->policy.weights, head->policy.biases, TTT__HIDDEN,
                               TTT__FEATURES, seeded_below(&seed, 2) == 0 ? 0 : INT16_MIN};
    kernels.apply_layer(&layer, layers->board_sums, layers->outputs);
    layers->policy = kernels.weigh_space(&layers->features, space.inbox, layers->outputs);
}

START_TEST(the_fastest_kernels_give_what_the_plain_ones_do)
{
    uint64_t seed = (uint64_t)_i;
    struct ttt__weights *weights = malloc(sizeof *weights);
    REQUIRE(weights != NULL);
    fill_at_random(weights, sizeof *weights, INT8_MAX, &seed);
    for (uint64_t trial = 0; trial < 100; trial++) {
        struct layers before, plain, fastest;
        fill_at_random(&before, sizeof before, _i == 0 ? 200 : INT16_MAX, &seed);
        plain = fastest = before;
        run_kernels(ttt__plain_kernels(), weights, &plain, trial);
        run_kernels(ttt__fastest_kernels(), weights, &fastest, trial);
        ck_assert_mem_eq(&plain, &fastest, sizeof plain);
        ck_assert_mem_ne(plain.inboxes, before.inboxes, sizeof plain.inboxes);
    }
    free(weights);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_fastest_kernels_give_what_the_plain_ones_do, 0, 2);
}
