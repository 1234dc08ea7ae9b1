/*
 * Finds forks in the lists of open lines, where there is no threat map. Seeing them without a
 * search saves five nodes in six on 5x5 with four in a row.
 */
#include "solver/shortcuts.h"

enum { NONE = -1 };

/* The two gaps of a line that is two short. A mark on either threatens to win on the other. */
struct gap_pairs {
    int32_t *gaps; /* side by side, so gaps[i ^ 1] is the partner of gaps[i] */
    int count;
};

static struct gap_pairs list_gap_pairs(const struct ttt__scanner *scanner, int mark,
                                       int32_t *scratch)
{
    const struct ttt__open_lines *open = &scanner->open[mark];
    struct gap_pairs pairs = {ttt__take_scratch(&scratch, 2 * open->count), 0};
    for (int i = 0; open->least_need <= 2 && i < open->count; i++) {
        struct ttt__open_line line = open->lines[i];
        if (line.need != 2)
            continue;
        int first = ttt__next_empty(scanner->position, line.start, line.stride);
        pairs.gaps[pairs.count++] = first;
        pairs.gaps[pairs.count++] =
            ttt__next_empty(scanner->position, first + line.stride, line.stride);
    }
    ttt__budget_spend(scanner->budget, 0, pairs.count * (int64_t)(scanner->shape->lines.k + 8));
    return pairs;
}

/* Includes each space that is a gap of two pairs with different partners, or only the first. */
static void include_forks(struct ttt__scanner *scanner, int mark, bool wants_all,
                          struct ttt__defences *defences)
{
    ttt__defences_init(defences);
    bool any_will_do = ttt__holds(scanner->shape, mark, TTT__FORKS_NEED);
    if (!any_will_do && !ttt__holds(scanner->shape, mark, TTT__FAIR_SPACES_NEED))
        return;
    int32_t *scratch = scanner->scratch;
    int32_t *first_partner = ttt__take_scratch(&scratch, scanner->shape->lines.space_count);
    struct gap_pairs pairs = list_gap_pairs(scanner, mark, scratch);
    for (int i = pairs.count - 1; i >= 0; i--)
        first_partner[pairs.gaps[i]] = pairs.gaps[i ^ 1];
    for (int i = 0; i < pairs.count; i++) {
        int space = pairs.gaps[i];
        if (first_partner[space] == pairs.gaps[i ^ 1] || first_partner[space] == NONE)
            continue;
        first_partner[space] = NONE;
        if (any_will_do || ttt__is_fair_space(scanner, space, mark, 0))
            ttt__include_fork(defences, &(struct ttt__supposed_mark){
                                            scanner->shape, scanner->position, space, mark});
        if (!ttt__budget_spend(scanner->budget, 0, ttt__steps_to_judge(&scanner->shape->lines)) ||
            (wants_all ? ttt__is_past_blocking(defences) : defences->forks.count > 0))
            return;
    }
}

int ttt__find_fork(struct ttt__scanner *scanner, int mark)
{
    struct ttt__defences defences;
    include_forks(scanner, mark, false, &defences);
    return defences.forks.count > 0 ? defences.forks.spaces[0] : NONE;
}

void ttt__find_defences(struct ttt__scanner *scanner, struct ttt__defences *defences)
{
    include_forks(scanner, ttt__opponent(scanner->position->turn), true, defences);
}

void ttt__offer_fork_answers(struct ttt__scanner *scanner, const struct ttt__defences *defences,
                             struct ttt__priorities priorities, struct ttt__move_page *moves)
{
    for (int i = 0; i < defences->blocks.count; i++)
        ttt__offer_once(scanner, priorities.by_space, defences->blocks.spaces[i], moves);
    struct gap_pairs threats = list_gap_pairs(scanner, scanner->position->turn, priorities.scratch);
    for (int i = threats.count - 1; i >= 0; i--)
        ttt__offer_once(scanner, priorities.by_space, threats.gaps[i], moves);
}
