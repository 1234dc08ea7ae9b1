/* Misère: the side that completes a line loses. */
#include "rules/variants.h"

const struct ttt__rule ttt__misere = {
    .flag = TTT_RULE_MISERE,
    .combines_with = TTT_RULE_EXACT | TTT_RULE_GRAVITY | TTT_RULE_CUBE,
    .breaks = TTT__LINE_WINS | TTT__MARK_NEVER_HURTS,
};
