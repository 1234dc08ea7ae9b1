/* Composes the position that a text describes, or says why not. */
#ifndef TTT_LIB_EXPLAIN_H
#define TTT_LIB_EXPLAIN_H

#include "text/draft.h"

/* As ttt_set_position() on the draft's game, for valid marks, with a reason for a refusal. */
int ttt__compose_or_explain(struct ttt__draft *draft, const uint8_t *marks, int turn);

#endif
