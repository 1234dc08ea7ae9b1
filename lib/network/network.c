/*
 * Keeps the network's layers in step with a threat map. Most moves of a forced sequence lead to no
 * judgement, so a move is only noted. When a judgement is asked for, the spaces that moves have
 * touched since the last one are compared with the map, and those that differ are worked out anew.
 */
#include "network/network.h"

#include "network/kernels.h"
#include "network/regions.h"

enum {
    CACHE_LINE_BYTES = 64,
    NETWORK_HEADER_BYTES = 2304, /* allowed for on every platform */
    UNSEEN_PLACE_ROW = TTT__PLACE_ROWS
};

/* Where a space lies, and what the layers now hold of it. */
struct watched_space {
    uint32_t patterns[2]; /* X's and O's, a byte for each direction */
    int32_t inbox;
    int16_t row, col, region;
    uint8_t place, place_row;
    bool is_touched;
    uint8_t unused[3]; /* so that the size is the same everywhere */
};

struct noted_move {
    int32_t space, saved_count;
};

struct ttt__network {
    const struct ttt__threat_map *map;
    struct ttt__budget *budget;
    struct ttt__kernels kernels;
    struct ttt__weights *weights;
    struct ttt__space_features *features;
    struct ttt__inbox *inboxes;
    struct ttt__region *regions;
    struct watched_space *spaces;
    struct ttt__list touched;
    int32_t *surprises;
    struct ttt__tiling down, across;
    int grid_cols;
    int plies, touched_plies; /* the moves that are played, and those of them that were looked at */
    int hidden_turn; /* for whom `hidden` was found, or TTT_EMPTY if a move has changed it since */
    struct noted_move moves[TTT__MOST_PLIES + 1];
    int16_t board_sums[TTT__BOARD_SUMS], hidden[TTT__HIDDEN];
    uint16_t row_offsets[UINT8_MAX + 1]; /* by pattern: from class 0 to its own */
    const int16_t *first_rows[2][TTT__FLAT_DIRECTIONS];
};

_Static_assert(sizeof(struct ttt__network) <= NETWORK_HEADER_BYTES, "fits its allowance");

/* The arrays of vectors come first, and their sizes keep each aligned. */
static void carve_network(struct ttt__network *network, const struct ttt__lines *lines,
                          struct ttt__arena *arena)
{
    size_t spaces = (size_t)lines->space_count;
    network->down = ttt__tiling_of(lines->rows, lines->k);
    network->across = ttt__tiling_of(lines->cols, lines->k);
    network->grid_cols = lines->cols + TTT__REACH;
    int regions = network->down.count * network->across.count;
    int inboxes = (lines->rows + 2 * TTT__REACH) * network->grid_cols + TTT__REACH;
    network->features = ttt__carve(arena, spaces * sizeof *network->features);
    network->regions = ttt__carve(arena, (size_t)regions * sizeof *network->regions);
    network->weights = ttt__carve(arena, sizeof *network->weights);
    network->inboxes = ttt__carve(arena, (size_t)inboxes * sizeof *network->inboxes);
    network->spaces = ttt__carve(arena, spaces * sizeof *network->spaces);
    network->touched.spaces = ttt__carve(arena, (spaces + 1) * sizeof *network->touched.spaces);
    network->surprises = ttt__carve(arena, spaces * sizeof *network->surprises);
}

size_t ttt__network_bytes(const struct ttt__shape *shape)
{
    struct ttt__network network;
    struct ttt__arena arena = {0};
    if (ttt__weights_file(shape) == NULL)
        return 0;
    carve_network(&network, &shape->lines, &arena);
    return NETWORK_HEADER_BYTES + CACHE_LINE_BYTES + arena.used;
}

static inline void touch_space(struct ttt__list *touched, struct watched_space *spaces, int space)
{
    touched->spaces[touched->count] = space;
    touched->count += !spaces[space].is_touched;
    spaces[space].is_touched = true;
}

/* Layers of zeros are those of a full board, so every space starts as unseen and touched. */
static void watch_spaces(struct ttt__network *network)
{
    const struct ttt__shape *shape = network->map->shape;
    for (int row = 0, space = 0; row < shape->lines.rows; row++) {
        int first_region = ttt__tile_at(network->down, row) * network->across.count;
        for (int col = 0; col < shape->lines.cols; col++, space++) {
            network->spaces[space] = (struct watched_space){
                .inbox = ttt__inbox_at(row, col, network->grid_cols),
                .row = (int16_t)row,
                .col = (int16_t)col,
                .region = (int16_t)(first_region + ttt__tile_at(network->across, col)),
                .place = (uint8_t)ttt__place_of(shape, row, col),
                .place_row = UNSEEN_PLACE_ROW};
            touch_space(&network->touched, network->spaces, space);
        }
    }
}

