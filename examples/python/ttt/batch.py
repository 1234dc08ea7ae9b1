"""batch.h and trees.h, on NumPy arrays: many games for the price of one foreign call.

The library reads and writes the arrays in place. Each method that fills one makes it, unless it is
given one as `out`, which must be C-contiguous and of just the right type and shape.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import float32_input, int32_input, output
from ._constants import Option
from ._game import Game
from ._handle import HeapHandle, Uncopyable, handle_of
from ._native import check, lib, seed_or_random
from ._player import Player
from ._symmetries import Symmetries

__all__ = ["PLANES", "SKIP", "Batch", "Model", "Symmetries", "Trees"]

SKIP = -1
"""In place of a space, it leaves that game as it is."""

PLANES = 3
"""An observation has the marks of the side to move, the other side's, and the legal spaces."""

Model = Callable[[NDArray[np.uint8]], tuple[ArrayLike, ArrayLike]]
"""From observations to a row of priors and a value for each."""


class Batch:
    """`count` copies of a game, which move independently and keep no history.

    A batch can be copied and pickled.
    """

    def __init__(self, start: Game, count: int) -> None:
        self._handle = HeapHandle("Batch", lib.ttt_batch_free)
        check(lib.ttt_batch_new(start, count, self._handle.out))
        self._count = count
        self._start = start.copy()
        self._observations_shape = (count, PLANES, start.rows, start.cols)

    def __getstate__(self) -> tuple[dict[str, Any], list[str]]:
        # Saves, because a board alone cannot show a loss by a foul.
        attributes = {name: value for name, value in vars(self).items() if name != "_handle"}
        return attributes, [self[index].save() for index in range(self._count)]

    def __setstate__(self, state: tuple[dict[str, Any], list[str]]) -> None:
        attributes, saves = state
        vars(self).update(attributes)
        Batch.__init__(self, self._start, self._count)
        for index, save in enumerate(saves):
            self[index] = Game.load(save)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Game:
        """A copy of one game's position."""
        game = self._start.copy()
        check(lib.ttt_batch_get(self._handle, range(self._count)[index], game))
        return game

    def __setitem__(self, index: int, game: Game) -> None:
        """Copies in the position of a game of the same shape and rules."""
        check(lib.ttt_batch_set(self._handle, range(self._count)[index], game))

    def step(self, spaces: ArrayLike, out: NDArray[np.int32] | None = None) -> NDArray[np.int32]:
        """Makes one move in each game, and returns each `Outcome`, or the `Status` of a refusal.

        `spaces` is copied only if it is not a contiguous array of int32.
        """
        moves = int32_input("spaces", spaces, self._count)
        out = output("out", out, np.int32, self._count)
        check(lib.ttt_batch_step(self._handle, moves.ctypes.data, out.ctypes.data, self._count))
        return out

    def choose(self, player: Player, out: NDArray[np.int32] | None = None) -> NDArray[np.int32]:
        """The player's space in each game, and SKIP for a finished one."""
        out = output("out", out, np.int32, self._count)
        handle = handle_of(player, "Player")
        player._hooks.search(lib.ttt_batch_choose, self._handle, handle, out.ctypes.data, out.size)
        return out

    def boards(self, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The marks, indexed by game and space."""
        out = output("out", out, np.uint8, self._count, self._start.space_count)
        check(lib.ttt_batch_boards(self._handle, out.ctypes.data, out.size))
        return out

    def turns(self, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The side to move in each game, and EMPTY for a finished one."""
        out = output("out", out, np.uint8, self._count)
        check(lib.ttt_batch_turns(self._handle, out.ctypes.data, out.size))
        return out

    def observe(self, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The observations, as 0 and 1 indexed by game, plane, row and column. See `PLANES`.

        A finished game has no legal space, and is seen by the side that did not move last.
        """
        out = output("out", out, np.uint8, *self._observations_shape)
        check(lib.ttt_batch_observe(self._handle, out.ctypes.data, out.size))
        return out

    def restart(self) -> int:
        """Puts each finished game back at the start, and returns how many there were."""
        return check(lib.ttt_batch_restart(self._handle))


class Trees(Uncopyable):
    """One MCTS for each game of a batch, in step, so that a model judges many positions a call.

    They serve any batch of this one's shape, rules and count. The seed breaks ties, and is random
    by default. `exploration` is that of `Option`. Trees cannot be copied or pickled.
    """

    _instead = "copy the batch, and make new trees for it"

    def __init__(
        self, batch: Batch, simulations: int, seed: int | None = None, *, exploration: int = 0
    ) -> None:
        self._handle = HeapHandle("Trees", lib.ttt_trees_free)
        check(lib.ttt_trees_new(batch, simulations, seed_or_random(seed), self._handle.out))
        self._count, self._space_count = len(batch), batch._start.space_count
        self._observations_shape = batch._observations_shape
        self.set(Option.EXPLORATION, exploration)

    def set(self, option: Option, value: int) -> None:
        check(lib.ttt_trees_set(self._handle, option, value))

    def search(self, batch: Batch, model: Model) -> None:
        """Runs a whole search: `start`, then `ask` and `tell` until nothing is asked."""
        self.start(batch)
        buffer = np.empty(self._observations_shape, np.uint8)
        while len(planes := self.ask(buffer)):
            self.tell(*model(planes))

    def start(self, batch: Batch) -> None:
        """Drops the trees, and begins from the batch's positions."""
        check(lib.ttt_trees_start(self._handle, batch))

    def ask(
        self, out: NDArray[np.uint8] | None = None, games: NDArray[np.int32] | None = None
    ) -> NDArray[np.uint8]:
        """The observations to judge next, at most one a game, and none once the search is done.

        After `start` they are the unfinished games' own positions. `out` and `games` have room for
        every game. The result is the front of `out`, and the front of `games` gets their indices.
        """
        out = output("out", out, np.uint8, *self._observations_shape)
        if games is not None:
            output("games", games, np.int32, self._count)
        indices = None if games is None else games.ctypes.data
        count = lib.ttt_trees_ask(self._handle, out.ctypes.data, out.size, indices)
        return out[: check(count)]

    def tell(self, priors: ArrayLike, values: ArrayLike) -> None:
        """Answers `ask` with a weight for each space, and a value from -1 to 1 for the mover.

        Each array is copied only if it is not a contiguous array of float32.
        """
        count = np.size(values)
        values = float32_input("values", values, count)
        priors = float32_input("priors", priors, count, self._space_count)
        check(lib.ttt_trees_tell(self._handle, priors.ctypes.data, values.ctypes.data, count))

    def policies(self, out: NDArray[np.float32] | None = None) -> NDArray[np.float32]:
        """For each game, a row to train on that sums to 1, or zeros if the game is finished."""
        out = output("out", out, np.float32, self._count, self._space_count)
        check(lib.ttt_trees_policies(self._handle, out.ctypes.data, out.size))
        return out

    def values(self, out: NDArray[np.float32] | None = None) -> NDArray[np.float32]:
        """Each game's value for its side to move, exactly 1, 0 or -1 where it is proved."""
        out = output("out", out, np.float32, self._count)
        check(lib.ttt_trees_values(self._handle, out.ctypes.data, out.size))
        return out
