/* How the search judges positions and moves without looking ahead: by a network, or by a formula.
 */
#ifndef TTT_LIB_EVALUATOR_H
#define TTT_LIB_EVALUATOR_H

#include "network/network.h"
#include "search/move_picker.h"

/* The sizes of an evaluator's scores. tests/bench/selfplay.c measures the fit. */
struct ttt__score_scale {
    int clear_lead; /* it takes the result about halfway from even to the limit */
    int slope;      /* of the odds by clear leads, in quarters, where the result is even */
    int limit;      /* how near to a win or a loss an undecided result comes, in thousandths */
    int good_move;  /* about what one changes */
    int drift;      /* about how far one more ply of search moves a score */
};

/* One thread's, kept in step with its threat map. Each function is given `state`. */
struct ttt__evaluator {
    void *state;
    /* These two follow ttt__map_play() and ttt__map_take_back(). */
    void (*play)(void *state, int space);
    void (*take_back)(void *state);
    /* Scores the position for the side to move. */
    int (*value)(void *state);
    /* Gives each of the picker's spaces its priority. Returns the steps that it took. */
    int (*rank)(void *state, struct ttt__move_picker *picker);
    struct ttt__score_scale scale;
    int number; /* in the keys, so that a table never mixes the scores of two evaluators */
};

enum { TTT__FORMULA, TTT__NETWORK };

/* formula.c: needs no memory, and judges every game. */
struct ttt__evaluator ttt__formula_evaluator(struct ttt__threat_map *map);

/* The formula's `rank`, whose state is the map. It is quick enough for a run of fours. */
int ttt__rank_by_formula(void *state, struct ttt__move_picker *picker);

/* network_evaluator.c: starts on a map that has just been filled, if the shape, the position and
 * the room allow. */
bool ttt__network_evaluator(struct ttt__evaluator *evaluator, const struct ttt__threat_map *map,
                            struct ttt__arena *arena, struct ttt__budget *budget);

#endif
