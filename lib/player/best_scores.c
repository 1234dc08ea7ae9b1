/*
 * TTT_PLAYER_BEST's score for every move.
 *
 * It first finds its favourite move just as it does for a choice, on most of the budget, so that
 * the two seldom differ. The search then scores the other moves. Proofs come last: of every move
 * where they have a chance, and otherwise of those that look decided.
 *
 * A generous budget is spent in rounds, each twice as long as the last. A hook that watches an
 * endless analysis so sees every move's score grow surer, and can stop it at any time.
 */
#include "player/analysis.h"
#include "player/best.h"

/* Shares of what is left of a round's budget, in percent. */
enum {
    FAVOURITE_SHARE = 85,
    DISTANCE_SHARE = 30, /* of the favourite's, since the other moves' values matter more */
    SEARCH_SHARE_WITHOUT_HOPE = 85,
    POSITION_PROOF_SHARE = 50,
    POSITION_PROOF_SHARE_IN_A_REVIEW = 90,
    MOVE_PROOFS_SHARE = 70
};

/* An estimate this near to a win or a loss is worth a proof on any board. */
enum { NEARLY_DECIDED = 10 };

static bool is_nearly_decided(int score)
{
    return score <= NEARLY_DECIDED || score >= TTT__PROVED_WIN - NEARLY_DECIDED;
}

struct best_analysis {
    struct ttt__context context;
    struct ttt__scoreboard *board;
    bool has_hope; /* of a long proof */
    bool is_for_review;
};

static bool is_position_proved(const struct best_analysis *analysis)
{
    return analysis->board->report->value != TTT_VALUE_UNKNOWN;
}

static bool is_finished(const struct best_analysis *analysis)
{
    struct ttt__scores scores = analysis->board->scores;
    if (analysis->context.budget->spent)
        return true;
    if (analysis->is_for_review || !is_position_proved(analysis))
        return is_position_proved(analysis);
    for (int space = 0; space < scores.count; space++)
        if (ttt__is_estimate(scores.by_space[space]))
            return false;
    return true;
}

/* A hook may stop the search for the favourite, and the other moves should then be in some order.
 */
static void take_first_look(const struct best_analysis *analysis)
{
    enum { MOST_STEPS = 1000000 };
    struct ttt__context context = analysis->context;
    struct ttt__random copy = *context.random; /* the search is to draw what a choice's would */
    context.random = &copy;
    struct ttt__bounds wider = ttt__budget_narrow(context.budget, 100, MOST_STEPS);
    ttt__score_statically(context, analysis->board->scores);
    ttt__budget_widen(context.budget, wider);
}

static void find_favourite(const struct best_analysis *analysis, bool is_first_round)
{
    struct ttt__context context = analysis->context;
    struct ttt__report *report = context.report;
    /* A later round may be cut short, so its report counts only once it has gone as deep. */
    int32_t line[TTT__LONGEST_LINE];
    struct ttt__report fresh = {.line = line, .line_capacity = report->line_capacity};
    if (!is_first_round)
        context.report = &fresh;
    struct ttt__bounds wider = ttt__budget_narrow(context.budget, FAVOURITE_SHARE, INT64_MAX);
    ttt__best_think(context, analysis->is_for_review ? 0 : DISTANCE_SHARE);
    ttt__budget_widen(context.budget, wider);
    if (!is_first_round && (fresh.value != TTT_VALUE_UNKNOWN || fresh.depth >= report->depth)) {
        fresh.line = memcpy(report->line, line, (size_t)fresh.line_length * sizeof *line);
        *report = fresh;
    }
}

static void search_other_moves(const struct best_analysis *analysis)
{
    struct ttt__budget *budget = analysis->context.budget;
    struct ttt__bounds wider = ttt__budget_narrow(
        budget, analysis->has_hope ? TTT__SEARCH_SHARE : SEARCH_SHARE_WITHOUT_HOPE, INT64_MAX);
    ttt__search_scores(analysis->context, analysis->board);
    ttt__budget_widen(budget, wider);
}

