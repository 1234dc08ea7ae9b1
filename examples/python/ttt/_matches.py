"""Games between an agent and one opponent: what the single and the vector environment share."""

import inspect
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._constants import Kind, Mark, Outcome
from ._game import Game
from ._player import Chooser, Player
from .batch import SKIP, Batch

Opponent = Kind | Chooser | Player
Flags = NDArray[np.bool_]
Random = np.random.Generator

_OPTIONS = inspect.getfullargspec(Player).kwonlyargs

# By the agent's side and the outcome.
_REWARDS = np.zeros((len(Mark), len(Outcome)))
_REWARDS[Mark.X, Outcome.X_WON] = _REWARDS[Mark.O, Outcome.O_WON] = 1
_REWARDS[Mark.X, Outcome.O_WON] = _REWARDS[Mark.O, Outcome.X_WON] = -1


class Matches:
    """Between calls, each of the games is over or has the agent to move.

    The opponent is made afresh for each turn, from a seed that a NumPy generator draws. So all of
    the chance lies in the generators, and a copy of the matches plays on just as the original does.
    The exceptions are the caller's own `Player`, and an opponent that remembers.
    """

    def __init__(
        self,
        start: Game,
        count: int,
        opponent: Opponent,
        side: Mark | None,
        options: dict[str, Any],
    ) -> None:
        if side not in (None, Mark.X, Mark.O):
            raise ValueError(f"side must be Mark.X, Mark.O or None, not {side!r}")
        if unknown := ", ".join(name for name in options if name not in _OPTIONS):
            raise TypeError(
                f"{unknown} is neither an argument of this environment nor one of the opponent's"
                f" options, which are {', '.join(_OPTIONS)}"
            )
        if isinstance(opponent, Player) and options:
            raise ValueError(f"a Player has its own options, so set {', '.join(options)} on it")
        self.batch = Batch(start, count)
        if side != start.turn and _can_end_at_once(start):
            raise ValueError("the opponent could end this game before the agent's first move")
        self._start, self._finished = start.copy(), _played_out(start)
        self._opponent, self._side, self._options = opponent, side, options
        self._random = np.random.default_rng(0)
        self._own_random: dict[int, Random] = {}
        self._remembering: Player | None = None
        self._opponent_from(self._random)  # A wrong option is refused now, and not at a move.
        self.sides = np.full(count, side or start.turn, np.uint8)
        self.forfeited: Flags = np.zeros(count, np.bool_)
        self.over: Flags = np.ones(count, np.bool_)
        self.ready = False
        """False before `reset`, and after the opponent has raised with a turn half played."""

    def __getstate__(self) -> dict[str, Any]:
        if isinstance(self._opponent, Player) or self._options.get("remember"):
            raise TypeError(
                "cannot copy or pickle an environment whose opponent is a Player or remembers:"
                " give a Kind or a function, without remember"
            )
        return vars(self)

    def reset(self, games: Flags, shared: Random, own: dict[int, Random] | None) -> None:
        """Starts these games anew, with new sources of chance.

        `own` gives games generators of their own, so that no other game affects their course. The
        rest draw on `shared`. With None, every game does, and the opponent forgets.
        """
        self._random = shared
        if own is None:
            self._own_random, self._remembering = {}, None
        else:
            self._own_random |= own
        self.begin(games)

    def begin(self, games: Flags) -> None:
        """Starts these games anew."""
        self.ready = False
        for index in np.flatnonzero(games).tolist():
            self.batch[index] = self._start
        self.over[games] = self.forfeited[games] = False

        alone = [index for index in self._own_random if games[index]]
        for index in alone:
            self._open(np.array([index]), self._own_random[index])
        together = games.copy()
        together[alone] = False
        self._open(np.flatnonzero(together), self._random)
        self.ready = True

    def play(self, spaces: NDArray[np.int32], idle: Flags) -> NDArray[np.float64]:
        """Plays a move and its reply in each game but the idle ones, and returns the rewards."""
        self.ready = False
        results = self.batch.step(np.where(idle, SKIP, spaces))
        self.forfeited = results < 0
        in_progress = results == Outcome.IN_PROGRESS.value

        # A finished game stands in for each one that the shared opponent must leave alone.
        left_alone = np.flatnonzero(self.forfeited | (idle & in_progress)).tolist()
        set_aside = {index: self.batch[index] for index in {*left_alone, *self._own_random}}
        try:
            for index in set_aside:
                self.batch[index] = self._finished
            replies = self.batch.choose(self._opponent_from(self._random))
        finally:
            for index, game in set_aside.items():
                self.batch[index] = game
        for index, random in self._own_random.items():
            if not idle[index]:
                opponent = self._opponent_from(random)
                replies[index] = opponent.choose(set_aside[index]) if in_progress[index] else SKIP
        outcomes = self.batch.step(replies)

        rewards: NDArray[np.float64] = _REWARDS[self.sides, outcomes]
        rewards[self.forfeited] = -1
        rewards[idle] = 0
        self.over = self.forfeited | (outcomes != Outcome.IN_PROGRESS.value)
        self.ready = True
        return rewards

    def observe(self) -> NDArray[np.int8]:
        """As `Batch.observe`, but a game that is over is seen by the agent too."""
        planes = self.batch.observe()
        if self.over.any():
            marks = self.batch.boards()[self.over].reshape(-1, *planes.shape[2:])
            ours = marks == self.sides[self.over, None, None]
            theirs = (marks != Mark.EMPTY.value) & ~ours
            planes[self.over] = np.stack([ours, theirs, np.zeros_like(ours)], axis=1)
        return planes.view(np.int8)

    def _open(self, games: NDArray[np.intp], random: Random) -> None:
        """Draws the sides of new games, and makes the opponent's first moves."""
        if self._side is None:
            self.sides[games] = random.integers(Mark.X, Mark.O + 1, len(games))
        waiting = games[self.sides[games] != self._start.turn]
        if len(waiting):
            openings = np.full(len(self.batch), SKIP, np.int32)
            openings[waiting] = Batch(self._start, len(waiting)).choose(self._opponent_from(random))
            self.batch.step(openings)

    def _opponent_from(self, random: Random) -> Player:
        if isinstance(self._opponent, Player):
            return self._opponent
        if self._remembering is not None:
            return self._remembering
        player = Player(self._opponent, int(random.integers(2**63)), **self._options)
        if self._options.get("remember"):
            self._remembering = player
        return player


def _can_end_at_once(start: Game) -> bool:
    game = start.copy()
    for space in game.legal_spaces:
        game.play(space)
        if game.over:
            return True
        game.undo()
    return False


def _played_out(start: Game) -> Game:
    game, player = start.copy(), Player(Kind.RANDOM, seed=0)
    while not game.over:
        player.play(game)
    return game
