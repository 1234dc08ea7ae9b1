/* Sets a whole board and its side to move, if the rules allow them. */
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

int ttt__lead_of_first(const struct ttt__shape *shape, const uint8_t *marks)
{
    int first = shape->rules.first_turn, second = ttt__opponent(first), lead = 0;
    for (int space = 0; space < shape->lines.space_count; space++)
        lead += (marks[space] == first) - (marks[space] == second);
    return lead;
}

int ttt__turn_by_counts(const struct ttt__shape *shape, const uint8_t *marks)
{
    int lead = ttt__lead_of_first(shape, marks);
    if (lead == 0)
        return shape->rules.first_turn;
    return lead == 1 ? ttt__opponent(shape->rules.first_turn) : TTT_EMPTY;
}

enum ttt__reach ttt__set_marks(const struct ttt__shape *shape, struct ttt__position *position,
                               const uint8_t *marks, int turn)
{
    if (turn == TTT_EMPTY)
        return TTT__WRONG_COUNTS;
    int space_count = shape->lines.space_count, mark_count = 0;
    for (int space = 0; space < space_count; space++) {
        if (marks[space] != TTT_EMPTY && !ttt__is_supported(shape, marks, space))
            return TTT__FLOATING_MARK;
        mark_count += marks[space] != TTT_EMPTY;
    }

    int last = ttt__opponent(turn);
    bool has_line;
    multiply_all(shape, position, marks);
    enum ttt__reach reach = explain_lines(shape, position, marks, last, &has_line);
    if (reach != TTT__REACHABLE) {
        multiply_all(shape, position, position->marks);
        return reach;
    }

    int otherwise = mark_count == space_count ? TTT_DRAW : TTT_IN_PROGRESS;
    memcpy(position->marks, marks, (size_t)space_count);
    position->mark_count = mark_count;
    position->turn = (uint8_t)turn;
    position->outcome = (uint8_t)(has_line ? ttt__line_winner(shape, last) : otherwise);
    return TTT__REACHABLE;
}
