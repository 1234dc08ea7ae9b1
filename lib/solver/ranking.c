#include "solver/ranking.h"

enum { GRADES = 8, CHUNK = 4096 /* spaces between two looks at the budget */ };

/* What a line adds to its spaces: `top` if none is fuller, and `sixteenths` of that for each mark
 * that it has fewer. */
struct weighting {
    int top, sixteenths;
};

static void add_promise(struct ttt__survey *survey, const struct ttt__open_lines *open,
                        int least_need, struct weighting weighting)
{
    int k = survey->shape->lines.k, weights[GRADES] = {weighting.top};
    for (int grade = 1; grade < GRADES; grade++)
        weights[grade] = weights[grade - 1] * weighting.sixteenths / 16 + 1;
    for (int i = 0; i < open->count && ttt__budget_spend(survey->budget, 0, k); i++) {
        int grade = ttt__min(open->lines[i].need - least_need, GRADES - 1);
        ttt__tally_line(survey->tally, open->lines[i], k, weights[grade]);
    }
}

void ttt__weigh_spaces(struct ttt__survey *survey, int attacker)
{
    /* By whether the attacker is to move, and then by whether the line is the attacker's. */
    static const struct weighting weightings[2][2] = {{{11 << 10, 9}, {16 << 10, 10}},
                                                      {{5 << 10, 7}, {16 << 10, 7}}};
    int least_need = ttt__min(survey->open[0].least_need, survey->open[1].least_need);
    int space_count = survey->shape->lines.space_count;
    if (ttt__budget_spend(survey->budget, 0, space_count / 2))
        memset(survey->tally, 0, (size_t)space_count * sizeof *survey->tally);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        add_promise(survey, &survey->open[mark - TTT_X], least_need,
                    weightings[survey->position->turn == attacker][mark == attacker]);
}

void ttt__offer_move(struct ttt__moves *moves, int space, int promise)
{
    uint32_t scrambled = ((uint32_t)space + 1) * moves->salt;
    uint32_t tie_break = scrambled >> TTT__SPACE_BITS << TTT__SPACE_BITS;
    uint64_t rank = (uint64_t)promise << 32 | tie_break | (uint32_t)space;
    if (rank >= moves->below)
        return;
    if (moves->count == TTT__BATCH) {
        moves->later++;
        if (rank < moves->ranks[TTT__BATCH - 1])
            return;
        moves->count--;
    }
    int at = moves->count++;
    for (; at > 0 && moves->ranks[at - 1] < rank; at--)
        moves->ranks[at] = moves->ranks[at - 1];
    moves->ranks[at] = rank;
}

void ttt__offer_spaces(struct ttt__survey *survey, int least_promise, struct ttt__moves *moves)
{
    const uint8_t *marks = survey->position->marks;
    const int32_t *tally = survey->tally;
    /* Downwards, since of two moves that tie in all else the higher space ranks first. */
    for (int space = survey->shape->lines.space_count; space > 0;) {
        int end = ttt__max(0, space - CHUNK);
        if (!ttt__budget_spend(survey->budget, 0, 3 * (int64_t)(space - end)))
            return;
        while (space > end)
            if (marks[--space] == TTT_EMPTY && tally[space] >= least_promise)
                ttt__offer_move(moves, space, tally[space]);
    }
    ttt__budget_spend(survey->budget, 0, moves->count * (int64_t)moves->count / 2);
}

void ttt__rank_all(struct ttt__survey *survey, uint32_t salt, struct ttt__moves *moves)
{
    ttt__moves_init(moves, UINT64_MAX, salt);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        ttt__survey_side(survey, mark, survey->shape->lines.k);
    ttt__weigh_spaces(survey, survey->position->turn);
    ttt__offer_spaces(survey, 0, moves);
}
