/* The names of spaces, in each notation. */
#include "game/handle.h"
#include "text/scan.h"
#include "text/writer.h"
#include <ttt/text.h>

static bool is_notation(int notation)
{
    return notation >= TTT_NOTATION_INDEX && notation <= TTT_NOTATION_COL_LETTER;
}

int ttt_parse_space(const ttt_game *game, int notation, const char *text)
{
    if (game == NULL || text == NULL)
        return TTT_ERR_ARGUMENT;
    if (!is_notation(notation))
        return TTT_ERR_UNSUPPORTED;

    struct ttt__span rest = {text, text + strlen(text)};
    ttt__skip(&rest, TTT__WHITE);
    int letters = notation >= TTT_NOTATION_ROW_LETTER ? ttt__take_letters(&rest) : 0;
    int number = ttt__take_number(&rest);
    ttt__skip(&rest, TTT__WHITE);
    if (letters < 0 || number < 0 || rest.at != rest.end)
        return TTT_ERR_SYNTAX;

    if (notation == TTT_NOTATION_ROW_LETTER)
        return ttt_space_at(game, letters - 1, number - 1);
    if (notation == TTT_NOTATION_COL_LETTER)
        return ttt_space_at(game, number - 1, letters - 1);
    int space = notation == TTT_NOTATION_NUMBER ? number - 1 : number;
    return space >= 0 && space < ttt_space_count(game) ? space : TTT_ERR_SPACE;
}

int ttt_format_space(const ttt_game *game, int notation, int space, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    if (!is_notation(notation))
        return TTT_ERR_UNSUPPORTED;
    if (space < 0 || space >= ttt_space_count(game))
        return TTT_ERR_SPACE;

    int row = space / ttt_cols(game), col = space % ttt_cols(game);
    if (notation == TTT_NOTATION_ROW_LETTER)
        ttt__write(&out, "%A%d", row + 1, col + 1);
    else if (notation == TTT_NOTATION_COL_LETTER)
        ttt__write(&out, "%a%d", col + 1, row + 1);
    else
        ttt__write(&out, "%d", notation == TTT_NOTATION_NUMBER ? space + 1 : space);
    return out.length;
}
