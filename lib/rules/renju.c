/*
 * Renju: the side that starts needs exactly five. A mark of its own that makes no five is a foul if
 * it makes an overline, two fours or two threes.
 *
 * A four is one mark from exactly five. A three is one mark from a straight four, which is open at
 * both ends, and that mark must itself make neither a five nor a foul. So the definition recurses.
 */
#include "rules/variants.h"

enum {
    FIVE = 5,
    HANDS = 2, /* the two ways along a direction: before a mark, and after it */
    ALL_DIRECTIONS = (1 << TTT__FLAT_DIRECTIONS) - 1,
    /* Threes that depend on each other are followed this far, in 16 KiB of stack. */
    LONGEST_CHAIN = 4096
};

/* A mark that is being judged. Each but the first makes a straight four for the one before. */
struct link {
    unsigned space : 20;
    unsigned untried : 8; /* by direction and hand: the gaps that would make a straight four */
    bool has_three : 1;   /* one is known to be real */
};

/* The board, with the chain's marks on it. The position is only read, as threads may share it. */
struct trial {
    const struct ttt__lines *lines;
    const uint8_t *marks;
    int mark;
    struct link *chain;
    int length;
};

/* What lies to one hand of a mark: a run of its side's marks, a gap, and a further run. */
struct hand {
    int run;
    int gap; /* the space, or -1 if the run ends at an opposing mark or the edge */
    int further_run;
    bool further_is_open; /* a gap follows that too, with no mark of the side behind it */
};

enum judgement {
    FAIR = TTT_FOUL_NONE,
    OVERLINE = TTT_FOUL_OVERLINE,
    TWO_FOURS = TTT_FOUL_TWO_FOURS,
    TWO_THREES = TTT_FOUL_TWO_THREES,
    MAKES_FIVE,
    DEPENDS_ON_THREES
};

static int mark_in_trial(const struct trial *trial, int space)
{
    for (int i = 0; trial->marks[space] == TTT_EMPTY && i < trial->length; i++)
        if (trial->chain[i].space == (unsigned)space)
            return trial->mark;
    return trial->marks[space];
}

/* Counts the side's marks from `steps` strides away onwards, and stops when there are plenty. */
static inline int run_from(const struct trial *trial, int space, int stride, int room, int steps)
{
    int run = 0;
    while (run < FIVE && steps + run <= room &&
           mark_in_trial(trial, space + (steps + run) * stride) == trial->mark)
        run++;
    return run;
}

static TTT__ALWAYS_INLINE struct hand read_hand(const struct trial *trial, int space, int stride,
                                                int room)
{
    struct hand hand = {.run = run_from(trial, space, stride, room, 1), .gap = -1};
    int steps = hand.run + 1;
    if (steps > room || mark_in_trial(trial, space + steps * stride) != TTT_EMPTY)
        return hand;
    hand.gap = space + steps * stride;
    hand.further_run = run_from(trial, space, stride, room, steps + 1);
    steps += hand.further_run + 1;
    hand.further_is_open = steps <= room &&
                           mark_in_trial(trial, space + steps * stride) == TTT_EMPTY &&
                           run_from(trial, space, stride, room, steps + 1) == 0;
    return hand;
}

/* How long a run becomes when the gap to one hand is filled; 0 if there is none. */
static int filled_length(int length, struct hand hand)
{
    return hand.gap >= 0 ? length + 1 + hand.further_run : 0;
}

static bool fills_to_straight_four(int length, struct hand hand, struct hand other)
{
    return filled_length(length, hand) == 4 && hand.further_is_open && other.gap >= 0 &&
           other.further_run == 0;
}

/* How many directions have a gap left to try. */
static int directions_in(unsigned untried)
{
    int count = 0;
    for (; untried != 0; untried >>= HANDS)
        count += (untried & 3) != 0;
    return count;
}

/* Judges a mark by one look along some directions, and notes the gaps that its threes need. */
static TTT__ALWAYS_INLINE enum judgement look_at(const struct trial *trial, int space,
                                                 unsigned directions, struct link *link)
{
    struct ttt__room room;
    ttt__room_around(trial->lines, space, &room);
    unsigned untried = 0;
    int fours = 0;
    bool has_overline = false;
    for (int direction = 0; direction < TTT__FLAT_DIRECTIONS; direction++) {
        if ((directions >> direction & 1) == 0)
            continue;
        int stride = trial->lines->stride[direction];
        struct hand before = read_hand(trial, space, -stride, room.before[direction]);
        struct hand after = read_hand(trial, space, stride, room.after[direction]);
        int length = before.run + 1 + after.run;
        if (length == FIVE)
            return MAKES_FIVE;
        has_overline |= length > FIVE;
        int fives =
            (filled_length(length, before) == FIVE) + (filled_length(length, after) == FIVE);
        /* Both ends of a straight four complete the same four marks. */
        fours += length == 4 ? ttt__min(fives, 1) : fives;
        untried |= (unsigned)fills_to_straight_four(length, before, after) << (HANDS * direction);
        untried |= (unsigned)fills_to_straight_four(length, after, before)
                   << (HANDS * direction + 1);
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
    int index = first_untried(link), stride = trial->lines->stride[index / HANDS];
    int gap = (int)link->space;
    while (mark_in_trial(trial, gap) == trial->mark)
        gap += index % HANDS == 0 ? -stride : stride;
    return gap;
}

/* Takes in the judgement of a link's first untried gap, and gives the link's own. */
static enum judgement take_in(struct link *link, enum judgement of_gap)
{
    int index = first_untried(link);
    unsigned settled = of_gap == FAIR ? 3U << (index - index % HANDS) : 1U << index;
    link->untried &= (uint8_t)~settled;
    if (of_gap == FAIR && link->has_three)
        return TWO_THREES;
    link->has_three |= of_gap == FAIR;
    return link->has_three + directions_in(link->untried) > 1 ? DEPENDS_ON_THREES : FAIR;
}

/* A depth-first search, with the chain in the place of a call stack. */
static TTT__NOINLINE bool has_two_real_threes(struct trial trial, struct link first)
{
    struct link chain[LONGEST_CHAIN];
    chain[0] = first;
    trial.chain = chain;
    trial.length = 1;
    for (;;) {
        struct link next;
        enum judgement judgement =
            look_at(&trial, gap_to_try(&trial, &chain[trial.length - 1]), ALL_DIRECTIONS, &next);
        if (judgement == DEPENDS_ON_THREES && trial.length < LONGEST_CHAIN) {
            chain[trial.length++] = next;
            continue;
        }
        while ((judgement = take_in(&chain[trial.length - 1], judgement)) != DEPENDS_ON_THREES)
            if (--trial.length == 0)
                return judgement == TWO_THREES;
    }
}

static TTT__NOINLINE int find_foul(const struct ttt__lines *lines, const uint8_t *marks, int space,
                                   int mark, unsigned directions)
{
    const struct trial trial = {.lines = lines, .marks = marks, .mark = mark};
    struct link link;
    enum judgement judgement = look_at(&trial, space, directions, &link);
    if (judgement == DEPENDS_ON_THREES)
        return has_two_real_threes(trial, link) ? TTT_FOUL_TWO_THREES : TTT_FOUL_NONE;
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
        return find_foul(&shape->lines, position->marks, space, mark, ALL_DIRECTIONS);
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
    return find_foul(&shape->lines, position->marks, space, mark, directions);
}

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
    .hooks = {.counts = ttt__is_no_overline, .foul = renju_foul},
};
