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

/* What a move builds counts for more than what it blocks. */
static int priority_of_threat(const struct ttt__threat_map *map, int space)
{
    int mover = map->position->turn;
    int value =
        7 * map->cells[mover][space].value + 2 * map->cells[ttt__opponent(mover)][space].value;
    return ttt__min(value / 2, TTT__MOST_PRIORITY);
}

static int priority_of_safe_move(const struct ttt__threat_map *map, int space)
{
    int mover = map->position->turn, other = ttt__opponent(mover);
    int value = map->cells[mover][space].value + map->cells[other][space].value;
    int priority = ttt__min(value + 1, TTT__MOST_PRIORITY);
    int unlocked = ttt__unlocked_by(map->shape, space);
    if (!ttt__holds(map->shape, mover, TTT__LINE_WINS))
        return TTT__MOST_PRIORITY - priority;
    return unlocked >= 0 && map->cells[other][unlocked].threat >= TTT__WIN ? 0 : priority;
}

int ttt__rank_by_formula(void *state, struct ttt__move_picker *picker)
{
    const struct ttt__threat_map *map = state;
    bool threats_force = ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED);
    for (int i = 0; i < picker->count; i++) {
        int space = (int)picker->keys[i];
        ttt__set_priority(picker, i,
                          threats_force ? priority_of_threat(map, space)
                                        : priority_of_safe_move(map, space));
    }
    return 0;
}

/* The map keeps all that the formula needs. */

static void ignore_move(void *state, int space)
{
    (void)state, (void)space;
}

static void ignore_take_back(void *state)
{
    (void)state;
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
        .rank = ttt__rank_by_formula,
        .scale = scales[ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED)],
        .number = TTT__FORMULA};
}
