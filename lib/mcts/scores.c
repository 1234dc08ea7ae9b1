/*
 * Turns a tree's means and proofs into scores.
 *
 * An evaluator's values are expected results already. The mean of random rollouts is not:
 *
 * - The best of many noisy means is partly luck, so each move keeps only part of its lead over a
 *   typical one.
 * - A long rollout waters an advantage down, so the log-odds of a win are the mean times the root
 *   of the spaces left; or of the visits, while those are too few to trust.
 * - A very high mean often rests on threats that only random play falls for, so past a knee it
 *   counts for little. The knee is lower where few spaces are left, and zugzwang decides.
 *
 * The constants are fitted to self-play on gomoku and four in a row, by ttt-selfplay.
 */
#include "mcts/search.h"

enum {
    WHOLE = 256,
    LUCK_SQUARED = 228,  /* of WHOLE, for each bit of the number of moves, over the visits */
    SLOPE_SQUARED = 330, /* of WHOLE, for each space left */
    MOST_SPACES_LEFT = 256,
    HIGHEST_KNEE = TTT__VALUE_OF_WIN / 32 * 5,
    KNEE_BY_SLOPE = TTT__VALUE_OF_WIN / 80 / 16,
    FLATTENING = 16,
    LEAST_KEPT = WHOLE / 8,
    /* A few rollouts say little, so each mean starts with this many that had a typical result. */
    IMAGINED_ROLLOUTS = 8
};

/* How one tree's means become scores. */
struct score_scale {
    bool has_priors;
    int32_t typical; /* the mean of a typical move */
    int kept;        /* of a lead over that, out of WHOLE */
    int slope;       /* in sixteenths */
};

static int32_t rough_root(int32_t number)
{
    return number > 0 ? ttt__exp2(ttt__log2(number) / 2) : 0;
}

/* Over the root's moves that were tried and do not win, each counted once. */
static int32_t typical_mean(const struct ttt__mcts *search)
{
    const struct ttt__mcts_node *root = search->forest.nodes;
    const struct ttt__mcts_node *children = ttt__children_of(&search->forest, root);
    int64_t sum = search->first_value, count = search->forest.has_priors ? 1 : IMAGINED_ROLLOUTS;
    for (int i = 0; i < ttt__distinct_children(&search->forest, root); i++) {
        if (children[i].visits > 0 && children[i].proof <= 0) {
            sum += ttt__max(children[i].mean, -TTT__VALUE_OF_WIN);
            count++;
        }
    }
    return (int32_t)(sum / count);
}

/* For a move that is not a proved win or loss. */
static int64_t lead_of(const struct ttt__mcts_node *move, int32_t typical)
{
    return ((int64_t)move->mean - typical) * move->visits /
           ((int64_t)move->visits + IMAGINED_ROLLOUTS);
}

static struct score_scale score_scale_of(const struct ttt__mcts *search)
{
    const struct ttt__forest *forest = &search->forest;
    const struct ttt__mcts_node *best = ttt__tree_favourite(forest, forest->nodes, false);
    struct score_scale scale = {forest->has_priors, typical_mean(search), WHOLE, 0};
    int visits = ttt__min(best->visits, INT32_MAX / 2) + IMAGINED_ROLLOUTS;

    /* The variance has 24 bits of fraction, so its root has 12. */
    int32_t variance = ttt__log2(forest->nodes->child_count) / (WHOLE / 2) * LUCK_SQUARED / visits;
    int64_t luck = (int64_t)rough_root(variance) << (TTT__VALUE_BITS - 12);
    int64_t lead = best->proof == 0 ? lead_of(best, scale.typical) : 0;
    if (lead > 0)
        scale.kept =
            luck < lead ? ttt__max(LEAST_KEPT, (int)(WHOLE - WHOLE * luck / lead)) : LEAST_KEPT;

