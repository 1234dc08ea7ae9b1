/* Writes a board in each style. */
#ifndef TTT_LIB_DRAW_H
#define TTT_LIB_DRAW_H

#include "game/lines.h"
#include "text/writer.h"

/* The style is a known one. */
void ttt__draw(struct ttt__writer *out, const struct ttt__lines *shape, const uint8_t *marks,
               int style);

#endif
