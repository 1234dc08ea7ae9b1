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
    struct ttt__ring zones; /* to which entries of the proofs refer */
};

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
    struct ttt__team *team; /* the helpers that this thread may call on, or NULL */
};

#endif
