/*
 * Yixin-Board's own commands. That manager names a space by its row and then its column, so the
 * brain plays on the board's mirror image, whose width is the manager's height.
 */
#ifndef PBRAIN_YIXIN_H
#define PBRAIN_YIXIN_H

#include "session.h"

/* The list ends with a command that has no name. */
extern const struct command yixin_commands[];

/* Has the brain speak this dialect for the rest of the session. */
void yixin_recognise(struct session *session);

/* Says whether a START or an END is waiting to be read. */
bool yixin_has_moved_on(const struct session *session);

/*
 * Says whether the line starts a command that the brain does not have, and whose data fill more
 * lines. If so, it reads those, and gives one UNKNOWN for the whole.
 */
bool yixin_decline(struct session *session);

#endif
