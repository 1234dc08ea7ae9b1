/**
 * @file
 * Text: spaces, boards, saves and the files of other programs, written and read. docs/formats.md
 * and docs/records.md have examples of each.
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
    TTT_NOTATION_COL_LETTER = 3,
    /** "a1" to "c3". The letter is the column, i included, and row 1 is the bottom. */
    TTT_NOTATION_GOMOKU = 4,
    /** "1" to "3": a drop into that column. Only a game with #TTT_RULE_GRAVITY has it. */
    TTT_NOTATION_COLUMN = 5,
    /** "0" to "2": the same, with columns from 0, as data sets count them. */
    TTT_NOTATION_COLUMN_FROM_0 = 6
};

/** Ways to write a board. */
enum {
    /** "X.O/.X./..O", without a line end. */
    TTT_STYLE_COMPACT = 0,
    /** For people: bars, dividers, row letters and column numbers. Each line ends with LF. */
    TTT_STYLE_GRID = 1,
    /** For people: each empty space shows its index. Each line ends with LF. */
    TTT_STYLE_INDEXED = 2,
    /** For people: dots, and the labels of #TTT_NOTATION_GOMOKU. Each line ends with LF. */
    TTT_STYLE_GOMOKU = 3
};

/** Formats of text. A record reads them all, and writes the first two. */
enum {
    TTT_FORMAT_SGF = 0,   /**< Smart Game Format, FF[4]. */
    TTT_FORMAT_PSQ = 1,   /**< The `.psq` of Piskvork and Gomocup. */
    TTT_FORMAT_SAVE = 2,  /**< What ttt_save() writes. */
    TTT_FORMAT_MOVES = 3, /**< A list of moves, as ttt_parse_moves() reads it. */
    TTT_FORMAT_BOARD = 4  /**< A typed board, as ttt_parse_board() reads it. */
};

/**
 * Reads the name of a space, in any letter case and with any white space around it.
 *
 * @param game     Gives the shape. The space need not be empty.
 * @param notation A `TTT_NOTATION_` number.
 * @param text     A string.
 * @return The space, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED, #TTT_ERR_SYNTAX for malformed text,
 *         or #TTT_ERR_SPACE for a space off the board, however large its number. A column gives
 *         what ttt_drop_space() does, so a full one is #TTT_ERR_OCCUPIED.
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
 * It reads every style, and boards as people, spreadsheets and other programs write them, in ASCII
 * or UTF-8. A board keeps to one alphabet, such as X and O, 1 and -1, or black and white stones.
 * Text that the library wrote always reads back as the same board. Other text is refused if it
 * cannot be read as a board of this shape, or can be read in two ways. So is a caption that
 * contradicts the board, as "O to move" does when it is X's turn.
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
 *         #TTT_ERR_SIZE for the text or the shape, #TTT_ERR_UNSUPPORTED for another version, an
 *         unknown rule or rules that do not combine, #TTT_ERR_UNREACHABLE, or what ttt_mark_space()
 *         said of an illegal move.
 */
TTT_API int ttt_load(const char *text, size_t length, ttt_game **out, char *why, int capacity);

/**
 * Replaces a game by the empty board and a list of moves, such as "h8 i9 j10".
 *
 * White space, commas, semicolons or underscores split the moves. Moves need no separator in a
 * notation with letters, as in "h8i9j10". Nor do columns, if every column's name is one digit, as
 * in "4453". Move numbers such as "12." are skipped. The list may also be in brackets, as in source
 * code, or at the end of a link, as in "?pos=4453". It may be a game server's text too, whose tags,
 * swaps and result are skipped.
 *
 * @param game     The game, which a failure leaves unchanged.
 * @param notation A `TTT_NOTATION_` number.
 * @param text     The list, which needs no NUL.
 * @param length   Its bytes, at most 32 MiB.
 * @param why      NULL, or gets one sentence of printable ASCII with the cause of a failure and the
 *                 move. 160 bytes hold any.
 * @param capacity How many bytes `why` holds.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED, #TTT_ERR_SIZE, #TTT_ERR_MEMORY,
 *         #TTT_ERR_SYNTAX, or what ttt_mark_space() said of an illegal move.
 */
TTT_API int ttt_parse_moves(ttt_game *game, int notation, const char *text, size_t length,
                            char *why, int capacity);

/**
 * Writes the moves of ttt_history(), split by blanks. A board that was set is not among them.
 *
 * @param game     The game.
 * @param notation A `TTT_NOTATION_` number.
 * @param text     Gets the list, without a line end.
 * @param capacity How many bytes `text` holds.
 * @return The whole list's length, #TTT_ERR_ARGUMENT or #TTT_ERR_UNSUPPORTED.
 */
TTT_API int ttt_format_moves(const ttt_game *game, int notation, char *text, int capacity);

/**
 * Makes a game from a `.psq` file, or from the main line of the first game of an SGF file. It tells
 * the two apart itself, and reads them as ttt_record_read() does. The size is the file's, and black
 * is X.
 *
 * @param text     The file, which needs no NUL.
 * @param length   Its bytes, at most 32 MiB.
 * @param k        How many marks in a row win, unless the file states it; 0 means 5.
 * @param rules    0, or `TTT_RULE_` flags, unless the file states them. A rule that an SGF's `RU`
 *                 or a `.psq`'s league names replaces #TTT_RULE_EXACT, #TTT_RULE_RENJU and
 *                 #TTT_RULE_CARO, except that the name "Caro" leaves #TTT_RULE_EXACT as you gave
 *                 it. An SGF's first move on an empty board decides #TTT_RULE_O_STARTS.
 * @param out      Gets the game, for ttt_game_free().
 * @param why      NULL, or gets one sentence of printable ASCII with the cause of a failure and,
 *                 where there is one, the move. 160 bytes hold any.
 * @param capacity How many bytes `why` holds.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_MEMORY, #TTT_ERR_SYNTAX (for a cut-off file too),
 *         #TTT_ERR_SIZE for the text or the shape, #TTT_ERR_UNSUPPORTED for the rules,
 *         #TTT_ERR_UNREACHABLE for a set-up, or what ttt_mark_space() said of an illegal move.
 */
TTT_API int ttt_import(const char *text, size_t length, int k, int rules, ttt_game **out, char *why,
                       int capacity);

/**
 * Writes a game as another program's file, in ASCII with LF line ends. The text is that which
 * ttt_record_write() gives for a new record of the game, so it states `k` and the rules. It never
 * allocates.
 *
 * @param game     The game.
 * @param format   #TTT_FORMAT_SGF or #TTT_FORMAT_PSQ.
 * @param text     Gets the file.
 * @param capacity How many bytes `text` holds.
 * @return The whole file's length, #TTT_ERR_ARGUMENT, or #TTT_ERR_UNSUPPORTED for another format, a
 *         cube, an SGF of more than 52 spaces a side, or a `.psq` of a game whose board was set or
 *         in which O starts.
 */
TTT_API int ttt_export(const ttt_game *game, int format, char *text, int capacity);

#ifdef __cplusplus
}
#endif

#endif
