#include "model.h"

#include "network/kernels.h"
#include "network/regions.h"

#include <math.h>

enum {
    MIXED = TTT__MIXED_FEATURES,
    MOST_INBOXES = (15 + 2 * TTT__REACH + 1) * (15 + TTT__REACH),
    MOST_REGIONS = 25
};

#define MOST_MESSAGE ((float)TTT__MOST_MESSAGE / (1 << TTT__FEATURE_BITS))

/* The fixed point of the library divides a region's sums by 4, and the board's by 2 more. */
#define REGION_SHARE 0.25F
#define BOARD_SHARE 0.5F

/* What each layer gives; or, on the way back, how the loss changes with that. */
struct activations {
    _Alignas(64) float inboxes[MOST_INBOXES][MIXED];
    float regions[MOST_REGIONS][TTT__BOARD_SUMS];
    float board[TTT__BOARD_SUMS], hidden[TTT__HIDDEN], value_hidden[TTT__HIDDEN];
    float policy_weights[TTT__FEATURES];
};

/* One lesson's way through the model. */
struct pass {
    struct activations out, slope;
    _Alignas(64) float own[MOST_SPACES][TTT__OWN_FEATURES]; /* these by the lesson's spaces */
    float messages[MOST_SPACES][TTT__FLAT_DIRECTIONS][MIXED];
    float logit_slopes[MOST_SPACES];
    int inbox_of[MOST_SPACES], region_of[MOST_SPACES]; /* these by the board's */
    int space_count, region_count, grid_cols;
    const union model *model;
    union model *gradient;
    const struct lesson *lesson;
};

/*
 * Every count below is a multiple of this vector. Plain loops took five times as long, and so does
 * a vector that is wider than the processor's own.
 */
#if defined(__AVX512F__)
enum { LANES = 16 };
#elif defined(__AVX2__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef float floats __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));
typedef int32_t masks __attribute__((vector_size(sizeof(floats))));

#define VECTOR(numbers) (*(floats *)(numbers))
#define CONST_VECTOR(numbers) (*(const floats *)(numbers))
#define WHERE(mask, vector) ((floats)((mask) & (masks)(vector)))

static TTT__ALWAYS_INLINE void add_scaled(float *to, const float *from, float scale, int count)
{
    TTT__UNROLLED
    for (int i = 0; i < count; i += LANES)
        VECTOR(to + i) += scale * CONST_VECTOR(from + i);
}

