/* A tree and a model's floats: priors and values come in, and policies and values go out. */
#include "mcts/tree.h"

#include <float.h>

bool ttt__are_judgements(const float *priors, size_t prior_count, const float *values,
                         int value_count)
{
    /* NaN fails each comparison. With no early exit, the loops can take a vector at a time. */
    int is_valid = 1;
    for (size_t i = 0; i < prior_count; i++)
        is_valid &= (priors[i] >= 0) & (priors[i] <= FLT_MAX);
    for (int i = 0; i < value_count; i++)
        is_valid &= (values[i] >= -1) & (values[i] <= 1);
    return is_valid != 0;
}

/* Priors become integers before they are summed, since a sum of floats can overflow, and rounds
 * differently on some processors. */
int32_t ttt__tree_judge(const struct ttt__forest *forest, const struct ttt__mcts_node *leaf,
                        const float *priors, float value)
{
    enum { SCALE_BITS = 32 };
    struct ttt__mcts_node *children = ttt__children_of(forest, leaf);
    int32_t fixed_value = (int32_t)(value * (float)TTT__VALUE_OF_WIN);
    int count = leaf->child_count;
    float greatest = 0;
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        greatest = priors[children[i].space] > greatest ? priors[children[i].space] : greatest;
    for (int i = 0; i < count; i++) {
        float ratio = greatest > 0 ? priors[children[i].space] / greatest : 1;
        children[i].prior = (int32_t)(ratio * (float)(1 << TTT__UNCERTAINTY_BITS));
        sum += children[i].prior;
    }
    int64_t scale = sum > 0 ? (INT64_C(1) << (TTT__UNCERTAINTY_BITS + SCALE_BITS)) / sum : 0;
    for (int i = 0; i < count; i++) {
        children[i].prior = (int32_t)(children[i].prior * scale >> SCALE_BITS);
        if (leaf->is_proved)
            continue;
        /* Until a move is tried, it is taken to be as good as the position it is made from. */
        children[i].uncertainty = children[i].prior;
        children[i].mean = fixed_value;
    }
    return fixed_value;
}

/* Only the moves with the best proof share a policy, by the first of these that is not all 0. */
enum weighing { BY_VISITS, BY_PRIORS, EQUALLY };

struct shares {
    int proof;
    enum weighing weighing;
    int64_t total;
};

static int32_t weight_in(struct shares shares, const struct ttt__mcts_node *child)
{
    if (child->proof != shares.proof)
        return 0;
    if (shares.weighing == EQUALLY)
        return 1;
    return shares.weighing == BY_VISITS ? child->visits : child->prior;
}

static struct shares shares_of(const struct ttt__forest *forest, const struct ttt__mcts_node *root)
{
    int proof = ttt__tree_favourite(forest, root, true)->proof;
    for (struct shares shares = {proof, proof > 0 ? EQUALLY : BY_VISITS, 0};; shares.weighing++) {
        for (int i = 0; i < root->child_count; i++)
            shares.total += weight_in(shares, &ttt__children_of(forest, root)[i]);
        if (shares.total > 0)
            return shares;
    }
}

void ttt__tree_policy(const struct ttt__forest *forest, const struct ttt__mcts_node *root,
                      float *policy, int capacity)
{
    const struct ttt__mcts_node *children = ttt__children_of(forest, root);
    struct shares shares = shares_of(forest, root);
    for (int i = 0; i < root->child_count; i++)
        if (children[i].space < capacity)
            policy[children[i].space] =
                (float)weight_in(shares, &children[i]) / (float)shares.total;
}

/* The mean under the policy, so that visits to a move since proved lost no longer count. */
float ttt__tree_value(const struct ttt__forest *forest, const struct ttt__mcts_node *root)
{
    if (root->is_proved)
        return (float)-root->proof;
    const struct ttt__mcts_node *children = ttt__children_of(forest, root);
    struct shares shares = shares_of(forest, root);
    int64_t sum = 0;
    for (int i = 0; i < root->child_count; i++)
        sum += (int64_t)weight_in(shares, &children[i]) * children[i].mean;
    int32_t mean = (int32_t)(sum / shares.total);
    return (float)mean / (float)TTT__VALUE_OF_WIN;
}
