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

/* Reports a root move, and the favourite replies below it. */
static void report_branch(const struct ttt__forest *forest, const struct ttt__mcts_node *node,
                          int score, struct ttt__report *report)
{
    ttt__report_move(report, node->space, score, 1);
    while (node->child_count > 0) {
        node = ttt__tree_favourite(forest, node, true);
        if (node->visits == 0 && !node->is_proved)
            break;
        ttt__report_next(report, node->space);
        report->depth++;
    }
}

static void report_tree(const struct ttt__mcts *search)
{
    const struct ttt__forest *forest = &search->forest;
    const ttt_game *game = search->context.game;
    struct ttt__report *report = search->context.report;
    /* No tree improves on a win in one, or on a value that was proved before it grew. */
    if (search->keeps_report)
        return;
    const struct ttt__mcts_node *best = ttt__tree_favourite(forest, forest->nodes, true);
    report_branch(forest, best, ttt__mcts_position_score(search, best), report);
    /* A tree need not find the fastest win, so only a win at once has a proved distance. */
    report->plies = report->value == TTT_VALUE_WIN &&
                    ttt__winner_after(&game->shape, game->position, best->space,
                                      game->position->turn, true) != TTT_EMPTY;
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
        if (root->visits == search->visits_at_pause)
            break;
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

static void publish_tree(const struct ttt__mcts *search, const struct ttt__scoreboard *board)
{
    const struct ttt__forest *forest = &search->forest;
    const struct ttt__mcts_node *children = ttt__children_of(forest, forest->nodes);
    ttt__mcts_score_spaces(search, board->scores);
    ttt__publish(board);
    for (int i = 0; board->ranking != NULL && i < forest->nodes->child_count; i++) {
        struct ttt__report *kept = ttt__kept_report(board->ranking, children[i].space);
        if (kept != NULL && children[i].space != board->report->line[0])
            report_branch(forest, &children[i], kept->score, kept);
    }
}

/* Publishes each time the simulations have doubled, for a hook that watches the ranks. */
static int grow_and_publish(struct ttt__mcts *search, const struct ttt__scoreboard *board)
{
    enum { FIRST_PAUSE = 1024 };
    const struct ttt__mcts_node *root = search->forest.nodes;
    do {
        search->visits_at_pause = 2 * (int64_t)root->visits + FIRST_PAUSE + root->child_count;
        if (grow_tree(search, ttt__tree_select_unproved) < 0)
            return TTT_ERR_HOOK;
        publish_tree(search, board);
    } while (root->visits == search->visits_at_pause);
    return TTT_OK;
}

static bool has_proved_win_or_loss(const struct ttt__forest *forest)
{
    const struct ttt__mcts_node *children = ttt__children_of(forest, forest->nodes);
    for (int i = 0; i < ttt__distinct_children(forest, forest->nodes); i++)
        if (children[i].proof != 0)
            return true;
    return false;
}

int ttt__mcts_scores(struct ttt__context context, struct ttt__mcts_options options,
                     struct ttt__scoreboard *board)
{
    enum { SHARE_BEFORE_DISTANCES = 90 };
    struct ttt__mcts search;
    if (ttt__mcts_begin(&search, context, options, TTT__EVERY_MOVE) < 0)
        return TTT_ERR_HOOK;
    search.keeps_report = context.report->value != TTT_VALUE_UNKNOWN;
    /* Proved moves are ranked by their distances, so they leave some of the budget for those. */
    struct ttt__bounds wider =
        ttt__budget_narrow(context.budget, SHARE_BEFORE_DISTANCES, INT64_MAX);
    int status = grow_and_publish(&search, board);
    ttt__budget_widen(context.budget, wider);
    if (status < 0 || context.budget->spent || has_proved_win_or_loss(&search.forest))
        return status;
    return grow_and_publish(&search, board);
}
