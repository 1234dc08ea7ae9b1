/**
 * @file
 * Monte Carlo tree search on every game of a batch, in step, so that a model judges many positions
 * in one call and no hook crosses a language boundary.
 *
 *     ttt_trees_start(trees, batch);
 *     for (int count; (count = ttt_trees_ask(trees, planes, capacity, NULL)) > 0;) {
 *         model(planes, count, priors, values);
 *         ttt_trees_tell(trees, priors, values, count);
 *     }
 *     ttt_trees_policies(trees, policies, game_count * space_count);
 */
#ifndef TTT_TREES_H
#define TTT_TREES_H

#include <ttt/batch.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A search tree for each game of a batch. It keeps no pointer to the batch. */
typedef struct ttt_trees ttt_trees;

/**
 * Makes trees, in one allocation, and starts them on the batch. No other call allocates. Their
 * size is in proportion to the games, the simulations and the moves that the empty board allows.
 *
 * @param batch       Gives the shape, the rules and the number of games.
 * @param simulations The most simulations for each game after ttt_trees_start(). At least 1.
 * @param seed        Any number. It breaks ties.
 * @param out         Gets the trees, for ttt_trees_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_SIZE as for ttt_batch_observe(), or #TTT_ERR_MEMORY.
 *         It is also #TTT_ERR_MEMORY if the games times the simulations times the moves come to
 *         more than `INT_MAX`.
 */
TTT_API int ttt_trees_new(const ttt_batch *batch, int simulations, uint64_t seed, ttt_trees **out);

/**
 * Frees trees.
 *
 * @param trees The trees, or NULL.
 */
TTT_API void ttt_trees_free(ttt_trees *trees);

/**
 * Sets an option, for the simulations that follow.
 *
 * @param trees  The trees.
 * @param option #TTT_OPTION_EXPLORATION.
 * @param value  Its new value.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT for a value out of range, or #TTT_ERR_UNSUPPORTED for another
 *         option.
 */
TTT_API int ttt_trees_set(ttt_trees *trees, int option, int64_t value);

/**
 * Drops the trees, at any point of a search, and begins from a batch's positions.
 *
 * @param trees The trees.
 * @param batch A batch of the same shape, rules and number of games.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, or #TTT_ERR_SIZE if the batch does not match.
 */
TTT_API int ttt_trees_start(ttt_trees *trees, const ttt_batch *batch);

/**
 * Gives the positions that the model must judge next: at most one for each game, in order.
 *
 * The first call after a start gives every unfinished game's own position, so that the caller can
 * mix noise into those priors. After that a game is asked about at most once in each simulation,
 * and never about a position whose value the rules already settle. Asking again before
 * ttt_trees_tell() gives the same positions.
 *
 * @param trees    The trees.
 * @param planes   Gets the observations, as ttt_batch_observe() writes them, packed from the front.
 * @param capacity How many bytes `planes` holds: enough for every game.
 * @param games    NULL, or room for every game. Gets the index of each observation's game.
 * @return How many positions, where 0 means that the search is done; #TTT_ERR_ARGUMENT, or
 *         #TTT_ERR_SIZE for too small a capacity.
 */
TTT_API int ttt_trees_ask(ttt_trees *trees, uint8_t *planes, int capacity, int *games);

/**
 * Gives the model's judgement of the positions that were asked. A failure changes nothing.
 *
 * @param trees  The trees.
 * @param priors For each position, a weight for each space: finite and not negative. They are
 *               normalised over the legal spaces, and all zero means uniform.
 * @param values For each position, the value for its side to move: -1 is a loss, 1 a win.
 * @param count  What ttt_trees_ask() returned.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT for a number out of range, or #TTT_ERR_SIZE for a wrong count,
 *         which includes answering twice.
 */
TTT_API int ttt_trees_tell(ttt_trees *trees, const float *priors, const float *values, int count);

/**
 * Gives each game a policy to train on, at any point of a search. It sums to 1 over the legal
 * spaces, and is each move's share of the visits. Before any visit it is the priors. Proofs
 * overrule both: moves that are proved wins share the whole policy equally, and a proved loss gets
 * nothing unless every move loses. Wins in one, and moves that lose at once or fail to block, are
 * proved from the start. A finished game gets zeros.
 *
 * @param trees    The trees.
 * @param policies Gets a number for each space of each game.
 * @param capacity How many `policies` holds.
 * @return The number of spaces in all, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_trees_policies(const ttt_trees *trees, float *policies, int capacity);

/**
 * Gives each game's value for its side to move: exactly 1, 0 or -1 where that is proved, and
 * otherwise the mean of its moves' values under the policy. A finished game gets 0.
 *
 * @param trees    The trees.
 * @param values   Gets a number for each game.
 * @param capacity How many `values` holds.
 * @return The number of games, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_trees_values(const ttt_trees *trees, float *values, int capacity);

#ifdef __cplusplus
}
#endif

#endif
