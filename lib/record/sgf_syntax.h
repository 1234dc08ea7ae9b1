/*
 * Cuts an SGF file into its tokens:
 *
 *     file     = tree { tree }
 *     tree     = "(" node { node } { tree } ")"
 *     node     = ";" { property }
 *     property = name value { value }
 *     value    = "[" { byte | "\" byte } "]"
 *
 * Other text may stand around the file's trees, as in an email. A count of the open trees is all
 * that the grammar needs, so nothing recurses.
 */
#ifndef TTT_LIB_SGF_SYNTAX_H
#define TTT_LIB_SGF_SYNTAX_H

#include "record/sgf_escapes.h"

/* A point is a letter for its column and one for its row, from "a" to "z" and on from "A" to "Z".
 */
enum { TTT__LONGEST_SGF_SIDE = 52 };

enum { TTT__SGF_END, TTT__SGF_OPEN, TTT__SGF_CLOSE, TTT__SGF_NODE, TTT__SGF_VALUE };

struct ttt__sgf_walk {
    struct ttt__span rest;
    struct ttt__writer *why;
    const char *start; /* of the file, for line numbers */
    bool is_utf8;      /* the whole file has the form of UTF-8, and is not all ASCII */
    bool has_byte_order_mark;
    bool stops_at_first; /* the walk ends with the first game */

    int depth;
    bool is_in_node;
    enum ttt__escaping escaping; /* of the present game */
    bool is_recoded;             /* that game is in UTF-8, whatever its CA says */
    struct ttt__span name;       /* of the last value's property; empty at the start of a node */
    struct ttt__span value;      /* without its brackets */
    struct ttt__span outside; /* the text before the present game, or at the end after the last */
};

/* Skips to the "(" that opens the next game, and says whether there is one. */
bool ttt__skip_to_sgf_game(struct ttt__span *text);

/* Gives the next token, or TTT_ERR_SYNTAX. */
int ttt__sgf_next(struct ttt__sgf_walk *walk);

bool ttt__take_sgf_point(struct ttt__span *text, int *col, int *row);
void ttt__write_sgf_point(struct ttt__writer *out, int col, int row);

/* Writes "the SGF's SZ has 'x', which" and a predicate, and gives the status. */
int ttt__refuse_sgf_value(struct ttt__writer *why, int status, const char *key,
                          struct ttt__span value, const char *predicate);

#define TTT__IS_NO_POINT "is no point such as 'hh'"

#endif
