"""player.h."""

import ctypes
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ._constants import MAX_SIDE, Info, Kind, Option, Value
from ._game import Game
from ._handle import BufferHandle, Handle, Uncopyable
from ._hooks import Hooks, Progress
from ._native import check, lib, read_ints, seed_or_random
from ._prototypes import CHOOSE_FN, EVALUATE_FN

Chooser = Callable[[Game], int]
Evaluator = Callable[[Game], tuple[Iterable[float], float]]


@dataclass(frozen=True)
class SearchInfo:
    """What a player made of a position, for the side to move.

    `score` is the result to expect, in thousandths of a win. Only a proved win is 1000 and only a
    proved loss is 0. A proved draw is 500, which no estimate is. `value` is UNKNOWN without a
    proof, and `depth` is in plies. With no search to describe, they are 500, UNKNOWN, 0 and 0.
    """

    score: int
    value: Value
    depth: int
    nodes: int


class Player(Uncopyable):
    """Chooses moves on any shape: a built-in kind, or a function from a game to a space.

    The seed breaks ties, and is random by default. The other arguments are those of `Option`.
    A hook gets a copy of the game, to keep or change. What it raises reaches the caller.

    A player cannot be copied or pickled, because the library keeps its random state to itself.
    """

    _instead = "its random state cannot be read, so make a new one from its kind and a seed"

    def __init__(
        self,
        kind: Kind | Chooser = Kind.BEST,
        seed: int | None = None,
        *,
        level: int = 10,
        skill: int = 100,
        exploration: int = 0,
        nodes: int = 0,
        milliseconds: int = 0,
        memory: int = 0,
    ) -> None:
        self._handle = Handle(lib.ttt_player_free)
        self._hooks = Hooks()
        seed = seed_or_random(seed)
        if callable(kind):
            callback = self._hooks.wrap(CHOOSE_FN, _adapt_chooser(kind))
            check(lib.ttt_player_new_custom(callback, None, seed, self._handle.out))
            self._hooks.installed[CHOOSE_FN] = callback
        else:
            check(lib.ttt_player_new(kind, seed, self._handle.out))
        self.set(Option.LEVEL, level)
        self.set(Option.SKILL, skill)
        self.set(Option.EXPLORATION, exploration)
        self.set(Option.NODES, nodes)
        self.set(Option.MILLISECONDS, milliseconds)
        self.set(Option.MEMORY, memory)

    @staticmethod
    def bytes_needed(kind: Kind, game: Game) -> int:
        """The smallest buffer with which `in_buffer` plays this game's shape."""
        return check(lib.ttt_player_bytes(kind, game._handle))

    @classmethod
    def in_buffer(
        cls, buffer: bytearray | memoryview, kind: Kind, seed: int | None = None
    ) -> "Player":
        """Makes a player that never allocates, in a buffer that nothing else may then write to."""
        handle = BufferHandle(buffer)
        seed = seed_or_random(seed)
        check(lib.ttt_player_init(handle.memory, handle.size, kind, seed, handle.out))
        player = cls.__new__(cls)
        player._handle, player._hooks = handle, Hooks()
        return player

    def set(self, option: Option, value: int) -> None:
        check(lib.ttt_player_set(self._handle.writable(), option, value))

    def set_progress(self, progress: Progress | None) -> None:
        """`progress(nodes)` runs during a search, and stops it by returning true.

        It may read this player's `info` and `line`, which then show the search so far.
        """
        self._hooks.install_progress(lib.ttt_player_set_progress, self._handle, progress)

    def set_evaluator(self, evaluate: Evaluator | None) -> None:
        """Replaces the rollouts of MCTS.

        `evaluate(game)` returns a prior for each space, and the value for the side to move, from
        -1 to 1.
        """
        hook = None if evaluate is None else _adapt_evaluator(evaluate)
        self._hooks.install(lib.ttt_player_set_evaluator, self._handle, EVALUATE_FN, hook)

    def choose(self, game: Game) -> int:
        """Returns a space for the side to move."""
        with self._hooks.running(self._handle, game._handle):
            space = lib.ttt_player_choose(self._handle, game._handle)
        return check(space)

    def play(self, game: Game) -> int:
        """Chooses a space, marks it and returns it."""
        space = -1
        handle = game._handle.writable()
        try:
            with self._hooks.running(self._handle, handle):
                space = lib.ttt_play_turn(handle, self._handle)
        except BaseException:
            # To the library, a progress hook that raised has only cut the search short.
            if space >= 0:
                game.undo()
            raise
        return check(space)

    def scores(self, game: Game) -> dict[int, int]:
        """Scores playing on each legal space, on the scale of `SearchInfo`. For BEST and MCTS.

        The spaces share one budget. It ignores level and skill, and changes no later choice.
        """
        scores = (ctypes.c_int * game.space_count)()
        with self._hooks.running(self._handle, game._handle):
            count = lib.ttt_player_scores(self._handle, game._handle, scores, len(scores))
        check(count)
        return {space: score for space, score in enumerate(scores) if score >= 0}

    @property
    def info(self) -> SearchInfo:
        """Describes the position of the last `choose`, `play` or `scores`. For BEST and MCTS."""

        def ask(what: Info) -> int:
            return check(lib.ttt_player_info(self._handle.watchable(), what))

        return SearchInfo(ask(Info.SCORE), Value(ask(Info.VALUE)), ask(Info.DEPTH), ask(Info.NODES))

    @property
    def line(self) -> list[int]:
        """The moves that the same search expects, the player's own first."""
        return read_ints(lib.ttt_player_line, self._handle.watchable())

    @property
    def visits(self) -> list[int]:
        """The simulations that MCTS gave each space in its last choice."""
        return read_ints(lib.ttt_player_visits, self._handle.writable())


def _adapt_chooser(choose: Chooser) -> Callable[[int], int]:
    def hook(game: int) -> int:
        space = operator.index(choose(Game._clone_of(game)))
        # ctypes would drop the high bits of a huge answer, and might leave a legal one.
        return space if 0 <= space < MAX_SIDE**2 else -1

    return hook


def _adapt_evaluator(evaluate: Evaluator) -> Callable[[int, int, int, int], int]:
    def hook(game: int, priors_out: int, count: int, value_out: int) -> int:
        answer, value = evaluate(Game._clone_of(game))
        priors: list[ctypes.c_float | float] = list(answer)
        if len(priors) != count:
            raise ValueError(f"the evaluator gave {len(priors)} priors for {count} spaces")
        (ctypes.c_float * count).from_address(priors_out)[:] = priors
        ctypes.c_float.from_address(value_out).value = value
        return 0

    return hook
