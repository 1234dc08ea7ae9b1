/* Picks the format of a text to read or to write. */
#include "record/formats.h"

#include "record/sgf_syntax.h"

static const struct ttt__game_kind freestyle_gomoku = {15, 15, 5, 0};

static bool is_sgf(struct ttt__span text)
{
    return ttt__skip_to_sgf_game(&text);
}

/* Piskvorky is the game's Czech name, so with a size but no comma it may be a board's title. */
static bool is_psq_header(struct ttt__span line)
{
    if (!ttt__take_string(&line, "Piskvorky"))
        return false;
    ttt__skip(&line, " \t");
    return ttt__take_number(&line) >= 0 && ttt__skip_to(&line, "xX") && ttt__has(line, ',');
}

/* A text that is no board may still be a .psq with a short header, if only moves could follow. */
static bool is_bare_psq(struct ttt__span text)
{
    bool has_header = ttt__is_psq(text);
    ttt__skip(&text, TTT__WHITE);
    ttt__take_raw_line(&text);
    ttt__skip(&text, TTT__WHITE);
    return has_header &&
           (text.at == text.end || (ttt__take_number(&text) > 0 && ttt__next_is(text, ",")));
}

/* Gives the number of the first line that is a .psq's header, or 0. */
static int line_of_psq_header(struct ttt__span text)
{
    for (int number = 1; text.at < text.end; number++) {
        struct ttt__span line = ttt__take_raw_line(&text);
        ttt__skip(&line, "\"'>#/*` \t");
        if (is_psq_header(line))
            return number;
    }
    return 0;
}

/*
 * A damaged save must not pass for a board with a title. It shows by its version, with either its
 * first field or no other line.
 */
static bool looks_like_a_save(struct ttt__span text)
{
    text = ttt__trimmed(text, TTT__WHITE);
    bool is_one_line = ttt__count(text, "\r\n") == 0;
    while (ttt__skip_to(&text, "tT")) {
        struct ttt__span rest = text;
        text.at++;
        if (!ttt__take_string(&rest, "ttt") || ttt__take_number(&rest) < 0)
            continue;
        while (rest.at < rest.end && !ttt__is_letter(*rest.at))
            rest.at++;
        if (is_one_line || ttt__take_string(&rest, "rows"))
            return true;
    }
    return false;
}

static int read_save_as_record(struct ttt__record_reading *reading)
{
    struct ttt__draft *draft = &reading->draft;
    reading->record->format = TTT_FORMAT_SAVE;
    int status = ttt_load(draft->rest.at, (size_t)ttt__length(draft->rest), &draft->game,
                          draft->why.text, draft->why.capacity);
    return status < 0 ? status : ttt__add_drafted_game(reading);
}

static int read_any_format(struct ttt__record_reading *reading, int notation)
{
    struct ttt__draft *draft = &reading->draft;
    struct ttt__span text = draft->rest, trimmed = ttt__trimmed(text, TTT__WHITE);
    if (is_psq_header(ttt__take_raw_line(&trimmed)))
        return ttt__read_psq(reading);
    if (is_sgf(text))
        return ttt__read_sgf(reading);
    if (looks_like_a_save(text))
        return read_save_as_record(reading);
    int line = line_of_psq_header(text);
    if (line > 0)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "line %d has the header of a .psq, and nothing may come before that",
                           line);
    int status = ttt__read_board_or_list(reading, notation);
    if (status != TTT_ERR_SYNTAX || reading->record->game_count > 0 || !is_bare_psq(text))
        return status;
    ttt__erase(&draft->why);
    ttt_game_free(draft->game);
    draft->game = NULL;
    return ttt__read_psq(reading);
}

static int read_sgf_or_psq(struct ttt__record_reading *reading)
{
    if (ttt__is_psq(reading->draft.rest))
        return ttt__read_psq(reading);
    if (is_sgf(reading->draft.rest))
        return ttt__read_sgf(reading);
    return TTT__REFUSE(&reading->draft.why, TTT_ERR_SYNTAX,
                       "the text is neither a .psq, which starts with 'Piskvorky', nor an SGF, "
                       "which has '(;'");
}

/* Whatever the status, the caller finishes the draft and frees the record. */
static int start_record_reading(struct ttt__record_reading *reading, const char *text,
                                size_t length, char *why, int capacity)
{
    struct ttt__draft *draft = &reading->draft;
    draft->keeps_bytes = true;
    int status = ttt__start_draft(draft, text, length, why, capacity);
    if (status < 0)
        return status;
    reading->has_byte_order_mark = ttt__take_string(&draft->rest, "\xef\xbb\xbf");
    if (ttt__length(ttt__trimmed(draft->rest, TTT__WHITE)) == 0)
        return TTT__REFUSE(&draft->why, TTT_ERR_SYNTAX,
                           "the text is empty: it has no board or game");
    reading->record = ttt__new_forest();
    return reading->record != NULL ? TTT_OK : ttt__refuse_plainly(&draft->why, TTT_ERR_MEMORY);
}

int ttt_record_read(const char *text, size_t length, const ttt_game *like, int notation,
                    ttt_record **out, char *why, int capacity)
{
    ttt_game *unused;
    struct ttt__record_reading reading = {.draft.out = out != NULL ? &unused : NULL,
                                          .unstated.like =
                                              like != NULL ? ttt__kind_of(like) : freestyle_gomoku};
    int status = start_record_reading(&reading, text, length, why, capacity);
    if (status == TTT_OK)
        status = read_any_format(&reading, notation);
    ttt_game_free(reading.draft.game);
    if (status < 0)
        ttt_record_free(reading.record);
    if (out != NULL)
        *out = status == TTT_OK ? reading.record : NULL;
    return status;
}

int ttt_import(const char *text, size_t length, int k, int rules, ttt_game **out, char *why,
               int capacity)
{
    struct ttt__record_reading reading = {
        .draft.out = out,
        .unstated = {{.k = k != 0 ? k : freestyle_gomoku.k, .rules = rules}, .fits_any_size = true},
        .stops_at_first_game = true};
    int status = start_record_reading(&reading, text, length, why, capacity);
    if (status == TTT_OK)
        status = read_sgf_or_psq(&reading);
    ttt_record_free(reading.record);
    return ttt__finish_draft(&reading.draft, status);
}

int ttt_record_write(const ttt_record *record, int format, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (record == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    int length = TTT_ERR_UNSUPPORTED;
    if (format == TTT_FORMAT_SGF)
        length = ttt__write_sgf(&out, record);
    else if (format == TTT_FORMAT_PSQ)
        length = ttt__write_psq(&out, record);
    if (length < 0)
        ttt__erase(&out);
    return length;
}

int ttt_export(const ttt_game *game, int format, char *text, int capacity)
{
    struct ttt__writer out = ttt__writer_over(text, capacity);
    if (game == NULL || !ttt__is_buffer(text, capacity))
        return TTT_ERR_ARGUMENT;
    if (ttt_rules(game) & TTT_RULE_CUBE)
        return TTT_ERR_UNSUPPORTED;
    if (format == TTT_FORMAT_SGF)
        return ttt__write_game_as_sgf(&out, game);
    /* Other programs give a .psq's first move to black. */
    bool fits_psq = format == TTT_FORMAT_PSQ && !(ttt_rules(game) & TTT_RULE_O_STARTS);
    return fits_psq ? ttt__write_game_as_psq(&out, game) : TTT_ERR_UNSUPPORTED;
}
