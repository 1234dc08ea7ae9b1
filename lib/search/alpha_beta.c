/* A principal-variation search that follows threats deeply, and quiet moves only a little way. */
#include "search/state.h"

/* One position of the tree, while it is searched. */
struct node {
    int depth, alpha, beta;
    bool is_pv;      /* its exact score is wanted */
    bool must_block; /* the opponent threatens a fork */
    struct ttt__top_threat own, danger;
    int static_score; /* the score without a search */
    int tried;
    int best, best_space;
};

static int alpha_beta(struct ttt__search *search, int depth, int alpha, int beta);

/* Four times the logarithm to base 2, on straight lines between the powers. */
static int logarithm(int number)
{
    int whole = 0;
    while (number >> whole > 1)
        whole++;
    return 4 * whole + (4 * number >> whole) % 4;
}

int ttt__score_move(struct ttt__search *search, int space, int depth, int alpha, int beta)
{
    struct ttt__undo undo;
    ttt__search_play(search, space, &undo);
    int score = -alpha_beta(search, depth, -beta, -alpha);
    ttt__search_undo(search, &undo);
    return score;
}

int ttt__scout_move(struct ttt__search *search, int space, int depth, int tried, int alpha)
{
    /* Late move reduction: a late move gets a shallower look, unless that makes it seem good. */
    int room = ttt__max(0, depth);
    int reduction = ttt__min(room, logarithm(room / TTT__PLY + 1) * logarithm(tried + 1) / 18);
    int score = ttt__score_move(search, space, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction > 0)
        score = ttt__score_move(search, space, depth, alpha, alpha + 1);
    return score;
}

/* A four that neither builds anything nor blocks only puts off what is coming. */
static bool is_delay(const struct ttt__threat_map *map, const struct node *node, int space)
{
    int mover = map->position->turn, blocked = map->cells[ttt__opponent(mover)][space].threat;
    if (node->must_block)
        return map->cells[mover][space].threat >= TTT__FOUR && blocked < TTT__FOUR;
    return ttt__is_idle_four(map, space) && blocked == 0;
}

/* Searches one move, and says whether it refutes the opponent's last. */
static bool try_move(struct ttt__search *search, struct node *node, int space)
{
    /* Near the leaves, delays would push a loss out of sight. */
    bool delays = is_delay(&search->map, node, space);
    if (delays && node->best > -TTT__DECIDED && node->depth < 2 * TTT__PLY)
        return false;

    /* There are few blocks to choose from, so they use little depth. */
    int depth = node->depth - (node->must_block && !delays ? 1 : TTT__PLY), score = 0;
    if (node->tried > 0)
        score = ttt__scout_move(search, space, depth, node->tried, node->alpha);
    if (node->tried++ == 0 || (score > node->alpha && score < node->beta))
        score = ttt__score_move(search, space, depth, node->alpha, node->beta);

    node->best = ttt__max(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_space = space;
    }
    return score >= node->beta || search->budget->spent;
}

/* Late move pruning: late moves are dropped, but not while all before them lose. */
static bool has_tried_enough(const struct node *node)
{
    if (node->must_block)
        return false;
    return node->tried >= (node->best > -TTT__DECIDED ? 5 + 2 * node->depth / TTT__PLY : 40);
}

static void try_moves(struct ttt__search *search, struct node *node)
{
    int table_move = node->best_space;
    if (table_move >= 0 && try_move(search, node, table_move))
        return;
    struct ttt__move_picker picker = ttt__empty_picker(search);
    ttt__budget_spend(search->budget, 0, ttt__add_moves(&picker, node->danger));
    while (picker.count > 0 && !has_tried_enough(node)) {
        int space = ttt__pick_move(&picker);
        if (space != table_move && try_move(search, node, space))
            return;
    }
}

