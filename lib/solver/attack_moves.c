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

/*
 * An opposing mark makes no overline, four or three. But it can make a three real, by lifting the
 * foul on the space that extends it, and so turn a fair move with two threes into a foul.
 */
bool ttt__stays_fair(const struct ttt__threat_map *map, int mark, int space)
{
    return ttt__holds(map->shape, mark, TTT__NO_FOULS) ||
           map->cells[mark][space].threat % TTT__FOUR < 2 * TTT__THREE;
}

bool ttt__is_sure_fork(const struct ttt__threat_map *map, int mark, int space)
{
    return map->cells[mark][space].threat >= TTT__FORK && ttt__stays_fair(map, mark, space) &&
           ttt__threat_on(map, mark, space) > 0;
}

static const struct ttt__option *option_on(struct ttt__options options, int space)
{
    for (int i = 0; i < options.count; i++)
        if (options.list[i].space == space)
            return &options.list[i];
    return NULL;
}

static void add_option(struct ttt__options *options, int space)
{
    if (option_on(*options, space) == NULL)
        options->list[options->count++].space = space;
}

void ttt__list_fork_answers(const struct ttt__threat_map *map, struct ttt__fork_list *forks,
                            struct ttt__options *options)
{
    int mover = map->position->turn, other = ttt__opponent(mover);
    forks->count = 0;
    for (int i = 0; i < map->fours[other].count; i++) {
        int fork = map->fours[other].spaces[i], blocks[TTT__MOST_BLOCKS], kept = 0;
        if (!ttt__is_sure_fork(map, other, fork))
            continue;
        for (int j = 0, count = ttt__spaces_of_fork(map, other, fork, blocks); j < count; j++)
            if (forks->count == 0 || option_on(*options, blocks[j]) != NULL)
                blocks[kept++] = blocks[j];
        int before = options->count;
        options->count = 0;
        for (int j = 0; j < kept; j++)
            add_option(options, blocks[j]);
        if (options->count != before)
            forks->spaces[forks->count++] = fork;
    }
    for (int i = 0; forks->count > 0 && i < map->fours[mover].count; i++)
        if (map->cells[mover][map->fours[mover].spaces[i]].threat >= TTT__FOUR)
            add_option(options, map->fours[mover].spaces[i]);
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

static struct ttt__option weigh_attack(const struct ttt__threat_map *map,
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
    const struct ttt__option *before = option_on(last.options, space);
    if (before != NULL && before->value >= cell.value)
        weight *= is_four ? OLD_FOUR_FACTOR : OLD_MOVE_FACTOR;
    if (last.was_four && cell.threat == 0)
        weight *= QUIET_AFTER_FOUR_FACTOR;
    return (struct ttt__option){.standing.cost = 1 + (uint32_t)cost,
                                .space = space,
                                .value = cell.value,
                                .weight = (uint32_t)weight};
}

/* Inlined, its arrays would be on the stack once for each ply. */
TTT__NOINLINE void ttt__list_attacks(const struct ttt__threat_map *map,
                                     struct ttt__last_attack last, uint32_t salt,
                                     struct ttt__options *options)
{
    struct ttt__fork_list forks;
    struct shortlist best = {.count = 0};
    ttt__list_fork_answers(map, &forks, options);
    for (int i = 0; i < options->count; i++)
        consider_attack(map, options->list[i].space, salt, &best);
    for (int i = 0; forks.count == 0 && i < map->candidates.count; i++)
        consider_attack(map, map->candidates.spaces[i], salt, &best);
    options->count = best.count;
    for (int rank = 0; rank < best.count; rank++)
        options->list[rank] =
            weigh_attack(map, last, ttt__space_of_key(best.keys[rank], salt), rank);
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
