/* Proves the value and the distance of each move in turn, and the line of play that follows one. */
#include "solver/value.h"

enum { NODES_FOR_A_PLY_OF_THE_LINE = 1024 };

static bool lacks_distance(struct ttt__analysis analysis, int space)
{
    int value = analysis.get(analysis.values, space);
    return analysis.plies != NULL && analysis.plies[space] < 0 && value >= TTT_VALUE_LOSS &&
           value <= TTT_VALUE_WIN;
}

static bool is_unfinished(struct ttt__analysis analysis, int space)
{
    return analysis.get(analysis.values, space) == TTT_VALUE_UNKNOWN ||
           lacks_distance(analysis, space);
}

/* Works on a space's value, and then on its distance. */
static void analyze_space(struct ttt__prover *prover, struct ttt__analysis analysis, int space,
                          int64_t most_nodes)
{
    int marks = prover->scanner.position->mark_count;
    int empty_count = prover->scanner.shape->lines.space_count - marks;
    int most_plies =
        analysis.most_plies > 0 ? ttt__min(analysis.most_plies, empty_count) : empty_count;
    int value = analysis.get(analysis.values, space);
    if (value == TTT_VALUE_UNKNOWN) {
        value = ttt__value_of_move_by(prover, space, marks + most_plies, most_nodes);
        if (value != TTT_VALUE_UNKNOWN)
            analysis.set(analysis.values, space, value);
    }
    if (lacks_distance(analysis, space))
        analysis.plies[space] =
            value == TTT_VALUE_DRAW
                ? empty_count
                : ttt__plies_of_move(prover, space, value == TTT_VALUE_WIN, most_nodes);
}

static void copy_analysis(struct ttt__analysis analysis, int from, int to)
{
    int value = analysis.get(analysis.values, from);
    if (value == TTT_VALUE_UNKNOWN)
        return;
    analysis.set(analysis.values, to, value);
    if (analysis.plies != NULL)
        analysis.plies[to] = analysis.plies[from];
}

/* Tries each space that is unfinished, and says whether more nodes could settle another. */
static bool analyze_pass(struct ttt__prover *prover, struct ttt__analysis analysis,
                         int64_t most_nodes)
{
    const struct ttt__budget *budget = prover->scanner.budget;
    struct ttt__symmetry_set symmetries = ttt__position_symmetries(&prover->scanner);
    bool wants_more = false;
    for (int space = 0; space < analysis.count; space++) {
        if (!is_unfinished(analysis, space))
            continue;
        int alike = ttt__lowest_alike(&prover->scanner.shape->lines, &symmetries, space);
        int64_t before = budget->nodes;
        if (alike != space && analysis.get(analysis.values, alike) != TTT_VALUE_OCCUPIED)
            copy_analysis(analysis, alike, space);
        else if (!budget->spent)
            analyze_space(prover, analysis, space, most_nodes);
        wants_more |= is_unfinished(analysis, space) && budget->nodes - before >= most_nodes;
    }
    return wants_more;
}

void ttt__analyze(struct ttt__prover *prover, struct ttt__analysis analysis)
{
    /* Each pass allows more, so that one hard space cannot take the budget from the easy ones. */
    for (int64_t nodes = 1;
         !prover->scanner.budget->spent && analyze_pass(prover, analysis, nodes);)
        nodes *= 4;
}

/* What keeps the side to move on a perfect line: to win in time, to last, or else not to lose. */
static struct ttt__question question_on_line(const struct ttt__prover *prover, int winner, int end)
{
    int mover = prover->scanner.position->turn;
    if (winner == TTT_EMPTY)
        return ttt__ever(prover, ttt__opponent(mover));
    return (struct ttt__question){
        winner, mover == winner ? end : end - ttt__plies_between_wins(prover, winner)};
}

void ttt__report_proof(struct ttt__prover *prover, struct ttt__finding finding,
                       struct ttt__report *report)
{
    const struct ttt__position *position = prover->scanner.position;
    int value = ttt__value_of(finding), spaces = prover->scanner.shape->lines.space_count;
    int end = finding.plies > 0 ? position->mark_count + finding.plies : spaces;
    int winner = value == TTT_VALUE_WIN ? position->turn : ttt__opponent(position->turn);
    winner = value == TTT_VALUE_DRAW ? TTT_EMPTY : winner;
    ttt__report_move(report, finding.space, ttt__score_of_value(value),
                     value == TTT_VALUE_DRAW ? spaces - position->mark_count
                                             : ttt__max(1, finding.plies));

    int played = 0;
    while (played < report->line_length) {
        ttt__prover_play(prover, report->line[played++]);
        struct ttt__finding next = {.space = -1};
        if (position->outcome == TTT_IN_PROGRESS &&
            ttt__prove(prover, question_on_line(prover, winner, end), NODES_FOR_A_PLY_OF_THE_LINE,
                       &next.space) != TTT__UNSETTLED)
            ttt__report_next(report, ttt__move_of(prover, next));
        report->depth = ttt__max(report->depth, report->line_length);
    }
    while (played > 0)
        ttt__prover_take_back(prover, report->line[--played]);
}
