/* A review, for people: a table that grows as the moves are judged, and then a chart. */
#ifndef EXAMPLES_REVIEW_TEXT_H
#define EXAMPLES_REVIEW_TEXT_H

#include "review.h"

/* Prints the newest verdict, and the table's heading before the first. */
void print_verdict(struct view view, const struct review *review);

/* Prints how the game swung between X and O. */
void print_chart(const struct review *review);

#endif
