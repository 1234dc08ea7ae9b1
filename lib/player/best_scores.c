/*
 * TTT_PLAYER_BEST's score for every move. As for a choice, a quick proof goes first, then the
 * search, and then a longer proof: of every move where that has a chance, else of those that look
 * decided.
 */
#include "player/best.h"

enum {
    SEARCH_SHARE_WITHOUT_HOPE = 80,
    /* An estimate this near to a win or a loss is worth a proof on any board. */
    NEARLY_DECIDED = 10
};

static int value_of_any(const void *scores, int space)
{
    return ttt__value_of_score(((const int *)scores)[space]);
}

static int value_if_nearly_decided(const void *scores, int space)
{
    int score = ((const int *)scores)[space];
    bool is_open = score > NEARLY_DECIDED && score < TTT__PROVED_WIN - NEARLY_DECIDED;
    return is_open && ttt__is_estimate(score) ? TTT_VALUE_OCCUPIED : ttt__value_of_score(score);
}

static void set_proved_score(void *scores, int space, int value)
{
    ((int *)scores)[space] = ttt__score_of_value(value);
}

/* Proves the position and then its moves, within the budget as it has been narrowed. */
static void prove_scores(struct ttt__context context, struct ttt__scores scores, bool tries_all,
                         int *proved)
{
    struct ttt__prover prover;
    ttt__prover_init(&prover, context);
    struct ttt__bounds wider = ttt__take_share(context.budget, 50);
    struct ttt__finding finding = ttt__find_value(&prover, INT64_MAX);
    ttt__budget_widen(context.budget, wider);
    int value = ttt__value_of(finding);
    if (value != TTT_VALUE_UNKNOWN) {
        finding.space = ttt__move_of(&prover, finding);
        *proved = value;
        ttt__revise_score(scores, finding.space, ttt__score_of_value(value));
        ttt__report_quickly(&prover, context, finding, finding.space);
    }
    for (int space = 0; value == TTT_VALUE_LOSS && space < scores.count; space++)
        ttt__revise_score(scores, space, TTT__PROVED_LOSS);
    ttt__analyze(&prover, (struct ttt__analysis){scores.by_space, scores.count,
                                                 tries_all ? value_of_any : value_if_nearly_decided,
                                                 set_proved_score, NULL, 0});
}

static bool has_estimate(struct ttt__scores scores)
{
    for (int space = 0; space < scores.count; space++)
        if (ttt__is_estimate(scores.by_space[space]))
            return true;
    return false;
}

void ttt__best_scores(struct ttt__context context, struct ttt__scores scores)
{
    int proved = context.report->value;
    bool has_hope = ttt__may_be_proved(context.game);
    struct ttt__bounds wider = ttt__budget_narrow(
        context.budget, has_hope ? TTT__QUICK_PROOF_SHARE : TTT__HOPELESS_PROOF_SHARE,
        ttt__quick_steps(context.game));
    prove_scores(context, scores, has_hope, &proved);
    ttt__budget_widen(context.budget, wider);
    if (proved != TTT_VALUE_UNKNOWN && !has_estimate(scores))
        return;

    /* The search must not write over the report of a proof. */
    struct ttt__report unread = {0};
    struct ttt__context searching = context;
    if (proved != TTT_VALUE_UNKNOWN)
        searching.report = &unread;
    wider =
        ttt__take_share(context.budget, has_hope ? TTT__SEARCH_SHARE : SEARCH_SHARE_WITHOUT_HOPE);
    ttt__search_scores(searching, scores);
    ttt__budget_widen(context.budget, wider);

    wider = has_hope ? context.budget->bounds : ttt__take_share(context.budget, 100);
    prove_scores(context, scores, has_hope, &proved);
    ttt__budget_widen(context.budget, wider);
    /* In a drawn position no move is better than a draw, however it looks. */
    for (int space = 0; proved == TTT_VALUE_DRAW && space < scores.count; space++)
        ttt__revise_score(scores, space, ttt__min(scores.by_space[space], TTT__PROVED_DRAW - 1));
}
