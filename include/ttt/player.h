/**
 * @file
 * Players: anything that chooses a space, from the caller's own function to a search.
 */
#ifndef TTT_PLAYER_H
#define TTT_PLAYER_H

#include <ttt/record.h>
#include <ttt/solver.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A way of choosing moves, with its options and its random state. It plays on any board. */
typedef struct ttt_player ttt_player;

/** Limits. */
enum {
    /**
     * Enough for ttt_player_init() to play perfect 3x3 with no rule but #TTT_RULE_O_STARTS, in
     * every release.
     */
    TTT_PLAYER_BYTES_3X3 = 2048
};

/**
 * Kinds of player. Each plays under every rule. All but #TTT_PLAYER_RANDOM take a win in one, and
 * avoid a move that loses at once if they have any other.
 */
enum {
    /** Uniform over the legal spaces. */
    TTT_PLAYER_RANDOM = 0,
    /**
     * Wins, else blocks, else takes the centre (`rows / 2`, `cols / 2`), else one of the eight
     * neighbours of its own marks, else any space.
     */
    TTT_PLAYER_RULES = 1,
    /** Perfect wherever it can prove a result, and a strong search elsewhere. */
    TTT_PLAYER_BEST = 2,
    /**
     * Monte Carlo tree search: UCT with random rollouts, or PUCT with an evaluator. A node of its
     * budget is one simulation. It stops early when a move is forced or a win or loss is proved. On
     * a big board with few marks, its rollouts and its moves stay within `k - 1` spaces of a mark.
     */
    TTT_PLAYER_MCTS = 3
};

/** What ttt_player_info() and ttt_player_rank_info() tell. */
enum {
    /**
     * The result that the side to move can expect, in thousandths of a win. Only a proved win is
     * 1000, and only a proved loss is 0. A proved draw is 500. An estimate is 1 to 999 and never
     * 500, and may change between releases.
     */
    TTT_INFO_SCORE = 0,
    TTT_INFO_VALUE = 1, /**< The proved `TTT_VALUE_` number, or #TTT_VALUE_UNKNOWN. */
    TTT_INFO_DEPTH = 2, /**< How many plies ahead it looked. */
    TTT_INFO_NODES = 3, /**< The nodes that it searched. */
    /** The proved distance of a win or a loss, as ttt_solve() counts it, and otherwise 0. */
    TTT_INFO_PLIES = 4
};

/** What ttt_review() says of a move. */
enum {
    TTT_VERDICT_PENDING = 0, /**< The review has not reached this move. */
    TTT_VERDICT_FINE = 1,    /**< It scores less than 100 below the best. */
    TTT_VERDICT_MISTAKE = 2, /**< It scores at least 100 less than the best. */
    /** The loser's last move that is proved to lose, where the best move is not proved to lose. */
    TTT_VERDICT_TURNING_POINT = 3
};

/**
 * A caller's own player.
 *
 * @param game The game, with a side to move.
 * @param user The pointer given to ttt_player_new_custom().
 * @return A legal space. Anything else fails the choice with #TTT_ERR_HOOK.
 */
typedef int (*ttt_choose_fn)(const ttt_game *game, void *user);

/**
 * A caller's judgement of a position, such as a trained model's. It replaces MCTS's rollouts.
 *
 * A negative or non-finite prior, or a value out of range, fails the choice with #TTT_ERR_HOOK.
 *
 * @param game   The position, with a side to move and the history that led to it.
 * @param priors Arrives zeroed, and gets a weight for each space. They are normalised over the
 *               legal spaces, and all zero means uniform.
 * @param count  The number of spaces.
 * @param value  Arrives as NaN, and gets the value for the side to move: -1 is a loss, 1 a win.
 * @param user   The pointer that was set with the hook.
 * @return 0. Anything else fails the choice with #TTT_ERR_HOOK.
 */
typedef int (*ttt_evaluate_fn)(const ttt_game *game, float *priors, int count, float *value,
                               void *user);

