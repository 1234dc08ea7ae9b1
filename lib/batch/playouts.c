/* Counts how random games end. */
#include "game/packed_playout.h"
#include "game/playout.h"
#include <ttt/batch.h>

enum { OUTCOME_COUNT = TTT_DRAW + 1 };

static void tally_playouts(const ttt_game *game, struct ttt__position *scratch,
                           struct ttt__deck deck, int count, struct ttt__random random, int *tally)
{
    if (deck.packed_lines != NULL) {
        struct ttt__packed start = ttt__pack(&game->shape.lines, game->position, deck.packed_lines);
        for (int i = 0; i < count; i++)
            tally[ttt__packed_play_out(start, &random)]++;
        return;
    }
    struct ttt__limits no_limits = {0};
    struct ttt__budget budget;
    ttt__budget_start(&budget, &no_limits, INT64_MAX);
    for (int i = 0; i < count; i++) {
        ttt__position_copy(&game->shape, scratch, game->position);
        tally[ttt__play_out(&game->shape, scratch, deck, &random, &budget)]++;
    }
}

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
    tally_playouts(game, position, deck, count, ttt__random_from(seed), totals);
    ttt__release(memory);
    memcpy(tally, totals, (size_t)ttt__min(capacity, OUTCOME_COUNT) * sizeof *tally);
    return OUTCOME_COUNT;
}
