/*
 * Reads off the products which lines each side can still complete. Everything that the solver
 * knows about a position starts here.
 */
#ifndef TTT_LIB_OPEN_LINES_H
#define TTT_LIB_OPEN_LINES_H

#include "engine/engine.h"

/* A side's potential is the sum of 2^-need over its open lines, in fixed point. */
enum { TTT__POTENTIAL_BITS = 30, TTT__POTENTIAL_ONE = 1 << TTT__POTENTIAL_BITS };

/* A line that holds none of the other side's marks, and would count. */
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
    int64_t potential; /* of the lines that are not too slow, or more; see potential.c */
};

struct ttt__scanner {
    const struct ttt__shape *shape;
    struct ttt__position *position; /* a copy, on which the solver plays */
    struct ttt__budget *budget;
    struct ttt__open_line *by_slot;         /* where each line lies; NULL on a huge board */
    struct ttt__open_lines open[TTT_O + 1]; /* by mark */
    /* A function takes its arrays from a copy of this: a number for each space, and three for each
     * line. */
    int32_t *scratch;
};

/* Lays a scanner out, or only measures one. */
void ttt__scanner_carve(struct ttt__scanner *scanner, const struct ttt__shape *shape,
                        struct ttt__arena *arena);

/* Copies a position. If the budget ends first, which gives false, only its head may be read. */
bool ttt__scanner_read(struct ttt__scanner *scanner, const struct ttt__position *position,
                       struct ttt__budget *budget);

/* Lists the open lines that `mark` can complete in `moves` moves. A spent budget cuts it short. */
const struct ttt__open_lines *ttt__scan_open_lines(struct ttt__scanner *scanner, int mark,
                                                   int moves);

/* As ttt__will_be_fair(), and charges the budget. */
static inline bool ttt__is_fair_space(const struct ttt__scanner *scanner, int space, int mark,
                                      int own_marks)
{
    enum { STEPS_AROUND_A_SPACE = 64 };
    if (!ttt__holds(scanner->shape, mark, TTT__NO_FOULS))
        ttt__budget_spend(scanner->budget, 0, STEPS_AROUND_A_SPACE);
    return ttt__will_be_fair(scanner->shape, scanner->position->marks, space, mark, own_marks);
}

static inline int32_t *ttt__take_scratch(int32_t **scratch, int count)
{
    *scratch += count;
    return *scratch - count;
}

/* Adds `weight` to the sum of each of the line's spaces, marked or not. */
static inline void ttt__add_to_line(int32_t *sums, struct ttt__open_line line, int k, int weight)
{
    for (int place = 0, space = line.start; place < k; place++, space += line.stride)
        sums[space] += weight;
}

#endif
