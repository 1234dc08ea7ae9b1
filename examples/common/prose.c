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

/* A line of digits that is neither a row of marks nor the columns' numbers may be a solution. */
static bool is_stray_numbers(const char *line, const char *end)
{
    char first[4] = "";
    int count = 0;
    bool is_marks = true;
    for (; line < end && !is_one_of(*line, "\r\n"); line++) {
        if (is_one_of(*line, " \t,"))
            continue;
        if (!isdigit((unsigned char)*line))
            return false;
        is_marks = is_marks && *line <= '2';
        if (count < 3)
            first[count++] = *line;
    }
    return count == 1 || (!is_marks && strcmp(first, "123") != 0 && strcmp(first, "012") != 0);
}

bool has_prose(struct text board)
{
    for (const char *at = board.bytes, *end = at + board.length; at < end;) {
        if ((at == board.bytes || is_one_of(at[-1], "\r\n")) && is_stray_numbers(at, end))
            return true;
        const char *word = at;
        while (at < end && isalnum((unsigned char)*at))
            at++;
        if (at > word ? !is_word_of_a_board(word, (size_t)(at - word))
                      : !draws_a_board(take_code_point(&at, end)))
            return true;
    }
    return false;
}
