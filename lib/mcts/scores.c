#include "mcts/scores.h"

/* A few rollouts say little, so each move starts with this many that had a typical result. */
enum { IMAGINED_ROLLOUTS = 8 };

static int score_of_mean(int32_t mean)
{
    return ttt__as_estimate(TTT__PROVED_DRAW + mean / (TTT__VALUE_OF_WIN / TTT__PROVED_DRAW));
}

/* The mean over the root's moves that were tried and do not win, each counted once. */
static int32_t typical_mean(const struct ttt__mcts *search)
{
    const struct ttt__mcts_node *root = search->forest.nodes;
    const struct ttt__mcts_node *children = ttt__children_of(&search->forest, root);
    int64_t sum = search->first_value, count = search->forest.has_priors ? 1 : IMAGINED_ROLLOUTS;
    for (int i = 0; i < root->child_count; i++) {
        if (children[i].visits > 0 && children[i].proof <= 0) {
            sum += ttt__max(children[i].mean, -TTT__VALUE_OF_WIN);
            count++;
        }
    }
    return (int32_t)(sum / count);
}

static int score_of_move(const struct ttt__mcts *search, const struct ttt__mcts_node *move,
                         int32_t typical)
{
    if (move->is_proved)
        return TTT__PROVED_DRAW + move->proof * TTT__PROVED_DRAW;
    if (search->forest.has_priors)
        return score_of_mean(move->mean);
    int64_t sum = (int64_t)move->mean * move->visits + (int64_t)typical * IMAGINED_ROLLOUTS;
    return score_of_mean((int32_t)(sum / ((int64_t)move->visits + IMAGINED_ROLLOUTS)));
}

int ttt__mcts_position_score(const struct ttt__mcts *search, const struct ttt__mcts_node *best)
{
    int score = score_of_move(search, best, typical_mean(search));
    return search->forest.nodes->is_proved ? score : ttt__as_estimate(score);
}

void ttt__mcts_score_spaces(const struct ttt__mcts *search, struct ttt__scores scores)
{
    const struct ttt__mcts_node *root = search->forest.nodes;
    const struct ttt__mcts_node *children = ttt__children_of(&search->forest, root);
    int32_t typical = typical_mean(search);

    /* A move that was never tried is no better than any that was. One that was left out for a
     * reason loses, though the budget may have ended before its first score showed that. */
    int untried = score_of_mean(typical);
    for (int i = 0; i < root->child_count; i++)
        if (children[i].visits > 0 && children[i].proof == 0)
            untried = ttt__min(untried, score_of_move(search, &children[i], typical));
    untried = untried - 1 == TTT__PROVED_DRAW ? untried - 2 : ttt__as_estimate(untried - 1);
    int left_out = root->lacks_replies ? untried : ttt__as_estimate(TTT__PROVED_LOSS);
    for (int space = 0; space < scores.count; space++)
        ttt__revise_score(scores, space, left_out);
    for (int i = 0; i < root->child_count; i++) {
        bool is_judged = children[i].visits > 0 || children[i].is_proved;
        ttt__revise_score(scores, children[i].space,
                          is_judged ? score_of_move(search, &children[i], typical) : untried);
    }
}
