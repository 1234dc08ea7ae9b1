/*
 * A proof's cost falls steeply as the attacker's lead grows, and rises with the surprise of its
 * moves. So this guide adds up logarithms of costs, in sixteenths of a doubling.
 */
#include "solver/attack_guide.h"

enum { DOUBLING = 16, MOST_SURPRISE = 64 * TTT__NAT };

/* These were fitted to the nodes that proofs take in won positions from self-play. */
enum {
    FOR_A_LEAD = 18, /* what each nat of the attacker's lead takes off */
    /* The guess for the likeliest attack in a level position, and what a nat of surprise adds. */
    LIKELIEST_FOUR = 126,
    LIKELIEST_THREE = 166,
    LIKELIEST_QUIET_MOVE = 194,
    GUESS_FOR_SURPRISE = 8,
    /* What goes into an attack's weight. */
    WEIGHT_FOR_SURPRISE = 6,
    WEIGHT_OF_AN_OLD_FOUR = 56,
    WEIGHT_OF_AN_OLD_MOVE = 20,
    WEIGHT_OF_QUIET_AFTER_FOUR = 28,
    /* The guess for the likeliest defence, what a nat of surprise takes off, and that for all. */
    LIKELIEST_DEFENCE = 153,
    DEFENCE_FOR_SURPRISE = 8,
    QUIET_DEFENCES = 194
};

enum {
    /* A threat is easier to prove than the policy knows, so it counts as less surprising. */
    HEAD_START_OF_A_FOUR = 160,
    HEAD_START_OF_A_THREE = 64,
    LEAST_DEFENCE_COST = 8 /* in nodes */
};

/* On straight lines between the whole powers of two. */
static uint32_t cost_of_logarithm(int logarithm)
{
    int bounded = ttt__max(0, ttt__min(logarithm, 24 * DOUBLING));
    return ((uint32_t)(DOUBLING + bounded % DOUBLING) << bounded / DOUBLING) / DOUBLING;
}

static int hardness_of(int attackers_lead)
{
    return -attackers_lead * FOR_A_LEAD / TTT__NAT;
}

static const int32_t *surprises_of(const struct ttt__guide *guide, struct ttt__attack_moves moves)
{
    int32_t spaces[TTT__MOST_ZONE_SPACES];
    for (int i = 0; i < moves.count; i++)
        spaces[i] = moves.list[i].space;
    return ttt__network_surprises(guide->network, spaces, moves.count);
}

static struct ttt__attack_move weigh_by_surprise(const struct ttt__threat_map *map,
                                                 struct ttt__last_attack last, int space,
                                                 int hardness, int surprise)
{
    struct ttt__pattern_value cell = map->cells[map->position->turn][space];
    bool is_four = cell.threat >= TTT__FOUR;
    int guess = cell.threat > 0 ? LIKELIEST_THREE : LIKELIEST_QUIET_MOVE;
    guess =
        (is_four ? LIKELIEST_FOUR : guess) + hardness + surprise * GUESS_FOR_SURPRISE / TTT__NAT;
    int weight = surprise * WEIGHT_FOR_SURPRISE / TTT__NAT;
    if (ttt__is_old_attack(last, space, cell.value))
        weight += is_four ? WEIGHT_OF_AN_OLD_FOUR : WEIGHT_OF_AN_OLD_MOVE;
    if (last.was_four && cell.threat == 0)
        weight += WEIGHT_OF_QUIET_AFTER_FOUR;
    _Static_assert(TTT__UNIT_WEIGHT == 1 << 4, "four doublings make the unit");
    return (struct ttt__attack_move){
        .result.cost = cost_of_logarithm(guess),
        .space = space,
        .value = cell.value,
        .weight = cost_of_logarithm(4 * DOUBLING + ttt__min(weight, 12 * DOUBLING))};
}

static void choose_attacks_by_network(const struct ttt__guide *guide, struct ttt__last_attack last,
                                      struct ttt__attack_moves *moves)
{
    const struct ttt__threat_map *map = guide->map;
    const int32_t *surprises = surprises_of(guide, *moves);
    struct ttt__shortlist best;
    ttt__shortlist_start(&best, last);
    for (int i = 0; i < moves->count; i++) {
        int space = moves->list[i].space, threat = map->cells[map->position->turn][space].threat;
        int head_start = threat > 0 ? HEAD_START_OF_A_THREE : 0;
        int priority = MOST_SURPRISE - ttt__min(surprises[i], MOST_SURPRISE) +
                       (threat >= TTT__FOUR ? HEAD_START_OF_A_FOUR : head_start);
        ttt__shortlist_add(&best, ttt__move_key((uint64_t)priority, space, guide->salt));
    }
    int hardness = hardness_of(ttt__network_value(guide->network));
    moves->count = best.count;
    for (int i = 0; i < best.count; i++) {
        int surprise = (int)((best.keys[0] >> TTT__SPACE_BITS) - (best.keys[i] >> TTT__SPACE_BITS));
        moves->list[i] = weigh_by_surprise(map, last, ttt__space_of_key(best.keys[i], guide->salt),
                                           hardness, surprise);
    }
}

static void guess_at_defences_by_network(const struct ttt__guide *guide,
                                         struct ttt__attack_moves moves)
{
    int likeliest = LIKELIEST_DEFENCE + hardness_of(-ttt__network_value(guide->network));
    const int32_t *surprises = surprises_of(guide, moves);
    for (int i = 0; i < moves.count; i++) {
        int ease = ttt__min(surprises[i], MOST_SURPRISE) * DEFENCE_FOR_SURPRISE / TTT__NAT;
        moves.list[i].result.cost = LEAST_DEFENCE_COST + cost_of_logarithm(likeliest - ease);
    }
}

static uint32_t guess_at_quiet_defences_by_network(const struct ttt__guide *guide)
{
    return cost_of_logarithm(QUIET_DEFENCES + hardness_of(-ttt__network_value(guide->network)));
}

struct ttt__guide ttt__guide_by_network(const struct ttt__threat_map *map,
                                        struct ttt__network *network, uint32_t salt)
{
    return (struct ttt__guide){.map = map,
                               .network = network,
                               .salt = salt,
                               .pass_factor = 48,
                               .choose_attacks = choose_attacks_by_network,
                               .guess_at_defences = guess_at_defences_by_network,
                               .guess_at_quiet_defences = guess_at_quiet_defences_by_network};
}
