/* The moves that an attack tries, and the defences that it must refute. */
#ifndef TTT_LIB_ATTACK_MOVES_H
#define TTT_LIB_ATTACK_MOVES_H

#include "solver/attack.h"
#include "threats/map_threats.h"

/* A proof's first move is often an unlikely one, and a longer list costs little at the root. */
enum { TTT__MOST_ATTACKS = 24, TTT__MOST_FIRST_ATTACKS = 64 };

enum { TTT__UNIT_WEIGHT = 16, TTT__FOUR_COST = 16 };

/* A move of either side. */
struct ttt__attack_move {
    struct ttt__attack_result result; /* of the position after it; at first a guess */
    int32_t space;
    int32_t value;       /* of an attack: its cell's */
    uint32_t weight;     /* of an attack: what its cost is multiplied by, over TTT__UNIT_WEIGHT */
    uint16_t is_claimed; /* by another thread, when this one last looked */
    uint16_t is_spared;  /* of a defence: its result is that of a stronger one */
};

struct ttt__attack_moves {
    struct ttt__attack_move *list;
    int count;
};

static inline const struct ttt__attack_move *ttt__listed_move(struct ttt__attack_moves moves,
                                                              int space)
{
    for (int i = 0; i < moves.count; i++)
        if (moves.list[i].space == space)
            return &moves.list[i];
    return NULL;
}

/* Lists the answers to a four in `room`, as moves of either side. */
struct ttt__attack_moves ttt__list_blocks(struct ttt__blocks blocks, struct ttt__attack_move *room);

/* These fill an empty list for the side to move. Neither side can win at once. */

/* If the opponent has sure forks, lists the moves that stop them all or that make a four first. */
void ttt__list_fork_answers(const struct ttt__threat_map *map, struct ttt__defences *defences,
                            struct ttt__attack_moves *moves);

/* Lists those answers, or else every space on a live line. */
void ttt__list_attacks(const struct ttt__threat_map *map, struct ttt__attack_moves *moves);

/* Puts an attack far ahead of the weighed ones, if need be in the place of the last. */
void ttt__prefer_attack(const struct ttt__threat_map *map, struct ttt__attack_moves moves,
                        int space);

#endif
