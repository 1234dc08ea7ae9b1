/**
 * @file
 * The rules: a game, its moves and its lines.
 */
#ifndef TTT_GAME_H
#define TTT_GAME_H

#include <ttt/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A board, its rules and the moves played on it. */
typedef struct ttt_game ttt_game;

/** Limits. */
enum {
    /** The most rows, and the most columns. */
    TTT_MAX_SIDE = 1024,
    /** Enough for ttt_game_init() on 3x3 with no rule but #TTT_RULE_O_STARTS, in every release. */
    TTT_GAME_BYTES_3X3 = 512
};

/**
 * Rule flags, to be combined with `|`. #TTT_RULE_O_STARTS goes with everything. Misère, exactly k
 * and gravity combine freely. A cube combines only with misère, caro only with exactly k, and renju
 * with no other rule.
 */
enum {
    TTT_RULE_O_STARTS = 1, /**< O moves first. */
    TTT_RULE_MISERE = 2,   /**< The side that completes a line loses. */
    TTT_RULE_EXACT = 4,    /**< A run longer than `k` completes no line. */
    TTT_RULE_GRAVITY = 8,  /**< A mark goes on the bottom row, or on top of another mark. */
    /**
     * Renju, for which `k` must be 5. The side that starts needs exactly five, and loses at once by
     * a foul. A foul is a move that makes an overline, two fours or two threes, and does not make
     * five. The check for two threes has a limit, which docs/rules.md gives.
     */
    TTT_RULE_RENJU = 16,
    /** `cols` layers of `cols` x `cols`, one below another. A space's layer is `row / cols`. */
    TTT_RULE_CUBE = 32,
    /**
     * `k` marks with an opposing mark at both ends complete no line. The edge of the board blocks
     * nothing, and a longer run wins unless #TTT_RULE_EXACT is set.
     */
    TTT_RULE_CARO = 64
};

/** Outcomes. They name the winner, whoever made the last move. */
enum {
    TTT_IN_PROGRESS = 0, /**< A side is to move. */
    TTT_X_WON = 1,       /**< X has won. */
    TTT_O_WON = 2,       /**< O has won. */
    TTT_DRAW = 3         /**< The board is full, and nobody has won. */
};

/** What marking a space would do for a side. */
enum {
    TTT_THREAT_NONE = 0,   /**< None of the others, or the space cannot be played. */
    TTT_THREAT_LOSES = 1,  /**< It loses at once: a misère line, or a foul. */
    TTT_THREAT_SINGLE = 2, /**< It leaves that side one playable space that wins. */
    TTT_THREAT_DOUBLE = 3, /**< It leaves two or more. Under caro, one mark may stop both. */
    TTT_THREAT_WINS = 4    /**< It wins at once. */
};

/** Renju's fouls, for ttt_foul(). */
enum {
    TTT_FOUL_NONE = 0,      /**< The move is fair. */
    TTT_FOUL_OVERLINE = 1,  /**< It makes a run of more than five. */
    TTT_FOUL_TWO_FOURS = 2, /**< It makes two fours or more. */
    TTT_FOUL_TWO_THREES = 3 /**< It makes two threes or more. */
};

/** For ttt_hash(), in the place of a symmetry's number. */
enum {
    /** The first symmetry with the least hash, so that images of one position agree. */
    TTT_SYMMETRY_CANONICAL = -1
};

/**
 * Starts a game on a square board, where it takes a whole row, column or diagonal to win.
 *
 * @param size The side, from 2 to #TTT_MAX_SIDE.
 * @param out  Gets the game, for ttt_game_free().
 * @return As ttt_game_new_mnk().
 */
TTT_API int ttt_game_new(int size, ttt_game **out);

/**
 * Starts a game of any shape and rules. Without a flag, `k` or more marks in a row win.
 *
 * @param rows  From 1 to #TTT_MAX_SIDE.
 * @param cols  From 1 to #TTT_MAX_SIDE.
 * @param k     From 2 to the longer side.
 * @param rules 0, or `TTT_RULE_` flags.
 * @param out   Gets the game, for ttt_game_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_SIZE for a shape past the limits or one that the
 *         rules do not take, #TTT_ERR_UNSUPPORTED for an unknown rule or combination, or
 *         #TTT_ERR_MEMORY.
 */
TTT_API int ttt_game_new_mnk(int rows, int cols, int k, int rules, ttt_game **out);

/**
 * Starts a game in a cube, which has `size * size` rows and `size` columns.
 *
 * @param size  From 2 to 32.
 * @param k     From 2 to `size`.
 * @param rules 0, or `TTT_RULE_` flags. #TTT_RULE_CUBE is added.
 * @param out   Gets the game, for ttt_game_free().
 * @return As ttt_game_new_mnk().
 */
