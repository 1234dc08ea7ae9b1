/* Reads a side's wins, forks and fours off the threat map, and asks the rules which are real. */
#ifndef TTT_LIB_MAP_THREATS_H
#define TTT_LIB_MAP_THREATS_H

#include "threats/forks.h"
#include "threats/threat_map.h"

/* A side's greatest threat, or 0 if it has not even a four. */
struct ttt__top_threat {
    int threat;
    int space;
    bool is_unstoppable; /* it can win at once, and no one move blocks every such win */
};

/*
 * A cell's threat, or 0 if the rules would not let that side carry it out now. Two fours that one
 * block would stop give less than TTT__FORK.
 */
int ttt__threat_on(const struct ttt__threat_map *map, int mark, int space);

struct ttt__top_threat ttt__top_threat_of(const struct ttt__threat_map *map, int mark);

void ttt__winning_lines_on_map(const struct ttt__threat_map *map, int mark,
                               struct ttt__winning_lines *wins);

/* The slow half of ttt__answers_to(). */
struct ttt__blocks ttt__blocks_on_map(const struct ttt__threat_map *map, int mark);

/*
 * The moves worth trying against the opponent's top threat, which is a win: its blocks, or one
 * winning space if it is unstoppable.
 */
static inline struct ttt__blocks ttt__answers_to(const struct ttt__threat_map *map,
                                                 struct ttt__top_threat danger)
{
    int other = ttt__opponent(map->position->turn);
    if (ttt__holds(map->shape, other, TTT__ONLY_GAPS_BLOCK) || danger.is_unstoppable)
        return (struct ttt__blocks){1, {danger.space}};
    return ttt__blocks_on_map(map, other);
}

/* Says whether a mark that is no foul would be none with more of the opponent's marks either. */
bool ttt__stays_fair(const struct ttt__threat_map *map, int mark, int space);

/* Says whether a space forks, and will whatever the opponent marks apart from its blocks. */
bool ttt__is_sure_fork(const struct ttt__threat_map *map, int mark, int space);

/*
 * Gives the defences of the side to move against the opponent's forks. A proof may count only on
 * the sure ones, while a search does better to fear them all.
 */
void ttt__defences_on_map(const struct ttt__threat_map *map, bool only_sure_forks,
                          struct ttt__defences *defences);

#endif
