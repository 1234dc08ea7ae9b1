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

/**
 * Marks an exported function. A program needs to define no macro, whether it links shared or
 * static.
 */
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
 * A call's **budget** is the work that it may do. While #TTT_OPTION_NODES, #TTT_OPTION_MILLISECONDS
 * and #TTT_OPTION_CLOCK are all unset, a built-in budget applies. It counts work, not time: a
 * player moves in well under a second on any board, and a solver gives up after some seconds. A
 * rare move of four in a row may take a few seconds, so that a game from the built-in book stays
 * perfect. Once you set any of the three, only the limits that you set apply. Only
 * ttt_player_choose() uses the clock, so other calls treat it as unset.
 */
enum {
    /**
     * The most nodes that one call may search. A player may take up to four more to finish a forced
     * sequence. The default, 0, leaves the option unset, and `INT64_MAX` means no limit.
     */
    TTT_OPTION_NODES = 1,
    /**
     * The most elapsed time that one call may take. The default, 0, leaves the option unset, and
     * `INT64_MAX` means no limit. A target without a monotonic clock refuses the option as
     * #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_MILLISECONDS = 2,
    /**
     * The most bytes that a search may use for its tables. With the default, 0, it uses up to
     * 64 MiB, and far less on a small board. Each thread also needs working space, in proportion to
     * the board. A player in the caller's memory refuses the option as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_MEMORY = 3,
    /**
     * The percentage of moves on which a player thinks, from 0 to 100. On the others it plays at
     * random. The default is 100.
     */
    TTT_OPTION_SKILL = 4,
    /**
     * How well #TTT_PLAYER_BEST plays, from 1 to 10. The default is 10. Below 10 it errs as a
     * person does: it sees less far, and misjudges. Every level takes a win in one, and from level
     * 3 up it blocks a loss in one. Each level below 10 can be beaten, even on 3x3. A level is
     * counted in work, so it plays just as well on a slow machine. Budgets and #TTT_OPTION_SKILL
     * apply as well. Other kinds of player ignore the level.
     */
    TTT_OPTION_LEVEL = 5,
    /**
     * MCTS's constant `c` in thousandths, from 1 to 100000; more spreads the visits wider. With
     * values from -1 to 1, a move visited `n` times of `N` gets a bonus of `c * sqrt(ln N / n)`
     * with rollouts, and of `c * prior * sqrt(N) / (1 + n)` with an evaluator. The default, 0,
     * selects the built-in constant. Other kinds of player ignore the option.
     */
    TTT_OPTION_EXPLORATION = 6,
    /**
     * Whether searches build on earlier ones: 0, the default, or 1. With 1, what a call learns
     * serves later calls, on any position of the same shape and rules. So a repeated search goes
     * deeper, short searches add up to a long one, and a search of the opponent's position is
     * pondering. Everything is forgotten when you set this option, change #TTT_OPTION_MEMORY, or
     * search a game of another shape or other rules. The same seed, options and calls still give
     * the same moves, but ttt_player_scores() may change later choices.
     *
     * It serves solvers, and #TTT_PLAYER_BEST at level 10. A player in the caller's memory refuses
     * 1 as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_REMEMBER = 7,
    /**
     * How many threads one call may use, from 1 to 256. The default is 1. Threads live only during
     * the call, and if one cannot be started the call goes on with fewer. Hooks still run on the
     * calling thread alone, every 4,096 of its own nodes. Nodes are counted over all threads, and
     * each thread may exceed #TTT_OPTION_NODES by up to 4,096. With more than one thread, moves and
     * node counts may vary from run to run, but proved results are always right.
     *
     * It serves solvers, and #TTT_PLAYER_BEST at level 10. A player in the caller's memory, and a
     * target without threads, refuse more than 1 as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_THREADS = 8,
    /**
     * The milliseconds that the side to move has left for the whole game, up to `INT32_MAX`. The
     * default, 0, means no clock. Set it before each move, and set it to 1 if time has run out.
     *
     * ttt_player_choose(), and no other call, then picks its own time: more in a doubtful position,
     * little for a forced move, and never more than half of the clock. The clock replaces the
     * built-in budget, but #TTT_OPTION_NODES and #TTT_OPTION_MILLISECONDS still limit the move. A
     * solver, and a target without a monotonic clock, refuse the option as #TTT_ERR_UNSUPPORTED.
     */
    TTT_OPTION_CLOCK = 9,
    /**
     * The milliseconds that #TTT_OPTION_CLOCK gains with each move, from 0, the default, to
     * `INT32_MAX`. Whatever refuses #TTT_OPTION_CLOCK refuses this option too.
     */
    TTT_OPTION_INCREMENT = 10
};

/**
 * Watches a search. It runs at least every 4,096 nodes, and also during a node that takes long.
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
