/* Walks a tree: down by the upper bounds, and up with values and proofs. */
#include "mcts/tree.h"

/* In thousandths. */
enum { UCT_CONSTANT = 1414, PUCT_CONSTANT = 1500 };

void ttt__forest_explore(struct ttt__forest *forest, int thousandths)
{
    if (thousandths == 0)
        thousandths = forest->has_priors ? PUCT_CONSTANT : UCT_CONSTANT;
    forest->exploration = (int32_t)(((int64_t)thousandths << TTT__CONSTANT_BITS) / 1000);
}

void ttt__tree_plant(struct ttt__forest *forest, struct ttt__descent *descent,
                     const struct ttt__position *position)
{
    descent->depth = 0;
    descent->nodes[0] = forest->node_count;
    forest->nodes[forest->node_count++] = (struct ttt__mcts_node){0};
    ttt__position_copy(forest->shape, forest->position, position);
}

static TTT__ALWAYS_INLINE int select_child(const struct ttt__forest *forest,
                                           struct ttt__mcts_node *parent, bool skips_proved)
{
    const struct ttt__mcts_node *nodes = forest->nodes;
    while (!forest->has_priors && parent->children_tried < parent->child_count) {
        int untried = parent->first_child + parent->children_tried++;
        if (!(skips_proved && nodes[untried].is_proved))
            return untried;
    }

    int64_t exploration = ttt__node_exploration(parent, forest->exploration, forest->has_priors);
    int64_t greatest = INT64_MIN;
    int chosen = -1;
    for (int i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
        if (skips_proved && nodes[i].is_proved)
            continue;
        int64_t bound = ttt__node_upper_bound(&nodes[i], exploration);
        chosen = bound > greatest ? i : chosen;
        greatest = bound > greatest ? bound : greatest;
    }
    return chosen;
}

int ttt__tree_select(const struct ttt__forest *forest, struct ttt__mcts_node *parent)
{
    return select_child(forest, parent, false);
}

int ttt__tree_select_unproved(const struct ttt__forest *forest, struct ttt__mcts_node *parent)
{
    return select_child(forest, parent, true);
}

/* A move loses if one reply wins. Otherwise its worth is known once every reply's is. */
static bool prove_from_children(const struct ttt__forest *forest, struct ttt__mcts_node *parent)
{
    const struct ttt__mcts_node *children = ttt__children_of(forest, parent);
    int best_reply = -1, proved_count = 0;
    for (int i = 0; i < parent->child_count; i++) {
        best_reply = ttt__max(best_reply, children[i].proof);
        proved_count += children[i].is_proved;
    }
    if (best_reply > 0 || (proved_count == parent->child_count && !parent->lacks_replies))
        ttt__node_prove(parent, -best_reply);
    return parent->is_proved;
}

void ttt__tree_prove(const struct ttt__forest *forest, struct ttt__descent descent, int proof)
{
    ttt__node_prove(ttt__leaf_of(forest, descent), proof);
    while (descent.depth-- > 0 && prove_from_children(forest, ttt__leaf_of(forest, descent)))
        continue;
}

void ttt__tree_descend(const struct ttt__forest *forest, struct ttt__descent *descent,
                       const struct ttt__position *root, int first)
{
    struct ttt__position *position = forest->position;
    struct ttt__mcts_node *node;
    int depth = 0, outcome;
    ttt__position_copy(forest->shape, position, root);
    for (int index = first;; index = select_child(forest, node, false)) {
        descent->nodes[++depth] = index;
        node = &forest->nodes[index];
        outcome = ttt__play(forest->shape, position, node->space);
        if (node->child_count == 0 || node->is_proved)
            break;
    }
    descent->depth = depth;
    if (outcome != TTT_IN_PROGRESS && !node->is_proved)
        ttt__tree_prove(forest, *descent, -ttt__result_for(position->turn, outcome));
}

void ttt__tree_back_up(const struct ttt__forest *forest, struct ttt__descent descent, int32_t value)
{
    for (; descent.depth >= 0; descent.depth--) {
        struct ttt__mcts_node *node = ttt__leaf_of(forest, descent);
        value = node->is_proved ? node->proof * TTT__VALUE_OF_WIN : -value;
        ttt__node_record(node, value, forest->has_priors);
    }
}

const struct ttt__mcts_node *ttt__tree_favourite(const struct ttt__forest *forest,
                                                 const struct ttt__mcts_node *parent,
                                                 bool heeds_proofs)
{
    const struct ttt__mcts_node *first = ttt__children_of(forest, parent), *best = first;
    const struct ttt__mcts_node *end = first + ttt__distinct_children(forest, parent);
    for (const struct ttt__mcts_node *child = first; child < end; child++) {
        if (heeds_proofs && child->proof != best->proof)
            best = child->proof > best->proof ? child : best;
        else if (child->visits != best->visits)
            best = child->visits > best->visits ? child : best;
        else if (child->mean != best->mean)
            best = child->mean > best->mean ? child : best;
        else if (child->uncertainty > best->uncertainty)
            best = child;
    }
    return best;
}
