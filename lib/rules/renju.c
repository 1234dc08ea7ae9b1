/*
 * Renju: the side that starts needs exactly five. A mark of its own that makes no five is a foul if
 * it makes an overline, two fours or two threes.
 *
 * A four is one mark from exactly five. A three is one mark from a straight four, which is open at
 * both ends, and that mark must itself make neither a five nor a foul. So the definition recurses.
 *
 * A composed lattice of threes makes that recursion exponential, so one check has a limit. A table
 * of verdicts would not lift it: a verdict depends on the trial marks around it, which differ on
 * nearly every visit. Reusing each one whose spaces were unchanged saved under a tenth of the work.
 */
#include "rules/variants.h"

enum {
    FIVE = 5,
    FLANKS = 2, /* the two ways along a direction: before a mark, and after it */
    ALL_DIRECTIONS = (1 << TTT__FLAT_DIRECTIONS) - 1,
    /* A move is fair unless this many trial marks show a foul. Their chain takes 25 KiB of stack.
     */
    MOST_TRIAL_MARKS = 4096,
    STEPS_PER_TRIAL_MARK = 64,
    BUCKET_BITS = 9
};

/* A mark that is being judged. Each but the first makes a straight four for the one before. */
struct link {
    unsigned space : 20;
    unsigned untried : 8; /* by direction and flank: the gaps that would make a straight four */
    bool has_three : 1;   /* one is known to be real */
};

/*
 * The marks that are being judged, as a stack and as a hash table by space. Links count from 1, so
 * that 0 ends a bucket's list. The newest link is always the first of its bucket.
 */
struct chain {
    struct link links[1 + MOST_TRIAL_MARKS];
    uint16_t next_in_bucket[1 + MOST_TRIAL_MARKS];
    uint16_t first_in_bucket[1 << BUCKET_BITS];
    int length;
};

/* The board, with the chain's marks on it. The position is only read, as threads may share it. */
struct trial {
    const struct ttt__lines *lines;
    const uint8_t *marks;
    int mark;
    const struct chain *chain; /* or NULL */
};

/* A walk along one flank, with `room` more spaces before the edge. */
struct walk {
    int space, stride, room;
};

/* What lies on one flank of a mark: a run of its side's marks, a gap, a further run and a gap. */
struct flank {
    int run, further_run;
    bool has_gap, has_further_gap;
    struct walk rest;
};

enum judgement {
    FAIR = TTT_FOUL_NONE,
    OVERLINE = TTT_FOUL_OVERLINE,
    TWO_FOURS = TTT_FOUL_TWO_FOURS,
    TWO_THREES = TTT_FOUL_TWO_THREES,
    MAKES_FIVE,
    DEPENDS_ON_THREES
};

/* Fibonacci hashing, which spreads the spaces of any stride. */
static inline uint32_t bucket_of(uint32_t space)
{
    return (uint32_t)(space * UINT32_C(2654435769)) >> (32 - BUCKET_BITS);
}

static void push_link(struct chain *chain, struct link link)
{
    uint16_t *first = &chain->first_in_bucket[bucket_of(link.space)];
    chain->links[++chain->length] = link;
    chain->next_in_bucket[chain->length] = *first;
    *first = (uint16_t)chain->length;
}

static void pop_link(struct chain *chain)
{
    int last = chain->length--;
    chain->first_in_bucket[bucket_of(chain->links[last].space)] = chain->next_in_bucket[last];
}

static inline int mark_in_trial(const struct trial *trial, int space)
{
    const struct chain *chain = trial->chain;
    if (chain == NULL || trial->marks[space] != TTT_EMPTY)
        return trial->marks[space];
    int index = chain->first_in_bucket[bucket_of((uint32_t)space)];
    while (index != 0 && chain->links[index].space != (unsigned)space)
        index = chain->next_in_bucket[index];
    return index != 0 ? trial->mark : TTT_EMPTY;
}

