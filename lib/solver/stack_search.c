/*
 * Alpha-beta with a null window. A position's score, for the side to move, is 0 for a draw; a win
 * scores 1 more than the spaces that it leaves empty, and a loss the negative of that. Every
 * question then asks whether the score reaches a target, so the bounds that one proves serve all.
 *
 * Gains are for the values of the benchmark's openings of ten marks, unless a board is named.
 */
#include "solver/stack_search.h"

#include "board/symmetry.h"
#include "solver/follow_up.h"

enum {
    STACK_NODE_BYTES = 96,  /* allowed for on every platform */
    STEPS_FOR_A_PLACE = 10, /* of a line, for each move of a node */
    LINES_WORTH_A_THREAT = 5,
    STORED_SCORE_BIAS = TTT__MASK_BITS + 1 /* the table keeps two positive numbers */
};

/* The side to move has no win in one. */
struct ttt__stack_node {
    struct ttt__mask_position position;
    uint64_t moves; /* that allow no win in one */
    struct ttt__key key;
    int64_t nodes_before;
    int16_t parent, rank;
    int16_t space, last_tried; /* the move that led here, and the last one from here */
    int16_t empty_count, target;
    int16_t least, most; /* that the score can be */
    int16_t most_so_far; /* by the moves that are decided */
};

_Static_assert(sizeof(struct ttt__stack_node) <= STACK_NODE_BYTES, "fits its allowance");

void ttt__stack_search_init(struct ttt__stack_search *search, struct ttt__context *context)
{
    const struct ttt__shape *shape = &context->game->shape;
    const struct ttt__lines *lines = &shape->lines;
    int last = lines->space_count - 1, unlocked = ttt__unlocked_by(shape, last);
    *search = (struct ttt__stack_search){0};
    bool stacks_are_columns = unlocked >= 0 && last - unlocked == lines->cols;
    if (last >= TTT__MASK_BITS || !stacks_are_columns || ttt__is_cube(lines) ||
        !ttt__holds(shape, TTT__BOTH_SIDES, TTT__STACK_SEARCH_NEEDS))
        return;

    struct ttt__line_masks *masks = &search->masks;
    *masks = (struct ttt__line_masks){
        .k = lines->k, .space_count = lines->space_count, .stack_count = lines->cols};
    for (int slot = 0; slot < lines->count; slot++) {
        struct ttt__line line = ttt__line_in_slot(lines, slot);
        int direction = ttt__direction_of(lines, slot);
        masks->starts[direction] |= UINT64_C(1) << line.start;
        masks->strides[direction] = line.stride;
        for (int place = 0; place < lines->k; place++)
            search->lines_through[line.start + place * line.stride]++;
    }
    size_t node_count = 1;
    for (int space = 0; space <= last; space++) {
        masks->first_stack |= (uint64_t)(space % lines->cols == 0) << space;
        masks->even_spaces |= (uint64_t)(ttt__spaces_after(shape, space) % 2 == 0) << space;
        node_count += (size_t)ttt__min(space + 1, lines->cols);
    }
    search->has_mirror = (ttt__symmetries(shape) >> TTT__FLIP_COLS & 1) != 0;
    search->nodes = ttt__carve(&context->arena, node_count * STACK_NODE_BYTES);
}

static bool is_undecided(const struct ttt__stack_node *node)
{
    return node->least < node->target && node->target <= node->most;
}

static void narrow_score(struct ttt__stack_node *node, int least, int most)
{
    node->least = (int16_t)ttt__max(node->least, least);
    node->most = (int16_t)ttt__min(node->most, most);
}

/* Finds the moves, and bounds the score by how soon a side could win, and by claimeven, which
 * takes two thirds off the nodes. */
static inline void judge_node(const struct ttt__line_masks *masks, int k,
                              struct ttt__stack_node *node)
{
    const struct ttt__mask_position *position = &node->position;
    uint64_t playable = ttt__playable(masks, position->empty);
    uint64_t blocks = playable & position->their_threats;
    node->moves = blocks == 0 ? playable : blocks & ttt__mask_if((blocks & (blocks - 1)) == 0);
    node->moves &= ~(position->their_threats << masks->stack_count);
    if (node->moves == 0) {
        node->least = node->most = (int16_t)ttt__min(0, 1 - node->empty_count);
        return;
    }
    node->least = (int16_t)ttt__min(0, 3 - node->empty_count);
    node->most = (int16_t)ttt__max(0, node->empty_count - 2);
    if (blocks == 0)
        narrow_score(node, node->least,
                     ttt__follow_up_bound(masks, k, position, node->empty_count));
}

/*
 * Gives the node a key that leaves out the marks that no longer matter: those on no open line, or
 * only on lines through a threat of their own side or above a threat of both. That takes 41% off
 * the nodes. A side with no line left cannot win.
 */
