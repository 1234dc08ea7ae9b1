/* A principal-variation search that follows likely moves deeply, and others only a little way. */
#include "search/state.h"

/* The depth that a move uses. Answering a four uses none. */
enum {
    COST_OF_A_BLOCK = 9 * TTT__PLY / 16, /* there are few to choose from */
    COST_OF_A_THREAT = 13 * TTT__PLY / 16,
    COST_OF_A_FOUR = 15 * TTT__PLY / 16,
    COST_OF_A_DELAY = 18 * TTT__PLY / 16
};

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

/* Four times the logarithm to base 2, on straight lines between the powers. */
static int logarithm(int number)
{
    int whole = 0;
    while (number >> whole > 1)
        whole++;
    return 4 * whole + (4 * number >> whole) % 4;
}

/* A shallower search is over sooner than another thread could take notice. */
static bool is_worth_claiming(const struct ttt__search *search, int depth)
{
    return ttt__is_shared(search->table) && depth >= TTT__PLY;
}

bool ttt__is_being_scouted(const struct ttt__search *search, int space, int depth)
{
    return is_worth_claiming(search, depth) &&
           ttt__is_claimed(search->table, ttt__key_after(search, space));
}

int ttt__scout_move(struct ttt__search *search, struct ttt__late_move move, int depth, int alpha)
{
    /* Late move reduction: a late move gets a shallower look, unless that makes it seem good.
     * The root's moves are reduced less, since one of them will be played. */
    int room = ttt__max(0, depth), height = logarithm(room / TTT__PLY + 1);
    int allowance = search->ply == 0 ? 3 * TTT__PLY / 4 : 3 * TTT__PLY / 8;
    int reduction = height * logarithm(move.tried + 1) / 6 +
                    move.surprise * (24 + height) / (3 * TTT__NAT) - allowance;
    reduction = ttt__max(0, ttt__min(room, reduction));
    bool claims = is_worth_claiming(search, depth);
    if (claims)
        ttt__claim(search->table, ttt__key_after(search, move.space));
    int score = ttt__score_move(search, move.space, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction > 0)
        score = ttt__score_move(search, move.space, depth, alpha, alpha + 1);
    if (claims)
        ttt__end_claim(search->table, ttt__key_after(search, move.space));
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

static int cost_of_move(const struct ttt__threat_map *map, const struct node *node, int space)
{
    if (is_delay(map, node, space))
        return COST_OF_A_DELAY;
    if (node->must_block)
        return COST_OF_A_BLOCK;
    int threat = map->cells[map->position->turn][space].threat;
    if (threat >= TTT__FOUR)
        return COST_OF_A_FOUR;
    return threat > 0 ? COST_OF_A_THREAT : TTT__PLY;
}

/* Searches one move, and says whether it refutes the opponent's last. */
static bool try_move(struct ttt__search *search, struct node *node, struct ttt__late_move move)
{
    int space = move.space, depth = node->depth - cost_of_move(&search->map, node, space),
        score = 0;
    if (move.tried > 0)
        score = ttt__scout_move(search, move, depth, node->alpha);
    if (move.tried == 0 || (score > node->alpha && score < node->beta))
        score = ttt__score_move(search, space, depth, node->alpha, node->beta);

    node->best = ttt__max(node->best, score);
    if (score > node->alpha) {
        node->alpha = score;
        node->best_space = space;
    }
    return score >= node->beta || search->budget->spent;
}

/* Late move pruning: late and unlikely moves are dropped, but few while all before them lose. */
static bool has_tried_enough(const struct node *node, int surprise)
{
    int depth = ttt__max(0, node->depth);
    if (node->best <= -TTT__DECIDED)
        return !node->must_block && node->tried >= 20 + 2 * depth / TTT__PLY;
    return surprise > 3 * TTT__NAT + 2 * TTT__NAT / 3 * depth / TTT__PLY ||
           (!node->must_block && node->tried >= 3 + (2 * depth + TTT__PLY / 2) / TTT__PLY);
}

/* Near the leaves, delays would push a loss out of sight. */
static bool is_pruned_delay(const struct ttt__threat_map *map, const struct node *node, int space)
{
    return node->best > -TTT__DECIDED && node->depth < 2 * TTT__PLY && is_delay(map, node, space);
}

static void try_moves(struct ttt__search *search, struct node *node)
{
    /* Two positions can share a signature, so the table's move may be another's. */
    int table_move = node->best_space;
    if (table_move >= 0 && ttt__is_legal(search->map.shape, search->map.position, table_move) &&
        try_move(search, node, (struct ttt__late_move){table_move, node->tried++, 0}))
        return;
    struct ttt__move_picker picker;
    struct ttt__late_move put_off[TTT__MOST_PUT_OFF];
    int put_off_count = 0;
    ttt__budget_spend(search->budget, 0, ttt__list_moves(search, node->danger, &picker));
    while (picker.count > 0 && !has_tried_enough(node, 0)) {
        int space = ttt__pick_move(&picker), surprise = ttt__surprise(&picker);
        if (has_tried_enough(node, surprise))
            break;
        if (space == table_move || is_pruned_delay(&search->map, node, space))
            continue;
        struct ttt__late_move move = {space, node->tried++, surprise};
        if (move.tried > 0 && put_off_count < TTT__MOST_PUT_OFF &&
            ttt__is_being_scouted(search, space, node->depth - TTT__PLY))
            put_off[put_off_count++] = move;
        else if (try_move(search, node, move))
            return;
    }
    for (int i = 0; i < put_off_count; i++)
        if (try_move(search, node, put_off[i]))
            return;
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
static bool is_futile(const struct ttt__search *search, const struct node *node)
{
    if (node->is_pv || ttt__is_decided(node->alpha) || ttt__is_decided(node->beta))
        return false;
    int drift = search->evaluator.scale.drift, reach = drift * ttt__max(0, node->depth) / TTT__PLY;
    int above = reach + (node->must_block ? 5 * drift : drift / 4);
    int below = 2 * reach + (node->must_block ? 3 * drift : drift / 2);
    return node->static_score - above >= node->beta || node->static_score + below <= node->alpha;
}

/* A mark beside the line is seldom better than one in its gap, so it first gets a shallower look.
 */
static int answer_four(struct ttt__search *search, struct node *node)
{
    struct ttt__blocks answers = ttt__answers_to(&search->map, node->danger);
    int best = ttt__score_move(search, answers.spaces[0], node->depth, node->alpha, node->beta);
    if (answers.count == 1 || best >= node->beta)
        return best;
    int alpha = ttt__max(node->alpha, best), beside = answers.spaces[1];
    int score = ttt__score_move(search, beside, node->depth - 2 * TTT__PLY, alpha, alpha + 1);
    if (score > alpha)
        score = ttt__score_move(search, beside, node->depth, alpha, node->beta);
    node->best_space = answers.spaces[score > best];
    return ttt__max(best, score);
}

static int search_position(struct ttt__search *search, struct node *node)
{
    const struct ttt__threat_map *map = &search->map;
    node->own = ttt__top_threat_of(map, map->position->turn);
    node->danger = ttt__top_threat_of(map, ttt__opponent(map->position->turn));
    int verdict = ttt__score_by_threats(search, node->own, node->danger);
    if (verdict != 0)
        return verdict;
    if (search->ply + 1 >= TTT__MOST_PLIES)
        return ttt__evaluate_with_noise(search);
    if (node->danger.threat >= TTT__WIN)
        return answer_four(search, node);

    /* Without a fork there is no win in 3, and without a four against it no loss in 2. */
    if (ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED | TTT__NO_FOULS)) {
        if (node->alpha >= ttt__win_in(search, 5))
            return node->alpha;
        if (node->beta <= -ttt__win_in(search, 4))
            return node->beta;
    }
    node->must_block = node->danger.threat >= TTT__FORK;
    if (node->static_score == 0)
        node->static_score = ttt__evaluate_with_noise(search);
    /* A position with a fork hanging over it is not quiet enough to score. */
    int horizon = node->must_block ? -5 * TTT__PLY / 4 : 0;
    if (node->depth <= horizon || is_futile(search, node))
        return score_leaf(search, node);

    try_moves(search, node);
    if (node->tried > 0)
        return node->best;
    if (!ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return -ttt__win_in(search, 1); /* no move is safe */
    return node->must_block ? -ttt__win_in(search, 4) : node->static_score;
}

/* An entry counts a win's plies from its own position, which another path may reach sooner. */
static int shift_decided(int score, int plies)
{
    if (!ttt__is_decided(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

static int alpha_beta(struct ttt__search *search, int depth, int alpha, int beta)
{
    /* This comes before the table, which cannot tell a foul from a fair order of the same marks. */
    if (search->map.position->outcome != TTT_IN_PROGRESS)
        return ttt__score_of_end(search);
    struct ttt__transposition entry = ttt__recall_transposition(search->table, search->key);
    bool is_pv = beta - alpha > 1;
    int score = shift_decided(entry.score, -search->ply);
    bool is_deep = ttt__is_decided(score) || (entry.depth >= depth && !is_pv);
    if (is_deep && (((entry.bound & TTT__LOWER_BOUND) && score >= beta) ||
                    ((entry.bound & TTT__UPPER_BOUND) && score <= alpha)))
        return score;

    struct node node = {.depth = depth,
                        .alpha = alpha,
                        .beta = beta,
                        .is_pv = is_pv,
                        .static_score = entry.static_score,
                        .best = -TTT__WON,
                        .best_space = entry.space};
    score = search_position(search, &node);
    int bound = (score > alpha ? TTT__LOWER_BOUND : 0) | (score < beta ? TTT__UPPER_BOUND : 0);
    /* An earlier call or another thread may have searched the position far more deeply. */
    bool is_news = entry.depth <= ttt__max(0, depth) + 2 * TTT__PLY || ttt__is_decided(score);
    if (is_news && !search->budget->spent)
        ttt__store_transposition(
            search->table, search->key,
            (struct ttt__transposition){bound, node.best_space, shift_decided(score, search->ply),
                                        ttt__max(0, depth), node.static_score});
    return score;
}

bool ttt__recall_score(const struct ttt__search *search, int space, int depth, int *score)
{
    struct ttt__transposition entry =
        ttt__recall_transposition(search->table, ttt__key_after(search, space));
    *score = -shift_decided(entry.score, -search->ply - 1);
    return entry.bound == TTT__EXACT_SCORE && entry.depth >= depth;
}

int ttt__score_move(struct ttt__search *search, int space, int depth, int alpha, int beta)
{
    if (search->budget->spent)
        return 0;
    struct ttt__undo undo;
    ttt__search_play(search, space, &undo);
    int score = -alpha_beta(search, depth, -beta, -alpha);
    ttt__search_undo(search, &undo);
    return score;
}
