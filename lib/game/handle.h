/* What is behind a ttt_game: a shape, a position on it, and the moves that led there. */
#ifndef TTT_LIB_GAME_HANDLE_H
#define TTT_LIB_GAME_HANDLE_H

#include "base/budget.h"
#include "rules/rules.h"

struct ttt_game {
    struct ttt__shape shape;
    struct ttt__position *position;
    /* moves[n] put the board's mark number n. Those below set_count came with a board that was
     * set, and have no entry. */
    int32_t *moves;
    int set_count;
    void *allocation; /* NULL in the caller's memory */
};

static inline int ttt__empty_count(const ttt_game *game)
{
    return game->shape.lines.space_count - game->position->mark_count;
}

/* Says whether a position of one is a position of the other. */
static inline bool ttt__games_match(const ttt_game *a, const ttt_game *b)
{
    return ttt__shapes_match(&a->shape, &b->shape);
}

/*
 * Gives a view of a game, for one thread to search, whose rules charge their long checks to a
 * budget. The budget notices them at its next ttt__budget_spend(). A caller's hook must not get it.
 */
static inline ttt_game ttt__metered_game(const ttt_game *game, struct ttt__budget *budget)
{
    ttt_game view = *game;
    view.shape.steps = &budget->steps;
    return view;
}

/*
 * Gives a game like `game`, which borrows its shape's table and so must not outlive it. Its
 * position and moves lie in the arena, and hold nothing until ttt_game_copy() fills them. It is
 * never metered.
 */
ttt_game ttt__game_carve(const ttt_game *game, struct ttt__arena *arena);

/* As ttt_game_clone(), with everything in the arena. It gives NULL if that only measures. */
ttt_game *ttt__game_clone_into(const ttt_game *model, struct ttt__arena *arena);

/* As ttt__set_marks(), and clears the history. */
enum ttt__reach ttt__game_set_position(ttt_game *game, const uint8_t *marks, int turn);

/* The side that made the history's first move, or that is to make it. */
static inline int ttt__starting_turn(const ttt_game *game)
{
    int move_count = game->position->mark_count - game->set_count;
    return move_count % 2 == 0 ? game->position->turn : ttt__opponent(game->position->turn);
}

#endif
