/* Finds what people add to a game's moves, and would miss: names, comments and further games. */
#ifndef PLAY_ANNOTATIONS_H
#define PLAY_ANNOTATIONS_H

#include <stdint.h>
#include <ttt/ttt.h>

enum { NO_ANNOTATIONS = 0 };

/*
 * Sums up a record's annotations, wherever in its trees they stand, so that two records can be
 * compared. A bare game gives NO_ANNOTATIONS, and so does NULL.
 */
uint64_t annotation_checksum(const ttt_record *record);

#endif
