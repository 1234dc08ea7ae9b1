/* All that a game's size and rules fix. It never changes, so positions and threads share it. */
#ifndef TTT_LIB_SHAPE_H
#define TTT_LIB_SHAPE_H

#include "board/lines.h"

struct ttt__shape;
struct ttt__position;

enum { TTT__MOST_SPOILERS = 2, TTT__UNSPOILABLE = -1 };

/* Empty spaces outside a line. The line no longer counts once the opponent has marked them all. */
struct ttt__spoilers {
    int count; /* 0 if the line is spoilt already, and TTT__UNSPOILABLE if it never can be */
    int spaces[TTT__MOST_SPOILERS];
};

struct ttt__foul_hooks {
    /* Gives the TTT_FOUL_ number of a mark that is made or about to be. */
    int (*foul)(const struct ttt__shape *shape, const struct ttt__position *position, int space,
                int mark);
    /* Gives how many more marks, at least, the side needs before its mark on an empty space could
     * be a foul, whatever the opponent marks. 0 is always a safe answer. */
    int (*marks_to_foul)(const struct ttt__lines *lines, const uint8_t *marks, int space, int mark);
};

/* Where a rule departs from the plain game. A rule that has a hook breaks the facts beside it. */
struct ttt__rule_hooks {
    /* TTT__EVERY_LINE_COUNTS. Says whether a line would count if `mark` filled it and also held
     * the space `extra`, which may be -1. Once it would not, no further mark changes that. It may
     * depend only on that side's own marks on the space next to each end. */
    bool (*counts)(const struct ttt__lines *lines, const uint8_t *marks, int extra,
                   struct ttt__line line, int mark);
    /* TTT__EVERY_LINE_COUNTS and TTT__ONLY_GAPS_BLOCK. Gives the spoilers of a line of `mark`.
     * They lie next to its ends, and depend on no other space. */
    struct ttt__spoilers (*spoilers)(const struct ttt__lines *lines, const uint8_t *marks,
                                     struct ttt__line line, int mark);
    /* TTT__NO_FOULS. It is one pointer, so that a game still fits TTT_GAME_BYTES_3X3. */
    const struct ttt__foul_hooks *fouls;
};

/* A game's rules, taken together. Only the folder `rules` fills this in, or calls the hooks. */
struct ttt__rule_set {
    int flags;
    uint8_t first_turn;
    uint8_t facts[TTT_O + 1]; /* that hold for both sides, for X and for O */
    /* An empty space is legal once its support, the space this much further on, is marked or off
     * the board. It is a row under gravity, and the whole board where TTT__EMPTY_IS_LEGAL holds. So
     * the spaces form this many stacks, each with one legal space at most. */
    int support_distance;
    struct ttt__rule_hooks hooks;
};

/* How a move finds and changes its counters. Every path gives the same counts. */
enum ttt__path {
    TTT__PATH_PLAIN,       /* computes the runs, and takes one counter at a time */
    TTT__PATH_LONG_RUNS,   /* computes the runs, and takes a vector at a time */
    TTT__PATH_SHORT_RUNS,  /* each run fits a vector, and the table holds a space's four runs */
    TTT__PATH_TINY_RUNS,   /* the same, where each run fits half a vector */
    TTT__PATH_ONE_VECTOR,  /* all counters fit a vector, and the table holds what a space adds */
    TTT__PATH_ALL_VECTORS, /* the same for a small cube, whose counters take several */
    TTT__PATH_BY_RULES     /* only as a move_path: the rules have more to say than the counters */
};

struct ttt__shape {
    struct ttt__lines lines;
    uint8_t path;
    uint8_t move_path;          /* so that one test picks both the rules and the counters' path */
    uint8_t counter_bytes;      /* 1 or 2 */
    int side_bytes;             /* of one side's counters */
    int counters_at[TTT_O + 1]; /* by mark: where that side's counters lie in a position */
    int position_bytes;
    uint64_t bias[2];  /* in every counter of a vector: what takes k up to the counter's top bit */
    const void *table; /* what the path reads, if anything */
    struct ttt__rule_set rules;
    /* NULL, except in the copy that one thread's search uses: see ttt__metered_game(). A rule adds
     * to it the work that the search cannot foresee, such as a long check for a foul. */
    int64_t *steps;
};

static inline bool ttt__shapes_match(const struct ttt__shape *a, const struct ttt__shape *b)
{
    return a->lines.rows == b->lines.rows && a->lines.cols == b->lines.cols &&
           a->lines.k == b->lines.k && a->rules.flags == b->rules.flags;
}

#endif
