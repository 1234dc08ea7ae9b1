/*
 * Reads off the products which lines each side can still complete. Everything that the solver
 * knows about a position starts here.
 */
#ifndef TTT_LIB_SURVEY_H
#define TTT_LIB_SURVEY_H

#include "game/task.h"

/* A line that holds none of the other side's marks. */
struct ttt__open_line {
    int32_t start;
    int16_t stride;
    int16_t need; /* its empty spaces */
};

struct ttt__open_lines {
    struct ttt__open_line *lines; /* in the order of their slots */
    int count;
    int least_need;    /* more than k if there is no line */
    int most_need;     /* lines that need more are left out: too slow to matter, or too many */
    bool is_whole;     /* none is left out for being too many */
    int64_t potential; /* of the lines that are not too slow, or more; see potential.h */
};

struct ttt__survey {
    const struct ttt__shape *shape;
    struct ttt__position *position; /* a copy, on which the solver plays */
    struct ttt__budget *budget;
    struct ttt__open_line *by_slot; /* where each line lies; NULL on a huge board */
    struct ttt__open_lines open[2]; /* X's and O's */
    int32_t *tally;                 /* scratch: a number for each space */
    int32_t *by_line;               /* scratch: three for each line that can be listed */
};

/* Lays the survey out and, unless the arena only measures, copies the game's position. */
void ttt__survey_init(struct ttt__survey *survey, struct ttt__task *task);

/* Lists the open lines that `mark` can complete in `moves` moves. A spent budget cuts it short. */
const struct ttt__open_lines *ttt__survey_side(struct ttt__survey *survey, int mark, int moves);

/* The line's first empty space from `space` on. There is one. */
static inline int ttt__next_empty(const struct ttt__survey *survey, struct ttt__open_line line,
                                  int space)
{
    while (survey->position->marks[space] != TTT_EMPTY)
        space += line.stride;
    return space;
}

/* Adds `weight` to the tally of each of the line's spaces, marked or not. */
static inline void ttt__tally_line(int32_t *tally, struct ttt__open_line line, int k, int weight)
{
    for (int place = 0, space = line.start; place < k; place++, space += line.stride)
        tally[space] += weight;
}

#endif
