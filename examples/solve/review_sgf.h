/* --sgf: writes a reviewed game with its verdicts, and with the better lines as variations. */
#ifndef SOLVE_REVIEW_SGF_H
#define SOLVE_REVIEW_SGF_H

#include "../common/game_file.h"
#include "../common/review_text.h"

/* Refuses what could not be written, and a file that would be lost, before the work. */
void check_review_sgf(const struct start *start, const char *path);

/*
 * Adds to the start's record if it has one, so that the file keeps all that its source held. The
 * judge finds the lines; without one, a variation is the better move alone.
 */
void write_review_sgf(const struct start *start, const struct review *review, ttt_player *judge,
                      const char *path);

#endif
