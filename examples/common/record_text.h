/* What a file says of its game, in a form that is safe to show. */
#ifndef EXAMPLES_RECORD_TEXT_H
#define EXAMPLES_RECORD_TEXT_H

#include "game_file.h"

/*
 * Gives a property's first value for free(), or NULL if there is none. It is one line of valid
 * UTF-8: white space becomes a blank, and a control character or a stray byte becomes '?'.
 */
char *shown_property(const ttt_record *record, int node, const char *key);

/* The same for a property of the whole game, such as PB, which may stand below the root. */
char *shown_game_property(const struct start *start, const char *key);

/* The node that has such a property, or else the end of the main line. */
int node_of_game_property(const struct start *start, const char *key);

/* Takes a character of UTF-8 and gives its code point, or takes a byte that starts none: -1. */
int take_code_point(const char **text, const char *end);

/* Prints which game this is, any rules that were assumed, the players, the result and a comment. */
void print_record_notes(const struct start *start);

#endif
