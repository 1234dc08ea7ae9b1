/*
 * The search from which the network learns: Gumbel AlphaZero (Danihelka and others, 2022), which
 * improves a policy with very few visits. Threats settle what they can, so the network is asked
 * only about open positions, and a move that they refute costs no visit.
 */
#ifndef TTT_NETWORK_GUMBEL_H
#define TTT_NETWORK_GUMBEL_H

#include "tactics.h"

enum { MOST_VISITS = 1000 };

/* The room for a search. It is large. */
struct tree;

struct tree *tree_new(void);

struct advice {
    float value;                /* from -1 to 1, for the side to move */
    float chances[MOST_SPACES]; /* that each space is the best move */
    int best_space;
    int careless_space; /* drawn from a flattened policy */
};

/* Searches a position that has moves, with the network. */
void advise(struct tree *tree, struct ttt__search *search, const struct verdict *verdict,
            int visits, struct ttt__random *random, struct advice *advice);

#endif
