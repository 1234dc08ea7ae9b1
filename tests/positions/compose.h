/* Random composed positions, whose counts say nothing of the side to move. */
#ifndef TTT_TESTS_COMPOSE_H
#define TTT_TESTS_COMPOSE_H

#include "referee.h"

/*
 * Fills a board without completing a line, with a random bias to one side, until about
 * `empty_count` spaces are left. It gives false if more than `most_empty` are.
 */
bool compose_at_random(ttt_game *game, int empty_count, int most_empty, uint64_t *seed);

/* Gives the move to the other side, in an unfinished game. */
void pass_turn(ttt_game *game);

#endif
