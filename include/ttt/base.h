/**
 * @file
 * Marks, statuses, options and the version.
 */
#ifndef TTT_BASE_H
#define TTT_BASE_H

#include <stddef.h>
#include <stdint.h>

/** The version of these headers: `major * 10000 + minor * 100 + patch`. */
#define TTT_VERSION 10200

/** Marks an exported function. A program defines nothing, whether it links shared or static. */
#if defined(TTT_BUILDING) && defined(_WIN32)
#define TTT_API __declspec(dllexport)
#elif defined(TTT_BUILDING) && defined(__GNUC__)
#define TTT_API __attribute__((visibility("default")))
#else
#define TTT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Marks. Their values are the factors of a line's product. */
enum {
    TTT_EMPTY = 0, /**< No mark; also "nobody" as a turn or a winner. */
    TTT_X = 1,     /**< The side that starts, unless #TTT_RULE_O_STARTS is set. */
    TTT_O = 2      /**< The other side. */
};

/** Statuses. Later releases may add negative ones. */
enum {
    TTT_OK = 0,                /**< Success. */
    TTT_ERR_ARGUMENT = -1,     /**< NULL, a negative capacity or count, or a value out of range. */
    TTT_ERR_MEMORY = -2,       /**< Allocation failed, or the caller's memory is too small. */
    TTT_ERR_SIZE = -3,         /**< Past the limits, or two shapes or counts do not match. */
    TTT_ERR_SPACE = -4,        /**< Not on the board. */
    TTT_ERR_MARK = -5,         /**< Not a mark that can be used here. */
    TTT_ERR_TURN = -6,         /**< It is the other side's turn. */
    TTT_ERR_OCCUPIED = -7,     /**< The space holds a mark. */
    TTT_ERR_GAME_OVER = -8,    /**< The game has ended. */
    TTT_ERR_NO_HISTORY = -9,   /**< Nothing to undo. */
    TTT_ERR_UNREACHABLE = -10, /**< No legal game leads to this board. */
    TTT_ERR_SYNTAX = -11,      /**< The text cannot be read. */
    TTT_ERR_HOOK = -12,        /**< A caller's hook failed or gave an illegal answer. */
    /** An unknown or inapplicable kind, option, rule, notation, style or format. */
    TTT_ERR_UNSUPPORTED = -13,
    TTT_ERR_ILLEGAL = -14, /**< The space is empty, but the rules do not allow it now. */
    TTT_ERR_MISSING = -15  /**< A record's node has no such parent, move, property or value. */
};

/**
 * Options of players and solvers. A value out of range is refused, never clamped.
 *
 * With #TTT_OPTION_NODES and #TTT_OPTION_MILLISECONDS both unset, a built-in budget applies. It
 * counts work, not time: a player moves in well under a second on any board, and a solver gives up
 * after some seconds. Otherwise only what is set applies. (A rare move of four in a row may take a
 * few seconds, so that a game from the built-in book stays perfect.)
 */
enum {
    /**
     * The most nodes in one call, though a player may take up to four more to finish a forced
     * sequence. 0, as at first, is unset, and `INT64_MAX` is no bound.
     */
    TTT_OPTION_NODES = 1,
    /**
     * The most elapsed time in one call. 0, as at first, is unset, and `INT64_MAX` is no bound. A
     * target without a monotonic clock refuses the option as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_MILLISECONDS = 2,
    /**
     * The most bytes of tables. 0, as at first, is at most 64 MiB, and far less on a small board.
     * Working space in proportion to the board comes on top, for each thread. A player in the
     * caller's memory refuses the option as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_MEMORY = 3,
    /**
     * The percentage of moves, 0 to 100 and at first 100, on which a player thinks. On the others
     * it plays at random.
     */
    TTT_OPTION_SKILL = 4,
    /**
     * How well #TTT_PLAYER_BEST plays, from 1 to 10 and at first 10. Below 10 it errs as a person
     * does: it sees less far, and misjudges. Every level takes a win in one, and from 3 it blocks a
     * loss in one. Each level below 10 can be beaten, even on 3x3. A level is counted in work, so
     * it is as strong on a slow machine. Budgets and #TTT_OPTION_SKILL apply on top. Other kinds
     * have no use for it.
     */
    TTT_OPTION_LEVEL = 5,
    /**
     * MCTS's constant `c` in thousandths, from 1 to 100000; more spreads the visits wider. With
     * values from -1 to 1, a move visited `n` times of `N` gets a bonus of `c * sqrt(ln N / n)`
     * with rollouts, and of `c * prior * sqrt(N) / (1 + n)` with an evaluator. 0, as at first, is
     * the built-in constant. Other kinds of player have no use for it.
     */
    TTT_OPTION_EXPLORATION = 6,
    /**
     * 0, as at first, or 1. With 1, what a call learns serves later calls, on any position of the
     * same shape and rules. So a repeated search goes deeper, short searches add up to a long one,
     * and a search of the opponent's position is pondering. Setting the option forgets everything,
     * and so do a game of another shape or rules, and a new #TTT_OPTION_MEMORY. The same seed,
     * options and calls still give the same moves, but ttt_player_scores() may change later
     * choices.
     *
     * It serves solvers, and #TTT_PLAYER_BEST at level 10. A player in the caller's memory refuses
     * 1 as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_REMEMBER = 7,
    /**
     * The threads that one call may use, from 1, as at first, to 256. They live only during the
     * call, and if one cannot be started the call goes on with fewer. Hooks still run on the
     * calling thread alone, every 4,096 of its own nodes. Nodes are counted over all threads, and
     * each thread may pass #TTT_OPTION_NODES by 4,096. With more than one, moves and node counts
     * vary from run to run, but a proof is still a proof.
     *
     * It serves solvers, and #TTT_PLAYER_BEST at level 10. A player in the caller's memory, and a
     * target without threads, refuse more than 1 as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_THREADS = 8,
    /**
     * The milliseconds that the side to move has left for the whole game, up to `INT32_MAX`. 0, as
     * at first, is unset. Set it before each move, to 1 if time has run out.
     *
     * ttt_player_choose(), and no other call, then picks its own time: more in a doubtful position,
     * little for a forced move, and never more than half of the clock. The clock counts as a budget
     * that is set, and #TTT_OPTION_NODES and #TTT_OPTION_MILLISECONDS still bound it. A solver, and
     * a target without a monotonic clock, refuse the option as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_CLOCK = 9,
    /**
     * The milliseconds that #TTT_OPTION_CLOCK gains with each move, from 0, as at first, to
     * `INT32_MAX`. It is refused wherever the clock is.
     */
    TTT_OPTION_INCREMENT = 10
};

/**
 * Watches a search. It runs at least every 4,096 nodes, and inside a node that is long.
 *
 * @param nodes The nodes searched so far in this call.
 * @param user  The pointer that was set with the hook.
 * @return 0 to go on; anything else stops the work as a spent budget does.
 */
typedef int (*ttt_progress_fn)(int64_t nodes, void *user);

/**
 * Gives the version of the library that is running.
 *
 * @return A number to compare with #TTT_VERSION.
 */
TTT_API int ttt_version(void);

/**
 * Gives the version of the library that is running, for people.
 *
 * @return Static text, such as "1.2.0".
 */
TTT_API const char *ttt_version_string(void);

/**
 * Describes a status in English.
 *
 * @param status Any number.
 * @return Static text, never NULL.
 */
TTT_API const char *ttt_strerror(int status);

#ifdef __cplusplus
}
#endif

#endif
