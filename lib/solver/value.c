#include "solver/value.h"

enum { FIRST_ROUND_NODES = 256 };

int ttt__value_of(struct ttt__finding finding)
{
    if (finding.wins == TTT__SUCCEEDS)
        return TTT_VALUE_WIN;
    if (finding.holds == TTT__FAILS)
        return TTT_VALUE_LOSS;
    return finding.wins == TTT__FAILS && finding.holds == TTT__SUCCEEDS ? TTT_VALUE_DRAW
                                                                        : TTT_VALUE_UNKNOWN;
}

static int first_empty_space(const struct ttt__position *position)
{
    int space = 0;
    while (position->marks[space] != TTT_EMPTY)
        space++;
    return space;
}

/* Either question may be far easier than the other and settle the value, so they take turns. */
struct ttt__finding ttt__find_value(struct ttt__prover *prover, int64_t most_nodes)
{
    const struct ttt__position *position = prover->survey.position;
    const struct ttt__budget *budget = prover->survey.budget;
    int end = prover->survey.shape->lines.space_count;
    struct ttt__question winning = {position->turn, end};
    struct ttt__question holding = {ttt__opponent(position->turn), end};
    struct ttt__finding finding = {.space = -1};
    int64_t start = budget->nodes;

    for (int64_t nodes = FIRST_ROUND_NODES; ttt__value_of(finding) == TTT_VALUE_UNKNOWN;
         nodes *= 2) {
        int64_t before = budget->nodes;
        if (finding.wins == TTT__UNSETTLED)
            finding.wins = ttt__prove(prover, winning, nodes, &finding.space);
        if (finding.holds == TTT__UNSETTLED && finding.wins != TTT__SUCCEEDS)
            finding.holds = ttt__prove(prover, holding, nodes / 2, &finding.space);
        /* A round that ends early without an answer ran out of budget or of depth. */
        if (budget->nodes - before < nodes / 2 || budget->nodes - start >= most_nodes)
            break;
    }
    if (finding.space < 0 && (finding.holds != TTT__UNSETTLED))
        finding.space = first_empty_space(position);
    return finding;
}

void ttt__find_distance(struct ttt__prover *prover, struct ttt__finding *finding)
{
    const struct ttt__position *position = prover->survey.position;
    bool wins = finding->wins == TTT__SUCCEEDS;
    int winner = wins ? position->turn : ttt__opponent(position->turn);
    for (int plies = wins ? 1 : 2;; plies += 2) {
        struct ttt__question question = {winner, position->mark_count + plies};
        int space = -1;
        enum ttt__verdict verdict = ttt__prove(prover, question, INT64_MAX, &space);
        if (space >= 0)
            finding->space = space;
        if (verdict == TTT__UNSETTLED)
            return;
        if ((verdict == TTT__SUCCEEDS) == wins) {
            finding->plies = plies;
            return;
        }
    }
}

int ttt__value_of_move(struct ttt__prover *prover, int space, int64_t most_nodes)
{
    ttt__prover_play(prover, space);
    int outcome = prover->survey.position->outcome;
    int reply = outcome == TTT_IN_PROGRESS ? ttt__value_of(ttt__find_value(prover, most_nodes))
                : outcome == TTT_DRAW      ? TTT_VALUE_DRAW
                                           : TTT_VALUE_LOSS;
    ttt__prover_take_back(prover, space);
    return reply == TTT_VALUE_UNKNOWN ? reply : TTT_VALUE_WIN + TTT_VALUE_LOSS - reply;
}
