/* The moves that an attack tries, and the defences that it must refute. */
#ifndef TTT_LIB_ATTACK_MOVES_H
#define TTT_LIB_ATTACK_MOVES_H

#include "search/move_picker.h"
#include "solver/attack.h"

enum { TTT__MOST_ATTACKS = 20, TTT__UNIT_WEIGHT = 16 };

/* A move of either side. */
struct ttt__option {
    struct ttt__standing standing; /* of the position after it; at first a guess */
    int32_t space;
    int32_t value;      /* of an attack: its cell's */
    uint32_t weight;    /* of an attack: what its cost is multiplied by, over TTT__UNIT_WEIGHT */
    uint32_t is_spared; /* a defence has its standing from a stronger one */
};

struct ttt__options {
    struct ttt__option *list;
    int count;
};

/* The attacker's last free choice. */
struct ttt__last_attack {
    struct ttt__options options;
    bool was_four;
};

/* Some of a side's forks, which between them leave as few blocks as all of them do. */
struct ttt__fork_list {
    int spaces[TTT__MOST_BLOCKS + 1];
    int count;
};

/* Says whether a mark that is no foul would be none with more of the opponent's marks either. */
bool ttt__stays_fair(const struct ttt__threat_map *map, int mark, int space);

/* Says whether a space forks, and will whatever the opponent marks apart from its blocks. */
bool ttt__is_sure_fork(const struct ttt__threat_map *map, int mark, int space);

/* These fill empty options for the side to move. Neither side can win at once. */

/* If the opponent has sure forks, lists the moves that stop them all or that make a four first. */
void ttt__list_fork_answers(const struct ttt__threat_map *map, struct ttt__fork_list *forks,
                            struct ttt__options *options);

/* Lists the best-looking moves, each with its weight and its guess. */
void ttt__list_attacks(const struct ttt__threat_map *map, struct ttt__last_attack last,
                       uint32_t salt, struct ttt__options *options);

/* The cost of refuting a defence that has not been tried. */
uint32_t ttt__guess_for_defence(const struct ttt__threat_map *map, int space);

#endif