/* Moves on to the next space, and says what it holds. The edge stops a run as the opponent does. */
static TTT__ALWAYS_INLINE int take_step(const struct trial *trial, struct walk *walk)
{
    if (walk->room-- == 0)
        return ttt__opponent(trial->mark);
    walk->space += walk->stride;
    return mark_in_trial(trial, walk->space);
}

/* Counts the side's marks, until there are plenty, and says whether a gap follows them. */
static TTT__ALWAYS_INLINE bool take_run(const struct trial *trial, struct walk *walk, int *run)
{
    int mark;
    while ((mark = take_step(trial, walk)) == trial->mark && *run < FIVE)
        ++*run;
    return mark == TTT_EMPTY;
}

static TTT__ALWAYS_INLINE struct flank read_flank(const struct trial *trial, struct walk walk)
{
    struct flank flank = {.rest = walk};
    flank.has_gap = take_run(trial, &flank.rest, &flank.run);
    flank.has_further_gap = flank.has_gap && take_run(trial, &flank.rest, &flank.further_run);
    return flank;
}

/* How long a run becomes when the gap on one flank is filled; 0 if there is none. */
static int filled_length(int length, struct flank flank)
{
    return flank.has_gap ? length + 1 + flank.further_run : 0;
}

/* A four is straight if a mark at either end would make five and no more. */
static TTT__ALWAYS_INLINE bool fills_to_straight_four(const struct trial *trial, int length,
                                                      struct flank flank, struct flank other)
{
    return filled_length(length, flank) == 4 && flank.has_further_gap && other.has_gap &&
           other.further_run == 0 && take_step(trial, &flank.rest) != trial->mark;
}

/* How many directions have a gap left to try. */
static int directions_in(unsigned untried)
{
    int count = 0;
    for (; untried != 0; untried >>= FLANKS)
        count += (untried & 3) != 0;
    return count;
}

/*
 * Judges a mark by one look along some directions, and notes the gaps that its threes need. The
 * other directions are known to hold so many `fours`, and nothing else that matters.
 */
static TTT__ALWAYS_INLINE enum judgement look_at(const struct trial *trial, int space,
                                                 unsigned directions, int fours, struct link *link)
{
    struct ttt__room room;
    ttt__room_around(trial->lines, space, &room);
    unsigned untried = 0;
    bool has_overline = false;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        if ((directions >> direction & 1) == 0)
            continue;
        int stride = trial->lines->stride[direction];
        struct flank before =
            read_flank(trial, (struct walk){space, -stride, room.before[direction]});
        struct flank after = read_flank(trial, (struct walk){space, stride, room.after[direction]});
        int length = before.run + 1 + after.run;
        if (length == FIVE)
            return MAKES_FIVE;
        has_overline |= length > FIVE;
        int fives =
            (filled_length(length, before) == FIVE) + (filled_length(length, after) == FIVE);
        /* Both ends of a straight four complete the same four marks. */
        fours += length == 4 ? ttt__min(fives, 1) : fives;
        untried |= (unsigned)fills_to_straight_four(trial, length, before, after)
                   << (FLANKS * direction);
        untried |= (unsigned)fills_to_straight_four(trial, length, after, before)
                   << (FLANKS * direction + 1);
    }
    if (has_overline || fours > 1)
        return has_overline ? OVERLINE : TWO_FOURS;
    *link = (struct link){(unsigned)space & 0xFFFFF, untried & 0xFF, false};
    return directions_in(untried) > 1 ? DEPENDS_ON_THREES : FAIR;
}

static int first_untried(const struct link *link)
{
    int index = 0;
    while ((link->untried >> index & 1) == 0)
        index++;
    return index;
}

static int gap_to_try(const struct trial *trial, const struct link *link)
{
    int index = first_untried(link), stride = trial->lines->stride[index / FLANKS];
    int gap = (int)link->space;
    while (mark_in_trial(trial, gap) == trial->mark)
        gap += index % FLANKS == 0 ? -stride : stride;
    return gap;
}

