#include "text/decode.h"

#include "base/memory.h"

enum { MAX_TEXT_BYTES = 32 << 20, ESCAPE = 0x1b, FULL_WIDTH_OFFSET = 0xfee0 };

/* What editors, web pages and other keyboards put for ASCII. The first range that fits applies. */
static const struct {
    uint16_t first, last;
    char ascii[4]; /* never longer than the UTF-8 that it replaces */
} look_alikes[] = {
    /* clang-format off */
    /* Line ends, blanks, and what cannot be seen. */
    {0x0085, 0x0085, "\n"}, {0x2028, 0x2029, "\n"}, {0x00a0, 0x00a0, " "}, {0x2000, 0x200a, " "},
    {0x202f, 0x202f, " "}, {0x3000, 0x3000, " "}, {0x200b, 0x200f, ""}, {0x2060, 0x2060, ""},
    {0xfe0e, 0xfe0f, ""}, {0xfeff, 0xfeff, ""},
    /* Crosses and rings, Cyrillic ones too. */
    {0x00d7, 0x00d7, "X"}, {0x2573, 0x2573, "X"}, {0x2715, 0x2718, "X"}, {0x274c, 0x274c, "X"},
    {0x0425, 0x0425, "X"}, {0x0445, 0x0445, "X"}, {0x25cb, 0x25cb, "O"}, {0x25ef, 0x25ef, "O"},
    {0x2b55, 0x2b55, "O"}, {0x3007, 0x3007, "O"}, {0x041e, 0x041e, "O"}, {0x043e, 0x043e, "O"},
    /* Dots, empty squares, dashes and quotes. */
    {0x00b7, 0x00b7, "."}, {0x2022, 0x2022, "."}, {0x22c5, 0x22c5, "."}, {0x30fb, 0x30fb, "."},
    {0x25a1, 0x25a1, "."}, {0x2b1c, 0x2b1c, "."}, {0x2026, 0x2026, "..."}, {0x2010, 0x2015, "-"},
    {0x2212, 0x2212, "-"}, {0x2018, 0x2019, "'"}, {0x201c, 0x201e, "\""},
    /* Box drawing: the upright pieces, then all the others. */
    {0x00a6, 0x00a6, "|"}, {0x2502, 0x2503, "|"}, {0x2506, 0x2507, "|"}, {0x250a, 0x250b, "|"},
    {0x254e, 0x254f, "|"}, {0x2551, 0x2551, "|"}, {0x2500, 0x257f, "="}, {0x203e, 0x203e, "="},
    /* clang-format on */
};

/* Takes a character of UTF-8. A byte that starts none is Latin-1, as older editors save text. */
static int take_character(struct ttt__span *rest)
{
    int lead = (unsigned char)*rest->at++, more = (lead >= 0xc2) + (lead >= 0xe0) + (lead >= 0xf0);
    if (more == 0 || more > ttt__length(*rest))
        return lead;
    int code = lead & (0x3f >> more);
    for (int i = 0; i < more; i++) {
        if ((rest->at[i] & 0xc0) != 0x80)
            return lead;
        code = code << 6 | (rest->at[i] & 0x3f);
    }
    rest->at += more;
    return code < 0x800 && more > 1 ? lead : code;
}

static char *put_character(char *to, int code)
{
    if (code > FULL_WIDTH_OFFSET + ' ' && code <= FULL_WIDTH_OFFSET + '~')
        code -= FULL_WIDTH_OFFSET;
    for (size_t i = 0; code >= 0x80 && i < sizeof look_alikes / sizeof *look_alikes; i++)
        if (code >= look_alikes[i].first && code <= look_alikes[i].last) {
            for (const char *ascii = look_alikes[i].ascii; *ascii != '\0'; ascii++)
                *to++ = *ascii;
            return to;
        }
    *to = ttt__upper((char)ttt__min(code, TTT__FOREIGN));
    return to + 1;
}

/* Takes what follows the escape in a terminal's colour code. */
static bool take_colour(struct ttt__span *rest)
{
    if (!ttt__take(rest, "["))
        return false;
    ttt__skip(rest, "0123456789;");
    return ttt__take(rest, "mK");
}

/* Wide encodings start with a byte-order mark, or else have a zero beside their first letter. */
static bool is_wide(struct ttt__span text)
{
    return ttt__take_word(&text, "\xff\xfe") || ttt__take_word(&text, "\xfe\xff") ||
           (ttt__length(text) >= 2 && (text.at[0] == '\0' || text.at[1] == '\0'));
}

int ttt__decode(const char *text, size_t length, struct ttt__plain *plain, struct ttt__writer *why)
{
    *plain = (struct ttt__plain){0};
    if (length > MAX_TEXT_BYTES)
        return TTT__REFUSE(why, TTT_ERR_SIZE, "the text is longer than 32 MiB");
    struct ttt__span rest = {text, text + length};
    if (is_wide(rest))
        return TTT__REFUSE(why, TTT_ERR_SYNTAX,
                           "the text looks like UTF-16 or UTF-32, so save it as UTF-8");
    plain->start = plain->end = ttt__allocate(length + 1);
    if (plain->start == NULL)
        return TTT__REFUSE(why, TTT_ERR_MEMORY, "%s", ttt_strerror(TTT_ERR_MEMORY));

    ttt__skip_back(&rest, "\x1a"); /* DOS ends a file with Ctrl-Z */
    while (rest.at < rest.end) {
        int code = take_character(&rest);
        if (code == '\r')
            ttt__take(&rest, "\n");
        if (code >= '\n' && code <= '\r')
            *plain->end++ = '\n';
        else if ((code >= ' ' && code != 0x7f) || code == '\t')
            plain->end = put_character(plain->end, code);
        else if (code != ESCAPE || !take_colour(&rest))
            return TTT__REFUSE(why, TTT_ERR_SYNTAX, "line %d has a control character, code %d",
                               ttt__line_number(*plain, plain->end), code);
    }
    return TTT_OK;
}

int ttt__line_number(struct ttt__plain plain, const char *at)
{
    int line = 1;
    for (const char *c = plain.start; c < at; c++)
        line += *c == '\n' || *c == TTT__SOFT_BREAK;
    return line;
}
