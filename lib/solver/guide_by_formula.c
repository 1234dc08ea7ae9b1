#include "solver/attack_guide.h"

/* These were fitted to the nodes that proofs take, in positions from self-play on 15x15 and from
 * random openings on 4x4x4. */
enum {
    /* A move ranks by its cell's values, for the mover and for the opponent. */
    OWN_PRIORITY = 4,
    BLOCKING_PRIORITY = 3,
    /* The guess for the first in rank. It grows with the opponent's value against the mover's. */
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
    DELAY_COST = 16,
    QUIET_DEFENCES_COST = 200
};

static struct ttt__attack_move weigh_by_rank(const struct ttt__threat_map *map,
                                             struct ttt__last_attack last, int space, int rank)
{
    int mover = map->position->turn;
    struct ttt__pattern_value cell = map->cells[mover][space];
    bool is_four = cell.threat >= TTT__FOUR;
    int64_t cost = cell.threat > 0 ? THREE_COST : QUIET_COST;
    cost = (is_four ? TTT__FOUR_COST : cost) * (TTT__UNIT_WEIGHT + COST_FOR_A_RANK * rank);
    cost = cost * (EVEN_VALUE + 2 * map->value[ttt__opponent(mover)]) /
           (EVEN_VALUE + map->value[mover]) / TTT__UNIT_WEIGHT;

    int weight = TTT__UNIT_WEIGHT + WEIGHT_FOR_A_RANK * rank;
    if (ttt__is_old_attack(last, space, cell.value))
        weight *= is_four ? OLD_FOUR_FACTOR : OLD_MOVE_FACTOR;
    if (last.was_four && cell.threat == 0)
        weight *= QUIET_AFTER_FOUR_FACTOR;
    return (struct ttt__attack_move){.result.cost = 1 + (uint32_t)cost,
                                     .space = space,
                                     .value = cell.value,
                                     .weight = (uint32_t)weight};
}

static void choose_attacks_by_formula(const struct ttt__guide *guide, struct ttt__last_attack last,
                                      struct ttt__attack_moves *moves)
{
    const struct ttt__threat_map *map = guide->map;
    const struct ttt__pattern_value *own = map->cells[map->position->turn];
    const struct ttt__pattern_value *opposed = map->cells[ttt__opponent(map->position->turn)];
    struct ttt__shortlist best;
    ttt__shortlist_start(&best, last);
    for (int i = 0; i < moves->count; i++) {
        int space = moves->list[i].space;
        int priority = OWN_PRIORITY * own[space].value + BLOCKING_PRIORITY * opposed[space].value;
        if (priority > 0)
            ttt__shortlist_add(&best, ttt__move_key((uint64_t)priority, space, guide->salt));
    }
    moves->count = best.count;
    for (int rank = 0; rank < best.count; rank++)
        moves->list[rank] =
            weigh_by_rank(map, last, ttt__space_of_key(best.keys[rank], guide->salt), rank);
}

static void guess_at_defences_by_formula(const struct ttt__guide *guide,
                                         struct ttt__attack_moves moves)
{
    const struct ttt__threat_map *map = guide->map;
    int mover = map->position->turn;
    for (struct ttt__attack_move *move = moves.list; move < moves.list + moves.count; move++) {
        struct ttt__pattern_value built = map->cells[mover][move->space];
        struct ttt__pattern_value blocked = map->cells[ttt__opponent(mover)][move->space];
        int extra = (COST_FOR_BLOCKING * blocked.value + COST_FOR_BUILDING * built.value) / 64;
        bool is_delay = built.threat >= TTT__FOUR && blocked.threat < TTT__FOUR;
        move->result.cost = (uint32_t)(is_delay ? DELAY_COST : DEFENCE_COST + extra);
    }
}

static uint32_t guess_at_quiet_defences_by_formula(const struct ttt__guide *guide)
{
    (void)guide;
    return QUIET_DEFENCES_COST;
}

struct ttt__guide ttt__guide_by_formula(const struct ttt__threat_map *map, uint32_t salt)
{
    return (struct ttt__guide){.map = map,
                               .salt = salt,
                               .pass_factor = 16,
                               .choose_attacks = choose_attacks_by_formula,
                               .guess_at_defences = guess_at_defences_by_formula,
                               .guess_at_quiet_defences = guess_at_quiet_defences_by_formula};
}
