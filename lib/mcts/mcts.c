#include "mcts/mcts.h"

#include "game/playout.h"
#include "mcts/node.h"
#include <float.h>

enum {
    /* A leaf earns its children with one rollout for this many of them, so that a wide board does
     * not fill the tree with nodes that are never visited. */
    CHILDREN_PER_ROLLOUT = 16,
    SIMULATIONS_BETWEEN_REPORTS = 256,
    STEPS_PER_PLY = 12,
    STEPS_PER_NEW_NODE = 16,
    COPIED_BYTES_PER_STEP = 8,
    /* An evaluator may take any time. At this price the clock is read after each call, and the
     * built-in budget buys about a thousand. */
    STEPS_PER_EVALUATION = 100000,
    /* Neither a value nor a status: the budget ended inside a rollout. */
    CUT_SHORT = 1
};

struct mcts {
    struct ttt__context context;
    struct ttt__evaluator evaluator;
    bool has_priors;
    ttt_game game; /* at the node in hand */
    struct ttt__deck deck;
    float *priors;
    int32_t *path; /* from the root, which is node 0 */
    struct ttt__mcts_node *nodes;
    int node_count, node_capacity;
};

/* The root and its children are working space; the rest of the tree takes whatever is left. */
static void lay_out(struct mcts *search, const ttt_game *game, struct ttt__arena *arena)
{
    size_t spaces = (size_t)game->shape.lines.space_count;
    search->game = ttt__game_carve(game, arena);
    search->deck = ttt__deck_carve(game, arena);
    search->priors = ttt__carve(arena, spaces * sizeof *search->priors);
    search->path = ttt__carve(arena, (spaces + 1) * sizeof *search->path);
    search->nodes = ttt__carve(arena, (spaces + 1) * sizeof *search->nodes);
}

struct ttt__needs ttt__mcts_needs(const ttt_game *game)
{
    struct mcts search;
    struct ttt__arena measure = {0};
    lay_out(&search, game, &measure);
    /* Forced moves keep the whole tree of a small board far below 4 to the power of its spaces. */
    int node_bits = ttt__min(2 * game->shape.lines.space_count - 2, 30);
    return (struct ttt__needs){measure.used, (uint64_t)sizeof(struct ttt__mcts_node) << node_bits};
}

/* Fills search->priors and `*value`, for the side to move. */
static int ask_evaluator(struct mcts *search, int32_t *value)
{
    int count = search->game.shape.lines.space_count;
    const uint32_t nan_bits = 0x7FC00000;
    float answer;
    memcpy(&answer, &nan_bits, sizeof answer);
    memset(search->priors, 0, (size_t)count * sizeof *search->priors);

    int failure = search->evaluator.evaluate(&search->game, search->priors, count, &answer,
                                             search->evaluator.user);
    ttt__budget_spend(search->context.budget, 0, STEPS_PER_EVALUATION + count);
    /* Written so that NaN fails each comparison. */
    bool is_valid = failure == 0 && answer >= -1 && answer <= 1;
    for (int space = 0; space < count; space++)
        is_valid &= search->priors[space] >= 0 && search->priors[space] <= FLT_MAX;
    if (!is_valid)
        return TTT_ERR_HOOK;
    *value = (int32_t)(answer * (float)TTT__VALUE_OF_WIN);
    return TTT_OK;
}

/* Priors become integers before they are summed, since a sum of floats can overflow, and rounds
 * differently on some processors. */
static void share_priors(const float *priors, struct ttt__mcts_node *children, int count)
{
    float greatest = 0;
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        greatest = priors[children[i].space] > greatest ? priors[children[i].space] : greatest;
    for (int i = 0; i < count; i++) {
        float ratio = greatest > 0 ? priors[children[i].space] / greatest : 1;
        children[i].prior = (int32_t)(ratio * (float)(1 << TTT__UNCERTAINTY_BITS));
        sum += children[i].prior;
    }
    for (int i = 0; i < count; i++)
        children[i].uncertainty = children[i].prior =
            (int32_t)(((int64_t)children[i].prior << TTT__UNCERTAINTY_BITS) / sum);
}

/*
 * Lists the safe spaces in a random order, and counts them. An odd stride visits every number
 * below a power of two, and unlike a shuffle it can stop part of the way when the budget ends.
 */
static int list_moves(const struct mcts *search, struct ttt__mcts_node *children,
                      int32_t first_mean)
{
    const ttt_game *game = &search->game;
    uint32_t space_count = (uint32_t)game->shape.lines.space_count, mask = 1;
    while (mask < space_count - 1)
        mask = 2 * mask + 1;
    uint64_t bits = ttt__random_bits(search->context.random);
    uint32_t space = (uint32_t)bits & mask, stride = (uint32_t)(bits >> 32) | 1;
    int count = 0;
    for (uint32_t seen = 0; seen <= mask; seen++, space = (space + stride) & mask) {
        if (space >= space_count ||
            !ttt__is_safe(&game->shape, game->position, (int)space, game->position->turn))
            continue;
        children[count++] = (struct ttt__mcts_node){.mean = first_mean, .space = (int32_t)space};
        /* With priors the best move so far may be any, so the list must be whole. */
        if (!ttt__budget_spend(search->context.budget, 0, STEPS_PER_NEW_NODE) &&
            !search->has_priors)
            break;
    }
    if (count == 0) /* every move loses, so any will do */
        children[count++] = (struct ttt__mcts_node){
            .mean = first_mean, .space = ttt__next_safe_space(&game->shape, game->position, 0)};
    return count;
}

