#include "gumbel.h"

#include <math.h>
#include <stdlib.h>

enum {
    HALVINGS = 4,
    MOST_CONTENDERS = 16,
    DESCENTS_FOR_A_VISIT = 4, /* bounds the work on moves that are refuted */
    VISITS_FOR_AN_ONLY_MOVE = 2,
    MOST_INNER_SURPRISE = 7 * TTT__NAT,
    MOST_TREE_PLIES = TTT__MOST_PLIES - 8 /* which leaves room for fours beyond a leaf */
};

/* Values run from -1 to 1, for the side that is to move at the node. */
struct edge {
    float logit, prior, value;
    int16_t space, visits;
    int16_t child; /* 0 until it has one */
    bool is_settled;
};

struct node {
    struct edge *edges;
    int edge_count;
    float first_value; /* the network's */
};

struct contender {
    struct edge *edge;
    float noise, score;
};

struct tree {
    struct ttt__search *search;
    struct node nodes[MOST_VISITS + 1];
    int node_count, visits;
    struct contender
        contenders[MOST_SPACES]; /* the root's moves that are not refuted, best first */
    int contender_count;
    int width; /* how many of them still get visits */
    struct edge edges[(MOST_VISITS + 1) * MOST_SPACES];
};

struct summary {
    float value;
    bool is_settled;
    int visits;
};

struct tree *tree_new(void)
{
    return malloc(sizeof(struct tree));
}

static struct node *add_node(struct tree *tree, const struct verdict *verdict)
{
    struct ttt__network *network = tree->search->evaluator.state;
    struct node *node = &tree->nodes[tree->node_count++];
    bool is_root = node == tree->nodes;
    *node = (struct node){is_root ? tree->edges : node[-1].edges + node[-1].edge_count, 0,
                          tanhf((float)ttt__network_value(network) / (2 * TTT__NAT))};
    const int32_t *surprises = ttt__network_surprises(network, verdict->moves, verdict->move_count);
    float sum = 0;
    for (int i = 0; i < verdict->move_count; i++) {
        if (!is_root && surprises[i] > MOST_INNER_SURPRISE)
            continue;
        float logit = -(float)surprises[i] / TTT__NAT, odds = expf(logit);
        node->edges[node->edge_count++] =
            (struct edge){.logit = logit, .prior = odds, .space = (int16_t)verdict->moves[i]};
        sum += odds;
    }
    for (int i = 0; i < node->edge_count; i++)
        node->edges[i].prior /= sum;
    return node;
}

static bool is_refuted(const struct edge *edge)
{
    return edge->is_settled && edge->value < 0;
}

static bool is_winning(const struct edge *edge)
{
    return edge->is_settled && edge->value > 0;
}

/* The mean over the moves that are not refuted. */
static struct summary summarise(const struct node *node)
{
    float sum = node->first_value;
    int visits = 0, refuted = 0;
    for (const struct edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        if (is_winning(edge))
            return (struct summary){WIN, true, 0};
        if (is_refuted(edge)) {
            refuted++;
        } else {
            visits += edge->visits;
            sum += (float)edge->visits * edge->value;
        }
    }
    return refuted == node->edge_count ? (struct summary){LOSS, true, 0}
                                       : (struct summary){sum / (float)(visits + 1), false, visits};
}

/* Below the root, moves are picked by AlphaZero's PUCT. */
static struct edge *next_inner_edge(struct node *node)
{
    const float exploration = 1.2F, doubt_of_the_untried = 0.15F;
    struct summary summary = summarise(node);
    float urge = exploration * sqrtf((float)summary.visits + 0.5F), best_score = LOSS - 1;
    struct edge *best = node->edges;
    for (struct edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        float score = edge->visits > 0
                          ? edge->value + urge * edge->prior / (float)(edge->visits + 1)
                          : summary.value - doubt_of_the_untried + urge * edge->prior;
        if (score > best_score && !is_refuted(edge)) {
            best_score = score;
            best = edge;
        }
    }
    return best;
}

/* Inlined, its list of moves would be on the stack once for each ply. */
static TTT__NOINLINE struct summary visit_leaf(struct tree *tree, struct edge *edge)
{
    struct verdict verdict;
    judge(tree->search, &verdict);
    if (verdict.result == UNDECIDED && tree->search->ply == MOST_TREE_PLIES)
        verdict.result = DRAW;
    tree->visits += verdict.result == UNDECIDED || verdict.result == DRAW;
    if (verdict.result != UNDECIDED)
        return (struct summary){(float)verdict.result, true, 0};
    edge->child = (int16_t)tree->node_count;
    return (struct summary){add_node(tree, &verdict)->first_value, false, 0};
}

static void descend(struct tree *tree, struct edge *edge);

/* Plays a move of the edge: its own, or a forced one after that, which gets no node. */
static struct summary play_along(struct tree *tree, struct edge *edge, int space)
{
    struct ttt__undo undo;
    struct summary below;
    ttt__search_enter(tree->search, space, &undo);
    int forced = tree->search->ply < MOST_TREE_PLIES ? forced_space(tree->search) : -1;
    if (forced >= 0) {
        below = play_along(tree, edge, forced);
    } else if (edge->child == 0) {
        below = visit_leaf(tree, edge);
    } else {
        descend(tree, next_inner_edge(&tree->nodes[edge->child]));
        below = summarise(&tree->nodes[edge->child]);
    }
    ttt__search_undo(tree->search, &undo);
    below.value = -below.value;
    return below;
}

