/* Answers the solver's one question, by whichever of its three methods suits the game. */
#ifndef TTT_LIB_PROVER_H
#define TTT_LIB_PROVER_H

#include "engine/adviser.h"
#include "engine/resources.h"
#include "solver/line_masks.h"
#include "solver/shortcuts.h"

/* One thread's, for one call. All that it learns goes into the tables. */
struct ttt__prover {
    struct ttt__scanner scanner; /* with the position that the questions are about */
    struct ttt__key key;         /* of that position */
    struct ttt__arena room;      /* a method lays its arrays out in a copy of this */
    struct ttt__tables *tables;
    struct ttt__hash_table *table;    /* their proofs, or the next */
    struct ttt__hash_table own_table; /* see ttt__roomier_table() */
    struct ttt__team *team;
    const struct ttt__adviser *adviser; /* or NULL */
    uint32_t salt;                      /* breaks ties between moves */
    int most_depth;                     /* of a path in the proof-number search */
    int nodes_to_share;                 /* a question gets helpers once it has taken this many */
    bool is_ready;                      /* false if the budget ended before the position was read */
    bool attacks_by_network; /* the last attack had it, and so can use the search's advice */
    bool is_stacked;         /* the stack search suits the shape */
    /* By attacker: what its win still seems to cost, if only an attack has any hope; or else 0. */
    uint32_t attack_costs[TTT_O + 1];
    struct ttt__stack_board stack_board; /* all zeros until that search's first question */
};

/* Depends on the shape alone. */
struct ttt__engine_needs ttt__prover_needs(const struct ttt__shape *shape);

/* Starts at the game's position, and takes the whole arena. Without `random`, ties are fixed. */
void ttt__prover_init(struct ttt__prover *prover, struct ttt__context context);

static inline void ttt__forget_attack_costs(struct ttt__prover *prover)
{
    prover->attack_costs[TTT_X] = prover->attack_costs[TTT_O] = 0;
}

/* Moves the prover to another position. */
static inline void ttt__prover_play(struct ttt__prover *prover, int space)
{
    ttt__forget_attack_costs(prover);
    prover->key = ttt__key_with_move(prover->key, space, prover->scanner.position->turn);
    ttt__play(prover->scanner.shape, prover->scanner.position, space);
}

static inline void ttt__prover_take_back(struct ttt__prover *prover, int space)
{
    ttt__forget_attack_costs(prover);
    ttt__position_take_back(prover->scanner.shape, prover->scanner.position, space);
    prover->key = ttt__key_with_move(prover->key, space, prover->scanner.position->turn);
}

/* Whether `attacker` can force a win, however long it takes. */
static inline struct ttt__question ttt__ever(const struct ttt__prover *prover, int attacker)
{
    return (struct ttt__question){attacker, prover->scanner.shape->lines.space_count};
}

/* With fewer nodes than this, an attack would not repay the reading of its map. */
enum { TTT__FEWEST_NODES_TO_ATTACK = 256 };

/*
 * Says whether the side to move succeeds, unless the budget or about `most_nodes` run out first.
 * If it does, and `space` is not NULL, that gets a move by which, or -1 if any will do. The
 * position is unfinished.
 *
 * An attack can settle only some questions, so it gets a share of `most_nodes`, and none of
 * INT64_MAX. The search that advises it may take as many nodes again.
 */
enum ttt__verdict ttt__prove(struct ttt__prover *prover, struct ttt__question question,
                             int64_t most_nodes, int *space);

#endif
