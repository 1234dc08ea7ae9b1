#include "solver/attack_moves.h"

/* These only steer the search. They were fitted to the nodes that proofs take, in positions from
 * self-play on 15x15 and from random openings on 4x4x4. */
enum {
    /* A move ranks by its cell's values, for the mover and for the opponent. */
    OWN_PRIORITY = 4,
    BLOCKING_PRIORITY = 3,
    /* The guess for the first in rank. It grows with the opponent's value against the mover's. */
    FOUR_COST = 16,
    THREE_COST = 48,
    QUIET_COST = 120,
    EVEN_VALUE = 100,
    /* What each rank adds to the guess and to the weight, over TTT__UNIT_WEIGHT. */
    COST_FOR_A_RANK = 8,
    WEIGHT_FOR_A_RANK = 1,
    OLD_FOUR_FACTOR = 12,
    OLD_MOVE_FACTOR = 2,
    QUIET_AFTER_FOUR_FACTOR = 8,
    /* The guess for a defence, and what 64 of each value add; or for a four that blocks nothing. */
    DEFENCE_COST = 24,
    COST_FOR_BLOCKING = 8,
    COST_FOR_BUILDING = 40,
    DELAY_COST = 16
};

static const struct ttt__attack_move *listed_move(struct ttt__attack_moves moves, int space)
{
    for (int i = 0; i < moves.count; i++)
        if (moves.list[i].space == space)
            return &moves.list[i];
    return NULL;
}

static void list_move(struct ttt__attack_moves *moves, int space)
{
    if (listed_move(*moves, space) == NULL)
        moves->list[moves->count++].space = space;
}

struct ttt__attack_moves ttt__list_blocks(struct ttt__blocks blocks, struct ttt__attack_move *room)
{
    for (int i = 0; i < blocks.count; i++)
        room[i] = (struct ttt__attack_move){
            .result.cost = FOUR_COST, .space = blocks.spaces[i], .weight = TTT__UNIT_WEIGHT};
    return (struct ttt__attack_moves){room, blocks.count};
}

void ttt__list_fork_answers(const struct ttt__threat_map *map, struct ttt__defences *defences,
                            struct ttt__attack_moves *moves)
{
    int mover = map->position->turn;
    ttt__defences_on_map(map, true, defences);
    for (int i = 0; i < defences->blocks.count; i++)
        list_move(moves, defences->blocks.spaces[i]);
    for (int i = 0; defences->forks.count > 0 && i < map->fours[mover].count; i++)
        if (map->cells[mover][map->fours[mover].spaces[i]].threat >= TTT__FOUR)
            list_move(moves, map->fours[mover].spaces[i]);
}

/* Move keys, the greatest first. */
struct shortlist {
    uint64_t keys[TTT__MOST_ATTACKS];
    int count;
};

static inline void consider_attack(const struct ttt__threat_map *map, int space, uint32_t salt,
                                   struct shortlist *best)
{
    int mover = map->position->turn;
    int priority = OWN_PRIORITY * map->cells[mover][space].value +
                   BLOCKING_PRIORITY * map->cells[ttt__opponent(mover)][space].value;
    uint64_t key = ttt__move_key((uint64_t)priority, space, salt);
    if (priority == 0 || (best->count == TTT__MOST_ATTACKS && key < best->keys[best->count - 1]))
        return;
    best->count = ttt__min(best->count + 1, TTT__MOST_ATTACKS);
    int at = best->count - 1;
    for (; at > 0 && best->keys[at - 1] < key; at--)
        best->keys[at] = best->keys[at - 1];
    best->keys[at] = key;
}

static struct ttt__attack_move weigh_attack(const struct ttt__threat_map *map,
                                            struct ttt__last_attack last, int space, int rank)
{
    int mover = map->position->turn;
    struct ttt__pattern_value cell = map->cells[mover][space];
    bool is_four = cell.threat >= TTT__FOUR;
    int64_t cost = cell.threat > 0 ? THREE_COST : QUIET_COST;
    cost = (is_four ? FOUR_COST : cost) * (TTT__UNIT_WEIGHT + COST_FOR_A_RANK * rank);
    cost = cost * (EVEN_VALUE + 2 * map->value[ttt__opponent(mover)]) /
           (EVEN_VALUE + map->value[mover]) / TTT__UNIT_WEIGHT;

    int weight = TTT__UNIT_WEIGHT + WEIGHT_FOR_A_RANK * rank;
    /* A move that the last one did not strengthen mostly repeats a sequence in another order. */
    const struct ttt__attack_move *before = listed_move(last.moves, space);
    if (before != NULL && before->value >= cell.value)
        weight *= is_four ? OLD_FOUR_FACTOR : OLD_MOVE_FACTOR;
    if (last.was_four && cell.threat == 0)
        weight *= QUIET_AFTER_FOUR_FACTOR;
    return (struct ttt__attack_move){.result.cost = 1 + (uint32_t)cost,
                                     .space = space,
                                     .value = cell.value,
                                     .weight = (uint32_t)weight};
}

/* Inlined, its arrays would be on the stack once for each ply. */
TTT__NOINLINE void ttt__list_attacks(const struct ttt__threat_map *map,
                                     struct ttt__last_attack last, uint32_t salt,
                                     struct ttt__attack_moves *moves)
{
    struct ttt__defences defences;
    struct shortlist best = {.count = 0};
    ttt__list_fork_answers(map, &defences, moves);
    for (int i = 0; i < moves->count; i++)
        consider_attack(map, moves->list[i].space, salt, &best);
    for (int i = 0; defences.forks.count == 0 && i < map->candidates.count; i++)
        consider_attack(map, map->candidates.spaces[i], salt, &best);
    moves->count = best.count;
    for (int rank = 0; rank < best.count; rank++)
        moves->list[rank] = weigh_attack(map, last, ttt__space_of_key(best.keys[rank], salt), rank);
}

uint32_t ttt__guess_for_defence(const struct ttt__threat_map *map, int space)
{
    struct ttt__pattern_value built = map->cells[map->position->turn][space];
    struct ttt__pattern_value blocked = map->cells[ttt__opponent(map->position->turn)][space];
    if (built.threat >= TTT__FOUR && blocked.threat < TTT__FOUR)
        return DELAY_COST;
    return (uint32_t)(DEFENCE_COST +
                      (COST_FOR_BLOCKING * blocked.value + COST_FOR_BUILDING * built.value) / 64);
}
