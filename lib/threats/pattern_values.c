/* What each pattern of the threat map is worth. Self-play has adjusted the numbers. */
#include "threats/threat_map.h"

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
