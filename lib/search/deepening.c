/* Iterative deepening: ever deeper passes over the root's moves, from where the table left off. */
#include "search/root.h"

/* In percent of a move's usual time. */
enum { PERCENT_WITHOUT_DOUBT = 60, DOUBT_FOR_A_NEW_MOVE = 70, DOUBT_FOR_A_FALL = 60 };

/* What the passes so far have found. The best move is the root's first. */
struct deepening {
    struct ttt__search *search;
    struct ttt__root *root;
    struct ttt__report *report;
    int depth; /* of the next pass, after the root's move */
    int score; /* of the last whole pass */
    int best;  /* of the current pass */
    int doubt; /* grows when the best move changes or its score falls, and fades with each pass */
};

static void put_first(struct ttt__root *root, int index)
{
    int space = root->spaces[index];
    memmove(root->spaces + 1, root->spaces, (size_t)index * sizeof space);
    root->spaces[0] = space;
}

/* On a game's clock, a doubtful position gets more than the usual time and a clear one less. */
static void set_doubt(struct deepening *deepening, int doubt)
{
    deepening->doubt = doubt;
    ttt__budget_pace(deepening->search->budget, PERCENT_WITHOUT_DOUBT + doubt);
}

/*
 * Aspiration: a narrow window round the expected score, widened while the score is outside. On
 * 15x15 it reaches 8 plies in 5% fewer nodes, and 12 plies in 11% fewer.
 */
static int score_near(struct ttt__search *search, int space, int depth, int floor, int expected)
{
    int width = depth < 3 * TTT__PLY || ttt__is_decided(expected) ? 2 * TTT__WON
                                                                  : search->evaluator.scale.drift;
    int alpha = ttt__max(floor, expected - width), beta = ttt__min(TTT__WON, expected + width);
    for (;; width *= 2) {
        int score = ttt__score_move(search, space, depth, alpha, beta);
        if (score <= alpha && alpha > floor && !search->budget->spent)
            alpha = ttt__is_decided(score) ? floor : ttt__max(floor, score - width);
        else if (score >= beta && beta < TTT__WON && !search->budget->spent)
            beta = ttt__is_decided(score) ? TTT__WON : ttt__min(TTT__WON, score + width);
        else
            return score;
    }
}

static void try_root_move(struct deepening *deepening, struct ttt__late_move move)
{
    struct ttt__search *search = deepening->search;
    int depth = deepening->depth, best = deepening->best;
    bool is_first = move.tried == 0;
    if (!is_first && (ttt__scout_move(search, move, depth, best) <= best || search->budget->spent))
        return;
    /* If the budget ends now, a move that seems better is the one to play. */
    put_first(deepening->root, ttt__index_in_root(deepening->root, move.space));
    int score = score_near(search, move.space, depth, best, is_first ? deepening->score : best);
    if (search->budget->spent) {
        if (!is_first)
            ttt__report_line(search, move.space, best, depth, deepening->report);
    } else if (score > best) {
        deepening->best = score;
        ttt__report_line(search, move.space, score, depth, deepening->report);
        if (!is_first)
            set_doubt(deepening, deepening->doubt + DOUBT_FOR_A_NEW_MOVE);
        else if (score < deepening->score - search->evaluator.scale.drift)
            set_doubt(deepening, deepening->doubt + DOUBT_FOR_A_FALL);
    } else {
        put_first(deepening->root, 1);
    }
}

/* Searches every move to one depth, as far as the budget goes. */
static void make_pass(struct deepening *deepening)
{
    struct ttt__search *search = deepening->search;
    const struct ttt__root *root = deepening->root;
    struct ttt__late_move put_off[TTT__MOST_PUT_OFF];
    int put_off_count = 0;
    deepening->best = -TTT__WON;
    for (int i = 0; i < root->count && !search->budget->spent; i++) {
        struct ttt__late_move move = {root->spaces[i], i, root->surprises[i]};
        if (i > 0 && put_off_count < TTT__MOST_PUT_OFF &&
            ttt__is_being_scouted(search, move.space, deepening->depth))
            put_off[put_off_count++] = move;
        else
            try_root_move(deepening, move);
    }
    for (int i = 0; i < put_off_count && !search->budget->spent; i++)
        try_root_move(deepening, put_off[i]);
    deepening->score = deepening->best;
    if (search->budget->spent)
        return;
    deepening->depth += TTT__PLY;
    ttt__store_transposition(search->table, search->key,
                             (struct ttt__transposition){TTT__EXACT_SCORE, root->spaces[0],
                                                         deepening->score, deepening->depth, 0});
    set_doubt(deepening, deepening->doubt * 2 / 3);
}

/* Skips the passes that an earlier call or another thread has already made. */
static void resume_from_table(struct deepening *deepening)
{
    struct ttt__search *search = deepening->search;
    struct ttt__transposition known = ttt__recall_transposition(search->table, search->key);
    int depth = known.depth / TTT__PLY * TTT__PLY,
        index = ttt__index_in_root(deepening->root, known.space);
    if (known.bound != TTT__EXACT_SCORE || depth <= deepening->depth ||
        index == deepening->root->count)
        return;
    put_first(deepening->root, index);
    deepening->depth = depth;
    deepening->score = known.score;
    ttt__report_line(search, known.space, known.score, depth - TTT__PLY, deepening->report);
}

int ttt__deepen(struct ttt__search *search, struct ttt__root *root, int most_depth,
                struct ttt__report *report)
{
    struct deepening deepening = {.search = search, .root = root, .report = report};
    for (;;) {
        resume_from_table(&deepening);
        if (deepening.depth >= most_depth || search->budget->spent ||
            ttt__is_decided(deepening.score))
            return deepening.score;
        make_pass(&deepening);
    }
}
