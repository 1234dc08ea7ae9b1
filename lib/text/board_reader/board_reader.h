/*
 * The steps that read a typed board, in the order in which parse_board.c takes them.
 *
 * Markup and captions are rubbed out first. Then, for each layout, the lines are cut into cells and
 * sorted into a table, and the table is searched for a board in any alphabet. That is a reading. A
 * text gives a board if its best readings agree, and if what its captions claim is true.
 */
#ifndef TTT_LIB_BOARD_READER_H
#define TTT_LIB_BOARD_READER_H

#include "text/board_reader/alphabets.h"
#include "text/draft.h"

#define TTT__BLANKS " \t\v"
#define TTT__BRACKETS "[({})]"
#define TTT__NOT_THE_NEXT_ROW "lacks the next row label, and a board is read row by row"
#define TTT__SHEET_SEPARATORS ",;\t"

/* fault.c. A reason to refuse a text, held back until it is known to be the one worth telling. */
struct ttt__fault {
    bool is_set;
    struct ttt__span line; /* what the sentence is about, or NULL for the whole text */
    int row;               /* counts from 1, or is 0 for a line that is no row */
    char predicate[112];
    struct ttt__writer writer;
};

/* Sets a fault, unless it is set already, and gives the writer for its predicate. */
struct ttt__writer *ttt__fault_at(struct ttt__fault *fault, struct ttt__span line, int row);

/* Replaces the reason by the fault's sentence, with its line's number, and gives TTT_ERR_SYNTAX. */
int ttt__tell_fault(const struct ttt__fault *fault, struct ttt__plain plain,
                    struct ttt__writer *why);

/* markup.c. Each works in place, and leaves a slash wherever a row must start or end. */
void ttt__remove_tags(struct ttt__plain text, bool stars_are_markup);
void ttt__remove_quotes_and_brackets(struct ttt__plain text, int cols);

/* words.c. Gives the start of a line's first word, or NULL if the line is no caption. */
const char *ttt__first_word(struct ttt__span line, const ttt_game *game);
bool ttt__has_content(struct ttt__span line); /* more than the blanks and strokes of a drawing */

/* claims.c. Sets of the phrases that make claims, as bits, so that most words need try none. */
enum { TTT__PHRASE_HASHES = 1024 };
struct ttt__phrase_index {
    int32_t first[TTT__PHRASE_HASHES], second[TTT__PHRASE_HASHES]; /* by the hash of that part */
    int32_t inside_clause; /* those that may start anywhere */
    int32_t any_second;    /* those that the second word of a text cannot rule out */
};
void ttt__index_phrases(struct ttt__phrase_index *index);

/* captions.c. Of a line of words it leaves TTT__CAPTION, then any part that might be a row. */
#define TTT__CAPTION '\x01'
/* Gives NULL, or else does nothing and gives a line whose name is not that of the next row. */
const char *ttt__remove_captions(struct ttt__plain *text, const ttt_game *game,
                                 const struct ttt__phrase_index *claims_to_cut);

/* cut_row.c. Two separators are no character: cells touch as in "X.O", or as in "X O". */
enum { TTT__SIDE_BY_SIDE = 1, TTT__BLANK_IS_EMPTY = 2 };
enum { TTT__MOST_SPARE_CELLS = 8, TTT__NO_LABEL = -1, TTT__BULLET = -2, TTT__OUT_OF_ORDER = -1 };

/* One way in which a board may have been written. */
struct ttt__layout {
    int rows, cols;  /* one row of all the spaces, for a flat run */
    char separator;  /* a blank stands for any run of blanks, and a dash for any run of strokes */
    int spare_cells; /* how many blank ones a row may have beside the board's */
    char row_break;  /* besides a line end and a slash, or NUL */
    int row_labels;  /* on how many sides of a row: 0, 1 or 2 */
    bool has_header; /* the first line that could be column labels is just that */
    bool awaits_underline; /* a line of dashes under the first line is Markdown's, and no row */
};

/*
 * Kinds of line. A line that shows only empty spaces, such as "- - -", may be a row or a divider.
 * In place of a kind it gets the flag of the character that it is drawn with, such as TTT__DASH.
 */
enum { TTT__WORDS = 0, TTT__CELLS = 1, TTT__DIVIDER = 2 };

struct ttt__row {
    int count, blank_count, unknown_count; /* of cells */
    int empties;                           /* the kinds, from TTT__BLANK on, that its cells have */
    struct ttt__span unknown;              /* the first cell that no alphabet has */
    bool has_blank_ends;                   /* as a boxed row has */
    int label;           /* a number, with A as 1, or TTT__NO_LABEL or TTT__BULLET */
    bool label_is_boxed; /* a bar comes before it */
    bool label_is_apart; /* it has a cell of its own, which leaves a blank first cell */
};

/* Fills up to cols + spare_cells cells. */
struct ttt__row ttt__cut_row(struct ttt__span line, struct ttt__layout layout, int32_t *cells);
/* How many columns a line labels, as "a b c" does. "a c b" is out of order, and other text is 0. */
int ttt__count_column_labels(struct ttt__span line, struct ttt__layout layout);

/* sort_lines.c. The text as one layout sees it. */
struct ttt__table {
    struct ttt__layout layout;
    uint8_t *lines;         /* the kind of each, with a run of dividers or of words as one */
    struct ttt__span *rows; /* the text of each TTT__CELLS, with room for one too many */
    int32_t *cells;         /* and `width` cells for each */
    int line_count, most_lines, row_count, width, misfit_count;
    int empties, label_orders;           /* of the rows so far, as bits */
    bool label_is_boxed, label_is_apart; /* in any of them */
    bool header_is_past;
    bool shares_lines; /* a row ends before its line does */
    struct ttt__span last_row, last_divider;
    bool is_framed;        /* a divider shows that the rows' outer bars are a frame */
    bool fills_frame;      /* a row has all its columns even so */
    const char *noted_row; /* a caption that could be a row, */
    int noted_alphabets;   /* in these alphabets */
    struct ttt__fault fault, caption_fault; /* the first, and why the last caption is no row */
    int fit; /* how much of the text made sense: the best fit's fault is the one to tell */
};

/* Fills a table that has only its layout and its memory, and says whether it has no fault. */
bool ttt__sort_lines(struct ttt__table *table, struct ttt__span text);

/* find_board.c. The best reading of a text, under all the layouts so far. */
struct ttt__reading {
    uint8_t *marks, *trial_marks;
    int32_t *trial_cells;
    int rank;              /* 0 while there is no reading */
    int alphabets;         /* those that give it, as bits */
    int disputed;          /* a space where another reading of that rank differs, or -1 */
    const char *noted_row; /* a caption that could be one more of its rows, or NULL */
};

/* Adds each reading of a table, and sets the table's fault to why there might be none. */
void ttt__find_board(struct ttt__table *table, struct ttt__reading *best);

/* claims.c. What a line has before it says who moves or who won; nothing if it does not. */
struct ttt__span ttt__before_claim(struct ttt__span line, const struct ttt__phrase_index *index);
/* Sets the draft's game to a reading, unless the captions contradict its marks or its alphabets. */
int ttt__set_as_claimed(struct ttt__draft *draft, const struct ttt__reading *best,
                        const struct ttt__phrase_index *index, bool composes);

#endif
