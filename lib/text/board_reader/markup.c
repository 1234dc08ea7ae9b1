/* Rubs out what forums and programming languages put around rows and cells. */
#include "text/board_reader/board_reader.h"

/* Replaces the tag that starts here, or else passes one character, and gives what follows. */
static const char *replace_tag(struct ttt__plain text, char *at, bool stars_are_markup)
{
    struct ttt__span rest = {at, text.end}, after = {at + 1, text.end};
    if (ttt__is_in(*at, "<[") && ttt__next_is(after, "BPC/") &&
        ttt__take_any(&rest, "<BR>|<PRE>|</PRE>|[CODE]|[/CODE]")) {
        ttt__overwrite(text, at, rest.at, '/');
    } else if (stars_are_markup && *at == '*' && ttt__take_any(&rest, "**|*")) {
        ttt__overwrite(text, at, rest.at, rest.at - at == 2 ? ' ' : '~'); /* bold, or a stroke */
    } else if (*at == 'N' && ttt__next_is(after, "OUI") && ttt__take_any(&rest, "NONE|NULL|NIL")) {
        memcpy(at, ".   ", (size_t)(rest.at - at));
    } else if (*at == 'C' && ttt__next_is(after, "O") &&
               ttt__take_any(&rest, "COLUMN |COLUMN_|COLUMN|COL |COL_|COL") &&
               ttt__next_is(rest, TTT__DIGITS)) {
        ttt__overwrite(text, at, rest.at, ' '); /* "Col 2" becomes the label C2 */
        ttt__overwrite(text, rest.at - 1, rest.at, 'C');
    } else if (*at == '<' && ttt__next_is(after, TTT__MARKS "12")) {
        *at = '(';
    } else if (*at == '>' && at > text.start && ttt__is_in(at[-1], TTT__MARKS "12")) {
        *at = ')';
    }
    return rest.at > at ? rest.at : after.at;
}

void ttt__remove_tags(struct ttt__plain text, bool stars_are_markup)
{
    /* Quotations, comments and bullets start with these. */
    const char *prefixes = stars_are_markup ? "> |>|# |* " : "> |>|# ";
    for (struct ttt__span rest = ttt__all_of(text); rest.at < rest.end;) {
        struct ttt__span line = ttt__take_line(&rest), signs = line;
        while (ttt__skip(&signs, " "),
               ttt__next_is(signs, ">#*") && ttt__take_any(&signs, prefixes)) {
            ttt__overwrite(text, line.at, signs.at, '/');
            line.at = signs.at;
        }
        while (ttt__skip_to(&line, "<>[*NC"))
            line.at = replace_tag(text, text.start + (line.at - text.start), stars_are_markup);
    }
}

/* Makes a row of what a pair of quotes or brackets holds, or else one space, a dot if blank. */
static void unwrap(struct ttt__plain text, struct ttt__span inside, bool is_row)
{
    struct ttt__span core = ttt__trimmed(inside, TTT__WHITE), before = {text.start, inside.at - 1};
    struct ttt__span after = {inside.end + 1, text.end};
    is_row = is_row || ttt__count(core, TTT__WHITE ",;|") > 0;
    /* What parts one row from the next could otherwise pass for a row of blanks. */
    ttt__skip_back(&before, is_row ? " \t" : "");
    ttt__skip(&after, is_row ? " \t," : "");
    ttt__overwrite(text, before.end, inside.at, is_row ? '/' : ' ');
    ttt__overwrite(text, inside.end, after.at, is_row ? '/' : ' ');
    if (!is_row && core.at == core.end)
        ttt__overwrite(text, inside.end, after.at, '.');
}

/* The blanks outside a bracket go with it, or they could pass for a row of their own. */
static void break_row_at(struct ttt__plain text, const char *bracket, bool opens)
{
    struct ttt__span before = {text.start, bracket}, after = {bracket + 1, text.end};
    ttt__skip_back(&before, opens ? " \t" : "");
    ttt__skip(&after, opens ? "" : " \t");
    ttt__overwrite(text, before.end, after.at, '/');
}

/* A bracket without a partner, or a pair around one mark, shows the last move and stays. */
static void remove_brackets(struct ttt__plain text)
{
    struct ttt__span rest = ttt__all_of(text);
    for (int depth = 0; ttt__skip_to(&rest, TTT__BRACKETS);) {
        const char *bracket = rest.at++;
        bool opens = ttt__is_in(*bracket, "[({");
        struct ttt__span inside = ttt__take_until(&rest, TTT__BRACKETS);
        if (opens && ttt__take(&rest, "])}")) {
            /* A list that goes on over several lines is still one row. */
            for (const char *c = inside.at; c < inside.end; c++)
                if (*c == '\n' && (depth > 0 || c[-1] == ','))
                    ttt__overwrite(text, c, c + 1, TTT__SOFT_BREAK);
            if (ttt__length(inside) != 1 || !ttt__next_is(inside, TTT__MARKS "12"))
                unwrap(text, inside, false);
        } else if (depth > 0 || (opens && rest.at < rest.end)) {
            break_row_at(text, bracket, opens);
            depth += opens ? 1 : -1;
        }
    }
}

void ttt__remove_quotes_and_brackets(struct ttt__plain text, int cols)
{
    struct ttt__span rest = ttt__all_of(text);
    while (ttt__skip_to(&rest, "\"'`")) {
        char stops[] = {*rest.at++, '\n', '\0'};
        struct ttt__span ahead = rest, inside = ttt__take_until(&ahead, stops);
        int length = ttt__length(inside);
        /* Backticks with nothing between them are a code fence. */
        if (ahead.at < ahead.end && *ahead.at == stops[0] && (length > 0 || stops[0] != '`')) {
            unwrap(text, inside, length > 1 && length % cols == 0);
            rest.at = ahead.at + 1;
        }
    }
    remove_brackets(text);
}
