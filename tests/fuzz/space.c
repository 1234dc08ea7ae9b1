/* The input is a digit that picks the shape, then the name of a space. */
#include "fuzz.h"

#include <ctype.h>

/* Drops what a name may vary in: white space, letter case and leading zeros. */
static void normalise(char *text)
{
    char *to = text;
    for (const char *c = text; *c != '\0'; c++) {
        bool leads = to == text || !isdigit((unsigned char)to[-1]);
        if (!isspace((unsigned char)*c) && !(*c == '0' && leads && isdigit((unsigned char)c[1])))
            *to++ = (char)tolower((unsigned char)*c);
    }
    *to = '\0';
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sides[][2] = {{3, 3}, {1, 2}, {27, 26}, {703, 2}, {1024, 1024}};
    static ttt_game *games[5];
    if (size == 0)
        return 0;
    int shape = data[0] % 5;
    if (games[shape] == NULL)
        HOLDS(ttt_game_new_mnk(sides[shape][0], sides[shape][1], 2, 0, &games[shape]) == TTT_OK);

    for (int notation = 0; notation <= TTT_NOTATION_COL_LETTER; notation++) {
        char *text = calloc(size, 1), name[8];
        memcpy(text, data + 1, size - 1);
        int space = ttt_parse_space(games[shape], notation, text);
        if (space >= 0) {
            HOLDS(ttt_format_space(games[shape], notation, space, name, 8) == (int)strlen(name));
            HOLDS(ttt_parse_space(games[shape], notation, name) == space);
            normalise(text);
            normalise(name);
            HOLDS(strcmp(text, name) == 0);
        } else {
            HOLDS(space == TTT_ERR_SYNTAX || space == TTT_ERR_SPACE);
        }
        free(text);
    }
    return 0;
}
