#include "sniff.h"

#include <ctype.h>
#include <string.h>

static void drop(struct text *text, size_t count)
{
    text->bytes += count;
    text->length -= count;
}

/* Takes the next run of letters and digits, which is empty at the end of the text. */
static struct text take_word(struct text *text)
{
    while (text->length > 0 && !isalnum((unsigned char)*text->bytes))
        drop(text, 1);
    struct text word = {text->bytes, 0};
    while (word.length < text->length && isalnum((unsigned char)word.bytes[word.length]))
        word.length++;
    drop(text, word.length);
    return word;
}

static struct text take_line(struct text *text)
{
    struct text line = {text->bytes, 0};
    while (line.length < text->length && line.bytes[line.length] != '\n' &&
           line.bytes[line.length] != '\r')
        line.length++;
    drop(text, line.length + (line.length < text->length));
    return line;
}

/* Says whether the text's letters and numbers hold `start`, where a 1 stands for any number. */
static bool holds(struct text text, const char *start)
{
    size_t matched = 0;
    for (size_t i = 0; i < text.length && start[matched] != '\0'; i++) {
        int c = isdigit((unsigned char)text.bytes[i]) ? '1' : tolower((unsigned char)text.bytes[i]);
        if (isalnum(c) && (c != '1' || matched == 0 || start[matched - 1] != '1'))
            matched = c == start[matched] ? matched + 1 : c == start[0];
    }
    return start[matched] == '\0';
}

bool looks_like_a_save(struct text text)
{
    return holds(text, "ttt1rows");
}

bool may_be_a_cut_save(struct text text)
{
    return holds(text, "ttt1") && memchr(text.bytes, '\n', text.length - 1) == NULL;
}

/* An SGF opens with "(;", a property's name and "[", with white space anywhere between. */
static bool has_sgf_opening(struct text text)
{
    static const char opening[] = "(;A[";
    size_t matched = 0;
    for (size_t i = 0; i < text.length && opening[matched] != '\0'; i++) {
        int c = isalpha((unsigned char)text.bytes[i]) ? 'A' : (unsigned char)text.bytes[i];
        if (!isspace(c) && (c != 'A' || opening[matched] != '['))
            matched = c == opening[matched] ? matched + 1 : c == opening[0];
    }
    return opening[matched] == '\0';
}

/* Piskvorky is the game's Czech name, so with a size but no comma it may be a board's title. */
bool looks_like_a_record(struct text text)
{
    for (struct text rest = text; rest.length > 0;) {
        struct text line = take_line(&rest);
        if (holds(line, "piskvorky1x1") && memchr(line.bytes, ',', line.length) != NULL)
            return true;
    }
    return has_sgf_opening(text);
}

static bool starts_as_a_name(struct text word, int notation)
{
    size_t letters = 0;
    while (letters < word.length && isalpha((unsigned char)word.bytes[letters]))
        letters++;
    /* A board of digits is mostly zeros. */
    return letters < word.length && word.bytes[letters] != '0' &&
           (letters > 0) == has_letters(notation);
}

bool looks_like_moves(struct text text, int notation)
{
    int lead = 0;
    for (struct text word; (word = take_word(&text)).length > 0;) {
        bool is_move_number =
            isdigit((unsigned char)*word.bytes) && text.length > 0 && *text.bytes == '.';
        if (!is_move_number)
            lead += starts_as_a_name(word, notation) ? 1 : -1;
    }
    return lead > 0;
}

static bool take_label(struct text *line, struct name label)
{
    struct text word = take_word(line);
    bool is_same = word.length == strlen(label.text);
    for (size_t i = 0; is_same && i < word.length; i++)
        is_same = tolower((unsigned char)word.bytes[i]) == tolower((unsigned char)label.text[i]);
    return is_same;
}

static bool is_column_labels(struct text line, struct view view)
{
    for (int col = 0; col < ttt_cols(view.game); col++)
        if (!take_label(&line, column_label(view, col)))
            return false;
    return take_word(&line).length == 0;
}

static bool has_labels(struct text text, struct view view)
{
    int rows = 0;
    bool has_columns = false;
    while (text.length > 0) {
        struct text line = take_line(&text);
        if (is_column_labels(line, view))
            has_columns = true;
        else if (rows < ttt_rows(view.game))
            rows += take_label(&line, row_label(view, rows));
    }
    return has_columns && rows == ttt_rows(view.game);
}

int notation_of_labels(struct text text, const ttt_game *game)
{
    for (int notation = 0; notation < NOTATION_COUNT; notation++)
        if (has_letters(notation) && has_labels(text, (struct view){game, notation}))
            return notation;
    return -1;
}
