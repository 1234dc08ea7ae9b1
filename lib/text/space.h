/* The names of spaces, for the lists that are made of them. */
#ifndef TTT_LIB_TEXT_SPACE_H
#define TTT_LIB_TEXT_SPACE_H

#include "text/scan.h"
#include "text/writer.h"
#include <ttt/text.h>

static inline bool ttt__is_column_notation(int notation)
{
    return notation == TTT_NOTATION_COLUMN || notation == TTT_NOTATION_COLUMN_FROM_0;
}

/* Says whether a notation is known, and can name this game's moves. */
bool ttt__has_notation(const ttt_game *game, int notation);

/* Takes a name, and gives what ttt_parse_space() would for that name alone. */
int ttt__take_space(const ttt_game *game, int notation, struct ttt__span *rest);

void ttt__write_space(struct ttt__writer *out, const ttt_game *game, int notation, int space);

#endif
