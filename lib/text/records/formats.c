/* Picks the format of a file to read or to write. */
#include "text/decode.h"
#include "text/records/records.h"

enum { GOMOKU_LINE_LENGTH = 5 };

static int read_either_format(struct ttt__import *import)
{
    ttt__take_word(&import->text, "\xef\xbb\xbf"); /* a byte-order mark */
    if (ttt__length(ttt__trimmed(import->text, TTT__WHITE)) == 0)
        return TTT__REFUSE(&import->why, TTT_ERR_SYNTAX, "the text is empty");
    if (ttt__is_psq(import->text))
        return ttt__read_psq(import);
    if (ttt__is_sgf(import->text))
        return ttt__read_sgf(import);
    return TTT__REFUSE(&import->why, TTT_ERR_SYNTAX,
                       "the text is neither a .psq, which starts with 'Piskvorky', nor an SGF, "
                       "which has '(;'");
}

int ttt_import(const char *text, size_t length, int k, int rules, ttt_game **out, char *why,
               int capacity)
{
    struct ttt__import import = {.k = k == 0 ? GOMOKU_LINE_LENGTH : k,
                                 .rules = rules,
                                 .why = ttt__writer_over(why, capacity)};
    if (out != NULL)
        *out = NULL;
    if (text == NULL || out == NULL || capacity < 0)
        return ttt__refuse_plainly(&import.why, TTT_ERR_ARGUMENT);
    int status = ttt__check_text(text, length, &import.why);
    if (status < 0)
        return status;

    import.text = (struct ttt__span){text, text + length};
    status = read_either_format(&import);
    if (status == TTT_OK)
        *out = import.game;
    else
        ttt_game_free(import.game);
    return status;
}

int ttt_export(const ttt_game *game, int format, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    if (ttt_rules(game) & TTT_RULE_CUBE)
        return TTT_ERR_UNSUPPORTED;
    if (format == TTT_FORMAT_SGF)
        return ttt__write_sgf(&out, game);
    return format == TTT_FORMAT_PSQ ? ttt__write_psq(&out, game) : TTT_ERR_UNSUPPORTED;
}
