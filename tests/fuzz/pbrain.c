/* The input is what a manager sends to pbrain-ttt. */
#define _POSIX_C_SOURCE 200809L
#include "fuzz.h"

#include "../../examples/pbrain/protocol.h"
#include <strings.h>

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* A Swap2 opening has several, split by blanks. */
static bool is_moves(const char *line)
{
    char *end;
    long x = strtol(line, &end, 10), y = end > line && *end == ',' ? strtol(end + 1, &end, 10) : -1;
    return x >= 0 && x < TTT_MAX_SIDE && y >= 0 && y < TTT_MAX_SIDE &&
           (*end == '\0' || (*end == ' ' && is_moves(end + 1)));
}

/* Every reply is one line of the protocol, and none comes unasked. */
static void check_replies(char *replies, int most)
{
    for (char *line = replies, *end; *line != '\0'; line = end + 1) {
        end = strchr(line, '\n');
        bool is_message = starts_with(line, "MESSAGE ");
        HOLDS(end != NULL && (is_message || most-- > 0));
        *end = '\0';
        for (const char *c = line; c < end; c++)
            HOLDS(*c >= ' ' && *c <= '~');
        HOLDS(is_message || strcmp(line, "OK") == 0 || strcmp(line, "SWAP") == 0 ||
              starts_with(line, "ERROR ") || starts_with(line, "UNKNOWN ") ||
              starts_with(line, "name=") || starts_with(line, "FORBID ") || is_moves(line));
    }
}

/* Gives what follows the next `word`, in any letter case, or NULL. */
static const char *after(const char *text, const char *end, const char *word)
{
    for (size_t length = strlen(word); (size_t)(end - text) >= length; text++)
        if (strncasecmp(text, word, length) == 0)
            return text + length;
    return NULL;
}

/* Under the sanitizers, one huge board costs as much as thousands of other inputs. */
static bool starts_a_huge_board(const char *text, const char *end)
{
    while ((text = after(text, end, "START")) != NULL) {
        char *rest;
        long width = strtol(text, &rest, 10);
        long height = *rest == ',' || *rest == ' ' ? strtol(rest + 1, NULL, 10) : width;
        if (width > 0 && width <= TTT_MAX_SIDE && height > 0 && height <= TTT_MAX_SIDE &&
            width * height > 2L * TTT_MAX_SIDE)
            return true;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Whatever came before, short of END, the brain must still start a game and move in it. */
    static const char epilogue[] = "\nDONE\nINFO rule 0\nINFO max_memory 0\nRECTSTART 5,1\n"
                                   "BOARD\n0,0,1\n1,0,2\n2,0,1\n4,0,2\nDONE\n";
    static const char last_replies[] = "\n3,0\n";
    size_t length = size + sizeof epilogue - 1, reply_length;
    char *input = malloc(length + 1), *replies;
    if (size > 0)
        memcpy(input, data, size);
    memcpy(input + size, epilogue, sizeof epilogue);
    if (starts_a_huge_board(input, input + size)) {
        free(input);
        return 0;
    }
    int line_count = 0;
    for (size_t i = 0; i < length; i++)
        line_count += input[i] == '\n' || input[i] == '\r';

    FILE *in = fmemopen(input, length, "r"), *out = open_memstream(&replies, &reply_length);
    HOLDS(pbrain_serve(in, out, (struct settings){.seed = 1, .most_milliseconds = 1}));
    fclose(in);
    fclose(out);
    if (after(input, input + size, "END") == NULL)
        HOLDS(reply_length >= strlen(last_replies) &&
              strcmp(replies + reply_length - strlen(last_replies), last_replies) == 0);
    check_replies(replies, line_count);
    free(replies);
    free(input);
    return 0;
}
