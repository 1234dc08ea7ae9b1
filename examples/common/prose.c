#include "prose.h"

#include "record_text.h"
#include <ctype.h>
#include <string.h>

static bool is_one_of(int code, const char *set)
{
    return code > 0 && code < 0x80 && strchr(set, code) != NULL;
}

/* Beyond ASCII these are blanks, dots, crosses, box lines, shapes and emoji, and no letters. */
static bool draws_a_board(int code)
{
    return is_one_of(code, " \t\r\n.,;|+-_=/[]\"'") || code == 0xa0 || code == 0xb7 ||
           code == 0xd7 || (code >= 0x2000 && code <= 0x2bff) || code == 0xfe0f || code == 0xfeff ||
           (code >= 0x1f300 && code <= 0x1f7ff);
}

/* A run of marks, a label, or a word of the caption "X to move", which a save holds too. */
static bool is_word_of_a_board(const char *word, size_t length)
{
    bool is_marks = true, is_digits = true;
    for (size_t i = 0; i < length; i++) {
        is_marks = is_marks && is_one_of(word[i], "XOxo012");
        is_digits = is_digits && isdigit((unsigned char)word[i]);
    }
    return is_marks || length == 1 || (length == 2 && (is_digits || memcmp(word, "to", 2) == 0)) ||
           (length == 4 && memcmp(word, "move", 4) == 0);
}

bool has_prose(struct text board)
{
    for (const char *at = board.bytes, *end = at + board.length; at < end;) {
        const char *word = at;
        while (at < end && isalnum((unsigned char)*at))
            at++;
        if (at > word ? !is_word_of_a_board(word, (size_t)(at - word))
                      : !draws_a_board(take_code_point(&at, end)))
            return true;
    }
    return false;
}
