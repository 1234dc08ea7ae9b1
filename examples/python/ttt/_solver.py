"""solver.h."""

import ctypes
from typing import Any, NamedTuple

from ._constants import Option, Value
from ._game import Game
from ._handle import Handle
from ._hooks import Hooks, Progress
from ._native import check, lib


class Solution(NamedTuple):
    """The value for the side to move, a space that keeps it, and the length of the game.

    What was not proved, or not asked for, is None.
    """

    value: Value
    space: int | None
    plies: int | None


class Solver:
    """Proves values on any shape, and answers UNKNOWN when its budget runs out.

    The arguments are those of `Option`. A copy or a pickle keeps the options and the progress hook,
    and has searched no nodes.
    """

    def __init__(self, *, nodes: int = 0, milliseconds: int = 0, memory: int = 0) -> None:
        self._handle = Handle(lib.ttt_solver_free)
        self._hooks = Hooks()
        self._options: dict[Option, int] = {}
        self._progress: Progress | None = None
        check(lib.ttt_solver_new(self._handle.out))
        self.set(Option.NODES, nodes)
        self.set(Option.MILLISECONDS, milliseconds)
        self.set(Option.MEMORY, memory)

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self).copy()
        del state["_handle"], state["_hooks"]
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        Solver.__init__(self)
        vars(self).update(state, _options={})
        for option, value in state["_options"].items():
            self.set(option, value)
        self.set_progress(self._progress)

    def set(self, option: Option, value: int) -> None:
        check(lib.ttt_solver_set(self._handle.writable(), option, value))
        self._options[option] = value

    def set_progress(self, progress: Progress | None) -> None:
        """`progress(nodes)` runs during a search, and stops it by returning true."""
        self._hooks.install_progress(lib.ttt_solver_set_progress, self._handle, progress)
        self._progress = progress

    def solve(self, game: Game, *, plies: bool = False) -> Solution:
        """With `plies`, it works harder, to find the fastest win or the slowest loss."""
        space, length = ctypes.c_int(-1), ctypes.c_int(-1)
        length_out = ctypes.byref(length) if plies else None
        with self._hooks.running(self._handle, game._handle):
            value = lib.ttt_solve(self._handle, game._handle, ctypes.byref(space), length_out)
        return Solution(Value(check(value)), _if_proved(space.value), _if_proved(length.value))

    def analyze(self, game: Game) -> list[Value]:
        """For each space, the value to the side to move of playing there.

        A space that cannot be played is OCCUPIED.
        """
        values = ctypes.create_string_buffer(game.space_count)
        with self._hooks.running(self._handle, game._handle):
            count = lib.ttt_analyze(self._handle, game._handle, values, len(values))
        check(count)
        return [Value(value) for value in values.raw]

    @property
    def nodes(self) -> int:
        """The nodes that the last call searched."""
        return lib.ttt_solver_nodes(self._handle.writable())


def _if_proved(number: int) -> int | None:
    return None if number < 0 else number
