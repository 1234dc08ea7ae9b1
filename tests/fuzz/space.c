/* The input is a digit that picks the game, then the name of a space. */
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
    static const int shapes[][4] = {{3, 3, 2, TTT_RULE_MISERE},  {1, 2, 2, TTT_RULE_EXACT},
                                    {27, 26, 5, TTT_RULE_RENJU}, {703, 2, 2, 0},
                                    {1024, 1024, 2, 0},          {6, 12, 4, TTT_RULE_GRAVITY},
                                    {16, 4, 4, TTT_RULE_CUBE}};
    static ttt_game *games[7];
    if (size == 0)
        return 0;
    int shape = data[0] % 16 % 7;
    const int *made_with = shapes[shape];
    if (games[shape] == NULL)
        HOLDS(ttt_game_new_mnk(made_with[0], made_with[1], made_with[2], made_with[3],
                               &games[shape]) == TTT_OK);

    int last = made_with[3] & TTT_RULE_GRAVITY ? TTT_NOTATION_COLUMN : TTT_NOTATION_GOMOKU;
    for (int notation = 0; notation <= last; notation++) {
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
