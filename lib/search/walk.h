/*
 * A walk through the game tree: what the searches share, and their steps down and back up.
 *
 * In this folder, "Without: 43%" is the score of the search without a heuristic against the search
 * with it, on 15x15 with k = 5 at 3 ms a move. docs/strength.md gives the method.
 */
#ifndef TTT_LIB_WALK_H
#define TTT_LIB_WALK_H

#include "search/choices.h"
#include "search/notes.h"

/* Scores are for the side to move. */
enum {
    TTT__WON = 30000, /* less the plies from the root to the winning move */
    TTT__DECIDED = TTT__WON - 1000
};

struct ttt__walk {
    struct ttt__map map;
    struct ttt__notes notes;
    struct ttt__budget *budget;
    uint32_t *keys; /* room for the choices of each ply */
    uint32_t salt;
    int ply;
};

static inline bool ttt__is_decided(int score)
{
    return score >= TTT__DECIDED || score <= -TTT__DECIDED;
}

static inline int ttt__win_in(const struct ttt__walk *walk, int plies)
{
    return TTT__WON - walk->ply - plies;
}

/* The score if the two sides' greatest threats decide the game, or else 0. */
static inline int ttt__verdict(const struct ttt__walk *walk, struct ttt__peak own,
                               struct ttt__peak danger)
{
    if (own.threat >= TTT__WIN)
        return ttt__win_in(walk, 1);
    if (danger.has_twin)
        return -ttt__win_in(walk, 2);
    return own.threat >= TTT__FORK && danger.threat < TTT__WIN ? ttt__win_in(walk, 3) : 0;
}

static inline struct ttt__choices ttt__no_choices(const struct ttt__walk *walk)
{
    size_t used = (size_t)walk->ply * (size_t)walk->map.most_candidates;
    return (struct ttt__choices){&walk->map, walk->salt, walk->keys + used, 0};
}

/* Plays a move, and pays for a node: the map's update, and the scans of its lists. */
static inline void ttt__walk_down(struct ttt__walk *walk, int space, struct ttt__undo *undo)
{
    struct ttt__map *map = &walk->map;
    ttt__map_play(map, space, undo);
    walk->ply++;
    int listed = map->checks[TTT_X].count + map->checks[TTT_O].count + map->candidates.count / 4;
    ttt__budget_spend(walk->budget, 1, 220 + 14 * map->shape->lines.k + listed);
}

static inline void ttt__walk_up(struct ttt__walk *walk, const struct ttt__undo *undo)
{
    walk->ply--;
    ttt__map_take_back(&walk->map, undo);
}

#endif
