/*
 * The steps of Monte Carlo tree search, for a player and for the trees of a batch alike.
 *
 * A simulation selects a move at the root, descends from there to a leaf, expands it and backs a
 * value up. The caller gets that value as it likes, so it may leave a simulation waiting.
 */
#ifndef TTT_LIB_MCTS_TREE_H
#define TTT_LIB_MCTS_TREE_H

#include "mcts/node.h"

/* The nodes of any number of trees on one shape, and how they grow. */
struct ttt__forest {
    const struct ttt__shape *shape;
    struct ttt__mcts_node *nodes;
    int node_count, node_capacity;
    int most_children; /* that any node can have */
    bool has_priors;
    int32_t exploration; /* the constant, in fixed point */
    struct ttt__random *random;
    struct ttt__budget *budget;     /* or NULL */
    struct ttt__position *position; /* scratch: where the last descent ended */
    int *spaces;                    /* scratch: one for each space */
    const int *candidates;          /* the only spaces that a quiet move may take, or NULL */
    int candidate_count;
};

/* One simulation's nodes: a root, and `depth` more. */
struct ttt__descent {
    int32_t *nodes;
    int depth;
};

static inline struct ttt__mcts_node *ttt__leaf_of(const struct ttt__forest *forest,
                                                  struct ttt__descent descent)
{
    return &forest->nodes[descent.nodes[descent.depth]];
}

static inline struct ttt__mcts_node *ttt__children_of(const struct ttt__forest *forest,
                                                      const struct ttt__mcts_node *parent)
{
    return &forest->nodes[parent->first_child];
}

/*
 * How many of the first children stand for them all. Those that UCT has not tried are alike, and on
 * a huge board a pass over them would run far past a deadline.
 */
static inline int ttt__distinct_children(const struct ttt__forest *forest,
                                         const struct ttt__mcts_node *parent)
{
    return forest->has_priors ? parent->child_count
                              : ttt__min(parent->child_count, parent->children_tried + 1);
}

/* 1, 0 or -1. */
static inline int ttt__result_for(int mark, int outcome)
{
    return (outcome == mark) - (outcome == ttt__opponent(mark));
}

/* Takes a value of TTT_OPTION_EXPLORATION, once `has_priors` is set. */
void ttt__forest_explore(struct ttt__forest *forest, int thousandths);

/* Starts a tree, for which there is room, and leaves a copy of its position in the forest's. */
void ttt__tree_plant(struct ttt__forest *forest, struct ttt__descent *descent,
                     const struct ttt__position *position);

/* Gives the index of the child to visit next. The second skips proved ones, and may give -1. */
int ttt__tree_select(const struct ttt__forest *forest, struct ttt__mcts_node *parent);
int ttt__tree_select_unproved(const struct ttt__forest *forest, struct ttt__mcts_node *parent);

/* Plays from the root by its child `first` to a leaf, and proves one that ends the game. */
void ttt__tree_descend(const struct ttt__forest *forest, struct ttt__descent *descent,
                       const struct ttt__position *root, int first);

/* Credits the leaf's value, for its side to move, to the moves on the way. Proofs override it. */
void ttt__tree_back_up(const struct ttt__forest *forest, struct ttt__descent descent,
                       int32_t value);

/* The most visited child, where `heeds_proofs` puts a proof before any count. */
const struct ttt__mcts_node *ttt__tree_favourite(const struct ttt__forest *forest,
                                                 const struct ttt__mcts_node *parent,
                                                 bool heeds_proofs);

/* Proves a leaf, and the moves above it that follow from that. */
void ttt__tree_prove(const struct ttt__forest *forest, struct ttt__descent descent, int proof);

/* Which moves a position with a win in one gets. */
enum ttt__breadth { TTT__ONE_WIN, TTT__EVERY_WIN, TTT__EVERY_MOVE };

/*
 * Gives the leaf the moves of the forest's position, if they fit, and proves it if the game is
 * decided within two plies. A block is the only move worth having, and one that loses at once is
 * left out while there is another.
 */
void ttt__tree_expand(struct ttt__forest *forest, struct ttt__descent descent,
                      enum ttt__breadth breadth);

/* Says whether a model's numbers are in range. NaN never is. */
bool ttt__are_judgements(const float *priors, size_t prior_count, const float *values,
                         int value_count);

/* Gives a new leaf's children a model's priors, by space, and returns its value in fixed point. */
int32_t ttt__tree_judge(const struct ttt__forest *forest, const struct ttt__mcts_node *leaf,
                        const float *priors, float value);

/* What a tree teaches: a share for each of its root's moves, by space, and the root's value. */
void ttt__tree_policy(const struct ttt__forest *forest, const struct ttt__mcts_node *root,
                      float *policy, int capacity);
float ttt__tree_value(const struct ttt__forest *forest, const struct ttt__mcts_node *root);

#endif
