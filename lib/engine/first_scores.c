/* The scores that need no search, with which every engine starts. */
#include "engine/engine.h"

int ttt__take_win(struct ttt__context context)
{
    const struct ttt__position *position = context.game->position;
    int win =
        ttt__wins_in_one(&context.game->shape, position, position->turn, context.random).space;
    if (win >= 0) {
        ttt__report_move(context.report, win, TTT__PROVED_WIN, 1);
        context.report->plies = 1;
    }
    return win;
}

static void prove_at_a_glance(struct ttt__scores scores, int space, int score, int plies)
{
    scores.by_space[space] = score;
    if (scores.plies != NULL)
        scores.plies[space] = plies;
}

/* Proves a move if the game ends with it or with the reply. */
static void glance_at(const ttt_game *game, struct ttt__scores scores, int space,
                      struct ttt__wins losses)
{
    int mover = game->position->turn;
    int winner = ttt__winner_after(&game->shape, game->position, space, mover, true);
    if (winner != TTT_EMPTY)
        prove_at_a_glance(scores, space, winner == mover ? TTT__PROVED_WIN : TTT__PROVED_LOSS, 1);
    else if (losses.space >= 0 && !ttt__is_block(losses.blocks, space))
        prove_at_a_glance(scores, space, TTT__PROVED_LOSS, 2);
    else if (ttt__empty_count(game) == 1)
        prove_at_a_glance(scores, space, TTT__PROVED_DRAW, -1);
}

void ttt__first_scores(const ttt_game *game, struct ttt__scores scores, struct ttt__budget *budget)
{
    const struct ttt__shape *shape = &game->shape;
    const struct ttt__position *position = game->position;
    struct ttt__wins wins = ttt__wins_in_one(shape, position, position->turn, NULL);
    struct ttt__wins losses =
        ttt__wins_in_one(shape, position, ttt__opponent(position->turn), NULL);
    for (int space = 0; space < scores.count; space++)
        scores.by_space[space] = ttt__is_legal(shape, position, space)
                                     ? ttt__as_estimate(TTT__PROVED_DRAW)
                                     : TTT__UNPLAYABLE;
    if (wins.space >= 0 && wins.space < scores.count)
        prove_at_a_glance(scores, wins.space, TTT__PROVED_WIN, 1);

    bool may_end = wins.space >= 0 || losses.space >= 0 || ttt__empty_count(game) == 1 ||
                   !ttt__holds(shape, position->turn, TTT__NO_MOVE_LOSES);
    int64_t steps = ttt__steps_to_judge(&shape->lines);
    for (int space = 0; may_end && space < scores.count; space++) {
        if (!ttt__is_estimate(scores.by_space[space]))
            continue;
        glance_at(game, scores, space, losses);
        may_end = ttt__budget_spend(budget, 0, steps);
    }
}
