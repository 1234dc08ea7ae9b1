/**
 * @file
 * Records: all that a file holds, which is its games, their variations, and the names, results and
 * comments on them. docs/records.md has examples.
 *
 * A record is a forest, as in SGF, with a tree for each game. A **node** may have a move, a set-up
 * and properties. Its number is at least 0 and is never reused, and the first game's root is 0. A
 * number that belongs to no node is #TTT_ERR_ARGUMENT. A game's **main line** goes from its root
 * through each node's first child.
 *
 * A call that fails leaves the record as it was. Any number of threads may read one
 * `const ttt_record *`, and no call recurses on the depth of a tree.
 */
#ifndef TTT_RECORD_H
#define TTT_RECORD_H

#include <ttt/text.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Games, with their variations and properties. */
typedef struct ttt_record ttt_record;

/** What ttt_record_info() tells. */
enum {
    /** The `TTT_FORMAT_` number of the text that was read, or #TTT_FORMAT_SGF if none was. */
    TTT_RECORD_FORMAT = 0,
    /** 1 if the first game named no rules that the library knows, and otherwise 0. */
    TTT_RECORD_ASSUMED = 1
};

/**
 * Makes a record of one game. The root holds the board that was set, if any, and the history
 * becomes the main line. The root's `CA` is `UTF-8`.
 *
 * @param game The game, which the record does not keep.
 * @param out  Gets the record, for ttt_record_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_record_new(const ttt_game *game, ttt_record **out);

/**
 * Reads a save, an SGF, a `.psq`, a list of moves or a typed board, and tells them apart itself.
 * Text that could be either a list or a board is read as a board.
 *
 * The first game's main line must be legal. Any other illegal move is kept, and
 * ttt_record_game() gives its status.
 *
 * @param text     The text, which needs no NUL.
 * @param length   Its bytes, at most 32 MiB.
 * @param like     Gives the shape and the rules of a list or a board; NULL means 15x15 freestyle.
 *                 It also gives the `k` and the rules that an SGF or a `.psq` does not state. For
 *                 that it must have the file's size or a `k` of 5, and must make a valid game with
 *                 the file. Otherwise the file is read as five in a row, under the rule that it
 *                 names or else as freestyle.
 * @param notation The `TTT_NOTATION_` number of a list.
 * @param out      Gets the record, for ttt_record_free().
 * @param why      NULL, or gets one sentence of printable ASCII with the cause of a failure. 256
 *                 bytes hold any.
 * @param capacity How many bytes `why` holds.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_MEMORY, #TTT_ERR_SYNTAX (for an empty or a cut-off
 *         text too), #TTT_ERR_SIZE for the text, the shape or very many set-ups on a large board,
 *         #TTT_ERR_UNSUPPORTED for the rules or the notation, #TTT_ERR_UNREACHABLE for a board or a
 *         set-up, or what ttt_mark_space() said of an illegal move.
 */
TTT_API int ttt_record_read(const char *text, size_t length, const ttt_game *like, int notation,
                            ttt_record **out, char *why, int capacity);

/**
 * Writes a record as a file. Nothing is lost, except that a `.psq` leaves out `CA` and `RE`. Both
 * formats state `k` and the rules. An SGF game without `RE` gets one if its main line ends the
 * game.
 *
 * A game's rules are a guess if the file that it came from did not settle them, as docs/records.md
 * explains. If its moves end such a game, it gets `RE[?]` in place of a result. If it came from an
 * SGF of several games and its moves have not been edited, it gets neither a result nor a statement
 * of its rules.
 *
 * @param record   The record.
 * @param format   #TTT_FORMAT_SGF or #TTT_FORMAT_PSQ.
 * @param text     Gets the file.
 * @param capacity How many bytes `text` holds.
 * @return The whole file's length, #TTT_ERR_ARGUMENT, #TTT_ERR_MEMORY, #TTT_ERR_SIZE past 1 GiB, or
 *         #TTT_ERR_UNSUPPORTED for another format or one that cannot hold the record. An SGF holds
 *         at most 52 spaces a side. A `.psq` holds one line of moves from the empty board, and no
 *         name or comment.
 */
TTT_API int ttt_record_write(const ttt_record *record, int format, char *text, int capacity);

/**
 * Frees a record.
 *
 * @param record The record, or NULL.
 */
TTT_API void ttt_record_free(ttt_record *record);

/**
 * Says how a record was read.
 *
 * @param record The record.
 * @param what   A `TTT_RECORD_` number.
 * @return That number's value, #TTT_ERR_ARGUMENT or #TTT_ERR_UNSUPPORTED.
 */
TTT_API int ttt_record_info(const ttt_record *record, int what);

