#include "search/tree.h"

#include "search/chase.h"

/* One position of the tree, while it is searched. */
struct node {
    int depth, alpha, beta;
    bool is_principal; /* its exact score is wanted */
    bool must_block;   /* the opponent threatens a fork */
    struct ttt__peak own, danger;
    int standing; /* the score without a search */
    int tried;
    int best, best_space;
};

static int search(struct ttt__walk *walk, int depth, int alpha, int beta);

/* The side to move can use its chances first, so they count for more. Without: 14%. */
static int evaluate(const struct ttt__map *map)
{
    int mover = map->position->turn;
    int score = (20 * map->worth[mover] - 13 * map->worth[ttt__opponent(mover)]) / 16;
    return ttt__max(1 - TTT__DECIDED, ttt__min(TTT__DECIDED - 1, score));
}

/* Four times the logarithm to base 2, on straight lines between the powers. */
static int logarithm(int number)
{
    int whole = 0;
    while (number >> whole > 1)
        whole++;
    return 4 * whole + (4 * number >> whole) % 4;
}

int ttt__score_move(struct ttt__walk *walk, int space, int depth, int alpha, int beta)
{
    struct ttt__undo undo;
    ttt__walk_down(walk, space, &undo);
    int score = -search(walk, depth, -beta, -alpha);
    ttt__walk_up(walk, &undo);
    return score;
}

int ttt__scout_move(struct ttt__walk *walk, int space, int depth, int tried, int alpha)
{
    /* A late move gets a shallower look, unless that makes it seem good. Without: 49%. */
    int room = ttt__max(0, depth);
    int reduction = ttt__min(room, logarithm(room / TTT__PLY + 1) * logarithm(tried + 1) / 18);
    int score = ttt__score_move(walk, space, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction > 0)
        score = ttt__score_move(walk, space, depth, alpha, alpha + 1);
    return score;
}

/* A check that neither builds anything nor blocks only puts off what is coming. */
static bool is_delay(const struct ttt__map *map, const struct node *node, int space)
{
    int mover = map->position->turn, blocked = map->spots[ttt__opponent(mover)][space].sum.threat;
    if (node->must_block)
        return map->spots[mover][space].sum.threat >= TTT__CHECK && blocked < TTT__CHECK;
    return ttt__is_idle_check(map, space) && blocked == 0;
}

/* Searches one move, and says whether it refutes the opponent's last. */
static bool try_move(struct ttt__walk *walk, struct node *node, int space)
{
    /* Near the leaves, delays would push a loss out of sight. Without: 41%. */
    bool delays = is_delay(&walk->map, node, space);
    if (delays && node->best > -TTT__DECIDED && node->depth < 2 * TTT__PLY)
        return false;

    /* There are few blocks to choose from, so they use little depth. Without: 46%. */
    int depth = node->depth - (node->must_block && !delays ? 1 : TTT__PLY), score = 0;
    if (node->tried > 0)
        score = ttt__scout_move(walk, space, depth, node->tried, node->alpha);
    if (node->tried++ == 0 || (score > node->alpha && score < node->beta))
        score = ttt__score_move(walk, space, depth, node->alpha, node->beta);

    node->best = ttt__max(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_space = space;
    }
    return score >= node->beta || walk->budget->spent;
}

/* Late moves are dropped (without: 29%), but not while all before them lose (without: 46%). */
static bool has_tried_enough(const struct node *node)
{
    if (node->must_block)
        return false;
    return node->tried >= (node->best > -TTT__DECIDED ? 5 + 2 * node->depth / TTT__PLY : 40);
}

static void try_moves(struct ttt__walk *walk, struct node *node)
{
    int noted = node->best_space;
    if (noted >= 0 && try_move(walk, node, noted))
        return;
    struct ttt__choices choices = ttt__no_choices(walk);
    ttt__budget_spend(walk->budget, 0, ttt__choose_moves(&choices, node->danger));
    while (choices.count > 0 && !has_tried_enough(node)) {
        int space = ttt__next_choice(&choices);
        if (space != noted && try_move(walk, node, space))
            return;
    }
}

/* A note counts a win's plies from its own position, which another path may reach sooner. */
static int shift_decided(int score, int plies)
{
    return !ttt__is_decided(score) ? score : score > 0 ? score + plies : score - plies;
}

