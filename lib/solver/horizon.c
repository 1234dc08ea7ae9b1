/*
 * Arguments for a question with a near horizon, where the attacker has m moves left.
 *
 * Only its lines that need at most m marks matter, and a pairing of those stops it. If there is
 * none, but the lines that need fewer have one, its move must lie on a line that matters. Any other
 * move is too slow: it leaves m - 1 moves, and only the paired lines to use them on.
 *
 * A defender with fouls can follow a pairing only on spaces that will surely be fair. It also needs
 * a fair move to spare whenever it has nothing to answer.
 */
#include "solver/shortcuts.h"

/* A board with many spaces to spare has some among its first. */
enum { MOST_UNFIT_SPACES = 64 };

/* If there are enough, `last` gets one of them; or -1, if the defender has no time for a move. */
static bool has_moves_to_spare(const struct ttt__scanner *scanner, int defender, int plies,
                               int *last)
{
    const struct ttt__position *position = scanner->position;
    int space_count = scanner->shape->lines.space_count, moves = plies / 2;
    /* The attacker may take every other one. */
    int wanted = 2 * moves;
    int most_unfit = ttt__min(space_count - position->mark_count - wanted, MOST_UNFIT_SPACES);
    for (int space = 0; wanted > 0 && most_unfit >= 0 && !scanner->budget->spent; space++) {
        if (position->marks[space] != TTT_EMPTY)
            continue;
        bool is_fair = ttt__is_fair_space(scanner, space, defender, moves - 1);
        wanted -= is_fair;
        most_unfit -= !is_fair;
        *last = space;
    }
    return wanted <= 0;
}

/* `spare` gets a move that the defender can spare, or -1 if any will do. */
static bool can_follow_a_pairing(const struct ttt__scanner *scanner, int plies, int *spare)
{
    int attacker = scanner->position->turn, defender = ttt__opponent(attacker);
    *spare = -1;
    return scanner->open[attacker].is_whole &&
           (ttt__holds(scanner->shape, defender, TTT__BLOCKING_NEEDS) ||
            (ttt__holds(scanner->shape, defender, TTT__FAIR_SPACES_NEED) &&
             has_moves_to_spare(scanner, defender, plies, spare)));
}

/* The attacker's last move needs no answer. */
static int answers_within(int plies)
{
    return (plies - 1) / 2;
}

bool ttt__pairing_lasts(struct ttt__scanner *scanner, int plies, uint64_t *defence_mask)
{
    int spare;
    return can_follow_a_pairing(scanner, plies, &spare) &&
           ttt__find_pairing(scanner, scanner->position->turn, answers_within(plies), defence_mask);
}

bool ttt__slow_moves_fail(struct ttt__scanner *scanner, int plies, int *spare)
{
    int attacker = scanner->position->turn, moves = (plies + 1) / 2;
    /* Nearly every space lies on a line that needs k marks. */
    if (moves >= scanner->shape->lines.k || !can_follow_a_pairing(scanner, plies, spare))
        return false;
    ttt__scan_open_lines(scanner, attacker, moves - 1);
    /* The reply to a slow move is put on the board, or it would count towards every foul. That
     * takes two fifths off the nodes of renju within 7 plies. */
    uint8_t *marks = scanner->position->marks;
    if (*spare >= 0)
        marks[*spare] = (uint8_t)ttt__opponent(attacker);
    uint64_t pairs;
    bool is_paired = ttt__find_pairing(scanner, attacker, answers_within(plies - 2), &pairs);
    if (*spare >= 0)
        marks[*spare] = TTT_EMPTY;
    ttt__scan_open_lines(scanner, attacker, moves);
    return is_paired;
}

void ttt__offer_fast_moves(struct ttt__scanner *scanner, int32_t *priority, int spare,
                           struct ttt__move_page *moves)
{
    const struct ttt__open_lines *open = &scanner->open[scanner->position->turn];
    int k = scanner->shape->lines.k;
    for (int i = 0; i < open->count && ttt__budget_spend(scanner->budget, 0, 2 * (int64_t)k); i++) {
        struct ttt__open_line line = open->lines[i];
        for (int place = 0; place < k; place++)
            ttt__offer_once(scanner, priority, line.start + place * line.stride, moves);
    }
    if (spare >= 0)
        ttt__offer_once(scanner, priority, spare, moves);
}
