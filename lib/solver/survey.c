#include "solver/survey.h"

#include "solver/potential.h"

enum {
    MOST_LISTED_LINES = 16384, /* all those of a 64x64 board */
    CHUNK = 65536              /* slots or bytes between two looks at the budget */
};

static struct ttt__open_line line_in_slot(const struct ttt__lines *lines, int slot)
{
    struct ttt__line line = ttt__line_in_slot(lines, slot);
    return (struct ttt__open_line){line.start, (int16_t)line.stride, 0};
}

void ttt__survey_init(struct ttt__survey *survey, struct ttt__task *task)
{
    const struct ttt__shape *shape = &task->game->shape;
    struct ttt__arena *arena = &task->arena;
    size_t listed = (size_t)ttt__min(shape->lines.count, MOST_LISTED_LINES + 1);

    *survey = (struct ttt__survey){.shape = shape, .budget = task->budget};
    survey->position = ttt__position_carve(shape, arena);
    if (shape->lines.count <= MOST_LISTED_LINES)
        survey->by_slot = ttt__carve(arena, listed * sizeof *survey->by_slot);
    for (int side = 0; side < 2; side++)
        survey->open[side].lines = ttt__carve(arena, listed * sizeof(struct ttt__open_line));
    survey->tally = ttt__carve(arena, (size_t)shape->lines.space_count * sizeof *survey->tally);
    survey->by_line = ttt__carve(arena, 3 * listed * sizeof *survey->by_line);
    if (arena->base == NULL)
        return;

    for (int slot = 0; survey->by_slot != NULL && slot < shape->lines.count; slot++)
        survey->by_slot[slot] = line_in_slot(&shape->lines, slot);
    ttt__budget_spend(task->budget, 0, 4 * (int64_t)listed);
    /* A position can be megabytes long. If the budget ends first, only its head may be read. */
    for (int at = 0; at < shape->position_bytes; at += CHUNK) {
        int bytes = ttt__min(CHUNK, shape->position_bytes - at);
        memcpy((uint8_t *)survey->position + at, (const uint8_t *)task->game->position + at,
               (size_t)bytes);
        if (!ttt__budget_spend(task->budget, 0, bytes / 4))
            break;
    }
}

/* Adds to the list from a range of slots, and stops once it is over full. */
static void list_slots(const struct ttt__survey *survey, int mark, int slot, int end,
                       struct ttt__open_lines *open)
{
    const struct ttt__shape copy = *survey->shape, *shape = &copy; /* spares reloads after stores */
    const uint8_t *ours = ttt__counters(shape, survey->position, mark);
    const uint8_t *theirs = ttt__counters(shape, survey->position, ttt__opponent(mark));
    const struct ttt__open_line *by_slot = survey->by_slot;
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
    ttt__budget_spend(survey->budget, 0,
                      (by_slot != NULL ? 2 : 8) * (int64_t)(count - open->count));
    open->count = count;
}

static bool lists_all(const struct ttt__survey *survey, int mark, struct ttt__open_lines *open)
{
    int end = survey->shape->lines.count;
    open->count = 0;
    for (int slot = 0; slot < end && open->count <= MOST_LISTED_LINES; slot += CHUNK) {
        int size = ttt__min(CHUNK, end - slot);
        if (ttt__budget_spend(survey->budget, 0, size))
            list_slots(survey, mark, slot, slot + size, open);
    }
    return open->count <= MOST_LISTED_LINES;
}

const struct ttt__open_lines *ttt__survey_side(struct ttt__survey *survey, int mark, int moves)
{
    const struct ttt__lines *lines = &survey->shape->lines;
    struct ttt__open_lines *open = &survey->open[mark - TTT_X];
    open->most_need = ttt__min(lines->k, moves);
    open->is_whole = true;
    /* A list that is full of lines one short holds two winning spaces, and no more is needed. */
    while (!lists_all(survey, mark, open) && open->most_need > 1) {
        open->most_need -= 1 + open->most_need / 8;
        open->is_whole = false;
    }

    int least_need = lines->k + 1;
    int64_t potential =
        open->is_whole ? 0 : lines->count * ttt__line_potential(open->most_need + 1);
    for (int i = 0; i < open->count; i++) {
        least_need = ttt__min(least_need, open->lines[i].need);
        potential += ttt__line_potential(open->lines[i].need);
    }
    open->least_need = least_need;
    open->potential = potential;
    return open;
}