static TTT__ALWAYS_INLINE float sum_of(const floats *vector)
{
    typedef float four_floats __attribute__((vector_size(4 * sizeof(float))));
    four_floats parts[LANES / 4], sums = {0};
    memcpy(parts, vector, sizeof parts);
    for (int i = 0; i < LANES / 4; i++)
        sums += parts[i];
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static TTT__ALWAYS_INLINE float dot(const float *a, const float *b, int count)
{
    floats sums = {0};
    TTT__UNROLLED
    for (int i = 0; i < count; i += LANES)
        sums += CONST_VECTOR(a + i) * CONST_VECTOR(b + i);
    return sum_of(&sums);
}

static TTT__ALWAYS_INLINE void back_through_rectifier(float *slopes, const float *outputs,
                                                      int count)
{
    TTT__UNROLLED
    for (int i = 0; i < count; i += LANES)
        VECTOR(slopes + i) = WHERE(CONST_VECTOR(outputs + i) > 0, VECTOR(slopes + i));
}

static TTT__ALWAYS_INLINE void rectify(float *numbers, int count)
{
    back_through_rectifier(numbers, numbers, count);
}

/*
 * A hidden unit that is off in every position gets no gradient, and would stay off for good: two in
 * three ended so. A slope that is too small to matter to any other brings it back.
 */
static TTT__ALWAYS_INLINE void back_through_hidden_units(float *slopes, const float *outputs)
{
    const floats revival = (floats){0} - 0.0001F;
    back_through_rectifier(slopes, outputs, TTT__HIDDEN);
    for (int i = 0; i < TTT__HIDDEN; i += LANES)
        VECTOR(slopes + i) += WHERE(CONST_VECTOR(outputs + i) <= 0, revival);
}

/* Rectifies an inbox, and rounds it as the library does. */
static TTT__ALWAYS_INLINE void open_inbox(float *inbox)
{
    const float unit = 1 << TTT__FEATURE_BITS;
    rectify(inbox, MIXED);
    for (int i = 0; i < MIXED; i += LANES) {
        masks whole = __builtin_convertvector(VECTOR(inbox + i) * unit + 0.5F, masks);
        VECTOR(inbox + i) = __builtin_convertvector(whole, floats) / unit;
    }
}

/* A layer's biases follow its weights. */
static TTT__ALWAYS_INLINE void apply(const float *layer, const float *restrict inputs,
                                     int input_count, float *restrict outputs, int count)
{
    float sums[TTT__FEATURES] = {0};
    for (int i = 0; i < input_count; i++, layer += count)
        add_scaled(sums, layer, inputs[i], count);
    add_scaled(sums, layer, 1, count);
    memcpy(outputs, sums, (size_t)count * sizeof *outputs);
}

/* Takes the slopes of a layer's outputs back to its weights, and adds to those of its inputs. */
static TTT__ALWAYS_INLINE void back_through(const struct pass *pass, const float *layer,
                                            const float *inputs, float *input_slopes,
                                            int input_count, const float *slopes, int count)
{
    float *gradient = pass->gradient->all + (layer - pass->model->all);
    for (int i = 0; i < input_count; i++, layer += count, gradient += count) {
        add_scaled(gradient, slopes, inputs[i], count);
        input_slopes[i] += dot(layer, slopes, count);
    }
    add_scaled(gradient, slopes, 1, count);
}

static void lay_out(struct pass *pass, const struct ttt__lines *lines)
{
    struct ttt__tiling down = ttt__tiling_of(lines->rows, lines->k);
    struct ttt__tiling across = ttt__tiling_of(lines->cols, lines->k);
    int tiles[MOST_SPACES];
    pass->space_count = lines->space_count;
    pass->region_count = down.count * across.count;
    pass->grid_cols = lines->cols + TTT__REACH;
    for (int col = 0; col < lines->cols; col++)
        tiles[col] = ttt__tile_at(across, col);
    for (int row = 0, space = 0; row < lines->rows; row++) {
        int first_region = ttt__tile_at(down, row) * across.count;
        for (int col = 0; col < lines->cols; col++, space++) {
            pass->inbox_of[space] = ttt__inbox_at(row, col, pass->grid_cols);
            pass->region_of[space] = first_region + tiles[col];
        }
    }
}

static int receiver(int grid_cols, int direction, int tap)
{
    return ttt__offset_of_tap(tap) * ttt__grid_stride(direction, grid_cols);
}

static void see_space(struct pass *restrict pass, int index)
{
    const struct lesson_space *seen = &pass->lesson->spaces[index];
    const union model *model = pass->model;
    int grid_cols = pass->grid_cols;
    float sums[TTT__DIRECTION_PART], along[TTT__FLAT_DIRECTIONS][MIXED] = {{0}};
    memcpy(sums, model->places[seen->place_row], sizeof sums);
    for (int i = 0; i < seen->pattern_count; i++) {
        const float *row = model->patterns[seen->pattern_rows[i]];
        add_scaled(sums, row, 1, TTT__DIRECTION_PART);
        add_scaled(along[seen->directions >> 2 * i & 3], row + TTT__DIRECTION_PART, 1, MIXED);
    }
    rectify(sums, TTT__OWN_FEATURES);
    memcpy(pass->own[index], sums, sizeof pass->own[index]);
    add_scaled(pass->out.regions[pass->region_of[seen->space]], sums, REGION_SHARE,
               TTT__OWN_FEATURES);
    float(*inbox)[MIXED] = &pass->out.inboxes[pass->inbox_of[seen->space]];
    add_scaled(*inbox, sums + TTT__MIXED_PART, 1, MIXED);
    TTT__UNROLLED
    for (int part = 0; part < TTT__FLAT_DIRECTIONS * MIXED; part += LANES) {
        int direction = part / MIXED, i = part % MIXED;
        floats message = VECTOR(sums + TTT__MESSAGE_PART + i) + VECTOR(along[direction] + i);
        message =
            WHERE(message > 0, message) - WHERE(message > MOST_MESSAGE, message - MOST_MESSAGE);
        VECTOR(pass->messages[index][direction] + i) = message;
        TTT__UNROLLED
        for (int tap = 0; tap < 2 * TTT__REACH; tap++)
            VECTOR(inbox[receiver(grid_cols, direction, tap)] + i) +=
                message * CONST_VECTOR(model->taps[direction][tap] + i);
    }
}

static void see_board(struct pass *pass)
{
    struct activations *out = &pass->out;
    for (int index = 0; index < pass->lesson->space_count; index++)
        see_space(pass, index);
    for (int space = 0; space < pass->space_count; space++) {
        float *mixed = out->inboxes[pass->inbox_of[space]];
        open_inbox(mixed);
        add_scaled(out->regions[pass->region_of[space]] + TTT__OWN_FEATURES, mixed, REGION_SHARE,
                   MIXED);
    }
    for (int index = 0; index < pass->region_count; index++) {
        float *region = out->regions[index];
        apply(pass->model->region.weights, region, TTT__FEATURES, region + TTT__FEATURES,
              TTT__HIDDEN);
        rectify(region + TTT__FEATURES, TTT__HIDDEN);
        add_scaled(out->board, region, BOARD_SHARE, TTT__BOARD_SUMS);
    }
}

static float learn_value(struct pass *pass, const struct float_head *head)
{
    struct activations *out = &pass->out, *slope = &pass->slope;
    struct float_head *gradient = &pass->gradient->heads[pass->lesson->side];
    apply(head->value_hidden.weights, out->hidden, TTT__HIDDEN, out->value_hidden, TTT__HIDDEN);
    rectify(out->value_hidden, TTT__HIDDEN);
    float log_odds = dot(out->value_hidden, head->value_weights, TTT__HIDDEN) + head->value_bias;
    log_odds = fmaxf(-15, fminf(log_odds, 15));
    float chance = 1 / (1 + expf(-log_odds)), wanted = (pass->lesson->value + 1) / 2;

    float error = VALUE_IMPORTANCE * (chance - wanted);
    gradient->value_bias += error;
    add_scaled(gradient->value_weights, out->value_hidden, error, TTT__HIDDEN);
    add_scaled(slope->value_hidden, head->value_weights, error, TTT__HIDDEN);
    back_through_hidden_units(slope->value_hidden, out->value_hidden);
    back_through(pass, head->value_hidden.weights, out->hidden, slope->hidden, TTT__HIDDEN,
                 slope->value_hidden, TTT__HIDDEN);
    return -logf(chance) + (1 - wanted) * log_odds;
}

/* Leaves each move's logit, less the logarithm of the sum that makes them chances. */
static void find_log_chances(struct pass *pass, float *log_chances)
{
    const float never = -1e4F, *weights = pass->out.policy_weights;
    const struct lesson *lesson = pass->lesson;
    float most = never, sum = 0;
    for (int i = 0; i < lesson->space_count; i++) {
        const float *mixed = pass->out.inboxes[pass->inbox_of[lesson->spaces[i].space]];
        log_chances[i] = lesson->spaces[i].is_move
                             ? dot(pass->own[i], weights, TTT__OWN_FEATURES) +
                                   dot(mixed, weights + TTT__OWN_FEATURES, MIXED)
                             : never;
        most = fmaxf(most, log_chances[i]);
    }
    for (int i = 0; i < lesson->space_count; i++) {
        log_chances[i] = fmaxf(log_chances[i] - most, -30);
        sum += expf(log_chances[i]);
    }
    for (int i = 0; i < lesson->space_count; i++)
        log_chances[i] -= logf(sum);
}

static float learn_policy(struct pass *pass, const struct float_head *head)
{
    struct activations *out = &pass->out, *slope = &pass->slope;
    const struct lesson *lesson = pass->lesson;
    float log_chances[MOST_SPACES] = {0}, loss = 0, total = 0;
    apply(head->policy.weights, out->hidden, TTT__HIDDEN, out->policy_weights, TTT__FEATURES);
    find_log_chances(pass, log_chances);
    /* The total falls short of 1 if a defence lies on no live line. */
    for (int i = 0; i < lesson->space_count; i++)
        total += (float)lesson->spaces[i].chance / CERTAIN;
    for (int i = 0; i < lesson->space_count; i++)
        pass->logit_slopes[i] = total * expf(log_chances[i]);
    for (int i = 0; i < lesson->space_count; i++) {
        int inbox = pass->inbox_of[lesson->spaces[i].space];
        float wanted = (float)lesson->spaces[i].chance / CERTAIN;
        float error = pass->logit_slopes[i] -= wanted;
        loss -= wanted * log_chances[i];
        add_scaled(slope->policy_weights, pass->own[i], error, TTT__OWN_FEATURES);
        add_scaled(slope->policy_weights + TTT__OWN_FEATURES, out->inboxes[inbox], error, MIXED);
        add_scaled(slope->inboxes[inbox], out->policy_weights + TTT__OWN_FEATURES, error, MIXED);
    }
    back_through(pass, head->policy.weights, out->hidden, slope->hidden, TTT__HIDDEN,
                 slope->policy_weights, TTT__FEATURES);
    return loss;
}

static void back_through_space(struct pass *restrict pass, int index)
{
    const struct lesson_space *seen = &pass->lesson->spaces[index];
    const union model *model = pass->model;
    union model *gradient = pass->gradient;
    int grid_cols = pass->grid_cols;
    float(*inbox)[MIXED] = &pass->slope.inboxes[pass->inbox_of[seen->space]];
    float sums[TTT__DIRECTION_PART] = {0}, along[TTT__FLAT_DIRECTIONS][MIXED];
    add_scaled(sums, pass->slope.regions[pass->region_of[seen->space]], REGION_SHARE,
               TTT__OWN_FEATURES);
    add_scaled(sums, pass->out.policy_weights, pass->logit_slopes[index], TTT__OWN_FEATURES);
    back_through_rectifier(sums, pass->own[index], TTT__OWN_FEATURES);
    add_scaled(sums + TTT__MIXED_PART, *inbox, 1, MIXED);
    TTT__UNROLLED
    for (int part = 0; part < TTT__FLAT_DIRECTIONS * MIXED; part += LANES) {
        int direction = part / MIXED, i = part % MIXED;
        floats message = VECTOR(pass->messages[index][direction] + i), slopes = {0};
        TTT__UNROLLED
        for (int tap = 0; tap < 2 * TTT__REACH; tap++) {
            floats received = VECTOR(inbox[receiver(grid_cols, direction, tap)] + i);
            slopes += received * CONST_VECTOR(model->taps[direction][tap] + i);
            VECTOR(gradient->taps[direction][tap] + i) += received * message;
        }
        slopes = WHERE((message > 0) & (message < MOST_MESSAGE - 0.001F), slopes);
        VECTOR(along[direction] + i) = slopes;
        VECTOR(sums + TTT__MESSAGE_PART + i) += slopes;
    }
    add_scaled(gradient->places[seen->place_row], sums, 1, TTT__DIRECTION_PART);
    for (int i = 0; i < seen->pattern_count; i++) {
        float *row = gradient->patterns[seen->pattern_rows[i]];
        add_scaled(row, sums, 1, TTT__DIRECTION_PART);
        add_scaled(row + TTT__DIRECTION_PART, along[seen->directions >> 2 * i & 3], 1, MIXED);
    }
}

static void back_through_board(struct pass *pass)
{
    struct activations *out = &pass->out, *slope = &pass->slope;
    for (int index = 0; index < pass->region_count; index++) {
        float *region = slope->regions[index];
        add_scaled(region, slope->board, BOARD_SHARE, TTT__BOARD_SUMS);
        back_through_hidden_units(region + TTT__FEATURES, out->regions[index] + TTT__FEATURES);
        back_through(pass, pass->model->region.weights, out->regions[index], region, TTT__FEATURES,
                     region + TTT__FEATURES, TTT__HIDDEN);
    }
    for (int space = 0; space < pass->space_count; space++) {
        int inbox = pass->inbox_of[space];
        add_scaled(slope->inboxes[inbox],
                   slope->regions[pass->region_of[space]] + TTT__OWN_FEATURES, REGION_SHARE, MIXED);
        back_through_rectifier(slope->inboxes[inbox], out->inboxes[inbox], MIXED);
    }
    for (int index = 0; index < pass->lesson->space_count; index++)
        back_through_space(pass, index);
}

void add_gradient(const union model *model, const struct ttt__lines *lines,
                  const struct lesson *lesson, union model *gradient, struct losses *losses)
{
    struct pass pass;
    memset(&pass.out, 0, sizeof pass.out);
    memset(&pass.slope, 0, sizeof pass.slope);
    pass.model = model;
    pass.gradient = gradient;
    pass.lesson = lesson;
    lay_out(&pass, lines);
    const struct float_head *head = &model->heads[lesson->side];

    see_board(&pass);
    apply(head->hidden.weights, pass.out.board, TTT__BOARD_SUMS, pass.out.hidden, TTT__HIDDEN);
    rectify(pass.out.hidden, TTT__HIDDEN);
    losses->value += lesson->has_value ? learn_value(&pass, head) : 0;
    losses->policy += learn_policy(&pass, head);
    back_through_hidden_units(pass.slope.hidden, pass.out.hidden);
    back_through(&pass, head->hidden.weights, pass.out.board, pass.slope.board, TTT__BOARD_SUMS,
                 pass.slope.hidden, TTT__HIDDEN);
    back_through_board(&pass);
}
