/*
 * The search's learnt judgement of positions and moves: the network of weights.h.
 *
 * Each space has an accumulator, its features before the rectifier, so a changed pattern costs one
 * row taken off and one added. Most moves of a forced sequence lead to no judgement, so a move is
 * only noted, and its changes are read from the map's saved cells when a judgement is asked for.
 */
#include "search/evaluator.h"
#include "search/weights.h"

_Static_assert((int)TTT__NAT == (int)TTT__UNIT, "the outputs are logarithms as they are");

/* Clearing the accumulators of a larger board would take much of a short search. */
enum { MOST_ACCUMULATORS = 128 * 128 };

enum { LEARNT_MISERE_SPACES = 6 * 6 };

/* A small device can do without the weights, which take 33 kB. */
#ifdef TTT_WITHOUT_NETWORK
enum { HAS_WEIGHTS = 0 };
#else
enum { HAS_WEIGHTS = 1 };
#endif

/* With TTT__MOST_WEIGHT, these keep each sum of products within 32 bits. */
enum { MOST_HIDDEN = 64 * TTT__UNIT - 1, MOST_POLICY_WEIGHT = 32 * TTT__UNIT - 1 };

static const struct ttt__weights five_in_a_row_weights = {
#include "search/weights/five_in_a_row.inc"
};

static const struct ttt__weights renju_weights = {
#include "search/weights/renju.inc"
};

static const struct ttt__weights four_in_a_row_weights = {
#include "search/weights/four_in_a_row.inc"
};

static const struct ttt__weights misere_weights = {
#include "search/weights/misere.inc"
};

/* Plain loops over these, which compilers turn into vector instructions. */
struct features {
    _Alignas(TTT__ALIGNMENT) int16_t of[TTT__FEATURES];
};

struct network_ply {
    struct features pooled; /* once the ply has been applied */
    int16_t hidden[TTT__HIDDEN];
    int32_t space, saved_count, has_hidden;
};

struct network_state {
    struct network_ply plies[TTT__MOST_PLIES + 1];
    uint8_t rows[TTT_O + 1][UINT8_MAX + 1]; /* of the inputs, by mark and pattern */
    struct features accumulators[];
};

struct network {
    const struct ttt__weights *weights;
    const struct ttt__threat_map *map;
    struct network_state *state;
    int plies, applied_plies;
};

enum { NETWORK_BYTES = 32 /* allowed for on every platform */ };

_Static_assert(sizeof(struct network) <= NETWORK_BYTES, "fits its allowance");

