#include "threats/blocks.h"

enum { NO_MARK = -1 };

static bool have_same_spoilers(const struct ttt__spoilers *a, const struct ttt__spoilers *b)
{
    bool are_same = a->count == b->count;
    for (int i = 0; are_same && i < a->count; i++)
        are_same = a->spaces[i] == b->spaces[i];
    return are_same;
}

void ttt__add_winning_line(struct ttt__winning_lines *list, struct ttt__winning_line line)
{
    for (const struct ttt__winning_line *old = list->lines; old < list->lines + list->count; old++)
        if (old->gap == line.gap && (old->spoilers.count == TTT__UNSPOILABLE ||
                                     have_same_spoilers(&old->spoilers, &line.spoilers)))
            return;
    if (list->count < TTT__MOST_WINNING_LINES)
        list->lines[list->count++] = line;
}

static inline bool is_stopped_by(const struct ttt__winning_line *line, int first, int second)
{
    bool is_spoilt = line->spoilers.count != TTT__UNSPOILABLE;
    for (int i = 0; i < line->spoilers.count; i++)
        is_spoilt &= line->spoilers.spaces[i] == first || line->spoilers.spaces[i] == second;
    return is_spoilt || line->gap == first || line->gap == second;
}

static inline bool are_all_stopped_by(const struct ttt__winning_lines *list, int first, int second)
{
    for (int i = 0; i < list->count; i++)
        if (!is_stopped_by(&list->lines[i], first, second))
            return false;
    return true;
}

/* A move that stops all the lines must stop this one, which a mark on `first` does not. */
static inline struct ttt__blocks blocks_among(const struct ttt__winning_line *line,
                                              const struct ttt__winning_lines *list, int first)
{
    struct ttt__blocks blocks = {0};
    if (are_all_stopped_by(list, first, line->gap))
        blocks.spaces[blocks.count++] = line->gap;
    for (int i = 0; i < line->spoilers.count; i++)
        if (are_all_stopped_by(list, first, line->spoilers.spaces[i]))
            blocks.spaces[blocks.count++] = line->spoilers.spaces[i];
    return blocks;
}

struct ttt__blocks ttt__blocks_of(const struct ttt__winning_lines *list)
{
    return blocks_among(&list->lines[0], list, NO_MARK);
}

bool ttt__can_block_after(const struct ttt__winning_lines *list, int first)
{
    for (int i = 0; i < list->count; i++)
        if (!is_stopped_by(&list->lines[i], first, NO_MARK))
            return blocks_among(&list->lines[i], list, first).count > 0;
    return true;
}
