/*
 * Alpha-beta with a null window. A position's score, for the side to move, is 0 for a draw; a win
 * scores 1 more than the spaces that it leaves empty, and a loss the negative of that. Every
 * question then asks whether the score reaches a target, so the bounds that one proves serve all.
 *
 * Gains are for the values of the benchmark's openings of ten marks, unless a board is named.
 */
#include "board/symmetry.h"
#include "solver/follow_up.h"
#include "solver/methods.h"

enum {
    STACK_NODE_BYTES = 96,  /* allowed for on every platform */
    STEPS_FOR_A_PLACE = 10, /* of a line, for each move of a node */
    LINES_WORTH_A_THREAT = 5
};

/* The side to move has no win in one. */
struct stack_node {
    struct ttt__mask_position position;
    uint64_t moves; /* that allow no win in one */
    struct ttt__key key;
    int64_t nodes_before;
    int16_t parent, rank;
    int16_t space, last_tried; /* the move that led here, and the last one from here */
    int16_t empty_count, target;
    int16_t least, most; /* that the score can be */
    int16_t most_so_far; /* by the moves that are decided */
    int16_t failed_rank; /* the best of those that took a search, here or on another thread */
};

_Static_assert(sizeof(struct stack_node) <= STACK_NODE_BYTES, "fits its allowance");

struct stack_search {
    struct stack_node *nodes;
    struct ttt__hash_table *table;
    struct ttt__budget *budget;
    const struct ttt__stack_board *board;
};

static size_t bytes_of_stack_nodes(const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    int last = lines->space_count - 1, unlocked = ttt__unlocked_by(shape, last);
    bool stacks_are_columns = unlocked >= 0 && last - unlocked == lines->cols;
    if (last >= TTT__MASK_BITS || !stacks_are_columns || ttt__is_cube(lines) ||
        !ttt__holds(shape, TTT__BOTH_SIDES, TTT__STACK_SEARCH_NEEDS))
        return 0;
    size_t node_count = 1;
    for (int space = 0; space <= last; space++)
        node_count += (size_t)ttt__min(space + 1, lines->cols);
    return node_count * STACK_NODE_BYTES;
}

static void make_masks(struct ttt__stack_board *board, const struct ttt__shape *shape)
{
    const struct ttt__lines *lines = &shape->lines;
    struct ttt__line_masks *masks = &board->masks;
    *board = (struct ttt__stack_board){
        .masks = {.k = lines->k, .space_count = lines->space_count, .stack_count = lines->cols},
        .has_mirror = (ttt__symmetries(shape) >> TTT__FLIP_COLS & 1) != 0};
    for (int slot = 0; slot < lines->count; slot++) {
        struct ttt__line line = ttt__line_in_slot(lines, slot);
        int direction = ttt__direction_of(lines, slot);
        masks->starts[direction] |= UINT64_C(1) << line.start;
        masks->strides[direction] = line.stride;
        for (int place = 0; place < lines->k; place++)
            board->lines_through[line.start + place * line.stride]++;
    }
    for (int space = 0; space < lines->space_count; space++) {
        masks->first_stack |= (uint64_t)(space % lines->cols == 0) << space;
        masks->even_spaces |= (uint64_t)(ttt__spaces_after(shape, space) % 2 == 0) << space;
    }
}

static bool is_undecided(const struct stack_node *node)
{
    return node->least < node->target && node->target <= node->most;
}

static void narrow_score(struct stack_node *node, int least, int most)
{
    node->least = (int16_t)ttt__max(node->least, least);
    node->most = (int16_t)ttt__min(node->most, most);
}

/* An entry holds the least and the most that the score can be, in a signed byte each. */
enum { ENTRY_OF_BOUNDS = 1 };

static inline void recall_bounds(const struct stack_search *search, struct stack_node *node)
{
    struct ttt__entry entry = ttt__table_find(search->table, node->key);
    if (entry.kind == ENTRY_OF_BOUNDS)
        narrow_score(node, (int8_t)(entry.contents >> 8), (int8_t)entry.contents);
}

static void store_bounds(const struct stack_search *search, const struct stack_node *node)
{
    uint64_t bounds = (uint64_t)(uint8_t)node->least << 8 | (uint8_t)node->most;
    uint8_t worth = ttt__worth_of_nodes(search->budget->nodes - node->nodes_before);
    ttt__table_store(search->table, node->key, (struct ttt__entry){bounds, ENTRY_OF_BOUNDS, worth});
}