/* Gives a leaf its children if they fit. A win or a block is the only move worth having. */
static void expand(struct mcts *search, struct ttt__mcts_node *leaf, int32_t first_mean)
{
    const ttt_game *game = &search->game;
    if (ttt__empty_count(game) > search->node_capacity - search->node_count)
        return;
    struct ttt__mcts_node *children = search->nodes + search->node_count;
    int urgent = ttt__urgent_space(&game->shape, game->position, search->context.random);
    ttt__budget_spend(search->context.budget, 0, game->shape.lines.count);
    children[0] = (struct ttt__mcts_node){.mean = first_mean, .space = urgent};
    leaf->child_count = urgent >= 0 ? 1 : list_moves(search, children, first_mean);
    leaf->first_child = search->node_count;
    search->node_count += leaf->child_count;
    if (search->has_priors)
        share_priors(search->priors, children, leaf->child_count);
}

/* Until a move is tried, it is taken to be as good as the position it is made from. */
static int open_leaf(struct mcts *search, struct ttt__mcts_node *leaf, int32_t *value)
{
    *value = 0;
    int status = search->has_priors ? ask_evaluator(search, value) : TTT_OK;
    if (status == TTT_OK)
        expand(search, leaf, *value);
    return status;
}

static int result_for(int mark, int outcome)
{
    return (outcome == mark) - (outcome == ttt__opponent(mark));
}

/* Sets `*value` for the side to move at a leaf. Returns a status, or CUT_SHORT. */
static int estimate(struct mcts *search, struct ttt__mcts_node *leaf, int32_t *value)
{
    ttt_game *game = &search->game;
    if (search->has_priors)
        return open_leaf(search, leaf, value);
    if (leaf->visits > ttt__empty_count(game) / CHILDREN_PER_ROLLOUT)
        expand(search, leaf, 0);

    int mover = game->position->turn;
    int outcome = ttt__play_out(&game->shape, game->position, search->deck, search->context.random,
                                search->context.budget);
    *value = result_for(mover, outcome) * TTT__VALUE_OF_WIN;
    return outcome == TTT_IN_PROGRESS ? CUT_SHORT : TTT_OK;
}

static int select_child(const struct mcts *search, struct ttt__mcts_node *parent)
{
    if (!search->has_priors && parent->children_tried < parent->child_count)
        return parent->first_child + parent->children_tried++;

    int64_t exploration = ttt__node_exploration(parent, search->has_priors), greatest = INT64_MIN;
    int chosen = 0;
    for (int i = parent->first_child; i < parent->first_child + parent->child_count; i++) {
        int64_t bound = ttt__node_upper_bound(&search->nodes[i], exploration);
        chosen = bound > greatest ? i : chosen;
        greatest = bound > greatest ? bound : greatest;
    }
    return chosen;
}

/* A move loses if one reply wins. Otherwise its worth is known once every reply's is. */
static bool prove_from_children(const struct mcts *search, struct ttt__mcts_node *parent)
{
    const struct ttt__mcts_node *children = &search->nodes[parent->first_child];
    int best_reply = -1, proved_count = 0;
    for (int i = 0; i < parent->child_count; i++) {
        best_reply = ttt__max(best_reply, children[i].proof);
        proved_count += children[i].is_proved;
    }
    if (best_reply > 0 || proved_count == parent->child_count)
        ttt__node_prove(parent, -best_reply);
    return parent->is_proved;
}

/* `value` is for the side to move at the end of the path, where there may be a new proof. */
static void back_up(struct mcts *search, int depth, int32_t value, bool has_new_proof)
{
    for (int above = depth - 1; above >= 0 && has_new_proof; above--)
        has_new_proof = prove_from_children(search, &search->nodes[search->path[above]]);
    for (; depth >= 0; depth--) {
        struct ttt__mcts_node *node = &search->nodes[search->path[depth]];
        value = node->is_proved ? node->proof * TTT__VALUE_OF_WIN : -value;
        ttt__node_record(node, value, search->has_priors);
    }
}

