#include "threats/wins_in_one.h"

static bool lies_on(struct ttt__line line, int k, int space)
{
    int offset = space - line.start;
    return offset >= 0 && offset < k * line.stride && offset % line.stride == 0;
}

struct ttt__wins ttt__wins_in_one(const struct ttt__shape *shape,
                                  const struct ttt__position *position, int mark,
                                  struct ttt__random *random)
{
    struct ttt__wins wins = {.space = -1};
    if (!ttt__holds(shape, mark, TTT__LINE_WINS))
        return wins;
    struct ttt__winning_lines lines;
    lines.count = 0;
    const uint8_t *counters = ttt__counters(shape, position, mark);
    int k = shape->lines.k, slot = -1, gap = -1, seen = 0;
    while ((slot = ttt__find_counter(shape, counters, slot + 1, k - 1)) >= 0) {
        if (ttt__factors(shape, position, slot, ttt__opponent(mark)) != 0)
            continue;
        struct ttt__line line = ttt__line_in_slot(&shape->lines, slot);
        /* Neighbouring lines often share their gap, which spares a walk along each. */
        if (!lies_on(line, k, gap))
            gap = ttt__next_empty(position, line.start, line.stride);
        if (!ttt__is_legal(shape, position, gap) ||
            !ttt__line_counts(shape, position->marks, line, mark))
            continue;
        wins.has_second |= seen++ > 0 && gap != wins.space;
        if (random != NULL ? ttt__random_below(random, seen) == 0 : seen == 1)
            wins.space = gap;
        ttt__add_winning_line(
            &lines,
            (struct ttt__winning_line){gap, ttt__spoilers_of(shape, position->marks, line, mark)});
    }
    if (seen > 0)
        wins.blocks = ttt__blocks_of(&lines);
    return wins;
}

int ttt__blocking_space(const struct ttt__shape *shape, const struct ttt__position *position,
                        struct ttt__random *random)
{
    int mover = position->turn;
    struct ttt__wins losses = ttt__wins_in_one(shape, position, ttt__opponent(mover), random);
    int block = losses.blocks.count > 0 ? losses.blocks.spaces[0] : losses.space;
    return block >= 0 && ttt__is_safe(shape, position, block, mover) ? block : -1;
}

int ttt__urgent_space(const struct ttt__shape *shape, const struct ttt__position *position,
                      struct ttt__random *random)
{
    int win = ttt__wins_in_one(shape, position, position->turn, random).space;
    return win >= 0 ? win : ttt__blocking_space(shape, position, random);
}

int ttt__next_safe_space(const struct ttt__shape *shape, const struct ttt__position *position,
                         int space)
{
    int count = shape->lines.space_count, legal = -1;
    for (int tried = 0; tried < count; tried++, space = space + 1 < count ? space + 1 : 0) {
        if (ttt__is_safe(shape, position, space, position->turn))
            return space;
        legal = ttt__is_legal(shape, position, space) ? space : legal;
    }
    return legal;
}
