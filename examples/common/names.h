/* What people call a game, its sides and its spaces. */
#ifndef EXAMPLES_NAMES_H
#define EXAMPLES_NAMES_H

#include <stdbool.h>
#include <ttt/ttt.h>

enum { NOTATION_COUNT = TTT_NOTATION_COLUMN_FROM_0 + 1, RULE_COUNT = 7 };

/* As --notation takes them, by TTT_NOTATION_ number. */
extern const char *const notation_names[NOTATION_COUNT];

/* The flag for each TTT_RULE_ bit, from the lowest, without its dashes. */
extern const char *const rule_names[RULE_COUNT];

/* A game, and the notation in which a person sees it. */
struct view {
    const ttt_game *game;
    int notation;
};

/* Text that is returned by value, so that a call can stand among the arguments of printf(). */
struct name {
    char text[12];
};

struct phrase {
    char text[160];
};

/* Says whether two strings are the same, in any letter case. */
bool is_same_word(const char *a, const char *b);

char letter_of(int mark);
int opponent_of(int mark);

/* Says whether the notation's names are a letter and a number. */
bool has_letters(int notation);

/* Says whether the notation's names are the columns that a mark drops into. */
bool names_columns(int notation);

struct name space_name(struct view view, int space);

/* The labels from which a person reads off a space's name. A row may have none. */
struct name row_label(struct view view, int row);
struct name column_label(struct view view, int col);

/* "3x3", or "4x4x4". */
struct phrase shape_phrase(const ttt_game *game);

/* " (misere, gravity)" for the rules beside who starts, or "" if there are none. */
struct phrase rules_phrase(const ttt_game *game);

#endif
