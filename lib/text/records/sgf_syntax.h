/*
 * Walks the values of an SGF file's first tree:
 *
 *     tree     = "(" node { node } { tree } ")"
 *     node     = ";" { property }
 *     property = name value { value }
 *     value    = "[" { byte | "\" byte } "]"
 *
 * The main line takes the first subtree at each branch, so it is all that comes before the first
 * ")". A count of the open trees is therefore enough, and nothing recurses.
 */
#ifndef TTT_LIB_SGF_SYNTAX_H
#define TTT_LIB_SGF_SYNTAX_H

#include "text/scan.h"
#include "text/writer.h"

struct ttt__sgf_walk {
    struct ttt__span rest;
    struct ttt__writer *why;
    const char *start; /* of the file, for line numbers */
    int depth;
    bool is_past_main_line;
    char name[4];           /* the capitals of the property's name, as far as they fit */
    struct ttt__span value; /* without its brackets, or white space inside them */
    bool starts_node;       /* it is the first value of its node */
};

/* Starts at the first "(;". The depth is 0 if there is none. */
struct ttt__sgf_walk ttt__sgf_start(struct ttt__span text, struct ttt__writer *why);

/* Gives 1 at the main line's next value, 0 once the whole tree is read, or TTT_ERR_SYNTAX. */
int ttt__sgf_next(struct ttt__sgf_walk *walk);

#endif
