/* What is behind a ttt_game: a shape, a position on it, and the moves that led there. */
#ifndef TTT_LIB_GAME_HANDLE_H
#define TTT_LIB_GAME_HANDLE_H

#include "board/position.h"

struct ttt_game {
    struct ttt__shape shape;
    struct ttt__position *position;
    /* moves[n] put the board's mark number n. Those below set_count came with a board that was
     * set, and have no entry. */
    int32_t *moves;
    int set_count;
    int rules;
    void *allocation; /* NULL in the caller's memory */
};

static inline int ttt__first_turn(const ttt_game *game)
{
    return game->rules & TTT_RULE_O_STARTS ? TTT_O : TTT_X;
}

static inline int ttt__empty_count(const ttt_game *game)
{
    return game->shape.lines.space_count - game->position->mark_count;
}

/* Says whether a position of one is a position of the other. */
static inline bool ttt__games_match(const ttt_game *a, const ttt_game *b)
{
    const struct ttt__lines *ours = &a->shape.lines, *theirs = &b->shape.lines;
    return ours->rows == theirs->rows && ours->cols == theirs->cols && ours->k == theirs->k &&
           a->rules == b->rules;
}

/*
 * Gives a game like `game`, which borrows its shape's table and so must not outlive it. Its
 * position and moves lie in the arena, and hold nothing until ttt_game_copy() fills them.
 */
ttt_game ttt__game_carve(const ttt_game *game, struct ttt__arena *arena);

/* Why no game reaches a board. */
enum ttt__reach {
    TTT__REACHABLE,
    TTT__WRONG_COUNTS,  /* they do not fit the side that starts */
    TTT__BOTH_WON,      /* each side holds a line */
    TTT__PLAYED_ON,     /* the side to move holds a line, so the other moved after the end */
    TTT__SEPARATE_LINES /* the winner's lines share no space, so no one move completed them */
};

/* ttt_set_board() for marks known to be valid, with the reason for a refusal. */
enum ttt__reach ttt__game_set_board(ttt_game *game, const uint8_t *marks);

#endif
