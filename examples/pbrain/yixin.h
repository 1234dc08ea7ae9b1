/*
 * Yixin-Board's own commands. That manager names a space by its row and then its column, so the
 * brain plays on the board's mirror image, whose width is the manager's height.
 */
#ifndef PBRAIN_YIXIN_H
#define PBRAIN_YIXIN_H

#include "session.h"

/* The list ends with a command that has no name. */
extern const struct command yixin_commands[];

/* Says whether YXSTOP or END has come in during a search. */
bool yixin_wants_a_move_now(void *session);

#endif