static void prove_position(const struct best_analysis *analysis)
{
    struct ttt__context context = analysis->context;
    struct ttt__prover prover;
    ttt__prover_init(&prover, context);
    struct ttt__bounds wider = ttt__budget_narrow(
        context.budget,
        analysis->is_for_review ? POSITION_PROOF_SHARE_IN_A_REVIEW : POSITION_PROOF_SHARE,
        INT64_MAX);
    struct ttt__finding finding = ttt__find_value(&prover, INT64_MAX);
    ttt__budget_widen(context.budget, wider);
    /* Every move of a lost position keeps its value, and the favourite seems to last longest. */
    if (ttt__value_of(finding) == TTT_VALUE_LOSS)
        finding.space = context.report->line[0];
    if (ttt__value_of(finding) != TTT_VALUE_UNKNOWN) {
        ttt__report_quickly(&prover, context, finding, ttt__move_of(&prover, finding));
        ttt__publish(analysis->board);
    }
}

/* Which moves the prover is to try. */
struct proof_list {
    int *scores;
    bool has_all;
    int held_back; /* a space, or -1 */
};

static int value_if_listed(const void *proof_list, int space)
{
    const struct proof_list *list = proof_list;
    int score = list->scores[space];
    bool is_listed = space != list->held_back && (list->has_all || is_nearly_decided(score));
    return ttt__is_estimate(score) && !is_listed ? TTT_VALUE_OCCUPIED : ttt__value_of_score(score);
}

static void set_proved_score(void *proof_list, int space, int value)
{
    ((struct proof_list *)proof_list)->scores[space] = ttt__score_of_value(value);
}

static void prove_moves(const struct best_analysis *analysis, int percent, int64_t most_steps)
{
    struct ttt__context context = analysis->context;
    struct ttt__scores scores = analysis->board->scores;
    struct proof_list list = {scores.by_space, analysis->has_hope, -1};
    struct ttt__analysis proofs = {
        .values = &list, .count = scores.count, .get = value_if_listed, .set = set_proved_score};
    struct ttt__prover prover;
    struct ttt__bounds wider = ttt__budget_narrow(context.budget, percent, most_steps);
    ttt__prover_init(&prover, context);
    /* The best defence of a game that looks lost goes last. Proved first, it would fall below the
     * feebler moves that the budget never came to. */
    if (context.report->score <= NEARLY_DECIDED) {
        list.held_back = context.report->line[0];
        ttt__analyze(&prover, proofs);
        list.held_back = -1;
    }
    ttt__analyze(&prover, proofs);
    ttt__budget_widen(context.budget, wider);
    ttt__publish(analysis->board);
}

static void make_round(const struct best_analysis *analysis, bool is_first_round)
{
    const struct ttt__scoreboard *board = analysis->board;
    if (!is_position_proved(analysis))
        find_favourite(analysis, is_first_round);
    if (analysis->context.budget->spent)
        return;
    ttt__publish(board);
    /* On a small board, this leaves the search nothing to do. */
    if (analysis->has_hope && is_first_round && !is_finished(analysis))
        prove_moves(analysis, TTT__QUICK_PROOF_SHARE, ttt__quick_steps(analysis->context.game));
    if (!is_finished(analysis))
        search_other_moves(analysis);
    if (!is_position_proved(analysis) && !is_finished(analysis) &&
        (analysis->has_hope || is_nearly_decided(board->report->score)))
        prove_position(analysis);
    if (!is_finished(analysis))
        prove_moves(analysis, MOVE_PROOFS_SHARE, INT64_MAX);
    /* The distances come this late so that ranks and scores share the searches above. */
    if (board->ranking != NULL)
        ttt__measure_ranks(analysis->context, board);
    if (!is_finished(analysis))
        prove_moves(analysis, 100, INT64_MAX);
}

void ttt__best_scores(struct ttt__context context, struct ttt__scoreboard *board,
                      bool is_for_review)
{
    struct best_analysis analysis = {context, board, ttt__may_be_proved(context.game),
                                     is_for_review};
    struct ttt__budget *budget = context.budget;
    if (!is_for_review)
        take_first_look(&analysis);
    for (int64_t steps = TTT__PLAYER_STEPS;; steps *= 2) {
        int64_t before = budget->steps;
        struct ttt__bounds wider = ttt__budget_narrow(budget, 100, steps);
        make_round(&analysis, steps == TTT__PLAYER_STEPS);
        ttt__budget_widen(budget, wider);
        /* A round that used few of its steps had no more to do, or ran into another bound. */
        if (budget->spent || budget->steps - before < steps / 16)
            return;
    }
}
