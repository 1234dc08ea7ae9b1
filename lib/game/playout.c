#include "game/playout.h"

#include "game/packed_playout.h"

enum { MOVES_BETWEEN_CHARGES = 512, STEPS_PER_PACKED_PLAYOUT = 32 };

struct ttt__deck ttt__deck_carve(const ttt_game *game, struct ttt__arena *arena)
{
    const struct ttt__lines *lines = &game->shape.lines;
    struct ttt__deck deck = {0};
    if (ttt__can_pack(&game->shape)) {
        deck.packed_lines = ttt__carve(arena, (size_t)lines->space_count * sizeof(uint64_t));
        for (int space = 0; deck.packed_lines != NULL && space < lines->space_count; space++)
            deck.packed_lines[space] = ttt__packed_lines_through(lines, space);
        return deck;
    }
    deck.spaces = ttt__carve(arena, (size_t)lines->space_count * sizeof *deck.spaces);
    if (!ttt__is_plain(&game->shape))
        deck.legal = ttt__carve(arena, (size_t)lines->space_count * sizeof *deck.legal);
    if (deck.spaces != NULL)
        deck.count = ttt__list_legal(&game->shape, game->position, deck.spaces, lines->space_count);
    return deck;
}

/* Deals in a plain game until `stop` spaces are left or a side wins, and says whether one has. */
static TTT__ALWAYS_INLINE bool deal(const struct ttt__shape *shape, enum ttt__path path,
                                    struct ttt__position *position, struct ttt__deck *deck,
                                    int stop, struct ttt__random *random)
{
    /* In locals, the compiler can see that a store to a counter changes none of these. */
    struct ttt__random generator = *random;
    uint8_t *mover = ttt__counters_to_change(shape, position, position->turn);
    uint8_t *waiter = ttt__counters_to_change(shape, position, ttt__opponent(position->turn));
    int *spaces = deck->spaces;
    int left = deck->count;
    bool won = false;
    while (left > stop) {
        int pick = ttt__random_below(&generator, left--), space = spaces[pick];
        spaces[pick] = spaces[left];
        spaces[left] = space;
        if (TTT__UNLIKELY(position->marks[space] != TTT_EMPTY))
            continue;
        won = ttt__products_add(shape, path, mover, space, 1);
        if (TTT__UNLIKELY(won))
            break;
        uint8_t *next = waiter;
        waiter = mover;
        mover = next;
    }
    position->turn = mover == ttt__counters(shape, position, TTT_X) ? TTT_X : TTT_O;
    deck->count = left;
    *random = generator;
    return won;
}

/* Lists what the deck's spaces have become: each itself, or what the marks since have unlocked. */
static int list_legal_of_deck(const struct ttt__shape *shape, const struct ttt__position *position,
                              struct ttt__deck deck)
{
    int count = 0;
    for (int i = 0; i < deck.count; i++) {
        int space = ttt__first_empty_in_stack(shape, position, deck.spaces[i]);
        if (space >= 0)
            deck.legal[count++] = space;
    }
    return count;
}

/* The playout that assumes nothing. */
static int play_out_by_rules(const struct ttt__shape *shape, struct ttt__position *position,
                             struct ttt__deck deck, struct ttt__random *random,
                             struct ttt__budget *budget)
{
    int *legal = deck.legal, count = list_legal_of_deck(shape, position, deck);
    int64_t steps = 2 * (int64_t)ttt__steps_per_move(&shape->lines);
    ttt__budget_spend(budget, 0, 4 * (int64_t)deck.count);
    while (count > 0) {
        int pick = ttt__random_below(random, count);
        int unlocked = ttt__unlocked_by(shape, legal[pick]);
        ttt__play_on(shape, TTT__PATH_BY_RULES, position, legal[pick]);
        legal[pick] = unlocked >= 0 ? unlocked : legal[--count];
        if (position->outcome != TTT_IN_PROGRESS || !ttt__budget_spend(budget, 0, steps))
            return position->outcome;
    }
    return TTT_DRAW;
}

int ttt__play_out(const struct ttt__shape *shape, struct ttt__position *position,
                  struct ttt__deck deck, struct ttt__random *random, struct ttt__budget *budget)
{
    if (deck.packed_lines != NULL) {
        ttt__budget_spend(budget, 0, STEPS_PER_PACKED_PLAYOUT);
        return ttt__packed_play_out(ttt__pack(&shape->lines, position, deck.packed_lines), random);
    }
    if (!ttt__is_plain(shape))
        return play_out_by_rules(shape, position, deck, random, budget);
    for (;;) {
        int before = deck.count, stop = ttt__max(0, before - MOVES_BETWEEN_CHARGES);
        /* The second copy of the loop is compiled for one path, with the shape in registers. */
        const struct ttt__shape local = *shape;
        bool won = shape->path == TTT__PATH_TINY_RUNS
                       ? deal(&local, TTT__PATH_TINY_RUNS, position, &deck, stop, random)
                       : deal(shape, shape->path, position, &deck, stop, random);
        int64_t steps = (int64_t)(before - deck.count) * ttt__steps_per_move(&shape->lines);
        bool may_go_on = ttt__budget_spend(budget, 0, steps);
        if (won || deck.count == 0)
            return won ? position->turn : TTT_DRAW;
        if (!may_go_on)
            return TTT_IN_PROGRESS;
    }
}
