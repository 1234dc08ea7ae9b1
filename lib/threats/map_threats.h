/* Reads a side's wins, forks and fours off the threat map, and asks the rules which are real. */
#ifndef TTT_LIB_MAP_THREATS_H
#define TTT_LIB_MAP_THREATS_H

#include "threats/forks.h"
#include "threats/threat_map.h"

/* A side's greatest threat, or 0 if it has not even a four. */
struct ttt__top_threat {
    int threat;
    int space;
    bool wins_twice; /* a second space would win too */
};

/* A cell's threat, or 0 if the rules would not let that side carry it out now. */
int ttt__threat_on(const struct ttt__threat_map *map, int mark, int space);

struct ttt__top_threat ttt__top_threat_of(const struct ttt__threat_map *map, int mark);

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
