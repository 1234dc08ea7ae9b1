#include "solver/examine.h"

#include "solver/pairing.h"
#include "solver/potential.h"
#include "solver/symmetry.h"
#include "solver/zone.h"

enum { NONE = -1, MOST_MARKS_FOR_SYMMETRY = 6 };

/* Counts, up to two, the different spaces that would complete a line, and gives one. */
static int find_wins(const struct ttt__survey *survey, const struct ttt__open_lines *open,
                     int *space)
{
    int found = 0;
    for (int i = 0; open->least_need == 1 && i < open->count; i++) {
        if (open->lines[i].need != 1)
            continue;
        int win = ttt__next_empty(survey, open->lines[i], open->lines[i].start);
        if (found > 0 && win != *space)
            return 2;
        *space = win;
        found = 1;
    }
    return found;
}

/*
 * Lists in survey->by_line the two empty spaces of each line that is two short, and counts them. A
 * mark on either is a threat to win on the other.
 */
static int list_threats(struct ttt__survey *survey, const struct ttt__open_lines *open)
{
    int count = 0;
    for (int i = 0; open->least_need == 2 && i < open->count; i++) {
        struct ttt__open_line line = open->lines[i];
        if (line.need != 2)
            continue;
        int first = ttt__next_empty(survey, line, line.start);
        survey->by_line[count++] = first;
        survey->by_line[count++] = ttt__next_empty(survey, line, first + line.stride);
    }
    ttt__budget_spend(survey->budget, 0, count * (int64_t)(survey->shape->lines.k + 8));
    return count;
}

/*
 * A fork is a move that threatens to win on two different spaces. Seeing forks without search gains
 * 6 times in nodes on 5x5 k4, and 1.7 on 7x4 k4.
 */
struct forks {
    int space;       /* of one of them, or NONE */
    int defences[3]; /* only these can stop them all; some may be NONE */
};

static struct forks find_forks(struct ttt__survey *survey, const struct ttt__open_lines *open)
{
    struct forks forks = {NONE, {NONE, NONE, NONE}};
    const int32_t *threats = survey->by_line;
    int32_t *first_win = survey->tally;
    int count = list_threats(survey, open);
    for (int i = count - 1; i >= 0; i--)
        first_win[threats[i]] = threats[i ^ 1];
    for (int i = 0; i < count; i++) {
        int space = threats[i], win = threats[i ^ 1], other_win = first_win[space];
        if (win == other_win)
            continue;
        if (forks.space == NONE)
            forks = (struct forks){space, {space, win, other_win}};
        for (int *defence = forks.defences; defence < forks.defences + 3; defence++)
            if (*defence != space && *defence != win && *defence != other_win)
                *defence = NONE;
    }
    return forks;
}

static void offer_once(struct ttt__survey *survey, int space, struct ttt__moves *moves)
{
    if (space != NONE && survey->tally[space] != TTT__UNWANTED) {
        ttt__offer_move(moves, space, survey->tally[space]);
        survey->tally[space] = TTT__UNWANTED;
    }
}

/* Against forks, the side to move must stop them all or make a threat first. */
static void offer_answers(struct ttt__survey *survey, const struct ttt__open_lines *ours,
                          struct forks forks, struct ttt__moves *moves)
{
    for (int i = 0; i < 3; i++)
        offer_once(survey, forks.defences[i], moves);
    for (int i = list_threats(survey, ours) - 1; i >= 0; i--)
        offer_once(survey, survey->by_line[i], moves);
}

/* Keeps one of each set of spaces that are alike, and says whether there were any. */
static bool drop_mirror_images(struct ttt__survey *survey)
{
    const struct ttt__lines *lines = &survey->shape->lines;
    if (survey->position->mark_count > MOST_MARKS_FOR_SYMMETRY)
        return false;
    unsigned symmetries = ttt__symmetries_of(survey);
    for (int space = 0; symmetries != 0 && space < lines->space_count; space++)
        if (ttt__lowest_alike(lines, symmetries, space) < space)
            survey->tally[space] = TTT__UNWANTED;
    return symmetries != 0;
}

/* Says whether the attacker, who is to move, can be stopped whatever it tries. */
static bool is_harmless(struct ttt__survey *survey, const struct ttt__open_lines *attack,
                        bool is_known, uint64_t *zone)
{
    uint64_t pairs = 0;
    bool is_weak = attack->potential < TTT__POTENTIAL_ONE / 2;
    /* Only a pairing gives a zone, which is worth the work where each space has its own bit. */
    if (is_weak && survey->shape->lines.space_count > TTT__ZONE_BITS)
        return true;
    if (is_known || !attack->is_whole || !ttt__find_pairing(survey, attack, &pairs))
        return is_weak;
    /* More marks could bring a line that was left out into play. */
    if (attack->most_need == survey->shape->lines.k)
        *zone = pairs;
    return true;
}

static enum ttt__verdict only_move(struct ttt__moves *moves, int space, enum ttt__verdict verdict)
{
    ttt__offer_move(moves, space, 0);
    return verdict;
}

enum ttt__verdict ttt__examine(struct ttt__survey *survey, struct ttt__question question,
                               bool is_known, struct ttt__moves *moves, uint64_t *zone)
{
    int mover = survey->position->turn, space = NONE;
    int plies = question.horizon - survey->position->mark_count;
    *zone = TTT__EVERYWHERE;

    const struct ttt__open_lines *ours = ttt__survey_side(survey, mover, (plies + 1) / 2);
    if (find_wins(survey, ours, &space) > 0)
        return only_move(moves, space, TTT__SUCCEEDS);
    int fork = find_forks(survey, ours).space;
    if (mover == question.attacker && fork == NONE && is_harmless(survey, ours, is_known, zone))
        return TTT__FAILS;

    const struct ttt__open_lines *theirs =
        ttt__survey_side(survey, ttt__opponent(mover), plies / 2);
    if (mover != question.attacker && theirs->potential == 0)
        return TTT__SUCCEEDS;
    int losses = find_wins(survey, theirs, &space);
    if (losses > 0)
        return losses > 1 ? TTT__FAILS : only_move(moves, space, TTT__UNSETTLED);
    if (fork != NONE)
        return only_move(moves, fork, TTT__SUCCEEDS);

    struct forks forks = find_forks(survey, theirs);
    ttt__weigh_spaces(survey, question.attacker);
    if (survey->budget->spent)
        return TTT__FAILS;
    bool is_symmetric = drop_mirror_images(survey);
    if (forks.space != NONE && ours->most_need >= 2) {
        offer_answers(survey, ours, forks, moves);
    } else {
        /* A mark never hurts its side, so a space on no open line is no better than any other. */
        ttt__offer_spaces(survey, ours->is_whole && theirs->is_whole ? 1 : 0, moves);
        if (!is_symmetric && ours->most_need == survey->shape->lines.k)
            *zone = 0;
    }
    return moves->count > 0 ? TTT__UNSETTLED : TTT__FAILS;
}
