#include "search/chase.h"

static int chase_on(struct ttt__walk *walk, int since, int forced);

/* Plays a check and its answer, and chases on from there. */
static int try_check(struct ttt__walk *walk, int space, int since)
{
    const struct ttt__map *map = &walk->map;
    int attacker = map->position->turn;
    struct ttt__undo check, answer;
    ttt__walk_down(walk, space, &check);
    ttt__walk_down(walk, ttt__peak_of(map, attacker).space, &answer);

    struct ttt__peak danger = ttt__peak_of(map, ttt__opponent(attacker));
    int score = ttt__verdict(walk, ttt__peak_of(map, attacker), danger);
    if (score == 0)
        score = chase_on(walk, since, danger.threat >= TTT__WIN ? danger.space : -1);
    ttt__walk_up(walk, &answer);
    ttt__walk_up(walk, &check);
    return ttt__max(0, score);
}

/* `forced` is the space that the defender's last answer threatens to win on, or -1. */
static int chase_on(struct ttt__walk *walk, int since, int forced)
{
    const struct ttt__map *map = &walk->map;
    int attacker = map->position->turn;
    if (walk->ply + 2 >= TTT__MOST_PLIES)
        return 0;
    if (forced >= 0) {
        int threat = map->spots[attacker][forced].sum.threat;
        if (threat >= TTT__FORK)
            return ttt__win_in(walk, 3);
        return threat >= TTT__CHECK ? try_check(walk, forced, since) : 0;
    }

    /* A check follows only one that made or strengthened it. Without: 48%. Idle checks are not
     * tried. Without: 47%. */
    struct ttt__choices choices = ttt__no_choices(walk);
    ttt__budget_spend(walk->budget, 0, ttt__choose_checks(&choices, since));
    int score = 0;
    while (score == 0 && choices.count > 0 && !walk->budget->spent) {
        int space = ttt__next_choice(&choices);
        if (!ttt__is_idle_check(map, space))
            score = try_check(walk, space, map->checks[attacker].count);
    }
    return score;
}

int ttt__chase(struct ttt__walk *walk)
{
    return chase_on(walk, 0, -1);
}