/* Takes what the table knows into the node, and says whether that settles it. Without: 37%. */
static bool recall(const struct ttt__walk *walk, struct node *node)
{
    struct ttt__note note = ttt__notes_get(&walk->notes, walk->map.hash);
    if (note.bounds == 0)
        return false;
    int score = shift_decided(note.score, -walk->ply);
    bool is_deep = ttt__is_decided(score) || (note.depth >= node->depth && !node->is_principal);
    if (is_deep && (((note.bounds & TTT__AT_LEAST) && score >= node->beta) ||
                    ((note.bounds & TTT__AT_MOST) && score <= node->alpha))) {
        node->best = score;
        return true;
    }
    /* Two positions can share a signature, so the move may be another's. */
    if (note.space >= 0 && walk->map.position->marks[note.space] == TTT_EMPTY)
        node->best_space = note.space;
    return false;
}

/*
 * A chase sees wins by checks far past the depth. It is worth only a point or so in matches, but in
 * 1,000 nodes it decides 79% of random positions with 50 marks, against 72% without.
 */
static int score_leaf(struct ttt__walk *walk, const struct node *node)
{
    int win = node->standing < node->beta && node->own.threat >= TTT__CHECK ? ttt__chase(walk) : 0;
    return win > 0 ? win : node->standing;
}

/* Says whether the standing score is too far outside the window to come back. Without: 42%. */
static bool is_futile(const struct node *node)
{
    if (node->is_principal || node->must_block || ttt__is_decided(node->alpha) ||
        ttt__is_decided(node->beta))
        return false;
    return node->standing - 110 * node->depth / TTT__PLY >= node->beta ||
           node->standing + 180 * node->depth / TTT__PLY + 80 <= node->alpha;
}

static int expand(struct ttt__walk *walk, struct node *node)
{
    if (recall(walk, node))
        return node->best;
    if (is_futile(node))
        return score_leaf(walk, node);

    int floor = node->alpha;
    try_moves(walk, node);
    if (node->tried == 0)
        return node->must_block ? -ttt__win_in(walk, 4) : node->standing;
    int bounds =
        (node->best > floor ? TTT__AT_LEAST : 0) | (node->best < node->beta ? TTT__AT_MOST : 0);
    ttt__notes_put(&walk->notes, walk->map.hash,
                   (struct ttt__note){.space = node->best_space,
                                      .score = (int16_t)shift_decided(node->best, walk->ply),
                                      .depth = (uint8_t)ttt__max(0, node->depth),
                                      .bounds = (uint8_t)bounds});
    return node->best;
}

static int search(struct ttt__walk *walk, int depth, int alpha, int beta)
{
    const struct ttt__map *map = &walk->map;
    /* A win is seen before it is played, so only a draw ends a game here. */
    if (map->position->outcome != TTT_IN_PROGRESS || walk->budget->spent)
        return 0;
    struct node node = {.depth = depth,
                        .alpha = alpha,
                        .beta = beta,
                        .is_principal = beta - alpha > 1,
                        .own = ttt__peak_of(map, map->position->turn),
                        .danger = ttt__peak_of(map, ttt__opponent(map->position->turn)),
                        .best = -TTT__WON,
                        .best_space = -1};
    int verdict = ttt__verdict(walk, node.own, node.danger);
    if (verdict != 0)
        return verdict;
    node.standing = evaluate(map);
    if (walk->ply + 1 >= TTT__MOST_PLIES)
        return node.standing;
    if (node.danger.threat >= TTT__WIN)
        return ttt__score_move(walk, node.danger.space, depth, alpha, beta);

    /* Without a fork there is no win in 3, and without a check against it no loss in 2.
     * Without: 48%. */
    if (alpha >= ttt__win_in(walk, 5))
        return alpha;
    if (beta <= -ttt__win_in(walk, 4))
        return beta;
    node.must_block = node.danger.threat >= TTT__FORK;
    /* A position with a fork hanging over it is not quiet enough to score. Without: 30%. */
    if (depth <= (node.must_block ? -4 * TTT__PLY : 0))
        return score_leaf(walk, &node);
    return expand(walk, &node);
}
