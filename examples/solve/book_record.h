/*
 * A book that is being grown, and its file. The file is an SGF with these properties:
 *
 *     BOOK[1]        on the node from which a book was grown
 *     TE[1]          on each of the book's own moves, so that a player takes those alone
 *     PROVED[win]    on the same moves, with `win`, `draw` or `loss` for the side that makes them
 *     TODO[1]        on such a move, until every reply to it has been dealt with
 *
 * A position has its move in one place only, however many lines lead to it.
 */
#ifndef SOLVE_BOOK_RECORD_H
#define SOLVE_BOOK_RECORD_H

#include "position_map.h"
#include <stdbool.h>

struct proved_move {
    int space;
    int value; /* for the side that moves */
};

struct book {
    const char *path;
    ttt_record *record;
    int start;                   /* the node of the position that it is grown from */
    struct position_map nodes;   /* of the moves, by the position before each */
    struct position_map results; /* the values of the moves, by the position after each */
    bool has_changed;            /* since it was saved */
};

/* Reads the file if there is one, and adds the position if that is new. It refuses other files. */
struct book open_book(const char *path, const ttt_game *start);
void close_book(struct book *book);

/* Replaces the file in one step, if anything has changed. A failure ends the program. */
void save_book(struct book *book);

/* Adds a move after a node, and gives its own node, which is unfinished. */
int add_book_move(struct book *book, int parent, struct proved_move move);

int value_of_book_move(const struct book *book, int node);
bool is_unfinished(const struct book *book, int node);
void mark_finished(struct book *book, int node);

/* Nodes that wait for their turn. It starts as all zeros, and its `nodes` are for free(). */
struct node_stack {
    int *nodes;
    int count, capacity;
};

/* Makes room for more nodes on top, and gives the place of the first. */
int *push_nodes(struct node_stack *stack, int count);

#endif
