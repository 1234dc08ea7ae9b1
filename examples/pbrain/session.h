/* A conversation with a manager, and what the commands of both dialects share. */
#ifndef PBRAIN_SESSION_H
#define PBRAIN_SESSION_H

#include "brain.h"
#include "line.h"

struct session {
    struct brain brain;
    struct input in;
    FILE *out;
    bool has_ended;
    bool may_ponder;  /* from the brain's move, until it is told to stop or has nothing to learn */
    bool is_scripted; /* a START or an END was already waiting behind the present command */
    char line[LONGEST_LINE + 1];
};

enum { NEEDS_BOARD = 1, STANDS_ALONE = 2, HAS_STONES = 4 };

struct command {
    const char *name;
    /* `text` is the rest of the line. It gives the reason for an ERROR, or NULL. */
    const char *(*run)(struct session *session, const char *text);
    int traits;
};

/* Gives -1 for a number that no side or coordinate can be. */
int to_int(int64_t number);

/* Reads X,Y and `count` - 2 more numbers, and gives the space or a negative status. */
int read_space(const struct brain *brain, const char *text, int64_t *numbers, int count);

/* Reads the next line of a list of stones, and gives false at the list's end. */
bool read_stone_line(struct session *session);

void say_space(const struct session *session, const char *before, int space);
void say_thoughts(const struct session *session);
void say_moves(const struct session *session, const int *spaces, int count);

/* Each of these gives the reason for an ERROR, or NULL. */

/* Reads the rest of a list, since the manager hears nothing before its DONE, and gives `why`. */
const char *skip_stones(struct session *session, const char *why);

/* Reads a list of stones as the new position. A bad one changes nothing. */
const char *replace_board(struct session *session, bool wants_move);

/* Moves on the board `owners`, and says so. */
const char *move_on(struct session *session, uint8_t *owners);

#endif
