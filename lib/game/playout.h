/* Uniformly random play. */
#ifndef TTT_LIB_PLAYOUT_H
#define TTT_LIB_PLAYOUT_H

#include "base/budget.h"
#include "base/random.h"
#include "game/handle.h"

/*
 * What a move costs a budget: its runs of counters, and on a huge board its cache misses. A big
 * cube has no table, so each move computes its runs, and that is most of the cost. The price
 * depends on the lines and not on the path, so that a seed gives the same game on every platform.
 */
static inline int ttt__steps_per_move(const struct ttt__lines *lines)
{
    int longest_run = ttt__min(lines->k, ttt__max(lines->per_row, lines->per_column));
    int steps_to_add =
        ttt__is_big_cube(lines) ? lines->directions * (12 + longest_run) : longest_run;
    return 6 + steps_to_add / 2 + lines->space_count / 16384;
}

/* Drawing until a space is legal costs no more than a scan, even for the last one. */
static inline int ttt__random_space(const ttt_game *game, struct ttt__random *random)
{
    for (;;) {
        int space = ttt__random_below(random, game->shape.lines.space_count);
        if (ttt__is_legal(&game->shape, game->position, space))
            return space;
    }
}

/*
 * The spaces that are legal in a game. Playouts shuffle them as they go, and never restore them. A
 * caller may leave some out: a playout that runs out of spaces is a draw.
 */
struct ttt__deck {
    int *spaces;
    int count;
    int *legal;             /* scratch, unless the game is plain */
    uint64_t *packed_lines; /* instead of the spaces, on a board that can be packed */
};

/* Carves and fills a deck, or only measures one. */
struct ttt__deck ttt__deck_carve(const ttt_game *game, struct ttt__arena *arena);

/*
 * Plays on to the end from the deck's game, or from a position that follows it, and returns the
 * outcome, or TTT_IN_PROGRESS if the budget ends first. It leaves the position unusable.
 */
int ttt__play_out(const struct ttt__shape *shape, struct ttt__position *position,
                  struct ttt__deck deck, struct ttt__random *random, struct ttt__budget *budget);

#endif
