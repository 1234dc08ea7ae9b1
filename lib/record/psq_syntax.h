/*
 * Piskvork's .psq:
 *
 *     Piskvorky 20x20, 11:11, 0    the width and the height, and the state of Piskvork's window
 *     10,10,453                    a column and a row from 1 at the top left, and perhaps a time
 *     pbrain-one.exe               the first line without two numbers starts the closing lines
 *     -1
 *     2,Renju                      a number, and Gomocup's league, which names the rule
 *     libttt k=5 rules=16          the library's own statement of the game
 *
 * What SGF has no name for is kept in private properties, so that it also survives as an SGF.
 */
#ifndef TTT_LIB_PSQ_SYNTAX_H
#define TTT_LIB_PSQ_SYNTAX_H

#include "record/stated_rules.h"

#define TTT__PSQ_HEAD_KEY "PSQHEAD" /* in the root: the first line, after the size */
#define TTT__PSQ_END_KEY "PSQEND"   /* in the root: a value for each closing line */
#define TTT__PSQ_TIME_KEY "PSQTIME" /* with a move: its line, after the row */
#define TTT__PSQ_FORFEIT_KEY                                                                       \
    "PSQFORFEIT" /* with the last move: a line that marks a taken space                            \
                  */

/* What is written where there is no such property, as Piskvork would. */
#define TTT__USUAL_PSQ_HEAD "11:11, 0"
#define TTT__USUAL_PSQ_TIME "0"
#define TTT__USUAL_PSQ_END "-1"

struct ttt__psq_move {
    struct ttt__span name, time;
    int col, row; /* -1 where the line has no such number */
    bool has_time;
};

/* Gives a part of a line without the separators around it. */
struct ttt__span ttt__psq_fields(struct ttt__span text);

struct ttt__psq_move ttt__psq_move_in(struct ttt__span line);

/* Says whether a line is a move, or a damaged or quoted one. No closing line may be. */
bool ttt__is_like_psq_move(struct ttt__span line);

bool ttt__is_own_psq_line(struct ttt__span line);

/* Takes note of what a closing line states. Gives false for a damaged line of the library's own. */
bool ttt__note_closing_line(struct ttt__stated *stated, struct ttt__span line);

/* Says whether a move would mark a taken space, in a game that is still going on. */
bool ttt__is_forfeit(const ttt_game *game, struct ttt__psq_move move);

#endif
