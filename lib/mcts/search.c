#include "mcts/search.h"

enum {
    /* A leaf earns its children with one rollout for this many of them, so that a wide board does
     * not fill the tree with nodes that are never visited. */
    CHILDREN_PER_ROLLOUT = 16,
    LEAST_STEPS_PER_PLY = 12,
    /* A position is copied much faster while it fits in a cache. */
    CACHED_BYTES = 1 << 18,
    CACHED_BYTES_PER_STEP = 48,
    COPIED_BYTES_PER_STEP = 16,
    /* An evaluator may take any time. At this price the clock is read after each call, and the
     * built-in budget buys about a thousand. */
    STEPS_PER_EVALUATION = 100000
};

/* The root and its children are working space; the rest of the tree takes whatever is left. */
static void lay_out_search(struct ttt__mcts *search, const ttt_game *game, struct ttt__arena *arena)
{
    size_t spaces = (size_t)game->shape.lines.space_count;
    search->game = ttt__game_carve(game, arena);
    search->deck = ttt__deck_carve(game, arena);
    search->priors = ttt__carve(arena, spaces * sizeof *search->priors);
    search->forest.spaces = ttt__carve(arena, spaces * sizeof *search->forest.spaces);
    search->descent.nodes = ttt__carve(arena, (spaces + 1) * sizeof *search->descent.nodes);
    search->forest.nodes = ttt__carve(arena, (spaces + 1) * sizeof *search->forest.nodes);
}

struct ttt__needs ttt__mcts_needs(const ttt_game *game)
{
    struct ttt__mcts search;
    struct ttt__arena measure = {0};
    lay_out_search(&search, game, &measure);
    /* Forced moves keep the whole tree of a small board far below 4 to the power of its spaces. */
    int node_bits = ttt__min(2 * game->shape.lines.space_count - 2, 30);
    return (struct ttt__needs){measure.used, (uint64_t)sizeof(struct ttt__mcts_node) << node_bits};
}

/* Has the evaluator judge the leaf, and sets `*value` for its side to move. */
static int ask_evaluator(struct ttt__mcts *search, int32_t *value)
{
    ttt_game *game = &search->game;
    struct ttt__descent descent = search->descent;
    int32_t *moves = game->moves + game->position->mark_count - descent.depth;
    for (int ply = 0; ply < descent.depth; ply++)
        moves[ply] = search->forest.nodes[descent.nodes[ply + 1]].space;

    int count = game->shape.lines.space_count;
    const uint32_t nan_bits = 0x7FC00000;
    float answer;
    memcpy(&answer, &nan_bits, sizeof answer);
    memset(search->priors, 0, (size_t)count * sizeof *search->priors);
    struct ttt__evaluator_hook evaluator = search->options.evaluator;
    int failure = evaluator.evaluate(game, search->priors, count, &answer, evaluator.user);
    ttt__budget_spend(search->context.budget, 0, STEPS_PER_EVALUATION + count);
    if (failure != 0 || !ttt__are_judgements(search->priors, (size_t)count, &answer, 1))
        return TTT_ERR_HOOK;
    *value = ttt__tree_judge(&search->forest, ttt__leaf_of(&search->forest, descent),
                             search->priors, answer);
    return TTT_OK;
}

int ttt__mcts_begin(struct ttt__mcts *search, struct ttt__context context,
                    struct ttt__mcts_options options, enum ttt__breadth breadth)
{
    const ttt_game *game = context.game;
    struct ttt__forest *forest = &search->forest;
    *search = (struct ttt__mcts){.context = context, .options = options};
    lay_out_search(search, game, &context.arena);
    size_t capacity = (size_t)game->shape.lines.space_count + 1 +
                      ttt__arena_left(&context.arena) / sizeof *forest->nodes;
    forest->node_capacity = (int)(capacity < INT32_MAX ? capacity : INT32_MAX);
    forest->shape = &game->shape;
    forest->has_priors = options.evaluator.evaluate != NULL;
    forest->random = context.random;
    forest->budget = context.budget;
    forest->position = search->game.position;
    ttt__forest_explore(forest, options.exploration);
    /* Copying a huge board cannot stop at a deadline, so it comes before the work that can. */
    ttt__tree_plant(forest, &search->descent, game->position);
    if (forest->has_priors)
        ttt_game_copy(&search->game, game);
    else
        ttt__mcts_keep_to_neighbourhood(search);
    /* A move makes at most one space legal, so their number never grows. A block need not be a
     * candidate. */
    forest->most_children = forest->candidates != NULL
                                ? ttt__max(forest->candidate_count, TTT__MOST_BLOCKS)
                                : ttt_legal_spaces(game, NULL, 0);
    ttt__tree_expand(forest, search->descent, breadth);
    return forest->has_priors ? ask_evaluator(search, &search->first_value) : TTT_OK;
}

static int64_t steps_of_descent(const struct ttt__mcts *search)
{
    int bytes = search->game.shape.position_bytes;
    int64_t steps =
        bytes <= CACHED_BYTES ? bytes / CACHED_BYTES_PER_STEP : bytes / COPIED_BYTES_PER_STEP;
    int per_ply = ttt__max(LEAST_STEPS_PER_PLY, ttt__steps_per_move(&search->game.shape.lines));
    for (int ply = 0; ply < search->descent.depth; ply++)
        steps += per_ply + search->forest.nodes[search->descent.nodes[ply]].child_count;
    return steps;
}

static bool has_earned_children(const struct ttt__mcts *search, const struct ttt__mcts_node *leaf)
{
    int children = ttt__min(search->forest.most_children, ttt__empty_count(&search->game));
    return search->forest.has_priors || leaf->visits > children / CHILDREN_PER_ROLLOUT;
}

int ttt__mcts_simulate(struct ttt__mcts *search, int first)
{
    struct ttt__forest *forest = &search->forest;
    struct ttt__context *context = &search->context;
    ttt__tree_descend(forest, &search->descent, context->game->position, first);
    const struct ttt__mcts_node *leaf = ttt__leaf_of(forest, search->descent);
    if (!leaf->is_proved && has_earned_children(search, leaf))
        ttt__tree_expand(forest, search->descent, TTT__ONE_WIN);

    int32_t value = 0;
    if (!leaf->is_proved && forest->has_priors) {
        if (ask_evaluator(search, &value) < 0)
            return TTT_ERR_HOOK;
    } else if (!leaf->is_proved) {
        int mover = forest->position->turn;
        int outcome = ttt__play_out(forest->shape, forest->position, search->deck, context->random,
                                    context->budget);
        if (outcome == TTT_IN_PROGRESS)
            return TTT_OK;
        value = ttt__result_for(mover, outcome) * TTT__VALUE_OF_WIN;
    }
    ttt__tree_back_up(forest, search->descent, value);
    ttt__budget_spend(context->budget, 1, steps_of_descent(search));
    return TTT_OK;
}
