#include "player/best.h"

#include "game/threats.h"
#include "search/search.h"
#include "solver/value.h"

enum { SMALL_BOARD_EMPTY_SPACES = 49, SMALL_BOARD_PERCENT = 60, BIG_BOARD_PERCENT = 2 };

struct ttt__needs ttt__best_needs(const ttt_game *game)
{
    struct ttt__needs proof = ttt__prover_needs(game), search = ttt__search_needs(game);
    return (struct ttt__needs){
        proof.working_bytes > search.working_bytes ? proof.working_bytes : search.working_bytes,
        proof.table_bytes > search.table_bytes ? proof.table_bytes : search.table_bytes};
}

int ttt__best_choose(struct ttt__task task)
{
    const ttt_game *game = task.game;
    int urgent = ttt__urgent_space(&game->shape, game->position, task.random);
    if (urgent >= 0)
        return urgent;

    bool is_small = ttt__empty_count(game) <= SMALL_BOARD_EMPTY_SPACES;
    struct ttt__bounds wider = ttt__budget_narrow(
        task.budget, is_small ? SMALL_BOARD_PERCENT : BIG_BOARD_PERCENT, 100000000);
    struct ttt__prover prover;
    ttt__prover_init(&prover, task);
    struct ttt__finding finding = ttt__find_value(&prover, INT64_MAX);
    int value = ttt__value_of(finding);
    if (value == TTT_VALUE_WIN || value == TTT_VALUE_LOSS)
        ttt__find_distance(&prover, &finding);
    /* If the first player cannot win, the second cannot with a mark against it. */
    if (game->position->mark_count == 0 && value == TTT_VALUE_DRAW)
        finding.space = ttt__random_below(task.random, game->shape.lines.space_count);
    ttt__budget_widen(task.budget, wider);
    return value != TTT_VALUE_UNKNOWN ? finding.space : ttt__search_choose(task);
}