static inline void key_node(const struct ttt__line_masks *masks, int k,
                            struct ttt__stack_node *node)
{
    const struct ttt__mask_position *position = &node->position;
    uint64_t reached =
        position->empty & ~ttt__all_above(masks, position->our_threats & position->their_threats);
    uint64_t our_threats = position->our_threats & reached;
    uint64_t their_threats = position->their_threats & reached;
    uint64_t ours = ttt__on_lines_within(masks, k, position->ours | (reached ^ our_threats));
    uint64_t theirs = ttt__on_lines_within(masks, k, position->theirs | (reached ^ their_threats));
    narrow_score(node, (theirs | their_threats) == 0 ? 0 : node->least,
                 (ours | our_threats) == 0 ? 0 : node->most);
    ours = (ours & position->ours) | our_threats;
    theirs = (theirs & position->theirs) | their_threats;
    uint64_t hash = ttt__mix(ttt__mix(position->empty) ^ ours);
    node->key = (struct ttt__key){hash ^ theirs, (uint32_t)ttt__mix(hash + 3 * theirs)};
}

/* A move gains by its threats, and loses if it lets one be blocked. That halves the nodes. */
static int rank_node(const struct ttt__stack_search *search, const struct ttt__stack_node *parent,
                     const struct ttt__stack_node *node)
{
    uint64_t playable = ttt__playable(&search->masks, node->position.empty);
    int threats = ttt__count_spaces(node->position.their_threats) -
                  ((parent->position.our_threats & playable) != 0);
    return LINES_WORTH_A_THREAT * threats + search->lines_through[node->space];
}

/* Halves the moves of a position that is its own mirror image: a third off the empty 5x6. */
static uint64_t distinct_moves(const struct ttt__stack_search *search,
                               const struct ttt__stack_node *node)
{
    const struct ttt__mask_position *position = &node->position;
    uint64_t moves = node->moves, stack = search->masks.first_stack;
    for (int gap = search->masks.stack_count - 1; search->has_mirror && gap > 0; gap -= 2) {
        uint64_t unlike =
            (position->ours ^ position->ours >> gap) | (position->theirs ^ position->theirs >> gap);
        if ((unlike & stack) != 0)
            return node->moves;
        moves &= ~(stack << gap);
        stack <<= 1;
    }
    return moves;
}

/* Takes in a child that is decided, and says whether the parent is still not. */
static bool take_in_child(struct ttt__stack_node *parent, const struct ttt__stack_node *child)
{
    parent->most_so_far = (int16_t)ttt__max(parent->most_so_far, -child->least);
    parent->least = (int16_t)ttt__max(parent->least, -child->most);
    parent->last_tried = child->space;
    return parent->least < parent->target;
}

/*
 * Stacks the node's undecided children on it, and returns how many they are. Each is judged and
 * looked up before any is searched, since one that is known to succeed spares them all.
 */
static TTT__ALWAYS_INLINE int expand_with(const struct ttt__stack_search *search, int k,
                                          const struct ttt__proof_table *table,
                                          struct ttt__stack_node *node)
{
    const struct ttt__line_masks *masks = &search->masks;
    const struct ttt__mask_position *position = &node->position;
    struct ttt__stack_node *children = node + 1;
    int count = 0;
    for (uint64_t moves = distinct_moves(search, node); moves != 0; moves &= moves - 1) {
        uint64_t move = moves & (0 - moves), empty = position->empty ^ move;
        struct ttt__stack_node *child = &children[count];
        child->position = (struct ttt__mask_position){
            empty, position->theirs, position->ours | move, position->their_threats & empty,
            ttt__threats_of(masks, k, position->ours | move, empty)};
        child->parent = (int16_t)(node - search->nodes);
        child->space = (int16_t)ttt__lowest_space(move);
        child->empty_count = (int16_t)(node->empty_count - 1);
        child->target = (int16_t)(1 - node->target);
        judge_node(masks, k, child);
        if (is_undecided(child))
            count++;
        else if (!take_in_child(node, child))
            return 0;
    }
    for (int i = 0; i < count; i++) {
        key_node(masks, k, &children[i]);
        ttt__proof_table_prefetch(table, children[i].key);
        children[i].rank = (int16_t)rank_node(search, node, &children[i]);
    }
    for (int i = count - 1; i >= 0; i--) {
        struct ttt__proof_entry entry;
        if (ttt__proof_table_find(table, children[i].key, &entry))
            narrow_score(&children[i], (int)entry.numbers.proof - STORED_SCORE_BIAS,
                         (int)entry.numbers.disproof - STORED_SCORE_BIAS);
        if (is_undecided(&children[i]))
            continue;
        if (!take_in_child(node, &children[i]))
            return 0;
        children[i] = children[--count];
    }
    return count;
}

