#include "network/network.h"

static const int8_t freestyle_weights[TTT__WEIGHT_COUNT] = {
#include "network/weights/freestyle.inc"
};

static const int8_t renju_weights[TTT__WEIGHT_COUNT] = {
#include "network/weights/renju.inc"
};

static const int8_t caro_weights[TTT__WEIGHT_COUNT] = {
#include "network/weights/caro.inc"
};

static const int8_t four_in_a_row_weights[TTT__WEIGHT_COUNT] = {
#include "network/weights/four_in_a_row.inc"
};

static const int8_t misere_weights[TTT__WEIGHT_COUNT] = {
#include "network/weights/misere.inc"
};

/* Setting the network up on a larger board would take much of a short search. */
enum { MOST_NETWORK_SIDE = 128, LEARNT_MISERE_SPACES = 6 * 6 };

static const int8_t *five_in_a_row_file(const struct ttt__shape *shape)
{
    if (!ttt__holds(shape, TTT__BOTH_SIDES, TTT__NO_FOULS))
        return renju_weights;
    return ttt__holds(shape, TTT__BOTH_SIDES, TTT__ONLY_GAPS_BLOCK) ? freestyle_weights
                                                                    : caro_weights;
}

const int8_t *ttt__weights_file(const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    if (!TTT__HAS_NETWORK || ttt__is_cube(lines) ||
        lines->space_count > MOST_NETWORK_SIDE * MOST_NETWORK_SIDE)
        return NULL;
    if (lines->k >= 5 && ttt__holds(shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return five_in_a_row_file(shape);
    bool has_stacks = !ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL);
    bool line_wins = ttt__holds(shape, TTT__BOTH_SIDES, TTT__LINE_WINS);
    /* These two games turn on who moves last, which an odd number of rows may change. */
    if (lines->k != 4 || lines->rows % 2 != 0 || has_stacks != line_wins)
        return NULL;
    if (has_stacks)
        return four_in_a_row_weights;
    /* Misère turns on how many spaces are left, so its weights mislead on a larger board. */
    return lines->space_count <= LEARNT_MISERE_SPACES ? misere_weights : NULL;
}
