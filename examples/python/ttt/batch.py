"""batch.h, on NumPy arrays: many games for the price of one foreign call.

The library reads and writes the arrays in place. Each method that fills one makes it, unless it is
given one as `out`, which must be C-contiguous and of just the right type and shape.
"""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._game import Game
from ._handle import Handle
from ._native import check, lib
from ._player import Player

__all__ = ["SKIP", "Batch"]

SKIP = -1
"""In place of a space, it leaves that game as it is."""

_T = TypeVar("_T", bound=np.generic)


class Batch:
    """`count` copies of a game, which move independently and keep no history."""

    def __init__(self, start: Game, count: int) -> None:
        self._handle = Handle(lib.ttt_batch_free)
        check(lib.ttt_batch_new(start._handle, count, self._handle.out))
        self._count = count
        self._start = start.copy()

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Game:
        """A copy of one game's position."""
        game = self._start.copy()
        check(lib.ttt_batch_get(self._handle, range(self._count)[index], game._handle))
        return game

    def step(self, spaces: ArrayLike, out: NDArray[np.int32] | None = None) -> NDArray[np.int32]:
        """Makes one move in each game, and returns each `Outcome`, or the `Status` of a refusal.

        `spaces` is copied only if it is not a contiguous array of int32.
        """
        moves = _as_int32(np.asarray(spaces))
        if moves.shape != (self._count,):
            raise ValueError(f"spaces must have the shape ({self._count},), not {moves.shape}")
        out = _output(out, np.int32, self._count)
        handle = self._handle.writable()
        check(lib.ttt_batch_step(handle, moves.ctypes.data, out.ctypes.data, self._count))
        return out

    def choose(self, player: Player, out: NDArray[np.int32] | None = None) -> NDArray[np.int32]:
        """The player's space in each game, and SKIP for a finished one."""
        out = _output(out, np.int32, self._count)
        with player._hooks.running(player._handle, self._handle):
            status = lib.ttt_batch_choose(self._handle, player._handle, out.ctypes.data, out.size)
        check(status)
        return out

    def boards(self, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The marks, indexed by game and space."""
        out = _output(out, np.uint8, self._count, self._start.space_count)
        check(lib.ttt_batch_boards(self._handle, out.ctypes.data, out.size))
        return out

    def turns(self, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The side to move in each game, and EMPTY for a finished one."""
        out = _output(out, np.uint8, self._count)
        check(lib.ttt_batch_turns(self._handle, out.ctypes.data, out.size))
        return out

    def restart(self) -> int:
        """Puts each finished game back at the start, and returns how many there were."""
        return check(lib.ttt_batch_restart(self._handle.writable()))


def _as_int32(array: NDArray[Any]) -> NDArray[np.int32]:
    if array.dtype == np.int32 and array.flags.c_contiguous and array.flags.aligned:
        return array
    if array.dtype.kind not in "iu":
        raise TypeError(f"spaces must be integers, not {array.dtype}")
    narrow = array.astype(np.int32, order="C")
    if not np.array_equal(narrow, array):
        raise OverflowError("a space does not fit in 32 bits")
    return narrow


def _output(out: NDArray[_T] | None, dtype: type[_T], *shape: int) -> NDArray[_T]:
    if out is None:
        return np.empty(shape, dtype)
    if out.dtype != dtype or out.shape != shape or not out.flags.carray:
        raise ValueError(f"out must be a writable, contiguous {dtype.__name__} array of {shape}")
    return out
