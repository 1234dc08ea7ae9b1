"""How good the agent really is: the share of positions in which its move keeps the true value."""

import random
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ttt import Game, Kind, Player, Solver, Value
from ttt.batch import Batch, Symmetries, Trees

from .network import Network, Planes

DRAWS_PER_POSITION = 20
SOLVER_NODES = 200_000


class Grade(NamedTuple):
    """Shares of the exam's positions, from 0 to 1."""

    alone: float  # the network's first choice is right
    with_search: float  # the first choice of a search with the network is right
    unseen: float  # no training example has been this position, or an image of it
    alone_on_unseen: float  # as `alone`, among those; NaN if there are none


class Exam:
    """Up to `size` positions from random games of its own, in which a move can be wrong."""

    def __init__(self, start: Game, size: int, seed: int) -> None:
        candidates = distinct_positions(start, size * DRAWS_PER_POSITION, seed)
        questions = list(tqdm(islice(solved(candidates), size), "solving", size, leave=False))
        if not questions:
            raise ValueError("the solver found no position of this game in which a move is wrong")

        games, answers = zip(*questions)
        self.right = np.array(answers)
        self.batch = Batch(start, len(games))
        for index, game in enumerate(games):
            self.batch[index] = game
        self.planes = self.batch.observe()
        self.random_share = float(np.mean(self.right.sum(1) / self.planes[:, -1].sum((1, 2))))

        symmetries = Symmetries(start)
        self.unseen = np.ones(len(games), np.bool_)
        self._indices = {
            image.tobytes(): index
            for symmetry in range(len(symmetries))
            for index, image in enumerate(symmetries.observations(self.planes, symmetry))
        }

    def note_training(self, planes: Planes) -> None:
        """Keeps count of the positions that self-play has met too."""
        keys = {each.tobytes() for each in planes} & self._indices.keys()
        self.unseen[[self._indices[key] for key in keys]] = False

    def grade(self, network: Network, simulations: int) -> Grade:
        trees, positions = Trees(self.batch, simulations, seed=0), np.arange(len(self.batch))
        trees.search(self.batch, network)
        with_search = self.right[positions, trees.policies().argmax(axis=1)]
        alone = self.right[positions, network(self.planes)[0].argmax(axis=1)]
        on_unseen = alone[self.unseen].mean() if self.unseen.any() else np.nan
        return Grade(alone.mean(), with_search.mean(), self.unseen.mean(), on_unseen)


def solved(games: Iterable[Game]) -> Iterator[tuple[Game, list[bool]]]:
    """The games whose moves are all proved and not all equal, with which spaces are right."""
    solver = Solver(nodes=SOLVER_NODES)
    for game in games:
        values = solver.analyze(game)
        choices = {values[space] for space in game.legal_spaces}
        if len(choices) > 1 and Value.UNKNOWN not in choices:
            yield game, [value == max(choices) for value in values]


def distinct_positions(start: Game, draws: int, seed: int) -> Iterator[Game]:
    """An unfinished position from each of some random games, less repeats and their images."""
    player, chance, keys = Player(Kind.RANDOM, seed), random.Random(seed), set()
    for _ in range(draws):
        game, length = start.copy(), 0
        while not game.over:
            player.play(game)
            length += 1
        for _ in range(chance.randint(1, length)):
            game.undo()
        if game.canonical_key not in keys:
            keys.add(game.canonical_key)
            yield game
