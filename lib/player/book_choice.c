/* TTT_PLAYER_BEST's choice of a move with the caller's book and the built-in one. */
#include "book/book.h"
#include "player/best.h"

enum {
    BUDGETS_IN_RESERVE = 20,
    /* With a smaller table for proofs, even the reserve would seldom be enough. */
    LEAST_BYTES_FOR_THE_RESERVE = 1 << 20
};

/* Picks one of the moves that it is offered, each as likely as the others. */
struct book_lottery {
    const struct ttt__shape *shape;
    struct ttt__position *position; /* a copy, on which a move can be tried */
    struct ttt__random *random;
    int count, space;
};

static bool loses_at_once(const struct book_lottery *lottery, int space)
{
    struct ttt__position *position = lottery->position;
    int other = ttt__opponent(position->turn), outcome = ttt__play(lottery->shape, position, space);
    bool loses = outcome == TTT_IN_PROGRESS
                     ? ttt__wins_in_one(lottery->shape, position, other, NULL).space >= 0
                     : outcome == other;
    ttt__position_take_back(lottery->shape, position, space);
    return loses;
}

static void offer_book_move(void *user, int space)
{
    struct book_lottery *lottery = user;
    if (ttt__is_legal(lottery->shape, lottery->position, space) && !loses_at_once(lottery, space) &&
        ttt__random_below(lottery->random, ++lottery->count) == 0)
        lottery->space = space;
}

static int move_of_callers_book(struct ttt__context context, const struct ttt__book *book)
{
    const ttt_game *game = context.game;
    if (game->position->mark_count > book->most_marks ||
        ttt__wins_in_one(&game->shape, game->position, game->position->turn, NULL).space >= 0)
        return -1;
    /* The arena holds a position at least, and no engine has started on it yet. */
    struct book_lottery lottery = {&game->shape, (void *)context.arena.base, context.random,
                                   .space = -1};
    ttt__position_copy(&game->shape, lottery.position, game->position);
    ttt__visit_book_moves(book, game, offer_book_move, &lottery);
    return lottery.space;
}

static int report_proved_move(struct ttt__context context, struct ttt__proved_move move)
{
    struct ttt__prover prover;
    ttt__prover_init(&prover, context);
    struct ttt__finding finding = {.wins = move.value == TTT_VALUE_WIN ? TTT__SUCCEEDS : TTT__FAILS,
                                   .holds =
                                       move.value != TTT_VALUE_LOSS ? TTT__SUCCEEDS : TTT__FAILS};
    ttt__report_quickly(&prover, context, finding, move.space);
    return move.space;
}

/*
 * The built-in book ends where the built-in budget proves a position many times over. But once in
 * some hundreds of games, a later position is far harder than the one before it, since the solver
 * tries a wrong move first. The proof then gets a reserve, so that the value never slips.
 */
static bool may_use_reserve(struct ttt__context context)
{
    const ttt_game *game = context.game;
    bool has_built_in_budget = context.budget->bounds.steps != INT64_MAX;
    return has_built_in_budget && context.report->value == TTT_VALUE_UNKNOWN &&
           context.tables->proofs.capacity >= LEAST_BYTES_FOR_THE_RESERVE / TTT__BUCKET_BYTES &&
           ttt__urgent_space(&game->shape, game->position, NULL) < 0 &&
           ttt__has_kept_to_built_in_book(game);
}

static int prove_with_reserve(struct ttt__context context, int unproved_space)
{
    struct ttt__bounds bounds = context.budget->bounds;
    bounds.steps += (int64_t)BUDGETS_IN_RESERVE * TTT__PLAYER_STEPS;
    ttt__budget_widen(context.budget, bounds);
    struct ttt__prover prover;
    ttt__prover_init(&prover, context);
    struct ttt__finding finding = ttt__find_value(&prover, INT64_MAX);
    /* Any move keeps a loss, and the search's is more stubborn than the solver's first. */
    int value = ttt__value_of(finding);
    int space = value > TTT_VALUE_LOSS ? ttt__move_of(&prover, finding) : unproved_space;
    if (value != TTT_VALUE_UNKNOWN)
        ttt__report_quickly(&prover, context, finding, space);
    return space;
}

static int choose_with_built_in_book(struct ttt__context context)
{
    struct ttt__proved_move move = ttt__built_in_move(context.game, context.random);
    if (move.space >= 0)
        return report_proved_move(context, move);
    int space = ttt__best_choose(context);
    return may_use_reserve(context) ? prove_with_reserve(context, space) : space;
}

int ttt__choose_with_books(struct ttt__context context, const struct ttt__book *book)
{
    int space = book != NULL ? move_of_callers_book(context, book) : -1;
    if (space >= 0)
        return ttt__report_forced_move(context, space);
    return ttt__built_in_book_applies(book, context.game) ? choose_with_built_in_book(context)
                                                          : ttt__best_choose(context);
}