TTT_API int ttt_game_new_cube(int size, int k, int rules, ttt_game **out);

/**
 * Starts a well-known game, with its usual board and rules.
 *
 * @param name One that ttt_known_game() gives, such as "renju", in any letter case.
 * @param out  Gets the game, for ttt_game_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED for an unknown name, or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_game_new_named(const char *name, ttt_game **out);

/**
 * Gives the name of a game's shape and rules. It does not matter which side starts.
 *
 * @param game The game.
 * @return A constant string that ttt_game_new_named() takes, or NULL if the game has no name or is
 *         itself NULL.
 */
TTT_API const char *ttt_game_name(const ttt_game *game);

/**
 * Lists the games that have a name. A later release may add more at the end.
 *
 * @param index From 0.
 * @return A name in small letters, as a constant string, or NULL for an index that has none.
 */
TTT_API const char *ttt_known_game(int index);

/**
 * Says how much memory ttt_game_init() needs, at any alignment. A later release may need more, so
 * ask at run time.
 *
 * @param rows, cols, k, rules As for ttt_game_new_mnk().
 * @return The bytes, #TTT_ERR_SIZE or #TTT_ERR_UNSUPPORTED.
 */
TTT_API int ttt_game_bytes(int rows, int cols, int k, int rules);

/**
 * Starts a game in the caller's memory, which must stay in place while the game is in use.
 *
 * @param memory At any alignment.
 * @param bytes  At least ttt_game_bytes().
 * @param rows, cols, k, rules As for ttt_game_new_mnk().
 * @param out    Gets the game. Freeing it is harmless and optional.
 * @return As ttt_game_new_mnk(), with #TTT_ERR_MEMORY for too few bytes.
 */
TTT_API int ttt_game_init(void *memory, size_t bytes, int rows, int cols, int k, int rules,
                          ttt_game **out);

/**
 * Makes an independent copy of a game, history included.
 *
 * @param game The original.
 * @param out  Gets the copy, for ttt_game_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_game_clone(const ttt_game *game, ttt_game **out);

/**
 * Copies a game over another, history included, without allocating.
 *
 * @param to   A game of the same shape and rules.
 * @param from The original.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, or #TTT_ERR_SIZE if the shapes or the rules differ.
 */
TTT_API int ttt_game_copy(ttt_game *to, const ttt_game *from);

/**
 * Frees a game.
 *
 * @param game The game, or NULL.
 */
TTT_API void ttt_game_free(ttt_game *game);

/**
 * Puts a mark on an empty space and passes the turn. A renju foul is not refused: it loses. It
 * never allocates.
 *
 * @param game  The game, which a refused move leaves unchanged.
 * @param space `row * cols + col`, from 0 at the top left.
 * @param mark  #TTT_X or #TTT_O, whichever is to move.
 * @return #TTT_OK, or the first that applies of #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER,
 *         #TTT_ERR_MARK, #TTT_ERR_TURN, #TTT_ERR_SPACE, #TTT_ERR_OCCUPIED and #TTT_ERR_ILLEGAL.
 */
TTT_API int ttt_mark_space(ttt_game *game, int space, int mark);

/**
 * Says who moves next.
 *
 * @param game The game.
 * @return #TTT_X or #TTT_O; #TTT_EMPTY once the game is over.
 */
TTT_API int ttt_current_turn(const ttt_game *game);

/**
 * Says who has won.
 *
 * @param game The game.
 * @return #TTT_X or #TTT_O; #TTT_EMPTY while the game goes on, and in a draw.
 */
TTT_API int ttt_winner(const ttt_game *game);

/**
 * Says whether and how the game has ended.
 *
 * @param game The game.
 * @return #TTT_IN_PROGRESS, #TTT_X_WON, #TTT_O_WON or #TTT_DRAW.
 */
TTT_API int ttt_outcome(const ttt_game *game);

/**
 * Takes back the last move, even one that ended the game. It never allocates.
 *
 * @param game The game.
 * @return The space that it emptied, or #TTT_ERR_NO_HISTORY.
 */
TTT_API int ttt_undo(ttt_game *game);

/**
 * Goes back to the empty board, with no history.
 *
 * @param game The game.
 * @return #TTT_OK.
 */
TTT_API int ttt_reset(ttt_game *game);

/**
 * Gives the board's height.
 *
 * @param game The game.
 * @return The number of rows.
 */
TTT_API int ttt_rows(const ttt_game *game);

