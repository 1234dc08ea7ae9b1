"""What a player tells of a position, of its best moves and of a game."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from ._constants import Info, Status, Value, Verdict
from ._handle import Handle
from ._native import check, lib, read_ints


@dataclass(frozen=True)
class SearchInfo:
    """What a player made of a position, for the side to move.

    `score` is the result to expect, in thousandths of a win. Only a proved win is 1000 and only a
    proved loss is 0. A proved draw is 500, which no estimate is. `value` is UNKNOWN without a
    proof, and `depth` is in plies. With no search to describe, they are 500, UNKNOWN, 0 and 0.
    `plies` is the distance of a win or a loss, if that is proved too.
    """

    score: int
    value: Value
    depth: int
    nodes: int
    plies: int | None = None


@dataclass(frozen=True)
class RankedMove:
    """One of a position's best moves, described as `SearchInfo` does the position.

    `line` is the play to expect, which starts with `space`.
    """

    space: int
    score: int
    value: Value
    depth: int
    plies: int | None
    line: list[int]


@dataclass(frozen=True)
class Judgement:
    """What a review says of the move `game.history[index]`, which is on `space`.

    The scores are for the side that moved. `best_space` is `space` unless another scores more.
    """

    index: int
    space: int
    verdict: Verdict
    score: int
    best_space: int
    best_score: int


def read_info(player: Handle) -> SearchInfo:
    score, value, depth, nodes, plies = (check(lib.ttt_player_info(player, what)) for what in Info)
    return SearchInfo(score, Value(value), depth, nodes, plies or None)


def read_ranking(player: Handle) -> Iterator[RankedMove]:
    for rank in count():
        answers = [lib.ttt_player_rank_info(player, rank, what) for what in Info]
        if answers[Info.SCORE] == Status.ARGUMENT:
            return
        score, value, depth, _, plies = map(check, answers)
        line = read_ints(lib.ttt_player_rank_line, player, rank)
        yield RankedMove(line[0], score, Value(value), depth, plies or None, line)


class ReviewSheet:
    """The arrays that the library fills as it reviews these moves."""

    def __init__(self, history: list[int]) -> None:
        self._history = history
        numbers = ctypes.c_int * len(history)
        self.arrays = (ctypes.c_uint8 * len(history))(), numbers(), numbers(), numbers()

    def judgements(self) -> list[Judgement]:
        rows = enumerate(zip(self._history, *self.arrays))
        return [
            Judgement(index, space, Verdict(verdict), score, best_space, best_score)
            for index, (space, verdict, score, best_space, best_score) in rows
            if verdict != Verdict.PENDING
        ]
