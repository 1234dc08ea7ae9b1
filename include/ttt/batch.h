/**
 * @file
 * Many games in one call, so that the cost of a foreign call is paid once.
 */
#ifndef TTT_BATCH_H
#define TTT_BATCH_H

#include <ttt/player.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Games of one shape that step together. They keep no histories. */
typedef struct ttt_batch ttt_batch;

/**
 * Plays uniformly random games on from a position, and counts how they end.
 *
 * @param game     The position, which stays as it is.
 * @param count    How many games to play.
 * @param seed     Any number. Different seeds give independent games.
 * @param tally    Gets the number of games with each outcome, at `tally[outcome]`.
 * @param capacity How many `tally` holds.
 * @return 4, the number of outcomes; #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_playouts(const ttt_game *game, int count, uint64_t seed, int *tally, int capacity);

/**
 * Makes a batch, in one allocation.
 *
 * @param start The position that every game starts and restarts from. The batch keeps a copy.
 * @param count How many games.
 * @param out   Gets the batch, for ttt_batch_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER, #TTT_ERR_SIZE for more than `INT_MAX`
 *         spaces in all, or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_batch_new(const ttt_game *start, int count, ttt_batch **out);

/**
 * Frees a batch.
 *
 * @param batch The batch, or NULL.
 */
TTT_API void ttt_batch_free(ttt_batch *batch);

/**
 * Marks a space in each game, for its side to move. A refused move leaves its own game unchanged
 * and disturbs no other. It never allocates.
 *
 * @param batch   The batch.
 * @param spaces  A space for each game, or -1 to skip that game.
 * @param results Gets each game's outcome, or the status that refused its move.
 * @param count   The batch's number of games.
 * @return How many moves were refused, #TTT_ERR_ARGUMENT, or #TTT_ERR_SIZE for a wrong count.
 */
TTT_API int ttt_batch_step(ttt_batch *batch, const int *spaces, int *results, int count);

/**
 * Has a player choose a space in each game, in order. Its budget applies to each choice.
 *
 * @param batch  The batch.
 * @param player The player.
 * @param spaces Gets the spaces for ttt_batch_step(), with -1 for a finished game.
 * @param count  The batch's number of games.
 * @return #TTT_OK, #TTT_ERR_SIZE for a wrong count, or the first failure of ttt_player_choose().
 */
TTT_API int ttt_batch_choose(const ttt_batch *batch, ttt_player *player, int *spaces, int count);

/**
 * Reads every board.
 *
 * @param batch    The batch.
 * @param marks    Gets the boards, one after another.
 * @param capacity How many `marks` holds.
 * @return The number of spaces in all.
 */
TTT_API int ttt_batch_boards(const ttt_batch *batch, uint8_t *marks, int capacity);

/**
 * Says who moves next in each game.
 *
 * @param batch    The batch.
 * @param turns    Gets #TTT_X or #TTT_O for each game, or #TTT_EMPTY once it is over.
 * @param capacity How many `turns` holds.
 * @return The number of games.
 */
TTT_API int ttt_batch_turns(const ttt_batch *batch, uint8_t *turns, int capacity);

/**
 * Copies one game out, as ttt_set_position() would set it. If the game was lost by a foul, the copy
 * gets the board before the foul, and has the foul as its only move.
 *
 * @param batch The batch.
 * @param index From 0, and below the number of games.
 * @param to    A game of the same shape and rules.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, or #TTT_ERR_SIZE if the shapes or the rules differ.
 */
TTT_API int ttt_batch_get(const ttt_batch *batch, int index, ttt_game *to);

/**
 * Copies one game in, without its history. It may be finished, even by a foul. A restart still
 * goes back to the batch's own start.
 *
 * @param batch The batch.
 * @param index From 0, and below the number of games.
 * @param from  A game of the same shape and rules.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT, or #TTT_ERR_SIZE if the shapes or the rules differ.
 */
TTT_API int ttt_batch_set(ttt_batch *batch, int index, const ttt_game *from);

/**
 * Reads every game as a model sees it. An observation is three planes of 0 and 1, each a byte for
 * each space: the marks of the side to move, the other side's, and the legal spaces. A finished
 * game has no legal space, and is seen by the side that did not move last.
 *
 * @param batch    The batch.
 * @param planes   Gets the observations, one after another.
 * @param capacity How many bytes `planes` holds.
 * @return The number of bytes in all, #TTT_ERR_ARGUMENT, or #TTT_ERR_SIZE if that is past
 *         `INT_MAX`.
 */
TTT_API int ttt_batch_observe(const ttt_batch *batch, uint8_t *planes, int capacity);

/**
 * Reads one game as a model sees it, in the three planes of ttt_batch_observe().
 *
 * @param game     The game.
 * @param planes   Gets the observation.
 * @param capacity How many bytes `planes` holds.
 * @return Three times the number of spaces, or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_observe(const ttt_game *game, uint8_t *planes, int capacity);

/**
 * Puts every finished game back to the start.
 *
 * @param batch The batch.
 * @return How many it put back.
 */
TTT_API int ttt_batch_restart(ttt_batch *batch);

#ifdef __cplusplus
}
#endif

#endif
