#include "game/playout.h"

enum { MOVES_BETWEEN_CHARGES = 512 };

struct ttt__deck ttt__deck_carve(const ttt_game *game, struct ttt__arena *arena)
{
    int space_count = game->shape.lines.space_count;
    struct ttt__deck deck = {ttt__carve(arena, (size_t)space_count * sizeof *deck.spaces), 0};
    for (int space = 0; deck.spaces != NULL && space < space_count; space++) {
        deck.spaces[deck.count] = space;
        deck.count += game->position->marks[space] == TTT_EMPTY;
    }
    return deck;
}

/* A move costs its runs of counters, and on a huge board its cache misses. */
static int steps_per_move(const struct ttt__lines *lines)
{
    int longest_run = ttt__min(lines->k, ttt__max(lines->per_row, lines->per_column));
    return 4 + longest_run / 4 + lines->space_count / 32768;
}

int ttt__play_out(const struct ttt__shape *shape, struct ttt__position *position,
                  struct ttt__deck deck, struct ttt__random *random, struct ttt__budget *budget)
{
    struct ttt__random local = *random;
    int mark = position->turn, left = deck.count, outcome = TTT_IN_PROGRESS;
    for (bool may_go_on = true; may_go_on && outcome == TTT_IN_PROGRESS;) {
        int start = left, stop = ttt__max(0, left - MOVES_BETWEEN_CHARGES);
        while (left > stop) {
            int pick = ttt__random_below(&local, left--), space = deck.spaces[pick];
            deck.spaces[pick] = deck.spaces[left];
            deck.spaces[left] = space;
            if (position->marks[space] != TTT_EMPTY)
                continue;
            if (ttt__multiply(shape, position, space, mark)) {
                outcome = mark;
                break;
            }
            mark = ttt__opponent(mark);
        }
        if (left == 0 && outcome == TTT_IN_PROGRESS)
            outcome = TTT_DRAW;
        may_go_on =
            ttt__budget_spend(budget, 0, (int64_t)(start - left) * steps_per_move(&shape->lines));
    }
    *random = local;
    return outcome;
}
