/*
 * A pairing reserves two empty spaces in each of a side's open lines, with no space in two pairs.
 * An opponent who answers each of them with its partner blocks every line, even moving second.
 * Finding them makes the proof of 7x6 with five in a row hundreds of times smaller.
 *
 * Lines choose their pairs greedily, those with the fewest spaces first. A line that goes without
 * is served first in the next try, and the others keep further off it (squeaky wheel optimisation).
 */
#include "solver/shortcuts.h"

enum {
    TAKEN = 1 << 30,  /* added to the demand for a space that is marked or paired */
    AMPLE_NEED = 8,   /* lines with more spaces than this are all as easy to serve */
    MOST_STARVED = 8, /* a try that leaves more lines without a pair is not worth another */
    URGENCY_OF_STARVING = 15,
    AMPLE_LINES = 64 /* more earn no more tries */
};

struct attempt {
    const struct ttt__scanner *scanner;
    int defender, answers;
    const struct ttt__open_line *lines;
    int count, k;
    int32_t *demand;  /* for each space: the summed weights of the lines through it */
    int32_t *weights; /* for each line: how much it minds losing a space; 0 once it has a pair */
    uint64_t defence_mask;
};

static bool follows(struct ttt__open_line line, struct ttt__open_line earlier)
{
    return line.stride == earlier.stride && line.start == earlier.start + earlier.stride;
}

/* Takes a space out of use if the defender's answer on it could be a foul, and says if it did. */
static bool bars_space(struct attempt *attempt, int space)
{
    const struct ttt__scanner *scanner = attempt->scanner;
    if (ttt__is_fair_space(scanner, space, attempt->defender, attempt->answers - 1))
        return false;
    attempt->demand[space] += TAKEN;
    return true;
}

/* Lines `low` to `high` each start one space on from the one before, and so can share a pair. */
struct overlap {
    int low, high;
};

static struct overlap overlap_of(const struct attempt *attempt, int index)
{
    const struct ttt__open_line *lines = attempt->lines;
    int k = attempt->k, low = index, high = index;
    while (low > ttt__max(0, index - k + 1) && follows(lines[low], lines[low - 1]))
        low--;
    while (high < ttt__min(attempt->count - 1, index + k) && follows(lines[high + 1], lines[high]))
        high++;
    return (struct overlap){low, high};
}

/*
 * Chooses the two places on a line that crossing lines want least, and that the lines along it
 * want most. Says whether two were free.
 */
static bool choose_places(const struct attempt *attempt, int index, struct overlap overlap,
                          int places[2])
{
    const struct ttt__open_line line = attempt->lines[index];
    const int32_t *weights = attempt->weights;
    int k = attempt->k, along = 0; /* the weights of the overlapping lines through a place */
    for (int i = overlap.low; i <= index; i++)
        along += weights[i];

    /* A cost has its place in the low bits, so that the two least are found without a branch. */
    int64_t least = INT64_MAX, second = INT64_MAX;
    for (int place = 0; place < k; place++) {
        int64_t cost = attempt->demand[line.start + place * line.stride] - 2 * along + TAKEN / 4;
        cost = cost * TTT_MAX_SIDE + place;
        int64_t loser = cost < least ? least : cost;
        least = cost < least ? cost : least;
        second = loser < second ? loser : second;
        along += index + place + 1 <= overlap.high ? weights[index + place + 1] : 0;
        along -= index + place + 1 - k >= overlap.low ? weights[index + place + 1 - k] : 0;
    }
    places[0] = (int)(least % TTT_MAX_SIDE);
    places[1] = (int)(second % TTT_MAX_SIDE);
    return second / TTT_MAX_SIDE < TAKEN;
}

/* Gives a pair to a line, and to each other line that holds it. Says whether one was free. */
static bool pair_line(struct attempt *attempt, int index)
{
    const struct ttt__open_line *lines = attempt->lines, line = lines[index];
    struct overlap overlap = overlap_of(attempt, index);
    int k = attempt->k, places[2];
    do {
        if (!choose_places(attempt, index, overlap, places))
            return false;
    } while (bars_space(attempt, line.start + places[0] * line.stride) ||
             bars_space(attempt, line.start + places[1] * line.stride));

    for (int i = 0; i < 2; i++) {
        int space = line.start + places[i] * line.stride;
        attempt->demand[space] += TAKEN;
        attempt->defence_mask |= ttt__bit_of(space);
        overlap.low = ttt__max(overlap.low, index + places[i] + 1 - k);
        overlap.high = ttt__min(overlap.high, index + places[i]);
    }
    for (int served = overlap.low; served <= overlap.high; served++) {
        if (attempt->weights[served] > 0)
            ttt__add_to_line(attempt->demand, lines[served], k, -attempt->weights[served]);
        attempt->weights[served] = 0;
    }
    return true;
}

