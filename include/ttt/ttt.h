/**
 * @file
 * The whole interface of libttt.
 *
 * Every header follows these conventions.
 *
 * - A **space** is `row * cols + col`, from 0 at the top left. A **mark** is #TTT_EMPTY, #TTT_X or
 *   #TTT_O. A **line** is `k` spaces in a row, column or diagonal.
 * - A function that can fail returns `int`: negative is a status, anything else is its result. A
 *   NULL handle is #TTT_ERR_ARGUMENT. A failed call changes no game and no option, and a failed
 *   constructor sets `*out` to NULL.
 * - A function that fills an array or a string takes its capacity and returns the whole count (for
 *   a string, without the NUL), as `snprintf` does. A buffer that is too short gets as much as
 *   fits, and a string always ends with a NUL. NULL with capacity 0 asks for the count. Callers own
 *   every buffer.
 * - The library has no global state. Any number of threads may read one `const ttt_game *` or
 *   `const ttt_record *`; every other object belongs to one thread at a time.
 * - Within a release, the same seed, options and calls give the same moves on every platform,
 *   unless a time limit, a clock or a second thread is set, a hook varies or an allocation fails.
 * - A **hook** is a callback. Hooks run on the calling thread, during the call. The game they get
 *   is unfinished and valid until they return. They must not change the game being searched, use
 *   the running player or solver, or unwind. To show the search so far, a progress hook may call
 *   ttt_player_info(), ttt_player_line(), ttt_player_rank_info() and ttt_player_rank_line() on the
 *   running player. Setting a hook to NULL removes it.
 */
#ifndef TTT_TTT_H
#define TTT_TTT_H

#include <ttt/base.h>
#include <ttt/batch.h>
#include <ttt/game.h>
#include <ttt/player.h>
#include <ttt/record.h>
#include <ttt/solver.h>
#include <ttt/text.h>
#include <ttt/trees.h>

#endif
