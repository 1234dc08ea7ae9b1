#include "solver/open_lines.h"

enum {
    MOST_LISTED_LINES = 16384, /* all those of a 64x64 board */
    CHUNK = 65536              /* slots between two looks at the budget */
};

static struct ttt__open_line line_in_slot(const struct ttt__lines *lines, int slot)
{
    struct ttt__line line = ttt__line_in_slot(lines, slot);
    return (struct ttt__open_line){line.start, (int16_t)line.stride, 0};
}

void ttt__scanner_carve(struct ttt__scanner *scanner, const struct ttt__shape *shape,
                        struct ttt__arena *arena)
{
    size_t listed = (size_t)ttt__min(shape->lines.count, MOST_LISTED_LINES + 1);
    *scanner = (struct ttt__scanner){.shape = shape};
    scanner->position = ttt__position_carve(shape, arena);
    if (shape->lines.count <= MOST_LISTED_LINES)
        scanner->by_slot = ttt__carve(arena, listed * sizeof *scanner->by_slot);
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        scanner->open[mark].lines = ttt__carve(arena, listed * sizeof(struct ttt__open_line));
    scanner->scratch = ttt__carve(arena, (size_t)shape->lines.space_count * sizeof(int32_t));
    ttt__carve(arena, 3 * listed * sizeof(int32_t));
}

bool ttt__scanner_read(struct ttt__scanner *scanner, const struct ttt__position *position,
                       struct ttt__budget *budget)
{
    const struct ttt__lines *lines = &scanner->shape->lines;
    scanner->budget = budget;
    for (int slot = 0; scanner->by_slot != NULL && slot < lines->count; slot++)
        scanner->by_slot[slot] = line_in_slot(lines, slot);
    ttt__budget_spend(budget, 0, 4 * (int64_t)ttt__min(lines->count, MOST_LISTED_LINES));
    return ttt__budget_copy(budget, scanner->position, position,
                            (size_t)scanner->shape->position_bytes);
}

static int keep_lines_that_count(const struct ttt__scanner *scanner, int mark,
                                 struct ttt__open_line *lines, int first, int end)
{
    int kept = first;
    for (int i = first; i < end; i++) {
        struct ttt__line line = {lines[i].start, lines[i].stride};
        if (ttt__line_counts(scanner->shape, scanner->position->marks, line, mark))
            lines[kept++] = lines[i];
    }
    return kept;
}

/* Adds to the list from a range of slots, and stops once it is over full. */
static void list_slots(const struct ttt__scanner *scanner, int mark, int slot, int end,
                       struct ttt__open_lines *open)
{
    const struct ttt__shape copy = *scanner->shape,
                            *shape = &copy; /* spares reloads after stores */
    const uint8_t *ours = ttt__counters(shape, scanner->position, mark);
    const uint8_t *theirs = ttt__counters(shape, scanner->position, ttt__opponent(mark));
    const struct ttt__open_line *by_slot = scanner->by_slot;
    struct ttt__open_line *lines = open->lines;
    int count = open->count, most_need = open->most_need, k = shape->lines.k;
    for (; slot < end && count <= MOST_LISTED_LINES; slot++) {
        int need = k - ttt__counter(shape, ours, slot);
        bool is_open = (need <= most_need) & (ttt__counter(shape, theirs, slot) == 0);
        /* Writing every line and keeping the open ones spares a branch that is hard to predict. */
        if (by_slot != NULL)
            lines[count] = by_slot[slot];
        else if (is_open)
            lines[count] = line_in_slot(&shape->lines, slot);
        lines[count].need = (int16_t)need;
        count += is_open;
    }
    /* A list that is over full must stay so, or it would pass for whole. */
    if (count <= MOST_LISTED_LINES && !ttt__holds(shape, mark, TTT__EVERY_LINE_COUNTS))
        count = keep_lines_that_count(scanner, mark, lines, open->count, count);
    ttt__budget_spend(scanner->budget, 0,
                      (by_slot != NULL ? 2 : 8) * (int64_t)(count - open->count));
    open->count = count;
}

static bool lists_all(const struct ttt__scanner *scanner, int mark, struct ttt__open_lines *open)
{
    int end = scanner->shape->lines.count;
    open->count = 0;
    for (int slot = 0; slot < end && open->count <= MOST_LISTED_LINES; slot += CHUNK) {
        int size = ttt__min(CHUNK, end - slot);
        if (ttt__budget_spend(scanner->budget, 0, size))
            list_slots(scanner, mark, slot, slot + size, open);
    }
    return open->count <= MOST_LISTED_LINES;
}

const struct ttt__open_lines *ttt__scan_open_lines(struct ttt__scanner *scanner, int mark,
                                                   int moves)
{
    const struct ttt__lines *lines = &scanner->shape->lines;
    struct ttt__open_lines *open = &scanner->open[mark];
    open->most_need = ttt__min(lines->k, moves);
    open->is_whole = true;
    /* A list that is full of lines one short holds two winning spaces, and no more is needed. */
    while (!lists_all(scanner, mark, open) && open->most_need > 1) {
        open->most_need -= 1 + open->most_need / 8;
        open->is_whole = false;
    }

    int least_need = lines->k + 1;
    int64_t potential =
        open->is_whole
            ? 0
            : lines->count * (int64_t)ttt__line_weight(TTT__POTENTIAL_BITS, open->most_need + 1);
    for (int i = 0; i < open->count; i++) {
        least_need = ttt__min(least_need, open->lines[i].need);
        potential += ttt__line_weight(TTT__POTENTIAL_BITS, open->lines[i].need);
    }
    open->least_need = least_need;
    open->potential = potential;
    return open;
}
