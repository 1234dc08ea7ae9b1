/* What a position is worth: by the network, or by a formula that self-play has adjusted. */
#include "search/state.h"

/* Where threats force, a pattern counts for its live lines with the fewest gaps. */
static struct ttt__pattern_value value_as_threat(int pattern)
{
    static const struct ttt__pattern_value by_gaps_and_count[TTT__MOST_GAPS][TTT__MOST_GAPS] = {
        {{200, 0, TTT__WIN}},
        {{84, TTT__FOUR_CROSSING, TTT__FOUR}, {210, 17, TTT__FORK}},
        {{10, 5, 0}, {56, 9, TTT__THREE}, {72, 10, TTT__THREE}},
        {{1, 1, 0}, {2, 3, 0}, {5, 3, 0}, {5, 3, 0}},
    };
    for (int gaps = 1; gaps <= TTT__MOST_GAPS; gaps++) {
        int count = ttt__min(gaps, ttt__live_lines(pattern, gaps));
        if (count > 0)
            return by_gaps_and_count[gaps - 1][count - 1];
    }
    return (struct ttt__pattern_value){0};
}

/* Elsewhere a line is an asset, or a debt, for later: each counts, by how full it is. */
static int value_as_lines(int pattern)
{
    static const int by_gaps[TTT__MOST_GAPS + 1] = {0, 160, 16, 4, 1};
    int value = 0;
    for (int gaps = 1; gaps <= TTT__MOST_GAPS; gaps++)
        value += by_gaps[gaps] * ttt__live_lines(pattern, gaps);
    return value;
}

struct ttt__pattern_value ttt__value_of_pattern(const struct ttt__shape *shape, int pattern)
{
    struct ttt__pattern_value value = value_as_threat(pattern);
    if (ttt__holds(shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return value;
    return (struct ttt__pattern_value){(uint16_t)value_as_lines(pattern), 0,
                                       value.threat >= TTT__WIN ? TTT__WIN : 0};
}

static int undecided(int score)
{
    return ttt__max(1 - TTT__DECIDED, ttt__min(TTT__DECIDED - 1, score));
}

/*
 * Where spaces unlock each other, a winning space that cannot be played yet decides the game when
 * all else is full, if it then falls to its own side: Allis's odd and even threats.
 */
static int value_of_parity(const struct ttt__threat_map *map, int mark)
{
    enum { RIGHT_PARITY = 260, WRONG_PARITY = -70 };
    const struct ttt__list *wins = &map->fours[mark];
    int empty = map->shape->lines.space_count - map->position->mark_count, value = 0;
    bool moves_last = (empty % 2 == 1) == (mark == map->position->turn);
    for (int i = 0; i < wins->count; i++) {
        int space = wins->spaces[i], first = 0;
        while (wins->spaces[first] != space)
            first++;
        if (first == i && map->cells[mark][space].threat >= TTT__WIN)
            value += (ttt__spaces_after(map->shape, space) % 2 == 0) == moves_last ? RIGHT_PARITY
                                                                                   : WRONG_PARITY;
    }
    return value;
}

int ttt__evaluate(struct ttt__search *search)
{
    if (search->network.weights != NULL)
        return undecided(ttt__network_value(&search->network));
    const struct ttt__threat_map *map = &search->map;
    int mover = map->position->turn;
    int other = ttt__opponent(mover), own = map->value[mover], opposed = map->value[other];
    /* The side to move can make its threats first, so they count for more. */
    if (ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__THREATS_NEED))
        return undecided((20 * own - 13 * opposed) / 16);
    if (!ttt__holds(map->shape, TTT__BOTH_SIDES, TTT__LINE_WINS))
        return undecided(opposed - own);
    return undecided(own - opposed + value_of_parity(map, mover) - value_of_parity(map, other));
}

/* The sizes of scores, which differ with what they count. */
struct scale {
    int clear_lead; /* it takes the result about halfway from even to the limit */
    int slope;      /* of the odds by clear leads, in quarters, where the result is even */
    int limit;      /* how near to a win or a loss an undecided result comes, in thousandths */
    int good_move;  /* about what one changes */
    int drift;      /* about how far one more ply of search moves a score */
};

/* tests/bench/selfplay.c measures the fit. */
static struct scale scale_of(const struct ttt__search *search)
{
    /* By whether threats force. Where they do not, the network understates a lead. */
    static const struct scale by_network[] = {{56, 3, 80, 110, 30}, {TTT__NAT, 3, 4, 110, 41}};
    static const struct scale by_formula[] = {{135, 1, 235, 200, 75}, {330, 1, 11, 300, 112}};
    bool threats_force = ttt__holds(search->map.shape, TTT__BOTH_SIDES, TTT__THREATS_NEED);
    return (search->network.weights != NULL ? by_network : by_formula)[threats_force];
}

int ttt__drift_of_a_ply(const struct ttt__search *search)
{
    return scale_of(search).drift;
}

int ttt__evaluate_with_noise(struct ttt__search *search)
{
    int score = ttt__evaluate(search);
    if (TTT__LIKELY(search->noise == 0))
        return score;
    int most = search->noise * scale_of(search).good_move / 100;
    /* With little on the board there is little to misjudge. */
    most = ttt__min(most, (search->map.value[TTT_X] + search->map.value[TTT_O]) / 2);
    return undecided(score - most +
                     (int)(ttt__mix(search->map.hash ^ search->salt) % (uint64_t)(2 * most + 1)));
}

int ttt__expected_result(const struct ttt__search *search, int score)
{
    enum { MOST_DOUBT = 10, PLIES_FOR_A_THOUSANDTH = 4 };
    if (ttt__is_decided(score)) {
        int plies = TTT__WON - ttt__max(score, -score);
        int doubt = ttt__min(1 + plies / PLIES_FOR_A_THOUSANDTH, MOST_DOUBT);
        return score > 0 ? TTT__PROVED_WIN - doubt : doubt;
    }
    /* An S-shaped curve that needs no libm: at x clear leads the odds are 1 + slope x + x^2. */
    struct scale scale = scale_of(search);
    int64_t lead = ttt__max(score, -score), clear = scale.clear_lead;
    int64_t one = clear * clear, odds = one + scale.slope * lead * clear / 4 + lead * lead;
    int behind = scale.limit + (int)((TTT__PROVED_WIN - 2 * scale.limit) * one / (odds + one));
    return ttt__as_estimate(score >= 0 ? TTT__PROVED_WIN - behind : behind);
}