/**
 * Gives the board's width.
 *
 * @param game The game.
 * @return The number of columns.
 */
TTT_API int ttt_cols(const ttt_game *game);

/**
 * Says how many marks in a row make a line.
 *
 * @param game The game.
 * @return `k`.
 */
TTT_API int ttt_line_length(const ttt_game *game);

/**
 * Gives the rules that the game was started with.
 *
 * @param game The game.
 * @return 0, or `TTT_RULE_` flags.
 */
TTT_API int ttt_rules(const ttt_game *game);

/**
 * Counts the spaces, empty or not.
 *
 * @param game The game.
 * @return `rows * cols`.
 */
TTT_API int ttt_space_count(const ttt_game *game);

/**
 * Finds the space at a row and a column.
 *
 * @param game The game.
 * @param row  From 0 at the top.
 * @param col  From 0 at the left.
 * @return The space, or #TTT_ERR_SPACE.
 */
TTT_API int ttt_space_at(const ttt_game *game, int row, int col);

/**
 * Finds where a mark that is dropped into a column comes to rest.
 *
 * @param game A game with #TTT_RULE_GRAVITY.
 * @param col  From 0 at the left.
 * @return The column's lowest empty space, #TTT_ERR_UNSUPPORTED without gravity, #TTT_ERR_SPACE, or
 *         #TTT_ERR_OCCUPIED if the column is full.
 */
TTT_API int ttt_drop_space(const ttt_game *game, int col);

/**
 * Reads one space.
 *
 * @param game  The game.
 * @param space The space.
 * @return Its mark, or #TTT_ERR_SPACE.
 */
TTT_API int ttt_mark_at(const ttt_game *game, int space);

/**
 * Reads the whole board.
 *
 * @param game     The game.
 * @param marks    Gets the mark of each space.
 * @param capacity How many `marks` holds.
 * @return The number of spaces.
 */
TTT_API int ttt_get_board(const ttt_game *game, uint8_t *marks, int capacity);

/**
 * Replaces the whole board, and clears the history.
 *
 * The board must be one that a game can reach: the counts fit the side that starts, only the last
 * mover has completed lines, and those lines share a space. Under gravity no mark may float, but
 * the order of drops is not checked. A board alone cannot show a foul. So under renju a board that
 * is set never counts as lost by a foul, and an overline of the side that starts counts for
 * nothing.
 *
 * @param game  The game.
 * @param marks The mark of each space.
 * @param count The number of spaces.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_SIZE for a wrong count, #TTT_ERR_MARK or
 *         #TTT_ERR_UNREACHABLE.
 */
TTT_API int ttt_set_board(ttt_game *game, const uint8_t *marks, int count);

/**
 * Composes a position, such as a puzzle or a handicap, and clears the history.
 *
 * This is ttt_set_board() with any number of marks for each side. Only the side that is not to move
 * may have completed lines, which end the game. Renju still restricts the side that starts by the
 * game's rules. If the numbers of marks already make it that side's turn, the result is the same as
 * that of ttt_set_board().
 *
 * @param game  The game, which a refusal leaves unchanged.
 * @param marks The mark of each space.
 * @param count The number of spaces.
 * @param turn  The side to move: #TTT_X or #TTT_O.
 * @return As ttt_set_board(), with #TTT_ERR_MARK for any other `turn`.
 */
TTT_API int ttt_set_position(ttt_game *game, const uint8_t *marks, int count, int turn);

/**
 * Lists the spaces that may be marked next.
 *
 * @param game     The game.
 * @param spaces   Gets them in ascending order.
 * @param capacity How many `spaces` holds.
 * @return How many there are: 0 once the game is over.
 */
TTT_API int ttt_legal_spaces(const ttt_game *game, int *spaces, int capacity);

/**
 * Lists the moves since the board was empty or was set.
 *
 * @param game     The game.
 * @param spaces   Gets them in playing order.
 * @param capacity How many `spaces` holds.
 * @return How many there are.
 */
TTT_API int ttt_history(const ttt_game *game, int *spaces, int capacity);

/**
 * Counts the lines. They are numbered from 0: rows first, then columns, diagonals and
 * anti-diagonals, and within a direction by their lowest space. In a cube those four lie within the
 * layers, and nine more directions follow, which go down a layer and by these rows and columns:
 * (0, 0), (0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1) and (-1, -1).
 *
 * @param game The game.
 * @return How many there are.
 */
TTT_API int ttt_line_count(const ttt_game *game);

