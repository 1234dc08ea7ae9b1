/*
 * How the solver asks the search which attacks win, without including it. The search prunes, so its
 * word only steers a proof, and is never part of one.
 */
#ifndef TTT_LIB_ADVISER_H
#define TTT_LIB_ADVISER_H

#include "engine/context.h"

/* What the search believes of a position, for the side to move. */
struct ttt__advice {
    int winning_space; /* or -1 */
    bool is_lost;
};

struct ttt__adviser {
    /* Searches on until the budget ends or the game is decided. It needs no random or report. */
    void (*think)(struct ttt__context context);
    /* Gives what any search so far has left in the tables. */
    struct ttt__advice (*recall)(struct ttt__tables *tables, struct ttt__key key);
};

#endif