/**
 * Makes a player of a built-in kind.
 *
 * @param kind A `TTT_PLAYER_` kind.
 * @param seed Any number. It breaks ties, so that games vary.
 * @param out  Gets the player, for ttt_player_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_player_new(int kind, uint64_t seed, ttt_player **out);

/**
 * Makes a player from the caller's function.
 *
 * @param choose The function.
 * @param user   Passed to it.
 * @param seed   For the random moves of a #TTT_OPTION_SKILL below 100.
 * @param out    Gets the player, for ttt_player_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_player_new_custom(ttt_choose_fn choose, void *user, uint64_t seed,
                                  ttt_player **out);

/**
 * Gives the least memory with which ttt_player_init() makes a player for a game's shape and rules.
 * More makes a search stronger. A later release may need more, so ask at run time.
 *
 * @param kind A `TTT_PLAYER_` kind.
 * @param game Any game of the shape and rules.
 * @return The bytes, #TTT_ERR_ARGUMENT or #TTT_ERR_UNSUPPORTED.
 */
TTT_API int ttt_player_bytes(int kind, const ttt_game *game);

/**
 * Makes a player in the caller's memory. It uses all of that memory, and never allocates.
 *
 * @param memory At any alignment. It must stay in place while the player is in use.
 * @param bytes  See ttt_player_bytes().
 * @param kind   A `TTT_PLAYER_` kind.
 * @param seed   Any number. It breaks ties, so that games vary.
 * @param out    Gets the player. Freeing it is harmless and optional.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_player_init(void *memory, size_t bytes, int kind, uint64_t seed, ttt_player **out);

/**
 * Frees a player.
 *
 * @param player The player, or NULL.
 */
TTT_API void ttt_player_free(ttt_player *player);

/**
 * Sets an option. Every kind takes every option, so that kinds can be swapped; a kind ignores those
 * that it has no use for.
 *
 * @param player The player.
 * @param option A `TTT_OPTION_` number.
 * @param value  Its new value.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT for a value out of range, or #TTT_ERR_UNSUPPORTED for an
 *         unknown option and for what the target or the caller's memory cannot do.
 */
TTT_API int ttt_player_set(ttt_player *player, int option, int64_t value);

/**
 * Sets the hook that watches and can stop a search.
 *
 * @param player   The player.
 * @param progress The hook, or NULL for none.
 * @param user     Passed to it.
 * @return #TTT_OK or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_player_set_progress(ttt_player *player, ttt_progress_fn progress, void *user);

/**
 * Sets an MCTS player's evaluator. It runs once for the position to choose in, and at most once in
 * each simulation. The built-in budget allows up to a thousand calls.
 *
 * @param player   The player.
 * @param evaluate The hook, or NULL for rollouts.
 * @param user     Passed to it.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, or #TTT_ERR_UNSUPPORTED for another kind.
 */
TTT_API int ttt_player_set_evaluator(ttt_player *player, ttt_evaluate_fn evaluate, void *user);

/**
 * Gives a #TTT_PLAYER_BEST player opening moves, from every game and variation of a record. If any
 * move of the record has SGF's mark for a good move, `TE`, only the moves with that mark count.
 * Otherwise every move counts, except those with the mark for a bad move, `BM`.
 *
 * The book applies to games with the record's shape and rules. It knows a position whatever the
 * order of the moves, and under any symmetry. If it has several moves there, the seed chooses. A
 * win at once still comes first. A move is skipped if it is illegal, loses at once, or lets the
 * opponent win at once. Only ttt_player_choose() uses the book, and only at level 10. After a move
 * from the book, ttt_player_info() tells as little as after a forced move.
 *
 * The library has a built-in book for four in a row on 6x7. To turn it off, set a record that holds
 * such a game, even an empty one. The solver has proved the built-in moves, so scores, ranks and
 * reviews report their values as proved.
 *
 * @param player The player. If the call fails, it keeps the book that it had.
 * @param book   The record, of which the player keeps its own copy; or NULL for none.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_MEMORY, #TTT_ERR_UNSUPPORTED for another kind and in
 *         the caller's memory, or #TTT_ERR_SIZE for a line with thousands of set-ups and passes.
 */
