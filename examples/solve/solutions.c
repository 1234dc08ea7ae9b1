#include "solutions.h"

#include "../common/score.h"
#include <stdlib.h>
#include <string.h>

enum { MOST_SOLUTIONS = 10, FURTHEST = TTT_MAX_SIDE * TTT_MAX_SIDE + 1 };

/* A better move has a greater merit. A distance that is not proved is taken to be long. */
static int merit_of(int value, int distance)
{
    distance = distance > 0 ? distance : FURTHEST;
    switch (value) {
    case TTT_VALUE_WIN:
        return 3 * FURTHEST - distance;
    case TTT_VALUE_DRAW:
    case TTT_VALUE_UNDECIDED:
        return FURTHEST + 2;
    case TTT_VALUE_UNKNOWN:
        return FURTHEST + 1;
    case TTT_VALUE_LOSS:
        return distance;
    default:
        return 0;
    }
}

int best_analyzed_space(const uint8_t *values, const int *distances, int count)
{
    int best = 0, most = 0;
    for (int space = 0; space < count; space++) {
        int merit = merit_of(values[space], distances != NULL ? distances[space] : -1);
        if (merit > most) {
            best = space;
            most = merit;
        }
    }
    return best;
}

/* Of the moves that are as good as `best`, a person expects one that answers a threat. */
static int most_natural(const ttt_game *game, const uint8_t *values, const int *distances, int best)
{
    int count = ttt_space_count(game);
    uint8_t *threats = allocate(count, sizeof *threats);
    checked(ttt_threats(game, opponent_of(ttt_current_turn(game)), threats, count));
    for (int space = 0; space < count; space++)
        if (values[space] == values[best] && distances[space] == distances[best] &&
            threats[space] > threats[best] && threats[space] != TTT_THREAT_LOSES)
            best = space;
    free(threats);
    return best;
}

/* The line ends early if the solver runs out of budget. */
static struct line line_of_win(ttt_solver *solver, const ttt_game *start, int space, int plies)
{
    ttt_game *game;
    checked(ttt_game_clone(start, &game));
    int count = ttt_space_count(game), *distances = allocate(count, sizeof *distances);
    uint8_t *values = allocate(count, sizeof *values);
    struct line line = {{space}, 1};
    while (line.length < plies && line.length < LONGEST_LINE) {
        int left = plies - line.length;
        checked(ttt_mark_space(game, space, ttt_current_turn(game)));
        checked(ttt_analyze_within(solver, game, left, values, distances, count));
        space =
            most_natural(game, values, distances, best_analyzed_space(values, distances, count));
        if (distances[space] != left)
            break;
        line.spaces[line.length++] = space;
    }
    free(values);
    free(distances);
    ttt_game_free(game);
    return line;
}

struct ranking find_solutions(ttt_solver *solver, const ttt_game *game, const uint8_t *values,
                              const int *distances)
{
    int count = ttt_space_count(game);
    uint8_t *unlisted = memcpy(allocate(count, 1), values, (size_t)count);
    struct ranking wins = {.moves = allocate(MOST_SOLUTIONS, sizeof *wins.moves)};
    while (wins.count < MOST_SOLUTIONS) {
        int space = best_analyzed_space(unlisted, distances, count), plies = distances[space];
        if (unlisted[space] != TTT_VALUE_WIN || plies < 0)
            break;
        unlisted[space] = TTT_VALUE_OCCUPIED;
        wins.moves[wins.count++] = (struct ranked_move){space, SCORE_WIN, plies, plies,
                                                        line_of_win(solver, game, space, plies)};
    }
    free(unlisted);
    return wins;
}
