#include "solver/attack_moves.h"

static void list_move(struct ttt__attack_moves *moves, int space)
{
    if (ttt__listed_move(*moves, space) == NULL)
        moves->list[moves->count++].space = space;
}

struct ttt__attack_moves ttt__list_blocks(struct ttt__blocks blocks, struct ttt__attack_move *room)
{
    for (int i = 0; i < blocks.count; i++)
        room[i] = (struct ttt__attack_move){
            .result.cost = TTT__FOUR_COST, .space = blocks.spaces[i], .weight = TTT__UNIT_WEIGHT};
    return (struct ttt__attack_moves){room, blocks.count};
}

void ttt__list_fork_answers(const struct ttt__threat_map *map, struct ttt__defences *defences,
                            struct ttt__attack_moves *moves)
{
    int mover = map->position->turn;
    ttt__defences_on_map(map, true, defences);
    for (int i = 0; i < defences->blocks.count; i++)
        list_move(moves, defences->blocks.spaces[i]);
    for (int i = 0; defences->forks.count > 0 && i < map->fours[mover].count; i++)
        if (map->cells[mover][map->fours[mover].spaces[i]].threat >= TTT__FOUR)
            list_move(moves, map->fours[mover].spaces[i]);
}

/* Inlined, its arrays would be on the stack once for each ply. */
TTT__NOINLINE void ttt__list_attacks(const struct ttt__threat_map *map,
                                     struct ttt__attack_moves *moves)
{
    struct ttt__defences defences;
    ttt__list_fork_answers(map, &defences, moves);
    if (defences.forks.count > 0)
        return;
    int count = 0;
    for (int i = 0; i < map->candidates.count; i++) {
        int space = map->candidates.spaces[i];
        moves->list[count].space = space;
        count += ttt__is_on_live_line(map, space);
    }
    moves->count = count;
}

void ttt__prefer_attack(const struct ttt__threat_map *map, struct ttt__attack_moves moves,
                        int space)
{
    enum { WEIGHT_OF_THE_OTHERS = 64 };
    struct ttt__attack_move *preferred = &moves.list[moves.count - 1];
    for (struct ttt__attack_move *move = moves.list; move < moves.list + moves.count; move++) {
        move->weight *= WEIGHT_OF_THE_OTHERS;
        preferred = move->space == space ? move : preferred;
    }
    *preferred = (struct ttt__attack_move){.result.cost = TTT__FOUR_COST,
                                           .space = space,
                                           .value = map->cells[map->position->turn][space].value,
                                           .weight = TTT__UNIT_WEIGHT};
}
