#include "record/sgf_escapes.h"

#include "text/decode.h"

enum { LEAST_SECOND_BYTE = 0x40, END_OF_VALUE = -1 };

enum ttt__escaping ttt__escaping_of_charset(struct ttt__span name)
{
    ttt__skip(&name, TTT__WHITE);
    ttt__take_any(&name, "X-|WINDOWS-|CP|MS_|MS");
    if (ttt__take_any(&name, "SHIFT|SJIS|932|31J|KANJI"))
        return TTT__SHIFT_JIS;
    /* Files that say GB2312 are often in GBK, which extends it. */
    return ttt__take_any(&name, "GB|BIG5|BIG-5|936|950") ? TTT__GBK_OR_BIG5 : TTT__BYTEWISE;
}

static bool starts_two_bytes(enum ttt__escaping escaping, int byte)
{
    if (escaping == TTT__SHIFT_JIS)
        return (byte >= 0x81 && byte <= 0x9f) || (byte >= 0xe0 && byte <= 0xfc);
    return escaping == TTT__GBK_OR_BIG5 && byte >= 0x81 && byte <= 0xfe;
}

static bool has_second_byte_next(struct ttt__span rest)
{
    return rest.at < rest.end && (unsigned char)*rest.at >= LEAST_SECOND_BYTE;
}

struct ttt__span ttt__take_escaped(struct ttt__span *rest, enum ttt__escaping escaping)
{
    struct ttt__span after = *rest, value = *rest;
    while (after.at < after.end && *after.at != ']') {
        int byte = (unsigned char)*after.at++;
        if (byte == '\\')
            after.at += after.at < after.end;
        else if (starts_two_bytes(escaping, byte))
            after.at += has_second_byte_next(after);
    }
    value.end = rest->at = after.at;
    return value;
}

bool ttt__has_sign_as_second_byte(struct ttt__span text, enum ttt__escaping escaping)
{
    while (escaping >= TTT__SHIFT_JIS && text.at < text.end) {
        int byte = (unsigned char)*text.at++;
        bool is_first_half = starts_two_bytes(escaping, byte) && has_second_byte_next(text);
        if (is_first_half && ttt__next_is(text, "]\\"))
            return true;
        text.at += (is_first_half || byte == '\\') && text.at < text.end;
    }
    return false;
}

struct escaped_text {
    struct ttt__span rest;
    enum ttt__escaping escaping;
    bool is_inside_character;
};

static int take_unescaped_byte(struct escaped_text *text)
{
    struct ttt__span *rest = &text->rest;
    while (rest->at < rest->end) {
        int byte = (unsigned char)*rest->at++;
        if (byte != '\\' || text->is_inside_character || text->escaping == TTT__UNESCAPED) {
            text->is_inside_character = !text->is_inside_character &&
                                        starts_two_bytes(text->escaping, byte) &&
                                        has_second_byte_next(*rest);
            return byte;
        }
        if (!ttt__take_any(rest, "\r\n|\n\r|\n|\r"))
            return (unsigned char)*rest->at++; /* a closed value never ends with a lone backslash */
    }
    return END_OF_VALUE;
}

bool ttt__is_utf8(struct ttt__span text, enum ttt__escaping escaping)
{
    struct escaped_text source = {text, escaping, false};
    int due = 0; /* bytes that the present character still needs */
    for (int byte; (byte = take_unescaped_byte(&source)) != END_OF_VALUE;) {
        if (((byte & 0xc0) == 0x80) != (due > 0))
            return false;
        due = due > 0 ? due - 1 : (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
    }
    return due == 0;
}

void ttt__write_with_escaping(struct ttt__writer *out, struct ttt__span text,
                              enum ttt__escaping from, enum ttt__escaping to)
{
    /* A reader takes a file for UTF-8 if it can be, so in such text no sign may be a second byte.
     */
    bool may_pass_for_utf8 = to >= TTT__SHIFT_JIS && ttt__is_utf8(text, from);
    if (from == to && !(may_pass_for_utf8 && ttt__has_sign_as_second_byte(text, to))) {
        while (text.at < text.end)
            ttt__write_char(out, *text.at++);
        return;
    }
    struct escaped_text source = {text, from, false};
    for (int byte = take_unescaped_byte(&source), next; byte != END_OF_VALUE; byte = next) {
        next = take_unescaped_byte(&source);
        bool is_first_half = starts_two_bytes(to, byte);
        bool stands_alone =
            next == END_OF_VALUE || (may_pass_for_utf8 && (next == ']' || next == '\\'));
        /* Half a character at the end would swallow the closing bracket. Where no charset is named,
         * a bare "[" would make the reader suspect that this has happened. */
        bool needs_escape = byte == ']' || byte == '\\' || (byte == '[' && to == TTT__NO_CHARSET) ||
                            (is_first_half && stands_alone);
        if (needs_escape && to != TTT__UNESCAPED)
            ttt__write_char(out, '\\');
        ttt__write_char(out, (char)byte);
        if (is_first_half && !stands_alone && next >= LEAST_SECOND_BYTE) {
            ttt__write_char(out, (char)next);
            next = take_unescaped_byte(&source);
        }
    }
}

/* If the value did run on, it has swallowed the "[" of the next property, or the end of the file.
 */
bool ttt__may_hide_its_end(struct ttt__span text, bool is_closed)
{
    if (!ttt__has(text, ']'))
        return false;
    bool is_suspect = false;
    while (text.at < text.end) {
        const char *start = text.at;
        int code = ttt__take_character(&text);
        if (code == '[' && is_suspect)
            return true;
        if (code == '\\')
            ttt__take(&text, "[\\");
        else if (code > 0x7f && text.at == start + 1)
            is_suspect |= ttt__take_string(&text, "\\]");
    }
    return is_suspect && !is_closed;
}
