/*
 * Which attacks look best, and what each proof is likely to cost. The guide only steers: a proof
 * refutes every defence, whatever the guide thinks of it.
 */
#ifndef TTT_LIB_ATTACK_GUIDE_H
#define TTT_LIB_ATTACK_GUIDE_H

#include "network/network.h"
#include "solver/attack_moves.h"

/* The attacker's last free choice. */
struct ttt__last_attack {
    struct ttt__attack_moves moves;
    bool was_four;
};

/* A move that the last one did not strengthen mostly repeats a sequence in another order. */
static inline bool ttt__is_old_attack(struct ttt__last_attack last, int space, int value)
{
    const struct ttt__attack_move *before = ttt__listed_move(last.moves, space);
    return before != NULL && before->value >= value;
}

struct ttt__guide {
    const struct ttt__threat_map *map;
    struct ttt__network *network; /* NULL for the formula */
    uint32_t salt;                /* breaks ties */
    /* Until a pass is refuted, the real defences are taken to cost so many times as much. */
    uint32_t pass_factor;
    /* Keeps the best of the moves, each with its weight and its guess. */
    void (*choose_attacks)(const struct ttt__guide *guide, struct ttt__last_attack last,
                           struct ttt__attack_moves *moves);
    /* Gives each defence the cost that refuting it is likely to have. */
    void (*guess_at_defences)(const struct ttt__guide *guide, struct ttt__attack_moves moves);
    /* The cost of all the defences together, where the attacker threatens no fork. */
    uint32_t (*guess_at_quiet_defences)(const struct ttt__guide *guide);
};

/* guide_by_formula.c: needs no memory, and suits every game. */
struct ttt__guide ttt__guide_by_formula(const struct ttt__threat_map *map, uint32_t salt);

/* guide_by_network.c: asks the search's network. */
struct ttt__guide ttt__guide_by_network(const struct ttt__threat_map *map,
                                        struct ttt__network *network, uint32_t salt);

/* Move keys, the greatest first. */
struct ttt__shortlist {
    uint64_t keys[TTT__MOST_FIRST_ATTACKS];
    int count, most;
};

static inline void ttt__shortlist_start(struct ttt__shortlist *best, struct ttt__last_attack last)
{
    best->count = 0;
    best->most = last.moves.count == 0 ? TTT__MOST_FIRST_ATTACKS : TTT__MOST_ATTACKS;
}

static inline void ttt__shortlist_add(struct ttt__shortlist *best, uint64_t key)
{
    if (best->count == best->most && key < best->keys[best->count - 1])
        return;
    best->count = ttt__min(best->count + 1, best->most);
    int at = best->count - 1;
    for (; at > 0 && best->keys[at - 1] < key; at--)
        best->keys[at] = best->keys[at - 1];
    best->keys[at] = key;
}

#endif