/**
 * Lists the spaces of a line.
 *
 * @param game     The game.
 * @param line     From 0, and below ttt_line_count().
 * @param spaces   Gets them in ascending order.
 * @param capacity How many `spaces` holds.
 * @return `k`, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_line_spaces(const ttt_game *game, int line, int *spaces, int capacity);

/**
 * Reads a line's product, which is held as counts of its factors.
 *
 * @param game The game.
 * @param line From 0, and below ttt_line_count().
 * @param mark Any mark. The factors equal to #TTT_EMPTY are the line's empty spaces.
 * @return How many factors equal `mark`, #TTT_ERR_ARGUMENT or #TTT_ERR_MARK.
 */
TTT_API int ttt_line_factors(const ttt_game *game, int line, int mark);

/**
 * Lists the spaces of all completed lines. Under misère they are the loser's. An overline that the
 * rules do not count is left out, and a foul has none.
 *
 * @param game     The game.
 * @param spaces   Gets them in ascending order, each once.
 * @param capacity How many `spaces` holds.
 * @return How many there are: 0 unless a line has ended the game.
 */
TTT_API int ttt_winning_spaces(const ttt_game *game, int *spaces, int capacity);

/**
 * Says what marking each space would do for a side, if it were that side's turn. It never
 * allocates.
 *
 * @param game     The game.
 * @param mark     #TTT_X or #TTT_O.
 * @param threats  Gets a `TTT_THREAT_` number for each space; all #TTT_THREAT_NONE once the game is
 *                 over.
 * @param capacity How many `threats` holds.
 * @return The number of spaces, #TTT_ERR_ARGUMENT or #TTT_ERR_MARK.
 */
TTT_API int ttt_threats(const ttt_game *game, int mark, uint8_t *threats, int capacity);

/**
 * Names a renju foul. For an empty space, it gives the foul that the side that starts would make
 * there, whoever is to move and even after the game has ended. For the space of a move that lost by
 * a foul, it gives that foul. It never allocates.
 *
 * @param game  The game.
 * @param space An empty space, or that of the foul that ended the game.
 * @return A `TTT_FOUL_` number, #TTT_ERR_ARGUMENT, or #TTT_ERR_SPACE for a space off the board. If
 *         a move makes several fouls, it is the one with the lowest number. Any other marked space,
 *         and any game but renju, gives #TTT_FOUL_NONE.
 */
TTT_API int ttt_foul(const ttt_game *game, int space);

/**
 * Counts the lines that a side could still complete. Such a line holds no opposing mark, and has no
 * more empty spaces than the side has turns left. When both sides have none in an unfinished game,
 * nobody can complete a line any more.
 *
 * @param game The game.
 * @param mark #TTT_X or #TTT_O.
 * @return How many there are, which is 0 once the game is over; #TTT_ERR_ARGUMENT or #TTT_ERR_MARK.
 */
TTT_API int ttt_open_lines(const ttt_game *game, int mark);

/**
 * Counts the board's symmetries: the distinct rotations and reflections that keep the rules.
 *
 * A symmetry is a sum of these steps, which apply in this order: 1 flips the board top to bottom, 2
 * flips it left to right, 8 reverses a cube's layers, 4 swaps rows with columns, and either 16
 * swaps layers with rows or 32 layers with columns. In a cube, a row counts within its layer. A
 * game's symmetries are numbered from 0 in the order of their sums, so 0 changes nothing. The order
 * is the same in every release.
 *
 * @param game The game.
 * @return 8 on a square, 4 on another rectangle, 48 in a cube, and 2 on a single row or column;
 *         under gravity 2, or 1 on a single column.
 */
TTT_API int ttt_symmetry_count(const ttt_game *game);

/**
 * Says where a symmetry takes each space.
 *
 * @param game     The game.
 * @param symmetry From 0, and below ttt_symmetry_count().
 * @param spaces   Gets the image of each space.
 * @param capacity How many `spaces` holds.
 * @return The number of spaces, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_symmetry_spaces(const ttt_game *game, int symmetry, int *spaces, int capacity);

/**
 * Hashes the position as it looks under a symmetry. The hash covers the marks, the shape and the
 * rules, but not the history. In a composed position where the side to move does not follow from
 * the numbers of marks, it covers that side too. The number is the same on every platform and in
 * every release. It takes time in proportion to the board, and never allocates.
 *
 * @param game     The game.
 * @param symmetry From 0 and below ttt_symmetry_count(), or #TTT_SYMMETRY_CANONICAL.
 * @param hash     Gets the hash.
 * @return The symmetry that it used, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_hash(const ttt_game *game, int symmetry, uint64_t *hash);

#ifdef __cplusplus
}
#endif

#endif
