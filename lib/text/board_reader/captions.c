/* Rubs out the lines with words, and keeps the rows that stand after a name. */
#include "text/board_reader/board_reader.h"

/* What follows the name in "board = [[1, 2, 0],", "Board: XO./.X./..O" or "row1,X,O,". */
static struct ttt__span after_name(struct ttt__span line)
{
    struct ttt__span list = line, tail = {line.end, line.end};
    if (!ttt__skip_to(&list, "[:=,;\t" TTT__DIGITS))
        return tail;
    ttt__skip_to(&list, "[");
    if (ttt__count(list, "]") > 0)
        while (list.end[-1] != ']')
            list.end--;
    if (ttt__count(list, ",[") > 1 || ttt__length(list) == 1)
        return list;
    while (tail.at > line.at && !ttt__is_in(tail.at[-1], ":="))
        tail.at--;
    if (tail.at == line.at) {
        ttt__skip_to(&tail, TTT__DIGITS ",;\t");
        ttt__skip(&tail, TTT__DIGITS "\"");
        ttt__take(&tail, ",;\t ");
    }
    return tail;
}

/* About how many spaces some text could show, in any layout. */
static int room_in(struct ttt__span text)
{
    int marks = ttt__count(text, "XOWRY" TTT__STONES), empties = 0;
    if (marks > 0 && ttt__is_all(text, "XOWRY /" TTT__STONES))
        return ttt__length(text);
    bool is_quoted = false;
    for (const char *c = text.at; c < text.end; c++) {
        is_quoted ^= ttt__is_in(*c, "\"'");
        empties += ttt__is_in(*c, "B._-+*" TTT__BLACK_SQUARE) || (is_quoted && *c == ' ');
    }
    int fields = 1 + ttt__count(text, ",;|\t");
    return ttt__max(marks + ttt__max(empties, ttt__count(text, TTT__DIGITS)), fields);
}

/* The number or the lone letter that ends a name such as "Row 2: ", or -1. */
static int label_in(struct ttt__span name)
{
    ttt__skip_back(&name, " \t:=,;\"])*");
    struct ttt__span front = name;
    ttt__skip_back(&front, TTT__DIGITS);
    if (front.end == name.end && ttt__length(name) > 1 && name.end[-2] == ' ')
        return name.end[-1];
    return ttt__take_number(&(struct ttt__span){front.end, name.end});
}

static bool names_a_column(struct ttt__span name)
{
    while (name.at < name.end) {
        struct ttt__span word = name;
        if (ttt__take_any(&word, "COLUMN|COL|FILE|LEFT|RIGHT|C0|C1") &&
            ttt__take_letters(&word) < 0)
            return true;
        if (ttt__take_letters(&name) < 0)
            name.at++;
    }
    return false;
}

/*
 * The end of a title is no row: either every row has a name, or one name has all the rows. Gives
 * how many spaces must follow a name to be rows. Where every row has a name, `misnamed` gets the
 * first that is a column's or out of order.
 */
static int least_named_room(struct ttt__plain text, const ttt_game *game, const char **misnamed)
{
    int bare_room = 0, named_rows = 0, last_label = -1, last_step = 0, all = ttt_space_count(game);
    for (struct ttt__span rest = ttt__all_of(text); rest.at < rest.end && bare_room <= all;) {
        struct ttt__span line = ttt__take_line(&rest);
        if (ttt__first_word(line, game) == NULL) {
            bare_room += ttt__has_content(line) ? room_in(line) : 0;
            continue;
        }
        struct ttt__span tail = after_name(line);
        if (tail.at < tail.end && ttt__first_word(tail, game) == NULL &&
            room_in(tail) >= ttt_cols(game)) {
            struct ttt__span name = {line.at, tail.at};
            int label = label_in(name), step = label < 0 || last_label < 0 ? 0 : label - last_label;
            bool is_in_step = (step == 1 || step == -1) && step != -last_step;
            bool is_next = label < 0 || last_label < 0 || is_in_step;
            if (*misnamed == NULL && (!is_next || names_a_column(name)))
                *misnamed = line.at;
            named_rows++;
            last_label = label;
            last_step = step;
        }
    }
    if (ttt_rows(game) > 1 && named_rows >= ttt_rows(game) && bare_room <= ttt_cols(game))
        return ttt_cols(game);
    *misnamed = NULL;
    return bare_room < all ? all : INT32_MAX;
}

/* The part of a caption that might be a row with a note: its start, or numbers that end it. */
static struct ttt__span noted_row(struct ttt__span line, const char *word, int cols,
                                  bool follows_row)
{
    struct ttt__span head = {line.at, word}, tail = {line.end, line.end};
    while (follows_row && tail.at > head.end + 1 && !ttt__is_letter(tail.at[-1]))
        tail.at--;
    ttt__skip_to(&tail, TTT__DIGITS);
    return ttt__has_content(head) && ttt__length(head) >= cols ? head : tail;
}

/* Gives the line without a claim, such as "X to move", that has room for a row before it. */
static struct ttt__span without_claim(struct ttt__span line, const struct ttt__phrase_index *index,
                                      int cols)
{
    struct ttt__span head = ttt__before_claim(line, index);
    ttt__skip_back(&head, " (:#/\"");
    if (ttt__count(head, "-") == 1 && ttt__count(head, ".") > 0)
        ttt__skip_back(&head, " <-");
    return ttt__has_content(head) && ttt__length(head) >= cols ? head : line;
}

const char *ttt__remove_captions(struct ttt__plain *text, const ttt_game *game,
                                 const struct ttt__phrase_index *claims_to_cut)
{
    const char *misnamed = NULL;
    int least_room = least_named_room(*text, game, &misnamed);
    if (misnamed != NULL)
        return misnamed;
    char *to = text->start;
    bool follows_row = false;
    for (struct ttt__span rest = ttt__all_of(*text); rest.at < rest.end;) {
        struct ttt__span line = ttt__take_until(&rest, "\n");
        const char *word = ttt__first_word(line, game), *line_end = line.end;
        if (claims_to_cut != NULL && word != NULL)
            line = without_claim(line, claims_to_cut, ttt_cols(game));
        word = line.end == line_end ? word : ttt__first_word(line, game);
        bool is_caption = word != NULL;
        if (is_caption) {
            struct ttt__span tail = after_name(line);
            bool is_open_list = ttt__count(tail, "[") != ttt__count(tail, "]");
            is_caption = ttt__first_word(tail, game) != NULL ||
                         (!is_open_list && room_in(tail) < least_room);
            line = is_caption ? noted_row(line, word, ttt_cols(game), follows_row) : tail;
        }
        follows_row = !is_caption && (follows_row || ttt__has_content(line));
        memmove(to + is_caption, line.at, (size_t)ttt__length(line));
        if (is_caption)
            *to++ = TTT__CAPTION;
        for (char *end = to + ttt__length(line); to < end; to++)
            if (is_caption && ttt__is_in(*to, TTT__BRACKETS "\"'`/"))
                *to = ' ';
        struct ttt__span gap = ttt__take_blank_lines(&rest);
        memmove(to, gap.at, (size_t)ttt__length(gap));
        to += ttt__length(gap);
    }
    text->end = to;
    return NULL;
}