/* Descends to a leaf, and credits its value to the moves on the way. */
static int simulate(struct mcts *search)
{
    ttt_game *game = &search->game;
    struct ttt__mcts_node *node = search->nodes;
    int64_t steps = game->shape.position_bytes / COPIED_BYTES_PER_STEP;
    int depth = 0, outcome;
    ttt__position_copy(&game->shape, game->position, search->context.game->position);
    do {
        steps += STEPS_PER_PLY + node->child_count;
        search->path[++depth] = select_child(search, node);
        node = &search->nodes[search->path[depth]];
        game->moves[game->position->mark_count] = node->space;
        outcome = ttt__play(&game->shape, game->position, node->space);
    } while (node->child_count > 0 && !node->is_proved);

    int32_t value = 0;
    bool has_new_proof = outcome != TTT_IN_PROGRESS && !node->is_proved;
    if (has_new_proof)
        ttt__node_prove(node, -result_for(game->position->turn, outcome));
    int status = node->is_proved ? TTT_OK : estimate(search, node, &value);
    if (status != TTT_OK)
        return status;
    back_up(search, depth, value, has_new_proof);
    ttt__budget_spend(search->context.budget, 1, steps);
    return TTT_OK;
}

/* The most visited move, where `heed_proofs` puts a proof before any count. */
static const struct ttt__mcts_node *favourite(const struct ttt__mcts_node *nodes,
                                              const struct ttt__mcts_node *root, bool heed_proofs)
{
    const struct ttt__mcts_node *first = nodes + root->first_child, *best = first;
    for (const struct ttt__mcts_node *child = first; child < first + root->child_count; child++) {
        if (heed_proofs && child->proof != best->proof)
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

/* A proved win goes on until it has the most visits too, since training reads those. */
static bool is_decided(const struct ttt__mcts_node *root)
{
    if (root->visits == INT32_MAX || (root->child_count == 1 && root->visits > 0))
        return true;
    return root->proof != 0 && favourite(root, root, true) == favourite(root, root, false);
}

static int score_of_node(const struct ttt__mcts_node *node)
{
    if (node->is_proved)
        return TTT__PROVED_DRAW + node->proof * TTT__PROVED_DRAW;
    return ttt__as_estimate(TTT__PROVED_DRAW + node->mean / (TTT__VALUE_OF_WIN / TTT__PROVED_DRAW));
}

static const struct ttt__mcts_node *favourite_of(const struct mcts *search,
                                                 const struct ttt__mcts_node *parent)
{
    return favourite(search->nodes, parent, true);
}

static void report_tree(const struct mcts *search)
{
    struct ttt__report *report = search->context.report;
    const struct ttt__mcts_node *root = search->nodes, *node = favourite_of(search, root);
    int score = score_of_node(node);
    ttt__report_move(
        report, node->space,
        root->is_proved ? TTT__PROVED_WIN - score_of_node(root) : ttt__as_estimate(score), 1);
    while (node->child_count > 0 && (node = favourite_of(search, node))->visits > 0) {
        ttt__report_next(report, node->space);
        report->depth++;
    }
}

static int grow_tree(struct mcts *search, struct ttt__context context,
                     struct ttt__evaluator evaluator)
{
    *search = (struct mcts){.context = context, .evaluator = evaluator, .node_count = 1};
    int space_count = context.game->shape.lines.space_count;
    lay_out(search, context.game, &context.arena);
    size_t capacity =
        (size_t)space_count + 1 + ttt__arena_left(&context.arena) / sizeof *search->nodes;
    search->node_capacity = capacity < INT32_MAX ? (int)capacity : INT32_MAX;
    search->has_priors = evaluator.evaluate != NULL;
    ttt_game_copy(&search->game, context.game);

    struct ttt__mcts_node *root = search->nodes;
    int32_t value;
    *root = (struct ttt__mcts_node){0};
    search->path[0] = 0;
    int status = open_leaf(search, root, &value);
    while (status == TTT_OK && !context.budget->spent && !is_decided(root)) {
        status = simulate(search);
        if (root->visits % SIMULATIONS_BETWEEN_REPORTS == 1)
            report_tree(search);
    }
    if (status >= 0)
        report_tree(search);
    return ttt__min(status, TTT_OK);
}

int ttt__mcts_choose(struct ttt__context context, struct ttt__evaluator evaluator, int32_t *visits)
{
    struct mcts search;
    int status = grow_tree(&search, context, evaluator);
    if (status < 0)
        return status;
    const struct ttt__mcts_node *root = search.nodes;
    memset(visits, 0, (size_t)context.game->shape.lines.space_count * sizeof *visits);
    for (int i = root->first_child; i < root->first_child + root->child_count; i++)
        visits[search.nodes[i].space] = search.nodes[i].visits;
    return favourite_of(&search, root)->space;
}

int ttt__mcts_scores(struct ttt__context context, struct ttt__evaluator evaluator,
                     struct ttt__scores scores)
{
    struct mcts search;
    int status = grow_tree(&search, context, evaluator);
    const struct ttt__mcts_node *root = search.nodes;
    for (int i = 0; status == TTT_OK && i < root->child_count; i++) {
        const struct ttt__mcts_node *child = &search.nodes[root->first_child + i];
        ttt__revise_score(scores, child->space, score_of_node(child));
    }
    return status;
}
