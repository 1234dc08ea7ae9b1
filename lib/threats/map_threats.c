#include "threats/map_threats.h"

/* Inlined, its list would be on the stack in every game. */
static TTT__NOINLINE bool is_real_fork(const struct ttt__threat_map *map, int mark, int space)
{
    struct ttt__winning_lines wins;
    return ttt__forks(&(struct ttt__supposed_mark){map->shape, map->position, space, mark}, &wins);
}

int ttt__threat_on(const struct ttt__threat_map *map, int mark, int space)
{
    int threat = map->cells[mark][space].threat;
    if (threat < TTT__FOUR || !ttt__is_safe(map->shape, map->position, space, mark))
        return 0;
    bool is_in_doubt = !ttt__holds(map->shape, mark, TTT__ONLY_GAPS_BLOCK) && threat >= TTT__FORK &&
                       threat < TTT__WIN;
    return is_in_doubt && !is_real_fork(map, mark, space) ? TTT__FORK - 1 : threat;
}

void ttt__winning_lines_on_map(const struct ttt__threat_map *map, int mark,
                               struct ttt__winning_lines *wins)
{
    const struct ttt__supposed_mark none = {map->shape, map->position, -1, mark};
    const struct ttt__list *fours = &map->fours[mark];
    wins->count = 0;
    for (int i = 0; i < fours->count; i++)
        if (map->cells[mark][fours->spaces[i]].threat >= TTT__WIN)
            ttt__add_wins_after(&none, fours->spaces[i], wins);
}

TTT__NOINLINE struct ttt__blocks ttt__blocks_on_map(const struct ttt__threat_map *map, int mark)
{
    struct ttt__winning_lines wins;
    ttt__winning_lines_on_map(map, mark, &wins);
    return ttt__blocks_of(&wins);
}

struct ttt__top_threat ttt__top_threat_of(const struct ttt__threat_map *map, int mark)
{
    struct ttt__top_threat top = {0, -1, false};
    const struct ttt__list *fours = &map->fours[mark];
    if (!ttt__holds(map->shape, mark, TTT__LINE_WINS))
        return top;
    bool is_free =
        ttt__holds(map->shape, mark, TTT__EMPTY_IS_LEGAL | TTT__NO_FOULS | TTT__ONLY_GAPS_BLOCK);
    for (int i = 0; i < fours->count; i++) {
        int space = fours->spaces[i], threat = map->cells[mark][space].threat;
        if (TTT__UNLIKELY(!is_free) && (threat > top.threat || threat >= TTT__WIN))
            threat = ttt__threat_on(map, mark, space);
        if (TTT__UNLIKELY(threat >= TTT__WIN) && top.threat >= TTT__WIN && space != top.space)
            top.is_unstoppable = true;
        top.space = threat > top.threat ? space : top.space;
        top.threat = ttt__max(threat, top.threat);
    }
    if (TTT__UNLIKELY(top.is_unstoppable) && !ttt__holds(map->shape, mark, TTT__ONLY_GAPS_BLOCK))
        top.is_unstoppable = ttt__blocks_on_map(map, mark).count == 0;
    return top;
}

/*
 * An opposing mark makes no overline, four or three. But it can make a three real, by lifting the
 * foul on the space that extends it, and so turn a fair move with two threes into a foul.
 */
bool ttt__stays_fair(const struct ttt__threat_map *map, int mark, int space)
{
    return ttt__holds(map->shape, mark, TTT__NO_FOULS) ||
           map->cells[mark][space].threat % TTT__FOUR < 2 * TTT__THREE;
}

bool ttt__is_sure_fork(const struct ttt__threat_map *map, int mark, int space)
{
    return map->cells[mark][space].threat >= TTT__FORK && ttt__stays_fair(map, mark, space) &&
           ttt__threat_on(map, mark, space) >= TTT__FORK;
}

void ttt__defences_on_map(const struct ttt__threat_map *map, bool only_sure_forks,
                          struct ttt__defences *defences)
{
    int other = ttt__opponent(map->position->turn);
    const struct ttt__list *fours = &map->fours[other];
    struct ttt__space_set seen; /* the map's list repeats spaces */
    seen.count = 0;
    ttt__defences_init(defences);
    for (int i = 0; i < fours->count && !ttt__is_past_blocking(defences); i++) {
        int space = fours->spaces[i];
        if (map->cells[other][space].threat < TTT__FORK || ttt__set_holds(&seen, space))
            continue;
        ttt__set_add(&seen, space);
        if (only_sure_forks ? ttt__is_sure_fork(map, other, space)
                            : ttt__threat_on(map, other, space) > 0)
            ttt__include_fork(
                defences, &(struct ttt__supposed_mark){map->shape, map->position, space, other});
    }
}
