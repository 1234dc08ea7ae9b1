/* TTT_PLAYER_BEST's choice of a move where a book has one. */
#include "book/book.h"
#include "player/best.h"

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
    struct book_lottery lottery = {&game->shape, ttt__position_carve(&game->shape, &context.arena),
                                   context.random, .space = -1};
    ttt__position_copy(&game->shape, lottery.position, game->position);
    ttt__visit_book_moves(book, game, offer_book_move, &lottery);
    return lottery.space;
}

int ttt__choose_with_books(struct ttt__context context, const struct ttt__book *book)
{
    int space = book != NULL ? move_of_callers_book(context, book) : -1;
    return space >= 0 ? ttt__report_forced_move(context, space) : ttt__best_choose(context);
}
