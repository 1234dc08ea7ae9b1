/*
 * The text between an SGF value's brackets. A backslash takes the meaning from the byte after it,
 * and a backslash with a line end stands for nothing.
 *
 * In Shift JIS, GBK and Big5 the second byte of a character may be that of "\" or "]", and then
 * means neither. So the escapes depend on the charset, though nothing here converts one.
 */
#ifndef TTT_LIB_SGF_ESCAPES_H
#define TTT_LIB_SGF_ESCAPES_H

#include "text/scan.h"
#include "text/writer.h"

enum ttt__escaping {
    TTT__UNESCAPED,  /* the text is the value itself */
    TTT__NO_CHARSET, /* as the next, in a game without a CA */
    TTT__BYTEWISE,   /* UTF-8, and every other charset in which an ASCII byte is that character */
    TTT__SHIFT_JIS,  /* this one and the next have characters of two bytes */
    TTT__GBK_OR_BIG5
};

static inline bool ttt__is_all_ascii(struct ttt__span text)
{
    while (text.at < text.end && (unsigned char)*text.at < 0x80)
        text.at++;
    return text.at == text.end;
}

/* The escaping of the charset that a CA names. */
enum ttt__escaping ttt__escaping_of_charset(struct ttt__span name);

/* Takes all that comes before the "]" that closes a value, or before the end of the text. */
struct ttt__span ttt__take_escaped(struct ttt__span *rest, enum ttt__escaping escaping);

/* Says whether any "\" or "]" of a text is the second byte of a character. */
bool ttt__has_sign_as_second_byte(struct ttt__span text, enum ttt__escaping escaping);

/* Says whether a text, without its escapes, has the form of UTF-8. */
bool ttt__is_utf8(struct ttt__span text, enum ttt__escaping escaping);

/* Writes a value that is escaped in one way, escaped in another. */
void ttt__write_with_escaping(struct ttt__writer *out, struct ttt__span text,
                              enum ttt__escaping from, enum ttt__escaping to);

/*
 * Says whether a value of a game without a CA seems to have run past its end: a byte that is not
 * UTF-8 has "\]" after it, which could be the end of a character and of the value.
 */
bool ttt__may_hide_its_end(struct ttt__span text, bool is_closed);

#endif
