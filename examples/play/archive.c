#include "save_format.h"

#include "../common/complaint.h"
#include "../common/names.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Beside the library's TTT_FORMAT_ numbers. */
enum { FORMAT_SAVE = -1 };

static int format_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    if (extension != NULL && is_same_word(extension, ".sgf"))
        return TTT_FORMAT_SGF;
    return extension != NULL && is_same_word(extension, ".psq") ? TTT_FORMAT_PSQ : FORMAT_SAVE;
}

void check_save_format(const char *path, const ttt_game *game)
{
    enum { RECORD_LINE_LENGTH = 5 };
    int format = format_of(path);
    if (format == FORMAT_SAVE)
        return;
    if (ttt_export(game, format, NULL, 0) < 0)
        refuse("%s; save to a name such as game.ttt, which holds any game",
               format == TTT_FORMAT_SGF
                   ? "an SGF holds no cube, and at most 52 spaces a side"
                   : "a .psq holds no cube, no typed board, and no game that O starts");

    int named = format == TTT_FORMAT_SGF ? TTT_RULE_O_STARTS | TTT_RULE_EXACT | TTT_RULE_RENJU : 0;
    int unnamed = ttt_rules(game) & ~named, k = ttt_line_length(game);
    if (unnamed == 0 && k == RECORD_LINE_LENGTH)
        return;
    printf("%s cannot hold all the rules, so load it with --k %d", path, k);
    for (int bit = 0; bit < RULE_COUNT; bit++)
        if (unnamed >> bit & 1)
            printf(" --%s", rule_names[bit]);
    puts(".");
}

char *format_save(const char *path, const ttt_game *game)
{
    int format = format_of(path);
    int length =
        format == FORMAT_SAVE ? ttt_save(game, NULL, 0) : ttt_export(game, format, NULL, 0);
    char *text = length >= 0 ? malloc((size_t)length + sizeof "\n") : NULL;
    if (text == NULL)
        return NULL;
    if (format == FORMAT_SAVE) {
        ttt_save(game, text, length + 1);
        memcpy(text + length, "\n", sizeof "\n");
    } else {
        ttt_export(game, format, text, length + 1);
    }
    return text;
}