/**
 * Lists the root of each game.
 *
 * @param record   The record.
 * @param nodes    Gets them in the order of the games.
 * @param capacity How many `nodes` holds.
 * @return How many there are, which is at least 1, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_record_roots(const ttt_record *record, int *nodes, int capacity);

/**
 * Lists a node's children.
 *
 * @param record   The record.
 * @param node     The node.
 * @param nodes    Gets them, the main line's first.
 * @param capacity How many `nodes` holds.
 * @return How many there are, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_record_children(const ttt_record *record, int node, int *nodes, int capacity);

/**
 * Gives a node's parent.
 *
 * @param record The record.
 * @param node   The node.
 * @return The parent, #TTT_ERR_ARGUMENT, or #TTT_ERR_MISSING for a root.
 */
TTT_API int ttt_record_parent(const ttt_record *record, int node);

/**
 * Gives the space that a node's move marks.
 *
 * @param record The record.
 * @param node   The node.
 * @return The space, #TTT_ERR_ARGUMENT, or #TTT_ERR_MISSING if the node has no move, or a pass, or
 *         a move that is not on the board.
 */
TTT_API int ttt_record_space(const ttt_record *record, int node);

/**
 * Makes the position after a node. Its history starts at the root, or anew at the last set-up or
 * pass. It takes time in proportion to the board and to the node's depth.
 *
 * @param record The record.
 * @param node   The node.
 * @param out    Gets the game, for ttt_game_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_MEMORY, or the status with which ttt_record_read()
 *         would have refused this line as the first game's main line.
 */
TTT_API int ttt_record_game(const ttt_record *record, int node, ttt_game **out);

/**
 * Adds a game after the others, as ttt_record_new() makes one. It may have any shape and rules.
 *
 * @param record The record.
 * @param game   The game, which the record does not keep.
 * @return Its root, #TTT_ERR_ARGUMENT or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_record_add_game(ttt_record *record, const ttt_game *game);

/**
 * Finds the child in which the side to move marks a space. If there is none, it adds one after the
 * other children.
 *
 * @param record The record.
 * @param node   The parent.
 * @param space  The space.
 * @return The child, what ttt_record_game() said of the parent, or what ttt_mark_space() said of an
 *         illegal move.
 */
TTT_API int ttt_record_add(ttt_record *record, int node, int space);

/**
 * Puts a node on its game's main line. The other children along the way keep their order.
 *
 * @param record The record.
 * @param node   The node.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT or #TTT_ERR_MEMORY. It refuses to make the first game's main
 *         line illegal, since the file could not be read again, and then gives the status of the
 *         illegal move.
 */
TTT_API int ttt_record_promote(ttt_record *record, int node);

/**
 * Removes a node and all below it.
 *
 * @param record The record.
 * @param node   The node, which must not be a root.
 * @return As ttt_record_promote(), with #TTT_ERR_ARGUMENT for a root.
 */
TTT_API int ttt_record_remove(ttt_record *record, int node);

/**
 * Gives the name of one of a node's properties, such as "PB" or "C". It leaves out the library's
 * own, which ttt_record_set() lists.
 *
 * @param record   The record.
 * @param node     The node.
 * @param index    Which property, from 0.
 * @param text     Gets the name.
 * @param capacity How many bytes `text` holds.
 * @return The name's length, #TTT_ERR_ARGUMENT, or #TTT_ERR_MISSING past the last property.
 */
TTT_API int ttt_record_key(const ttt_record *record, int node, int index, char *text, int capacity);

/**
 * Gives one value of a property, without SGF's escapes. It is bytes in the charset that the `CA` of
 * the game's root names.
 *
 * @param record   The record.
 * @param node     The node.
 * @param key      The property's SGF name.
 * @param index    Which value, from 0.
 * @param text     Gets the value.
 * @param capacity How many bytes `text` holds.
 * @return The whole value's length, #TTT_ERR_ARGUMENT or #TTT_ERR_MISSING.
 */
TTT_API int ttt_record_get(const ttt_record *record, int node, const char *key, int index,
                           char *text, int capacity);

/**
 * Replaces, adds or removes one value of a property.
 *
 * @param record The record.
 * @param node   The node.
 * @param key    The property's SGF name, in capital letters.
 * @param index  Which value, from 0. An index equal to the number of values adds a value.
 * @param text   A string in the charset that the `CA` of the game's root names, without escapes; or
 *               NULL, which removes the value.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT (also for a name that is not all capital letters),
 *         #TTT_ERR_MEMORY, #TTT_ERR_MISSING for a larger index or for removing a value that is not
 *         there, #TTT_ERR_SIZE for more than 32 MiB, or #TTT_ERR_UNSUPPORTED for the library's own
 *         properties: `B`, `W`, `AB`, `AW`, `AE`, `PL`, `SZ`, `RU`, `KR`, `FF` and `GM`.
 */
TTT_API int ttt_record_set(ttt_record *record, int node, const char *key, int index,
                           const char *text);

#ifdef __cplusplus
}
#endif

#endif