static void read_weights(struct ttt__network *network)
{
    const struct ttt__shape *shape = network->map->shape;
    const int8_t *restrict file = ttt__weights_file(shape);
    int16_t *restrict numbers = (int16_t *)network->weights;
    for (int i = 0; i < TTT__WEIGHT_COUNT; i++)
        numbers[i] = (int16_t)file[i];
    for (int pattern = 0; pattern <= UINT8_MAX; pattern++)
        network->row_offsets[pattern] =
            (uint16_t)(ttt__class_of_pattern(pattern) * TTT__ROW_LENGTH);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++)
            network->first_rows[mark - TTT_X][direction] =
                network->weights->patterns[ttt__first_pattern_row(shape, mark, direction)];
}

struct ttt__network *ttt__network_start(const struct ttt__threat_map *map, struct ttt__arena *arena,
                                        struct ttt__budget *budget)
{
    size_t bytes = ttt__network_bytes(map->shape);
    /* A full list means more live spaces than the network has ever seen. */
    unsigned char *memory =
        map->candidates.count < TTT__FIRST_LISTED ? ttt__carve_if_room(arena, bytes) : NULL;
    if (memory == NULL)
        return NULL;
    memset(memory, 0, bytes);
    struct ttt__network *network = (void *)memory;
    memory += NETWORK_HEADER_BYTES;
    memory += (0 - (uintptr_t)memory) % CACHE_LINE_BYTES;
    carve_network(network, &map->shape->lines, &(struct ttt__arena){memory, bytes, 0});
    network->map = map;
    network->budget = budget;
    network->kernels = ttt__fastest_kernels();
    read_weights(network);
    watch_spaces(network);
    ttt__budget_spend(budget, 0, (int64_t)bytes / 32);
    return network;
}

/* The map still holds the cells that it saved for a move that it has just taken back. */
static void touch_move(struct ttt__network *network, const struct noted_move *move)
{
    const struct ttt__threat_map *map = network->map;
    int space_count = map->shape->lines.space_count;
    struct ttt__list touched = network->touched;
    struct watched_space *spaces = network->spaces;
    const struct ttt__saved_cell *end = map->saved + move->saved_count;
    for (const struct ttt__saved_cell *saved = map->saved + move[-1].saved_count; saved < end;
         saved++) {
        int index = (int)saved->index;
        touch_space(&touched, spaces, index >= space_count ? index - space_count : index);
    }
    touch_space(&touched, spaces, move->space);
    if (ttt__unlocked_by(map->shape, move->space) >= 0)
        touch_space(&touched, spaces, ttt__unlocked_by(map->shape, move->space));
    network->touched.count = touched.count;
}

void ttt__network_play(struct ttt__network *network, int space)
{
    network->moves[++network->plies] = (struct noted_move){space, network->map->saved_count};
    network->hidden_turn = TTT_EMPTY;
}

void ttt__network_take_back(struct ttt__network *network)
{
    if (network->touched_plies == network->plies--)
        touch_move(network, &network->moves[network->touched_plies--]);
    network->hidden_turn = TTT_EMPTY;
}

/* Says whether the space differed from what the layers held. */
static inline bool update_space(struct ttt__network *network, int space)
{
    static const uint8_t no_patterns[TTT__FLAT_DIRECTIONS] = {0};
    const struct ttt__threat_map *map = network->map;
    struct watched_space *watched = &network->spaces[space];
    bool is_seen = ttt__is_seen(map, space);
    int place_row = UNSEEN_PLACE_ROW;
    const uint8_t *patterns[2] = {no_patterns, no_patterns};
    if (is_seen) {
        place_row = ttt__place_row(watched->place, ttt__is_legal(map->shape, map->position, space));
        patterns[0] = map->patterns[TTT_X] + (ptrdiff_t)space * TTT__FLAT_DIRECTIONS;
        patterns[1] = map->patterns[TTT_O] + (ptrdiff_t)space * TTT__FLAT_DIRECTIONS;
    }
    uint32_t x, o;
    memcpy(&x, patterns[0], sizeof x);
    memcpy(&o, patterns[1], sizeof o);
    watched->is_touched = false;
    if (x == watched->patterns[0] && o == watched->patterns[1] && place_row == watched->place_row)
        return false;
    watched->patterns[0] = x;
    watched->patterns[1] = o;
    watched->place_row = (uint8_t)place_row;

    struct ttt__changed_space changed;
    changed.place_row = is_seen ? network->weights->places[place_row] : network->first_rows[0][0];
    TTT__UNROLLED
    for (int i = 0; i < 2 * TTT__FLAT_DIRECTIONS; i++) {
        int side = i / TTT__FLAT_DIRECTIONS, direction = i % TTT__FLAT_DIRECTIONS;
        changed.pattern_rows[side][direction] =
            network->first_rows[side][direction] + network->row_offsets[patterns[side][direction]];
    }
    changed.features = &network->features[space];
    changed.inbox = &network->inboxes[watched->inbox];
    changed.region = &network->regions[watched->region];
    network->kernels.update_space(network->weights, &changed, network->grid_cols);
    return true;
}

struct box {
    int top, bottom, left, right;
};