TTT_API int ttt_player_set_book(ttt_player *player, const ttt_record *book);

/**
 * Chooses a space for the side to move. If the budget runs out, it gives the best space found so
 * far.
 *
 * @param player The player.
 * @param game   The game, which stays as it is.
 * @return The space, #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER, #TTT_ERR_MEMORY or #TTT_ERR_HOOK.
 */
TTT_API int ttt_player_choose(ttt_player *player, const ttt_game *game);

/**
 * Gives each legal space a score, on the scale of #TTT_INFO_SCORE. The spaces share one budget, and
 * the best few get most of it. One that the budget does not reach gets an estimate without a
 * search.
 *
 * It ignores #TTT_OPTION_SKILL, #TTT_OPTION_LEVEL and #TTT_OPTION_CLOCK, and does not change
 * ttt_player_visits(). Nor does it change the player's later choices, unless #TTT_OPTION_REMEMBER
 * is on.
 *
 * @param player   A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param game     The game, which stays as it is.
 * @param scores   Gets a score for each space, or -1 where it cannot be played.
 * @param capacity How many `scores` holds. With 0 nothing is searched.
 * @return The number of spaces, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED for another kind,
 *         #TTT_ERR_GAME_OVER, #TTT_ERR_MEMORY or #TTT_ERR_HOOK.
 */
TTT_API int ttt_player_scores(ttt_player *player, const ttt_game *game, int *scores, int capacity);

/**
 * Finds the best few moves on one budget, best first. Scores never rise down the list. Among proved
 * wins the fastest comes first, and among proved losses the slowest.
 *
 * Like ttt_player_scores(), it ignores the skill, the level and the clock, and changes later
 * choices only if #TTT_OPTION_REMEMBER is on. A player in the caller's memory needs more than
 * ttt_player_bytes() for it.
 *
 * @param player   A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param game     The game, which stays as it is.
 * @param spaces   Gets the moves.
 * @param capacity How many moves to list, if so many are legal. With 0 nothing is searched.
 * @return The number of legal spaces, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED for another kind,
 *         #TTT_ERR_GAME_OVER, #TTT_ERR_MEMORY or #TTT_ERR_HOOK.
 */
TTT_API int ttt_player_rank(ttt_player *player, const ttt_game *game, int *spaces, int capacity);

/**
 * Describes a move that ttt_player_rank() listed, as ttt_player_info() does the position. From a
 * progress hook it describes the list so far, which may be shorter. The list lasts until the
 * player's next search.
 *
 * @param player A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param rank   The move's place in the list, from 0.
 * @param what   A `TTT_INFO_` number. #TTT_INFO_NODES gives those of the whole call.
 * @return The answer, #TTT_ERR_ARGUMENT (also for a rank that is not listed), or
 *         #TTT_ERR_UNSUPPORTED for another kind or number.
 */
TTT_API int64_t ttt_player_rank_info(const ttt_player *player, int rank, int what);

/**
 * Lists the play that is expected to follow a move that ttt_player_rank() listed. The list starts
 * with that move, and is otherwise like that of ttt_player_line().
 *
 * @param player   A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param rank     The move's place in the list, from 0.
 * @param spaces   Gets the moves.
 * @param capacity How many `spaces` holds.
 * @return How many there are, #TTT_ERR_ARGUMENT (also for a rank that is not listed), or
 *         #TTT_ERR_UNSUPPORTED for another kind.
 */
TTT_API int ttt_player_rank_line(const ttt_player *player, int rank, int *spaces, int capacity);

