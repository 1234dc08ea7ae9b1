/*
 * The built-in book: proved moves for both sides of four in a row on 6x7.
 * A build with TTT_WITHOUT_NETWORK leaves it out.
 */
#ifndef TTT_LIB_BUILT_IN_H
#define TTT_LIB_BUILT_IN_H

#include "base/random.h"
#include "game/handle.h"
#include <ttt/solver.h>

/* Says whether a game is the one that the built-in book is for, whichever side starts. */
static inline bool ttt__is_four_in_a_row(int rows, int cols, int k, int rules)
{
    return rows == 6 && cols == 7 && k == 4 && (rules & ~TTT_RULE_O_STARTS) == TTT_RULE_GRAVITY;
}

#ifdef TTT_WITHOUT_NETWORK
enum { TTT__HAS_BUILT_IN_BOOK = 0 };
#else
enum { TTT__HAS_BUILT_IN_BOOK = 1 };
#endif

static inline bool ttt__built_in_book_is_for(const ttt_game *game)
{
    const struct ttt__lines *lines = &game->shape.lines;
    return TTT__HAS_BUILT_IN_BOOK &&
           ttt__is_four_in_a_row(lines->rows, lines->cols, lines->k, game->shape.rules.flags);
}

struct ttt__proved_move {
    int space; /* -1 if the book has no move */
    int value; /* of the move, and of the position */
};

/* The game is one that the book is for. In a symmetric position, `random` chooses a side. */
struct ttt__proved_move ttt__built_in_move(const ttt_game *game, struct ttt__random *random);

/* What the book says a legal move is worth to the side that makes it, or TTT_VALUE_UNKNOWN. */
int ttt__built_in_value_of_move(const ttt_game *game, int space);

/* Says whether the side to move has made the book's moves from the empty board to the book's end.
 */
bool ttt__has_kept_to_built_in_book(const ttt_game *game);

#endif
