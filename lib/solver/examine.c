/* Examines one position: settles it without search if it can, or else gives the moves to try. */
#include "solver/shortcuts.h"

enum { MOST_MARKS_FOR_SYMMETRY = 6 };

/* Lists a side's open lines, and gives its wins in one if it has a move left to make them. */
static struct ttt__wins scan_side(struct ttt__scanner *scanner, int mark, int moves)
{
    if (ttt__scan_open_lines(scanner, mark, moves)->least_need > 1)
        return (struct ttt__wins){.space = -1};
    return ttt__wins_in_one(scanner->shape, scanner->position, mark, NULL);
}

/* Keeps one of each set of spaces that are alike, and says whether there were any. */
static bool drop_mirror_images(const struct ttt__scanner *scanner, int32_t *priority)
{
    const struct ttt__lines *lines = &scanner->shape->lines;
    if (scanner->position->mark_count > MOST_MARKS_FOR_SYMMETRY)
        return false;
    struct ttt__symmetry_set symmetries = ttt__position_symmetries(scanner);
    for (int space = 0; symmetries.end > 0 && space < lines->space_count; space++)
        if (ttt__lowest_alike(lines, &symmetries, space) < space)
            priority[space] = TTT__UNWANTED;
    return symmetries.end > 0;
}

/* Says whether the attacker, who is to move, can be blocked whatever it tries. */
static bool can_be_blocked(struct ttt__scanner *scanner, int plies, bool is_known,
                           uint64_t *defence_mask)
{
    const struct ttt__shape *shape = scanner->shape;
    const struct ttt__open_lines *attack = &scanner->open[scanner->position->turn];
    int defender = ttt__opponent(scanner->position->turn);
    if (!ttt__holds(shape, defender, TTT__EMPTY_IS_LEGAL))
        return ttt__holds(shape, defender, TTT__CLAIMEVEN_NEEDS) &&
               ttt__claimeven_blocks(scanner, attack);
    uint64_t pairs = 0;
    bool is_weak = ttt__holds(shape, defender, TTT__BLOCKING_NEEDS) &&
                   attack->potential < TTT__POTENTIAL_ONE / 2;
    /* Only a pairing gives a mask, which is worth the work where each space has its own bit. */
    if (is_weak && shape->lines.space_count > TTT__DEFENCE_MASK_BITS)
        return true;
    if (is_known || !ttt__pairing_lasts(scanner, plies, &pairs))
        return is_weak;
    /* More marks could bring a line that was left out into play. */
    if (attack->most_need == shape->lines.k &&
        ttt__holds(shape, TTT__BOTH_SIDES, TTT__DOMINANCE_NEEDS))
        *defence_mask = pairs;
    return true;
}

/* Says whether no line that would make the attacker win can be completed, and no foul either. */
static bool is_out_of_lines(const struct ttt__scanner *scanner, int attacker)
{
    return scanner->open[ttt__line_winner(scanner->shape, attacker)].potential == 0 &&
           ttt__holds(scanner->shape, ttt__opponent(attacker), TTT__NO_FOULS);
}

/* Offers every move that could matter. The side to move fails if there is none. */
static enum ttt__verdict offer_moves(struct ttt__scanner *scanner, int attacker, int plies,
                                     struct ttt__move_page *moves, uint64_t *defence_mask)
{
    int mover = scanner->position->turn;
    const struct ttt__open_lines *ours = &scanner->open[mover];
    const struct ttt__open_lines *theirs = &scanner->open[ttt__opponent(mover)];
    struct ttt__defences defences;
    ttt__find_defences(scanner, &defences);
    bool faces_fork = defences.forks.count > 0 && ours->most_need >= 2;
    int spare = -1;
    bool must_hurry =
        !faces_fork && mover == attacker && ttt__slow_moves_fail(scanner, plies, &spare);
    struct ttt__priorities priorities = ttt__weigh_spaces(scanner, attacker);
    if (scanner->budget->spent)
        return TTT__FAILS;
    bool is_symmetric = drop_mirror_images(scanner, priorities.by_space);
    bool has_dominance = ttt__holds(scanner->shape, TTT__BOTH_SIDES, TTT__DOMINANCE_NEEDS);
    if (faces_fork) {
        ttt__offer_fork_answers(scanner, &defences, priorities, moves);
    } else if (must_hurry) {
        ttt__offer_fast_moves(scanner, priorities.by_space, spare, moves);
    } else {
        /* A dead space, one on no open line, is no better than any other. */
        bool skips_dead = has_dominance && ours->is_whole && theirs->is_whole &&
                          ttt__holds(scanner->shape, TTT__BOTH_SIDES, TTT__DEAD_SPACES_NEED);
        ttt__offer_spaces(scanner, priorities.by_space, skips_dead ? 1 : 0, moves);
        if (has_dominance && !is_symmetric && ours->most_need == scanner->shape->lines.k)
            *defence_mask = 0;
    }
    return moves->count > 0 ? TTT__UNSETTLED : TTT__FAILS;
}

static enum ttt__verdict offer_blocks(const struct ttt__scanner *scanner, struct ttt__blocks blocks,
                                      struct ttt__move_page *moves)
{
    const struct ttt__position *position = scanner->position;
    for (int i = 0; i < blocks.count; i++)
        if (ttt__is_safe(scanner->shape, position, blocks.spaces[i], position->turn))
            ttt__offer_move(moves, blocks.spaces[i], blocks.count - 1 - i);
    return moves->count > 0 ? TTT__UNSETTLED : TTT__FAILS;
}

static enum ttt__verdict succeed_by(struct ttt__move_page *moves, int space)
{
    ttt__offer_move(moves, space, 0);
    return TTT__SUCCEEDS;
}

enum ttt__verdict ttt__examine(struct ttt__scanner *scanner, struct ttt__question question,
                               bool is_known, struct ttt__move_page *moves, uint64_t *defence_mask)
{
    const struct ttt__position *position = scanner->position;
    int mover = position->turn, plies = question.horizon - position->mark_count;
    bool attacks = mover == question.attacker;
    enum ttt__verdict if_defended = attacks ? TTT__FAILS : TTT__SUCCEEDS;
    *defence_mask = TTT__EVERYWHERE;

    struct ttt__wins wins = scan_side(scanner, mover, (plies + 1) / 2);
    if (wins.space >= 0)
        return succeed_by(moves, wins.space);
    int fork = ttt__find_fork(scanner, mover);
    if (attacks && fork < 0 && can_be_blocked(scanner, plies, is_known, defence_mask))
        return TTT__FAILS;

    struct ttt__wins losses = scan_side(scanner, ttt__opponent(mover), plies / 2);
    if (plies <= 0 || is_out_of_lines(scanner, question.attacker))
        return if_defended;
    if (losses.space >= 0)
        return offer_blocks(scanner, losses.blocks, moves);
    if (fork >= 0)
        return succeed_by(moves, fork);
    return offer_moves(scanner, question.attacker, plies, moves, defence_mask);
}