/**
 * Judges each move of a game's history. Scores are for the side that moved, and a move that leads
 * to a proved position has that position's value. If the game ends won, or in a position that is
 * proved won, one move is its #TTT_VERDICT_TURNING_POINT, unless the game was already lost when its
 * history began.
 *
 * The budget is for each position, and a progress hook sees the nodes of them all. It works from
 * the last move backwards, and writes each result as it goes. A hook that stops it leaves the rest
 * #TTT_VERDICT_PENDING, with -1 in the other arrays.
 *
 * Like ttt_player_scores(), it ignores the skill, the level and the clock, and changes later
 * choices only if #TTT_OPTION_REMEMBER is on. Afterwards ttt_player_info() describes the last
 * position that it analysed. A player in the caller's memory needs more than ttt_player_bytes() for
 * it.
 *
 * @param player      A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param game        The game, finished or not, which stays as it is.
 * @param verdicts    Gets a `TTT_VERDICT_` number for each move. May be NULL.
 * @param scores      Gets each move's score. May be NULL.
 * @param best_spaces Gets the best move of each position, which is the one played unless another
 *                    scores more. May be NULL.
 * @param best_scores Gets the scores of those. May be NULL.
 * @param capacity    How many each array holds. Only the first `capacity` moves get a verdict, so a
 *                    later turning point is not reported. With 0 nothing is searched.
 * @return The number of moves, #TTT_ERR_ARGUMENT, #TTT_ERR_UNSUPPORTED for another kind,
 *         #TTT_ERR_MEMORY or #TTT_ERR_HOOK.
 */
TTT_API int ttt_review(ttt_player *player, const ttt_game *game, uint8_t *verdicts, int *scores,
                       int *best_spaces, int *best_scores, int capacity);

/**
 * Describes the position that the player last searched, in ttt_player_choose(),
 * ttt_player_scores(), ttt_player_rank() or ttt_review(). From a progress hook it describes the
 * search so far.
 *
 * Before any search, after a random move and after a search that failed, the score is 500, the
 * value is #TTT_VALUE_UNKNOWN and the rest is 0. After a forced move, or below level 10, the
 * answers reflect only what the player saw, which may be very little.
 *
 * @param player A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param what   A `TTT_INFO_` number.
 * @return The answer, #TTT_ERR_ARGUMENT, or #TTT_ERR_UNSUPPORTED for another kind or number.
 */
TTT_API int64_t ttt_player_info(const ttt_player *player, int what);

/**
 * Lists the moves that the player expects, its own first, for the same search as ttt_player_info().
 * They are legal in that order. A long line is cut short: in this release at 256 moves, and in the
 * caller's memory at 16.
 *
 * @param player   A #TTT_PLAYER_BEST or #TTT_PLAYER_MCTS player.
 * @param spaces   Gets the moves.
 * @param capacity How many `spaces` holds.
 * @return How many there are, #TTT_ERR_ARGUMENT, or #TTT_ERR_UNSUPPORTED for another kind.
 */
TTT_API int ttt_player_line(const ttt_player *player, int *spaces, int capacity);

/**
 * Says how many simulations began on each space, in an MCTS player's last choice. The counts are
 * all 0 if that choice ran into #TTT_ERR_HOOK or #TTT_ERR_MEMORY, or was a random one of a
 * #TTT_OPTION_SKILL below 100. A call on a finished game is no choice, and leaves them as they
 * were. Do not train on the counts: the player follows a proof whatever they say. Use
 * ttt_trees_policies() instead.
 *
 * @param player   The player.
 * @param visits   Gets a count for each space.
 * @param capacity How many `visits` holds.
 * @return The number of spaces, which is 0 before the first choice; #TTT_ERR_ARGUMENT, or
 *         #TTT_ERR_UNSUPPORTED for another kind.
 */
TTT_API int ttt_player_visits(const ttt_player *player, int *visits, int capacity);

/**
 * Chooses a space and marks it.
 *
 * @param game   The game.
 * @param player The player.
 * @return As ttt_player_choose().
 */
TTT_API int ttt_play_turn(ttt_game *game, ttt_player *player);

#ifdef __cplusplus
}
#endif

#endif
