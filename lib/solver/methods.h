/*
 * The three methods of proof. Each answers as ttt__prove() does, and keeps nothing but its entries
 * in the tables. So any of them can be stopped and asked again, or run on several threads at once.
 */
#ifndef TTT_LIB_METHODS_H
#define TTT_LIB_METHODS_H

#include "solver/prover.h"

struct ttt__proof_method {
    /* What it takes of the prover's room, or 0 if the shape or the rules do not suit it. */
    size_t (*bytes)(const struct ttt__shape *shape);
    enum ttt__verdict (*prove)(struct ttt__prover *prover, struct ttt__question question,
                               int64_t most_nodes, int *space);
};

/* proof_search.c: depth-first proof-number search, which suits every game. */
struct ttt__proof_method ttt__proof_number_search(void);

/* stack_search.c: alpha-beta over bit masks, where marks are stacked. */
struct ttt__proof_method ttt__stack_search(void);

/*
 * attack.c: proves wins where threats force the play. It takes only questions without a horizon.
 * The attacker tries its best-looking moves alone, so it never proves that the defender succeeds.
 */
struct ttt__proof_method ttt__attack(void);

/* The longest path that the proof-number search follows, in positions. */
static inline int ttt__most_proof_depth(const struct ttt__shape *shape)
{
    /* Where the last move may be a foul, the search goes on to the full board. */
    bool has_fouls = !ttt__holds(shape, TTT__BOTH_SIDES, TTT__NO_FOULS);
    return ttt__min(shape->lines.space_count + has_fouls, 256);
}

/* What an entry of the proofs is about. The stack search has keys of its own, and needs none. */
enum ttt__proof_context {
    TTT__FULL_SEARCH,
    TTT__SEARCH_CUT_SHORT,
    TTT__ATTACK,
    TTT__PROOF_CONTEXTS
};

static inline struct ttt__key ttt__key_with_question(struct ttt__key key,
                                                     struct ttt__question question,
                                                     enum ttt__proof_context context)
{
    int64_t number = 2 * (int64_t)question.horizon + (question.attacker == TTT_O);
    return ttt__key_with_context(key, TTT__PROOF_CONTEXTS * number + context);
}

/* A proof number that says that the proof cannot be had. */
#define TTT__INFINITE UINT32_MAX

/* How often a thread asks whether another has settled a position on its path. */
enum { TTT__NODES_BETWEEN_LOOKS_UP_THE_PATH = 32 };

#endif
