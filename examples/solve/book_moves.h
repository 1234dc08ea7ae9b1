/* Says which positions need a move in a book, and proves one for each. */
#ifndef SOLVE_BOOK_MOVES_H
#define SOLVE_BOOK_MOVES_H

#include "book_record.h"
#include "options.h"

struct book_provers {
    ttt_solver *quick; /* has few nodes and forgets, as a player with the built-in budget does */
    ttt_solver *deep;  /* has the flags' budget, and remembers */
    struct position_map quick_proofs; /* what `quick` made of each position that it has tried */
    int64_t nodes;                    /* of all calls that are over */
    ttt_progress_fn progress;
    void *user;
};

/* Once the hook has stopped a call, that call's answer means nothing. */
struct book_provers start_provers(const struct options *options, ttt_progress_fn progress,
                                  void *user);
void end_provers(struct book_provers *provers);

/* Says whether the built-in budget is too small for the position. The game is left as it was. */
bool needs_book_move(struct book_provers *provers, ttt_game *game);

/* Gives a move that keeps the position's value, or TTT_VALUE_UNKNOWN if the budget ends first. */
struct proved_move prove_book_move(struct book_provers *provers, const struct book *book,
                                   ttt_game *game);

#endif
