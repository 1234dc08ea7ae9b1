/*
 * A fork is a move that threatens to win on two different spaces, so that one block is not enough.
 * Seeing forks without a search saves five nodes in six on 5x5 with four in a row.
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

struct ttt__forks ttt__find_forks(struct ttt__scanner *scanner, int mark)
{
    struct ttt__forks forks = {NONE, {NONE, NONE, NONE}};
    if (!ttt__holds(scanner->shape, mark, TTT__FORKS_NEED))
        return forks;
    int32_t *scratch = scanner->scratch;
    int32_t *first_win = ttt__take_scratch(&scratch, scanner->shape->lines.space_count);
    struct gap_pairs pairs = list_gap_pairs(scanner, mark, scratch);
    for (int i = pairs.count - 1; i >= 0; i--)
        first_win[pairs.gaps[i]] = pairs.gaps[i ^ 1];
    for (int i = 0; i < pairs.count; i++) {
        int space = pairs.gaps[i], win = pairs.gaps[i ^ 1], other_win = first_win[space];
        if (win == other_win)
            continue;
        if (forks.space == NONE)
            forks = (struct ttt__forks){space, {space, win, other_win}};
        for (int *defence = forks.defences; defence < forks.defences + 3; defence++)
            if (*defence != space && *defence != win && *defence != other_win)
                *defence = NONE;
    }
    return forks;
}

static void offer_once(const struct ttt__scanner *scanner, int32_t *promise, int space,
                       struct ttt__move_page *moves)
{
    if (space == NONE || promise[space] == TTT__UNWANTED)
        return;
    if (ttt__is_safe(scanner->shape, scanner->position, space, scanner->position->turn))
        ttt__offer_move(moves, space, promise[space]);
    promise[space] = TTT__UNWANTED;
}

void ttt__offer_fork_answers(struct ttt__scanner *scanner, struct ttt__forks forks,
                             struct ttt__promises promises, struct ttt__move_page *moves)
{
    for (int i = 0; i < 3; i++)
        offer_once(scanner, promises.by_space, forks.defences[i], moves);
    struct gap_pairs threats = list_gap_pairs(scanner, scanner->position->turn, promises.scratch);
    for (int i = threats.count - 1; i >= 0; i--)
        offer_once(scanner, promises.by_space, threats.gaps[i], moves);
}
