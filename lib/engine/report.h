/*
 * What an engine tells its caller: scores, and the line that it expects. A progress hook may read a
 * report, so it must make sense whenever the budget is charged.
 */
#ifndef TTT_LIB_REPORT_H
#define TTT_LIB_REPORT_H

#include "base/common.h"
#include <string.h>
#include <ttt/solver.h>

/* Scores are thousandths of a point, for the side to move. These are never estimates. */
enum { TTT__UNPLAYABLE = -1, TTT__PROVED_LOSS = 0, TTT__PROVED_DRAW = 500, TTT__PROVED_WIN = 1000 };

struct ttt__report {
    int32_t *line;
    int16_t line_length, line_capacity;
    int16_t score;
    int16_t value; /* a TTT_VALUE_ number */
    int32_t depth;
    int32_t plies; /* the proved distance of a win or a loss, or 0 */
};

/* A caller's scores. They have a place for the first `count` spaces. */
struct ttt__scores {
    int *by_space;
    int count;
    int *plies; /* by space: the proved distance of a win or a loss, or -1; NULL if not wanted */
};

/* Keeps a score clear of the three that claim a proof. */
static inline int ttt__as_estimate(int score)
{
    score = ttt__max(TTT__PROVED_LOSS + 1, ttt__min(score, TTT__PROVED_WIN - 1));
    return score == TTT__PROVED_DRAW ? score + 1 : score;
}

static inline bool ttt__is_estimate(int score)
{
    return ttt__as_estimate(score) == score;
}

/* The greatest estimate below a score, or the least of all. */
static inline int ttt__estimate_below(int score)
{
    return ttt__as_estimate(score - 1 == TTT__PROVED_DRAW ? score - 2 : score - 1);
}

/* For TTT_VALUE_LOSS, TTT_VALUE_DRAW and TTT_VALUE_WIN. */
static inline int ttt__score_of_value(int value)
{
    return (value - TTT_VALUE_LOSS) * TTT__PROVED_DRAW;
}

static inline int ttt__value_of_score(int score)
{
    if (score == TTT__UNPLAYABLE)
        return TTT_VALUE_OCCUPIED;
    return ttt__is_estimate(score) ? TTT_VALUE_UNKNOWN : TTT_VALUE_LOSS + score / TTT__PROVED_DRAW;
}

/* Gives a space a new score, unless it has no place, cannot be played or is proved. */
static inline void ttt__revise_score(struct ttt__scores scores, int space, int score)
{
    if (space < scores.count && ttt__is_estimate(scores.by_space[space]))
        scores.by_space[space] = score;
}

/* Adds a move to the line, and says whether there is room for another. */
static inline bool ttt__report_next(struct ttt__report *report, int space)
{
    if (report->line_length < report->line_capacity)
        report->line[report->line_length++] = space;
    return report->line_length < report->line_capacity;
}

/* Starts the report again, with a line of one move. The value follows from the score. */
static inline void ttt__report_move(struct ttt__report *report, int space, int score, int depth)
{
    report->score = (int16_t)score;
    report->value = (int16_t)ttt__value_of_score(score);
    report->depth = depth;
    report->plies = 0;
    report->line_length = 0;
    ttt__report_next(report, space);
}

/* Gives a report another's line and depth. The line fits. */
static inline void ttt__copy_line(struct ttt__report *to, const struct ttt__report *from)
{
    memcpy(to->line, from->line, (size_t)from->line_length * sizeof *to->line);
    to->line_length = from->line_length;
    to->depth = from->depth;
}

#endif
