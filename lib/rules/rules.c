/* Combines a game's rules, and asks them what the plain game does not answer. */
#include "board/symmetry.h"
#include "rules/variants.h"

static const struct ttt__rule o_starts = {.flag = TTT_RULE_O_STARTS, .combines_with = ~0};

static const struct ttt__rule *const known_rules[] = {
    &o_starts, &ttt__misere, &ttt__exact, &ttt__gravity, &ttt__renju, &ttt__cube, &ttt__caro, NULL};

static int known_flags(void)
{
    int flags = 0;
    for (const struct ttt__rule *const *rule = known_rules; *rule != NULL; rule++)
        flags |= (*rule)->flag;
    return flags;
}

static void add_rule(struct ttt__rule_set *set, const struct ttt__rule *rule)
{
    set->flags |= rule->flag;
    for (int side = TTT__BOTH_SIDES; side <= TTT_O; side++) {
        bool is_second = side == ttt__opponent(set->first_turn);
        set->facts[side] &= (uint8_t) ~(rule->breaks | (is_second ? 0 : rule->breaks_for_first));
    }
    if (rule->hooks.counts != NULL)
        set->hooks.counts = rule->hooks.counts;
    if (rule->hooks.spoilers != NULL)
        set->hooks.spoilers = rule->hooks.spoilers;
    if (rule->hooks.fouls != NULL)
        set->hooks.fouls = rule->hooks.fouls;
}

/* Leaves out of the set each rule that does not go with the others, and gives NULL or the reason.
 */
static const char *combine_rules(struct ttt__rule_set *set, int flags)
{
    const char *refusal = NULL;
    if ((flags & ~known_flags()) != 0)
        refusal = "the game has a rule that this release does not know";
    memset(set->facts, TTT__ALL_FACTS, sizeof set->facts);
    for (const struct ttt__rule *const *rule = known_rules; *rule != NULL; rule++) {
        int compatible = (*rule)->flag | (*rule)->combines_with | TTT_RULE_O_STARTS;
        if ((flags & (*rule)->flag) != 0 && (flags & ~compatible) == 0)
            add_rule(set, *rule);
        else if ((flags & (*rule)->flag) != 0 && refusal == NULL)
            refusal = (*rule)->if_not_combined;
    }
    return refusal;
}

/* Gives a shape its lines and rules, or else a status and, if the rules refuse it, their reason. */
static int apply_rules(struct ttt__shape *shape, int rows, int cols, int k, int flags,
                       const char **refusal)
{
    if (rows < 1 || rows > TTT_MAX_SIDE || cols < 1 || cols > TTT_MAX_SIDE || k < 2 ||
        k > ttt__max(rows, cols))
        return TTT_ERR_SIZE;
    *shape = (struct ttt__shape){.rules.first_turn = flags & TTT_RULE_O_STARTS ? TTT_O : TTT_X};
    *refusal = combine_rules(&shape->rules, flags);
    if (shape->rules.flags != flags)
        return TTT_ERR_UNSUPPORTED;
    ttt__lines_init(&shape->lines, rows, cols, k);
    shape->rules.support_distance = rows * cols;
    for (const struct ttt__rule *const *rule = known_rules; *rule != NULL; rule++) {
        if ((flags & (*rule)->flag) != 0 && (*rule)->adapt != NULL && !(*rule)->adapt(shape)) {
            *refusal = (*rule)->if_not_adapted;
            return TTT_ERR_SIZE;
        }
    }
    return TTT_OK;
}

const char *ttt__refusal_by_rules(int rows, int cols, int k, int flags)
{
    struct ttt__shape shape;
    const char *refusal = NULL;
    apply_rules(&shape, rows, cols, k, flags, &refusal);
    return refusal;
}

int ttt__shape_init(struct ttt__shape *shape, int rows, int cols, int k, int flags)
{
    const char *refusal;
    int status = apply_rules(shape, rows, cols, k, flags, &refusal);
    if (status < 0)
        return status;
    ttt__products_init(shape, offsetof(struct ttt__position, marks) + (size_t)rows * (size_t)cols);
    shape->move_path = ttt__is_plain(shape) ? shape->path : TTT__PATH_BY_RULES;
    return TTT_OK;
}

uint64_t ttt__symmetries(const struct ttt__shape *shape)
{
    uint64_t symmetries = ttt__board_symmetries(&shape->lines);
    for (const struct ttt__rule *const *rule = known_rules; *rule != NULL; rule++)
        if ((shape->rules.flags & (*rule)->flag) != 0)
            symmetries &= ~(*rule)->breaks_symmetries;
    return symmetries;
}

int ttt__list_legal(const struct ttt__shape *shape, const struct ttt__position *position,
                    int *spaces, int capacity)
{
    if (position->outcome != TTT_IN_PROGRESS)
        return 0;
    int count = 0;
    if (ttt__holds(shape, TTT__BOTH_SIDES, TTT__EMPTY_IS_LEGAL)) {
        int empty_count = shape->lines.space_count - position->mark_count;
        /* A taken space is written too, then overwritten: no branch depends on the board. */
        for (int space = 0; count < ttt__min(empty_count, capacity); space++) {
            spaces[count] = space;
            count += position->marks[space] == TTT_EMPTY;
        }
        return empty_count;
    }
    for (int space = 0; space < shape->lines.space_count; space++)
        if (ttt__is_legal(shape, position, space) && count++ < capacity)
            spaces[count - 1] = space;
    return count;
}

int ttt__lines_completed(const struct ttt__shape *shape, const struct ttt__position *position,
                         const uint8_t *marks, int space, int mark)
{
    struct ttt__run runs[TTT__MOST_DIRECTIONS];
    int enough = shape->lines.k - (marks[space] == TTT_EMPTY), count = 0;
    int directions = ttt__lines_through(&shape->lines, space, runs);
    for (int direction = 0; direction < directions; direction++) {
        struct ttt__line line = {runs[direction].start, shape->lines.stride[direction]};
        for (int i = 0; i < runs[direction].count; i++, line.start += line.stride)
            count += ttt__factors(shape, position, runs[direction].first + i, mark) == enough &&
                     ttt__line_counts(shape, marks, line, mark);
    }
    return count;
}

int ttt__winner_after(const struct ttt__shape *shape, const struct ttt__position *position,
                      int space, int mark, bool may_complete)
{
    if (may_complete && ttt__lines_completed(shape, position, position->marks, space, mark) > 0)
        return ttt__line_winner(shape, mark);
    bool is_foul = ttt__foul_by(shape, position, space, mark) != TTT_FOUL_NONE;
    return is_foul ? ttt__opponent(mark) : TTT_EMPTY;
}
