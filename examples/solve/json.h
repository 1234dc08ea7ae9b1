/* ttt-solve's answers, for programs: each is one JSON object on one line. */
#ifndef SOLVE_JSON_H
#define SOLVE_JSON_H

#include "../common/game_file.h"
#include "../common/review_text.h"
#include "answer.h"

void json_error(const char *message);

/* `answer` is NULL for a finished game. */
void json_answer(const struct start *start, const struct answer *answer);

void json_ranking(const struct start *start, const struct ranking *ranking);

void json_review(const struct start *start, const struct review *review, bool was_interrupted);

#endif
