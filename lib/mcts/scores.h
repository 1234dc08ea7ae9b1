/* Turns a tree's means and proofs into scores. */
#ifndef TTT_LIB_MCTS_SCORES_H
#define TTT_LIB_MCTS_SCORES_H

#include "mcts/search.h"

/* The root's score, where `best` is its favourite child. */
int ttt__mcts_position_score(const struct ttt__mcts *search, const struct ttt__mcts_node *best);

/* Revises the score of every space, in the tree or not. */
void ttt__mcts_score_spaces(const struct ttt__mcts *search, struct ttt__scores scores);

#endif
