/* What an engine is given for one call: what its thread owns, and what it shares. */
#ifndef TTT_LIB_CONTEXT_H
#define TTT_LIB_CONTEXT_H

#include "engine/report.h"
#include "engine/ring.h"
#include "engine/table.h"
#include "game/handle.h"

/* All that the engines learn. Threads share it, and with TTT_OPTION_REMEMBER it outlives a call. */
struct ttt__tables {
    struct ttt__hash_table search;
    struct ttt__hash_table proofs;
    struct ttt__ring zones;     /* to which entries of the proofs refer */
    bool are_private;           /* to one call on one thread */
    unsigned unfinished_proofs; /* how many have run out of budget */
};

/*
 * Gives the table that an engine should use. In very little memory, what the engine has left of its
 * arena can be more than its share of the tables. It then does better with `own`, laid out there,
 * although the next engine will write over that.
 */
static inline struct ttt__hash_table *ttt__roomier_table(const struct ttt__tables *tables,
                                                         struct ttt__hash_table *shared,
                                                         struct ttt__hash_table *own,
                                                         struct ttt__arena rest)
{
    if (!tables->are_private || ttt__arena_left(&rest) / TTT__BUCKET_BYTES <= shared->capacity + 1)
        return shared;
    ttt__table_init(own, &rest, ttt__arena_left(&rest));
    return own;
}

/* One thread's view of a call. Of all that it points to, the thread may share only the tables. */
struct ttt__context {
    const ttt_game *game;    /* unfinished */
    struct ttt__arena arena; /* working memory, not cleared, which each engine lays out afresh */
    struct ttt__budget *budget;
    struct ttt__random *random; /* breaks ties */
    struct ttt__report *report; /* a player's; the solver has none */

    /* For the search and the solver. MCTS keeps its tree in the arena. */
    struct ttt__key key; /* of the game's position */
    struct ttt__tables *tables;
    struct ttt__team *team;             /* the helpers that this thread may call on, or NULL */
    const struct ttt__adviser *adviser; /* the solver's, or NULL */
};

#endif
