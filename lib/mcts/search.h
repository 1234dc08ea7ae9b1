/* One tree that a player grows within its budget, by rollouts or by an evaluator. */
#ifndef TTT_LIB_MCTS_SEARCH_H
#define TTT_LIB_MCTS_SEARCH_H

#include "game/playout.h"
#include "mcts/mcts.h"
#include "mcts/tree.h"

struct ttt__mcts {
    struct ttt__context context;
    struct ttt__mcts_options options;
    struct ttt__forest forest; /* its one root is node 0 */
    struct ttt__descent descent;
    ttt_game game; /* at the leaf, for the evaluator */
    struct ttt__deck deck;
    union {
        float *priors;    /* with an evaluator */
        int *near_spaces; /* with rollouts */
    };
    int32_t first_value;     /* the evaluator's, of the root */
    int64_t visits_at_pause; /* the root's, at which growth stops for now; 0 for never */
    bool keeps_report;
};

/* Plants and expands the root. Each gives TTT_OK or TTT_ERR_HOOK. */
int ttt__mcts_begin(struct ttt__mcts *search, struct ttt__context context,
                    struct ttt__mcts_options options, enum ttt__breadth breadth);
/* Runs one simulation through the root's child `first`, unless the budget ends inside it. */
int ttt__mcts_simulate(struct ttt__mcts *search, int first);

/*
 * Narrows the deck, and the forest's quiet moves, to the spaces near the marks, if those are a
 * small part of the board.
 */
void ttt__mcts_keep_to_neighbourhood(struct ttt__mcts *search);

/* The root's score, where `best` is its favourite child. */
int ttt__mcts_position_score(const struct ttt__mcts *search, const struct ttt__mcts_node *best);

/* Revises the score of every space, in the tree or not. */
void ttt__mcts_score_spaces(const struct ttt__mcts *search, struct ttt__scores scores);

#endif
