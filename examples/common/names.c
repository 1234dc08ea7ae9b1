#include "names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define DIGITS "0123456789"

const char *const notation_names[NOTATION_COUNT] = {
    "index", "number", "row-letter", "col-letter", "gomoku", "column", "column-from-0"};

const char *const rule_names[RULE_COUNT] = {"o-starts", "misere", "exact", "gravity",
                                            "renju",    "cube",   "caro"};

bool is_same_word(const char *a, const char *b)
{
    for (; tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

char letter_of(int mark)
{
    return ".XO"[mark];
}

int opponent_of(int mark)
{
    return TTT_X + TTT_O - mark;
}

bool has_letters(int notation)
{
    return notation >= TTT_NOTATION_ROW_LETTER && notation <= TTT_NOTATION_GOMOKU;
}

bool names_columns(int notation)
{
    return notation == TTT_NOTATION_COLUMN || notation == TTT_NOTATION_COLUMN_FROM_0;
}

struct name space_name(struct view view, int space)
{
    struct name name = {""};
    ttt_format_space(view.game, view.notation, space, name.text, sizeof name.text);
    return name;
}

static struct name letters_in(struct name name)
{
    name.text[strcspn(name.text, DIGITS)] = '\0';
    return name;
}

static struct name digits_in(struct name name)
{
    const char *digits = name.text + strcspn(name.text, DIGITS);
    memmove(name.text, digits, strlen(digits) + 1);
    return name;
}

/* Where spaces are counted, a row shows its first space, and a column what to add to that. */
struct name row_label(struct view view, int row)
{
    struct name first = space_name(view, ttt_space_at(view.game, row, 0));
    if (names_columns(view.notation))
        return (struct name){""};
    return view.notation == TTT_NOTATION_ROW_LETTER ? letters_in(first) : digits_in(first);
}

struct name column_label(struct view view, int col)
{
    struct name name = space_name(view, col);
    if (view.notation == TTT_NOTATION_ROW_LETTER || names_columns(view.notation))
        return digits_in(name);
    if (has_letters(view.notation))
        return letters_in(name);
    snprintf(name.text, sizeof name.text, "%+d", col);
    return name;
}

struct phrase shape_phrase(const ttt_game *game)
{
    struct phrase phrase;
    int cols = ttt_cols(game);
    if (ttt_rules(game) & TTT_RULE_CUBE)
        snprintf(phrase.text, sizeof phrase.text, "%dx%dx%d", cols, cols, cols);
    else
        snprintf(phrase.text, sizeof phrase.text, "%dx%d", ttt_rows(game), cols);
    return phrase;
}

struct phrase rules_phrase(const ttt_game *game)
{
    struct phrase phrase = {""};
    int rules = ttt_rules(game) & ~(TTT_RULE_O_STARTS | TTT_RULE_CUBE);
    for (int bit = 0; bit < RULE_COUNT; bit++) {
        size_t length = strlen(phrase.text);
        bool is_last = rules >> bit == 1;
        if (rules >> bit & 1)
            snprintf(phrase.text + length, sizeof phrase.text - length, "%s%s%s",
                     length == 0 ? " (" : ", ", rule_names[bit], is_last ? ")" : "");
    }
    return phrase;
}
