/*
 * The arguments that spare the solver a search, each with the facts of the rules that it needs. The
 * file of each says why it is sound.
 */
#ifndef TTT_LIB_SHORTCUTS_H
#define TTT_LIB_SHORTCUTS_H

#include "solver/defence_mask.h"
#include "solver/move_order.h"
#include "threats/forks.h"

enum {
    /* Of the side that forks: both threats can be carried out, and win. */
    TTT__FORKS_NEED = TTT__EMPTY_IS_LEGAL | TTT__NO_MOVE_LOSES,
    /* Pairing and potential, of the defender: it can answer anywhere, and no answer loses. */
    TTT__BLOCKING_NEEDS = TTT__EMPTY_IS_LEGAL | TTT__NO_MOVE_LOSES,
    /* Forks and pairings of a side with fouls, which keep to spaces that will surely be fair. */
    TTT__FAIR_SPACES_NEED = TTT__EMPTY_IS_LEGAL | TTT__LINE_WINS,
    /* Claimeven, of the defender, where not every empty space is legal: no answer loses. */
    TTT__CLAIMEVEN_NEEDS = TTT__NO_MOVE_LOSES,
    /* The stack search, of both sides, where not every empty space is legal: any k in a row win. */
    TTT__STACK_SEARCH_NEEDS = TTT__NO_MOVE_LOSES | TTT__EVERY_LINE_COUNTS,
    /* Defence masks and strategy stealing, of both sides. */
    TTT__DOMINANCE_NEEDS = TTT__BLOCKING_NEEDS | TTT__MARK_NEVER_HURTS,
    /* Dead spaces, of both sides, besides those: a mark on no open line changes none. */
    TTT__DEAD_SPACES_NEED = TTT__ONLY_GAPS_BLOCK
};

/* examine.c */

/*
 * All that the solver ever asks: can `attacker` force a win by the time the board holds `horizon`
 * marks? The other side is the defender, and succeeds by a win, a draw or holding out that long.
 */
struct ttt__question {
    int attacker;
    int horizon;
};

/* Whether the side to move gets what it wants. */
enum ttt__verdict { TTT__UNSETTLED, TTT__SUCCEEDS, TTT__FAILS };

/*
 * With TTT__SUCCEEDS, `moves` gets a move that does so, or none if any will do. With TTT__UNSETTLED
 * it gets at least one, and if some move succeeds then one that is ranked does. `defence_mask` gets
 * what a defence here depends on, besides the masks of its answers to those moves.
 *
 * `is_known` skips the search for a pairing, which failed when the position was seen before. If the
 * budget ends, the results mean nothing.
 */
enum ttt__verdict ttt__examine(struct ttt__scanner *scanner, struct ttt__question question,
                               bool is_known, struct ttt__move_page *moves, uint64_t *defence_mask);

/* open_line_forks.c */

/* Gives a space on which a side forks, or -1. */
int ttt__find_fork(struct ttt__scanner *scanner, int mark);

/* Gives the defences of the side to move against the opponent's forks. */
void ttt__find_defences(struct ttt__scanner *scanner, struct ttt__defences *defences);

/* Offers those blocks, and the moves that make a threat first. */
void ttt__offer_fork_answers(struct ttt__scanner *scanner, const struct ttt__defences *defences,
                             struct ttt__priorities priorities, struct ttt__move_page *moves);

/* pairing.c */

/*
 * Says whether it found a pairing of the attacker's listed lines, and gives its spaces as a mask.
 * It may miss one. Those spaces will be fair for the defender's next `answers` moves.
 */
bool ttt__find_pairing(struct ttt__scanner *scanner, int attacker, int answers,
                       uint64_t *defence_mask);

/* horizon.c, for an attacker that is to move, and has no win in one. */

/* Says whether a pairing of the attacker's listed lines lets the defender last for `plies`. */
bool ttt__pairing_lasts(struct ttt__scanner *scanner, int plies, uint64_t *defence_mask);

/*
 * Says whether only a move on one of its listed lines could win within `plies`; or one on `spare`,
 * which gets the defender's reply to the others, or -1.
 */
bool ttt__slow_moves_fail(struct ttt__scanner *scanner, int plies, int *spare);

/* Offers those moves. */
void ttt__offer_fast_moves(struct ttt__scanner *scanner, int32_t *priority, int spare,
                           struct ttt__move_page *moves);

/* claimeven.c */

/* Says whether it stops all the open lines of the side to move. */
bool ttt__claimeven_blocks(struct ttt__scanner *scanner, const struct ttt__open_lines *open);

/* potential.c */

/*
 * Says whether the bound keeps the side to move from losing. So that it needs no budget, it looks
 * only at boards with a few thousand lines, as every N x N board with N in a row is.
 */
bool ttt__is_safe_by_potential(const ttt_game *game);

/* Gives `space`, unless the bound holds and only another move is sure to keep it. */
int ttt__keep_safe_by_potential(const ttt_game *game, int space);

/* symmetry.c, which needs no fact: the rules say which symmetries hold. */

struct ttt__symmetry_set {
    uint64_t bits[3];
    int end; /* one more than the highest number in the set; 0 if it is empty */
};

/* The symmetries that move spaces and keep the position; none on a huge board. */
struct ttt__symmetry_set ttt__position_symmetries(const struct ttt__scanner *scanner);

/* The lowest space that a set of symmetries makes alike to `space`. */
int ttt__lowest_alike(const struct ttt__lines *lines, const struct ttt__symmetry_set *symmetries,
                      int space);

#endif
