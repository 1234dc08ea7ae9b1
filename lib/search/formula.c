/* The evaluator for games without a network: a formula that self-play has adjusted. */
#include "search/evaluator.h"

/*
 * Where spaces unlock each other, a winning space that cannot be played yet decides the game when
 * all else is full, if it then falls to its own side: Allis's odd and even threats.
 */
static int value_of_parity(const struct ttt__threat_map *map, int mark)
{
    enum { RIGHT_PARITY = 260, WRONG_PARITY = -70 };
    const struct ttt__list *wins = &map->fours[mark];
    int empty = map->shape->lines.space_count - map->position->mark_count, value = 0;
    bool moves_last = (empty % 2 == 1) == (mark == map->position->turn);
    for (int i = 0; i < wins->count; i++) {
        int space = wins->spaces[i], first = 0;
        while (wins->spaces[first] != space)
            first++;
        if (first == i && map->cells[mark][space].threat >= TTT__WIN)
            value += (ttt__spaces_after(map->shape, space) % 2 == 0) == moves_last ? RIGHT_PARITY
                                                                                   : WRONG_PARITY;
    }
    return value;
}

static int value_by_formula(void *state)
{
    const struct ttt__threat_map *map = state;
    int mover = map->position->turn;
    int other = ttt__opponent(mover), own = map->value[mover], opposed = map->value[other];
    /* The side to move can make its threats first, so they count for more. */
    if (ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return (20 * own - 13 * opposed) / 16;
    if (!ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__LINE_WINS))
        return opposed - own;
    return own - opposed + value_of_parity(map, mover) - value_of_parity(map, other);
}

/* The map keeps all that the formula needs, and the picker already orders moves by it. */

static void ignore_move(void *state, int space)
{
    (void)state, (void)space;
}

static void ignore_take_back(void *state)
{
    (void)state;
}

static int keep_order(void *state, struct ttt__move_picker *picker)
{
    (void)state, (void)picker;
    return 0;
}

struct ttt__evaluator ttt__formula_evaluator(struct ttt__threat_map *map)
{
    /* By whether threats force. */
    static const struct ttt__score_scale scales[] = {{135, 1, 235, 200, 75},
                                                     {330, 1, 11, 300, 112}};
    return (struct ttt__evaluator){
        .state = map,
        .play = ignore_move,
        .take_back = ignore_take_back,
        .value = value_by_formula,
        .rank = keep_order,
        .scale = scales[ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED)],
        .number = TTT__FORMULA};
}