static void descend(struct tree *tree, struct edge *edge)
{
    int visits_before = tree->visits;
    struct summary below = play_along(tree, edge, edge->space);
    edge->value = below.value;
    edge->is_settled = below.is_settled;
    edge->visits = (int16_t)(edge->visits + tree->visits - visits_before);
}

static float gumbel_noise(struct ttt__random *random)
{
    float uniform = ((float)(ttt__random_bits(random) >> 42) + 0.5F) / (float)(1 << 22);
    return -logf(-logf(uniform));
}

static float completed_value(const struct edge *edge, float untried_value)
{
    return edge->visits > 0 || edge->is_settled ? edge->value : untried_value;
}

/* A move's logit once the search has had its say. */
static float improved_logit(const struct edge *edge, float untried_value)
{
    /* Where every move is nearly lost or won, the certain ones must still stand out. */
    float logits_for_a_value = edge->is_settled ? 18 : 14;
    return edge->logit + logits_for_a_value * completed_value(edge, untried_value);
}

static int by_falling_score(const void *a, const void *b)
{
    float first = ((const struct contender *)a)->score;
    float second = ((const struct contender *)b)->score;
    return (first < second) - (first > second);
}

static void sort_contenders(struct tree *tree)
{
    float value = summarise(tree->nodes).value;
    for (struct contender *each = tree->contenders; each < tree->contenders + tree->width; each++)
        each->score = each->noise + improved_logit(each->edge, value);
    qsort(tree->contenders, (size_t)tree->width, sizeof *tree->contenders, by_falling_score);
}

/* Visits the contender that has had the fewest visits. If that refutes it, the next moves up. */
static void visit_contender(struct tree *tree)
{
    struct contender *least = tree->contenders;
    for (struct contender *each = least; each < tree->contenders + tree->width; each++)
        least = each->edge->visits < least->edge->visits ? each : least;
    descend(tree, least->edge);
    if (!is_refuted(least->edge))
        return;
    size_t later = (size_t)(tree->contenders + --tree->contender_count - least);
    memmove(least, least + 1, later * sizeof *least);
    tree->width = ttt__min(tree->width, tree->contender_count);
}

/* Sequential halving: the contenders share some visits evenly, and then the worse half drops out.
 */
static void search_root(struct tree *tree, int visits, struct ttt__random *random)
{
    const struct node *root = tree->nodes;
    tree->width = tree->contender_count = root->edge_count;
    for (int i = 0; i < root->edge_count; i++)
        tree->contenders[i] = (struct contender){&root->edges[i], gumbel_noise(random), 0};
    sort_contenders(tree);
    tree->width = ttt__min(tree->width, ttt__min(MOST_CONTENDERS, 1 + visits / HALVINGS));
    int descents_left = DESCENTS_FOR_A_VISIT * visits;
    for (int halving = 1; halving <= HALVINGS; halving++) {
        while (tree->visits < (tree->contender_count > 1 ? visits * halving / HALVINGS
                                                         : VISITS_FOR_AN_ONLY_MOVE) &&
               descents_left-- > 0 && !summarise(root).is_settled)
            visit_contender(tree);
        sort_contenders(tree);
        tree->width = tree->width > 2 ? (tree->width + 1) / 2 : tree->width;
    }
}

static void find_chances(const struct node *root, struct advice *advice)
{
    const struct edge *end = root->edges + root->edge_count;
    struct summary summary = summarise(root);
    /* Beside a win, an untried move is no better than the network thought. */
    float untried = summary.is_settled && summary.value > 0 ? root->first_value : summary.value;
    float most = improved_logit(root->edges, untried), sum = 0, value = 0;
    for (const struct edge *edge = root->edges; edge < end; edge++)
        most = fmaxf(most, improved_logit(edge, untried));
    memset(advice->chances, 0, sizeof advice->chances);
    for (const struct edge *edge = root->edges; edge < end; edge++) {
        advice->chances[edge->space] = expf(improved_logit(edge, untried) - most);
        sum += advice->chances[edge->space];
    }
    for (const struct edge *edge = root->edges; edge < end; edge++) {
        advice->chances[edge->space] /= sum;
        value += advice->chances[edge->space] * completed_value(edge, untried);
    }
    advice->value = summary.is_settled ? summary.value : value;
}

static int drawn_space(const struct node *root, float temperature, struct ttt__random *random)
{
    const struct edge *best = NULL;
    float best_score = 0;
    for (const struct edge *edge = root->edges; edge < root->edges + root->edge_count; edge++) {
        float score = edge->logit + temperature * gumbel_noise(random);
        if (best == NULL || score > best_score) {
            best_score = score;
            best = edge;
        }
    }
    return best != NULL ? best->space : -1;
}

void advise(struct tree *tree, struct ttt__search *search, const struct verdict *verdict,
            int visits, struct ttt__random *random, struct advice *advice)
{
    tree->search = search;
    tree->node_count = tree->visits = 0;
    const struct node *root = add_node(tree, verdict);
    search_root(tree, visits, random);
    find_chances(root, advice);
    if (verdict->result != UNDECIDED)
        advice->value = (float)verdict->result;
    advice->careless_space = drawn_space(root, 1.6F, random);
    advice->best_space =
        tree->contender_count > 0 ? tree->contenders[0].edge->space : advice->careless_space;
    for (const struct edge *edge = root->edges; edge < root->edges + root->edge_count; edge++)
        advice->best_space = is_winning(edge) ? edge->space : advice->best_space;
}
