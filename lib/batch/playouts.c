/* Counts how random games end. */
#include "game/playout.h"
#include <ttt/batch.h>

enum { OUTCOME_COUNT = TTT_DRAW + 1 };

int ttt_playouts(const ttt_game *game, int count, uint64_t seed, int *tally, int capacity)
{
    if (game == NULL || count < 0 || !ttt__is_buffer(tally, capacity))
        return TTT_ERR_ARGUMENT;
    if (game->position->outcome != TTT_IN_PROGRESS)
        return TTT_ERR_GAME_OVER;
    if (capacity == 0)
        return OUTCOME_COUNT;

    struct ttt__arena arena = {0};
    ttt__position_carve(&game->shape, &arena);
    ttt__deck_carve(game, &arena);
    void *memory = ttt__arena_allocate(&arena);
    if (memory == NULL)
        return TTT_ERR_MEMORY;
    struct ttt__position *position = ttt__position_carve(&game->shape, &arena);
    struct ttt__deck deck = ttt__deck_carve(game, &arena);

    int totals[OUTCOME_COUNT] = {0};
    ttt__tally_playouts(game, position, deck, count, ttt__random_from(seed), totals);
    ttt__release(memory);
    memcpy(tally, totals, (size_t)ttt__min(capacity, OUTCOME_COUNT) * sizeof *tally);
    return OUTCOME_COUNT;
}
