"""solver.h."""

import ctypes
from typing import Any, NamedTuple

from ._constants import Option, Value
from ._game import Game
from ._handle import HeapHandle
from ._hooks import Hooks, Progress
from ._native import check, lib


class Solution(NamedTuple):
    """The value for the side to move, a space that keeps it, and the length of the game.

    What was not proved, or not asked for, is None.
    """

    value: Value
    space: int | None
    plies: int | None


class MoveValue(NamedTuple):
    """What playing on a space is worth to the side to move, and its distance if that is proved.

    The distance counts the move itself, so a win at once is 1. A draw takes every empty space.
    """

    value: Value
    plies: int | None


class Solver:
    """Proves values on any shape, and answers UNKNOWN when its budget runs out.

    The arguments are those of `Option`. A copy or a pickle keeps the options and the progress hook,
    but has searched no nodes and remembers nothing.
    """

    def __init__(
        self,
        *,
        nodes: int = 0,
        milliseconds: int = 0,
        memory: int = 0,
        remember: bool = False,
        threads: int = 1,
    ) -> None:
        self._handle = HeapHandle("Solver", lib.ttt_solver_free)
        self._hooks = Hooks(self._handle, lib.ttt_solver_set_progress)
        self._options: dict[Option, int] = {}
        self._progress: Progress | None = None
        check(lib.ttt_solver_new(self._handle.out))
        for option, value, default in (
            (Option.NODES, nodes, 0),
            (Option.MILLISECONDS, milliseconds, 0),
            (Option.MEMORY, memory, 0),
            (Option.REMEMBER, remember, 0),
            (Option.THREADS, threads, 1),
        ):
            if value != default:
                self.set(option, value)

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
        check(lib.ttt_solver_set(self._handle, option, value))
        self._options[option] = value

    def set_progress(self, progress: Progress | None) -> None:
        """`progress(nodes)` runs during a search, and stops it by returning true."""
        self._hooks.install_progress(progress)
        self._progress = progress

    def solve(self, game: Game, *, plies: bool = False) -> Solution:
        """With `plies`, it works harder, to find the fastest win or the slowest loss."""
        space, length = ctypes.c_int(-1), ctypes.c_int(-1)
        length_out = ctypes.byref(length) if plies else None
        space_out = ctypes.byref(space)
        value = self._hooks.search(lib.ttt_solve, self._handle, game, space_out, length_out)
        return Solution(Value(value), _if_proved(space.value), _if_proved(length.value))

    def analyze(self, game: Game) -> list[Value]:
        """For each space, the value to the side to move of playing there.

        A space that cannot be played is OCCUPIED.
        """
        values = ctypes.create_string_buffer(lib.ttt_space_count(game))
        self._hooks.search(lib.ttt_analyze, self._handle, game, values, len(values))
        return [Value(value) for value in values.raw]

    def analyze_within(self, game: Game, most_plies: int = 0) -> list[MoveValue]:
        """As `analyze`, with distances and a horizon.

        A space is a WIN or a LOSS if that is forced within `most_plies`, and otherwise UNDECIDED.
        0, or at least the number of empty spaces, is no horizon: DRAW then takes that one's place.
        """
        count = lib.ttt_space_count(game)
        values, plies = (ctypes.c_uint8 * count)(), (ctypes.c_int * count)()
        arguments = self._handle, game, most_plies, values, plies, count
        self._hooks.search(lib.ttt_analyze_within, *arguments)
        return list(map(MoveValue, map(Value, values), map(_if_proved, plies)))

    @property
    def nodes(self) -> int:
        """The nodes that the last call searched."""
        return lib.ttt_solver_nodes(self._handle)


def _if_proved(number: int) -> int | None:
    return None if number < 0 else number
