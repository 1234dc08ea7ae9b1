#include "baseline.h"

#include "race.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

struct board board_new(int rows, int cols, int k)
{
    struct board board = {rows, cols, k, .random = 1};
    board.marks = zeroed(rows * cols, 1);
    board.order = zeroed(rows * cols, sizeof *board.order);
    for (int space = 0; space < rows * cols; space++)
        board.order[space] = space;
    return board;
}

void board_free(struct board *board)
{
    free(board->marks);
    free(board->order);
}

void board_reset(struct board *board)
{
    memset(board->marks, 0, (size_t)board->rows * (size_t)board->cols);
    board->marked = 0;
}

static inline int reach(const struct board *board, int row, int col, int down, int across, int mark)
{
    for (int length = 0;; length++) {
        row += down;
        col += across;
        if ((unsigned)row >= (unsigned)board->rows || (unsigned)col >= (unsigned)board->cols ||
            board->marks[row * board->cols + col] != mark)
            return length;
    }
}

static inline int completes(const struct board *board, int row, int col, int down, int across,
                            int mark)
{
    return 1 + reach(board, row, col, down, across, mark) +
               reach(board, row, col, -down, -across, mark) >=
           board->k;
}

int board_mark(struct board *board, int space)
{
    int count = board->rows * board->cols;
    if (space < 0 || space >= count || board->marks[space] != TTT_EMPTY)
        return -1;
    int mark = TTT_X + (board->marked++ & 1), row = space / board->cols, col = space % board->cols;
    board->marks[space] = (uint8_t)mark;
    if (completes(board, row, col, 0, 1, mark) || completes(board, row, col, 1, 0, mark) ||
        completes(board, row, col, 1, 1, mark) || completes(board, row, col, 1, -1, mark))
        return mark;
    return board->marked == count ? TTT_DRAW : TTT_IN_PROGRESS;
}

int board_play_out(struct board *board)
{
    int count = board->rows * board->cols, outcome = TTT_IN_PROGRESS;
    for (int dealt = 0; outcome <= TTT_IN_PROGRESS; dealt++) {
        board->random ^= board->random << 13;
        board->random ^= board->random >> 7;
        board->random ^= board->random << 17;
        int pick = dealt + (int)(((board->random >> 32) * (uint64_t)(count - dealt)) >> 32);
        int space = board->order[pick];
        board->order[pick] = board->order[dealt];
        board->order[dealt] = space;
        outcome = board_mark(board, space);
    }
    return outcome;
}

struct node {
    int space, visits, child_count;
    double total; /* for the side that marks the space */
    struct node *children;
};

static struct node *most_promising(const struct board *board, struct node *parent)
{
    if (parent->children == NULL) {
        parent->children = zeroed(board->rows * board->cols - board->marked, sizeof *parent);
        for (int space = 0; space < board->rows * board->cols; space++)
            if (board->marks[space] == TTT_EMPTY)
                parent->children[parent->child_count++].space = space;
    }
    struct node *best = parent->children;
    double best_score = -INFINITY, spread = 2 * log(parent->visits);
    for (struct node *child = best; child < parent->children + parent->child_count; child++) {
        if (child->visits == 0)
            return child;
        double score = child->total / child->visits + sqrt(spread / child->visits);
        if (score > best_score) {
            best_score = score;
            best = child;
        }
    }
    return best;
}

/* `outcome` is that of the node's own move. Returns that of the simulated game. */
static int simulate(struct board *board, struct node *node, int outcome)
{
    int mover = TTT_O - (board->marked & 1);
    if (outcome == TTT_IN_PROGRESS && node->visits == 0) {
        outcome = board_play_out(board);
    } else if (outcome == TTT_IN_PROGRESS) {
        struct node *child = most_promising(board, node);
        outcome = simulate(board, child, board_mark(board, child->space));
    }
    node->visits++;
    node->total += outcome == TTT_DRAW ? 0 : 2 * (outcome == mover) - 1;
    return outcome;
}

static void free_children(struct node *node)
{
    for (int i = 0; i < node->child_count; i++)
        free_children(&node->children[i]);
    free(node->children);
}

int board_mcts(struct board *board, int simulations)
{
    struct node root = {0};
    for (int i = 0; i < simulations; i++) {
        board_reset(board);
        simulate(board, &root, TTT_IN_PROGRESS);
    }
    free_children(&root);
    return root.visits;
}

int board_solve(struct board *board, int alpha, int beta)
{
    for (int space = 0; space < board->rows * board->cols && alpha < beta; space++) {
        int outcome = board_mark(board, space);
        if (outcome < 0)
            continue;
        int value =
            outcome == TTT_IN_PROGRESS ? -board_solve(board, -beta, -alpha) : outcome != TTT_DRAW;
        alpha = value > alpha ? value : alpha;
        board->marks[space] = TTT_EMPTY;
        board->marked--;
    }
    return alpha;
}
