/* What patterns and positions are worth. docs/strength.md says how the numbers were tuned. */
#include "search/state.h"

/* A pattern counts for its live lines with the fewest gaps. The more, the harder to block. */
struct ttt__pattern_value ttt__value_of_pattern(int pattern)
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

/* The side to move can use its lines first, so they count for more. */
int ttt__evaluate(const struct ttt__threat_map *map)
{
    int mover = map->position->turn;
    int score = (20 * map->value[mover] - 13 * map->value[ttt__opponent(mover)]) / 16;
    return ttt__max(1 - TTT__DECIDED, ttt__min(TTT__DECIDED - 1, score));
}
