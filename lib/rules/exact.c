/* Exactly k: a run of more than k marks, an overline, completes no line. */
#include "rules/variants.h"

/* Says whether `mark` holds the space after the `end` of a line, and no edge lies between. */
static bool carries_on(const struct ttt__lines *lines, const uint8_t *marks, int extra, int end,
                       int stride, int mark)
{
    int next = end + stride, cols = lines->cols;
    return next >= 0 && next < lines->space_count && (marks[next] == mark || next == extra) &&
           next % cols - end % cols == end % cols - (end - stride) % cols;
}

bool ttt__is_no_overline(const struct ttt__lines *lines, const uint8_t *marks, int extra,
                         struct ttt__line line, int mark)
{
    int last = line.start + (lines->k - 1) * line.stride;
    return !carries_on(lines, marks, extra, line.start, -line.stride, mark) &&
           !carries_on(lines, marks, extra, last, line.stride, mark);
}

const struct ttt__rule ttt__exact = {
    .flag = TTT_RULE_EXACT,
    .combines_with = TTT_RULE_MISERE | TTT_RULE_GRAVITY | TTT_RULE_CARO,
    .breaks = TTT__EVERY_LINE_COUNTS | TTT__MARK_NEVER_HURTS,
    .hooks = {.counts = ttt__is_no_overline},
};
