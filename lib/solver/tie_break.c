/* Chooses among moves that are equally good against perfect play. */
#include "solver/value.h"

enum { NODES_FOR_A_REPLY = 16 };

/* Counts the replies to a move after which its side is quickly shown to get what it `hopes`. */
static int count_traps(struct ttt__prover *prover, int space, struct ttt__question hopes,
                       struct ttt__random *random)
{
    const struct ttt__scanner *scanner = &prover->scanner;
    const struct ttt__position *position = scanner->position;
    int traps = 0;
    ttt__prover_play(prover, space);
    /* Anyone sees a win in one, so a threat sets no trap: its reply is the one that was proved. */
    bool is_obvious = position->outcome != TTT_IN_PROGRESS ||
                      ttt__urgent_space(scanner->shape, position, random) >= 0;
    for (int reply = 0; !is_obvious && reply < scanner->shape->lines.space_count; reply++) {
        if (!ttt__is_legal(scanner->shape, position, reply))
            continue;
        ttt__prover_play(prover, reply);
        traps += position->outcome == TTT_IN_PROGRESS &&
                 ttt__prove(prover, hopes, NODES_FOR_A_REPLY, NULL) == TTT__SUCCEEDS;
        ttt__prover_take_back(prover, reply);
    }
    ttt__prover_take_back(prover, space);
    return traps;
}

int ttt__break_tie(struct ttt__prover *prover, struct ttt__finding finding,
                   struct ttt__random *random)
{
    const struct ttt__position *position = prover->scanner.position;
    int value = ttt__value_of(finding), mover = position->turn, other = ttt__opponent(mover);
    if (value != TTT_VALUE_DRAW && finding.plies == 0)
        return ttt__move_of(prover, finding);

    struct ttt__question keeps = ttt__ever(prover, other);
    if (value == TTT_VALUE_WIN)
        keeps = (struct ttt__question){mover, position->mark_count + finding.plies};
    else if (value == TTT_VALUE_LOSS)
        keeps.horizon =
            position->mark_count + finding.plies - ttt__plies_between_wins(prover, other);
    struct ttt__question hopes = ttt__ever(prover, value == TTT_VALUE_DRAW ? mover : other);

    struct ttt__move_page moves;
    ttt__rank_all(&prover->scanner, prover->salt, &moves);
    /* A won game needs no trap, and on a roomy board the replies are too many to try. */
    bool counts_traps = value != TTT_VALUE_WIN && moves.later == 0;
    int most_traps = -1;
    for (int i = 0; i < moves.count && (counts_traps || most_traps < 0); i++) {
        int space = ttt__move_at(&moves, i);
        if (!ttt__move_succeeds(prover, keeps, space))
            continue;
        int traps = counts_traps ? count_traps(prover, space, hopes, random) : 0;
        if (traps > most_traps) {
            most_traps = traps;
            finding.space = space;
        }
    }
    return ttt__move_of(prover, finding);
}
