#include "text/decode.h"

#include "base/memory.h"

enum { MOST_QUOTED = 8, ESCAPE = 0x1b, FULL_WIDTH_OFFSET = 0xfee0 };

/* What editors, web pages and other keyboards put for ASCII. The first range that fits applies. */
static const struct {
    int32_t first, last;
    char ascii[4]; /* never longer than the UTF-8 that it replaces */
} look_alikes[] = {
    /* clang-format off */
    /* Line ends, blanks, and what cannot be seen. */
    {0x0085, 0x0085, "\n"}, {0x2028, 0x2029, "\n"}, {0x00a0, 0x00a0, " "}, {0x2000, 0x200a, " "},
    {0x202f, 0x202f, " "}, {0x3000, 0x3000, " "}, {0x200b, 0x200f, ""}, {0x2060, 0x2060, ""},
    {0xfe0e, 0xfe0f, ""}, {0xfeff, 0xfeff, ""},
    /* Crosses and rings, Cyrillic ones too. */
    {0x00d7, 0x00d7, "X"}, {0x2573, 0x2573, "X"}, {0x2715, 0x2718, "X"}, {0x274c, 0x274c, "X"},
    {0x0425, 0x0425, "X"}, {0x0445, 0x0445, "X"}, {0x2b55, 0x2b55, "O"}, {0x041e, 0x041e, "O"},
    {0x043e, 0x043e, "O"}, {0x25cb, 0x25cb, TTT__RING}, {0x25ef, 0x25ef, TTT__RING},
    {0x3007, 0x3007, TTT__RING},
    /* Stones, discs, and emoji for an empty space. */
    {0x25cf, 0x25cf, TTT__BLACK_CIRCLE}, {0x2b24, 0x2b24, TTT__BLACK_CIRCLE},
    {0x26ab, 0x26ab, TTT__BLACK_EMOJI}, {0x26aa, 0x26aa, TTT__WHITE_EMOJI},
    {0x1f534, 0x1f534, TTT__RED_EMOJI}, {0x1f7e1, 0x1f7e1, TTT__YELLOW_EMOJI},
    {0x2b1b, 0x2b1b, TTT__BLACK_SQUARE}, {0x2795, 0x2795, "+"},
    /* Dots, empty squares, dashes and quotes. */
    {0x00b7, 0x00b7, "."}, {0x2022, 0x2022, "."}, {0x22c5, 0x22c5, "."}, {0x30fb, 0x30fb, "."},
    {0x25a1, 0x25a1, "."}, {0x2b1c, 0x2b1c, "."}, {0x2026, 0x2026, "..."}, {0x2010, 0x2015, "-"},
    {0x2212, 0x2212, "-"}, {0x2018, 0x2019, "'"}, {0x201c, 0x201e, "\""},
    /* Box drawing: the upright pieces, the corners and crossings, then all the others. */
    {0x00a6, 0x00a6, "|"}, {0x2502, 0x2503, "|"}, {0x2506, 0x2507, "|"}, {0x250a, 0x250b, "|"},
    {0x254e, 0x254f, "|"}, {0x2551, 0x2551, "|"}, {0x250c, 0x254b, "+"}, {0x2552, 0x2570, "+"},
    {0x2500, 0x257f, TTT__STROKE}, {0x203e, 0x203e, TTT__STROKE},
    /* clang-format on */
};

/* Writes a character's plain form, or else its own bytes, and gives the end of what it wrote. */
static char *put_character(char *to, int code, struct ttt__span bytes)
{
    if (code > FULL_WIDTH_OFFSET + ' ' && code <= FULL_WIDTH_OFFSET + '~')
        code -= FULL_WIDTH_OFFSET;
    for (size_t i = 0; code >= 0x80 && i < sizeof look_alikes / sizeof *look_alikes; i++)
        if (code >= look_alikes[i].first && code <= look_alikes[i].last) {
            for (const char *ascii = look_alikes[i].ascii; *ascii != '\0'; ascii++)
                *to++ = *ascii;
            return to;
        }
    if (code < 0x80)
        *to++ = ttt__upper((char)code);
    while (code >= 0x80 && bytes.at < bytes.end)
        *to++ = *bytes.at++;
    return to;
}

/* Takes what follows the escape in a terminal's colour code. */
static bool take_colour(struct ttt__span *rest)
{
    if (!ttt__take(rest, "["))
        return false;
    ttt__skip(rest, "0123456789;");
    return ttt__take(rest, "mK");
}

int ttt__decode(struct ttt__span rest, struct ttt__plain *plain, struct ttt__writer *why)
{
    plain->start = ttt__allocate((size_t)ttt__length(rest) + 1);
    if (plain->start == NULL)
        return ttt__refuse_plainly(why, TTT_ERR_MEMORY);
    plain->end = plain->start;
    ttt__skip_back(&rest, "\x1a"); /* DOS ends a file with Ctrl-Z */
    while (rest.at < rest.end) {
        const char *start = rest.at;
        int code = ttt__take_character(&rest);
        if (code == '\r')
            ttt__take(&rest, "\n");
        if (code >= '\n' && code <= '\r')
            *plain->end++ = '\n';
        else if ((code >= ' ' && code != 0x7f) || code == '\t')
            plain->end = put_character(plain->end, code, (struct ttt__span){start, rest.at});
        else if (code != ESCAPE || !take_colour(&rest))
            return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d has a control character, code %d",
                               ttt__line_number(*plain, plain->end), code);
    }
    return TTT_OK;
}

void ttt__quote(struct ttt__writer *why, struct ttt__span text)
{
    bool is_quotable = ttt__length(text) <= MOST_QUOTED;
    for (struct ttt__span rest = text; rest.at < rest.end;) {
        int code = ttt__take_character(&rest);
        if (code > '~') {
            ttt__write(why, "U+%X", code);
            return;
        }
        is_quotable &= code >= ' ';
    }
    char quoted[MOST_QUOTED + 1] = {0};
    memcpy(quoted, text.at, (size_t)ttt__min(ttt__length(text), MOST_QUOTED));
    ttt__write(why, is_quotable ? "'%s'" : "something", quoted);
}

int ttt__line_number(struct ttt__plain plain, const char *at)
{
    int line = 1;
    for (const char *c = plain.start; c < at; c++)
        line += *c == '\n' || *c == TTT__SOFT_BREAK;
    return line;
}

int ttt__refuse_line(struct ttt__writer *why, struct ttt__plain plain, const char *at,
                     const char *predicate)
{
    ttt__erase(why);
    return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d %s", ttt__line_number(plain, at), predicate);
}
