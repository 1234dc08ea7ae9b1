/* The attack's own results, of which ttt__attack() gives only the verdict. */
#ifndef TTT_LIB_ATTACK_H
#define TTT_LIB_ATTACK_H

#include "solver/methods.h"
#include "solver/relevance.h"

/* How far the proof of the attacker's win from a position has come. */
struct ttt__attack_result {
    uint64_t zone; /* once it is proved: the number of its relevance zone in the ring */
    uint32_t cost; /* its proof number, in about nodes: 0 if proved, TTT__INFINITE if given up */
    int32_t space; /* that wins, if it is proved and the attacker is to move */
};

/*
 * Works for about `most_nodes` on the prover's position: an unfinished one, with either to move.
 * The prover has room for an attack, and its tables for zones.
 */
struct ttt__attack_result ttt__attack_for(struct ttt__prover *prover, int attacker,
                                          int64_t most_nodes);

#endif
