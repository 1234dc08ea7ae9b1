/* Gravity: a mark goes on the bottom row, or on top of another mark. */
#include "board/symmetry.h"
#include "rules/variants.h"

static bool stack_columns(struct ttt__shape *shape)
{
    shape->rules.support_distance = shape->lines.cols;
    return true;
}

/* A mark hurts its side by giving the opponent the space above. */
const struct ttt__rule ttt__gravity = {
    .flag = TTT_RULE_GRAVITY,
    .combines_with = TTT_RULE_MISERE | TTT_RULE_EXACT,
    .breaks = TTT__EMPTY_IS_LEGAL | TTT__MARK_NEVER_HURTS,
    .breaks_symmetries = ~(UINT64_C(1) | UINT64_C(1) << TTT__FLIP_COLS),
    .adapt = stack_columns,
};
