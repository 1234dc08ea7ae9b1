/* Caro: k marks with an opposing mark at both ends complete no line. The edge blocks nothing. */
#include "rules/variants.h"

static int column_of(const struct ttt__lines *lines, int space)
{
    return space - ttt__divide(space, lines->cols_reciprocal) * lines->cols;
}

/* A longer run needs no case of its own: each of its lines has one of the side's marks at an end.
 */
static struct ttt__spoilers both_ends(const struct ttt__lines *lines, const uint8_t *marks,
                                      struct ttt__line line, int mark)
{
    int col = column_of(lines, line.start), step = column_of(lines, line.start + line.stride) - col;
    const int offsets[TTT__MOST_SPOILERS] = {-1, lines->k};
    struct ttt__spoilers spoilers = {0};
    for (int i = 0; i < TTT__MOST_SPOILERS; i++) {
        int end = line.start + offsets[i] * line.stride, end_col = col + offsets[i] * step;
        if (end < 0 || end >= lines->space_count || end_col < 0 || end_col >= lines->cols ||
            marks[end] == mark)
            return (struct ttt__spoilers){.count = TTT__UNSPOILABLE};
        if (marks[end] == TTT_EMPTY)
            spoilers.spaces[spoilers.count++] = end;
    }
    return spoilers;
}

const struct ttt__rule ttt__caro = {
    .flag = TTT_RULE_CARO,
    .combines_with = TTT_RULE_EXACT,
    .breaks = TTT__EVERY_LINE_COUNTS | TTT__ONLY_GAPS_BLOCK,
    .hooks = {.spoilers = both_ends},
    .if_not_combined = "caro goes with no other rule but exactly k and that O starts",
};
