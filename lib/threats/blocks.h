/*
 * Which moves stop a side that could win at once.
 *
 * A mark in a line's gap always stops that line. Where the rules let marks beside a line spoil it,
 * its last spoiler does too. So one threat can have two answers, and one answer can meet two
 * threats. Here is caro, with X's gaps in capitals:
 *
 *      O X X X X A b       a mark on A or on b stops X
 *      O A X X X X B .     a mark on B fills one line's gap, and spoils the other line
 */
#ifndef TTT_LIB_BLOCKS_H
#define TTT_LIB_BLOCKS_H

#include "rules/rules.h"

/* A line that counts, and lacks one mark. */
struct ttt__winning_line {
    int gap;
    struct ttt__spoilers spoilers;
};

/*
 * One mark stops at most the four lines through it and the eight that end beside it, so a full
 * list cannot be blocked, whatever it leaves out.
 */
enum { TTT__MOST_WINNING_LINES = 3 * TTT__FLAT_DIRECTIONS + 1 };

/* Some of one side's winning lines. Only the count needs a first value. */
struct ttt__winning_lines {
    int count;
    struct ttt__winning_line lines[TTT__MOST_WINNING_LINES];
};

/* Adds a line, unless the list is full or whatever stops one of its lines stops this one too. */
void ttt__add_winning_line(struct ttt__winning_lines *list, struct ttt__winning_line line);

enum { TTT__MOST_BLOCKS = 2 /* a line's gap, and its last spoiler */ };

/* Moves that each leave the opponent no win in one. A gap comes before a spoiler. */
struct ttt__blocks {
    int count;
    int spaces[TTT__MOST_BLOCKS];
};

static inline bool ttt__is_block(struct ttt__blocks blocks, int space)
{
    return (blocks.count > 0 && blocks.spaces[0] == space) ||
           (blocks.count > 1 && blocks.spaces[1] == space);
}

/* The list holds at least one line. */
struct ttt__blocks ttt__blocks_of(const struct ttt__winning_lines *list);

/* Says whether one mark would stop all the lines, if its side already held `first` too. */
bool ttt__can_block_after(const struct ttt__winning_lines *list, int first);

#endif
