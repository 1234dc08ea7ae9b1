#include "referee.h"

enum { MISERE = TTT_RULE_MISERE, EXACT = TTT_RULE_EXACT, GRAVITY = TTT_RULE_GRAVITY };

const struct variant variants[VARIANT_COUNT] = {
    {5, 5, 4, 0},
    {3, 3, 3, MISERE},
    {4, 5, 3, MISERE | TTT_RULE_O_STARTS},
    {6, 6, 3, EXACT},
    {1, 12, 3, EXACT},
    {7, 2, 2, EXACT},
    {4, 7, 3, EXACT | MISERE},
    {6, 7, 4, GRAVITY},
    {3, 4, 3, GRAVITY},
    {9, 1, 2, GRAVITY},
    {5, 4, 3, GRAVITY | MISERE},
    {4, 8, 3, GRAVITY | EXACT | TTT_RULE_O_STARTS},
    {4, 5, 2, GRAVITY | EXACT | MISERE},
    {8, 9, 5, TTT_RULE_RENJU},
    {7, 7, 5, TTT_RULE_RENJU | TTT_RULE_O_STARTS},
    {1, 18, 5, TTT_RULE_RENJU},
    {4, 2, 2, TTT_RULE_CUBE},
    {16, 4, 4, TTT_RULE_CUBE},
    {9, 3, 3, TTT_RULE_CUBE | MISERE},
    {9, 3, 3, TTT_RULE_CUBE | TTT_RULE_O_STARTS},
    {6, 6, 3, TTT_RULE_CARO},
    {1, 14, 3, TTT_RULE_CARO | TTT_RULE_O_STARTS},
    {7, 7, 4, TTT_RULE_CARO},
    {6, 6, 3, TTT_RULE_CARO | EXACT},
    {7, 2, 2, TTT_RULE_CARO},
};

ttt_game *new_variant(struct variant variant)
{
    ttt_game *game;
    REQUIRE(ttt_game_new_mnk(variant.rows, variant.cols, variant.k, variant.rules, &game) ==
            TTT_OK);
    return game;
}

struct referee referee_of(const ttt_game *game)
{
    struct referee referee = {
        ttt_rows(game), ttt_cols(game), ttt_line_length(game), ttt_rules(game), {0}};
    REQUIRE(ttt_get_board(game, referee.marks, REFEREE_SPACES) <= REFEREE_SPACES);
    return referee;
}

int referee_first(const struct referee *referee)
{
    return referee->rules & TTT_RULE_O_STARTS ? TTT_O : TTT_X;
}

int referee_directions(const struct referee *referee)
{
    return referee->rules & TTT_RULE_CUBE ? 13 : 4;
}

int referee_step(const struct referee *referee, int space, int direction, int steps)
{
    static const int downs[] = {0, 1, 1, 1, 0, 0, 0, 1, -1, 1, 1, -1, -1};
    static const int rights[] = {1, 0, 1, -1, 0, 1, -1, 0, 0, 1, -1, 1, -1};
    int cols = referee->cols, rows = referee->rules & TTT_RULE_CUBE ? cols : referee->rows;
    int layer = space / cols / rows + (direction >= 4 ? steps : 0);
    int row = space / cols % rows + steps * downs[direction];
    int col = space % cols + steps * rights[direction];
    if (layer < 0 || layer >= referee->rows / rows || row < 0 || row >= rows || col < 0 ||
        col >= cols)
        return -1;
    return (layer * rows + row) * cols + col;
}

bool referee_allows(const struct referee *referee, int space)
{
    int below = referee_step(referee, space, 1, 1);
    return referee->marks[space] == TTT_EMPTY &&
           (!(referee->rules & GRAVITY) || below < 0 || referee->marks[below] != TTT_EMPTY);
}

static bool holds(const struct referee *referee, int space, int direction, int steps, int mark)
{
    int other = referee_step(referee, space, direction, steps);
    return other >= 0 && referee->marks[other] == mark;
}

/* An unbroken run through a space, as steps from it. */
struct run {
    int from, to;
};

