"""Games between an agent and one opponent: what the single and the vector environment share."""

import numpy as np
from numpy.typing import NDArray

from ._constants import Kind, Mark, Outcome
from ._game import Game
from ._player import Chooser, Player
from .batch import SKIP, Batch

Opponent = Kind | Chooser | Player
Flags = NDArray[np.bool_]

# By the agent's side and the outcome.
_REWARDS = np.zeros((len(Mark), len(Outcome)))
_REWARDS[Mark.X, Outcome.X_WON] = _REWARDS[Mark.O, Outcome.O_WON] = 1
_REWARDS[Mark.X, Outcome.O_WON] = _REWARDS[Mark.O, Outcome.X_WON] = -1


class Matches:
    """Between calls, each of the games is over or has the agent to move."""

    def __init__(
        self,
        start: Game,
        count: int,
        opponent: Opponent,
        side: Mark | None,
        options: dict[str, int],
    ) -> None:
        if side not in (None, Mark.X, Mark.O):
            raise ValueError(f"side must be Mark.X, Mark.O or None, not {side!r}")
        if isinstance(opponent, Player) and options:
            raise ValueError(f"a Player has its own options, so set {', '.join(options)} on it")
        self.batch = Batch(start, count)
        if side != start.turn and _can_end_at_once(start):
            raise ValueError("the opponent could end this game before the agent's first move")
        self._start, self._finished = start.copy(), _played_out(start)
        self._opponent, self._side, self._options = opponent, side, options
        self._player = self._new_player(0)
        self._random = np.random.default_rng(0)
        self.sides = np.full(count, side or start.turn, np.uint8)
        self.forfeited: Flags = np.zeros(count, np.bool_)
        self.over: Flags = np.ones(count, np.bool_)
        self.ready = False
        """False before `reset`, and after the opponent has raised with a turn half played."""

    def reset(self, random: np.random.Generator) -> None:
        """Begins every game. All later chance comes from `random`."""
        self.ready = False
        self._random = random
        self._player = self._new_player(int(random.integers(2**63)))
        self._begin(np.arange(len(self.batch)))
        self.ready = True

    def play(self, spaces: NDArray[np.int32]) -> NDArray[np.float64]:
        """Plays a move and its reply in each game, and returns the agent's rewards.

        A game that was already over begins anew instead.
        """
        self.ready = False
        idle = self.over
        results = self.batch.step(np.where(idle, SKIP, spaces))
        # A forfeited game is owed no reply, so a finished one stands in while the opponent moves.
        forfeits = np.flatnonzero((results < 0) | self.forfeited).tolist()
        self.forfeited = results < 0
        set_aside = {index: self.batch[index] for index in forfeits}
        for index in set_aside:
            self.batch[index] = self._finished
        outcomes = self.batch.step(self.batch.choose(self._player))
        for index, game in set_aside.items():
            self.batch[index] = game

        rewards: NDArray[np.float64] = _REWARDS[self.sides, outcomes]
        rewards[self.forfeited] = -1
        rewards[idle] = 0
        self.over = outcomes != Outcome.IN_PROGRESS.value
        if idle.any():
            self._begin(np.flatnonzero(idle))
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

    def _begin(self, games: NDArray[np.intp]) -> None:
        for index in games.tolist():
            self.batch[index] = self._start
        self.over[games] = self.forfeited[games] = False
        if self._side is None:
            self.sides[games] = self._random.integers(Mark.X, Mark.O + 1, len(games))
        waiting = games[self.sides[games] != self._start.turn]
        if len(waiting):
            openings = np.full(len(self.batch), SKIP, np.int32)
            openings[waiting] = Batch(self._start, len(waiting)).choose(self._player)
            self.batch.step(openings)

    def _new_player(self, seed: int) -> Player:
        if isinstance(self._opponent, Player):
            return self._opponent
        return Player(self._opponent, seed, **self._options)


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
