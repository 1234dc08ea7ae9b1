/* A cube: cols layers of cols x cols, one below another. Only the lines change, and no fact. */
#include "rules/variants.h"

static bool stack_layers(struct ttt__shape *shape)
{
    struct ttt__lines *lines = &shape->lines;
    if (lines->rows != lines->cols * lines->cols || lines->k > lines->cols)
        return false;
    ttt__cube_lines_init(lines);
    return true;
}

const struct ttt__rule ttt__cube = {
    .flag = TTT_RULE_CUBE,
    .combines_with = TTT_RULE_MISERE,
    .adapt = stack_layers,
    .if_not_combined = "a cube goes with no other rule but misere and that O starts",
    .if_not_adapted = "a cube has cols times cols rows, and a k of at most cols",
};
