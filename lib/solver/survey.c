#include "solver/survey.h"

/* Every line of a 64x64 board. */
enum { MOST_LISTED_LINES = 16384 };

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
    size_t spaces = (size_t)shape->lines.space_count;

    *survey = (struct ttt__survey){.shape = shape, .budget = task->budget};
    survey->position = ttt__position_carve(shape, arena);
    if (shape->lines.count <= MOST_LISTED_LINES)
        survey->by_slot = ttt__carve(arena, listed * sizeof *survey->by_slot);
    for (int side = 0; side < 2; side++)
        survey->open[side].lines = ttt__carve(arena, listed * sizeof(struct ttt__open_line));
    survey->tally = ttt__carve(arena, spaces * sizeof *survey->tally);
    survey->owners = ttt__carve(arena, spaces * sizeof *survey->owners);
    survey->by_line = ttt__carve(arena, 3 * listed * sizeof *survey->by_line);
    if (arena->base == NULL)
        return;

    ttt__position_copy(shape, survey->position, task->game->position);
    for (int slot = 0; survey->by_slot != NULL && slot < shape->lines.count; slot++)
        survey->by_slot[slot] = line_in_slot(&shape->lines, slot);
    ttt__budget_spend(task->budget, 0, shape->position_bytes / 8 + 4 * (int64_t)listed);
}

/* Says whether the lines that need at most open->most_need marks all fit the list. */
static bool list_lines(struct ttt__survey *survey, int mark, struct ttt__open_lines *open)
{
    const struct ttt__shape shape = *survey->shape;
    const uint8_t *ours = ttt__counters(&shape, survey->position, mark);
    const uint8_t *theirs = ttt__counters(&shape, survey->position, ttt__opponent(mark));
    const struct ttt__open_line *by_slot = survey->by_slot;
    struct ttt__open_line *lines = open->lines;
    int count = 0, slot = 0, most_need = open->most_need;
    for (; slot < shape.lines.count && count <= MOST_LISTED_LINES; slot++) {
        int need = shape.lines.k - ttt__counter(&shape, ours, slot);
        bool is_open = (need <= most_need) & (ttt__counter(&shape, theirs, slot) == 0);
        /* Writing every line and keeping the open ones spares a branch that is hard to predict. */
        if (by_slot != NULL)
            lines[count] = by_slot[slot];
        else if (is_open)
            lines[count] = line_in_slot(&shape.lines, slot);
        lines[count].need = (int16_t)need;
        count += is_open;
        if (TTT__UNLIKELY((slot & 0xFFFF) == 0xFFFF) &&
            !ttt__budget_spend(survey->budget, 0, 0x10000))
            break;
    }
    ttt__budget_spend(survey->budget, 0, slot & 0xFFFF);
    open->count = count;
    return count <= MOST_LISTED_LINES;
}

void ttt__survey_side(struct ttt__survey *survey, int mark, int moves)
{
    struct ttt__open_lines *open = ttt__open_lines_of(survey, mark);
    int k = survey->shape->lines.k;
    open->most_need = ttt__min(k, moves);
    open->is_whole = true;
    while (!list_lines(survey, mark, open) && open->most_need > 1) {
        open->most_need -= 1 + open->most_need / 8;
        open->is_whole = false;
    }
    open->least_need = k + 1;
    for (int i = 0; i < open->count; i++)
        open->least_need = ttt__min(open->least_need, open->lines[i].need);
}
