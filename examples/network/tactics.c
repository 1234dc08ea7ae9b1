#include "tactics.h"

int forced_space(const struct ttt__search *search)
{
    const struct ttt__threat_map *map = &search->map;
    if (map->position->outcome != TTT_IN_PROGRESS)
        return -1;
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn));
    if (danger.threat < TTT__WIN || ttt__top_threat_of(map, map->position->turn).threat >= TTT__WIN)
        return -1;
    struct ttt__blocks answers = ttt__answers_to(map, danger);
    return answers.count == 1 ? answers.spaces[0] : -1;
}

static bool wins_by_fours(struct ttt__search *search)
{
    static const struct ttt__limits limits = {.nodes = 100};
    ttt__budget_start(search->budget, &limits, INT64_MAX);
    return ttt__find_vcf(search) > 0;
}

/* Lists what the search would try where nobody wins at once. */
static void list_quiet_moves(struct ttt__search *search, struct ttt__top_threat danger,
                             struct verdict *verdict)
{
    struct ttt__move_picker picker = ttt__empty_picker(search);
    ttt__add_moves(&picker, danger);
    for (int i = 0; i < picker.count; i++)
        verdict->moves[verdict->move_count++] = (int)picker.keys[i];
    bool threats_force = ttt__holds(search->map.shape, TTT__BOTH_SIDES, TTT__THREATS_NEED);
    if (picker.count == 0)
        verdict->result = threats_force && danger.threat < TTT__FORK ? DRAW : LOSS;
}

void judge(struct ttt__search *search, struct verdict *verdict)
{
    const struct ttt__threat_map *map = &search->map;
    verdict->needs_fours = false;
    verdict->move_count = 0;
    if (map->position->outcome != TTT_IN_PROGRESS) {
        int score = ttt__score_of_end(search);
        verdict->result = (score > 0) - (score < 0);
        return;
    }
    struct ttt__top_threat own = ttt__top_threat_of(map, map->position->turn);
    struct ttt__top_threat danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn));
    int score = ttt__score_by_threats(search, own, danger);
    verdict->result = score > 0 ? WIN : score < 0 ? LOSS : UNDECIDED;
    if (score > 0) {
        verdict->moves[verdict->move_count++] = own.space;
    } else if (danger.threat >= TTT__WIN) {
        struct ttt__blocks answers = ttt__answers_to(map, danger);
        for (int i = 0; i < answers.count; i++)
            verdict->moves[verdict->move_count++] = answers.spaces[i];
    } else if (own.threat >= TTT__FOUR && wins_by_fours(search)) {
        list_quiet_moves(search, danger, verdict);
        verdict->result = WIN;
        verdict->needs_fours = true;
    } else {
        list_quiet_moves(search, danger, verdict);
    }
}
