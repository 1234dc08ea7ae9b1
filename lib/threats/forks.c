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
                         struct ttt__winning_lines *wins)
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
                ttt__add_winning_line(
                    wins, (struct ttt__winning_line){
                              gap, ttt__spoilers_of(shape, position->marks, line, move->mark)});
        }
    }
}

bool ttt__forks(const struct ttt__supposed_mark *move, struct ttt__winning_lines *wins)
{
    wins->count = 0;
    ttt__add_wins_after(move, move->space, wins);
    return wins->count > 1 && ttt__blocks_of(wins).count == 0;
}

void ttt__include_fork(struct ttt__defences *defences, const struct ttt__supposed_mark *fork)
{
    struct ttt__winning_lines wins;
    if (!ttt__forks(fork, &wins))
        return;
    /* The defender gets two marks, one now and one after the fork, to stop all of its lines. */
    struct ttt__space_set stops;
    stops.count = 0;
    for (const struct ttt__winning_line *win = wins.lines; win < wins.lines + wins.count; win++) {
        if (wins.count == 2 || ttt__can_block_after(&wins, win->gap))
            ttt__set_add(&stops, win->gap);
        for (int i = 0; i < win->spoilers.count; i++)
            if (ttt__can_block_after(&wins, win->spoilers.spaces[i]))
                ttt__set_add(&stops, win->spoilers.spaces[i]);
    }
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
