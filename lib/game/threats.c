#include "game/threats.h"

int ttt__winning_space(const struct ttt__shape *shape, const struct ttt__position *position,
                       int mark, struct ttt__random *random)
{
    const uint8_t *counters = ttt__counters(shape, position, mark);
    int one_short = shape->lines.k - 1, chosen = -1, seen = 0;
    for (int slot = ttt__find_counter(shape, counters, 0, one_short); slot < shape->lines.count;
         slot = ttt__find_counter(shape, counters, slot + 1, one_short)) {
        bool is_open = ttt__factors(shape, position, slot, ttt__opponent(mark)) == 0;
        if (is_open && ttt__random_below(random, ++seen) == 0)
            chosen = slot;
    }
    if (chosen < 0)
        return -1;

    struct ttt__line line = ttt__line_in_slot(&shape->lines, chosen);
    int space = line.start;
    while (position->marks[space] != TTT_EMPTY)
        space += line.stride;
    return space;
}

int ttt__urgent_space(const struct ttt__shape *shape, const struct ttt__position *position,
                      struct ttt__random *random)
{
    int win = ttt__winning_space(shape, position, position->turn, random);
    return win >= 0 ? win
                    : ttt__winning_space(shape, position, ttt__opponent(position->turn), random);
}
