#include "line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool read_line(struct input *in, char line[static LONGEST_LINE + 1])
{
    int length = 0;
    for (int c; (c = input_byte(in)) != EOF;) {
        if ((c == '\r' || c == '\n') && length > 0)
            break;
        if (isspace(c) && (length == 0 || line[length - 1] == ' '))
            continue;
        /* A NUL or a cut must not leave a line that reads as a good one. */
        if (length == LONGEST_LINE)
            line[length - 1] = '?';
        else
            line[length++] = (char)(c == '\0' ? '?' : isspace(c) ? ' ' : toupper(c));
    }
    line[length] = '\0';
    return length > 0;
}

bool is_line_waiting(const struct input *in, const char *command)
{
    struct input preview = input_preview(in);
    for (char line[LONGEST_LINE + 1]; read_line(&preview, line);)
        if (after_word(line, command) != NULL)
            return true;
    return false;
}

const char *after_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    if (strncmp(text, word, length) != 0 || (text[length] != ' ' && text[length] != '\0'))
        return NULL;
    return text + length + (text[length] == ' ');
}

bool read_numbers(const char *text, char separator, int64_t *numbers, int count)
{
    const int64_t most = INT64_MAX / 4;
    for (int i = 0; i < count; i++) {
        char *end;
        long long number = strtoll(text, &end, 10);
        if (end == text)
            return false;
        numbers[i] = number > most ? most : number < -most ? -most : number;
        int wanted = i + 1 < count ? separator : '\0';
        text = end + (*end == ' ' && wanted != ' ');
        if (*text++ != wanted)
            return false;
    }
    return true;
}
