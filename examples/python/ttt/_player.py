"""player.h."""

import ctypes
import operator
from collections.abc import Callable, Iterable

from ._analysis import Judgement, RankedMove, ReviewSheet, SearchInfo, read_info, read_ranking
from ._constants import MAX_SIDE, Kind, Option
from ._game import Game
from ._handle import BufferHandle, Handle, HeapHandle, Uncopyable
from ._hooks import Hooks, Progress, callback
from ._native import check, lib, read_ints, seed_or_random
from ._prototypes import CHOOSE_FN, EVALUATE_FN
from ._record import Record

Chooser = Callable[[Game], int]
Evaluator = Callable[[Game], tuple[Iterable[float], float]]


class Player(Uncopyable):
    """Chooses moves on any shape: a built-in kind, or a function from a game to a space.

    The seed breaks ties, and is random by default. The other arguments are those of `Option`.
    A hook gets a copy of the game, to keep or change. What it raises reaches the caller.

    A player cannot be copied or pickled, because the library keeps its random state to itself.
    """

    _instead = "its random state cannot be read, so make a new one from its kind and a seed"
    _review = ReviewSheet([])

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
        remember: bool = False,
        threads: int = 1,
        clock: int = 0,
        increment: int = 0,
    ) -> None:
        self._handle: Handle = HeapHandle("Player", lib.ttt_player_free)
        self._hooks = Hooks(self._handle, lib.ttt_player_set_progress)
        seed = seed_or_random(seed)
        if callable(kind):
            choose = self._hooks.installed[CHOOSE_FN] = callback(CHOOSE_FN, _adapt_chooser(kind))
            check(lib.ttt_player_new_custom(choose, None, seed, self._handle.out))
        else:
            check(lib.ttt_player_new(kind, seed, self._handle.out))
        for option, value, default in (
            (Option.LEVEL, level, 10),
            (Option.SKILL, skill, 100),
            (Option.EXPLORATION, exploration, 0),
            (Option.NODES, nodes, 0),
            (Option.MILLISECONDS, milliseconds, 0),
            (Option.MEMORY, memory, 0),
            (Option.REMEMBER, remember, 0),
            (Option.THREADS, threads, 1),
            (Option.CLOCK, clock, 0),
            (Option.INCREMENT, increment, 0),
        ):
            if value != default:
                self.set(option, value)

    @staticmethod
    def bytes_needed(kind: Kind, game: Game) -> int:
        """The smallest buffer with which `in_buffer` plays this game's shape."""
        return check(lib.ttt_player_bytes(kind, game))

    @classmethod
    def in_buffer(
        cls, buffer: bytearray | memoryview, kind: Kind, seed: int | None = None
    ) -> "Player":
        """Makes a player that never allocates, in a buffer that nothing else may then write to."""
        handle = BufferHandle("Player", buffer)
        seed = seed_or_random(seed)
        check(lib.ttt_player_init(handle.memory, handle.size, kind, seed, handle.out))
        player = cls.__new__(cls)
        player._handle, player._hooks = handle, Hooks(handle, lib.ttt_player_set_progress)
        return player

    def set(self, option: Option, value: int) -> None:
        check(lib.ttt_player_set(self._handle, option, value))

    def set_progress(self, progress: Progress | None) -> None:
        """`progress(nodes)` runs during a search, and stops it by returning true.

        It may read this player's `info`, `line`, `ranking` and `judgements`, which then show the
        work so far.
        """
        self._hooks.install_progress(progress)

    def set_evaluator(self, evaluate: Evaluator | None) -> None:
        """Replaces the rollouts of MCTS.

        `evaluate(game)` returns a prior for each space, and the value for the side to move, from
        -1 to 1.
        """
        hook = None if evaluate is None else callback(EVALUATE_FN, _adapt_evaluator(evaluate))
        self._hooks.install(lib.ttt_player_set_evaluator, EVALUATE_FN, hook)

    def set_book(self, book: Record | None) -> None:
        """Gives BEST at level 10 opening moves from every game and variation of a record.

        If the record marks any move with TE, those alone count; otherwise all but those marked BM.
        The player keeps its own copy, which steers `choose` and `play` alone. None removes it.
        """
        check(lib.ttt_player_set_book(self._handle, Handle("Record") if book is None else book))

    def choose(self, game: Game) -> int:
        """Returns a space for the side to move."""
        return self._hooks.search(lib.ttt_player_choose, self._handle, game)

    def play(self, game: Game) -> int:
        """Chooses a space, marks it and returns it."""
        # ttt_play_turn would move even after a progress hook had raised.
        space = self._hooks.search(lib.ttt_player_choose, self._handle, game)
        check(lib.ttt_mark_space(game, space, game.turn))
        return space

    def scores(self, game: Game) -> dict[int, int]:
        """Scores playing on each legal space, on the scale of `SearchInfo`. For BEST and MCTS.

        The spaces share one budget. It ignores level and skill, and changes no later choice unless
        the player remembers.
        """
        scores = (ctypes.c_int * lib.ttt_space_count(game))()
        self._hooks.search(lib.ttt_player_scores, self._handle, game, scores, len(scores))
        return {space: score for space, score in enumerate(scores) if score >= 0}

    def rank(self, game: Game, count: int = 3) -> list[RankedMove]:
        """The best `count` moves, best first, from the same analysis as `scores`.

        Proved wins go by their distance, and proved losses by the slowest.
        """
        spaces = (ctypes.c_int * max(0, min(count, lib.ttt_space_count(game))))()
        self._hooks.search(lib.ttt_player_rank, self._handle, game, spaces, min(count, len(spaces)))
        return self.ranking if count else []

    def review(self, game: Game) -> list[Judgement]:
        """Judges each move of the game's history, with the budget for each. For BEST and MCTS.

        It works from the last move backwards, so a hook that stops it leaves out the first ones.
        """
        # A call that is refused must leave `judgements` to the review that is running.
        self._hooks.search(lib.ttt_review, self._handle, game, None, None, None, None, 0)
        history = game.history
        self._review = sheet = ReviewSheet(history)
        self._hooks.search(lib.ttt_review, self._handle, game, *sheet.arrays, len(history))
        return sheet.judgements()

    @property
    def ranking(self) -> list[RankedMove]:
        """The list of the running or the last `rank`. Any other search empties it."""
        return list(read_ranking(self._handle))

    @property
    def judgements(self) -> list[Judgement]:
        """The moves that the running or the last `review` has judged, in the order of play."""
        return self._review.judgements()

    @property
    def info(self) -> SearchInfo:
        """Describes the position of the running or the last search. For BEST and MCTS."""
        return read_info(self._handle)

    @property
    def line(self) -> list[int]:
        """The moves that the same search expects, the player's own first."""
        return read_ints(lib.ttt_player_line, self._handle)

    @property
    def visits(self) -> list[int]:
        """The simulations that MCTS gave each space in its last choice."""
        return read_ints(lib.ttt_player_visits, self._handle)


def _adapt_chooser(choose: Chooser) -> Callable[[int], int]:
    def hook(game: int) -> int:
        space = operator.index(choose(Game._clone_of(Handle("Game", game))))
        # ctypes would drop the high bits of a huge answer, and might leave a legal one.
        return space if 0 <= space < MAX_SIDE**2 else -1

    return hook


def _adapt_evaluator(evaluate: Evaluator) -> Callable[[int, int, int, int], int]:
    def hook(game: int, priors_out: int, count: int, value_out: int) -> int:
        answer, value = evaluate(Game._clone_of(Handle("Game", game)))
        priors: list[ctypes.c_float | float] = list(answer)
        if len(priors) != count:
            raise ValueError(f"the evaluator gave {len(priors)} priors for {count} spaces")
        (ctypes.c_float * count).from_address(priors_out)[:] = priors
        ctypes.c_float.from_address(value_out).value = value
        return 0

    return hook
