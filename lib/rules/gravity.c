/* Gravity: a mark goes on the bottom row, or on top of another mark. */
#include "board/symmetry.h"
#include "rules/support.h"
#include "rules/variants.h"

static bool is_supported(const struct ttt__lines *lines, const uint8_t *marks, int space)
{
    return ttt__is_supported(marks, lines->space_count, lines->cols, space);
}

static int space_above(const struct ttt__lines *lines, int space)
{
    return ttt__max(-1, space - lines->cols);
}

/* A mark hurts its side by giving the opponent the space above. */
const struct ttt__rule ttt__gravity = {
    .flag = TTT_RULE_GRAVITY,
    .combines_with = TTT_RULE_MISERE | TTT_RULE_EXACT,
    .breaks = TTT__EMPTY_IS_LEGAL | TTT__MARK_NEVER_HURTS,
    .breaks_symmetries = ~(UINT64_C(1) | UINT64_C(1) << TTT__FLIP_COLS),
    .hooks = {.allows = is_supported, .unlocks = space_above},
};
