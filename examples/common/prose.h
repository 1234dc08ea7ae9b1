/* Tells a bare typed board from one with a title, a solution or other words around it. */
#ifndef EXAMPLES_PROSE_H
#define EXAMPLES_PROSE_H

#include "labels.h"

/* In doubt it says yes, since the answer decides whether the file may be replaced. */
bool has_prose(struct text board);

#endif