/* Returns the new top of the stack of nodes. */
static struct ttt__stack_node *expand_node(const struct ttt__stack_search *search,
                                           const struct ttt__proof_table *table,
                                           struct ttt__stack_node *node)
{
    int k = search->masks.k;
    node->most_so_far = -TTT__MASK_BITS;
    node->nodes_before = table->budget->nodes;
    ttt__budget_spend(table->budget, 1,
                      (int64_t)STEPS_FOR_A_PLACE * k * (1 + ttt__count_spaces(node->moves)));
    /* A constant k unrolls the loops over a line, which takes a quarter off the time. */
    return node +
           (k == 4 ? expand_with(search, 4, table, node) : expand_with(search, k, table, node));
}

static void put_best_on_top(struct ttt__stack_node *first, struct ttt__stack_node *top)
{
    struct ttt__stack_node *best = top;
    for (struct ttt__stack_node *node = first; node < top; node++)
        best = node->rank > best->rank ? node : best;
    struct ttt__stack_node other = *top;
    *top = *best;
    *best = other;
}

/* Each node on the path is followed by its children that wait, and then by the one in hand. */
static void search_stacks(const struct ttt__stack_search *search, struct ttt__proof_table *table,
                          int64_t most_nodes)
{
    const struct ttt__budget *budget = table->budget;
    struct ttt__stack_node *root = search->nodes, *node = root;
    struct ttt__stack_node *top = expand_node(search, table, root);
    for (;;) {
        if (top > node && !budget->spent && budget->nodes - root->nodes_before < most_nodes) {
            put_best_on_top(node + 1, top);
            node = top;
            top = expand_node(search, table, node);
            continue;
        }
        if (top == node && is_undecided(node))
            node->most = node->most_so_far;
        struct ttt__proof_numbers bounds = {(uint32_t)(node->least + STORED_SCORE_BIAS),
                                            (uint32_t)(node->most + STORED_SCORE_BIAS)};
        ttt__proof_table_store(table, node->key, (struct ttt__proof_entry){.numbers = bounds},
                               budget->nodes - node->nodes_before);
        if (node == root)
            return;
        struct ttt__stack_node *parent = root + node->parent;
        if (is_undecided(node))
            top = node; /* the work was stopped, so it still waits */
        else
            top = take_in_child(parent, node) ? node - 1 : parent;
        node = parent;
    }
}

static struct ttt__mask_position masks_of(const struct ttt__line_masks *masks,
                                          const struct ttt__position *position)
{
    uint64_t by_mark[TTT_O + 1] = {0};
    for (int space = 0; space < masks->space_count; space++)
        by_mark[position->marks[space]] |= UINT64_C(1) << space;
    uint64_t empty = by_mark[TTT_EMPTY], ours = by_mark[position->turn];
    uint64_t theirs = by_mark[ttt__opponent(position->turn)];
    return (struct ttt__mask_position){empty, ours, theirs,
                                       ttt__threats_of(masks, masks->k, ours, empty),
                                       ttt__threats_of(masks, masks->k, theirs, empty)};
}

enum ttt__verdict ttt__prove_on_stacks(const struct ttt__stack_search *search,
                                       const struct ttt__scanner *scanner,
                                       struct ttt__proof_table *table,
                                       struct ttt__question question, int64_t most_nodes,
                                       int *space)
{
    const struct ttt__line_masks *masks = &search->masks;
    const struct ttt__position *position = scanner->position;
    int winning_score = ttt__max(0, masks->space_count - question.horizon) + 1;
    struct ttt__stack_node *root = search->nodes;
    *root = (struct ttt__stack_node){
        .position = masks_of(masks, position),
        .last_tried = -1,
        .empty_count = (int16_t)(masks->space_count - position->mark_count),
        .target =
            (int16_t)(position->turn == question.attacker ? winning_score : 1 - winning_score)};
    uint64_t wins = root->position.our_threats & ttt__playable(masks, root->position.empty);
    judge_node(masks, masks->k, root);
    key_node(masks, masks->k, root);
    if (wins != 0) {
        root->least = root->most = root->empty_count;
        root->last_tried = (int16_t)ttt__lowest_space(wins);
    }
    if (wins == 0 && root->moves != 0 && root->target <= root->most) {
        root->least = -TTT__MASK_BITS; /* a success must come with its move */
        search_stacks(search, table, most_nodes);
    } else {
        ttt__budget_spend(scanner->budget, 1, (int64_t)STEPS_FOR_A_PLACE * masks->space_count);
    }
    if (root->least < root->target)
        return is_undecided(root) ? TTT__UNSETTLED : TTT__FAILS;
    if (space != NULL)
        *space = root->last_tried;
    return TTT__SUCCEEDS;
}
