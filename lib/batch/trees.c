/*
 * One tree for each game of a batch, grown in step.
 *
 * All take their nodes from one forest, in the order in which they need them. So the nodes that one
 * round touches lie in the order of the games, which a processor can fetch ahead.
 */
#include "batch/handle.h"
#include "batch/observation.h"
#include "mcts/mcts.h"
#include "mcts/tree.h"
#include <limits.h>
#include <ttt/trees.h>

struct game_tree {
    struct ttt__descent descent; /* its leaf waits for the model, if the game is in the queue */
    int simulations_left;
};

/* Where the games in the queue stand. */
enum stage {
    AT_LEAVES, /* each has a leaf to be judged, which the caller has not seen */
    ASKED,
    TOLD
};

struct ttt_trees {
    ttt_game *model; /* holds the shape */
    struct ttt__positions roots;
    int count;
    struct ttt__forest forest;
    struct ttt__random random;
    struct game_tree *games;
    int *queue; /* the games whose search goes on, in order */
    int queue_length;
    int simulations;
    enum stage stage;
    void *allocation;
};

/* Carves or measures the arrays, and says whether an int can number all the nodes. */
static bool lay_out_trees(ttt_trees *trees, const ttt_batch *batch, struct ttt__arena *arena)
{
    const struct ttt__shape *shape = &batch->start->shape;
    uint64_t count = (uint64_t)batch->count;
    int space_count = shape->lines.space_count;
    int longest_descent = ttt__min(trees->simulations, space_count) + 1;
    int most_children = shape->rules.support_distance;
    uint64_t node_count =
        count * (1 + ((uint64_t)trees->simulations + 1) * (uint64_t)most_children);
    if (node_count > INT32_MAX)
        return false;

    trees->model = ttt__game_clone_into(batch->start, arena);
    trees->forest = (struct ttt__forest){
        .node_capacity = (int)node_count, .most_children = most_children, .has_priors = true};
    trees->forest.position = ttt__position_carve(shape, arena);
    trees->forest.spaces = ttt__carve(arena, (size_t)space_count * sizeof(int));
    trees->roots = ttt__positions_carve(shape, batch->count, arena);
    trees->games = ttt__carve(arena, count * sizeof *trees->games);
    trees->queue = ttt__carve(arena, count * sizeof *trees->queue);
    int32_t *descents = ttt__carve(arena, count * (uint64_t)longest_descent * sizeof *descents);
    trees->forest.nodes = ttt__carve(arena, node_count * sizeof *trees->forest.nodes);
    for (int i = 0; descents != NULL && i < batch->count; i++, descents += longest_descent)
        trees->games[i].descent.nodes = descents;
    return true;
}

int ttt_trees_new(const ttt_batch *batch, int simulations, uint64_t seed, ttt_trees **out)
{
    if (out != NULL)
        *out = NULL;
    if (out == NULL || batch == NULL || simulations < 1)
        return TTT_ERR_ARGUMENT;
    if (batch->count > INT_MAX / ttt__observation_bytes(&batch->start->shape))
        return TTT_ERR_SIZE;

    ttt_trees measured = {.simulations = simulations};
    struct ttt__arena arena = {0};
    ttt__carve(&arena, sizeof measured);
    void *memory = lay_out_trees(&measured, batch, &arena) ? ttt__arena_allocate(&arena) : NULL;
    if (memory == NULL)
        return TTT_ERR_MEMORY;

    ttt_trees *trees = ttt__carve(&arena, sizeof *trees);
    *trees = (ttt_trees){.count = batch->count,
                         .random = ttt__random_from(seed),
                         .simulations = simulations,
                         .allocation = memory};
    lay_out_trees(trees, batch, &arena);
    trees->forest.shape = &trees->model->shape;
    trees->forest.random = &trees->random;
    ttt__forest_explore(&trees->forest, 0);
    *out = trees;
    return ttt_trees_start(trees, batch);
}

void ttt_trees_free(ttt_trees *trees)
{
    if (trees != NULL)
        ttt__release(trees->allocation);
}

int ttt_trees_set(ttt_trees *trees, int option, int64_t value)
{
    if (trees == NULL)
        return TTT_ERR_ARGUMENT;
    if (option != TTT_OPTION_EXPLORATION)
        return TTT_ERR_UNSUPPORTED;
    int thousandths, status = ttt__set_exploration(&thousandths, value);
    if (status == TTT_OK)
        ttt__forest_explore(&trees->forest, thousandths);
    return status;
}

int ttt_trees_start(ttt_trees *trees, const ttt_batch *batch)
{
    if (trees == NULL || batch == NULL)
        return TTT_ERR_ARGUMENT;
    if (batch->count != trees->count || !ttt__games_match(batch->start, trees->model))
        return TTT_ERR_SIZE;

    struct ttt__forest *forest = &trees->forest;
    memcpy(trees->roots.first, batch->positions.first,
           (size_t)batch->count * trees->roots.bytes_each);
    forest->node_count = trees->queue_length = 0;
    trees->stage = AT_LEAVES;
    for (int i = 0; i < batch->count; i++) {
        struct game_tree *game = &trees->games[i];
        game->simulations_left = trees->simulations;
        ttt__tree_plant(forest, &game->descent, ttt__position_at(batch->positions, i));
        if (forest->position->outcome == TTT_IN_PROGRESS) {
            ttt__tree_expand(forest, game->descent, TTT__EVERY_WIN);
            trees->queue[trees->queue_length++] = i;
        }
    }
    return TTT_OK;
}