/* Takes in the judgement of a link's first untried gap, and gives the link's own. */
static enum judgement take_in(struct link *link, enum judgement of_gap)
{
    int index = first_untried(link);
    unsigned settled = of_gap == FAIR ? 3U << (index - index % FLANKS) : 1U << index;
    link->untried &= (uint8_t)~settled;
    if (of_gap == FAIR && link->has_three)
        return TWO_THREES;
    link->has_three |= of_gap == FAIR;
    return link->has_three + directions_in(link->untried) > 1 ? DEPENDS_ON_THREES : FAIR;
}

/* A depth-first search, with the chain in the place of a call stack. It adds its work to `steps`.
 */
static TTT__NOINLINE bool has_two_real_threes(struct trial trial, struct link first, int64_t *steps)
{
    struct chain chain;
    chain.length = 0;
    memset(chain.first_in_bucket, 0, sizeof chain.first_in_bucket);
    push_link(&chain, first);
    trial.chain = &chain;

    enum judgement judgement = DEPENDS_ON_THREES;
    int tried = 1;
    for (; chain.length > 0 && tried < MOST_TRIAL_MARKS; tried++) {
        struct link next;
        const struct link *last = &chain.links[chain.length];
        /* In the direction of the three, the gap is known to make one straight four. */
        unsigned others = ALL_DIRECTIONS & ~(1U << first_untried(last) / FLANKS);
        judgement = look_at(&trial, gap_to_try(&trial, last), others, 1, &next);
        if (judgement == DEPENDS_ON_THREES)
            push_link(&chain, next);
        while (judgement != DEPENDS_ON_THREES && chain.length > 0) {
            judgement = take_in(&chain.links[chain.length], judgement);
            if (judgement != DEPENDS_ON_THREES)
                pop_link(&chain);
        }
    }
    if (steps != NULL)
        *steps += (int64_t)tried * STEPS_PER_TRIAL_MARK;
    return judgement == TWO_THREES;
}

static TTT__NOINLINE int find_foul(const struct ttt__shape *shape, const uint8_t *marks, int space,
                                   int mark, unsigned directions)
{
    const struct trial trial = {.lines = &shape->lines, .marks = marks, .mark = mark};
    struct link link;
    enum judgement judgement = look_at(&trial, space, directions, 0, &link);
    if (judgement == DEPENDS_ON_THREES)
        judgement = has_two_real_threes(trial, link, shape->steps) ? TWO_THREES : FAIR;
    return judgement == MAKES_FIVE ? TTT_FOUL_NONE : (int)judgement;
}

/*
 * A three lies in two open lines of its direction, and a four or an overline in at least one with
 * four marks. The counters show that at a glance, which clears most moves without a look at the
 * marks.
 */
static int renju_foul(const struct ttt__shape *shape, const struct ttt__position *position,
                      int space, int mark)
{
    if (shape->path != TTT__PATH_TINY_RUNS)
        return find_foul(shape, position->marks, space, mark, ALL_DIRECTIONS);
    const uint8_t *ours = ttt__counters(shape, position, mark);
    const uint8_t *theirs = ttt__counters(shape, position, ttt__opponent(mark));
    int missing = position->marks[space] == TTT_EMPTY;
    unsigned directions = 0;
    uint64_t fours = 0;
    for (int direction = TTT__FLAT_DIRECTIONS - 1; direction >= 0; direction--) {
        uint64_t with_three =
            ttt__open_lines_in_run(shape, ours, theirs, space, direction, 3 - missing);
        uint64_t with_four =
            ttt__open_lines_in_run(shape, ours, theirs, space, direction, 4 - missing);
        bool is_suspect = ((with_three & (with_three - 1)) | with_four) != 0;
        directions = 2 * directions + is_suspect;
        fours += with_four;
    }
    bool has_two_suspects = (directions & (directions - 1)) != 0;
    if (!(has_two_suspects | (fours != 0)))
        return TTT_FOUL_NONE;
    return find_foul(shape, position->marks, space, mark, directions);
}

