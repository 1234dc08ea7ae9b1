#include "threats/forks.h"

/* Gives the one space that a line through `through` still lacks once the move is made. */
static int last_gap(const struct ttt__supposed_mark *move, int through, struct ttt__line line)
{
    if (through != move->space)
        return through;
    int gap = ttt__next_empty(move->position, line.start, line.stride);
    return gap != through ? gap : ttt__next_empty(move->position, gap + line.stride, line.stride);
}

void ttt__add_wins_after(const struct ttt__supposed_mark *move, int through,
                         struct ttt__space_set *wins)
{
    const struct ttt__shape *shape = move->shape;
    const struct ttt__position *position = move->position;
    const uint8_t *own = ttt__counters(shape, position, move->mark);
    int wanted = shape->lines.k - (through == move->space ? 2 : 1);
    struct ttt__run runs[TTT__MOST_DIRECTIONS];
    int directions = ttt__lines_through(&shape->lines, through, runs);
    for (int direction = 0; direction < directions; direction++) {
        struct ttt__run run = runs[direction];
        for (int i = 0; i < run.count; i++) {
            if (ttt__counter(shape, own, run.first + i) != wanted ||
                ttt__factors(shape, position, run.first + i, ttt__opponent(move->mark)) != 0)
                continue;
            int stride = shape->lines.stride[direction];
            struct ttt__line line = {run.start + i * stride, stride};
            int gap = last_gap(move, through, line);
            if (ttt__line_counts_with(shape, position->marks, move->space, line, move->mark) &&
                (ttt__is_legal(shape, position, gap) ||
                 gap == ttt__unlocked_by(shape, move->space)))
                ttt__set_add(wins, gap);
        }
    }
}

void ttt__include_fork(struct ttt__defences *defences, const struct ttt__supposed_mark *fork)
{
    struct ttt__space_set stops;
    stops.count = 0;
    ttt__add_wins_after(fork, fork->space, &stops);
    if (stops.count < 2)
        return;
    /* A mark on one of three wins would still leave a fork. */
    if (stops.count > 2)
        stops.count = 0;
    ttt__set_add(&stops, fork->space);

    struct ttt__space_set *blocks = &defences->blocks;
    int before = blocks->count;
    blocks->count = 0;
    if (defences->forks.count == 0)
        *blocks = stops;
    for (int i = 0; i < before; i++)
        if (ttt__set_holds(&stops, blocks->spaces[i]))
            blocks->spaces[blocks->count++] = blocks->spaces[i];
    if (blocks->count != before)
        ttt__set_add(&defences->forks, fork->space);
}
