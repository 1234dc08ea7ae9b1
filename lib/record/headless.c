/*
 * Reads a text that has no header, and so may be a typed board, a list of moves or neither. Both
 * readers try it. Its looks never choose the reading, but only which of two reasons to give.
 */
#include "record/formats.h"
#include "text/board_reader/composed_board.h"

enum { READERS_REASON_BYTES = 160 };

static bool is_letter_or_digit(char c)
{
    return ttt__is_letter(c) || ttt__is_digit(c);
}

/* Says whether most of a text's words start as the name of a space does. */
static bool looks_like_moves(struct ttt__span text, int notation)
{
    bool has_letters = notation >= TTT_NOTATION_ROW_LETTER && notation <= TTT_NOTATION_GOMOKU;
    struct ttt__span name, value;
    if (ttt__take_server_tag(&text, &name, &value))
        return true;
    int lead = 0;
    while (text.at < text.end) {
        if (!is_letter_or_digit(*text.at)) {
            lead -= ttt__is_in(*text.at++, ".|+"); /* these draw a board */
            continue;
        }
        bool starts_with_letter = ttt__take_letters(&text) >= 0;
        /* A board of digits is mostly zeros. */
        bool is_name = starts_with_letter == has_letters && ttt__next_is(text, "123456789");
        while (text.at < text.end && is_letter_or_digit(*text.at))
            text.at++;
        bool is_move_number = !starts_with_letter && ttt__next_is(text, ".");
        ttt__skip(&text, ".");
        if (!is_move_number)
            lead += is_name ? 1 : -1;
    }
    return lead > 0;
}

static int refuse_every_format(struct ttt__writer *why, const char *reading, const char *reason)
{
    return TTT__REFUSE(why, TTT_ERR_SYNTAX,
                       "the text is in no format that libttt reads (a save, SGF, .psq, move list "
                       "or board); as a %s, %s",
                       reading, reason);
}

int ttt__read_board_or_list(struct ttt__record_reading *reading, int notation)
{
    struct ttt__draft *draft = &reading->draft;
    struct ttt__span text = draft->rest;
    int status = ttt__start_kind_or_explain(draft, reading->unstated.like);
    if (status < 0)
        return status;
    reading->record->is_assumed = true;

    char as_board[READERS_REASON_BYTES], as_list[READERS_REASON_BYTES];
    reading->record->format = TTT_FORMAT_BOARD;
    status = ttt__parse_composed_board(draft->game, text.at, (size_t)ttt__length(text), as_board,
                                       sizeof as_board);
    if (status == TTT_OK)
        return ttt__add_drafted_game(reading);
    if (status == TTT_ERR_MEMORY)
        return ttt__refuse_plainly(&draft->why, status);

    struct ttt__writer why = draft->why;
    draft->why = ttt__writer_over(as_list, sizeof as_list);
    reading->record->format = TTT_FORMAT_MOVES;
    int list_status = ttt__read_lists(reading, notation);
    draft->why = why;
    bool has_moves = reading->record->node_count > 1 || ttt_history(draft->game, NULL, 0) > 0;
    /* Commas alone are a list without moves too, but only brackets or a link show that one is
     * meant. */
    if (list_status == TTT_OK && (has_moves || ttt__count(text, "[=") > 0))
        return TTT_OK;

    bool blames_list =
        list_status == TTT_ERR_MEMORY ||
        (list_status < 0 && status == TTT_ERR_SYNTAX && looks_like_moves(text, notation));
    if (blames_list && list_status == TTT_ERR_SYNTAX && !has_moves)
        return refuse_every_format(&draft->why, "move list", as_list);
    if (blames_list)
        return TTT__REFUSE(&draft->why, list_status, "%s", as_list);
    if (status == TTT_ERR_SYNTAX)
        return refuse_every_format(&draft->why, "board", as_board);
    return TTT__REFUSE(&draft->why, status, "%s", as_board);
}