/* Gives the weights that were learnt on a game like this one, or NULL. */
static const struct ttt__weights *weights_for(const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    if (!HAS_WEIGHTS || ttt__is_cube(lines) || lines->space_count > MOST_ACCUMULATORS)
        return NULL;
    if (lines->k >= 5 && ttt__holds(shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return ttt__holds(shape, TTT__BOTH_SIDES, TTT__NO_FOULS) ? &five_in_a_row_weights
                                                                 : &renju_weights;
    bool has_stacks = !ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL);
    bool line_wins = ttt__holds(shape, TTT__BOTH_SIDES, TTT__LINE_WINS);
    /* These two games turn on who moves last, which an odd number of rows may change. */
    if (lines->k != 4 || lines->rows % 2 != 0 || has_stacks != line_wins)
        return NULL;
    if (has_stacks)
        return &four_in_a_row_weights;
    /* On 8x8 they score only 17% against the formula. */
    return lines->space_count <= LEARNT_MISERE_SPACES ? &misere_weights : NULL;
}

size_t ttt__network_bytes(const struct ttt__shape *shape)
{
    size_t accumulators = (size_t)shape->lines.space_count * sizeof(struct features);
    return weights_for(shape) != NULL ? NETWORK_BYTES + sizeof(struct network_state) + accumulators
                                      : 0;
}

static inline int16_t rectified(int16_t feature)
{
    return (int16_t)(feature > 0 ? feature : 0);
}

static inline void pool(struct features *restrict pooled, const struct features *restrict features,
                        int sign)
{
    for (int i = 0; i < TTT__FEATURES; i++)
        pooled->of[i] = (int16_t)(pooled->of[i] + sign * rectified(features->of[i]));
}

static inline void swap_rows(struct features *restrict accumulator, const int16_t *restrict old_row,
                             const int16_t *restrict new_row)
{
    for (int i = 0; i < TTT__FEATURES; i++)
        accumulator->of[i] = (int16_t)(accumulator->of[i] - old_row[i] + new_row[i]);
}

static inline int32_t dot_product(const int16_t *a, const int16_t *b, int count)
{
    int32_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

static int side_of(const struct ttt__threat_map *map, int mark)
{
    return mark != map->shape->rules.first_turn;
}

static const struct ttt__head *head_of(const struct network *network)
{
    return &network->weights->heads[side_of(network->map, network->map->position->turn)];
}

static const int16_t *row_of(const struct network *network, int mark, int pattern)
{
    return network->weights->inputs[network->state->rows[mark][pattern]];
}

static void find_hidden(const struct ttt__head *head, struct network_ply *ply)
{
    for (int i = 0; i < TTT__HIDDEN; i++) {
        int32_t sum = dot_product(head->hidden[i], ply->pooled.of, TTT__FEATURES);
        sum = sum / (TTT__UNIT * TTT__POOLING) + head->hidden_bias[i];
        ply->hidden[i] = (int16_t)ttt__max(0, ttt__min(sum, MOST_HIDDEN));
    }
    ply->has_hidden = true;
}

static void fill_accumulators(struct network *network)
{
    const struct ttt__threat_map *map = network->map;
    const struct ttt__lines *lines = &map->shape->lines;
    struct features *accumulators = network->state->accumulators;
    for (int row = 0; row < lines->rows; row++)
        for (int col = 0; col < lines->cols; col++)
            memcpy(&accumulators[row * lines->cols + col],
                   network->weights->inputs[ttt__place_row(map->shape, row, col)],
                   sizeof *accumulators);
    for (int i = 0; i < map->candidates.count; i++) {
        int space = map->candidates.spaces[i];
        for (int mark = TTT_X; mark <= TTT_O; mark++)
            for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
                swap_rows(&accumulators[space], row_of(network, mark, 0),
                          row_of(network, mark, *ttt__pattern_at(map, mark, space, direction)));
        pool(&network->state->plies[0].pooled, &accumulators[space], 1);
    }
}

static void note_move(void *state, int space)
{
    struct network *network = state;
    struct network_ply *ply = &network->state->plies[++network->plies];
    ply->space = space;
    ply->has_hidden = false;
    ply->saved_count = network->map->saved_count;
}

static inline void apply_ply(struct network *network, struct network_ply *ply, bool is_undo)
{
    struct features *accumulators = network->state->accumulators, pooled = ply[-1].pooled;
    const struct ttt__saved_cell *saved = network->map->saved + ply[-1].saved_count;
    const struct ttt__saved_cell *end = network->map->saved + ply->saved_count;
    int space_count = network->map->shape->lines.space_count;
    for (; saved < end; saved++) {
        int is_o = (int)saved->index >= space_count;
        struct features *accumulator = &accumulators[(int)saved->index - is_o * space_count];
        const int16_t *before = row_of(network, TTT_X + is_o, saved->pattern);
        const int16_t *after = row_of(network, TTT_X + is_o, saved->new_pattern);
        pool(&pooled, accumulator, -1);
        swap_rows(accumulator, is_undo ? after : before, is_undo ? before : after);
        pool(&pooled, accumulator, 1);
    }
    pool(&pooled, &accumulators[ply->space], -1);
    if (!is_undo)
        ply->pooled = pooled;
}

static void note_take_back(void *state)
{
    struct network *network = state;
    if (network->applied_plies == network->plies--)
        apply_ply(network, &network->state->plies[network->applied_plies--], true);
}

static const struct network_ply *catch_up(struct network *network)
{
    struct network_ply *plies = network->state->plies;
    while (network->applied_plies < network->plies)
        apply_ply(network, &plies[++network->applied_plies], false);
    struct network_ply *ply = &plies[network->plies];
    if (!ply->has_hidden)
        find_hidden(head_of(network), ply);
    return ply;
}

static int32_t output_of(const struct ttt__head *head, const struct network_ply *ply, int output)
{
    return dot_product(head->outputs[output], ply->hidden, TTT__HIDDEN) / TTT__UNIT +
           head->output_bias[output];
}

/* The log-odds that the side to move wins. */
static int value_by_network(void *state)
{
    struct network *network = state;
    return output_of(head_of(network), catch_up(network), TTT__FEATURES);
}

/* Makes each move's priority its policy, plus a constant. */
static int rank_by_network(void *state, struct ttt__move_picker *picker)
{
    struct network *network = state;
    const struct network_ply *ply = catch_up(network);
    const struct ttt__head *head = head_of(network);
    struct features weights;
    for (int i = 0; i < TTT__FEATURES; i++)
        weights.of[i] = (int16_t)ttt__max(-MOST_POLICY_WEIGHT,
                                          ttt__min(output_of(head, ply, i), MOST_POLICY_WEIGHT));
    for (int i = 0; i < picker->count; i++) {
        int space = ttt__space_of_key(picker->keys[i], picker->salt);
        struct features features = {{0}};
        pool(&features, &network->state->accumulators[space], 1);
        int policy = dot_product(features.of, weights.of, TTT__FEATURES) / TTT__UNIT;
        int priority = ttt__max(1, ttt__min(policy + TTT__MOST_PRIORITY / 3, TTT__MOST_PRIORITY));
        picker->keys[i] = (uint32_t)ttt__move_key((uint32_t)priority, space, picker->salt);
        picker->best_policy = ttt__max(picker->best_policy, priority);
    }
    return 150 + 5 * picker->count;
}

bool ttt__network_evaluator(struct ttt__evaluator *evaluator, const struct ttt__threat_map *map,
                            struct ttt__arena *arena, struct ttt__budget *budget)
{
    /* A full list means more live spaces than it has ever seen, and a sum that could wrap. */
    unsigned char *memory = map->candidates.count < TTT__FIRST_LISTED
                                ? ttt__carve_if_room(arena, ttt__network_bytes(map->shape))
                                : NULL;
    if (memory == NULL)
        return false;
    struct network *network = (void *)memory;
    struct network_state *state = (void *)(memory + NETWORK_BYTES);
    *network = (struct network){.weights = weights_for(map->shape), .map = map, .state = state};
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        for (int pattern = 0; pattern <= UINT8_MAX; pattern++)
            state->rows[mark][pattern] = (uint8_t)(ttt__first_pattern_row(side_of(map, mark)) +
                                                   ttt__class_of_pattern(pattern));
    state->plies[0] = (struct network_ply){0};
    fill_accumulators(network);
    ttt__budget_spend(budget, 0, 4 * map->shape->lines.space_count + 32 * map->candidates.count);

    /* By whether threats force. Where they do not, the network understates a lead. */
    static const struct ttt__score_scale scales[] = {{56, 3, 80, 110, 30},
                                                     {TTT__NAT, 3, 4, 110, 41}};
    *evaluator = (struct ttt__evaluator){
        .state = network,
        .play = note_move,
        .take_back = note_take_back,
        .value = value_by_network,
        .rank = rank_by_network,
        .scale = scales[ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED)],
        .steps_for_a_move = 200,
        .number = TTT__NETWORK};
    return true;
}
