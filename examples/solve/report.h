/* ttt-solve's answers, for people. */
#ifndef SOLVE_REPORT_H
#define SOLVE_REPORT_H

#include "../common/game_file.h"
#include "answer.h"

/* What was asked, before the work begins. Of a finished game, this is the whole answer. */
void report_position(const struct start *start, const struct options *options);

void report_answer(const struct start *start, const struct options *options,
                   const struct answer *answer);

void report_ranking(const struct start *start, const struct ranking *ranking);

#endif
