/* Finds what people add to a game's moves, and would miss: names, comments and further games. */
#ifndef PLAY_ANNOTATIONS_H
#define PLAY_ANNOTATIONS_H

#include <stdbool.h>
#include <ttt/ttt.h>

/* `record` may be NULL. */
bool is_annotated(const ttt_record *record);

/* False if there is no such file, or if it holds no record. */
bool is_annotated_file(const char *path);

#endif
