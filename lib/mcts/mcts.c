/* The player's use of a tree: where its simulations go, when they stop, and what it reports. */
#include "mcts/search.h"

/* Half of the steps from one call of a progress hook to the next. */
enum { STEPS_BETWEEN_REPORTS = 32768 };

/* Gives the root's child for the next simulation, or -1 if no more are needed. */
typedef int (*next_move_fn)(const struct ttt__forest *forest, struct ttt__mcts_node *root);

/* A proved win goes on until it has the most visits too, for callers who play by those. */
static int next_for_a_choice(const struct ttt__forest *forest, struct ttt__mcts_node *root)
{
    if (root->child_count == 1 && root->visits > 0)
        return -1;
    if (root->proof == 0)
        return ttt__tree_select(forest, root);
    const struct ttt__mcts_node *best = ttt__tree_favourite(forest, root, true);
    bool leads = best->visits > 0 && best == ttt__tree_favourite(forest, root, false);
    return leads ? -1 : (int)(best - forest->nodes);
}

static void report_tree(const struct ttt__mcts *search)
{
    const struct ttt__forest *forest = &search->forest;
    struct ttt__report *report = search->context.report;
    /* No tree improves on a win in one. */
    if (report->value == TTT_VALUE_WIN && report->depth == 1)
        return;
    const struct ttt__mcts_node *root = forest->nodes,
                                *node = ttt__tree_favourite(forest, root, true);
    ttt__report_move(report, node->space, ttt__mcts_position_score(search, node), 1);
    while (node->child_count > 0) {
        node = ttt__tree_favourite(forest, node, true);
        if (node->visits == 0 && !node->is_proved)
            break;
        ttt__report_next(report, node->space);
        report->depth++;
    }
}

static int grow_tree(struct ttt__mcts *search, next_move_fn next_move)
{
    const struct ttt__budget *budget = search->context.budget;
    struct ttt__mcts_node *root = search->forest.nodes;
    int64_t next_report = 0;
    for (int first; !budget->spent && root->visits < INT32_MAX &&
                    (first = next_move(&search->forest, root)) >= 0;) {
        if (budget->steps >= next_report) {
            report_tree(search);
            next_report = budget->steps + STEPS_BETWEEN_REPORTS + root->child_count;
        }
        if (ttt__mcts_simulate(search, first) < 0)
            return TTT_ERR_HOOK;
    }
    report_tree(search);
    return TTT_OK;
}

int ttt__mcts_choose(struct ttt__context context, struct ttt__mcts_options options, int32_t *visits)
{
    struct ttt__mcts search;
    memset(visits, 0, (size_t)context.game->shape.lines.space_count * sizeof *visits);
    if (ttt__mcts_begin(&search, context, options, TTT__ONE_WIN) < 0 ||
        grow_tree(&search, next_for_a_choice) < 0)
        return TTT_ERR_HOOK;
    const struct ttt__mcts_node *root = search.forest.nodes;
    const struct ttt__mcts_node *children = ttt__children_of(&search.forest, root);
    for (int i = 0; i < ttt__distinct_children(&search.forest, root); i++)
        visits[children[i].space] = children[i].visits;
    return ttt__tree_favourite(&search.forest, root, true)->space;
}

int ttt__mcts_scores(struct ttt__context context, struct ttt__mcts_options options,
                     struct ttt__scores scores)
{
    struct ttt__mcts search;
    ttt__take_win(context);
    if (ttt__mcts_begin(&search, context, options, TTT__EVERY_MOVE) < 0 ||
        grow_tree(&search, ttt__tree_select_unproved) < 0)
        return TTT_ERR_HOOK;
    ttt__mcts_score_spaces(&search, scores);
    return TTT_OK;
}
