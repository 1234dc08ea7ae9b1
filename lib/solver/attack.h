/*
 * Proves wins where threats force the play. The attacker tries only its most promising moves, but
 * every defence is refuted, so a success is a proof and a failure says nothing.
 */
#ifndef TTT_LIB_ATTACK_H
#define TTT_LIB_ATTACK_H

#include "solver/proof_table.h"
#include "solver/relevance.h"

/* What an attack keeps from one call to the next, besides its entries in the proof table. */
struct ttt__attack_memory {
    struct ttt__arena work; /* without a block if there is to be no attack */
    struct ttt__zone_ring zones;
};

/* Says whether the rules allow an attack, and the board has lines enough for one to pay. */
bool ttt__suits_attack(const struct ttt__shape *shape);

/* Takes a third of what is left of the arena; or nothing, if that is too little. */
struct ttt__attack_memory ttt__attack_memory_from(struct ttt__arena *arena,
                                                  const struct ttt__shape *shape);

/* How far the proof of the attacker's win has come. */
struct ttt__standing {
    uint64_t zone; /* once it is proved */
    uint32_t cost; /* an estimate of the work left: 0 if proved, TTT__INFINITE if given up */
    int32_t space; /* that wins, if it is proved and the attacker is to move */
};

struct ttt__prover;

/*
 * Works for about `most_nodes` on the prover's position: an unfinished one, with either to move.
 * The prover has memory for an attack.
 */
struct ttt__standing ttt__attack(struct ttt__prover *prover, int attacker, int64_t most_nodes);

#endif
