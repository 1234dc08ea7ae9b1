/* What a rule is, and the rules that there are. Only this folder includes it. */
#ifndef TTT_LIB_VARIANTS_H
#define TTT_LIB_VARIANTS_H

#include "rules/rules.h"

struct ttt__rule {
    int flag;
    int combines_with;    /* flags, besides TTT_RULE_O_STARTS */
    int breaks;           /* facts, for both sides */
    int breaks_for_first; /* and for the side that starts */
    uint64_t breaks_symmetries;
    /* Changes a plain shape's lines or stacks if it must, and says whether the rule takes it. */
    bool (*adapt)(struct ttt__shape *shape);
    struct ttt__rule_hooks hooks;
    /* What a person is told. Of two rules that do not combine, at least one has the first. */
    const char *if_not_combined, *if_not_adapted;
};

extern const struct ttt__rule ttt__misere, ttt__exact, ttt__gravity, ttt__renju, ttt__cube,
    ttt__caro;

/* The hook of exactly k, which renju shares. */
bool ttt__is_no_overline(const struct ttt__lines *lines, const uint8_t *marks, int extra,
                         struct ttt__line line, int mark);

#endif
