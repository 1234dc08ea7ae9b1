/* Answers a question about a position by depth-first proof-number search. */
#ifndef TTT_LIB_PROOF_SEARCH_H
#define TTT_LIB_PROOF_SEARCH_H

#include "solver/attack.h"
#include "solver/stack_search.h"

struct ttt__prover {
    struct ttt__scanner scanner;
    struct ttt__proof_table table;
    struct ttt__attack_memory attack;
    struct ttt__stack_search stacks; /* answers in this search's place, where it can */
    struct ttt__key key;             /* of the moves played since the game's position */
    struct ttt__question question;
    uint32_t salt; /* breaks ties between moves */
    int most_depth;
    bool is_depth_first; /* it stays below a move until that is settled */
    bool ran_out_of_depth;
    struct ttt__frame *frames;   /* the path from the root, in the place of a call stack */
    struct ttt__child *children; /* of each frame in turn */
};

/* Depends on the shape alone. */
struct ttt__needs ttt__prover_needs(const ttt_game *game);

/* Starts at the game's position, and takes the whole arena. Without `random`, ties are fixed. */
void ttt__prover_init(struct ttt__prover *prover, struct ttt__context context);

/* Moves the prover to another position. What it has learnt stays good. */
void ttt__prover_play(struct ttt__prover *prover, int space);
void ttt__prover_take_back(struct ttt__prover *prover, int space);

/*
 * Says whether the side to move succeeds, unless the budget or about `most_nodes` run out first.
 * If it does, `*space` gets a move by which, or -1 if any will do. The position is unfinished.
 */
enum ttt__verdict ttt__prove(struct ttt__prover *prover, struct ttt__question question,
                             int64_t most_nodes, int *space);

#endif
