/* Takes from a typed board all that is not rows: words, markup, quotes and brackets. */
#ifndef TTT_LIB_TIDY_H
#define TTT_LIB_TIDY_H

#include "board/lines.h"
#include "text/decode.h"

/* All that is left of a line of words, such as a title. */
#define TTT__CAPTION '\x01'

#define TTT__BLANKS " \t\v"

/* Says whether a line has more than blanks and strokes, and so is no mere part of the drawing. */
static inline bool ttt__has_content(struct ttt__span line)
{
    struct ttt__span rest = line;
    ttt__skip(&rest, TTT__BLANKS "|,;:-_=+*#~`\\.");
    /* A few dots among dashes are the corners of a box. */
    return rest.at < rest.end || 2 * ttt__count(line, ".") > ttt__count(line, "-=");
}

/* Works in place, and keeps every line end. A slash is left wherever a row must start or end. */
int ttt__tidy(struct ttt__plain *plain, const struct ttt__lines *shape, struct ttt__writer *why);

#endif
