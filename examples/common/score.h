/* The library's scores: the result to expect, in thousandths of a win. */
#ifndef EXAMPLES_SCORE_H
#define EXAMPLES_SCORE_H

#include "names.h"

/* Only a proof gives one of these. */
enum { SCORE_LOSS = 0, SCORE_DRAW = 500, SCORE_WIN = 1000 };

bool is_proved(int score);

/* "win", "draw" or "loss" for a proof, and "1%" to "99%" for an estimate. */
struct name score_name(int score);

#endif