static struct ttt__mcts_node *root_of(const ttt_trees *trees, int index)
{
    return &trees->forest.nodes[trees->games[index].descent.nodes[0]];
}

/*
 * Simulates until a leaf needs the model, and says whether one does. Once a win is proved the
 * simulations look for others, to share the policy.
 */
static bool find_leaf(ttt_trees *trees, int index)
{
    struct ttt__forest *forest = &trees->forest;
    struct game_tree *game = &trees->games[index];
    struct ttt__mcts_node *root = root_of(trees, index);
    while (game->simulations_left > 0) {
        int first = root->is_proved ? ttt__tree_select_unproved(forest, root)
                                    : ttt__tree_select(forest, root);
        if (first < 0)
            break;
        game->simulations_left--;
        ttt__tree_descend(forest, &game->descent, ttt__position_at(trees->roots, index), first);
        const struct ttt__mcts_node *leaf = ttt__leaf_of(forest, game->descent);
        if (!leaf->is_proved)
            ttt__tree_expand(forest, game->descent, TTT__ONE_WIN);
        if (!leaf->is_proved)
            return true;
        ttt__tree_back_up(forest, game->descent, 0);
    }
    return false;
}

/* Puts the position of a waiting leaf in the forest's again. */
static void return_to_leaf(const ttt_trees *trees, int index)
{
    const struct ttt__forest *forest = &trees->forest;
    struct ttt__descent descent = trees->games[index].descent;
    ttt__position_copy(forest->shape, forest->position, ttt__position_at(trees->roots, index));
    for (int ply = 1; ply <= descent.depth; ply++)
        ttt__play(forest->shape, forest->position, forest->nodes[descent.nodes[ply]].space);
}

/* Writes one observation, and keeps the caller's bytes after it. */
static void observe_leaf(const struct ttt__forest *forest, uint8_t *planes, int room)
{
    uint8_t kept[TTT__VECTOR_BYTES];
    int bytes = ttt__observation_bytes(forest->shape);
    if (room < bytes + TTT__VECTOR_BYTES) {
        ttt__observe_plainly(forest->shape, forest->position, planes, room);
        return;
    }
    memcpy(kept, planes + bytes, sizeof kept);
    ttt__observe(forest->shape, forest->position, planes);
    memcpy(planes + bytes, kept, sizeof kept);
}

int ttt_trees_ask(ttt_trees *trees, uint8_t *planes, int capacity, int *games)
{
    if (trees == NULL || !ttt__is_buffer(planes, capacity))
        return TTT_ERR_ARGUMENT;
    int each = ttt__observation_bytes(trees->forest.shape);
    if (capacity < trees->count * each)
        return TTT_ERR_SIZE;

    int count = 0;
    for (int i = 0; i < trees->queue_length; i++) {
        int index = trees->queue[i], done = count * each;
        if (trees->stage != TOLD)
            return_to_leaf(trees, index);
        else if (!find_leaf(trees, index))
            continue;
        observe_leaf(&trees->forest, planes + done, capacity - done);
        trees->queue[count++] = index;
    }
    trees->queue_length = count;
    trees->stage = ASKED;
    if (games != NULL)
        memcpy(games, trees->queue, (size_t)count * sizeof *games);
    return count;
}

int ttt_trees_tell(ttt_trees *trees, const float *priors, const float *values, int count)
{
    if (trees == NULL || !ttt__is_buffer(priors, count) || !ttt__is_buffer(values, count))
        return TTT_ERR_ARGUMENT;
    if (count != (trees->stage == ASKED ? trees->queue_length : 0))
        return TTT_ERR_SIZE;
    const struct ttt__forest *forest = &trees->forest;
    size_t space_count = (size_t)forest->shape->lines.space_count;
    if (!ttt__are_judgements(priors, (size_t)count * space_count, values, count))
        return TTT_ERR_ARGUMENT;

    for (int i = 0; i < count; i++, priors += space_count) {
        struct ttt__descent descent = trees->games[trees->queue[i]].descent;
        int32_t value = ttt__tree_judge(forest, ttt__leaf_of(forest, descent), priors, values[i]);
        if (descent.depth > 0)
            ttt__tree_back_up(forest, descent, value);
    }
    if (count > 0)
        trees->stage = TOLD;
    return TTT_OK;
}

int ttt_trees_policies(const ttt_trees *trees, float *policies, int capacity)
{
    if (trees == NULL || !ttt__is_buffer(policies, capacity))
        return TTT_ERR_ARGUMENT;
    int each = trees->forest.shape->lines.space_count, total = trees->count * each;
    int room = ttt__min(total, capacity);
    for (int i = 0; i < room; i++)
        policies[i] = 0;
    for (int i = 0, done = 0; done < room; i++, done += each)
        if (root_of(trees, i)->child_count > 0)
            ttt__tree_policy(&trees->forest, root_of(trees, i), policies + done, room - done);
    return total;
}

int ttt_trees_values(const ttt_trees *trees, float *values, int capacity)
{
    if (trees == NULL || !ttt__is_buffer(values, capacity))
        return TTT_ERR_ARGUMENT;
    for (int i = 0; i < ttt__min(trees->count, capacity); i++) {
        const struct ttt__mcts_node *root = root_of(trees, i);
        values[i] = root->child_count > 0 ? ttt__tree_value(&trees->forest, root) : 0;
    }
    return trees->count;
}
