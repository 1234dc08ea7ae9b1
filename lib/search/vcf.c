/* Victory by continuous fours (VCF): a run of fours that ends in a fork, however they are blocked.
 */
#include "search/state.h"

static int continue_vcf(struct ttt__search *search, int since, struct ttt__top_threat danger);

/* Plays one answer to a four, and goes on from there. */
static int try_answer(struct ttt__search *search, int space, int since)
{
    const struct ttt__threat_map *map = &search->map;
    int defender = map->position->turn;
    struct ttt__undo answer;
    ttt__search_play(search, space, &answer);

    struct ttt__top_threat danger = ttt__top_threat_of(map, defender);
    /* The answer may be a foul. */
    bool is_over = map->position->outcome != TTT_IN_PROGRESS;
    int score = is_over ? ttt__score_of_end(search)
                        : ttt__score_by_threats(
                              search, ttt__top_threat_of(map, ttt__opponent(defender)), danger);
    if (score == 0 && !is_over)
        score = continue_vcf(search, since, danger);
    ttt__search_undo(search, &answer);
    return ttt__max(0, score);
}

static int try_four(struct ttt__search *search, int space, int since)
{
    const struct ttt__threat_map *map = &search->map;
    int attacker = map->position->turn;
    struct ttt__undo four;
    ttt__search_play(search, space, &four);
    struct ttt__blocks answers = ttt__answers_to(map, ttt__top_threat_of(map, attacker));
    int score = TTT__WON;
    for (int i = 0; i < answers.count && score > 0; i++)
        score = ttt__min(score, try_answer(search, answers.spaces[i], since));
    ttt__search_undo(search, &four);
    return score;
}

/* The defender's last answer threatens to win, so the run goes on only if a block is a four. */
static int block_with_four(struct ttt__search *search, int since, struct ttt__top_threat danger)
{
    const struct ttt__threat_map *map = &search->map;
    struct ttt__blocks blocks = ttt__answers_to(map, danger);
    int score = 0;
    for (int i = 0; i < blocks.count && score == 0; i++) {
        int threat = ttt__threat_on(map, map->position->turn, blocks.spaces[i]);
        if (threat >= TTT__FORK)
            return ttt__win_in(search, 3);
        score = threat >= TTT__FOUR ? try_four(search, blocks.spaces[i], since) : 0;
    }
    return score;
}

/* `danger` is the defender's top threat. */
static int continue_vcf(struct ttt__search *search, int since, struct ttt__top_threat danger)
{
    const struct ttt__threat_map *map = &search->map;
    int attacker = map->position->turn;
    if (search->ply + 2 >= TTT__MOST_PLIES)
        return 0;
    if (danger.threat >= TTT__WIN)
        return block_with_four(search, since, danger);

    /* A four follows only one that made or strengthened it, and idle ones are not tried. */
    struct ttt__move_picker picker = ttt__empty_picker(search);
    ttt__budget_spend(search->budget, 0, ttt__add_fours(&picker, since));
    ttt__rank_by_formula(&search->map, &picker);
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
    return continue_vcf(search, 0, (struct ttt__top_threat){.space = -1});
}