static struct run run_through(const struct referee *referee, int space, int direction, int mark)
{
    struct run run = {0, 0};
    while (holds(referee, space, direction, run.from - 1, mark))
        run.from--;
    while (holds(referee, space, direction, run.to + 1, mark))
        run.to++;
    return run;
}

static int length_of(struct run run)
{
    return run.to - run.from + 1;
}

static bool is_shut(const struct referee *referee, int space, int direction, struct run run,
                    int mark)
{
    int other = TTT_X + TTT_O - mark;
    return (referee->rules & TTT_RULE_CARO) &&
           holds(referee, space, direction, run.from - 1, other) &&
           holds(referee, space, direction, run.to + 1, other);
}

bool referee_completes(const struct referee *referee, int space, int mark, bool *in_line)
{
    bool is_exact = (referee->rules & EXACT) ||
                    ((referee->rules & TTT_RULE_RENJU) && mark == referee_first(referee));
    bool completes = false;
    for (int direction = 0; direction < referee_directions(referee); direction++) {
        struct run run = run_through(referee, space, direction, mark);
        if (length_of(run) < referee->k || (is_exact && length_of(run) > referee->k))
            continue;
        if (length_of(run) == referee->k && is_shut(referee, space, direction, run, mark))
            continue;
        completes = true;
        for (int steps = run.from; in_line != NULL && steps <= run.to; steps++)
            in_line[referee_step(referee, space, direction, steps)] = true;
    }
    return completes;
}

/* How many empty spaces would make exactly five with the mark on `space`, in one direction. */
static int count_fives(struct referee *referee, int space, int direction)
{
    int count = 0;
    for (int steps = -4; steps <= 4; steps++) {
        int gap = referee_step(referee, space, direction, steps);
        if (gap < 0 || referee->marks[gap] != TTT_EMPTY)
            continue;
        referee->marks[gap] = referee->marks[space];
        count += length_of(run_through(referee, space, direction, referee->marks[space])) == 5;
        referee->marks[gap] = TTT_EMPTY;
    }
    return count;
}

static bool is_straight_four(struct referee *referee, int space, int direction)
{
    return length_of(run_through(referee, space, direction, referee->marks[space])) == 4 &&
           count_fives(referee, space, direction) == 2;
}

static bool is_three(struct referee *referee, int space, int direction)
{
    int mark = referee->marks[space];
    for (int steps = -3; steps <= 3; steps++) {
        int gap = referee_step(referee, space, direction, steps);
        if (gap < 0 || referee->marks[gap] != TTT_EMPTY)
            continue;
        referee->marks[gap] = (uint8_t)mark;
        bool makes_four = is_straight_four(referee, space, direction);
        referee->marks[gap] = TTT_EMPTY;
        if (makes_four && referee_winner_after(referee, gap, mark) == TTT_EMPTY)
            return true;
    }
    return false;
}

int referee_foul(struct referee *referee, int space)
{
    int mark = referee_first(referee), fours = 0, threes = 0, longest = 0;
    if (!(referee->rules & TTT_RULE_RENJU) || referee->marks[space] != TTT_EMPTY ||
        referee_completes(referee, space, mark, NULL))
        return TTT_FOUL_NONE;
    referee->marks[space] = (uint8_t)mark;
    for (int direction = 0; direction < 4; direction++) {
        int length = length_of(run_through(referee, space, direction, mark));
        int here =
            count_fives(referee, space, direction) - is_straight_four(referee, space, direction);
        longest = length > longest ? length : longest;
        fours += here;
        threes += here == 0 && is_three(referee, space, direction);
    }
    referee->marks[space] = TTT_EMPTY;
    if (longest > 5 || fours > 1)
        return longest > 5 ? TTT_FOUL_OVERLINE : TTT_FOUL_TWO_FOURS;
    return threes > 1 ? TTT_FOUL_TWO_THREES : TTT_FOUL_NONE;
}

int referee_winner_after(struct referee *referee, int space, int mark)
{
    int other = TTT_X + TTT_O - mark;
    if (referee_completes(referee, space, mark, NULL))
        return referee->rules & MISERE ? other : mark;
    bool fouls = mark == referee_first(referee) && referee_foul(referee, space) != TTT_FOUL_NONE;
    return fouls ? other : TTT_EMPTY;
}
