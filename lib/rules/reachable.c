/* Sets a whole board, if a legal game leads to it. */
#include "rules/rules.h"

/* Makes the products those of `marks`. The position's own marks stay, so a refusal can go back. */
static void multiply_all(const struct ttt__shape *shape, struct ttt__position *position,
                         const uint8_t *marks)
{
    memset(ttt__counters_to_change(shape, position, TTT_X), 0, 2 * (size_t)shape->side_bytes);
    for (int space = 0; space < shape->lines.space_count; space++)
        if (marks[space] != TTT_EMPTY)
            ttt__products_add(shape, shape->path,
                              ttt__counters_to_change(shape, position, marks[space]), space, 1);
}

/* Counts a side's completed lines, and gives one of them. */
static int count_completed(const struct ttt__shape *shape, const struct ttt__position *position,
                           const uint8_t *marks, int mark, struct ttt__line *found)
{
    const uint8_t *counters = ttt__counters(shape, position, mark);
    int count = 0, slot = -1;
    while ((slot = ttt__find_counter(shape, counters, slot + 1, shape->lines.k)) >= 0) {
        struct ttt__line line = ttt__line_in_slot(&shape->lines, slot);
        if (ttt__line_counts(shape, marks, line, mark) && count++ == 0)
            *found = line;
    }
    return count;
}

/* Only the `last` mover may have lines, and one move must have completed them all. */
static enum ttt__reach explain_lines(const struct ttt__shape *shape,
                                     const struct ttt__position *position, const uint8_t *marks,
                                     int last, bool *has_line)
{
    struct ttt__line line = {0};
    int count = count_completed(shape, position, marks, last, &line);
    *has_line = count > 0;
    if (count_completed(shape, position, marks, ttt__opponent(last), &line) > 0)
        return count > 0 ? TTT__BOTH_WON : TTT__PLAYED_ON;
    for (int i = 0, space = line.start; count > 0 && i < shape->lines.k; i++, space += line.stride)
        if (ttt__lines_completed(shape, position, marks, space, last) == count)
            return TTT__REACHABLE;
    return count > 0 ? TTT__SEPARATE_LINES : TTT__REACHABLE;
}

enum ttt__reach ttt__set_marks(const struct ttt__shape *shape, struct ttt__position *position,
                               const uint8_t *marks)
{
    int space_count = shape->lines.space_count, counts[TTT_O + 1] = {0};
    for (int space = 0; space < space_count; space++)
        counts[marks[space]]++;
    int first = shape->rules.first_turn, lead = counts[first] - counts[ttt__opponent(first)];
    if (lead != 0 && lead != 1)
        return TTT__WRONG_COUNTS;
    for (int space = 0; space < space_count; space++)
        if (marks[space] != TTT_EMPTY && !ttt__is_supported(shape, marks, space))
            return TTT__FLOATING_MARK;

    int last = lead == 1 ? first : ttt__opponent(first);
    bool has_line;
    multiply_all(shape, position, marks);
    enum ttt__reach reach = explain_lines(shape, position, marks, last, &has_line);
    if (reach != TTT__REACHABLE) {
        multiply_all(shape, position, position->marks);
        return reach;
    }

    int otherwise = counts[TTT_EMPTY] == 0 ? TTT_DRAW : TTT_IN_PROGRESS;
    memcpy(position->marks, marks, (size_t)space_count);
    position->mark_count = space_count - counts[TTT_EMPTY];
    position->turn = (uint8_t)ttt__opponent(last);
    position->outcome = (uint8_t)(has_line ? ttt__line_winner(shape, last) : otherwise);
    return TTT__REACHABLE;
}