/* Lines along each other can share a pair, but only k - 1 of them, and crossing lines cannot. */
static bool has_spaces_enough(const struct attempt *attempt, int space_count)
{
    int spare = 0, sharing = 0;
    for (int space = 0; space < space_count; space++)
        spare += attempt->demand[space] > 0 && attempt->demand[space] < TAKEN;
    for (int i = 0; i < attempt->count; i++) {
        bool shares =
            i > 0 && sharing < attempt->k - 1 && follows(attempt->lines[i], attempt->lines[i - 1]);
        sharing = shares ? sharing + 1 : 1;
        spare -= shares ? 0 : 2;
    }
    return spare >= 0;
}

static void start_try(struct ttt__scanner *scanner, struct attempt *attempt, const int32_t *urgency)
{
    const uint8_t *marks = scanner->position->marks;
    int space_count = scanner->shape->lines.space_count, k = attempt->k;
    attempt->defence_mask = 0;
    memcpy(attempt->weights, urgency, (size_t)attempt->count * sizeof *urgency);
    for (int space = 0; space < space_count; space++)
        attempt->demand[space] = marks[space] != TTT_EMPTY ? TAKEN : 0;
    ttt__budget_spend(scanner->budget, 0, space_count);
    for (int i = 0; i < attempt->count && ttt__budget_spend(scanner->budget, 0, k); i++)
        ttt__add_to_line(attempt->demand, attempt->lines[i], k, attempt->weights[i]);
}

/* Gives how many lines starved, and moves those to the front. It stops when they are too many. */
static int pair_in_order(struct ttt__budget *budget, struct attempt *attempt, int32_t *order,
                         int32_t *urgency)
{
    int starved = 0, k = attempt->k;
    for (int i = 0; i < attempt->count && starved <= MOST_STARVED; i++) {
        int index = order[i];
        if (!ttt__budget_spend(budget, 0, 4 * (int64_t)k))
            return MOST_STARVED + 1;
        if (attempt->weights[index] == 0 || pair_line(attempt, index))
            continue;
        ttt__add_to_line(attempt->demand, attempt->lines[index], k, -attempt->weights[index]);
        attempt->weights[index] = 0;
        memmove(order + 1, order, (size_t)i * sizeof *order);
        order[0] = index;
        urgency[index] += URGENCY_OF_STARVING;
        starved++;
    }
    return starved;
}

bool ttt__find_pairing(struct ttt__scanner *scanner, int attacker, int answers,
                       uint64_t *defence_mask)
{
    const struct ttt__open_lines *open = &scanner->open[attacker];
    int count = open->count, next[AMPLE_NEED + 2] = {0};
    int32_t *scratch = scanner->scratch;
    int32_t *demand = ttt__take_scratch(&scratch, scanner->shape->lines.space_count);
    int32_t *order = ttt__take_scratch(&scratch, count);
    int32_t *urgency = ttt__take_scratch(&scratch, count);
    int32_t *weights = ttt__take_scratch(&scratch, count);
    struct attempt attempt = {.scanner = scanner,
                              .defender = ttt__opponent(attacker),
                              .answers = answers,
                              .lines = open->lines,
                              .count = count,
                              .k = scanner->shape->lines.k,
                              .demand = demand,
                              .weights = weights};
    for (int i = 0; i < count; i++)
        next[ttt__min(open->lines[i].need, AMPLE_NEED) + 1]++;
    for (int need = 1; need <= AMPLE_NEED; need++)
        next[need] += next[need - 1];
    for (int i = 0; i < count; i++) {
        /* In inverse proportion to the pairs that a line can choose from. */
        static const uint8_t by_need[AMPLE_NEED + 1] = {240, 240, 120, 40, 20, 12, 8, 6, 4};
        int need = ttt__min(open->lines[i].need, AMPLE_NEED);
        order[next[need]++] = i;
        urgency[i] = by_need[need];
    }

    /* The more lines there are, the larger is the search that a pairing spares. */
    int lines = ttt__min(count, AMPLE_LINES), patience = lines * lines * lines / 192;
    start_try(scanner, &attempt, urgency);
    if (!has_spaces_enough(&attempt, scanner->shape->lines.space_count))
        return false;
    for (;;) {
        int starved = pair_in_order(scanner->budget, &attempt, order, urgency);
        *defence_mask = attempt.defence_mask;
        patience -= starved * starved;
        if (starved == 0 || starved > MOST_STARVED || patience < 0)
            return starved == 0;
        start_try(scanner, &attempt, urgency);
    }
}