/* Finds the moves, and bounds the score by how soon a side could win, and by claimeven, which
 * takes two thirds off the nodes. */
static TTT__ALWAYS_INLINE void judge_node(const struct ttt__line_masks *masks, int k,
                                          struct stack_node *node)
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
static TTT__ALWAYS_INLINE void key_node(const struct ttt__line_masks *masks, int k,
                                        struct stack_node *node)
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
static inline int rank_node(const struct ttt__stack_board *board, const struct stack_node *parent,
                            const struct stack_node *node)
{
    uint64_t playable = ttt__playable(&board->masks, node->position.empty);
    int threats = ttt__count_spaces(node->position.their_threats) -
                  ((parent->position.our_threats & playable) != 0);
    return LINES_WORTH_A_THREAT * threats + board->lines_through[node->space];
}

/* Halves the moves of a position that is its own mirror image: a third off the empty 5x6. */
static uint64_t distinct_moves(const struct stack_search *search, const struct stack_node *node)
{
    const struct ttt__mask_position *position = &node->position;
    uint64_t moves = node->moves, stack = search->board->masks.first_stack;
    for (int gap = search->board->masks.stack_count - 1; search->board->has_mirror && gap > 0;
         gap -= 2) {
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
static bool take_in_child(struct stack_node *parent, const struct stack_node *child)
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
static TTT__ALWAYS_INLINE int expand_with(const struct stack_search *search,
                                          const struct ttt__line_masks *masks, int k,
                                          struct stack_node *node)
{
    const struct ttt__mask_position *position = &node->position;
    struct stack_node *children = node + 1;
    int count = 0;
    for (uint64_t moves = distinct_moves(search, node); moves != 0; moves &= moves - 1) {
        uint64_t move = moves & (0 - moves), empty = position->empty ^ move;
        struct stack_node *child = &children[count];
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
        ttt__table_prefetch(search->table, children[i].key);
        children[i].rank = (int16_t)rank_node(search->board, node, &children[i]);
    }
    for (int i = count - 1; i >= 0; i--) {
        recall_bounds(search, &children[i]);
        if (is_undecided(&children[i]))
            continue;
        if (!take_in_child(node, &children[i]))
            return 0;
        node->failed_rank = (int16_t)ttt__max(node->failed_rank, children[i].rank);
        children[i] = children[--count];
    }
    return count;
}

#ifdef __OPTIMIZE_SIZE__
enum { HAS_ROOM_FOR_COPIES = 0 };
#else
enum { HAS_ROOM_FOR_COPIES = 1 };
#endif

/* Returns the new top of the stack of nodes. */
static struct stack_node *expand_node(const struct stack_search *search, struct stack_node *node)
{
    const struct ttt__line_masks *masks = &search->board->masks;
    int k = masks->k;
    node->most_so_far = node->failed_rank = -TTT__MASK_BITS;
    node->nodes_before = search->budget->nodes;
    ttt__budget_spend(search->budget, 1,
                      (int64_t)STEPS_FOR_A_PLACE * k * (1 + ttt__count_spaces(node->moves)));
    if (k != 4 || !HAS_ROOM_FOR_COPIES)
        return node + expand_with(search, masks, k, node);
    /* A constant k unrolls the loops over a line, which takes a quarter off the time. */
    if (masks->stack_count != 7 || masks->space_count != 6 * 7)
        return node + expand_with(search, masks, 4, node);
    /* On the usual board the shifts are constants too, which saves a seventh of the instructions.
     */
    struct ttt__line_masks usual = *masks;
    usual.strides[TTT__ROW] = 1;
    usual.strides[TTT__COLUMN] = 7;
    usual.strides[TTT__DIAGONAL] = 7 + 1;
    usual.strides[TTT__ANTI_DIAGONAL] = 7 - 1;
    return node + expand_with(search, &usual, 4, node);
}

/*
 * Gives the child to search next, of those up to `top`. Threads go down the best move together.
 * Once that has failed the others are likely to fail too, so each thread takes another.
 */
static struct stack_node *next_child(const struct stack_search *search, struct stack_node *node,
                                     struct stack_node *top)
{
    struct stack_node *best = top, *unclaimed = NULL;
    for (struct stack_node *child = node + 1; child < top; child++)
        best = child->rank > best->rank ? child : best;
    if (!ttt__is_shared(search->table) || node->failed_rank < best->rank ||
        !ttt__is_claimed(search->table, best->key))
        return best;
    for (struct stack_node *child = node + 1; child <= top; child++)
        if ((unclaimed == NULL || child->rank > unclaimed->rank) &&
            !ttt__is_claimed(search->table, child->key))
            unclaimed = child;
    return unclaimed != NULL ? unclaimed : best;
}

static void put_on_top(struct stack_node *node, struct stack_node *top)
{
    if (node == top)
        return;
    struct stack_node waiting = *top;
    *top = *node;
    *node = waiting;
}

/*
 * Claims the nodes on the path, and gives the highest that another thread has decided, or NULL.
 * Most nodes are over before they are ever claimed, which keeps the threads' caches quiet.
 */
static struct stack_node *claim_the_path(const struct stack_search *search, struct stack_node *node)
{
    struct stack_node *decided = NULL;
    for (; node > search->nodes; node = search->nodes + node->parent) {
        if (!ttt__is_claimed(search->table, node->key)) {
            ttt__claim(search->table, node->key);
            recall_bounds(search, node);
        }
        decided = is_undecided(node) ? decided : node;
    }
    return decided;
}

/* Stores what is known of a node. The root must find its move, and so learns from no other. */
static void leave_node(const struct stack_search *search, struct stack_node *node)
{
    if (ttt__is_shared(search->table) && node > search->nodes && is_undecided(node))
        recall_bounds(search, node);
    store_bounds(search, node);
    ttt__end_claim(search->table, node->key);
}

/* Each node on the path is followed by its children that wait, and then by the current one. */
static void search_stacks(const struct stack_search *search, int64_t most_nodes)
{
    const struct ttt__budget *budget = search->budget;
    struct stack_node *root = search->nodes, *node = root, *top = expand_node(search, root);
    const struct stack_node *decided = NULL; /* by another thread, so the search returns there */
    for (;;) {
        if (top > node && decided == NULL && is_undecided(node) && !budget->spent &&
            budget->nodes - root->nodes_before < most_nodes) {
            put_on_top(next_child(search, node, top), top);
            node = top;
            top = expand_node(search, node);
            if (ttt__is_shared(search->table) &&
                budget->nodes % TTT__NODES_BETWEEN_LOOKS_UP_THE_PATH == 0)
                decided = claim_the_path(search, node);
            continue;
        }
        if (top == node && is_undecided(node))
            node->most = node->most_so_far;
        leave_node(search, node);
        if (node == root)
            return;
        decided = node == decided ? NULL : decided;
        struct stack_node *parent = root + node->parent;
        if (is_undecided(node)) {
            top = node; /* the work was stopped, so it still waits */
        } else {
            parent->failed_rank = (int16_t)ttt__max(parent->failed_rank, node->rank);
            top = take_in_child(parent, node) ? node - 1 : parent;
        }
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

static enum ttt__verdict prove_on_stacks(struct ttt__prover *prover, struct ttt__question question,
                                         int64_t most_nodes, int *space)
{
    const struct ttt__shape *shape = prover->scanner.shape;
    const struct ttt__position *position = prover->scanner.position;
    struct stack_search search = {.nodes = (void *)(prover->room.base + prover->room.used),
                                  .table = prover->table,
                                  .budget = prover->scanner.budget,
                                  .board = &prover->stack_board};
    const struct ttt__line_masks *masks = &search.board->masks;
    if (masks->k == 0)
        make_masks(&prover->stack_board, shape);
    ttt__budget_spend(search.budget, 0, 12 * (int64_t)(shape->lines.count + masks->space_count));
    int winning_score = ttt__max(0, masks->space_count - question.horizon) + 1;
    struct stack_node *root = search.nodes;
    *root = (struct stack_node){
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
        search_stacks(&search, most_nodes);
    } else {
        ttt__budget_spend(search.budget, 1, (int64_t)STEPS_FOR_A_PLACE * masks->space_count);
    }
    if (root->least < root->target)
        return is_undecided(root) ? TTT__UNSETTLED : TTT__FAILS;
    *space = root->last_tried;
    return TTT__SUCCEEDS;
}

struct ttt__proof_method ttt__stack_search(void)
{
    return (struct ttt__proof_method){bytes_of_stack_nodes, prove_on_stacks};
}
