#include "solver/moves.h"

#include "solver/pairing.h"

enum { NONE = -1, MOST_SPACES_FOR_SYMMETRY = 4096 };

static enum ttt__verdict only_move(struct ttt__moves *moves, int space, enum ttt__verdict verdict)
{
    moves->ranks[moves->count++] = (uint64_t)space;
    return verdict;
}

/* Finds up to two different spaces that would complete a line, and says how many. */
static int find_wins(const struct ttt__survey *survey, const struct ttt__open_lines *open,
                     int *space)
{
    int found = 0;
    for (int i = 0; i < open->count; i++) {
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

/* A fork is a move that threatens to win on two different spaces. */
struct forks {
    int space;       /* one of them, or NONE */
    int defences[3]; /* the spaces that may stop them all, or NONE */
};

static void note_threat(struct forks *forks, int32_t *partners, int space, int partner)
{
    int earlier = partners[space];
    if (earlier == NONE)
        partners[space] = partner;
    if (earlier == NONE || earlier == partner)
        return;
    if (forks->space == NONE)
        *forks = (struct forks){space, {space, earlier, partner}};
    for (int *defence = forks->defences; defence < forks->defences + 3; defence++)
        if (*defence != space && *defence != earlier && *defence != partner)
            *defence = NONE;
}

static struct forks find_forks(struct ttt__survey *survey, const struct ttt__open_lines *open)
{
    struct forks forks = {NONE, {NONE, NONE, NONE}};
    if (open->least_need != 2)
        return forks;
    int32_t *ends = survey->by_line, *partners = survey->tally;
    int count = 0;
    for (const struct ttt__open_line *line = open->lines; line < open->lines + open->count;
         line++) {
        if (line->need != 2)
            continue;
        int first = ends[count++] = ttt__next_empty(survey, *line, line->start);
        int second = ends[count++] = ttt__next_empty(survey, *line, first + line->stride);
        partners[first] = partners[second] = NONE;
    }
    for (int i = 0; i < count; i++)
        note_threat(&forks, partners, ends[i], ends[i ^ 1]);
    return forks;
}

static void add_promise(struct ttt__survey *survey, const struct ttt__open_lines *open, int least,
                        int top, int ratio)
{
    int k = survey->shape->lines.k;
    int weights[8];
    for (int i = 0; i < 8; i++, top = top * 16 / ratio)
        weights[i] = top + 1;
    for (int i = 0; i < open->count && ttt__budget_spend(survey->budget, 0, k); i++)
        ttt__tally_line(survey->tally, open->lines[i], k,
                        weights[ttt__min(7, open->lines[i].need - least)]);
}

static void weigh_spaces(struct ttt__survey *survey, int attacker)
{
    const struct ttt__open_lines *attack = ttt__open_lines_of(survey, attacker);
    const struct ttt__open_lines *defence = ttt__open_lines_of(survey, ttt__opponent(attacker));
    int least = ttt__min(attack->least_need, defence->least_need);
    memset(survey->tally, 0, (size_t)survey->shape->lines.space_count * sizeof *survey->tally);
    add_promise(survey, attack, least, 1 << 14, 32);
    add_promise(survey, defence, least, 8 << 10, 32);
}

static void offer(struct ttt__moves *moves, int space, int promise)
{
    uint32_t tie_break = (((uint32_t)space + 1) * moves->salt) >> TTT__SPACE_BITS;
    uint64_t rank = (uint64_t)promise << 32 | tie_break << TTT__SPACE_BITS | (uint32_t)space;
    if (rank >= moves->below)
        return;
    if (moves->count == TTT__BATCH) {
        moves->later++;
        if (rank < moves->ranks[TTT__BATCH - 1])
            return;
        moves->count--;
    }
    int at = moves->count++;
    for (; at > 0 && moves->ranks[at - 1] < rank; at--)
        moves->ranks[at] = moves->ranks[at - 1];
    moves->ranks[at] = rank;
}

/* The bits of `symmetry` flip the rows, flip the columns, and swap the two. */
static int image_of(const struct ttt__lines *lines, int symmetry, int space)
{
    int row = ttt__divide(space, lines->cols_reciprocal), col = space - row * lines->cols;
    row = symmetry & 1 ? lines->rows - 1 - row : row;
    col = symmetry & 2 ? lines->cols - 1 - col : col;
    return symmetry & 4 ? col * lines->cols + row : row * lines->cols + col;
}

/* Of the spaces that a symmetry of the position makes alike, only the lowest keeps its promise. */
static void drop_mirror_images(struct ttt__survey *survey)
{
    const struct ttt__lines *lines = &survey->shape->lines;
    const uint8_t *marks = survey->position->marks;
    for (int symmetry = 1; symmetry < (lines->rows == lines->cols ? 8 : 4); symmetry++) {
        int space = 0;
        while (
            space < lines->space_count &&
            (marks[space] == TTT_EMPTY || marks[space] == marks[image_of(lines, symmetry, space)]))
            space++;
        ttt__budget_spend(survey->budget, 0, space);
        if (space < lines->space_count)
            continue;
        for (space = 0; space < lines->space_count; space++)
            if (image_of(lines, symmetry, space) < space)
                survey->tally[space] = NONE;
    }
}

static void offer_spaces(struct ttt__survey *survey, struct ttt__moves *moves, int least_promise)
{
    int space_count = survey->shape->lines.space_count;
    for (int space = 0; space < space_count; space++)
        if (survey->position->marks[space] == TTT_EMPTY && survey->tally[space] >= least_promise)
            offer(moves, space, survey->tally[space]);
    ttt__budget_spend(survey->budget, 0, 3 * space_count + 8 * moves->count);
}

static void offer_once(struct ttt__survey *survey, struct ttt__moves *moves, int space)
{
    if (space != NONE && survey->tally[space] != NONE) {
        offer(moves, space, survey->tally[space]);
        survey->tally[space] = NONE;
    }
}

/* Against a fork, the mover must stop it or make a threat first. */
static void offer_answers(struct ttt__survey *survey, const struct ttt__open_lines *ours,
                          struct forks forks, struct ttt__moves *moves)
{
    for (int i = 0; i < 3; i++)
        offer_once(survey, moves, forks.defences[i]);
    for (const struct ttt__open_line *line = ours->lines; line < ours->lines + ours->count;
         line++) {
        if (line->need != 2)
            continue;
        int first = ttt__next_empty(survey, *line, line->start);
        offer_once(survey, moves, first);
        offer_once(survey, moves, ttt__next_empty(survey, *line, first + line->stride));
    }
}

enum ttt__verdict ttt__examine(struct ttt__survey *survey, struct ttt__question question,
                               struct ttt__moves *moves)
{
    int mover = survey->position->turn, other = ttt__opponent(mover), space = NONE;
    int plies = question.horizon - survey->position->mark_count;
    const struct ttt__open_lines *ours = ttt__open_lines_of(survey, mover);
    const struct ttt__open_lines *theirs = ttt__open_lines_of(survey, other);
    moves->count = moves->later = 0;

    ttt__survey_side(survey, mover, (plies + 1) / 2);
    if (ours->least_need == 1 && find_wins(survey, ours, &space) > 0)
        return only_move(moves, space, TTT__SUCCEEDS);
    struct forks forks = find_forks(survey, ours);
    if (mover == question.attacker && forks.space == NONE &&
        ((ttt__potential_holds(survey)) || ttt__pairing_holds(survey)))
        return TTT__FAILS;

    ttt__survey_side(survey, other, plies / 2);
    if (mover != question.attacker && theirs->count == 0 && theirs->is_whole)
        return TTT__SUCCEEDS;
    if (theirs->least_need == 1)
        return find_wins(survey, theirs, &space) > 1 ? TTT__FAILS
                                                     : only_move(moves, space, TTT__UNSETTLED);
    if (forks.space != NONE)
        return only_move(moves, forks.space, TTT__SUCCEEDS);

    forks = find_forks(survey, theirs);
    weigh_spaces(survey, question.attacker);
    if (survey->position->mark_count <= 6 &&
        survey->shape->lines.space_count <= MOST_SPACES_FOR_SYMMETRY)
        drop_mirror_images(survey);
    if (forks.space != NONE && ours->most_need >= 2)
        offer_answers(survey, ours, forks, moves);
    else /* A space on no open line is never better than another. */
        offer_spaces(survey, moves, ours->is_whole && theirs->is_whole ? 1 : 0);
    return moves->count > 0 ? TTT__UNSETTLED : TTT__FAILS;
}

void ttt__rank_all(struct ttt__survey *survey, struct ttt__moves *moves)
{
    moves->count = moves->later = 0;
    for (int mark = TTT_X; mark <= TTT_O; mark++)
        ttt__survey_side(survey, mark, survey->shape->lines.k);
    weigh_spaces(survey, survey->position->turn);
    offer_spaces(survey, moves, 0);
}
