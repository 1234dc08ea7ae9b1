/*
 * A node of the Monte Carlo tree, and the arithmetic that ranks it among its siblings.
 *
 * UCT and PUCT both take the child with the greatest `mean + exploration * uncertainty`. The first
 * grows with the parent's visits N, and the second shrinks with the child's visits n:
 *
 *             exploration       uncertainty
 *     UCT     c sqrt(ln N)      1 / sqrt(n)
 *     PUCT    c sqrt(N)         prior / (1 + n)
 *
 * All of it is in fixed point, so that every platform ranks alike and libm is not needed.
 */
#ifndef TTT_LIB_MCTS_NODE_H
#define TTT_LIB_MCTS_NODE_H

#include "engine/engine.h"

enum {
    TTT__VALUE_BITS = 28,
    TTT__UNCERTAINTY_BITS = 24, /* of a prior too */
    TTT__EXPLORATION_BITS = 12,
    TTT__CONSTANT_BITS = 16,
    TTT__VALUE_OF_WIN = 1 << TTT__VALUE_BITS
};

/* A move. Its mean and its proof are for the side that makes it. */
struct ttt__mcts_node {
    int32_t mean;
    int32_t uncertainty;
    union {
        int32_t prior;          /* PUCT */
        int32_t children_tried; /* UCT, which tries each once before it compares them */
    };
    int32_t visits;
    int32_t first_child; /* children lie side by side, in random order */
    int32_t child_count; /* 0 until it is expanded */
    signed int space : TTT__SPACE_BITS + 1;
    signed int proof : 2; /* 1: the move wins; -1: it loses; 0: it draws, or is not proved */
    unsigned int is_proved : 1;
    unsigned int lacks_replies : 1; /* its children leave out moves that may be better */
};

_Static_assert(sizeof(struct ttt__mcts_node) == 28, "a tree holds as many on every platform");

/* In place, since a node that is returned gets built on the stack, and is slow to read back. */
static inline void ttt__node_init(struct ttt__mcts_node *node, int space)
{
    memset(node, 0, sizeof *node);
    node->space = space & TTT__SPACE_MASK;
}

/*
 * The bits of a float, read as an integer, are its logarithm to base 2 with 23 bits of fraction,
 * drawn straight between powers of two. The roots that follow are within 7% and never out of
 * order, which is all that exploration asks.
 */
enum { TTT__LOG_ONE = 1 << 23, TTT__FLOAT_ONE = 127 * TTT__LOG_ONE };

static inline int32_t ttt__log2(int32_t number)
{
    float real = (float)number;
    int32_t bits;
    memcpy(&bits, &real, sizeof bits);
    return bits - TTT__FLOAT_ONE;
}

static inline int32_t ttt__exp2(int32_t logarithm)
{
    int32_t bits = logarithm + TTT__FLOAT_ONE;
    float real;
    memcpy(&real, &bits, sizeof real);
    return (int32_t)real;
}

/* `c` has TTT__CONSTANT_BITS of fraction. */
static inline int64_t ttt__node_exploration(const struct ttt__mcts_node *parent, int32_t c,
                                            bool has_priors)
{
    int32_t logarithm = ttt__log2(ttt__max(parent->visits, 1));
    /* ln N is 0.693 log2 N, and 1 more bit of fraction makes the root's 12: 1.386 is 355/256. */
    int64_t root = has_priors ? ttt__exp2(logarithm / 2 + TTT__EXPLORATION_BITS * TTT__LOG_ONE)
                              : ttt__exp2(ttt__log2((logarithm >> 8) * 355 + 1) >> 1);
    return root * c >> TTT__CONSTANT_BITS;
}

static inline int64_t ttt__node_upper_bound(const struct ttt__mcts_node *node, int64_t exploration)
{
    enum { EXTRA_BITS = TTT__EXPLORATION_BITS + TTT__UNCERTAINTY_BITS - TTT__VALUE_BITS };
    return node->mean + ((exploration * node->uncertainty) >> EXTRA_BITS);
}

static inline void ttt__node_record(struct ttt__mcts_node *node, int32_t value, bool has_priors)
{
    node->visits++;
    if (node->proof != 0)
        return;
    node->mean += (value - node->mean) / node->visits;
    node->uncertainty =
        has_priors
            ? (int32_t)((uint32_t)node->prior / (1 + (uint32_t)node->visits))
            : ttt__exp2(TTT__UNCERTAINTY_BITS * TTT__LOG_ONE - (ttt__log2(node->visits) >> 1));
}

/* A win or a loss goes beyond every estimate. A draw goes on competing, with its exact value. */
static inline void ttt__node_prove(struct ttt__mcts_node *node, int proof)
{
    node->is_proved = true;
    node->proof = proof > 0 ? 1 : proof < 0 ? -1 : 0;
    node->mean = proof * INT32_MAX;
    node->uncertainty = 0;
}

#endif
