/* The evaluator for the games that the network has learnt. */
#include "search/evaluator.h"

static void note_move(void *state, int space)
{
    ttt__network_play(state, space);
}

static void note_take_back(void *state)
{
    ttt__network_take_back(state);
}

static int value_by_network(void *state)
{
    return ttt__network_value(state);
}

/* The priorities are the policies, counted down from the greatest. */
static int rank_by_network(void *state, struct ttt__move_picker *picker)
{
    const int32_t *surprises =
        ttt__network_surprises(state, (const int32_t *)picker->keys, picker->count);
    for (int i = 0; i < picker->count; i++)
        ttt__set_priority(picker, i, ttt__max(0, TTT__MOST_PRIORITY - surprises[i]));
    picker->best_policy = TTT__MOST_PRIORITY;
    return 100 + 5 * picker->count;
}

bool ttt__network_evaluator(struct ttt__evaluator *evaluator, const struct ttt__threat_map *map,
                            struct ttt__arena *arena, struct ttt__budget *budget)
{
    struct ttt__network *network = TTT__HAS_NETWORK ? ttt__network_start(map, arena, budget) : NULL;
    if (network == NULL)
        return false;
    /* By whether threats force. A lead wins more surely than in the network's own hasty games. */
    static const struct ttt__score_scale scales[] = {{66, 1, 80, 260, 30}, {68, 1, 4, 140, 41}};
    *evaluator = (struct ttt__evaluator){
        .state = network,
        .play = note_move,
        .take_back = note_take_back,
        .value = value_by_network,
        .rank = rank_by_network,
        .scale = scales[ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED)],
        .number = TTT__NETWORK};
    return true;
}
