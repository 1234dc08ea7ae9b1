/* The names of spaces, in each notation. */
#include "text/space.h"

bool ttt__has_notation(const ttt_game *game, int notation)
{
    if (ttt__is_column_notation(notation))
        return ttt_rules(game) & TTT_RULE_GRAVITY;
    return notation >= TTT_NOTATION_INDEX && notation <= TTT_NOTATION_GOMOKU;
}

int ttt__take_space(const ttt_game *game, int notation, struct ttt__span *rest)
{
    bool has_letters = notation >= TTT_NOTATION_ROW_LETTER && notation <= TTT_NOTATION_GOMOKU;
    int letters = has_letters ? ttt__take_letters(rest) : 0;
    int number = ttt__take_number(rest);
    if (letters < 0 || number < 0)
        return TTT_ERR_SYNTAX;

    switch (notation) {
    case TTT_NOTATION_ROW_LETTER:
        return ttt_space_at(game, letters - 1, number - 1);
    case TTT_NOTATION_COL_LETTER:
        return ttt_space_at(game, number - 1, letters - 1);
    case TTT_NOTATION_GOMOKU:
        return ttt_space_at(game, ttt_rows(game) - number, letters - 1);
    case TTT_NOTATION_COLUMN:
        return ttt_drop_space(game, number - 1);
    case TTT_NOTATION_COLUMN_FROM_0:
        return ttt_drop_space(game, number);
    default: {
        int space = notation == TTT_NOTATION_NUMBER ? number - 1 : number;
        return space >= 0 && space < ttt_space_count(game) ? space : TTT_ERR_SPACE;
    }
    }
}

void ttt__write_space(struct ttt__writer *out, const ttt_game *game, int notation, int space)
{
    int row = space / ttt_cols(game), col = space % ttt_cols(game);
    if (notation == TTT_NOTATION_ROW_LETTER)
        ttt__write(out, "%A%d", row + 1, col + 1);
    else if (notation == TTT_NOTATION_COL_LETTER)
        ttt__write(out, "%a%d", col + 1, row + 1);
    else if (notation == TTT_NOTATION_GOMOKU)
        ttt__write(out, "%a%d", col + 1, ttt_rows(game) - row);
    else if (ttt__is_column_notation(notation))
        ttt__write(out, "%d", notation == TTT_NOTATION_COLUMN ? col + 1 : col);
    else
        ttt__write(out, "%d", notation == TTT_NOTATION_NUMBER ? space + 1 : space);
}

int ttt_parse_space(const ttt_game *game, int notation, const char *text)
{
    if (game == NULL || text == NULL)
        return TTT_ERR_ARGUMENT;
    if (!ttt__has_notation(game, notation))
        return TTT_ERR_UNSUPPORTED;
    struct ttt__span name = ttt__trimmed((struct ttt__span){text, text + strlen(text)}, TTT__WHITE);
    int space = ttt__take_space(game, notation, &name);
    return name.at == name.end ? space : TTT_ERR_SYNTAX;
}

int ttt_format_space(const ttt_game *game, int notation, int space, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    if (!ttt__has_notation(game, notation))
        return TTT_ERR_UNSUPPORTED;
    if (space < 0 || space >= ttt_space_count(game))
        return TTT_ERR_SPACE;
    ttt__write_space(&out, game, notation, space);
    return out.length;
}
