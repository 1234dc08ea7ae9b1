"""The loop: play, learn from the latest games, and sit the exam."""

import pickle
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ttt import Game, Rule
from ttt.batch import Symmetries

from .exam import Exam
from .network import Adam, Network
from .play import Examples, self_play

REPLAY_ROUNDS = 8
MINIBATCH = 256
USES_PER_EXAMPLE = 8
LEARNING_RATE = 0.003


class Settings(NamedTuple):
    """All that decides the course of a run. The executor and the pauses do not."""

    rows: int = 3
    cols: int = 3
    k: int = 3
    rules: int = 0
    width: int = 128
    simulations: int = 32
    tasks: int = 2
    games: int = 512
    positions: int = 1000
    seed: int = 1


class Training:
    """A whole run, which can be saved between rounds. `grades[0]` is the untrained agent's."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.start = Game(settings.rows, settings.cols, settings.k, Rule(settings.rules))
        self.random = np.random.default_rng(settings.seed)
        self.network = Network(self.start.space_count, settings.width, self.random)
        self.optimiser = Adam(self.network)
        self.replay: list[Examples] = []
        self.exam = Exam(self.start, settings.positions, self._new_seed())
        self.grades = [self.exam.grade(self.network, settings.simulations)]

    @property
    def rounds(self) -> int:
        return len(self.grades) - 1

    def play_round(self, executor: Executor) -> None:
        settings = self.settings
        task = partial(self_play, self.network, self.start, settings.games, settings.simulations)
        seeds = [self._new_seed() for _ in range(settings.tasks)]
        fresh = joined(list(executor.map(task, seeds)))
        self.replay = [*self.replay, fresh][-REPLAY_ROUNDS:]
        self._learn(steps=1 + USES_PER_EXAMPLE * len(fresh.planes) // MINIBATCH)
        self.exam.note_training(fresh.planes)
        self.grades.append(self.exam.grade(self.network, settings.simulations))

    def save(self, path: Path) -> None:
        """The old file stays whole until the new one is."""
        draft = path.with_name(path.name + ".partial")
        draft.write_bytes(pickle.dumps(self))
        draft.replace(path)

    @staticmethod
    def load(path: Path) -> "Training":
        """Reads a pickle, which can run code: load only your own."""
        data = path.read_bytes()
        try:
            training = pickle.loads(data)
        except Exception as error:  # Damage can make a pickle raise anything.
            raise ValueError(f"{path} is not a saved run: {error}") from error
        if not isinstance(training, Training):
            raise ValueError(f"{path} is not a saved run")
        return training

    def _learn(self, steps: int) -> None:
        examples, symmetries = joined(self.replay), Symmetries(self.start)
        rate = LEARNING_RATE / (1 + self.rounds / 20) ** 0.5
        for _ in range(steps):
            chosen = self.random.integers(len(examples.planes), size=MINIBATCH)
            turns = self.random.integers(len(symmetries), size=MINIBATCH)
            gradients = self.network.gradients(
                symmetries.observations(examples.planes[chosen], turns),
                symmetries.policies(examples.policies[chosen], turns),
                examples.values[chosen],
            )
            self.optimiser.step(gradients, rate)

    def _new_seed(self) -> int:
        return int(self.random.integers(2**63))


def joined(parts: list[Examples]) -> Examples:
    return Examples(*(np.concatenate(column) for column in zip(*parts)))
