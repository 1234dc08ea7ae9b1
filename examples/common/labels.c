#include "labels.h"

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
