/* Decides which moves a leaf gets as its children. */
#include "mcts/tree.h"

enum { STEPS_PER_NEW_NODE = 16, SCANNED_LINES_PER_STEP = 8 };

#define MULTIPLIER UINT64_C(6364136223846793005) /* Knuth's, for 64 bits */

static bool may_go_on(const struct ttt__forest *forest, int64_t steps)
{
    return forest->budget == NULL || ttt__budget_spend(forest->budget, 0, steps);
}

/* A candidate costs its node, a look along its lines if it may lose, and on a huge board its cache
 * misses. */
static int64_t steps_per_candidate(const struct ttt__lines *lines, bool are_all_safe)
{
    int misses = lines->space_count / 16384;
    return STEPS_PER_NEW_NODE + misses +
           (are_all_safe ? 0 : lines->directions * (ttt__min(lines->k, 256) + misses));
}

static void add_child(struct ttt__forest *forest, struct ttt__mcts_node *leaf, int space)
{
    ttt__node_init(&forest->nodes[forest->node_count++], space);
    leaf->child_count++;
}

/* Fills the forest's spaces with the legal ones among its candidates, and counts them. */
static int list_candidate_spaces(const struct ttt__forest *forest)
{
    const struct ttt__shape *shape = forest->shape;
    int space_count = shape->lines.space_count, stacks = shape->rules.support_distance, count = 0;
    if (!ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL)) {
        for (int bottom = space_count - stacks; bottom < space_count; bottom++) {
            int space = ttt__first_empty_in_stack(shape, forest->position, bottom);
            forest->spaces[count] = space;
            count += space >= 0;
        }
        return count;
    }
    if (forest->candidates == NULL)
        return ttt__list_legal(shape, forest->position, forest->spaces, space_count);
    for (int i = 0; i < forest->candidate_count; i++) {
        forest->spaces[count] = forest->candidates[i];
        count += ttt__is_legal(shape, forest->position, forest->candidates[i]);
    }
    return count;
}

/* Adds the safe candidates in a random order, which breaks ties. Says whether it saw them all. */
static bool add_safe_children(struct ttt__forest *forest, struct ttt__mcts_node *leaf)
{
    const struct ttt__position *position = forest->position;
    bool are_all_safe = ttt__holds(forest->shape, position->turn, TTT__NO_MOVE_LOSES);
    int64_t steps = steps_per_candidate(&forest->shape->lines, are_all_safe);
    int *spaces = forest->spaces, left = list_candidate_spaces(forest), count = 0;
    struct ttt__mcts_node *children = ttt__children_of(forest, leaf);
    /* The order need not be exactly uniform, so a linear congruence serves after the first draw. */
    for (uint64_t bits = ttt__random_bits(forest->random); left > 0; bits = bits * MULTIPLIER + 1) {
        int pick = (int)((bits >> 32) * (uint32_t)left >> 32), space = spaces[pick];
        spaces[pick] = spaces[--left];
        if (are_all_safe || ttt__is_safe(forest->shape, position, space, position->turn))
            ttt__node_init(&children[count++], space);
        /* With priors the best move so far may be any, so the list must be whole. */
        if (!may_go_on(forest, steps) && !forest->has_priors)
            break;
    }
    leaf->child_count = count;
    forest->node_count += count;
    return left == 0 && forest->candidates == NULL;
}

static void add_every_win(struct ttt__forest *forest, struct ttt__mcts_node *leaf)
{
    const struct ttt__position *position = forest->position;
    for (int i = 0, count = list_candidate_spaces(forest); i < count; i++)
        if (ttt__winner_after(forest->shape, position, forest->spaces[i], position->turn, true) ==
            position->turn)
            add_child(forest, leaf, forest->spaces[i]);
}

/* For a leaf whose children all have one result, and leave out none that is better. */
static void prove_children(const struct ttt__forest *forest, struct ttt__descent descent, int proof)
{
    const struct ttt__mcts_node *leaf = ttt__leaf_of(forest, descent);
    for (int i = 0; i < leaf->child_count; i++)
        ttt__node_prove(&ttt__children_of(forest, leaf)[i], proof);
    ttt__tree_prove(forest, descent, -proof);
}

/* For a position in which no move is forced. */
static void expand_freely(struct ttt__forest *forest, struct ttt__descent descent, bool is_lost)
{
    struct ttt__mcts_node *leaf = ttt__leaf_of(forest, descent);
    leaf->lacks_replies = !add_safe_children(forest, leaf);
    if (leaf->child_count == 0 && leaf->lacks_replies) {
        add_child(forest, leaf, ttt__next_safe_space(forest->shape, forest->position, 0));
    } else if (leaf->child_count == 0) {
        is_lost = true;
        for (int i = 0, count = list_candidate_spaces(forest); i < count; i++)
            add_child(forest, leaf, forest->spaces[i]);
    }
    if (is_lost)
        prove_children(forest, descent, -1);
}

void ttt__tree_expand(struct ttt__forest *forest, struct ttt__descent descent,
                      enum ttt__breadth breadth)
{
    const struct ttt__shape *shape = forest->shape;
    const struct ttt__position *position = forest->position;
    struct ttt__mcts_node *leaf = ttt__leaf_of(forest, descent);
    int mover = position->turn, empty_count = shape->lines.space_count - position->mark_count;
    if (ttt__min(forest->most_children, empty_count) > forest->node_capacity - forest->node_count)
        return;
    leaf->first_child = forest->node_count;
    may_go_on(forest, shape->lines.count / SCANNED_LINES_PER_STEP);

    struct ttt__wins wins = ttt__wins_in_one(shape, position, mover, forest->random);
    if (wins.space >= 0 && breadth == TTT__EVERY_MOVE) {
        add_safe_children(forest, leaf);
        leaf->lacks_replies = true;
        if (leaf->child_count == 0)
            add_child(forest, leaf, wins.space);
        return;
    }
    if (wins.space >= 0) {
        if (wins.has_second && breadth == TTT__EVERY_WIN)
            add_every_win(forest, leaf);
        else
            add_child(forest, leaf, wins.space);
        prove_children(forest, descent, 1);
        return;
    }

    struct ttt__wins losses =
        ttt__wins_in_one(shape, position, ttt__opponent(mover), forest->random);
    if (losses.space < 0 || !ttt__is_safe(shape, position, losses.space, mover)) {
        expand_freely(forest, descent, losses.space >= 0);
        return;
    }
    for (int i = 0; i < losses.blocks.count; i++)
        add_child(forest, leaf, losses.blocks.spaces[i]);
    if (losses.blocks.count == 0) {
        add_child(forest, leaf, losses.space);
        prove_children(forest, descent, -1);
    }
}
