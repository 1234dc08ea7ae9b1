/* Picks the format of a file to read or to write. */
#include "text/records/records.h"

enum { GOMOKU_LINE_LENGTH = 5 };

static int read_either_format(struct ttt__draft *draft, int k, int rules)
{
    ttt__take_string(&draft->rest, "\xef\xbb\xbf"); /* a byte-order mark */
    if (ttt__length(ttt__trimmed(draft->rest, TTT__WHITE)) == 0)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX, "the text is empty");
    if (ttt__is_psq(draft->rest))
        return ttt__read_psq(draft, k, rules);
    if (ttt__is_sgf(draft->rest))
        return ttt__read_sgf(draft, k, rules);
    return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                       "the text is neither a .psq, which starts with 'Piskvorky', nor an SGF, "
                       "which has '(;'");
}

int ttt_import(const char *text, size_t length, int k, int rules, ttt_game **out, char *why,
               int capacity)
{
    struct ttt__draft draft = {.out = out, .keeps_bytes = true};
    int status = ttt__start_draft(&draft, text, length, why, capacity);
    if (status == TTT_OK)
        status = read_either_format(&draft, k == 0 ? GOMOKU_LINE_LENGTH : k, rules);
    return ttt__finish_draft(&draft, status);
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