/* Updates the regions that messages from within the box can reach, and gives their number. */
static int update_regions(struct ttt__network *network, struct box box)
{
    struct ttt__tiling down = network->down, across = network->across;
    int count = 0, last_row = ttt__tile_at(down, box.bottom + TTT__REACH);
    int first_col = ttt__tile_at(across, box.left - TTT__REACH);
    int last_col = ttt__tile_at(across, box.right + TTT__REACH);
    for (int row = ttt__tile_at(down, box.top - TTT__REACH); row <= last_row; row++) {
        int top = ttt__start_of_tile(down, row), rows = ttt__start_of_tile(down, row + 1) - top;
        for (int col = first_col; col <= last_col; col++, count++) {
            int left = ttt__start_of_tile(across, col);
            struct ttt__inboxes inboxes = {
                &network->inboxes[ttt__inbox_at(top, left, network->grid_cols)], rows,
                ttt__start_of_tile(across, col + 1) - left, network->grid_cols};
            network->kernels.update_region(network->weights, &inboxes,
                                           &network->regions[row * across.count + col],
                                           network->board_sums);
        }
    }
    return count;
}

static void catch_up(struct ttt__network *network)
{
    enum { STEPS_FOR_A_SPACE = 16, STEPS_FOR_A_REGION = 32, WIDEST_BOX = 32 };
    const struct box no_box = {TTT_MAX_SIDE, -TTT_MAX_SIDE, TTT_MAX_SIDE, -TTT_MAX_SIDE};
    while (network->touched_plies < network->plies)
        touch_move(network, &network->moves[++network->touched_plies]);
    struct box box = no_box;
    int regions = 0;
    for (int i = 0; i < network->touched.count; i++) {
        int space = network->touched.spaces[i];
        if (!update_space(network, space))
            continue;
        int row = network->spaces[space].row, col = network->spaces[space].col;
        struct box wider = {ttt__min(box.top, row), ttt__max(box.bottom, row),
                            ttt__min(box.left, col), ttt__max(box.right, col)};
        /* On a large board, one box round moves that lie far apart would hold many idle regions. */
        if (wider.bottom - wider.top > WIDEST_BOX || wider.right - wider.left > WIDEST_BOX) {
            regions += update_regions(network, box);
            wider = (struct box){row, row, col, col};
        }
        box = wider;
    }
    if (box.top <= box.bottom)
        regions += update_regions(network, box);
    network->budget->steps +=
        STEPS_FOR_A_SPACE * network->touched.count + STEPS_FOR_A_REGION * regions;
    network->touched.count = 0;
}

static const struct ttt__head *head_of(const struct ttt__network *network)
{
    const struct ttt__threat_map *map = network->map;
    return &network->weights->heads[ttt__side_of(map->shape, map->position->turn)];
}

static void find_hidden(struct ttt__network *network)
{
    if (network->hidden_turn == network->map->position->turn)
        return;
    catch_up(network);
    const struct ttt__head *head = head_of(network);
    int16_t halves[TTT__BOARD_SUMS];
    for (int i = 0; i < TTT__BOARD_SUMS; i++)
        halves[i] = (int16_t)((uint16_t)network->board_sums[i] / 2);
    struct ttt__layer layer = {head->hidden.weights, head->hidden.biases, TTT__BOARD_SUMS,
                               TTT__HIDDEN, 0};
    network->kernels.apply_layer(&layer, halves, network->hidden);
    network->hidden_turn = network->map->position->turn;
}

int ttt__network_value(struct ttt__network *network)
{
    find_hidden(network);
    const struct ttt__head *head = head_of(network);
    struct ttt__layer layer = {head->value_hidden.weights, head->value_hidden.biases, TTT__HIDDEN,
                               TTT__HIDDEN, 0};
    int16_t hidden[TTT__HIDDEN];
    network->kernels.apply_layer(&layer, network->hidden, hidden);
    int32_t sum = 0;
    for (int i = 0; i < TTT__HIDDEN; i++)
        sum += hidden[i] * head->value_weights[i];
    return sum / (1 << TTT__LAYER_BITS) +
           head->value_bias * (1 << (TTT__OUTPUT_BITS - TTT__FEATURE_BITS));
}

const int32_t *ttt__network_surprises(struct ttt__network *network, const int32_t *spaces,
                                      int count)
{
    find_hidden(network);
    const struct ttt__head *head = head_of(network);
    struct ttt__layer layer = {head->policy.weights, head->policy.biases, TTT__HIDDEN,
                               TTT__FEATURES, INT16_MIN};
    int16_t weights[TTT__FEATURES];
    network->kernels.apply_layer(&layer, network->hidden, weights);
    int32_t *surprises = network->surprises, best = INT32_MIN;
    for (int i = 0; i < count; i++) {
        const struct ttt__inbox *inbox = &network->inboxes[network->spaces[spaces[i]].inbox];
        surprises[i] =
            network->kernels.weigh_space(&network->features[spaces[i]], inbox, weights) >>
            TTT__FEATURE_BITS;
        best = ttt__max(best, surprises[i]);
    }
    for (int i = 0; i < count; i++)
        surprises[i] = best - surprises[i];
    return surprises;
}
