/* What the searches for one move and for every move's score share at the root. */
#ifndef TTT_LIB_ROOT_H
#define TTT_LIB_ROOT_H

#include "search/search.h"
#include "search/state.h"

/* A block need not be among the listed spaces. */
enum { TTT__MOST_ROOT_MOVES = TTT__FIRST_LISTED + TTT__MOST_FORK_SPACES };

struct ttt__root {
    int spaces[TTT__MOST_ROOT_MOVES];
    int16_t surprises[TTT__MOST_ROOT_MOVES]; /* by place in the list, whichever move is there */
    int count;
};

/* Sets a search up on the game's position. It is unusable if the budget ends first: false. */
bool ttt__search_init(struct ttt__search *search, struct ttt__context context);

/* Lists the safe moves that answer `danger`, the best-looking first. */
void ttt__list_root_moves(struct ttt__search *search, struct ttt__top_threat danger,
                          struct ttt__root *root);

/* Gives the root's count for a space that is not listed. */
int ttt__index_in_root(const struct ttt__root *root, int space);

/* Lists a space last, unless it is there already. In a full list it takes the last one's place. */
void ttt__add_root_move(struct ttt__root *root, int space);

/* The depth at which deepening stops. */
int ttt__most_depth(const struct ttt__search *search);

/* The score of a move by the position that it leaves, without a search and free of charge. */
int ttt__static_score(struct ttt__search *search, int space);

/* Reports a root move, and the line that the table holds after it. */
void ttt__report_line(struct ttt__search *search, int space, int score, int depth,
                      struct ttt__report *report);

/* Deepens the search of the root's moves, and leaves the best one first. Gives its score. */
int ttt__deepen(struct ttt__search *search, struct ttt__root *root, int most_depth,
                struct ttt__report *report);

#endif
