#include "solver/move_order.h"

enum {
    GRADES = 8,
    TIE_BREAK_BITS = 12,
    STEPS_IN_A_CHUNK = 3 * 4096 /* between two looks at the budget */
};

/* What a line adds to its spaces: `top` if none is fuller, and `sixteenths` of that for each mark
 * that it has fewer. */
struct weighting {
    int top, sixteenths;
};

static void add_priorities(struct ttt__scanner *scanner, const struct ttt__open_lines *open,
                           int least_need, struct weighting weighting, int32_t *priority)
{
    int k = scanner->shape->lines.k, weights[GRADES] = {weighting.top};
    for (int grade = 1; grade < GRADES; grade++)
        weights[grade] = weights[grade - 1] * weighting.sixteenths / 16 + 1;
    for (int i = 0; i < open->count;) {
        int end = ttt__min(open->count, i + STEPS_IN_A_CHUNK / k);
        if (!ttt__budget_spend(scanner->budget, 0, (int64_t)k * (end - i)))
            return;
        for (; i < end; i++) {
            int grade = ttt__min(open->lines[i].need - least_need, GRADES - 1);
            ttt__add_to_line(priority, open->lines[i], k, weights[grade]);
        }
    }
}

struct ttt__priorities ttt__weigh_spaces(struct ttt__scanner *scanner, int attacker)
{
    /* By whether the attacker is to move, and then by whether the line is the attacker's. */
    static const struct weighting weightings[2][2] = {{{11 << 10, 9}, {16 << 10, 10}},
                                                      {{5 << 10, 7}, {16 << 10, 7}}};
    int least_need = ttt__min(scanner->open[TTT_X].least_need, scanner->open[TTT_O].least_need);
    int space_count = scanner->shape->lines.space_count;
    int32_t *scratch = scanner->scratch;
    int32_t *priority = ttt__take_scratch(&scratch, scanner->shape->lines.space_count);
    if (ttt__budget_spend(scanner->budget, 0, space_count / 2))
        memset(priority, 0, (size_t)space_count * sizeof *priority);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        add_priorities(scanner, &scanner->open[mark], least_need,
                       weightings[scanner->position->turn == attacker][mark == attacker], priority);
    /* Where a line loses, the best spaces are those that do least. */
    if (!ttt__holds(scanner->shape, TTT__BOTH_SIDES, TTT__LINE_WINS) && !scanner->budget->spent)
        for (int space = 0; space < space_count; space++)
            priority[space] = INT32_MAX - priority[space];
    return (struct ttt__priorities){priority, scratch};
}

void ttt__offer_move(struct ttt__move_page *moves, int space, int priority)
{
    uint32_t tie_break = ((uint32_t)space + 1) * moves->salt >> (32 - TIE_BREAK_BITS);
    uint64_t rank = ttt__move_key((uint64_t)priority << TIE_BREAK_BITS | tie_break, space, 0);
    if (rank >= moves->below)
        return;
    if (moves->count == TTT__PAGE_MOVES) {
        moves->later++;
        if (rank < moves->ranks[TTT__PAGE_MOVES - 1])
            return;
        moves->count--;
    }
    int at = moves->count++;
    for (; at > 0 && moves->ranks[at - 1] < rank; at--)
        moves->ranks[at] = moves->ranks[at - 1];
    moves->ranks[at] = rank;
}

void ttt__offer_once(const struct ttt__scanner *scanner, int32_t *priority, int space,
                     struct ttt__move_page *moves)
{
    if (priority[space] == TTT__UNWANTED)
        return;
    if (ttt__is_safe(scanner->shape, scanner->position, space, scanner->position->turn))
        ttt__offer_move(moves, space, priority[space]);
    priority[space] = TTT__UNWANTED;
}

void ttt__offer_spaces(struct ttt__scanner *scanner, const int32_t *priority, int least_priority,
                       struct ttt__move_page *moves)
{
    const struct ttt__position *position = scanner->position;
    int steps = 3 + ttt__steps_to_be_safe(scanner->shape, position->turn);
    /* A check for a foul can take far longer than foreseen, so then each space is a chunk. */
    int chunk =
        ttt__holds(scanner->shape, position->turn, TTT__NO_FOULS) ? STEPS_IN_A_CHUNK / steps : 1;
    bool any_is_safe =
        ttt__holds(scanner->shape, position->turn, TTT__EMPTY_IS_LEGAL | TTT__NO_MOVE_LOSES);
    /* Downwards, since of two moves that tie in all else the higher space ranks first. */
    for (int space = scanner->shape->lines.space_count; space > 0;) {
        int end = ttt__max(0, space - chunk);
        if (!ttt__budget_spend(scanner->budget, 0, steps * (int64_t)(space - end)))
            return;
        while (space > end)
            if (position->marks[--space] == TTT_EMPTY && priority[space] >= least_priority &&
                (any_is_safe || ttt__is_safe(scanner->shape, position, space, position->turn)))
                ttt__offer_move(moves, space, priority[space]);
    }
    ttt__budget_spend(scanner->budget, 0, moves->count * (int64_t)moves->count / 2);
}

void ttt__rank_all(struct ttt__scanner *scanner, uint32_t salt, struct ttt__move_page *moves)
{
    ttt__move_page_init(moves, UINT64_MAX, salt);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        ttt__scan_open_lines(scanner, mark, scanner->shape->lines.k);
    ttt__offer_spaces(scanner, ttt__weigh_spaces(scanner, scanner->position->turn).by_space, 0,
                      moves);
}
