/**
 * @file
 * Text: spaces, boards and saves, written and read. docs/formats.md has examples of each.
 */
#ifndef TTT_TEXT_H
#define TTT_TEXT_H

#include <ttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Ways to name a space. The examples are for 3x3. */
enum {
    /** "0" to "8". */
    TTT_NOTATION_INDEX = 0,
    /** "1" to "9". */
    TTT_NOTATION_NUMBER = 1,
    /** "A1" to "C3". The letter is the row, so A2 is space 1. AA follows Z. */
    TTT_NOTATION_ROW_LETTER = 2,
    /** "a1" to "c3". The letter is the column and row 1 is the top, so b1 is space 1. */
    TTT_NOTATION_COL_LETTER = 3
};

/** Ways to write a board. */
enum {
    /** "X.O/.X./..O", without a line end. */
    TTT_STYLE_COMPACT = 0,
    /** For people: bars, dividers, row letters and column numbers. Each line ends with LF. */
    TTT_STYLE_GRID = 1,
    /** For people: each empty space shows its index. Each line ends with LF. */
    TTT_STYLE_INDEXED = 2
};

/**
 * Reads the name of a space, in any letter case and with any white space around it.
 *
 * @param game     Gives the shape. The space need not be empty.
 * @param notation A `TTT_NOTATION_` number.
 * @param text     A string.
 * @return The space, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED, #TTT_ERR_SYNTAX for malformed text,
 *         or #TTT_ERR_SPACE for a space off the board, however large its number.
 */
TTT_API int ttt_parse_space(const ttt_game *game, int notation, const char *text);

/**
 * Writes the name of a space. Eight bytes hold any name.
 *
 * @param game     Gives the shape.
 * @param notation A `TTT_NOTATION_` number.
 * @param space    The space.
 * @param text     Gets the name.
 * @param capacity How many bytes `text` holds.
 * @return The name's length, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED or #TTT_ERR_SPACE.
 */
TTT_API int ttt_format_space(const ttt_game *game, int notation, int space, char *text,
                             int capacity);

/**
 * Writes the board, in ASCII.
 *
 * @param game     The game.
 * @param style    A `TTT_STYLE_` number.
 * @param text     Gets the board.
 * @param capacity How many bytes `text` holds.
 * @return The whole text's length, #TTT_ERR_ARGUMENT or #TTT_ERR_UNSUPPORTED.
 */
TTT_API int ttt_format_board(const ttt_game *game, int style, char *text, int capacity);

/**
 * Reads a board of the game's shape, then acts as ttt_set_board().
 *
 * It reads all three styles, and boards as people, spreadsheets and other programs write them, in
 * ASCII or UTF-8. Where blanks alone stand for empty spaces, a row is exactly `cols` wide. Text
 * that the library wrote means what it was written from. Digits are indices from 0, or the marks 0,
 * 1 and 2, wherever that reading fits. Any other text with no reading as a board of this shape, or
 * with two, is refused.
 *
 * @param game     The game, which a failure leaves unchanged.
 * @param text     The board, which needs no NUL.
 * @param length   Its bytes, at most 32 MiB.
 * @param why      NULL, or gets one sentence of printable ASCII with the cause of a failure and,
 *                 where there is one, the line. 160 bytes hold any.
 * @param capacity How many bytes `why` holds.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_SIZE, #TTT_ERR_MEMORY, #TTT_ERR_SYNTAX or
 *         #TTT_ERR_UNREACHABLE.
 */
TTT_API int ttt_parse_board(ttt_game *game, const char *text, size_t length, char *why,
                            int capacity);

/**
 * Writes a save: one line, without a line end, that every later release loads. It holds the shape,
 * the rules, any board that was set and the moves since.
 *
 *     ttt1 rows=3 cols=3 k=3 rules=0 moves=4,0,8;
 *
 * @param game     The game.
 * @param text     Gets the save.
 * @param capacity How many bytes `text` holds.
 * @return The whole save's length, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_save(const ttt_game *game, char *text, int capacity);

/**
 * Makes a game from a save. It allows a byte-order mark, any letter case, and white space or line
 * ends around fields and commas.
 *
 * @param text     The save, which needs no NUL.
 * @param length   Its bytes, at most 32 MiB.
 * @param out      Gets the game, for ttt_game_free().
 * @param why      NULL, or gets one sentence of printable ASCII with the cause of a failure. 160
 *                 bytes hold any.
 * @param capacity How many bytes `why` holds.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_MEMORY, #TTT_ERR_SYNTAX (for a cut-off save too),
 *         #TTT_ERR_SIZE for the text or the shape, #TTT_ERR_UNSUPPORTED for another version or an
 *         unknown rule, #TTT_ERR_UNREACHABLE, or what ttt_mark_space() said of an illegal move.
 */
TTT_API int ttt_load(const char *text, size_t length, ttt_game **out, char *why, int capacity);

#ifdef __cplusplus
}
#endif

#endif
