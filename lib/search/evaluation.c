/* Turns an evaluator's values into the search's scores, and those into a caller's. */
#include "search/state.h"

static int undecided(int score)
{
    return ttt__max(1 - TTT__DECIDED, ttt__min(TTT__DECIDED - 1, score));
}

int ttt__evaluate(struct ttt__search *search)
{
    return undecided(search->evaluator.value(search->evaluator.state));
}

int ttt__evaluate_with_noise(struct ttt__search *search)
{
    int score = ttt__evaluate(search);
    if (TTT__LIKELY(search->noise == 0))
        return score;
    int most = search->noise * search->evaluator.scale.good_move / 100;
    /* With little on the board there is little to misjudge. */
    most = ttt__min(most, (search->map.value[TTT_X] + search->map.value[TTT_O]) / 2);
    return undecided(
        score - most +
        (int)(ttt__mix(search->key.signature ^ search->salt) % (uint64_t)(2 * most + 1)));
}

int ttt__expected_result(const struct ttt__search *search, int score)
{
    enum { MOST_DOUBT = 10, PLIES_FOR_A_THOUSANDTH = 4 };
    if (ttt__is_decided(score)) {
        int plies = TTT__WON - ttt__max(score, -score);
        int doubt = ttt__min(1 + plies / PLIES_FOR_A_THOUSANDTH, MOST_DOUBT);
        return score > 0 ? TTT__PROVED_WIN - doubt : doubt;
    }
    /* An S-shaped curve that needs no libm: at x clear leads the odds are 1 + slope x + x^2. */
    struct ttt__score_scale scale = search->evaluator.scale;
    int64_t lead = ttt__max(score, -score), clear = scale.clear_lead;
    int64_t one = clear * clear, odds = one + scale.slope * lead * clear / 4 + lead * lead;
    int behind = scale.limit + (int)((TTT__PROVED_WIN - 2 * scale.limit) * one / (odds + one));
    return ttt__as_estimate(score >= 0 ? TTT__PROVED_WIN - behind : behind);
}
