/**
 * @file
 * The solver: what a position is worth when both sides play perfectly.
 */
#ifndef TTT_SOLVER_H
#define TTT_SOLVER_H

#include <ttt/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A budget, and the memory in which proofs are made. Each call may give it any game. */
typedef struct ttt_solver ttt_solver;

/**
 * Values, for the side to move. Loss, draw and win are in rising order, and the other values have
 * no order.
 */
enum {
    TTT_VALUE_UNKNOWN = 0,  /**< Not proved within the budget. The solver never guesses. */
    TTT_VALUE_OCCUPIED = 1, /**< From ttt_analyze(): the space cannot be played. */
    TTT_VALUE_LOSS = 2,     /**< The other side can force a win. */
    TTT_VALUE_DRAW = 3,     /**< Neither side can force a win. It equals #TTT_DRAW. */
    TTT_VALUE_WIN = 4,      /**< The side to move can force a win. */
    /** From ttt_analyze_within(): neither side can force a win within the horizon. */
    TTT_VALUE_UNDECIDED = 5
};

/**
 * Makes a solver. Until an option says otherwise, it gives up after some seconds.
 *
 * @param out Gets the solver, for ttt_solver_free().
 * @return #TTT_OK, #TTT_ERR_ARGUMENT or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_solver_new(ttt_solver **out);

/**
 * Frees a solver.
 *
 * @param solver The solver, or NULL.
 */
TTT_API void ttt_solver_free(ttt_solver *solver);

/**
 * Sets an option.
 *
 * @param solver The solver.
 * @param option #TTT_OPTION_NODES, #TTT_OPTION_MILLISECONDS, #TTT_OPTION_MEMORY,
 *               #TTT_OPTION_REMEMBER or #TTT_OPTION_THREADS.
 * @param value  Its new value.
 * @return #TTT_OK, #TTT_ERR_ARGUMENT for a value out of range, or #TTT_ERR_UNSUPPORTED for any
 *         other option and for threads that the target does not have.
 */
TTT_API int ttt_solver_set(ttt_solver *solver, int option, int64_t value);

/**
 * Sets the hook that watches and can stop a proof.
 *
 * @param solver   The solver.
 * @param progress The hook, or NULL for none.
 * @param user     Passed to it.
 * @return #TTT_OK or #TTT_ERR_ARGUMENT.
 */
TTT_API int ttt_solver_set_progress(ttt_solver *solver, ttt_progress_fn progress, void *user);

/**
 * Proves the value of a position.
 *
 * @param solver The solver.
 * @param game   The game, which stays as it is.
 * @param space  Gets a move that keeps the value, or -1 if that is not proved. In a lost position,
 *               it avoids losing at once if any move can. May be NULL.
 * @param plies  Gets the distance: how many moves, of both sides, the fastest win or the slowest
 *               loss takes. `*space` is then the first of those moves. In a draw it gets the number
 *               of empty spaces. The distance can cost far more than the value, and is -1 if the
 *               budget ends first. May be NULL.
 * @return #TTT_VALUE_WIN, #TTT_VALUE_DRAW, #TTT_VALUE_LOSS or #TTT_VALUE_UNKNOWN; or
 *         #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_solve(ttt_solver *solver, const ttt_game *game, int *space, int *plies);

/**
 * Proves the value, to the side to move, of playing on each space. The spaces share one budget,
 * and the easy ones are done first.
 *
 * @param solver   The solver.
 * @param game     The game, which stays as it is.
 * @param values   Gets a `TTT_VALUE_` number for each space.
 * @param capacity How many `values` holds. Spaces beyond it are not analysed.
 * @return The number of spaces, #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_analyze(ttt_solver *solver, const ttt_game *game, uint8_t *values, int capacity);

/**
 * As ttt_analyze(), with distances and a horizon. A space is #TTT_VALUE_WIN or #TTT_VALUE_LOSS if
 * that is forced within `most_plies`, and #TTT_VALUE_UNDECIDED if it is proved that neither is.
 *
 * @param solver     The solver.
 * @param game       The game, which stays as it is.
 * @param most_plies How many moves of both sides to look ahead, counting the one on the space. With
 *                   0, or with at least the number of empty spaces, there is no horizon:
 *                   #TTT_VALUE_DRAW then takes the place of #TTT_VALUE_UNDECIDED.
 * @param values     Gets a `TTT_VALUE_` number for each space.
 * @param plies      Gets each space's distance, as ttt_solve() counts it, so a win at once is 1. It
 *                   is -1 where none is proved. May be NULL, which spares that work.
 * @param capacity   How many `values` and `plies` each hold. Spaces beyond it are not analysed.
 * @return The number of spaces, #TTT_ERR_ARGUMENT, #TTT_ERR_GAME_OVER or #TTT_ERR_MEMORY.
 */
TTT_API int ttt_analyze_within(ttt_solver *solver, const ttt_game *game, int most_plies,
                               uint8_t *values, int *plies, int capacity);

/**
 * Says how many positions the last proof or analysis examined.
 *
 * @param solver The solver.
 * @return The nodes, or #TTT_ERR_ARGUMENT.
 */
TTT_API int64_t ttt_solver_nodes(const ttt_solver *solver);

#ifdef __cplusplus
}
#endif

#endif