    int left =
        forest->candidates != NULL ? search->deck.count : ttt__empty_count(search->context.game);
    int by_spaces = SLOPE_SQUARED * ttt__min(left, MOST_SPACES_LEFT);
    scale.slope = rough_root(visits < by_spaces / WHOLE ? visits * WHOLE : by_spaces);
    return scale;
}

/* The logistic curve, of log-odds in the fixed point of a mean. The knee keeps them within 5. */
static int score_of_log_odds(int64_t log_odds)
{
    enum { EVEN_BITS = 12, EVEN = 1 << EVEN_BITS };
    /* 1477/1024 is 1 / ln 2. */
    int64_t bits =
        (log_odds < 0 ? -log_odds : log_odds) * 1477 / 1024 / (TTT__VALUE_OF_WIN / TTT__LOG_ONE);
    int32_t odds = ttt__exp2((int32_t)bits + EVEN_BITS * TTT__LOG_ONE);
    int underdog = TTT__PROVED_WIN * EVEN / (EVEN + odds);
    return log_odds < 0 ? underdog : TTT__PROVED_WIN - underdog;
}

static int score_of_mean(struct score_scale scale, int64_t mean)
{
    if (scale.has_priors)
        return ttt__as_estimate(
            (int)(TTT__PROVED_DRAW + mean * TTT__PROVED_DRAW / TTT__VALUE_OF_WIN));
    int knee = ttt__min(HIGHEST_KNEE, KNEE_BY_SLOPE * scale.slope);
    int64_t within_knee = ttt__max(-knee, ttt__min((int)mean, knee));
    int64_t trusted = within_knee + (mean - within_knee) / FLATTENING;
    return ttt__as_estimate(score_of_log_odds(trusted * scale.slope / 16));
}

static int score_of_move(struct score_scale scale, const struct ttt__mcts_node *move)
{
    if (move->is_proved)
        return TTT__PROVED_DRAW + move->proof * TTT__PROVED_DRAW;
    if (scale.has_priors)
        return score_of_mean(scale, move->mean);
    return score_of_mean(scale, scale.typical + lead_of(move, scale.typical) * scale.kept / WHOLE);
}

int ttt__mcts_position_score(const struct ttt__mcts *search, const struct ttt__mcts_node *best)
{
    int score = score_of_move(score_scale_of(search), best);
    return search->forest.nodes->is_proved ? score : ttt__as_estimate(score);
}

/* A move that was never tried comes just below every estimate of one that was. */
static int score_of_untried(const struct ttt__mcts *search, struct score_scale scale)
{
    const struct ttt__mcts_node *root = search->forest.nodes;
    const struct ttt__mcts_node *children = ttt__children_of(&search->forest, root);
    int least = score_of_mean(scale, scale.typical);
    for (int i = 0; i < ttt__distinct_children(&search->forest, root); i++)
        if (children[i].visits > 0 && !children[i].is_proved)
            least = ttt__min(least, score_of_move(scale, &children[i]));
    return ttt__estimate_below(least);
}

void ttt__mcts_score_spaces(const struct ttt__mcts *search, struct ttt__scores scores)
{
    const struct ttt__mcts_node *root = search->forest.nodes;
    const struct ttt__mcts_node *children = ttt__children_of(&search->forest, root);
    struct score_scale scale = score_scale_of(search);
    int untried = score_of_untried(search, scale);

    /* Beside the forced moves all else loses, though the budget may have ended before first scores
     * proved that. */
    bool is_forced =
        root->child_count > 0 && root->child_count <= TTT__MOST_BLOCKS && !root->lacks_replies;
    for (int space = 0; space < scores.count; space++)
        ttt__revise_score(scores, space, is_forced ? ttt__as_estimate(TTT__PROVED_LOSS) : untried);
    for (int i = 0; i < root->child_count; i++)
        if (children[i].visits > 0 || children[i].is_proved || is_forced)
            ttt__revise_score(scores, children[i].space, score_of_move(scale, &children[i]));
}