/* An entry counts a win's plies from its own position, which another path may reach sooner. */
static int shift_decided(int score, int plies)
{
    if (!ttt__is_decided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

/* Takes what the table knows into the node, and says whether that settles it. */
static bool probe_table(const struct ttt__search *search, struct node *node)
{
    struct ttt__tt_entry entry = ttt__tt_probe(&search->table, search->map.hash);
    if (entry.bounds == 0)
        return false;
    int score = shift_decided(entry.score, -search->ply);
    bool is_deep = ttt__is_decided(score) || (entry.depth >= node->depth && !node->is_pv);
    if (is_deep && (((entry.bounds & TTT__LOWER_BOUND) && score >= node->beta) ||
                    ((entry.bounds & TTT__UPPER_BOUND) && score <= node->alpha))) {
        node->best = score;
        return true;
    }
    /* Two positions can share a signature, so the move may be another's. */
    if (entry.space >= 0 && ttt__is_legal(search->map.shape, search->map.position, entry.space))
        node->best_space = entry.space;
    return false;
}

/* Continuous fours may win far past the depth. */
static int score_leaf(struct ttt__search *search, const struct node *node)
{
    int win = node->static_score < node->beta && node->own.threat >= TTT__FOUR
                  ? ttt__find_vcf(search)
                  : 0;
    return win > 0 ? win : node->static_score;
}

/* Futility pruning: says whether the static score is too far outside the window to come back. */
static bool is_futile(const struct node *node)
{
    if (node->is_pv || node->must_block || ttt__is_decided(node->alpha) ||
        ttt__is_decided(node->beta))
        return false;
    return node->static_score - 110 * node->depth / TTT__PLY >= node->beta ||
           node->static_score + 180 * node->depth / TTT__PLY + 80 <= node->alpha;
}

static int expand(struct ttt__search *search, struct node *node)
{
    if (probe_table(search, node))
        return node->best;
    bool threats_force = ttt__holds(search->map.shape, TTT__BOTH_SIDES, TTT__THREATS_NEED);
    if (threats_force && is_futile(node))
        return score_leaf(search, node);

    int floor = node->alpha;
    try_moves(search, node);
    if (node->tried == 0 && !threats_force)
        return -ttt__win_in(search, 1); /* no move is safe */
    if (node->tried == 0)
        return node->must_block ? -ttt__win_in(search, 4) : node->static_score;
    int bounds = (node->best > floor ? TTT__LOWER_BOUND : 0) |
                 (node->best < node->beta ? TTT__UPPER_BOUND : 0);
    ttt__tt_store(&search->table, search->map.hash,
                  (struct ttt__tt_entry){.space = node->best_space,
                                         .score = (int16_t)shift_decided(node->best, search->ply),
                                         .depth = (uint8_t)ttt__max(0, node->depth),
                                         .bounds = (uint8_t)bounds});
    return node->best;
}

static int alpha_beta(struct ttt__search *search, int depth, int alpha, int beta)
{
    const struct ttt__threat_map *map = &search->map;
    if (search->budget->spent)
        return 0;
    if (map->position->outcome != TTT_IN_PROGRESS)
        return ttt__score_of_end(search);
    struct node node = {.depth = depth,
                        .alpha = alpha,
                        .beta = beta,
                        .is_pv = beta - alpha > 1,
                        .own = ttt__top_threat_of(map, map->position->turn),
                        .danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn)),
                        .best = -TTT__WON,
                        .best_space = -1};
    int verdict = ttt__score_by_threats(search, node.own, node.danger);
    if (verdict != 0)
        return verdict;
    node.static_score = ttt__evaluate_with_noise(search);
    if (search->ply + 1 >= TTT__MOST_PLIES)
        return node.static_score;
    if (node.danger.threat >= TTT__WIN)
        return ttt__score_move(search, node.danger.space, depth, alpha, beta);

    /* Without a fork there is no win in 3, and without a four against it no loss in 2. */
    if (ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED | TTT__NO_FOULS)) {
        if (alpha >= ttt__win_in(search, 5))
            return alpha;
        if (beta <= -ttt__win_in(search, 4))
            return beta;
    }
    node.must_block = node.danger.threat >= TTT__FORK;
    /* A position with a fork hanging over it is not quiet enough to score. */
    if (depth <= (node.must_block ? -4 * TTT__PLY : 0))
        return score_leaf(search, &node);
    return expand(search, &node);
}
