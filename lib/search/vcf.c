/* Victory by continuous fours (VCF): a run of fours, each with one answer, that ends in a fork. */
#include "search/state.h"

static int continue_vcf(struct ttt__search *search, int since, int forced);

/* Plays a four and its answer, and goes on from there. */
static int try_four(struct ttt__search *search, int space, int since)
{
    const struct ttt__threat_map *map = &search->map;
    int attacker = map->position->turn;
    struct ttt__undo four, answer;
    ttt__search_play(search, space, &four);
    ttt__search_play(search, ttt__top_threat_of(map, attacker).space, &answer);

    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(attacker));
    /* The answer may be a foul. */
    bool is_over = map->position->outcome != TTT_IN_PROGRESS;
    int score = is_over ? ttt__score_of_end(search)
                        : ttt__score_by_threats(search, ttt__top_threat_of(map, attacker), danger);
    if (score == 0 && !is_over)
        score = continue_vcf(search, since, danger.threat >= TTT__WIN ? danger.space : -1);
    ttt__search_undo(search, &answer);
    ttt__search_undo(search, &four);
    return ttt__max(0, score);
}

/* `forced` is the space that the defender's last answer threatens to win on, or -1. */
static int continue_vcf(struct ttt__search *search, int since, int forced)
{
    const struct ttt__threat_map *map = &search->map;
    int attacker = map->position->turn;
    if (search->ply + 2 >= TTT__MOST_PLIES)
        return 0;
    if (forced >= 0) {
        int threat = ttt__threat_on(map, attacker, forced);
        if (threat >= TTT__FORK)
            return ttt__win_in(search, 3);
        return threat >= TTT__FOUR ? try_four(search, forced, since) : 0;
    }

    /* A four follows only one that made or strengthened it, and idle ones are not tried. */
    struct ttt__move_picker picker = ttt__empty_picker(search);
    ttt__budget_spend(search->budget, 0, ttt__add_fours(&picker, since));
    int score = 0;
    while (score == 0 && picker.count > 0 && !search->budget->spent) {
        int space = ttt__pick_move(&picker);
        if (!ttt__is_idle_four(map, space) && ttt__threat_on(map, attacker, space) > 0)
            score = try_four(search, space, map->fours[attacker].count);
    }
    return score;
}

int ttt__find_vcf(struct ttt__search *search)
{
    return continue_vcf(search, 0, -1);
}