/*
 * The spaces within four steps of one space in one direction, short of an opposing mark or the
 * edge. Each has a bit, and that space has the middle one of nine.
 */
struct reach {
    unsigned spaces, own_marks;
};

enum { MIDDLE = FIVE - 1 };

/* `way` is -1 or 1. */
static void extend_reach(const struct trial *trial, struct walk walk, int way, struct reach *reach)
{
    for (int steps = 1; steps < FIVE; steps++) {
        int mark = take_step(trial, &walk), bit = MIDDLE + way * steps;
        if (mark == ttt__opponent(trial->mark))
            return;
        reach->spaces |= 1U << bit;
        reach->own_marks |= (unsigned)(mark == trial->mark) << bit;
    }
}

static int count_marks_in(struct reach reach, unsigned spaces)
{
    int count = 0;
    for (spaces &= reach.own_marks; spaces != 0; spaces &= spaces - 1)
        count++;
    return count;
}

/* How many more marks are needed before one in the middle makes a three or a four, or `most`. */
static int marks_to_threat(struct reach reach, int most)
{
    for (int first = 0; first <= MIDDLE; first++) {
        unsigned five = 0x1FU << first, six = 0x3FU << first, ends = 0x21U << first;
        if ((reach.spaces & five) == five)
            most = ttt__min(most, 3 - count_marks_in(reach, five));
        /* A three lies in the inner four of six spaces, whose ends are empty. */
        if ((reach.spaces & six) == six && (reach.own_marks & ends) == 0)
            most = ttt__min(most, 2 - count_marks_in(reach, six));
    }
    return ttt__max(0, most);
}

/*
 * A foul in one direction, an overline or two fours, needs four other marks within reach. Any other
 * foul needs a three or a four in each of two directions. An opposing mark only shortens a reach.
 */
static int renju_marks_to_foul(const struct ttt__lines *lines, const uint8_t *marks, int space,
                               int mark)
{
    const struct trial trial = {.lines = lines, .marks = marks, .mark = mark};
    struct ttt__room room;
    ttt__room_around(lines, space, &room);
    int never = lines->space_count, to_foul = never, to_first_threat = never;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        int stride = lines->stride[direction];
        struct reach reach = {.spaces = 1U << MIDDLE};
        extend_reach(&trial, (struct walk){space, -stride, room.before[direction]}, -1, &reach);
        extend_reach(&trial, (struct walk){space, stride, room.after[direction]}, 1, &reach);
        int to_threat = marks_to_threat(reach, never);
        if (to_threat == never)
            continue;
        to_foul = ttt__min(to_foul, 4 - count_marks_in(reach, reach.spaces));
        to_foul = ttt__min(to_foul, to_first_threat + to_threat);
        to_first_threat = ttt__min(to_first_threat, to_threat);
    }
    return ttt__max(0, to_foul);
}

static const struct ttt__foul_hooks renju_fouls = {renju_foul, renju_marks_to_foul};

static bool needs_five(struct ttt__shape *shape)
{
    return shape->lines.k == FIVE;
}

/* The second side's marks can hurt it too, by turning a foul of the first into a fair move. */
const struct ttt__rule ttt__renju = {
    .flag = TTT_RULE_RENJU,
    .breaks = TTT__MARK_NEVER_HURTS,
    .breaks_for_first = TTT__EVERY_LINE_COUNTS | TTT__NO_FOULS,
    .adapt = needs_five,
    .hooks = {.counts = ttt__is_no_overline, .fouls = &renju_fouls},
    .if_not_combined = "renju goes with no other rule but that O starts",
    .if_not_adapted = "renju needs a k of 5",
};
